"""What the pack's screens say."""

from pathlib import Path

from mazeblocks_editor.texts import short_path

TITLE, AUTHOR, ABOUT, THEME, DIFFICULTY = "Title", "Author", "About", "Theme", "Par by level"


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
