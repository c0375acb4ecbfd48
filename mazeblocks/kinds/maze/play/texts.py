"""What the maze says to the player."""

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


def nudge_stop(number: int) -> str:
    return f"bring the light to stop {number}, along the dots"
