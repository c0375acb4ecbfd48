"""What is asked of a climbed maze besides its measures."""

from collections.abc import Iterator

from mazeblocks.core.dice import Dice
from mazeblocks.core.level import Level, revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.level import MazeLevel


def idle_parts(level: MazeLevel, par: int, budget: Budget) -> Iterator[str]:
    """Each stop, gate, lock, pivot or pair without which par would be the same. Raises OutOfBudget."""
    for part, plainer in _without_each_part(level):
        rules = rules_of(plainer)
        if rules.fewest_moves(rules.first_state, budget, par) == par:
            yield part


def _without_each_part(level: MazeLevel) -> Iterator[tuple[str, Level]]:
    for stop in level.stops:
        yield f"stop {stop}", revised(level, stops=[other for other in level.stops if other != stop])
    for gate in level.gates:
        others = [f"{cell}:{letter}" for cell, letter in level.gates.items() if cell != gate]
        yield f"gate {gate}", revised(level, gates=others)
    for lock in sorted(level.locked):
        yield f"lock {lock}", revised(level, locked=level.locked - {lock})
    for pivot in sorted(level.pivots):
        yield f"pivot {pivot}", revised(level, pivots=level.pivots - {pivot}, locked=level.locked | {pivot})
    for pair in sorted(level.fused):
        yield f"pair {pair}", revised(level, fused=level.fused - {pair})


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
