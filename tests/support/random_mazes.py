"""Seeded mazes for the solver's tests and benchmark."""

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import CLOSED, SHAPES

DEAD_ENDS, CORRIDORS, JUNCTIONS = (
    [room for room in SHAPES if room.bit_count() in openings] for openings in ([1], [2], [3, 4])
)
MIXES = {
    "uniform": CORRIDORS + JUNCTIONS,
    "sparse": [CLOSED] * 35 + CORRIDORS * 9 + JUNCTIONS * 2,
    "planted": [CLOSED] * 35 + CORRIDORS * 9 + JUNCTIONS * 2,  # around a route, so always solvable
}
ODD_MIXES = [*MIXES.values(), list(SHAPES), CORRIDORS, CORRIDORS + DEAD_ENDS, [CLOSED] * 4 + JUNCTIONS]


def mixed_maze(mix, width, height, dice):
    """A board like those of the par benchmark: no locks, and the start and goal in the corners."""
    rooms = [dice.pick(MIXES[mix]) for _ in range(width * height)]
    if mix == "planted":
        exits = dice.shuffled([Side.E] * (width - 1) + [Side.S] * (height - 1))
        entries = [Side.N, *(side.opposite for side in exits)]
        planted = [entry | side for entry, side in zip(entries, [*exits, Side.S], strict=True)]
        rooms = dice.shuffled(planted + rooms[len(planted) :])
    return Maze(Grid(width, height, tuple(rooms)), Cell(0, 0), Cell(width - 1, height - 1))


def odd_maze(width, height, dice):
    """Any shapes, the start and goal anywhere, and often locks."""
    mix = dice.pick(ODD_MIXES)
    rooms = Grid(width, height, tuple(dice.pick(mix) for _ in range(width * height)))
    start, goal = dice.shuffled(rooms.cells())[:2]
    locks = dice.below(2) * dice.below(2 + width * height // 3)
    return Maze(rooms, start, goal, frozenset(dice.shuffled(rooms.cells())[:locks]))


def wins(maze, moves):
    state = maze.first_state
    for move in moves:
        state = maze.play(state, move).state
    return maze.status(state) == "won"


def distances_from_won(maze):
    """Every arrangement that swaps can reach, with its par. It shares no code with any search."""
    first = maze.first_state
    pairs = [(first.index(one), first.index(other)) for one, other in maze.swaps.values()]

    def spread(origins):
        distances = dict.fromkeys(origins, 0)
        queue = list(distances)
        for rooms in queue:
            for one, other in pairs:
                items = list(rooms)
                items[one], items[other] = items[other], items[one]
                if (after := tuple(items)) not in distances:
                    distances[after] = distances[rooms] + 1
                    queue.append(after)
        return distances

    everything = spread([first.items])
    return spread(
        rooms for rooms in everything if maze.status(Grid(first.width, first.height, rooms)) == "won"
    )
