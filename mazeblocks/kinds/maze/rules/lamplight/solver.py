"""Solves a lamplight maze: runs the proof in `exact` and, where that is slow, stages that give bounds.

A leg is the orb's trip from one stop to the next, and the plain maze's solver can judge it. Every leg must be
joined up at some moment, so one that the rooms cannot make proves the maze unsolvable, and the par of any leg
is a lower bound. Without power, solving the legs in turn also gives a solution.

Stages take turns by the work that they have spent, never by the clock, so all machines answer alike.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, reduce
from itertools import count, pairwise
from operator import or_

from mazeblocks.core.dice import Dice
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks.core.search import until_proved
from mazeblocks.core.solution import Budget, ShareSpent, ShortestSolutions, Solution
from mazeblocks.kinds._shifting.rules.bitsets import Boards
from mazeblocks.kinds._shifting.rules.moves import Layout, Links
from mazeblocks.kinds._shifting.rules.solver import no_board_wins
from mazeblocks.kinds.maze.rules.lamplight.batch import Batch, Encoding, Node, batches
from mazeblocks.kinds.maze.rules.lamplight.exact import ExactSearch
from mazeblocks.kinds.maze.rules.lamplight.lighting import Lighting, LightState
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.rooms import spell_swap, swapped
from mazeblocks.kinds.maze.rules.solver.board import Board
from mazeblocks.kinds.maze.rules.solver.heuristics import BeamSearch, gather
from mazeblocks.kinds.maze.rules.solver.planner import RoutePlanner, why_unsolvable

_PROOF_BEFORE_OBSTACLE = 600  # work
_OBSTACLE_WORK_PER_CELL = 100
_PROOF_ALONE, _MOST_CELLS_FOR_PROOF_ALONE = 30_000, 25
_PROOF_WORK_PER_OTHER_WORK = 4  # once a solution is known; until then the shares are equal
_FIRST_WIDTH = 16
_FIRST_LEGS_WORK, _MOST_DOUBLINGS_FOR_LEGS = 2_000, 7


def search(maze: Lighting, state: LightState, budget: Budget) -> Iterator[Solution]:
    """Ever better answers, the last of them proved, unless the budget raises OutOfBudget first."""
    if maze.is_won(state):
        yield Solution.bounded([], 0)
        return
    yield from until_proved(_LightSearch(maze, state, budget).answers())


def shortest_solutions(
    maze: Lighting, state: LightState, budget: Budget, most: int | None
) -> ShortestSolutions[LightState]:
    encoding, began, asked = Encoding(maze, state.layout.size), budget.spent, False
    exact = ExactSearch(encoding, encoding.node(state), budget, find_all=True)
    for _pause in exact.run():
        if most is not None and exact.lower_bound > most:
            break
        if not asked and budget.spent - began > _PROOF_BEFORE_OBSTACLE:
            asked = True
            if _plain_obstacle(maze, state, budget):
                break
    state_of = cache(encoding.state)
    steps = {
        state_of(node): {move: state_of(child) for move, child in onward.items()}
        for node, onward in exact.steps.items()
    }
    return ShortestSolutions(state, exact.par, steps)


def _plain_obstacle(maze: Lighting, state: LightState, budget: Budget) -> str | None:
    work = _OBSTACLE_WORK_PER_CELL * len(state.layout.pieces.items) * (1 + len(maze.stops) + len(maze.keys))
    with suppress(ShareSpent):
        share = budget.share(work)
        reason = obstacle(maze.frozen_as_locks(state), state, share)
        if reason and maze.frost:  # that reason may speak of locks which are really ice
            return obstacle(maze, state, share) or _("The frost holds rooms that a path needs.")
        return reason
    return None


class _LightSearch:
    """The proof, taking turns with the stages that give bounds."""

    def __init__(self, maze: Lighting, state: LightState, budget: Budget) -> None:
        self._maze, self._state, self._budget = maze, state, budget
        self._encoding = Encoding(maze, state.layout.size)
        self._exact = ExactSearch(self._encoding, self._encoding.node(state), budget)
        self._legs_can_solve = not maze.powered and maze.fixed_parts is None
        self._lower_bound = 1
        self._moves: list[str] | None = None
        self._reason: str | None = None
        self._proof_work = 0

    def answers(self) -> Iterator[Solution]:
        others, budget = self._other_stages(), self._budget
        credit, mark = -_PROOF_BEFORE_OBSTACLE, budget.spent  # the work that the other stages are owed
        for _pause in self._exact.run():
            yield self._answer()
            work, mark = budget.spent - mark, budget.spent
            self._proof_work += work
            credit += work if self._moves is None else work // _PROOF_WORK_PER_OTHER_WORK
            while credit > 0:
                if not next(others, False):
                    credit = 0
                yield self._answer()
                credit, mark = credit - (budget.spent - mark), budget.spent
        if self._exact.par is not None:
            yield Solution.bounded(self._exact.solution(), self._exact.par)
        elif reason := _plain_obstacle(self._maze, self._state, self._budget):
            yield Solution.impossible(reason)
        elif self._maze.frost:
            yield Solution.impossible(_("No moves that the frost allows can make a path."))
        elif self._maze.powered:
            yield Solution.impossible(_("The light cannot fetch the rooms that a path needs."))
        else:
            yield Solution.impossible(no_board_wins())

    def _answer(self) -> Solution:
        if self._reason is not None:
            return Solution.impossible(self._reason)
        return Solution.bounded(self._moves, max(self._lower_bound, self._exact.lower_bound))

    def _other_stages(self) -> Iterator[bool]:
        """Pauses with True while it has more to do at once, and with False to wait for the proof."""
        maze, state, budget = self._maze, self._state, self._budget
        self._reason = _plain_obstacle(maze, state, budget)
        maze = maze.frozen_as_locks(state)
        yield True
        if self._legs_can_solve:
            self._try_legs(_FIRST_LEGS_WORK * self._encoding.cells, width=4)
            yield True
        while self._encoding.cells <= _MOST_CELLS_FOR_PROOF_ALONE and self._proof_work < _PROOF_ALONE:
            yield False
        beam = LightBeam(self._encoding, self._exact.origin, budget)
        for doublings in count():
            width, work = _FIRST_WIDTH << doublings, _FIRST_LEGS_WORK << doublings
            if doublings <= _MOST_DOUBLINGS_FOR_LEGS:
                self._lower_bound = max(self._lower_bound, longest_leg(maze, state, budget, work))
                yield True
                if self._legs_can_solve:
                    self._try_legs(_FIRST_LEGS_WORK * self._encoding.cells << doublings, width)
            elif width > beam.widest and self._moves is not None:
                return
            for moves in beam.run(min(width, beam.widest), None if self._moves is None else len(self._moves)):
                self._offer(moves)
                yield True
            yield False

    def _try_legs(self, work: int, width: int) -> None:
        with suppress(ShareSpent):
            self._offer(leg_by_leg(self._maze, self._state, self._budget.share(work), width))

    def _offer(self, moves: list[str] | None) -> None:
        if moves is not None and (self._moves is None or len(moves) < len(self._moves)):
            self._moves = moves


def obstacle(maze: Lighting, state: LightState, budget: Budget) -> str | None:
    """Why no arrangement of the rooms gets the orb through, if that is so."""

    def can_join(orb: Cell, cell: Cell) -> bool:
        return RoutePlanner(_board_for(maze, state, orb, cell, budget), budget).plan() is not None

    waypoints = _waypoints(maze, state)
    for done, (orb, target) in enumerate(pairwise(waypoints), 1):
        while not can_join(orb, target):
            found = {
                letter
                for key, letter in maze.keys.items()
                if letter not in state.taken and any(can_join(earlier, key) for earlier in waypoints[:done])
            }
            if not found:
                return _reason(maze, state, orb, target, budget)
            state = state._replace(taken=state.taken | found)
    return None


def longest_leg(maze: Lighting, state: LightState, budget: Budget, work: int) -> int:
    """A lower bound on par: the par of the hardest leg alone, as far as that much work proves it."""
    legs, bound = list(pairwise(_waypoints(maze, state))), 0
    for orb, target in legs:
        share = budget.share(work // len(legs))
        if isinstance(maze.plain, Maze):
            answers = replace(maze.plain, start=orb, goal=target).search(state.layout.pieces, share)
        else:
            leg = replace(maze.plain, first_state=state.layout, start=orb, goal=target)
            answers = leg.search(state.layout, share)
        with suppress(ShareSpent):
            for answer in answers:
                bound = max(bound, answer.lower_bound or 0)
    return bound


def leg_by_leg(maze: Lighting, state: LightState, budget: Budget, width: int) -> list[str] | None:
    """A solution for rooms that swap without power, unless frost stops it.

    It fetches a key only where a gate forces that.
    """
    moves: list[str] = []
    while not maze.is_won(state):
        keys = [key for key, letter in maze.keys.items() if letter not in state.taken]
        held = maze.frozen_as_locks(state)
        boards = (_board_for(held, state, state.orb, cell, budget) for cell in (maze.target(state), *keys))
        plans = ((board, plan) for board in boards if (plan := RoutePlanner(board, budget).plan()))
        if (first := next(plans, None)) is None:
            return None
        board, plan = first
        swaps, began = gather(board, plan, budget), state
        for swap in BeamSearch(board, budget).search(width, len(swaps)) or swaps:
            budget.spend(3 + board.size // 20)
            rooms = state.layout.pieces
            cells = [rooms.cell(index) for index in swap]
            if not maze.frozen(state).isdisjoint(cells):
                return None
            moves.append(spell_swap(*cells))
            state = maze.settled(state._replace(layout=Layout(swapped(rooms, *cells))))[0]
            if state.passed > began.passed or maze.is_won(state):
                break
    return moves


def _waypoints(maze: Lighting, state: LightState) -> list[Cell]:
    return [state.orb, *maze.stops[state.passed :], maze.goal]


def _board_for(maze: Lighting, state: LightState, orb: Cell, target: Cell, budget: Budget) -> Board:
    rooms = state.layout.pieces
    budget.spend(len(rooms.items))
    locked = (maze.plain if isinstance(maze.plain, Maze) else maze.plain.by_swaps).locked
    return Board(rooms, orb, target, locked).avoiding({rooms.index(gate) for gate in maze.shut(state)})


def _reason(maze: Lighting, state: LightState, orb: Cell, target: Cell, budget: Budget) -> str:
    number = maze.stops.index(target) + 1 if target in maze.stops else None
    gates_open = _board_for(maze, state._replace(taken=frozenset(maze.keys.values())), orb, target, budget)
    if maze.shut(state) and RoutePlanner(gates_open, budget).plan():
        if number is None:
            return _("A gate bars the way to the goal, and no path can reach its key.")
        return _("A gate bars the way to stop {number} at {target}, and no path can reach its key.").format(
            number=number, target=target
        )
    if not maze.stops:
        return why_unsolvable(gates_open, budget)
    if number is None:
        return _("The rooms cannot make a path from {orb} to the goal.").format(orb=orb)
    return _("The rooms cannot make a path from {orb} to stop {number} at {target}.").format(
        orb=orb, number=number, target=target
    )


_PATIENCE = 24  # moves without a better position, before a run is given up
_MEMORY = 60_000_000
_BYTES_PER_POSITION = 400  # beyond the rooms themselves

Rank = tuple[int, int, int]  # the least is the best
Step = tuple[Node, str]  # a position, and the move from it


class LightBeam:
    """Finds a solution without proof, for large boards, by keeping only the most promising positions.

    Those have passed the most stops and taken the most keys, and their light is nearest to what comes next.
    """

    def __init__(self, encoding: Encoding, origin: Node, budget: Budget) -> None:
        self._encoding, self._origin, self._budget = encoding, origin, budget
        self._rings: dict[tuple[int, int], list[list[int]]] = {}
        self._dice = Dice(0)

    @property
    def widest(self) -> int:
        moves = len(self._encoding.permutations(self._origin[0]))
        return _MEMORY // (
            (_BYTES_PER_POSITION + self._encoding.cells) * (moves + 4 * sum(self._encoding.size))
        )

    def run(self, width: int, shorter_than: int | None) -> Iterator[list[str] | None]:
        """Pauses after each move with None. If it finds a solution, that comes last."""
        kept: dict[Node, Step | None] = {self._origin: None}
        beam, ranks_seen = [self._origin], list[Rank]()
        while beam and len(ranks_seen) + 1 != shorter_than and _is_gaining(ranks_seen):
            candidates = self._onward(beam, kept)
            ranked: dict[Rank, list[Node]] = defaultdict(list)
            for batch in batches(self._encoding, _grouped(candidates), self._budget):
                if winners := batch.members(batch.won()):
                    yield _moves_to(candidates[batch.links, winners[0]], kept)
                    return
                for rank, boards in self._ranks(batch):
                    ranked[rank] += ((batch.links, position) for position in batch.members(boards))
            beam = self._chosen(ranked, width)
            kept.update((node, candidates[node]) for node in beam)
            ranks_seen += sorted(ranked)[:1]
            yield None

    def _onward(self, beam: list[Node], kept: dict[Node, Step | None]) -> dict[Node, Step]:
        candidates: dict[Node, Step] = {}
        for batch in batches(self._encoding, _grouped(beam), self._budget):
            for permutation, allowed, children in batch.children():
                self._budget.spend(len(children) // 10)
                for parent, child in zip(batch.members(allowed), children, strict=True):
                    if (node := (permutation.links, child)) not in kept:
                        candidates[node] = (batch.links, parent), permutation.move
        return candidates

    def _chosen(self, ranked: dict[Rank, list[Node]], width: int) -> list[Node]:
        """No rank gets more than half of the places left, so some positions that look worse go on too."""
        beam: list[Node] = []
        for rank in sorted(ranked):
            nodes, places = ranked[rank], (width - len(beam) + 1) // 2
            beam += nodes if len(nodes) <= places else {self._dice.pick(nodes): None for _ in range(places)}
        return beam

    def _ranks(self, batch: Batch) -> Iterator[tuple[Rank, Boards]]:
        lit, passed, taken = batch.light
        for stops, (so_many, more) in enumerate(zip(passed, [*passed[1:], 0], strict=True)):
            for keys in range(1 << len(taken)):
                left = so_many ^ more
                for key, boards in enumerate(taken):
                    left &= boards if keys >> key & 1 else ~boards
                for distance, ring in enumerate(self._rings_of(stops, keys) if left else ()):
                    self._budget.spend(1 + len(ring) // 50)
                    if near := left & reduce(or_, (lit[cell] for cell in ring)):
                        yield (-stops, -keys.bit_count(), distance), near
                        if not (left := left ^ near):
                            break

    def _rings_of(self, stops: int, keys: int) -> list[list[int]]:
        """Cells by their distance from the next stop or the goal or, if gates cut that off, from a key."""
        if (stops, keys) not in self._rings:
            encoding = self._encoding
            shut = {gate for gate, key in encoding.gates if not keys >> key & 1}
            rings = self._spread([[*encoding.orbs, encoding.goal][stops + 1]], shut)
            if not any(encoding.orbs[stops] in ring for ring in rings):
                rings = self._spread(
                    [cell for key, cell in enumerate(encoding.keys) if not keys >> key & 1], shut
                )
            self._rings[stops, keys] = rings
        return self._rings[stops, keys]

    def _spread(self, origins: list[int], shut: set[int]) -> list[list[int]]:
        rings, ring, seen = [], set(origins) - shut, set(shut)
        while ring:
            rings.append(sorted(ring))
            seen |= ring
            ring = {there for here in ring for _, there, _ in self._encoding.doors[here]} - seen
        return rings


def _is_gaining(ranks: list[Rank]) -> bool:
    return not ranks or len(ranks) - ranks.index(min(ranks)) <= _PATIENCE


def _grouped(nodes: Iterable[Node]) -> dict[Links, list[bytes]]:
    layer = defaultdict(list)
    for links, position in nodes:
        layer[links].append(position)
    return layer


def _moves_to(last: Step, kept: dict[Node, Step | None]) -> list[str]:
    steps = [last]
    while (step := kept[steps[-1][0]]) is not None:
        steps.append(step)
    return [move for _, move in reversed(steps)]
