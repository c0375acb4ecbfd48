"""What the cloud's toolbox and settings say."""

ERASE = "Erase", "Click or drag to take blocks away."
OPEN = "Open", "Click or drag along edges to take walls of any kind away."
MOVE = "Move", "Drag a block to any other cell."
REVERSE = "Reverse", "Click a block to reverse its way, or to put it right again."
RIM = "Rim", "Click the board to close every gap in its rim with a solid wall; again to open it."

COUNTERS = {"water": "Water", "co2": "CO2", "heat": "Heat"}


def wanted(amount: str) -> str:
    return f"target {amount}"


def target(counter: str) -> str:
    return f"{counter} target"


def amount(counter: str) -> str:
    return f"{counter} to let out"
