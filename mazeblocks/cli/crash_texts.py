"""What the player is told when the game or the editor cannot go on."""

from os import PathLike

STOPPED = "Maze Blocks has stopped"
CANNOT_START = "Maze Blocks cannot start"
WORK_KEPT = "Your progress and any unsaved level are kept for the next start."
NO_LOG = "No log could be written."


def unexpected(summary: str) -> str:
    return f"There was an unexpected error ({summary})."


def log_at(path: PathLike[str]) -> str:
    return f"The details are in this log:\n{path}"
