"""The loader's faults in words for a designer, who sees a board and fields rather than a file."""

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import MAX_NAME_LENGTH
from mazeblocks_editor import texts


def name_fault(name: str) -> str | None:
    """Short enough for the field's caption."""
    if len(name) > MAX_NAME_LENGTH:
        return texts.name_length(name)
    return None if name.strip() else _("Needed")


def lesson_fault(lesson: str) -> str | None:
    return texts.name_length(lesson) if len(lesson) > MAX_NAME_LENGTH else None


def in_words(fault: LevelError, name: str = "") -> str:
    """`name` is the draft's. A file's fault stays as it is, since it points to a place in that file."""
    if fault.file is not None:
        return str(fault)
    if fault.key == "name":
        return texts.LONG_NAME if len(name) > MAX_NAME_LENGTH else _("The level needs a name.")
    found, *advice = fault.problem.split("; ")
    if found.startswith('found "') and fault.key:
        found = f"Check the {fault.key.replace('_', ' ')}: {found.removeprefix('found ')}"
    clauses = [
        _reworded(found, "found ", "The check found "),
        *(_reworded(one, "expected ", "It needs ") for one in advice),
    ]
    return " ".join(f"{clause[:1].upper()}{clause[1:].rstrip('.')}." for clause in clauses)


def _reworded(clause: str, start: str, plainer: str) -> str:
    return plainer + clause.removeprefix(start) if clause.startswith(start) else clause
