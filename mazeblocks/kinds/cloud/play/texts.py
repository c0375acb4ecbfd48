"""The cloud's messages and cards.

Each mix of counters has a whole sentence of its own, so that a translator never has to join fragments.
"""

from collections.abc import Mapping, Sequence

from mazeblocks.core.i18n import N_, _, paragraph_of, with_commas
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.kinds.cloud.rules.pieces import Quota, Target
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.widgets import Card

COUNTERS = {"water": N_("WATER"), "co2": N_("CO2"), "heat": N_("HEAT")}

_ByCounters = dict[tuple[str, ...], str]  # the counters come in the target's order

_AMOUNT = {
    "water": N_("{amount} water"),
    "co2": N_("{amount} CO2"),
    "heat": N_("{amount} heat"),
}
_AT_MOST = {
    "water": N_("at most {amount} water"),
    "co2": N_("at most {amount} CO2"),
    "heat": N_("at most {amount} heat"),
}
# By the counters that must stay at 0
_LET_OUT: _ByCounters = {
    (): N_("Let out {amounts}."),
    ("water",): N_("Let out {amounts}; keep the water in."),
    ("co2",): N_("Let out {amounts}; keep the CO2 in."),
    ("heat",): N_("Let out {amounts}; keep the heat in."),
    ("water", "co2"): N_("Let out {amounts}; keep the water and CO2 in."),
    ("water", "heat"): N_("Let out {amounts}; keep the water and heat in."),
    ("co2", "heat"): N_("Let out {amounts}; keep the CO2 and heat in."),
}
_KEEP_IN: _ByCounters = {
    ("water",): N_("Keep the water in."),
    ("co2",): N_("Keep the CO2 in."),
    ("heat",): N_("Keep the heat in."),
    ("water", "co2"): N_("Keep the water and CO2 in."),
    ("water", "heat"): N_("Keep the water and heat in."),
    ("co2", "heat"): N_("Keep the CO2 and heat in."),
    ("water", "co2", "heat"): N_("Keep the water, CO2 and heat in."),
}
_OVERSHOT: _ByCounters = {
    ("water",): N_("Too much water got out for good. Undo to take it back."),
    ("co2",): N_("Too much CO2 got out for good. Undo to take it back."),
    ("heat",): N_("Too much heat got out for good. Undo to take it back."),
    ("water", "co2"): N_("Too much water and CO2 got out for good. Undo to take it back."),
    ("water", "heat"): N_("Too much water and heat got out for good. Undo to take it back."),
    ("co2", "heat"): N_("Too much CO2 and heat got out for good. Undo to take it back."),
    ("water", "co2", "heat"): N_("Too much water, CO2 and heat got out for good. Undo to take it back."),
}
# By what missed its target: - for too little, + for too much
_LOSSES = {
    "-water": N_("Drought: {count} more had to get out."),
    "+water": N_("Flood: {count} over the target."),
    "-co2": N_("Too much CO2 kept in: {count} more had to get out."),
    "+co2": N_("Too much CO2 let out: {count} over the target."),
    "-heat": N_("Too much heat kept in: {count} more had to get out."),
    "+heat": N_("Too much heat let out: {count} over the target."),
    "-water -co2": N_("Drought and too much CO2 kept in."),
    "-water +co2": N_("Drought and too much CO2 let out."),
    "+water -co2": N_("Flood and too much CO2 kept in."),
    "+water +co2": N_("Flood and too much CO2 let out."),
    "-water -heat": N_("Drought and too much heat kept in."),
    "-water +heat": N_("Drought and too much heat let out."),
    "+water -heat": N_("Flood and too much heat kept in."),
    "+water +heat": N_("Flood and too much heat let out."),
    "-co2 -heat": N_("Too much CO2 kept in and too much heat kept in."),
    "-co2 +heat": N_("Too much CO2 kept in and too much heat let out."),
    "+co2 -heat": N_("Too much CO2 let out and too much heat kept in."),
    "+co2 +heat": N_("Too much CO2 let out and too much heat let out."),
    "-water -co2 -heat": N_("Drought, too much CO2 kept in and too much heat kept in."),
    "-water -co2 +heat": N_("Drought, too much CO2 kept in and too much heat let out."),
    "-water +co2 -heat": N_("Drought, too much CO2 let out and too much heat kept in."),
    "-water +co2 +heat": N_("Drought, too much CO2 let out and too much heat let out."),
    "+water -co2 -heat": N_("Flood, too much CO2 kept in and too much heat kept in."),
    "+water -co2 +heat": N_("Flood, too much CO2 kept in and too much heat let out."),
    "+water +co2 -heat": N_("Flood, too much CO2 let out and too much heat kept in."),
    "+water +co2 +heat": N_("Flood, too much CO2 let out and too much heat let out."),
}
# By fingerprint. A lesson in a released level's own file would change its share code.
_LESSONS = {
    "1af6f095e8c26b3b969842a1": N_("A drop that falls onto the tip of two walls stays there."),  # Slipstream
}
# By eighths of a turn clockwise
_TURNS = {
    1: N_("an eighth of a turn clockwise"),
    2: N_("a quarter turn clockwise"),
    3: N_("three eighths of a turn clockwise"),
    -1: N_("an eighth of a turn anticlockwise"),
    -2: N_("a quarter turn anticlockwise"),
    -3: N_("three eighths of a turn anticlockwise"),
    4: N_("a half turn"),
}


