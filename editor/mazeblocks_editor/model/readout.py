"""The read-out and the help under the board, in words."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.inspection import Inspection, Judgement, judge_solution
from mazeblocks.core.level import Removable, rules_of
from mazeblocks.core.solution import Solution
from mazeblocks.play.texts import search_failed
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor import texts
from mazeblocks_editor.keymap import key_name
from mazeblocks_editor.model.analysis import Review, why_unsolvable
from mazeblocks_editor.model.brush import Brush
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.kind_editor import Coverage

_MOST_NAMED = 3  # idle pieces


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
        text = _("Par {least} to {most}") if review.moves else _("Par {least} or more")
        value = text.format(least=solution.lower_bound or 0, most=len(review.moves))
    else:
        text = ngettext("Won in {count} move", "Won in {count} moves", len(review.moves))
        value, colour = text.format(count=len(review.moves)), skin.WHITE
    return Card("SOLVER", _("SOLVER"), value, colour)


def solutions_card(inspection: Inspection, *, finished: bool) -> Card:
    """The really different ones. Ways and endings follow where their numbers are not the same."""
    solutions, ways, endings = inspection.solutions, inspection.ways, inspection.endings
    notes = []
    if ways and ways != solutions:
        text = (
            ngettext("{count} way", "{count} ways", ways) if ways < texts.MILLION else _("millions of ways")
        )
        notes.append(text.format(count=f"{ways:,}"))
    if endings and endings != solutions:
        notes.append(ngettext("{count} ending", "{count} endings", endings).format(count=f"{endings:,}"))
    if inspection.setback:
        notes.append(_("setback"))
    if solutions is None:
        value, colour = _("Not counted") if finished else "…", skin.SOFT
    else:
        value, colour = f"{solutions:,}", skin.GREEN if solutions == 1 else skin.WHITE
    return Card("WAYS", _("SOLUTIONS"), value, colour, " ".join(f"· {note}" for note in notes))


@lru_cache(maxsize=8)
def _judged(draft: Draft, known: tuple[str, ...] | None) -> Judgement:
    try:
        puzzle = rules_of(draft.level())
    except LevelError:
        return Judgement()  # the review names the fault
    return judge_solution(puzzle, draft.solution, None if known is None else Solution.bounded(list(known), 0))


def judgement_of(draft: Draft, review: Review) -> Judgement:
    """Of the intended solution, against the best one that the solver has found."""
    if not draft.solution:
        return Judgement()
    known = tuple(review.moves) if review.moves or review.starts_won else None
    return _judged(replace(draft.unlabelled, solution=draft.solution), known)


def remark_on(draft: Draft, review: Review, idle: Sequence[Removable] = ()) -> Remark | None:
    """What the designer most needs to know."""
    if review.fault:
        return Remark(review.fault, skin.RED)
    if review.error:
        return Remark(search_failed(review.error), skin.RED)
    warnings = [*([_(draft.kind.starts_won)] if review.starts_won else []), *review.warnings]
    if review.unsolvable:
        return Remark(" ".join([why_unsolvable(review), *warnings]), skin.RED)
    if review.done and review.has_par and review.undecided:
        warnings.append(_("Par could not be proved in time, so the level would be saved without one."))
    judgement = judgement_of(draft, review)
    if judgement.broken:
        return Remark(texts.solution_broken(judgement.broken), skin.RED)
    if judgement.bypassed and not review.starts_won:
        warnings.insert(0, texts.solution_shortcut(len(judgement.shorter), len(draft.solution)))
    if warnings:
        return Remark(" ".join(warnings), skin.YELLOW)
    return Remark(_idle_text(idle), skin.SOFT) if idle else None


def _idle_text(idle: Sequence[Removable]) -> str:
    if len(idle) > _MOST_NAMED:
        text = _("Idle: {pieces} and {more} more. Without any one, par and ways stay the same.")
    else:
        text = ngettext(
            "Idle: {pieces}. Without it, par and ways stay the same.",
            "Idle: {pieces}. Without any one, par and ways stay the same.",
            len(idle),
        )
    return text.format(
        pieces="; ".join(piece.title for piece in idle[:_MOST_NAMED]), more=len(idle) - _MOST_NAMED
    )


def help_for(draft: Draft, brush: Brush, prompts: Prompts) -> str:
    kind, tool = draft.kind, brush.tool
    shift, use_key = prompts.spelled("shift"), key_name(prompts, "confirm")
    if (region := brush.selection.region) is not None:
        width, height = region.size
        text = _(
            "{width}x{height} selected. Drag it or use {shift}+arrows to move it. "
            "{copy} copies, {clear} clears."
        )
        copy, clear = key_name(prompts, "copy"), key_name(prompts, "clear")
        return text.format(width=width, height=height, shift=shift, copy=copy, clear=clear)
    if brush.coverage is Coverage.SELECT:
        text = _("Drag over a region to select it, or use {shift}+arrows and then {use_key}.")
    elif brush.coverage is Coverage.BOX:
        text = _("{tool}: Drag from corner to corner to cover a rectangle.")
    elif brush.coverage is Coverage.FILL:
        text = _("{tool}: Click to cover a cell, and all like it that are joined to it.")
    elif brush.marks.cursor is not None and tool.on_edges:
        text = _("{tool}: {shift}+arrow uses the tool on that side of the cursor.")
    elif brush.marks.cursor is not None:
        text = _("{tool}: {use_key} uses the tool here, and {shift}+arrows drag it.")
    elif kind.first_step and kind.is_blank(draft.layout) and tool == brush.tools[0]:
        text = _(kind.first_step)
    else:
        text = tool.help()
    return text.format(
        tool=tool.title(), shift=shift, use_key=use_key, turn_key=key_name(prompts, "turn brush")
    )
