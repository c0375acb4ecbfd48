"""Which solutions are really different.

Two are the same if one becomes the other by exchanging neighbouring moves that are legal in either order,
and lead to the same position. That depends on where they are played, so no sorting of moves can tell it.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.solution import Budget, OutOfBudget, Position, ShortestSolutions

_MOST_KEPT = 1_000_000  # beginnings of one length, for the memory's sake
_WORK_TO_COMPARE = 200_000


class _Beginning(NamedTuple):
    """The first moves of a solution, which stand for all their other orders too."""

    position: int
    earlier: "_Beginning | None" = None
    move: str = ""

    @property
    def moves(self) -> list[str]:
        moves, here = [], self
        while here.earlier is not None:
            moves.append(here.move)
            here = here.earlier
        return moves[::-1]


class _Layer(NamedTuple):
    """The really different beginnings of one length."""

    beginnings: list[_Beginning]
    reached_by: list[dict[str, int]]  # for each beginning of the layer before: where its moves lead here


def _layers(graph: ShortestSolutions[Position], budget: Budget) -> Iterator[_Layer]:
    """Lengthens every beginning by each move, then joins `x a b` with `x b a` where they end alike.

    Exchanges further back are in `x` already, so the work goes by the different beginnings, not their orders.
    """
    numbers = {graph.origin: 0}  # positions are slow to hash
    steps = {
        numbers.setdefault(before, len(numbers)): {
            move: numbers.setdefault(after, len(numbers)) for move, after in moves.items()
        }
        for before, moves in graph.steps.items()
    }
    layer = _Layer([_Beginning(0)], [])
    yield layer
    for _move in range(graph.par or 0):
        longer: list[_Beginning] = []
        places: list[dict[str, int]] = []
        for beginning in layer.beginnings:
            onward = steps[beginning.position]
            budget.spend(1 + len(onward) // 4)
            places.append({move: place for place, move in enumerate(onward, len(longer))})
            longer += (_Beginning(after, beginning, move) for move, after in onward.items())
            if len(longer) > _MOST_KEPT:
                raise OutOfBudget
        leaders = list(range(len(longer)))
        for moves in layer.reached_by:
            budget.spend(1 + len(moves) ** 2 // 20)
            for first, after_first in moves.items():
                for second, place in places[after_first].items():
                    if first < second and second in moves:
                        other = places[moves[second]].get(first)
                        if other is not None and longer[other].position == longer[place].position:
                            low, high = sorted((_leader(leaders, place), _leader(leaders, other)))
                            leaders[high] = low
        kept: dict[int, int] = {}
        renumbered = [kept.setdefault(_leader(leaders, place), len(kept)) for place in range(len(longer))]
        layer = _Layer(
            [longer[place] for place in kept],
            [{move: renumbered[place] for move, place in moves.items()} for moves in places],
        )
        yield layer


def _leader(leaders: list[int], place: int) -> int:
    while leaders[place] != place:
        leaders[place] = leaders[leaders[place]]
        place = leaders[place]
    return place


class DifferentSolutions(NamedTuple):
    total: int
    examples: list[list[str]]  # one order of each of the first few


def different_solutions(
    solutions: ShortestSolutions[Position], budget: Budget, listed: int = 0
) -> DifferentSolutions:
    """Counts the really different ones among the shortest solutions. Raises OutOfBudget."""
    if solutions.par is None:
        return DifferentSolutions(0, [])
    whole: list[_Beginning] = []
    for layer in _layers(solutions, budget):
        whole = layer.beginnings
    return DifferentSolutions(len(whole), [one.moves for one in whole[:listed]])


def same_solution(puzzle: Puzzle[State], first: Sequence[str], second: Sequence[str]) -> bool:
    """Whether two lists of moves from the start, shortest or not, are one solution in two orders.

    Lists that are equal, or of different lengths, cost nothing. Others are replayed, and one with an illegal
    move is like no other. A pair that a few seconds of search cannot join is called different.
    """
    if len(first) != len(second):
        return False
    if tuple(first) == tuple(second):
        return True
    try:
        ours, theirs = _Line(puzzle, first), _Line(puzzle, second)
    except IllegalMove:
        return False
    if ours.states[-1] != theirs.states[-1] or sorted(ours.moves) != sorted(theirs.moves):
        return False
    if ours.sorts_into(theirs.moves):
        return True
    with suppress(OutOfBudget):
        return _can_become(ours, theirs.moves, Budget(_WORK_TO_COMPARE))
    return False


class _Line(Generic[State]):
    """Moves in their standard spelling, and the positions before, between and after them."""

    def __init__(self, puzzle: Puzzle[State], moves: Sequence[str]) -> None:
        self.puzzle = puzzle
        self.moves: list[str] = []
        self.states = [puzzle.first_state]
        for move in moves:
            turn = puzzle.play(self.states[-1], move)
            self.moves.append(turn.move)
            self.states.append(turn.state)

    def sorts_into(self, wanted: list[str]) -> bool:
        """Reorders itself by bringing each wanted move straight forward, which is nearly always enough."""
        moves, states = self.moves, self.states
        for place, move in enumerate(wanted):
            for at in reversed(range(place, moves.index(move, place))):
                between = _exchanged(self.puzzle, states[at], moves[at], move, states[at + 2])
                if between is None:
                    return False
                moves[at : at + 2], states[at + 1] = (move, moves[at]), between
        return True


def _exchanged(puzzle: Puzzle[State], before: State, first: str, second: str, after: State) -> State | None:
    """The position between the two moves when `second` is played first, if they still lead to `after`."""
    with suppress(IllegalMove):
        sooner = puzzle.play(before, second)
        later = puzzle.play(sooner.state, first)
        if (sooner.move, later.move, later.state) == (second, first, after):
            return sooner.state
    return None


def _can_become(line: _Line[State], wanted: list[str], budget: Budget) -> bool:
    """Gathers every step that an exchange can lead to, then follows both lists through those."""
    steps: dict[tuple[int, State], dict[str, tuple[int, State]]] = {}  # a position can come round again
    arrivals: dict[tuple[int, State], list[tuple[tuple[int, State], str]]] = {}
    places = list(enumerate(line.states))
    waiting = list(zip(places, line.moves, places[1:], strict=False))
    while waiting:
        here, move, there = waiting.pop()
        if move in steps.setdefault(here, {}):
            continue
        steps[here][move] = there
        arrivals.setdefault(there, []).append((here, move))
        pairs = [(here, move, second, end) for second, end in steps.get(there, {}).items()]
        pairs += ((start, first, move, there) for start, first in arrivals.get(here, ()))
        for start, first, second, end in pairs:
            budget.spend(4)
            if (state := _exchanged(line.puzzle, start[1], first, second, end[1])) is not None:
                between = (start[0] + 1, state)
                waiting += ((start, second, between), (between, first, end))
    _start, *layers = _layers(ShortestSolutions(places[0], len(wanted), steps), budget)
    ours = theirs = 0
    for layer, our_move, their_move in zip(layers, line.moves, wanted, strict=True):
        if their_move not in layer.reached_by[theirs]:
            return False
        ours, theirs = layer.reached_by[ours][our_move], layer.reached_by[theirs][their_move]
    return ours == theirs