def counter_card(quota: Quota, counters: tuple[int, ...]) -> Card:
    miss = quota.miss(counters)
    colour = skin.GREEN if miss == 0 else skin.RED if miss > 0 else skin.YELLOW
    title, note = _(COUNTERS[quota.counter]), _("of {wanted}").format(wanted=quota.wanted)
    return Card(quota.counter.upper(), title, str(quota.count_in(counters)), colour, note)


def turns_card(turns_left: int, note: str) -> Card:
    return Card("TURNS", _("TURNS"), str(turns_left), note=note)


def wanted(target: Target) -> str:
    """The target as a sentence."""
    amounts = [_amount(quota) for quota in target if quota.most]
    kept_in = tuple(quota.counter for quota in target if not quota.most)
    if not amounts:
        return _(_KEEP_IN[kept_in])
    *others, listed = amounts
    if others:
        listed = _("{others} and {last}").format(others=with_commas(others), last=listed)
    return _(_LET_OUT[kept_in]).format(amounts=listed)


def _amount(quota: Quota) -> str:
    if quota.least:
        return _(_AMOUNT[quota.counter]).format(amount=quota.wanted)
    return _(_AT_MOST[quota.counter]).format(amount=quota.most)


def lesson_for(level: Level) -> str | None:
    lesson = _LESSONS.get(fingerprint(level))
    return lesson and _(lesson)


def first_message(target: Target) -> str:
    only_rain = all(quota.counter == "water" for quota in target)
    how = _("Drag the cloud round, and let go.") if only_rain else _("The cards count what leaves.")
    return paragraph_of([wanted(target), how])


def between_turns(cloud: Cloud, state: CloudState, *, hanging: bool) -> str:
    """It tells only what the cards and the board show, and nothing that takes a search."""
    if too_much := _too_much(cloud, state):
        if cloud.returns:
            return _("Too much is out for now. Each block that comes back takes 1 off its counter.")
        return overshot(too_much)
    if hanging:
        return _("Blocked! Higher blocks move first, so the one below was still in the way.")
    if state.contents.queue:
        return _("A block comes back once its cell is free, and takes 1 off its counter.")
    return _("One turn left — make it count") if state.turns_left == 1 else _("Turn the cloud again")


def verdict(cloud: Cloud, state: CloudState) -> str:
    if state.status == "won":
        return _("Just right! The cloud let out exactly what was needed.")
    if state.contents.escaped:
        return _("The pollutant escaped! Undo to keep it in.")
    return out_of_turns(_misses(cloud, state))


def news(cloud: Cloud, state: CloudState, *, hanging: bool) -> str | None:
    """For the quiet HUD: the little that the scene cannot show by itself."""
    if state.status != "playing":
        return verdict(cloud, state) if state.status == "lost" else None
    if not cloud.returns and (too_much := _too_much(cloud, state)):
        return overshot(too_much)
    return _("Higher blocks move first, so one had to wait.") if hanging else None


def overshot(counters: Sequence[str]) -> str:
    return _(_OVERSHOT[tuple(counters)])


def out_of_turns(misses: Mapping[str, int]) -> str:
    """A miss is negative for too little. With several, only the cards give the numbers."""
    missed = " ".join(f"+{counter}" if miss > 0 else f"-{counter}" for counter, miss in misses.items())
    cause = _(_LOSSES[missed]).format(count=sum(map(abs, misses.values())))
    return paragraph_of([_("Out of turns."), cause])


def turn_in_words(eighths_clockwise: int) -> str:
    return _(_TURNS[4 if eighths_clockwise == -4 else eighths_clockwise])


def _misses(cloud: Cloud, state: CloudState) -> dict[str, int]:
    return {quota.counter: miss for quota in cloud.target if (miss := quota.miss(state.contents.counters))}


def _too_much(cloud: Cloud, state: CloudState) -> list[str]:
    return [counter for counter, miss in _misses(cloud, state).items() if miss > 0]
