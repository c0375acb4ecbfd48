"""A level in the making, which need not be valid yet, and the history of its edits."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import Level, table_of
from mazeblocks_editor.model.kind_editor import KindEditor, kind_named
from mazeblocks_editor.model.remap import Size

UNTITLED = "Untitled"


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
        return cls.from_table(table_of(level))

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
        self._behind: list[Draft] = []
        self._ahead: list[Draft] = []
        self._run: Hashable = None

    @property
    def can_undo(self) -> bool:
        return bool(self._behind)

    @property
    def can_redo(self) -> bool:
        return bool(self._ahead)

    def make(self, draft: Draft, run: Hashable = None) -> None:
        if draft == self.draft:
            return
        if run is None or run != self._run:
            self._behind.append(self.draft)
        self.draft, self._run = draft, run
        self._ahead.clear()
        if draft == self._behind[-1]:  # the run has come to nothing
            self._behind.pop()
            self.end_run()

    def end_run(self) -> None:
        self._run = None

    def undo(self) -> None:
        self._step(self._behind, self._ahead)

    def redo(self) -> None:
        self._step(self._ahead, self._behind)

    def _step(self, source: list[Draft], store: list[Draft]) -> None:
        self.end_run()
        if source:
            store.append(self.draft)
            self.draft = source.pop()
