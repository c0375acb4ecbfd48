"""What a nudge tells in the forge: the places to fill, or where to form a stack."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.plan import PlanStep, only_first_told
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.forge.rules.metals import Metal
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.forge.rules.round import Round, RoundState, read_blow


class Wanted(NamedTuple):
    marks: int  # that the anvil has by then
    metals: tuple[tuple[Cell, Metal], ...]


def plan(forge: Mould | Round, state: Any, solution: Sequence[str]) -> Iterator[PlanStep]:
    steps = (
        _mould_plan(forge, state, solution)
        if isinstance(forge, Mould)
        else _round_plan(forge, state, solution)
    )
    return only_first_told(steps)


def _mould_plan(mould: Mould, layout: Layout, solution: Sequence[str]) -> Iterator[PlanStep]:
    """The cells that a solution fills for good, in order. Those that are right already are left out."""
    now = layout.pieces
    last_wrong: dict[Cell, int] = {}
    for number, move in enumerate(solution):
        turn = mould.play(layout, move)
        for cell in (event.source for event in turn.events if isinstance(event, Moved)):
            if cell in mould.wanted and layout.pieces[cell] != mould.wanted[cell]:
                last_wrong[cell] = number
        layout = turn.state
    for _move, group in groupby(sorted(last_wrong, key=last_wrong.__getitem__), last_wrong.__getitem__):
        filled = sorted(group)
        if lacking := tuple(cell for cell in filled if now[cell] != mould.wanted[cell]):
            aim = Wanted(0, tuple((cell, mould.wanted[cell]) for cell in filled))
            count = min(2, len(lacking))  # no number is shown, and in Russian 21 takes the singular
            words = ngettext("fill the ringed place next", "fill the ringed places next", count)
            yield PlanStep("fill", words, lacking, aim)


def _round_plan(round_: Round, state: RoundState, solution: Sequence[str]) -> Iterator[PlanStep]:
    """Where the solution strikes its next blow."""
    for number, move in enumerate(solution):
        if (blow := read_blow(move)) is not None:
            corner, slot = blow
            laid = state.stacks[slot].laid_at(corner)
            if number == 0:
                words = _("stack {number} is formed already").format(number=slot + 1)
            else:
                words = _("form stack {number} on the ringed places").format(number=slot + 1)
            yield PlanStep("form", words, tuple(laid), Wanted(state.marks, tuple(laid.items())))
            return
        state = round_.play(state, move).state
