"""What My Levels says."""

from collections.abc import Sequence
from pathlib import Path

from mazeblocks.core.errors import LevelError


def levels(count: int) -> str:
    return f"{count:,} {'level' if count == 1 else 'levels'}"


def ask_to_remove(name: str) -> str:
    return f"Take “{name}” out of your levels? Your stars are kept, and so is any file that you changed."


def removed(name: str, aside: Path | None) -> str:
    return f"Removed {name}." + (f" Its files are now in {aside}." if aside else "")


def ask_about_namesake(name: str) -> str:
    return f"You have a different pack called “{name}”. If you replace it, its files are set aside."


def installed(name: str, outcome: str, count: int, aside: Path | None, faults: Sequence[LevelError]) -> str:
    told = (
        f"{name} is installed already."
        if outcome == "unchanged"
        else f"{outcome.title()} {name}: {levels(count)}."
    )
    told += f" The old copy is now in {aside}." if aside else ""
    return told + _troubles([str(fault) for fault in faults])


def kept(new: int, known: int, troubles: Sequence[str]) -> str:
    told = f"Added {levels(new)} to My Levels." + (f" You had {known} already." if known else "")
    return told + _troubles(troubles)


def bad_code(number: int, problem: str) -> str:
    return f"code {number} cannot be opened: {problem}"


def too_many_codes(most: int) -> str:
    return f"only the first {most:,} codes were read"


def folder_is_at(folder: Path, reason: str) -> str:
    return f"The folder cannot be shown: {reason}. Your levels go in {folder}"


def _troubles(troubles: Sequence[str]) -> str:
    more = f" (and {len(troubles) - 1} more)" if len(troubles) > 1 else ""
    return f" But {troubles[0]}{more}." if troubles else ""
