"""How the land and the sky answer to the counters."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeblocks.kinds.cloud.rules.pieces import COUNTERS, Counter
from mazeblocks.kinds.cloud.rules.puzzle import CloudState
from mazeblocks.kinds.cloud.rules.target import Quota, Target
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit.rect import clamp

MOST_FIELDS = 12
IDLE_FIELDS = 3  # where no rain is wanted, they are green from the start
_BEFORE_A_LOSS = 0.6  # how bad things look while there are turns left


class Weather(NamedTuple):
    """Each runs from 0 to 1."""

    fields: tuple[float, ...] = ()  # how green each is, from left to right
    flood: float = 0.0
    drought: float = 0.0
    smog: float = 0.0  # CO2 is off its target
    swelter: float = 0.0  # heat is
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


def weather_of(target: Target, levels: Sequence[float], state: CloudState, told: float) -> Weather:
    """`told` is how far the showing of a win or a loss has got."""
    loss = eased(min(1, 2 * told)) * (state.status == "lost")
    missed = loss * (not state.contents.escaped)
    severity = _BEFORE_A_LOSS + (1 - _BEFORE_A_LOSS) * missed

    def misses(counter: Counter) -> tuple[float, float]:
        """The share that is still lacking, and up to 1 for too much."""
        quota, level = quota_for(target, counter), levels[COUNTERS.index(counter)]
        if quota is None:
            return 0, 0
        return max(0, quota.least - level) / max(1, quota.least), clamp(level - quota.most, 0, 1)

    def haze(counter: Counter) -> float:
        lacking, excess = misses(counter)
        return max(lacking * _BEFORE_A_LOSS, missed * (lacking > 0), excess * (0.5 + severity / 2))

    water, (thirst, excess) = quota_for(target, "water"), misses("water")
    return Weather(
        greenness(water, levels[COUNTERS.index("water")]) if water and water.most else (1.0,) * IDLE_FIELDS,
        flood=excess * severity,
        drought=missed * (thirst > 0),
        smog=haze("co2"),
        swelter=haze("heat"),
        poison=loss * state.contents.escaped,
        glory=told * (state.status == "won"),
    )
