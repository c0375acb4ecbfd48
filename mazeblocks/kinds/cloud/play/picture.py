"""Everything that the scene is outcome of a cloud: the board before it is turned, and the weather."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.cloud.play.forecast import Course
from mazeblocks.kinds.cloud.play.placement import Placement
from mazeblocks.kinds.cloud.play.screen_layout import ScreenLayout
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Block, Counter, Quota, Target, Wall
from mazeblocks.kinds.cloud.rules.puzzle import CloudState
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.rect import Point, clamp

MOST_FIELDS = 12
IDLE_FIELDS = 3  # where no rain is wanted, they are green from the start
_BEFORE_A_LOSS = 0.6  # how bad things look while there are turns left


class Weather(NamedTuple):
    """How the land and the sky show the counters. Each value runs from 0 to 1."""

    fields: tuple[float, ...] = ()  # how green each is, from left to right
    flood: float = 0.0
    drought: float = 0.0
    smog: float = 0.0  # CO2 is off its target
    swelter: float = 0.0  # heat is off its target
    poison: float = 0.0  # a pollutant has escaped
    glory: float = 0.0  # the level is won


FAIR = Weather()


def quota_for(target: Target, counter: Counter) -> Quota | None:
    return next((quota for quota in target if quota.counter == counter), None)


def field_order(water: Quota) -> list[int]:
    """The fields in the order in which they green: from the middle outwards. There is one for each drop."""
    count = min(water.most, MOST_FIELDS)
    return sorted(range(count), key=lambda field: abs(field - (count - 1) / 2))


def greenness(water: Quota, level: float) -> tuple[float, ...]:
    """Beyond `MOST_FIELDS` drops, the fields share them."""
    order = field_order(water)
    return tuple(clamp(level * len(order) / water.most - order.index(field), 0, 1) for field in sorted(order))


def weather_of(target: Target, levels: Sequence[float], state: CloudState, outcome: float) -> Weather:
    """`outcome` is how far the animation of a win or a loss has got."""
    loss = eased(min(1, 2 * outcome)) if state.status == "lost" else 0.0
    missed = 0.0 if state.contents.escaped else loss
    severity = _BEFORE_A_LOSS + (1 - _BEFORE_A_LOSS) * missed

    def misses(counter: Counter) -> tuple[float, float]:
        """The share that is still lacking, and up to 1 for too much."""
        quota, level = quota_for(target, counter), levels[COUNTERS.index(counter)]
        if quota is None:
            return 0, 0
        return max(0, quota.least - level) / max(1, quota.least), clamp(level - quota.most, 0, 1)

    def haze(counter: Counter) -> float:
        lacking, excess = misses(counter)
        return max(lacking * _BEFORE_A_LOSS, missed if lacking else 0.0, excess * (0.5 + severity / 2))

    water, (thirst, excess) = quota_for(target, "water"), misses("water")
    return Weather(
        greenness(water, levels[COUNTERS.index("water")]) if water and water.most else (1.0,) * IDLE_FIELDS,
        flood=excess * severity,
        drought=missed if thirst else 0.0,
        smog=haze("co2"),
        swelter=haze("heat"),
        poison=loss if state.contents.escaped else 0.0,
        glory=outcome if state.status == "won" else 0.0,
    )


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
    screen_layout: ScreenLayout | None = None  # without one, the land has no fields
    weather: Weather = FAIR
    cursor: Cell | None = None
    hovered: Cell | None = None
    ghost: ShownBlock | ShownWall | None = None  # a piece that is about to be painted
