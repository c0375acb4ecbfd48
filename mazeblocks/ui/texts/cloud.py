"""What the cloud says to the player."""

SUBTITLE = "Turn the cloud — let just enough rain fall"
FOOTER = "Drag the board round · or aim with the arrows, then Space"
START = "Drag the cloud round, and let go to make it rain"
ONWARD = "Turn the cloud again"
LAST_TURN = "One turn left — make it count"
DRAGGING = "Let go to turn the lit arrow down"
PREVIEWING = "Space or Enter turns the cloud this way · Esc turns it back"
FALLING = "Everything falls in turn, from the top…"
WON = "Just right! The cloud let out exactly what was needed."
ESCAPED = "The red X escaped! Undo to keep it in the cloud."
BLOCKED = "Blocked!"
TURNS = "TURNS"
LEFT = "left"
QUEUE = "RETURNING"
COUNTERS = {"water": "WATER", "co2": "CO2", "heat": "HEAT"}
KEYS = (
    ("Left, Right, A, D", "Preview a turn"),
    ("Space, Enter", "Make the previewed turn"),
    ("Click an arrow", "Turn that side down"),
    ("White corner", "Blocks move from here: top first, left to right"),
)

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
    "G": ("CO2", "Rises one cell a turn"),
    "H": ("Warm air", "Rises one cell a turn, and counts as heat"),
}
WALLS = {
    "solid": ("Solid wall", "Always stops a block"),
    "straight": ("Straight wall", "Sinks while a corner points down"),
    "diagonal": ("Diagonal wall", "Stands only while a corner points down"),
    "brittle": ("Brittle wall", "Stops one block, and breaks"),
    "gate": ("Gate", "Lets one block pass, then turns solid"),
    "trampoline": ("Trampoline", "Swaps a block's falling and rising"),
    "sponge": ("Sponge", "Swallows a block, which is not counted"),
}
REVERSED = ("Reversed", "Goes the way of its arrow from now on")
RETURNS = ("Returns", "What leaves comes back once its cell is free")

_TOO_LITTLE = {"water": "Drought", "co2": "Too much CO2 stayed in", "heat": "Too much heat stayed in"}
_TOO_MUCH = {"water": "Flood", "co2": "Too much CO2 got out", "heat": "Too much heat got out"}
_SHARES = {1: "an eighth of a turn", 2: "a quarter turn", 3: "three eighths of a turn"}


def of(wanted: str) -> str:
    return f"of {wanted}"


def missed(counter: str, count: int, wanted: str, *, over: bool) -> str:
    return f"{(_TOO_MUCH if over else _TOO_LITTLE)[counter]}: {count} of {wanted}."


def out_of_turns(causes: list[str]) -> str:
    return " ".join([*causes, "Out of turns — undo to try again."])


def advice(eighths_clockwise: int) -> str:
    if abs(eighths_clockwise) == 4:
        return "a half turn"
    return f"{_SHARES[abs(eighths_clockwise)]} {'clockwise' if eighths_clockwise > 0 else 'anticlockwise'}"


def explained(name: str, meaning: str) -> str:
    return f"{name}: {meaning[0].lower()}{meaning[1:]}."
