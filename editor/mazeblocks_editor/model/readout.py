"""The read-out and the help under the board, in words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import rules_of
from mazeblocks.core.measuring.inspection import Inspection
from mazeblocks.core.measuring.intended import Judgement, judge_solution
from mazeblocks.core.measuring.tweaks import Removable
from mazeblocks.core.solution import Solution
from mazeblocks.play.texts import search_failed
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor import texts
from mazeblocks_editor.model.analysis import Review
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.hand import Hand
from mazeblocks_editor.model.tools import Coverage


class Remark(NamedTuple):
    text: str
    colour: Colour


def solver_card(review: Review, *, blank: bool = False) -> Card:
    solution, colour = review.solution, skin.SOFT
    if blank and (review.fault or review.unsolvable):
        value = _("Nothing yet")
    elif review.fault:
        value, colour = _("Not valid"), skin.RED
    elif review.unsolvable:
        value, colour = _("Unsolvable"), skin.RED
    elif review.par is not None:
        value, colour = texts.par(review.par), skin.WHITE if review.par else skin.YELLOW
    elif solution is None or (solution.moves is None and not (review.has_par and solution.lower_bound)):
        value = _("Undecided") if review.done else _("Solving…")
    elif review.has_par:
        value = texts.par_between(solution.lower_bound or 0, len(review.moves) or None)
    else:
        value, colour = texts.won_in(len(review.moves)), skin.WHITE
    return Card("SOLVER", _("SOLVER"), value, colour)


def ways_card(inspection: Inspection, *, finished: bool) -> Card:
    if inspection.ways is None:
        return Card("WAYS", _("WAYS"), _("Not counted") if finished else "…", skin.SOFT)
    note = texts.endings(inspection.endings or 0, setback=bool(inspection.setback))
    return Card(
        "WAYS",
        _("WAYS"),
        texts.many(inspection.ways),
        skin.GREEN if inspection.ways == 1 else skin.WHITE,
        note,
    )


@lru_cache(maxsize=8)
def _judged(draft: Draft, known: tuple[str, ...] | None) -> Judgement:
    try:
        puzzle = rules_of(draft.level())
    except LevelError:
        return Judgement()  # the review names the fault
    return judge_solution(puzzle, draft.solution, None if known is None else Solution.bounded(list(known), 0))


def judgement_of(draft: Draft, review: Review) -> Judgement:
    """Of the intended solution, against the best way that is known."""
    if not draft.solution:
        return Judgement()
    known = tuple(review.moves) if review.moves or review.starts_won else None
    return _judged(replace(draft.unlabelled, solution=draft.solution), known)


def remark_on(draft: Draft, review: Review, idle: Sequence[Removable] = ()) -> Remark | None:
    """What the designer most needs to know."""
    if review.fault:
        return Remark(review.fault, skin.RED)
    if review.trouble:
        return Remark(search_failed(review.trouble), skin.RED)
    warnings = [*([draft.kind.starts_won] if review.starts_won else []), *review.warnings]
    if review.unsolvable and review.solution is not None:
        return Remark(
            " ".join([review.solution.reason or _("No moves win this level."), *warnings]), skin.RED
        )
    if review.done and review.has_par and review.par is None:
        warnings.append(_("Par could not be proved in time, so the level would be saved without one."))
    judgement = judgement_of(draft, review)
    if judgement.broken:
        return Remark(texts.solution_broken(judgement.broken), skin.RED)
    if judgement.bypassed and not review.starts_won:
        warnings.insert(0, texts.solution_shortcut(len(judgement.shorter), len(draft.solution)))
    if warnings:
        return Remark(" ".join(warnings), skin.YELLOW)
    return Remark(texts.idle([*map(str, idle)]), skin.SOFT) if idle else None


def help_for(draft: Draft, hand: Hand) -> str:
    kind, tool = draft.kind, hand.tool
    if (region := hand.selection.region) is not None:
        return texts.selected(*region.size)
    if hand.reach is not Coverage.DRAW:
        return f"{tool.title}: " * (hand.reach is not Coverage.SELECT) + texts.REACHES[hand.reach.value][2]
    if hand.marks.cursor is not None:
        return f"{tool.title}: {_('Shift+arrow uses the tool on that side of the cursor.') if tool.on_edges else _('Space uses the tool here, and Shift+arrows drag it.')}"
    just_begun = kind.is_blank(draft.layout) and tool == kind.tools(draft.layout)[0]
    return kind.first_step if just_begun and kind.first_step else tool.help
