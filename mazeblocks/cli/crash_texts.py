"""What the player is told when the game or the editor cannot go on."""

from os import PathLike


def unexpected(summary: str) -> str:
    return f"There was an unexpected error ({summary})."


def log_at(path: PathLike[str]) -> str:
    return f"The details are in this log:\n{path}"
