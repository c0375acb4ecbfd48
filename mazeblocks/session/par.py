"""The one check of a level's stated par against what the solver knows."""

from mazeblocks.core.solution import Solution
from mazeblocks.session import texts


def disproof(par: int, answer: Solution) -> str | None:
    """Why that par is wrong. Even a search that ran out of time can have bounds that rule it out."""
    if answer.lower_bound is None:
        return "the level cannot be won"
    if answer.par is not None:
        return None if answer.par == par else f"the proved par is {answer.par}"
    if answer.moves is not None and len(answer.moves) < par:
        return f"the level can be won in {texts.moves(len(answer.moves))}"
    if answer.lower_bound > par:
        return f"the level needs at least {texts.moves(answer.lower_bound)}"
    return None
