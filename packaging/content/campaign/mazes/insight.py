"""Measures what makes a maze worth thinking about."""

from dataclasses import dataclass, replace

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Grid
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.solver.board import Floorplan, Swap, fits
from mazeblocks.kinds.maze.rules.solver.matching import Matching
from mazeblocks.kinds.maze.rules.solver.ordering import furnish
from mazeblocks.kinds.maze.rules.solver.routes import Routes
from mazeblocks.kinds.maze.rules.swaps import swapped


@dataclass(frozen=True)
class Insight:
    routes: int  # that can be completed in par
    good_first_swaps: int  # that begin a shortest solution
    legal_swaps: int
    decoys: int  # routes that look as near to done as the right one, and take one or two swaps more
    greed_fails: bool  # the swaps that bring the glow nearest to the goal all lose par
    double_swaps: int  # in a shortest solution: those that bring two of the route's rooms nearer their places
    used: frozenset[int]  # the cells whose rooms that solution moves or leads the route through

    @property
    def score(self) -> float:
        return (
            6 / self.routes
            - 4 * self.good_first_swaps / self.legal_swaps
            + min(self.decoys, 3)
            + 2 * self.greed_fails
            + 2 * min(self.double_swaps, 2)
        )


def measure(level: MazeLevel, par: int, budget: Budget) -> Insight:
    board = Floorplan(level.rooms, level.start, level.goal, level.locked)
    routes = Routes(board, budget)
    solved = [(route, swaps) for route in routes.within(par) if (swaps := furnish(route, par)) is not None]
    best = [route for route, _ in solved]
    legal = [(cell, other) for cell in range(board.size) for other in board.partners[cell] if cell < other]
    good = [swap for swap in legal if any(_keeps_par(route, swap, par) for route in best)]
    fewest_gaps = min(map(_gaps, best))
    lookalikes = (route for route in routes.within(par + 2) if _gaps(route) <= fewest_gaps)
    decoys = [route for route in lookalikes if furnish(route, par) is None and furnish(route, par + 2)]
    greedy = _greediest(level, legal)
    route, swaps = min(solved, key=lambda solution: _double_swaps(*solution))
    return Insight(
        routes=len(best),
        good_first_swaps=len(good),
        legal_swaps=len(legal),
        decoys=len(decoys),
        greed_fails=bool(greedy) and set(greedy).isdisjoint(good),
        double_swaps=_double_swaps(route, swaps),
        used=frozenset(cell for cell, need in enumerate(route.needs) if need).union(*swaps),
    )


def hints_are_quick(level: MazeLevel, shuffles: int, most_work: int) -> bool:
    """Whether par is proved within that much work from each of a number of shuffled positions."""
    board, dice = Floorplan(level.rooms, level.start, level.goal, level.locked), Dice(0)
    for _ in range(shuffles):
        decks = [dice.shuffled(stock.elements()) for stock in board.stock]
        rooms = replace(level.rooms, items=tuple(decks[region].pop() for region in board.region))
        if not best_answer(rules_of(level).search(rooms, Budget(most_work))).proved:
            return False
    return True


def _keeps_par(route: Matching, swap: Swap, par: int) -> bool:
    after = route.swapping(*swap, 2 * (par - 1))
    return after is not None and furnish(after, par - 1) is not None


def _gaps(route: Matching) -> int:
    return sum(not fits(room, need) for room, need in zip(route.rooms, route.needs, strict=True))


def _greediest(level: MazeLevel, legal: list[Swap]) -> list[Swap]:
    """The swaps that bring the glow nearest to the goal, if any brings it nearer."""

    def steps_left(rooms: Grid[int]) -> int:
        return min(abs(x - level.goal.x) + abs(y - level.goal.y) for x, y in reached(rooms, level.start))

    after = {swap: steps_left(swapped(level.rooms, *map(level.rooms.cell, swap))) for swap in legal}
    nearest = min(*after.values(), steps_left(level.rooms) - 1)
    return [swap for swap in legal if after[swap] == nearest]


def _double_swaps(route: Matching, swaps: list[Swap]) -> int:
    """Works backwards from the won board, where each room of the route is in its place."""
    place_of = {cell: cell for cell, need in enumerate(route.needs) if need}
    doubles = 0
    for first, second in reversed(swaps):
        moved = {
            source: place_of.pop(target)
            for source, target in ((first, second), (second, first))
            if target in place_of
        }
        doubles += (
            sum(
                _distance(route, source, place) > _distance(route, first + second - source, place)
                for source, place in moved.items()
            )
            == 2
        )
        place_of |= moved
    return doubles


def _distance(route: Matching, cell: int, other: int) -> int:
    return route.board.context(cell, route.budget).distance[other]
