"""What happens in a turn, in order. Played back on the board before the turn, they give the board after."""

from dataclasses import dataclass

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.cloud.rules.geometry import Edge
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall


@dataclass(frozen=True)
class CloudEvent:
    cell: Cell  # the one that is being visited, or that a block returns to


@dataclass(frozen=True)
class Stepped(CloudEvent):
    target: Cell


@dataclass(frozen=True)
class Left(CloudEvent):
    target: Cell  # off the board


@dataclass(frozen=True)
class Blocked(CloudEvent):
    by: Cell


@dataclass(frozen=True)
class Cornered(CloudEvent):
    """A diagonal step has met the tip of two walls."""

    target: Cell  # behind them


@dataclass(frozen=True)
class Bumped(CloudEvent):
    edge: Edge


@dataclass(frozen=True)
class WallChanged(CloudEvent):
    edge: Edge
    wall: Wall | None


@dataclass(frozen=True)
class Swallowed(CloudEvent):
    edge: Edge


@dataclass(frozen=True)
class Reversed(CloudEvent):
    """A trampoline has reversed the block's direction."""


@dataclass(frozen=True)
class Returned(CloudEvent):
    block: Block
