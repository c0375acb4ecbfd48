"""What a real window does for the screens."""

from mazeblocks.themes.sounds import Sound


class Desktop:
    """The services of a real window. As it stands it is the lack of one, which tests and screenshots use."""

    attended = False  # a person is at it, and not a program
    zoom = 1.0  # the scale that the player has set for the whole display

    @property
    def full_screen(self) -> bool:
        return False

    def play_sound(self, sound: Sound, kind: str | None, reach: float) -> None:
        """Without a window there is silence."""

    def toggle_full_screen(self) -> None:
        """Without a window there is no screen to fill."""
