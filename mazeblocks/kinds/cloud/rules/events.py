"""What happens in a turn, in order. Played back on the board before the turn, they give the board after."""

from dataclasses import dataclass

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.cloud.rules.geometry import Edge
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall


@dataclass(frozen=True)
class Happening:
    cell: Cell  # the one that is being visited, or that a block returns to


@dataclass(frozen=True)
class Stepped(Happening):
    target: Cell


@dataclass(frozen=True)
class Left(Happening):
    target: Cell  # off the board


@dataclass(frozen=True)
class Blocked(Happening):
    by: Cell


@dataclass(frozen=True)
class Bumped(Happening):
    edge: Edge


@dataclass(frozen=True)
class WallChanged(Happening):
    edge: Edge
    wall: Wall | None


@dataclass(frozen=True)
class Swallowed(Happening):
    edge: Edge


@dataclass(frozen=True)
class Reversed(Happening):
    """A trampoline has reversed the block's direction."""


@dataclass(frozen=True)
class Returned(Happening):
    block: Block
