"""What the cloud's toolbox and settings say."""

BLOCKS, WALLS, TOOLS = "Blocks", "Walls", "Tools"
PAINT_BLOCK = "Click or drag to paint it."
PAINT_WALL = "Click or drag along edges; again to remove it."
ERASE = "Erase", "Click or drag to take blocks away."
OPEN = "Open", "Click or drag along edges to take walls of any kind away."
MOVE = "Move", "Drag a block to any other cell."
REVERSE = "Reverse", "Click a block to reverse its way, or to put it right again."
RIM = "Rim", "Click the board to close every gap in its rim with a solid wall; again to open it."
NOTHING_TO_REVERSE = "There is no block in this cell to reverse."

COUNTERS = {"water": "Water", "co2": "CO2", "heat": "Heat"}
COUNTER_TIP = "Whether a win depends on how much of this has left"
DIAGONAL = "Diagonals"
DIAGONAL_TIP = "Corners can point down too"
RETURNS = "Returns"
RETURNS_TIP = "Blocks that leave come back when their cell is free"
TURNS = "Turn limit (0 for none)"
TURNS_TIP = "The level is lost once its turns are used up"


def wanted(amount: str) -> str:
    return f"target {amount}"


def target(counter: str) -> str:
    return f"{counter} target"


def amount(counter: str) -> str:
    return f"{counter} to let out"
