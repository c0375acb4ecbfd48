"""The rules of a board, as Help shows them."""

from collections.abc import Callable
from typing import NamedTuple

from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Point


class Emblem(NamedTuple):
    """An icon over a rule's picture. Its place and size are shares of the picture's side."""

    icon: Icon
    place: Point = (0.5, 0.5)
    size: float = 0.3
    colour: Colour = skin.WHITE
    disc: Colour | None = None  # behind it


class RuleCard(NamedTuple):
    name: str
    meaning: str
    art: Callable[[int], Art] | None = None  # told its side in pixels
    emblems: tuple[Emblem, ...] = ()


def move_emblem(icon: Icon, place: Point) -> Emblem:
    """In the colours that a hint marks a move with."""
    return Emblem(icon, place, 0.2, skin.INK, skin.YELLOW)
