"""What the game says to the player, apart from the rules' refusals. Each kind has texts of its own."""

TITLE = "Maze Blocks"

# Play
AGAINST = "/ "  # between a count and its mark
VERDICTS = {3: "Perfect", 2: "Well done", 1: "Solved", None: "Solved"}

# Beside the map

# Settings
ACTION_TITLES = {  # where the action's own name will not do
    "confirm": "Select",
    **{side: f"Move {side}" for side in ("up", "right", "down", "left")},
    **{f"choose {number}": f"Hammer stack {number}" for number in range(1, 5)},
}

# Devices


def press_key_for(action: str) -> str:
    return f"Press the new key for {action}, or Esc to cancel."


def key_is_kept(key: str) -> str:
    return f"{key} has a job that cannot be changed. Press another key, or Esc to cancel."


def key_bound(action: str, key: str) -> str:
    return f"{action} is now {key}."


def key_traded(action: str, key: str) -> str:
    return f"{action} had that key, and takes {key} instead."


def shader_failed(name: str, log: object) -> str:
    told = f"The graphics driver refused the shader {name}, so part of the picture is wrong."
    return f"{told} The details are in {log}" if log else told


def moves_unit(moves: int, par: str) -> str:
    return AGAINST + par if par else "move" if moves == 1 else "moves"


def go_back(moves: int) -> str:
    return {0: "Try Again", 1: "Undo"}.get(moves, f"Undo {moves} moves")


def stars(earned: int, of: int) -> str:
    return f"{earned} / {of} stars"


def points(count: int) -> str:
    return f"{count} points"


def last_of(world: str) -> str:
    return f"That was the last level of {world}."


def bad_code(problem: str) -> str:
    return f"That share code cannot be opened: {problem}."


def code_copied(name: str) -> str:
    return f"Copied the share code of {name}."
