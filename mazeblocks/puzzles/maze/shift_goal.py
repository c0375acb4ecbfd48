"""A maze's goal for the shift solver: one walk from the start, on a whole batch of boards at once."""

from collections import deque

from mazeblocks.grid import Cell, Grid, Side
from mazeblocks.puzzles.maze.paths import reached
from mazeblocks.puzzles.maze.rooms import Rooms
from mazeblocks.puzzles.shifting.solver.goal import Boards, Goal, Planes, feature

_SIDES = list(Side)


class Reach(Goal):
    """The start must be joined to a cell that is at most `slack` steps from the goal."""

    features = tuple(feature(side.__and__) for side in _SIDES)

    def __init__(self, board: Rooms, start: Cell, goal: Cell, slack: int = 0) -> None:
        self._board, self._start, self._goal = board, start, goal
        self._first = board.index(start)
        self._arrived = [self._steps_to_goal(cell) <= slack for cell in board.cells()]
        self._doors = [
            [
                (_SIDES.index(side), board.index(beyond), _SIDES.index(side.opposite))
                for side, beyond in board.neighbours(cell)
            ]
            for cell in board.cells()
        ]
        self.effort = 30 * min(len(board.items), 4 * (board.width + board.height))

    def met(self, planes: Planes, boards: Boards) -> Boards:
        reach = [0] * len(planes)  # the boards on which the walk has got to each cell
        reach[self._first] = boards
        frontier, waiting = deque([self._first]), {self._first}
        while frontier:
            waiting.remove(here := frontier.popleft())
            walkers, room = reach[here], planes[here]
            for side, there, door in self._doors[here]:
                if through := walkers & room[side] & planes[there][door]:
                    if self._arrived[there]:
                        return through
                    if (more := reach[there] | through) != reach[there]:
                        reach[there] = more
                        if there not in waiting:
                            waiting.add(there)
                            frontier.append(there)
        return 0

    def nearer(self, pieces: bytes) -> "Reach":
        rooms = Grid(self._board.width, self._board.height, tuple(pieces))
        nearest = min(map(self._steps_to_goal, reached(rooms, self._start)))
        return Reach(self._board, self._start, self._goal, nearest - 1)

    def _steps_to_goal(self, cell: Cell) -> int:
        return abs(cell.x - self._goal.x) + abs(cell.y - self._goal.y)
