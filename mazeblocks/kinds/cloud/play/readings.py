"""The cards and the messages of a cloud."""

from mazeblocks.core.i18n import _
from mazeblocks.kinds.cloud.play import texts
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.kinds.cloud.rules.target import Quota
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.widgets import Card


def counter_card(quota: Quota, counters: tuple[int, ...]) -> Card:
    miss = quota.miss(counters)
    colour = skin.GREEN if miss == 0 else skin.RED if miss > 0 else skin.YELLOW
    return Card(
        quota.counter.upper(),
        texts.COUNTERS[quota.counter],
        str(quota.count_in(counters)),
        colour,
        texts.of(quota.wanted),
    )


def turns_card(turns_left: int) -> Card:
    return Card("TURNS", _("TURNS"), str(turns_left), note=_("left"))


def verdict(cloud: Cloud, state: CloudState) -> str:
    if state.status == "won":
        return _("Just right! The cloud let out exactly what was needed.")
    return (
        _("The pollutant escaped! Undo to keep it in.")
        if state.contents.escaped
        else texts.out_of_turns(_misses(cloud, state))
    )


def outlook(cloud: Cloud, state: CloudState, *, hanging: bool) -> str:
    """Between turns. It tells only what the cards and the board show, and nothing that takes a search."""
    too_much = [counter for counter, miss in _misses(cloud, state).items() if miss > 0]
    if too_much:
        return (
            _("Too much is out for now. Each block that comes back takes 1 off its counter.")
            if cloud.returns
            else texts.overshot(too_much)
        )
    if hanging:
        return _("Blocked! Higher blocks move first, so the one below was still in the way.")
    if state.contents.queue:
        return _("A block comes back once its cell is free, and takes 1 off its counter.")
    return _("One turn left — make it count") if state.turns_left == 1 else _("Turn the cloud again")


def news(cloud: Cloud, state: CloudState, *, hanging: bool) -> str | None:
    """The little that the scene cannot show by itself."""
    if state.status != "playing":
        return verdict(cloud, state) if state.status == "lost" else None
    if not cloud.returns and any(miss > 0 for miss in _misses(cloud, state).values()):
        return outlook(cloud, state, hanging=hanging)
    return _("Higher blocks move first, so one had to wait.") if hanging else None


def reach(cloud: Cloud, counters: tuple[int, ...]) -> float:
    """The share of what must leave that has left."""
    needed = sum(quota.least for quota in cloud.target)
    return sum(min(quota.count_in(counters), quota.least) for quota in cloud.target) / max(1, needed)


def _misses(cloud: Cloud, state: CloudState) -> dict[str, int]:
    return {quota.counter: miss for quota in cloud.target if (miss := quota.miss(state.contents.counters))}
