"""The draft on the bench, and every edit to it. A refused edit is told of, and changes nothing."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import require_size
from mazeblocks.core.grid import MAX_SIDE, Side
from mazeblocks_editor import texts
from mazeblocks_editor.model.carried_moves import carried_solution
from mazeblocks_editor.model.draft import Draft, Edits
from mazeblocks_editor.model.hand import Hand
from mazeblocks_editor.model.remap import Remap, Size
from mazeblocks_editor.model.selection import Selection, Tray
from mazeblocks_editor.model.tools import Refused


class Workbench:
    def __init__(self, edits: Edits, tell: Callable[[str], object], tray: Tray | None = None) -> None:
        self.edits = edits
        self.hand = Hand(edits, Selection(edits, tray or Tray()))
        self._tell = tell

    @property
    def draft(self) -> Draft:
        return self.edits.draft

    @contextmanager
    def telling_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self._tell(str(refusal))

    def undo(self) -> None:
        self.hand.lift()
        self.edits.undo()

    def redo(self) -> None:
        self.hand.lift()
        self.edits.redo()

    def paste_region(self) -> None:
        with self.telling_refusals():
            self.hand.selection.paste()

    def reshape(self, layout: Callable[[], Any], run: Hashable = None) -> None:
        self._edit(lambda: {"layout": layout()}, run)

    def relabel(self, labels: Callable[[], dict[str, str]], run: Hashable = None) -> None:
        self._edit(labels, run)

    def remap(self, remap_for: Callable[[Size], Remap]) -> None:
        remap, draft = remap_for(self.draft.size), self.draft
        try:
            require_size(*remap.size)
        except LevelError:
            self._tell(texts.BOARD_TOO_LARGE if max(remap.size) > MAX_SIDE else texts.BOARD_TOO_SMALL)
        else:
            self._edit(partial(_remapped, draft, remap), None)

    def grow(self, side: Side, count: int) -> None:
        self.remap(partial(Remap.grown, side=side, count=count))

    def set_length(self, axis: int, length: int) -> None:
        """Of the width (0) or the height (1), by a change on the right or at the bottom."""
        self.grow((Side.E, Side.S)[axis], length - self.draft.size[axis])

    def _edit(self, changes: Callable[[], dict[str, Any]], run: Hashable) -> None:
        self.hand.lift()  # a stroke remembers the layout that it began on
        with self.telling_refusals():
            self.edits.make(replace(self.draft, **changes()), run)


def _remapped(draft: Draft, remap: Remap) -> dict[str, Any]:
    layout = draft.kind.remapped(draft.layout, remap)
    return {"layout": layout, "solution": carried_solution(replace(draft, layout=layout), remap)}
