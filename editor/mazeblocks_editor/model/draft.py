"""A level that is being edited and need not be valid yet, its undo history, and its faults in words."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, pgettext
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import MAX_NAME_LENGTH, Level, level_as_dict
from mazeblocks.core.remap import Size
from mazeblocks_editor import texts
from mazeblocks_editor.model.kind_editor import KindEditor, kind_named

UNTITLED = "Untitled"  # it is saved in files, so it is not translated


@dataclass(frozen=True)
class Draft:
    """It has no par, so no edit can leave a stale one behind."""

    kind_name: str
    layout: Any
    name: str = UNTITLED
    author: str = ""
    notes: str = ""
    lesson: str = ""
    solution: tuple[str, ...] = ()  # the intended moves, which an edit may well break

    @classmethod
    def blank(cls, kind_name: str = "maze") -> Self:
        return cls(kind_name, kind_named(kind_name).blank())

    @classmethod
    def of(cls, level: Level) -> Self:
        return cls.from_table(level_as_dict(level))

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        kind_name = table.get("kind", "maze")
        labels = {key: str(table[key]) for key in ("name", "author", "notes", "lesson") if key in table}
        solution = tuple(map(str, table.get("solution") or ()))
        return cls(kind_name, kind_named(kind_name).from_table(table), **labels, solution=solution)

    @property
    def kind(self) -> KindEditor[Any]:
        return kind_named(self.kind_name)

    @property
    def size(self) -> Size:
        return self.kind.size(self.layout)

    @property
    def unlabelled(self) -> "Draft":
        """The puzzle alone."""
        return Draft(self.kind_name, self.layout)

    def table(self) -> dict[str, Any]:
        labels = {"kind": self.kind_name, "name": self.name, "author": self.author, "notes": self.notes}
        intended = {"solution": list(self.solution)} if self.solution else {}
        return labels | {"lesson": self.lesson} | intended | self.kind.to_table(self.layout)

    def level(self, par: int | None = None) -> Level:
        """Raises LevelError for a draft that would not load."""
        return level_from_table(self.table() | {"par": par})


class Edits:
    """Every draft so far. Edits that follow each other in the same `run` are one step to undo."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._undos: list[Draft] = []
        self._redos: list[Draft] = []
        self._run: Hashable = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undos)

    @property
    def can_redo(self) -> bool:
        return bool(self._redos)

    def make(self, draft: Draft, run: Hashable = None) -> None:
        if draft == self.draft:
            return
        if run is None or run != self._run:
            self._undos.append(self.draft)
        self.draft, self._run = draft, run
        self._redos.clear()
        if draft == self._undos[-1]:  # the run has undone itself
            self._undos.pop()
            self.end_run()

    def amend(self, change: Callable[[Draft], Draft]) -> None:
        """Changes the past too, for a change that is undone elsewhere."""
        self.draft = change(self.draft)
        self._undos, self._redos = list(map(change, self._undos)), list(map(change, self._redos))

    def end_run(self) -> None:
        self._run = None

    def undo(self) -> None:
        self._step(self._undos, self._redos)

    def redo(self) -> None:
        self._step(self._redos, self._undos)

    def _step(self, source: list[Draft], store: list[Draft]) -> None:
        self.end_run()
        if source:
            store.append(self.draft)
            self.draft = source.pop()


def in_words(fault: LevelError, name: str = "") -> str:
    """A loader's error as sentences for a designer, who sees a board and not a file. `name` is the draft's.

    An error in a file stays as it is, since it points to a place in that file.
    """
    if fault.file is not None:
        return str(fault)
    if fault.key == "name":
        return texts.name_too_long() if len(name) > MAX_NAME_LENGTH else _("The level needs a name.")
    return " ".join(_sentence(clause, fault.key) for clause in fault.problem.split("; "))


def _sentence(clause: str, key: str | None) -> str:
    """The catalogue says how a language's loader errors begin. Any other clause is shown as it is."""
    clause = clause.rstrip(".")
    found = pgettext("how a loader's error begins", "found ")
    expected = pgettext("how a loader's advice begins", "expected ")
    if clause.startswith(found):
        what = clause.removeprefix(found)
        if key and what.startswith('"'):
            return _("Check the {setting}: {what}.").format(setting=key.replace("_", " "), what=what)
        return _("The check found {what}.").format(what=what)
    if clause.startswith(expected):
        return _("It needs {what}.").format(what=clause.removeprefix(expected))
    return f"{clause[:1].upper()}{clause[1:]}."
