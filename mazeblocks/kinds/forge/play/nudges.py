"""What a way to win comes to: in a mould the places that it fills for good, and in a round its next blow."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple, cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds.forge.play import texts
from mazeblocks.kinds.forge.play.baked import SizedArt, ingot_file
from mazeblocks.kinds.forge.rules.metals import Metal
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.forge.rules.round import Round, RoundState, read_blow
from mazeblocks.ui.board.nudge import NUDGE_COLOUR, Nudge, draw_rings
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint


class _Wanted(NamedTuple):
    marks: int  # that the anvil has by then
    metals: tuple[tuple[Cell, Metal], ...]


def fillings_along(mould: Mould, layout: Layout, way: Sequence[str]) -> Iterator[Nudge]:
    """Those that are filled now are passed over, even if the way disturbs them."""
    now = layout.pieces
    last_wrong: dict[Cell, int] = {}
    for number, move in enumerate(way):
        turn = mould.play(layout, move)
        for cell in (event.source for event in turn.events if isinstance(event, Moved)):
            if cell in mould.wanted and layout.pieces[cell] != mould.wanted[cell]:
                last_wrong[cell] = number
        layout = turn.state
    for _, group in groupby(sorted(last_wrong, key=last_wrong.__getitem__), last_wrong.__getitem__):
        filled = sorted(group)
        if lacking := tuple(cell for cell in filled if now[cell] != mould.wanted[cell]):
            aim = _Wanted(0, tuple((cell, mould.wanted[cell]) for cell in filled))
            yield Nudge(aim, texts.nudge_hollows(len(lacking)), lacking)


def blow_along(round_: Round, state: RoundState, way: Sequence[str]) -> Iterator[Nudge]:
    for number, move in enumerate(way):
        if (blow := read_blow(move)) is not None:
            corner, slot = blow
            laid = state.stacks[slot].laid_at(corner)
            words = texts.nudge_stack(slot + 1, formed=number == 0)
            yield Nudge(_Wanted(state.marks, tuple(laid.items())), words, tuple(laid))
            return
        state = round_.play(state, move).state


def draw_wanted(canvas: Canvas, viewpoint: Viewpoint, nudge: Nudge) -> None:
    """Each ring wears the metal that belongs in it."""
    metals, size = dict(cast(_Wanted, nudge.aim).metals), 0.34 * viewpoint.cell_size
    draw_rings(canvas, viewpoint, map(viewpoint.project, nudge.cells))
    for cell in nudge.cells:
        if viewpoint.area.holds(point := viewpoint.project((cell.x + 0.3, cell.y - 0.3))):
            canvas.panel(Rect.around(point, size, size), skin.SHADE.faded(0.9), NUDGE_COLOUR, radius=size)
            canvas.picture(partial(SizedArt, ingot_file(metals[cell]), 0), point, 0.8 * size)
