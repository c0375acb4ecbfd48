"""Lists every route that the bounds leave possible within a number of swaps.

A won board holds a route that visits no cell twice, so it is enough to draw those, cell by cell from the
start. A part-drawn route is dropped when its matching's travel plus its outlook's toll is more than twice
the swaps allowed: neither can overestimate, and the toll counts only what the travel does not.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import FAR, OPPOSITE, Floorplan, Swap
from mazeblocks.kinds.maze.rules.solver.matching import Matching
from mazeblocks.kinds.maze.rules.solver.ordering import furnish
from mazeblocks.kinds.maze.rules.solver.outlook import Lookout, Outlook


class _Tip(NamedTuple):
    """A route that has got as far as entering `cell`."""

    estimate: int
    cell: int
    entry: int  # a side, or 0 at the start
    drawn: int  # a bit for each cell, this one included
    matching: Matching
    outlook: Outlook


class Routes:
    def __init__(self, board: Floorplan, budget: Budget) -> None:
        self._board, self._budget = board, budget
        self._lookout = Lookout(board, budget)

    def fewest_swaps(self, most: int) -> int:
        """The lower bound on par that the outlook gives alone, or `most` if that is less."""
        board = self._board
        at_rest = Matching.at_rest(board, self._budget)
        outlook = self._lookout.survey(at_rest, 1 << board.start, 2 * most)
        toll = min(self._lookout.toll(outlook, board.start, side) for side in board.exits[board.start])
        return min(most, (toll + 1) // 2)

    def solution_within(self, swaps: int) -> list[Swap] | None:
        """A solution of at most that many swaps. None is a proof that there is no such solution."""
        solutions = (furnish(matching, swaps) for matching in self.within(swaps))
        return next((solution for solution in solutions if solution is not None), None)

    def within(self, swaps: int) -> Iterator[Matching]:
        """The matching of each such route, the more promising turns first."""
        board, most_travel = self._board, 2 * swaps
        at_rest, drawn = Matching.at_rest(board, self._budget), 1 << board.start
        tips = [_Tip(0, board.start, 0, drawn, at_rest, self._lookout.survey(at_rest, drawn, most_travel))]
        while tips:
            tip = tips.pop()
            if tip.cell != board.goal:
                tips += sorted(self._extended(tip, most_travel), key=lambda longer: -longer.estimate)
            elif matching := tip.matching.requiring(tip.cell, tip.entry, most_travel):
                yield matching

    def _extended(self, tip: _Tip, most_travel: int) -> Iterator[_Tip]:
        self._budget.spend()
        for side, cell in self._board.exits[tip.cell].items():
            if tip.drawn >> cell & 1:
                continue
            toll = self._lookout.toll(tip.outlook, tip.cell, side)
            if not tip.matching.can_afford(
                tip.cell, tip.entry | side, most_travel - tip.matching.travel - toll
            ):
                continue
            matching = tip.matching.requiring(tip.cell, tip.entry | side, most_travel)
            if matching is None:
                continue
            outlook = tip.outlook
            if matching.price is not tip.matching.price:
                outlook = self._lookout.survey(matching, tip.drawn, most_travel - matching.travel)
                toll = self._lookout.toll(outlook, tip.cell, side)
            if toll < FAR:
                drawn = tip.drawn | 1 << cell
                yield _Tip(matching.travel + toll, cell, OPPOSITE[side], drawn, matching, outlook)
