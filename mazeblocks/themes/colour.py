"""Colours, with parts from 0 to 1."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def faded(self, alpha: float) -> "Colour":
        return self._replace(alpha=self.alpha * alpha)

    def mixed(self, other: "Colour", fraction: float) -> "Colour":
        return Colour(*(mine + (theirs - mine) * fraction for mine, theirs in zip(self, other, strict=True)))

    def under(self, top: "Colour") -> "Colour":
        """What shows when `top` is laid over it."""
        alpha = top.alpha + self.alpha * (1 - top.alpha)
        return self.mixed(top, top.alpha / alpha if alpha else 0)._replace(alpha=alpha)

    @property
    def as_bytes(self) -> tuple[int, ...]:
        return tuple(round(part * 255) for part in self)


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return Colour((code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha)
