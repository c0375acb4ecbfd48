"""What the pack's screens say."""

from pathlib import Path

from mazeblocks_editor.texts import short_path

BACK, BACK_TIP = "Editor", "Back to the board (Esc)"
TITLE, AUTHOR, ABOUT, THEME, DIFFICULTY = "Title", "Author", "About", "Theme", "Par by level"
OWN_THEMES = "Each level's own"
SAVED_AT_ONCE = "Every change here is saved at once."
EMPTY = "No levels yet. Add the first one."
CHECKING, SCORED = "Checking…", "Scored"
ADD, ADD_TIP = "Add a level", "Start a new level at the end (Ctrl+N)"
EDIT, EDIT_TIP = "Edit", "Open this level (Enter, or click it again)"
RENAME, RENAME_TIP = "Rename", "Rename this level (F2)"
DUPLICATE, DUPLICATE_TIP = "Duplicate", "Put a copy after this level (Ctrl+D)"
EARLIER_TIP, LATER_TIP = "Move it earlier (Ctrl+Left)", "Move it later (Ctrl+Right)"
DELETE, DELETE_TIP = "Delete", "Take this level out of the pack (Delete)"
PLAYTEST_TIP = "Play on from this level, keeping no score (F5)"
EXPORT, EXPORT_TIP = "Export…", "Check the pack, and write it as one file to share (Ctrl+E)"
EXPORT_TITLE, EXPORT_VERB = "Export the pack", "Export"
EXPORT_HINT = "Players install this one file. Export it again to send an update."
NEW_PACK_TITLE, START = "Start a pack", "Start"
NEW_PACK_ABOUT = "A pack is a world of your own, which you can share as one file. What is its title?"
FIRST_LEVEL = "A copy of this level will be its first."
RENAME_TITLE, RENAME_ABOUT = "Rename the level", "Stars belong to the puzzle, so players keep theirs."
NAME_NEEDED = "Type a name."
REMOVE_TITLE, REMOVE = "Remove the level?", "Remove"
UNPACK_TITLE, UNPACK = "Unpack it to edit?", "Unpack"


def counted(levels: int) -> str:
    return f"{levels} level{'s' * (levels != 1)}"


def checking(done: int, total: int) -> str:
    return f"Checking {min(done + 1, total)} of {total}…"


def not_exported(name: str, why: str) -> str:
    return f"Not exported. {name}: {why}"


def exported(levels: int, path: Path, warned: int) -> str:
    caveat = f" {counted(warned)} had a warning." if warned else ""
    return f"Exported {counted(levels)} to {short_path(path)}.{caveat}"


def deleted(name: str) -> str:
    return f"Deleted “{name}”. Undo brings it back."


def stepped(change: str, *, back: bool) -> str:
    return f"{'Undid' if back else 'Redid'} {change}."


def ask_remove(name: str, *, back: bool) -> str:
    step, opposite = ("Undo", "Redo") if back else ("Redo", "Undo")
    return f"{step} would take “{name}” out of the pack, with your work on it. {opposite} brings it back."


def ask_unpack(file: Path) -> str:
    return f"The levels of {file.name} go into a new folder beside it. The file itself stays as it is."


def not_changed(why: str) -> str:
    return f"Not changed. {why}"


def not_listed(why: str) -> str:
    return f"The level is saved, but its place in the pack is not. {why}"
