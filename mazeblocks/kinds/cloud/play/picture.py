"""Everything that the scene is told of a cloud. Places are the board's own, before it is turned."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.gui.rect import Point
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall
from mazeblocks.tabletop.picture import Picture


class ShownBlock(NamedTuple):
    block: Block
    place: Point
    size: float = 1.0
    lift: float = 0.0
    flash: float = 0.0


class ShownWall(NamedTuple):
    wall: Wall
    edge: Edge
    size: float = 1.0
    flash: float = 0.0


class Ring(NamedTuple):
    directions: tuple[Direction, ...]
    down: Direction  # the one that the board has come to, or would snap to
    lit: bool = False  # `down` is a move that is about to be made
    hovered: Direction | None = None
    hinted: Direction | None = None


@dataclass(frozen=True)
class CloudPicture(Picture):
    kind = "cloud"

    placement: Placement
    blocks: tuple[ShownBlock, ...]
    walls: tuple[ShownWall, ...]
    ring: Ring | None = None  # without one, every wall is shown standing
    waiting: tuple[tuple[Cell, Block], ...] = ()  # queued blocks, on the cells that they will return to
    won: bool = False
    celebration: float = 1.0
    cursor: Cell | None = None
    hovered: Cell | None = None
    ghost: ShownBlock | ShownWall | None = None  # a piece that is about to be painted
