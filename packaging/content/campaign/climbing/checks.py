"""What is asked of a climbed maze besides its measures."""

from collections.abc import Iterator

from mazeblocks.core.dice import Dice
from mazeblocks.core.level import Level, removables_of, revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.level import MazeLevel


def idle_parts(level: MazeLevel, par: int, budget: Budget) -> Iterator[str]:
    """Each stop, gate, lock, pivot or pair without which par would be the same. Raises OutOfBudget.

    This asks more than `inspect`, which is content if a part changes the number of ways.
    """
    for part in removables_of(level):
        # A pivot has to matter by its spin, so its room stays fixed.
        held = {"locked": level.locked.union(part.cells)} if part.what == "pivot" else {}
        rules = rules_of(revised(level, **part.changes, **held))
        if rules.fewest_moves(rules.first_state, budget, par) == par:
            yield str(part)


def hints_stay_quick(level: Level, walks: int, most_work: int) -> bool:
    """Whether par or a dead end is proved within that much work, at the end of each of some random walks."""
    rules, dice = rules_of(level), Dice(0)
    for _ in range(walks):
        state = rules.first_state
        for _ in range(1 + dice.below(30)):
            if moves := rules.legal_moves(state):
                state = rules.play(state, dice.pick(moves)).state
        if not best_answer(rules.search(state, Budget(most_work))).proved:
            return False
    return True
