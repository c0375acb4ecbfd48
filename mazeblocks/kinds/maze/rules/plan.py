"""Reads the plan off a maze's solution, by following each room as far as the next milestone.

A milestone is the first move that takes a key, passes a stop or wins.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile
from typing import Any, NamedTuple

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.plan import MOST_PLAN_STEPS, PlanStep
from mazeblocks.core.puzzle import Moved, Turn
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.lighting import KeyTaken, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight, LightState
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze

_WORK_FOR_A_SHORTCUT = 1500  # a plan is made between two frames
_SHORTEST_WITH_A_PLAIN_STEP = 3  # moves; in fewer, naming a plain step would be giving the answer
_LIGHT_WORDS = {  # by whether the cell has the wanted room, and whether the light is a lamp's
    (True, False): N_("this room is in the dark, so get the light to it"),
    (True, True): N_("the lamp does not reach this room, so get its light there"),
    (False, False): N_("get the light to this place, since a later move needs it"),
    (False, True): N_("get the lamp's light to this place, since a later move needs it"),
}


class _Move(NamedTuple):
    before: LightState
    cells: frozenset[Cell]


def plan(maze: Maze | ShiftMaze | Lamplight, state: Any, solution: Sequence[str]) -> list[PlanStep]:
    """The route, then what is hard about it, with what gives least away first."""
    if not isinstance(maze, Lamplight):  # a plain maze is one with no power, stops or keys
        maze, state = (
            Lamplight(maze),
            LightState(state if isinstance(state, Layout) else Layout(state), maze.start),
        )
    moves, trails, last = _followed(maze, state, solution)
    aim = _route(maze, state, last)
    lit = maze.lit(state) if maze.powered else None
    on_route = [trail for trail in trails if trail[-1] in aim.cells]
    brings = _brings(state, [trail for trail in on_route if trail[0] != trail[-1]], moves, lit)
    if not maze.is_won(last.state):  # the room may be wanted elsewhere later
        brings = [step._replace(words=_("for this route, this room goes here")) for step in brings]
    if maze.powered or maze.frost:
        brings = [_timed(maze, step, moves, solution) for step in brings]
    borrows = [_borrow(trail) for trail in sorted(on_route, key=len, reverse=True) if trail[0] == trail[-1]]
    hardest = [step for step in brings if step.is_told]
    lights = [] if lit is None else _lights(maze, moves, lit, hardest[0].cells[0] if hardest else None)
    waits = _waits(maze, state, aim.cells[-1], len(moves), len(solution))
    ices = _ices(maze, state, trails, solution[1 : len(moves)])
    told = [*waits, *ices[:1], *lights[:1], *borrows[:1], *hardest][: MOST_PLAN_STEPS - 1]
    if not told and len(moves) >= _SHORTEST_WITH_A_PLAIN_STEP:
        told = brings[:1]
    return [
        aim,
        *(
            step._replace(is_told=step in told, route=aim.cells)
            for step in (*waits, *ices, *brings, *lights, *borrows)
        ),
    ]


def _followed(
    maze: Lamplight, state: LightState, solution: Sequence[str]
) -> tuple[list[_Move], list[tuple[Cell, ...]], Turn[LightState]]:
    """The moves up to the milestone, the cells that each moved room goes through, and the last turn."""
    moves, trails = [], dict[Cell, tuple[Cell, ...]]()  # by the cell that the room is on
    for move in solution:
        turn = maze.play(state, move)
        moved = [event for event in turn.events if isinstance(event, Moved)]
        trails |= {target: (*trails.get(source, (source,)), target) for source, target in moved}
        moves.append(_Move(state, frozenset(source for source, _target in moved)))
        state = turn.state
        if len(moved) < len(turn.events):
            break
    return moves, sorted(trails.values()), turn


def _route(maze: Lamplight, state: LightState, last: Turn[LightState]) -> PlanStep:
    match next((event for event in last.events if not isinstance(event, Moved)), None):
        case KeyTaken(cell):
            end, words = cell, _("bring the light to the key, along the dots")
            if maze.lamp:
                words = _("join the orb to the key, along the dots")
        case Rolled(cells):
            end = cells[-1]
            words = _("bring the light to stop {number}, along the dots")
            if maze.lamp:
                words = _("join the orb to stop {number}, along the dots")
        case _:
            end, words = maze.goal, _("the winning route can follow the dots")
    cells = tuple(route(last.state.layout.pieces, state.orb, end, maze.shut(state)))
    return PlanStep("route", words.format(number=state.passed + 1), cells, aim=cells)


def _brings(
    state: LightState, trails: list[tuple[Cell, ...]], moves: list[_Move], lit: frozenset[Cell] | None
) -> list[PlanStep]:
    """The hardest first. One is plain if a move that can be made now would do, or if its twin is there."""
    rooms = state.layout.pieces

    def hardness(trail: tuple[Cell, ...]) -> int:
        steps, is_dark = len(trail) - 1, lit is not None and lit.isdisjoint(trail[:2])
        detour = max(0, steps - trail[0].steps_to(trail[-1]))
        return 0 if rooms[trail[0]] == rooms[trail[-1]] else steps + 2 * (is_dark + detour)

    def order(trail: tuple[Cell, ...]) -> tuple[int, ...]:
        from_light = min(map(trail[0].steps_to, lit or trail))
        sets_out = next(at for at, move in enumerate(moves) if trail[0] in move.cells)
        return -hardness(trail), -from_light, -sets_out

    words = _("this room ends up here")
    return [
        PlanStep(
            "bring", words, (trail[0], trail[-1]), ("fill", trail[-1]), trail, is_told=hardness(trail) > 1
        )
        for trail in sorted(trails, key=order)
    ]


def _timed(maze: Lamplight, bring: PlanStep, moves: list[_Move], solution: Sequence[str]) -> PlanStep:
    """Says so if the room's first move can be made now, and the solution then no longer works."""
    at = next(at for at, move in enumerate(moves) if bring.cells[0] in move.cells)
    if at == 0 or solution[at] not in maze.legal_moves(moves[0].before):
        return bring
    with suppress(IllegalMove):
        if maze.is_won(
            maze.after_moves(moves[0].before, [solution[at], *solution[:at], *solution[at + 1 :]])
        ):
            return bring
    return bring._replace(words=_("this room goes here, but other moves come first"), must_wait=True)


