"""Every edit to the open draft. A refused edit shows a notice and changes nothing."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from mazeblocks.core.errors import IllegalMove, LevelError, Refused
from mazeblocks.core.fields import read_cell, require_size
from mazeblocks.core.grid import MAX_SIDE, MIN_CELLS, Side
from mazeblocks.core.i18n import _
from mazeblocks.core.level import rules_of
from mazeblocks.core.remap import Remap, Size
from mazeblocks_editor.model.brush import Brush, RegionClipboard, Selection
from mazeblocks_editor.model.draft import Draft, Edits

# By action
TURNS: dict[str, Callable[[Size], Remap]] = {
    "rotate right": partial(Remap.rotated, clockwise=True),
    "rotate left": partial(Remap.rotated, clockwise=False),
    "mirror across": partial(Remap.mirrored, left_right=True),
    "mirror down": partial(Remap.mirrored, left_right=False),
}
_OTHER_SPIN = {"CW": "ccw", "CCW": "cw"}


class DraftEditor:
    def __init__(
        self, edits: Edits, notify: Callable[[str], object], clipboard: RegionClipboard | None = None
    ) -> None:
        self.edits = edits
        self.brush = Brush(edits, Selection(edits))
        self.spare_clipboard = clipboard or RegionClipboard()
        self._notify = notify

    @property
    def draft(self) -> Draft:
        return self.edits.draft

    @contextmanager
    def showing_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            self._notify(str(refusal))

    def undo(self) -> None:
        self.brush.lift()
        self.edits.undo()

    def redo(self) -> None:
        self.brush.lift()
        self.edits.redo()

    def reshape(self, layout: Callable[[], Any], run: Hashable = None) -> None:
        self._edit(lambda: {"layout": layout()}, run)

    def relabel(self, labels: Callable[[], dict[str, str]], run: Hashable = None) -> None:
        self._edit(labels, run)

    def remap(self, remap_for: Callable[[Size], Remap]) -> None:
        remap, draft = remap_for(self.draft.size), self.draft
        try:
            require_size(*remap.size)
        except LevelError:
            if max(remap.size) > MAX_SIDE:
                text = _("The board cannot grow any more: {most} cells a side is the most.")
            else:
                text = _("The board cannot shrink that far: it needs at least {least} cells.")
            self._notify(text.format(most=MAX_SIDE, least=MIN_CELLS))
        else:
            self._edit(partial(_remapped, draft, remap), None)

    def grow(self, side: Side, count: int) -> None:
        self.remap(partial(Remap.grown, side=side, count=count))

    def set_length(self, axis: int, length: int) -> None:
        """Of the width (0) or the height (1), by a change on the right or at the bottom."""
        self.grow((Side.E, Side.S)[axis], length - self.draft.size[axis])

    def _edit(self, changes: Callable[[], dict[str, Any]], run: Hashable) -> None:
        self.brush.lift()  # a stroke remembers the layout that it began on
        with self.showing_refusals():
            self.edits.make(replace(self.draft, **changes()), run)


def _remapped(draft: Draft, remap: Remap) -> dict[str, Any]:
    layout = draft.kind.remapped(draft.layout, remap)
    return {"layout": layout, "solution": _remapped_solution(replace(draft, layout=layout), remap)}


def _remapped_solution(draft: Draft, remap: Remap) -> tuple[str, ...]:
    """The intended solution on the remapped layout, or the old one if that would not win."""
    with suppress(LevelError, IllegalMove):
        moves = tuple(_remapped_move(move, remap) for move in draft.solution)
        if moves != draft.solution:
            puzzle = rules_of(draft.unlabelled.level())
            state, spelt = puzzle.first_state, []
            for move in moves:
                turn = puzzle.play(state, move)
                state = turn.state
                spelt.append(turn.move)
            if puzzle.status(state) == "won":
                return tuple(spelt)
    return draft.solution


def _remapped_move(move: str, remap: Remap) -> str:
    """Every kind spells a move as a word, or as a cell and a word."""
    cell, colon, word = move.rpartition(":")
    name = word.strip().upper()
    if set(name) <= Side.__members__.keys():  # a side, or a diagonal such as NE
        sides = [remap.side(Side[letter]).name for letter in name]
        word = "".join(sorted(sides, key="NSEW".index))
    elif remap.mirrors:
        word = _OTHER_SPIN.get(name, word)
    return f"{remap.cell(read_cell(cell))}:{word}" if colon else word
