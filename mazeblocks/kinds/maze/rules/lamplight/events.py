"""What the light does after a move, and what it refuses."""

from typing import NamedTuple

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell


class Rolled(NamedTuple):
    """The orb rolled to its next stop."""

    route: tuple[Cell, ...]  # from the orb's cell to the stop, both included


class KeyTaken(NamedTuple):
    """The light reached a key, and the gates of its letter are open."""

    cell: Cell
    letter: str


class InTheDark(IllegalMove):
    """A move in a powered maze that moves no lit room. `held_by` is the cells that it would move."""
