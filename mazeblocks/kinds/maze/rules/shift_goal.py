"""A maze's goal for the shift solver: one walk from the start, on a whole batch of boards at once."""

from collections import deque
from copy import copy

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.kinds._shifting.rules.solver.goal import Boards, Planes, WinTest, feature
from mazeblocks.kinds._shifting.rules.solver.patterns import Patterns
from mazeblocks.kinds.maze.rules.paths import route, walk
from mazeblocks.kinds.maze.rules.rooms import Rooms

_SIDES = list(Side)


def corridor(rooms: Rooms, start: Cell, goal: Cell) -> Patterns:
    """Asks for the rooms that a connected maze has along its route."""
    cells = route(rooms, start, goal)
    kinds = sorted({int(rooms[cell]) for cell in cells})
    pattern = [(rooms.index(cell), kinds.index(rooms[cell])) for cell in cells]
    return Patterns(tuple(feature(kind.__eq__) for kind in kinds), [pattern])


class JoinedToGoal(WinTest):
    """The start must be joined to the goal or, on the way there, within some steps of it."""

    features = tuple(feature(side.__and__) for side in _SIDES)

    def __init__(self, board: Rooms, start: Cell, goal: Cell) -> None:
        self._board, self._start, self._slack = board, start, 0
        self._first = board.index(start)
        self._steps_to_goal = [abs(x - goal.x) + abs(y - goal.y) for x, y in board.cells()]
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
                    if self._steps_to_goal[there] <= self._slack:
                        return through
                    if (more := reach[there] | through) != reach[there]:
                        reach[there] = more
                        if there not in waiting:
                            waiting.add(there)
                            frontier.append(there)
        return 0

    def nearer(self, pieces: bytes) -> "JoinedToGoal":
        rooms = Grid(self._board.width, self._board.height, tuple(pieces))
        nearer = copy(self)
        nearer._slack = min(self._steps_to_goal[cell] for cell in walk(rooms, self._start)) - 1
        return nearer
