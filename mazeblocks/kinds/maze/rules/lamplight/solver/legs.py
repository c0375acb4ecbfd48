"""What the plain maze's solver can tell of a lamplight maze, one leg of the orb's journey at a time.

Every leg must be joined up at some moment. So a leg that the rooms cannot make is a proof that there is no
way, and the par of any leg alone is a lower bound. Without power, the legs in turn are also a way.
"""

from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from mazeblocks.core.grid import Cell
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds._shifting.rules.solver.allowance import Allowance, UsedUp
from mazeblocks.kinds.maze.rules.lamplight.lighting import LampState, Lighting
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.solver.beam import BeamSearch
from mazeblocks.kinds.maze.rules.solver.board import Floorplan
from mazeblocks.kinds.maze.rules.solver.gather import gather
from mazeblocks.kinds.maze.rules.solver.reasons import why_unsolvable
from mazeblocks.kinds.maze.rules.solver.supply import Supply
from mazeblocks.kinds.maze.rules.swaps import spell_swap, swapped


def obstacle(maze: Lighting, state: LampState, budget: Budget) -> str | None:
    """Why no arrangement of the rooms gets the orb through, if that is so."""

    def can_join(orb: Cell, cell: Cell) -> bool:
        return Supply(_floorplan(maze, state, orb, cell, budget), budget).plan() is not None

    navigator = _journey(maze, state)
    for done, (orb, target) in enumerate(pairwise(navigator), 1):
        while not can_join(orb, target):
            found = {
                letter
                for key, letter in maze.keys.items()
                if letter not in state.taken and any(can_join(earlier, key) for earlier in navigator[:done])
            }
            if not found:
                return _reason(maze, state, orb, target, budget)
            state = state._replace(taken=state.taken | found)
    return None


def longest_leg(maze: Lighting, state: LampState, budget: Budget, work: int) -> int:
    """A lower bound on par, as good as that much work gives."""
    legs, bound = list(pairwise(_journey(maze, state))), 0
    for orb, target in legs:
        allowance = Allowance(budget, work // len(legs))
        if isinstance(maze.plain, Maze):
            answers = replace(maze.plain, start=orb, goal=target).search(state.layout.pieces, allowance)
        else:
            leg = replace(maze.plain, first_state=state.layout, start=orb, goal=target)
            answers = leg.search(state.layout, allowance)
        with suppress(UsedUp):
            for answer in answers:
                bound = max(bound, answer.lower_bound or 0)
    return bound


def leg_by_leg(maze: Lighting, state: LampState, budget: Budget, width: int) -> list[str] | None:
    """A way for rooms that swap without power. It fetches a key only where a gate leaves no other way on."""
    moves: list[str] = []
    while not maze.is_won(state):
        keys = [key for key, letter in maze.keys.items() if letter not in state.taken]
        boards = (_floorplan(maze, state, state.orb, cell, budget) for cell in (maze.target(state), *keys))
        plans = ((board, plan) for board in boards if (plan := Supply(board, budget).plan()))
        if (first := next(plans, None)) is None:
            return None
        board, plan = first
        swaps, began = gather(board, plan, budget), state
        for swap in BeamSearch(board, budget).search(width, len(swaps)) or swaps:
            budget.spend(3 + board.size // 20)
            rooms = state.layout.pieces
            cells = [rooms.cell(index) for index in swap]
            moves.append(spell_swap(*cells))
            state = maze.settled(state._replace(layout=Layout(swapped(rooms, *cells))))[0]
            if state.passed > began.passed or maze.is_won(state):
                break
    return moves


def _journey(maze: Lighting, state: LampState) -> list[Cell]:
    return [state.orb, *maze.stops[state.passed :], maze.goal]


def _floorplan(maze: Lighting, state: LampState, orb: Cell, target: Cell, budget: Budget) -> Floorplan:
    rooms = state.layout.pieces
    budget.spend(len(rooms.items))
    locked = (maze.plain if isinstance(maze.plain, Maze) else maze.plain.by_swaps).locked
    return Floorplan(rooms, orb, target, locked).avoiding({rooms.index(gate) for gate in maze.shut(state)})


def _reason(maze: Lighting, state: LampState, orb: Cell, target: Cell, budget: Budget) -> str:
    place = "the goal" if target == maze.goal else f"stop {maze.stops.index(target) + 1} at {target}"
    gates_open = _floorplan(maze, state._replace(taken=frozenset(maze.keys.values())), orb, target, budget)
    if maze.shut(state) and Supply(gates_open, budget).plan():
        return f"A gate bars the way to {place}, and no path can reach its key."
    if not maze.stops:
        return why_unsolvable(gates_open, budget)
    return f"The rooms cannot make a path from {orb} to {place}."
