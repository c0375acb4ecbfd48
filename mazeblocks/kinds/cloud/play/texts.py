"""What the cloud says to the player."""

from collections.abc import Mapping, Sequence

from mazeblocks.kinds.cloud.rules.target import Target

COUNTERS = {"water": "WATER", "co2": "CO2", "heat": "HEAT"}
GAUGES = {"co2": "CO2 OUT", "heat": "HEAT OUT"}

# Help: each rule's name, and what it says
TURN_RULE = (
    "Turn the cloud",
    "Drag it round, or click an arrow to turn that side down. Then everything falls.",
)
TILT_RULE = ("Turn the cloud", "Drag it round, or click an arrow. A side or a corner may point down.")
ORDER_RULE = ("The numbers", "Blocks move in this order: top first, left to right. One may have to wait.")

# Each piece's name, and what it does
BLOCKS = {
    "R": ("Raindrop", "Falls, and counts as water"),
    "O": ("Square drop", "Holds still while a corner points down"),
    "D": ("Slant drop", "Moves only while a corner points down"),
    "T": ("Thick drop", "Moves one cell a turn"),
    "K": ("Sticky drop", "Holds still beside a raindrop"),
    "P": ("Pressed drop", "Moves only with a raindrop right above it"),
    "L": ("Slider", "Slips round a block: left first, then right"),
    "I": ("Ice", "Falls, but never leaves the cloud"),
    "X": ("Pollutant", "If it leaves the cloud, you lose"),
    "G": ("CO2", "Rises one cell a turn; counts when it leaves"),
    "H": ("Warm air", "Rises one cell a turn; counts as heat"),
}
WALLS = {
    "solid": ("Solid wall", "Always stops a block"),
    "straight": ("Straight wall", "Fades while a corner points down"),
    "diagonal": ("Diagonal wall", "Stands only while a corner points down"),
    "brittle": ("Brittle wall", "Stops one block, and breaks"),
    "gate": ("Gate", "Lets one block pass, then turns solid"),
    "trampoline": ("Trampoline", "Swaps a block's falling and rising"),
    "sponge": ("Sponge", "Swallows a block, which is not counted"),
}
REVERSED = ("Reversed", "Goes the way of its arrow from now on")
RETURNS = ("Returns", "What leaves comes back, and takes 1 off its counter")

_NOUNS = {"water": "water", "co2": "CO2", "heat": "heat"}
_TOO_LITTLE = {"water": "drought", "co2": "too much CO2 kept in", "heat": "too much heat kept in"}
_TOO_MUCH = {"water": "flood", "co2": "too much CO2 let out", "heat": "too much heat let out"}
_SHARES = {1: "an eighth of a turn", 2: "a quarter turn", 3: "three eighths of a turn"}


def of(wanted: str) -> str:
    return f"of {wanted}"


def turns_left(turns: int) -> str:
    return "turn left" if turns == 1 else "turns left"


def out_of(wanted: str) -> str:
    return f"/{wanted}"


def wanted(target: Target) -> str:
    let_out = [
        f"{quota.wanted if quota.least else f'at most {quota.most}'} {_NOUNS[quota.counter]}"
        for quota in target
        if quota.most
    ]
    kept_in = [_NOUNS[quota.counter] for quota in target if not quota.most]
    clauses = [f"let out {_listed(let_out)}"] if let_out else []
    clauses += [f"keep the {_listed(kept_in)} in"] if kept_in else []
    return _sentence("; ".join(clauses))


def aim(target: Target) -> str:
    """The level's first message."""
    only_rain = all(quota.counter == "water" for quota in target)
    how = "Drag the cloud round, and let go." if only_rain else "The cards count what leaves."
    return f"{wanted(target)} {how}"


def overshot(counters: Sequence[str]) -> str:
    nouns = [_NOUNS[counter] for counter in counters]
    return f"Too much {_listed(nouns)} got out for good. Undo to take it back."


def out_of_turns(misses: Mapping[str, int]) -> str:
    """A miss is negative for too little. Of several, only the cards give the numbers."""
    causes = [(_TOO_MUCH if miss > 0 else _TOO_LITTLE)[counter] for counter, miss in misses.items()]
    cause = _listed(causes)
    if len(misses) == 1:
        (miss,) = misses.values()
        cause += f": {miss} over the target" if miss > 0 else f": {-miss} more had to get out"
    return f"Out of turns. {_sentence(cause)}"


def advice(eighths_clockwise: int) -> str:
    if abs(eighths_clockwise) == 4:
        return "a half turn"
    return f"{_SHARES[abs(eighths_clockwise)]} {'clockwise' if eighths_clockwise > 0 else 'anticlockwise'}"


def _listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def explained(name: str, meaning: str) -> str:
    return f"{name}: {meaning[0].lower()}{meaning[1:]}."


def turns_rule(turns: int) -> tuple[str, str]:
    return "Turns", f"You have {turns} in all. If the last one misses the target, you lose."


def nudge(blocks: int, turns: int) -> str:
    which = {0: "a block that comes back", 1: "the ringed block"}.get(blocks, "the ringed blocks")
    return f"let {which} out first, {turns} turn{'s' * (turns != 1)} from now"
