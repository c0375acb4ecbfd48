"""What My Levels says."""

from collections.abc import Sequence
from pathlib import Path

from mazeblocks.core.errors import LevelError

IMPORT = "Import"
IMPORT_TIP = "Install a pack, a folder of levels or one level"
PASTE = "Paste codes"
PASTE_TIP = "One share code is played; several are kept here (Ctrl+V)"
OPEN_FOLDER = "Open folder"
OPEN_FOLDER_TIP = "Show the folder that holds these levels"
REMOVE = "Remove"
RECENT = "Recent"
RECENT_ABOUT = "Endless puzzles, share codes and files that you have played."
PASTED = "Pasted"
BROKEN_LEVEL = "Cannot be read"
CHALLENGE_TIP = "An optional challenge, harder than the rest of its world"
LOOKING = "Looking for your levels…"
EMPTY = "Nothing here yet"
EMPTY_ADVICE = "Import a pack, paste share codes from a friend, or make a level of your own."
OPEN_EDITOR = "Open the editor"

PATH_PROMPT = "Type or paste a path"
UP_TIP = "The folder above"
IMPORT_FOLDER = "Import this folder"
NO_PACKS_HERE = "No packs, levels or folders here."
NAMESAKE = "Same name"
KEEP_BOTH, REPLACE, CANCEL = "Keep both", "Replace", "Cancel"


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
