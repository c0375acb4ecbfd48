"""What the maze says to the player."""

SUBTITLE = "Every square is a room — move rooms to connect the maze"
FOOTER = "Desktop: click two neighboring rooms · Mobile: tap two rooms"
START = "Tap a room, then tap a neighboring room to swap them"
SELECTED = "Now tap a neighboring room to move it"
SWAPPED = "Rooms swapped — keep building the path"
CONNECTED = "Maze connected! You formed a path from blue to gold."
SCRAMBLED = "Scrambled — move rooms to connect the path."
LOCKED = "That room is locked — it never moves."
BOTH_DARK = "Both rooms are dark. Only the light can move a room."
ALL_DARK = "Those rooms are all dark. Only the light can move a room."
HINT = "swap the two marked rooms"
KEYS = (
    ("Arrows, W A S D", "Move the cursor, or swap the selected room"),
    ("Space, Enter", "Select or deselect"),
)
SCRAMBLE = "Scramble Rooms"
PATH = "PATH"
YES = "YES"
NO = "NO"

# Help: each rule's name, and what it says
AIM_RULE = ("Blue to gold", "Join the blue orb to the gold ring with a path of rooms.")
SWAP_RULE = (
    "Swap",
    "Tap a room, then a neighboring room. Rooms never turn, and the orb and the ring stay put.",
)
SHUTTER_RULE = ("Shutter", "It closes a door that meets no other. Rooms join where two doors meet.")
DOOR_RULE = ("Doors", "Two rooms join only where both have a door.")
LOCK_RULE = ("Locked room", "It never moves, but the path may run through it.")
LIGHT_RULE = (
    "The light",
    "Each move needs a lit room. Blue is lit, grey is dark but within reach, and black is out of reach.",
)
STOP_RULE = ("Stops", "Light them in order, before the ring. The orb rolls to each, and shines from there.")
GATE_RULE = (
    "Keys and gates",
    "A gate keeps the light out. Light the key with its sign, and it opens for good.",
)

NUDGE_GOAL = "the winning route can follow the dots"
NUDGE_KEY = "bring the light to the key, along the dots"


def nudge_stop(number: int) -> str:
    return f"bring the light to stop {number}, along the dots"
