"""A review in words."""

from typing import NamedTuple

from mazeblocks.ui import theme
from mazeblocks.ui.texts import search_failed
from mazeblocks.ui.theme import Colour
from mazeblocks.ui.widgets import Card
from mazeblocks_editor import texts
from mazeblocks_editor.analysis import Review
from mazeblocks_editor.draft import Draft


class Remark(NamedTuple):
    text: str
    colour: Colour


def solver_card(review: Review) -> Card:
    solution, colour = review.solution, theme.SOFT
    if review.fault:
        value, colour = texts.NOT_VALID, theme.RED
    elif review.unsolvable:
        value, colour = texts.UNSOLVABLE, theme.RED
    elif review.par is not None:
        value, colour = texts.par(review.par), theme.WHITE if review.par else theme.YELLOW
    elif solution is None or (solution.moves is None and not (review.has_par and solution.lower_bound)):
        value = texts.UNDECIDED if review.done else texts.SOLVING
    elif review.has_par:
        value = texts.par_between(solution.lower_bound or 0, len(review.moves) or None)
    else:
        value, colour = texts.won_in(len(review.moves)), theme.WHITE
    return Card(texts.SOLVER, value, colour)


def remark_on(draft: Draft, review: Review) -> Remark | None:
    """What the designer most needs to know."""
    if review.fault:
        return Remark(review.fault, theme.RED)
    if review.trouble:
        return Remark(search_failed(review.trouble), theme.RED)
    warnings = [*([draft.kind.starts_won] if review.starts_won else []), *review.warnings]
    if review.unsolvable and review.solution is not None:
        return Remark(" ".join([review.solution.reason or texts.NO_WAY, *warnings]), theme.RED)
    if review.done and review.has_par and review.par is None:
        warnings.append(texts.NOT_PROVED)
    return Remark(" ".join(warnings), theme.YELLOW) if warnings else None
