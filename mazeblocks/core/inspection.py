"""Measures a level of any kind for its designer. What the budget did not settle is None, never a guess."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import NamedTuple

from mazeblocks.core.distinct import different_solutions
from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, Removable, removables_of, revised, rules_of, setback_of
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.search import round_robin
from mazeblocks.core.solution import Budget, OutOfBudget, ShareSpent, ShortestSolutions, Solution

MOST_LISTED = 100
WORK_TO_REVISE = 50  # enough that the budget looks at its clock
_LEAST_WORK_PER_PIECE = 2_000
_WORK_TO_COUNT_AT_ONCE = 20_000


@dataclass(frozen=True)
class Inspection:
    par: int | None = None  # None too if there is no solution, and then `ways` is 0
    ways: int | None = None  # the shortest sequences of moves
    endings: int | None = None  # the different positions in which they end
    setback: bool | None = None  # None for any kind but a maze
    idle: list[str] | None = None  # such as "lock 1,1": its removal changes neither `par` nor `ways`
    # For stepping through and marking; the first two have at most MOST_LISTED each.
    first_ways: list[list[str]] = field(default_factory=list, repr=False)
    way_to_each_ending: list[list[str]] = field(default_factory=list, repr=False)
    idle_so_far: tuple[Removable, ...] = field(default=(), repr=False)  # proved, even while `idle` is None
    solutions: int | None = None  # the really different ones of `ways`: two moves in either order are one
    way_of_each_solution: list[list[str]] = field(default_factory=list, repr=False)  # at most MOST_LISTED

    def as_json(self) -> dict[str, object]:
        keys = ("par", "ways", "endings", "setback", "idle", "solutions")
        return {key: getattr(self, key) for key in keys}


def require_par(level: Level) -> None:
    if not rules_of(level).has_par:
        raise LevelError(_("this level has a score instead of a par, so it has no shortest ways to measure"))


def inspections(level: Level, budget: Budget) -> Iterator[Inspection]:
    """Each knows more than the last: par, then the shortest solutions, then one idle piece after another.

    Ends early with the budget. Raises LevelError for a level that has no par.
    """
    require_par(level)
    puzzle, began = rules_of(level), budget.spent
    pieces = list(removables_of(level))
    yield (known := Inspection(idle=None if pieces else []))
    with suppress(OutOfBudget):
        par = puzzle.fewest_moves(puzzle.first_state, budget)
        if par is None:
            solutions = ShortestSolutions(puzzle.first_state)
        else:
            yield (known := replace(known, par=par))
            solutions = puzzle.shortest_solutions(puzzle.first_state, budget, par)
        known = replace(
            known,
            ways=solutions.count,
            endings=len(solutions.endings),
            setback=setback_of(level, solutions),
            first_ways=list(islice(solutions, MOST_LISTED)),
            way_to_each_ending=way_to_each_ending(solutions),
        )
        work = max(_LEAST_WORK_PER_PIECE, 2 * (budget.spent - began))
        with suppress(ShareSpent, OutOfBudget):  # a long count must not keep the rest waiting
            known = _with_solutions(known, solutions, budget.share(_WORK_TO_COUNT_AT_ONCE))
        yield (counted := known)
        for known in _with_idle(counted, level, pieces, budget, work):
            yield known
        if known.solutions is None:
            yield _with_solutions(known, solutions, budget)


def _with_solutions(known: Inspection, solutions: ShortestSolutions[Hashable], budget: Budget) -> Inspection:
    different = different_solutions(solutions, budget, MOST_LISTED)
    return replace(known, solutions=different.total, way_of_each_solution=different.examples)


def way_to_each_ending(solutions: ShortestSolutions[Hashable]) -> list[list[str]]:
    layer: dict[Hashable, list[str]] = {} if solutions.par is None else {solutions.origin: []}
    for _move in range(solutions.par or 0):
        earlier, layer = layer, {}
        for before, moves in earlier.items():
            for move, after in solutions.steps[before].items():
                layer.setdefault(after, [*moves, move])
    return list(layer.values())[:MOST_LISTED]


def is_idle(piece: Removable, level: Level, par: int | None, ways: int | None, budget: Budget) -> bool:
    """Whether the level has the same par and ways without the piece. Raises OutOfBudget."""
    puzzle = rules_of(revised(level, **piece.changes))
    budget.spend(WORK_TO_REVISE)
    if par and puzzle.wins_within(puzzle.first_state, par - 1, budget):
        return False
    if par is None:
        return puzzle.fewest_moves(puzzle.first_state, budget) is None
    solutions = puzzle.shortest_solutions(puzzle.first_state, budget, par)
    return (solutions.par, solutions.count) == (par, ways)


def _with_idle(
    known: Inspection, level: Level, pieces: list[Removable], budget: Budget, work: int
) -> Iterator[Inspection]:
    def judge(number: int, budget: Budget) -> bool:
        return is_idle(pieces[number], level, known.par, known.ways, budget)

    idle: dict[int, bool] = {}
    found: tuple[Removable, ...] = ()
    for number, verdict in round_robin(range(len(pieces)), judge, budget, work):
        idle[number] = verdict
        if verdict:
            found = tuple(pieces[number] for number in sorted(idle) if idle[number])
        if len(idle) == len(pieces):
            yield replace(known, idle=list(map(str, found)), idle_so_far=found)
        elif verdict:
            yield replace(known, idle_so_far=found)


class Measures(NamedTuple):
    par: int | None = None  # None too if there is no solution, and then the others are 0
    ways: int | None = None  # the shortest sequences of moves
    endings: int | None = None  # the different positions in which they end


def measure(puzzle: Puzzle[State], budget: Budget) -> Measures:
    """Par comes first, so that it is known even where the solutions are too many to count."""
    par = None
    try:
        par = puzzle.fewest_moves(puzzle.first_state, budget)
        if par is None:
            return Measures(None, 0, 0)
        solutions = puzzle.shortest_solutions(puzzle.first_state, budget, par)
    except OutOfBudget:
        return Measures(par)
    return Measures(par, solutions.count, len(solutions.endings))


class Judgement(NamedTuple):
    """At most one of the two phrases is set. Each can follow "solution: "."""

    broken: str | None = None  # why the moves do not win: an error
    bypassed: str | None = None  # that there is a shorter solution: a warning, which only commands print
    shorter: tuple[str, ...] = ()  # that solution


def judge_solution(puzzle: Puzzle[State], moves: Sequence[str] | None, answer: Solution | None) -> Judgement:
    """Judges a level's `solution`, the moves that its designer intends. It only replays them, so it is quick.

    `answer` is the best that a search has found, if any ran.
    """
    if not moves:
        return Judgement()
    state, solutions = puzzle.first_state, []
    for number, move in enumerate(moves, 1):
        if puzzle.status(state) == "won":
            solutions.append(list(moves[: number - 1]))
        try:
            state = puzzle.play(state, move).state
        except IllegalMove as refusal:
            return Judgement(
                _("move {number}, {move}, is refused: {refusal}").format(
                    number=number, move=shown(move), refusal=refusal
                )
            )
    if (status := puzzle.status(state)) == "lost":
        return Judgement(_("the moves do not win; after the last of them the level is lost"))
    if status != "won":
        return Judgement(_("the moves do not win; after the last of them the level is not won"))
    if answer is not None and answer.moves is not None:
        solutions.append(answer.moves)
    shortest = min(solutions, key=len, default=moves)
    if not puzzle.has_par or len(shortest) >= len(moves):
        return Judgement()
    solution = " ".join(shortest) or "the level starts won"
    bypassed = f"a shorter way exists, of {len(shortest)} instead of {len(moves)} moves: {solution}"
    return Judgement(None, bypassed, tuple(shortest))