def _borrow(trail: tuple[Cell, ...]) -> PlanStep:
    """Its aim is that of the `bring` that it turns into once the room has left."""
    return PlanStep("borrow", _("borrow this room, then put it back"), trail[:1], ("fill", trail[0]), trail)


def _lights(maze: Lamplight, moves: list[_Move], lit: frozenset[Cell], wanted: Cell | None) -> list[PlanStep]:
    """For each move that has no light yet, a cell that will give it some. The `wanted` room's comes first."""
    steps, first = dict[Cell, PlanStep](), (wanted,)
    for before, cells in moves:
        if lit.isdisjoint(cells):
            lit_then = cells & maze.lit(before)
            cell = wanted if wanted is not None and wanted in lit_then else min(lit_then)
            way = route(before.layout.pieces, maze.source(before), cell, maze.shut(before))
            dark_part = len(list(dropwhile(lit.__contains__, way)))
            words = _(_LIGHT_WORDS[cell == wanted, bool(maze.lamp)])
            steps.setdefault(
                cell, PlanStep("light", words, (cell,), ("light", cell), tuple(way[-dark_part - 1 :]))
            )
        if wanted in cells:
            wanted = None  # the room has left, and another is on its cell
    return sorted(steps.values(), key=lambda step: step.cells != first)


def _ices(
    maze: Lamplight, state: LightState, trails: list[tuple[Cell, ...]], later: Sequence[str]
) -> list[PlanStep]:
    """Rooms that have to move, and that a tempting move would freeze in the wrong place.

    A move tempts if the solution makes it later, or if it takes the room towards its place.
    """
    frozen, steps = maze.frozen(state), dict[Cell, PlanStep]()
    words = _("keep the ice off this room until it is in its place")
    for move in maze.legal_moves(state) if frozen else ():
        turn = maze.play(state, move)
        goes = {event.source: event.target for event in turn.events if isinstance(event, Moved)}
        caught = maze.frozen(turn.state)
        for room, *_between, place in trails:
            cell = goes.get(room, room)
            tempts = move in later or cell.steps_to(place) < room.steps_to(place)
            if tempts and cell in caught and cell != place:
                steps.setdefault(room, PlanStep("ice", words, (room,), ("ice", place)))
    return list(steps.values())


def _waits(maze: Lamplight, state: LightState, cell: Cell, moves: int, moves_to_win: int) -> list[PlanStep]:
    """Only where a quicker way to the stop or key is found, and is not seen to win as soon."""
    is_key = cell in maze.keys and maze.keys[cell] not in state.taken
    if moves < 2 or not (is_key or state.passed < len(maze.stops)):
        return []
    after, budget = None, Budget(_WORK_FOR_A_SHORTCUT)
    with suppress(OutOfBudget):
        after = _having_reached(maze, state, sooner := _way_to(maze, state, cell, moves - 1, budget), cell)
        if after is not None and maze.wins_within(after, moves_to_win - len(sooner), budget):
            return []
    words = _("do not light this as soon as you can; other rooms must move first")
    if maze.lamp:
        words = _("do not join the orb to this as soon as you can; other rooms must move first")
    return [] if after is None else [PlanStep("wait", words, (cell,), ("wait", cell))]


def _way_to(maze: Lamplight, state: LightState, cell: Cell, most: int, budget: Budget) -> list[str]:
    """Of at most that many moves. Empty if there is none."""
    to_there = replace(maze, plain=replace(maze.plain, start=state.orb, goal=cell), stops=())
    for answer in to_there.search(state._replace(passed=0), budget):
        if answer.moves is not None and len(answer.moves) <= most:
            return answer.moves
        if answer.lower_bound is None or answer.lower_bound > most:
            break
    return []


def _having_reached(maze: Lamplight, state: LightState, moves: list[str], cell: Cell) -> LightState | None:
    """None if a stop takes the orb elsewhere first, which the search for those moves left out."""
    for move in moves:
        turn = maze.play(state, move)
        for event in turn.events:
            if isinstance(event, KeyTaken) and event.cell == cell:
                return turn.state
            if isinstance(event, Rolled):
                return turn.state if event.route[-1] == cell else None
        state = turn.state
    return None
