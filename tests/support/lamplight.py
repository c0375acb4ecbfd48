"""Seeded random lamplight mazes, and plain references to check the fast code against."""

from collections import Counter
from heapq import heappop, heappush

from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.solution import OutOfBudget

BENDS_AND_STRAIGHTS = [room for room in range(16) if room.bit_count() == 2]
MIXED = [*range(16), *BENDS_AND_STRAIGHTS * 2]


def random_level(
    dice,
    width,
    height,
    *,
    movement="swap",
    powered=True,
    stops=0,
    keys=0,
    lamp=False,
    frost=0,
    locks=0,
    pivots=0,
    pairs=0,
    shapes=MIXED,
    corners=False,
):
    rooms = Grid(width, height, tuple(dice.pick(shapes) for _ in range(width * height)))
    free = dice.shuffled(rooms.cells())
    start, goal = (Cell(0, 0), Cell(width - 1, height - 1)) if corners else free[:2]
    free = [cell for cell in free if cell not in (start, goal)]
    table = {"rooms": rooms, "start": start, "goal": goal, "movement": movement, "powered": powered}
    table["stops"] = [free.pop() for _ in range(stops)]
    table["keys"] = [f"{free.pop()}:{letter}" for letter in "ABC"[:keys]]
    table["lamp"] = free.pop() if lamp else None
    table["frost"] = [free.pop() for _ in range(frost)]
    gated = [goal] if dice.below(2) else []
    table["gates"] = [f"{(gated or free or [goal]).pop()}:{letter}" for letter in "ABC"[:keys]]
    loose = dice.shuffled(rooms.cells())
    table["pivots"] = [cell for cell in loose if len(list(rooms.neighbours(cell))) == 4][:pivots]
    loose = [cell for cell in loose if cell not in table["pivots"]]
    table["locked"] = [loose.pop() for _ in range(locks)]
    table["fused"] = []
    for cell in list(loose):
        side = dice.pick([Side.E, Side.S])
        if len(table["fused"]) < pairs and cell in loose and cell.step(side) in loose:
            table["fused"].append(f"{cell}:{side.name}")
            loose.remove(cell)
            loose.remove(cell.step(side))
    return level_from_table(table)


def counted_by_brute_force(puzzle, most_states):
    """Par, ways and the set of endings, by the public rules alone. None if that takes too many states."""
    layer, seen, depth = Counter([puzzle.first_state]), {puzzle.first_state}, 0
    while layer:
        if won := {state for state in layer if puzzle.status(state) == "won"}:
            return depth, sum(layer[state] for state in won), won
        onward = Counter()
        for state, ways in layer.items():
            for move in puzzle.legal_moves(state):
                if (after := puzzle.play(state, move).state) not in seen:
                    onward[after] += ways
            if len(seen) + len(onward) > most_states:
                return None
        seen.update(onward)
        layer, depth = onward, depth + 1
    return None, 0, set()


def gap_by_trying_every_route(rooms, origin, target):
    routes = [(0, (origin,), 0)]
    while True:
        lacking, cells, entry = heappop(routes)
        if not cells:
            return lacking
        here = cells[-1]
        if here == target:
            heappush(routes, (lacking + (rooms[here] & entry != entry), (), -1))
            continue
        for side, beyond in rooms.neighbours(here):
            if beyond not in cells:
                need = entry | side
                heappush(routes, (lacking + (rooms[here] & need != need), (*cells, beyond), side.opposite))


def shortest_solutions(puzzle, budget, most=None):
    """From the first state. None if the budget runs out."""
    try:
        return puzzle.shortest_solutions(puzzle.first_state, budget, most)
    except OutOfBudget:
        return None
