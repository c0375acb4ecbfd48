"""What the editor says. A kind's toolbox has its own words."""

import time
from pathlib import Path

from mazeblocks.core.grid import MAX_SIDE, MIN_CELLS, Side
from mazeblocks.core.level import MAX_NAME_LENGTH
from mazeblocks.play.texts import moves

TITLE = "Maze Blocks Editor"

# Buttons, each with its tip

# The settings panel
LONG_NAME = f"The name is too long. Shorten it to {MAX_NAME_LENGTH} characters."
BOARD_TOO_SMALL = f"The board cannot shrink that far: it needs at least {MIN_CELLS} cells."
BOARD_TOO_LARGE = f"The board cannot grow any more: {MAX_SIDE} cells a side is the most."
_LINES = {
    Side.N: ("row at the top", "Up"),
    Side.E: ("column on the right", "Right"),
    Side.S: ("row at the bottom", "Down"),
    Side.W: ("column on the left", "Left"),
}

# The read-out

# How far a tool reaches: title, key and help
REACHES = {
    "draw": ("Draw", "Shift+C", ""),
    "box": ("Box", "Shift+B", "Drag from corner to corner to cover a rectangle."),
    "fill": ("Fill", "Shift+F", "Click to cover a cell, and all like it that are joined to it."),
    "select": ("Select", "Shift+V", "Drag over a region to select it, or use Shift+arrows and then Space."),
}

# A level's standing in its pack

# Files


def window_title(name: str, *, modified: bool) -> str:
    printable = "".join(character if character.isprintable() else " " for character in name[:80])
    return f"{'*' * modified}{printable} — {TITLE}"


def resize_tip(side: Side, count: int) -> str:
    line, arrow = _LINES[side]
    return f"Add a {line} (Ctrl+{arrow})" if count > 0 else f"Remove the {line} (Ctrl+Shift+{arrow})"


def name_length(name: str) -> str:
    return f"{len(name)} of {MAX_NAME_LENGTH} characters"


def bad_number(title: str, typed: str, allowed: range) -> str:
    return f"{title} must be a whole number from {allowed[0]} to {allowed[-1]}, not {typed or 'blank'}."


def par(count: int) -> str:
    return f"Par {count}"


def par_between(least: int, most: int | None) -> str:
    return f"Par {least} or more" if most is None else f"Par {least} to {most}"


def won_in(count: int) -> str:
    return f"Won in {moves(count)}"


def next_move(advice: str) -> str:
    return f"Next: {advice}."


def not_valid(action: str, why: str) -> str:
    return f"Cannot {action} this level. {why}"


def not_saved(why: str) -> str:
    return f"Not saved. {why}"


def saved(path: Path) -> str:
    return f"Saved {path.name}."


def pasted(name: str, closed: Path | None) -> str:
    opened = f"Opened “{name}” from the share code, as a new level."
    return opened if closed is None else f"{opened} To go back, open {closed.name} from Recent."


def reloaded(path: Path) -> str:
    return f"Reloaded {path.name}. Undo brings your own version back."


def short_path(path: Path, most: int = 64) -> str:
    text = str(path).encode(errors="replace").decode()
    return text if len(text) <= most else f"…{text[2 - most :]}"


def ask_unsaved(name: str) -> str:
    return f"“{name[:80]}” has changes that are not saved."


def ask_replace(path: Path) -> str:
    return f"There is already a file called {path.name} in that folder."


def ask_changed(path: Path) -> str:
    return (
        f"Something else has changed {path.name} since it was opened. "
        "Overwrite loses those changes, and Reload shows them in place of yours."
    )


def ask_folder(folder: Path) -> str:
    return f"There is no folder {short_path(folder)} yet."


def ask_recovery(name: str, moment: float) -> str:
    when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(moment))
    return f"The editor ended before “{name[:80]}” was saved. Your work is kept as it was on {when}."


def recovery_failed(reason: str) -> str:
    return f"The recovery file cannot be written: {reason}. Save often."


def recovery_damaged(aside: Path) -> str:
    return f"A recovery file is damaged and cannot be restored. It is kept as {aside}."


def not_in_file_name(sign: str) -> str:
    return f"A file name cannot contain {sign!r}. The level's own name can."


def reserved_file_name(name: str) -> str:
    return f"The name {name} is reserved. Choose another."


def unreadable_folder(folder: Path, reason: str) -> str:
    return f"{folder} cannot be read: {reason}"


def changed_on_disk(path: Path) -> str:
    return f"{path.name} has changed on disk. Your edits are kept, and Save will ask which version you want."


def not_reloaded(why: str) -> str:
    return f"The file has changed, but cannot be loaded. {why}"


def selected(width: int, height: int) -> str:
    return f"{width}x{height} selected. Drag it or use Shift+arrows to move it. Ctrl+C copies, Delete clears."


def region_too_large(width: int, height: int) -> str:
    return f"The copied region is {width}x{height}, and does not fit this board."


def many(count: int) -> str:
    return f"{count:,}" if count < 10**6 else "Millions"


def endings(count: int, *, setback: bool) -> str:
    return f"{count:,} ending{'s' * (count != 1)}" + " · setback" * setback


def idle(pieces: list[str]) -> str:
    listed = "; ".join(pieces[:3]) + f" and {len(pieces) - 3} more" * (len(pieces) > 3)
    return f"Idle: {listed}. Without {'any one' if pieces[1:] else 'it'}, par and ways stay the same."


def solution_broken(why: str) -> str:
    return f"The intended solution is broken: {why.rstrip('.')}."


def solution_shortcut(shorter: int, intended: int) -> str:
    return f"The intended solution takes {moves(intended)}, but a shortcut takes {shorter}."


def changing(verb: str, name: str) -> str:
    return f"{verb} “{name}”"


def renaming(old: str, new: str) -> str:
    return f"renaming “{old}” to “{new}”"


def relabelling(key: str) -> str:
    label = {"name": "title", "about": "description"}.get(key, key)
    return f"changing the pack's {label}"


def copy_of(name: str) -> str:
    return f"{name} copy"


def wrong_par(stated: int) -> str:
    return f"Its file says par {stated}, which is not so. Open it and save it, to put that right."


def in_pack(title: str) -> str:
    return f"In the pack “{title}”"


def place_in_pack(title: str, number: int, total: int) -> str:
    return f"{title} · {number} of {total}"
