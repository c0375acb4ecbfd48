"""What makes a level good, measured. What the budget did not settle is None, never a guess."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import Level, removables_of, revised, rules_of, setback_of
from mazeblocks.core.measuring.rationing import in_turns
from mazeblocks.core.measuring.solutions import ShortestSolutions
from mazeblocks.core.measuring.tweaks import Removable
from mazeblocks.core.solution import Budget, OutOfBudget

MOST_LISTED = 100
WORK_TO_REVISE = 50  # enough that the budget looks at its clock
_LEAST_WORK_PER_PIECE = 2_000


@dataclass(frozen=True)
class Inspection:
    par: int | None = None  # None too if there is no way, and then `ways` is 0
    ways: int | None = None  # the shortest sequences of moves
    endings: int | None = None  # the different positions in which they end
    setback: bool | None = None  # None for any kind but a maze
    idle: list[str] | None = None  # such as "lock 1,1": its removal changes neither par nor ways
    # For stepping through and marking; the first two have at most MOST_LISTED each.
    first_ways: list[list[str]] = field(default_factory=list, repr=False)
    way_to_each_ending: list[list[str]] = field(default_factory=list, repr=False)
    idle_so_far: tuple[Removable, ...] = field(default=(), repr=False)  # proved, even while `idle` is None

    def as_json(self) -> dict[str, object]:
        return {key: getattr(self, key) for key in ("par", "ways", "endings", "setback", "idle")}


def require_par(level: Level) -> None:
    if not rules_of(level).has_par:
        raise LevelError("this level has a score instead of a par, so it has no shortest ways to measure")


def inspections(level: Level, budget: Budget) -> Iterator[Inspection]:
    """Each knows more than the last: par, then the ways, then one idle piece after another.

    Ends early with the budget. Raises LevelError for a level that has no par.
    """
    require_par(level)
    puzzle, began = rules_of(level), budget.spent
    pieces = list(removables_of(level))
    yield (known := Inspection(idle=None if pieces else []))
    with suppress(OutOfBudget):
        par = puzzle.fewest_moves(puzzle.first_state, budget)
        if par is None:
            ways = ShortestSolutions(puzzle.first_state)
        else:
            yield (known := replace(known, par=par))
            ways = puzzle.shortest_solutions(puzzle.first_state, budget, par)
        known = replace(
            known,
            ways=ways.count,
            endings=len(ways.endings),
            setback=setback_of(level, ways),
            first_ways=list(islice(ways, MOST_LISTED)),
            way_to_each_ending=way_to_each_ending(ways),
        )
        yield known
        work = max(_LEAST_WORK_PER_PIECE, 2 * (budget.spent - began))
        yield from _with_idle(known, level, pieces, budget, work)


def way_to_each_ending(ways: ShortestSolutions[Hashable]) -> list[list[str]]:
    layer: dict[Hashable, list[str]] = {} if ways.par is None else {ways.origin: []}
    for _ in range(ways.par or 0):
        earlier, layer = layer, {}
        for before, moves in earlier.items():
            for move, after in ways.steps[before].items():
                layer.setdefault(after, [*moves, move])
    return list(layer.values())[:MOST_LISTED]


def _with_idle(
    known: Inspection, level: Level, pieces: list[Removable], budget: Budget, work: int
) -> Iterator[Inspection]:
    def is_idle(number: int, budget: Budget) -> bool:
        puzzle = rules_of(revised(level, **pieces[number].changes))
        budget.spend(WORK_TO_REVISE)
        if known.par and puzzle.wins_within(puzzle.first_state, known.par - 1, budget):
            return False
        if known.par is None:
            return puzzle.fewest_moves(puzzle.first_state, budget) is None
        ways = puzzle.shortest_solutions(puzzle.first_state, budget, known.par)
        return (ways.par, ways.count) == (known.par, known.ways)

    idle: dict[int, bool] = {}
    found: tuple[Removable, ...] = ()
    for number, verdict in in_turns(range(len(pieces)), is_idle, budget, work):
        idle[number] = verdict
        if verdict:
            found = tuple(pieces[number] for number in sorted(idle) if idle[number])
        if len(idle) == len(pieces):
            yield replace(known, idle=list(map(str, found)), idle_so_far=found)
        elif verdict:
            yield replace(known, idle_so_far=found)
