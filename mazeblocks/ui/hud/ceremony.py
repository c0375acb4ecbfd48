"""The timing of a win's stars, which set out once the board has had its moment."""

STAR_FALLS = 0.2  # seconds
_FIRST_LANDS, _BETWEEN_STARS = 0.35, 0.28
_LASTS = 1.4


def landing_of(star: int) -> float:
    return _FIRST_LANDS + star * _BETWEEN_STARS


class Ceremony:
    def __init__(self) -> None:
        self.age = _LASTS

    @property
    def running(self) -> bool:
        return self.age < _LASTS

    def start(self) -> None:
        self.age = 0.0

    def finish(self) -> None:
        self.age = _LASTS

    def tick(self, seconds: float) -> list[int]:
        """The stars, counted from 0, whose moment to land has just come."""
        before, self.age = self.age, min(_LASTS, self.age + seconds)
        return [star for star in range(3) if before < landing_of(star) <= self.age]
