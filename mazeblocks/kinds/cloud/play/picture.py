"""Everything that the scene is told of a cloud. Places are the board's own, before it is turned."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.cloud.play.forecast import Course
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.play.sky.vista import Vista
from mazeblocks.kinds.cloud.play.sky.weather import FAIR, Weather
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.kinds.cloud.rules.pieces import Block, Wall
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.rect import Point


class ShownBlock(NamedTuple):
    block: Block
    place: Point
    size: float = 1.0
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
    has_hard_edges = False

    placement: Placement
    blocks: tuple[ShownBlock, ...]
    walls: tuple[ShownWall, ...]
    ring: Ring | None = None  # without one, every wall is shown standing
    waiting: tuple[tuple[Cell, Block], ...] = ()  # queued blocks, on the cells that they will return to
    courses: tuple[Course, ...] = ()  # what the turn that is being aimed would do
    hanging: tuple[Cell, ...] = ()  # blocks that had to wait for one that has since moved on
    won: bool = False
    over: bool = False  # won or lost, and shown to be
    vista: Vista | None = None  # without one, the land has no fields
    weather: Weather = FAIR
    cursor: Cell | None = None
    hovered: Cell | None = None
    ghost: ShownBlock | ShownWall | None = None  # a piece that is about to be painted
