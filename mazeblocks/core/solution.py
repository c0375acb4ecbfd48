"""What a search may spend, and what it answers: one solution, or all the shortest ones."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, Literal, TypeVar

SolutionStatus = Literal["optimal", "found", "unsolvable", "unknown"]


@dataclass(frozen=True)
class Solution:
    """`optimal` and `unsolvable` are proved. `found` may not be shortest, and `unknown` has no moves."""

    status: SolutionStatus
    moves: list[str] | None = None
    lower_bound: int | None = 0  # None when unsolvable
    seconds: float = 0.0
    reason: str | None = None  # why it is unsolvable or the search gave up, where that can be named

    @classmethod
    def bounded(cls, moves: list[str] | None, lower_bound: int) -> "Solution":
        """The best solution known and a proved lower bound. It is optimal only where they meet."""
        if moves is None:
            return cls("unknown", None, lower_bound)
        if lower_bound >= len(moves):
            return cls("optimal", moves, len(moves))
        return cls("found", moves, lower_bound)

    @classmethod
    def impossible(cls, reason: str | None = None) -> "Solution":
        return cls("unsolvable", None, None, reason=reason)

    @property
    def proved(self) -> bool:
        return self.status in ("optimal", "unsolvable")

    @property
    def par(self) -> int | None:
        """The fewest moves, once that is proved."""
        return self.lower_bound if self.status == "optimal" else None


class OutOfBudget(Exception):
    """Unwinds a search whose work is used up, or that was told to stop."""


class ShareSpent(Exception):
    """A share of a budget has run out. Only that stage ends, so this is not an `OutOfBudget`."""


class Budget:
    """Counts a search's work, in units of very roughly ten microseconds.

    A limit on `work` alone ends a search at the same point on every machine. `stop` is polled now and then,
    for a time limit or a cancel button.
    """

    _WORK_BETWEEN_POLLS = 50

    def __init__(self, work: int | None = None, stop: Callable[[], bool] | None = None) -> None:
        self.limit = work
        self.spent = 0
        self.is_spent = False  # whether it has run out or was stopped
        self._stop = stop
        self._next_poll = self._WORK_BETWEEN_POLLS
        self._whole: Budget | None = None

    def share(self, work: int | None) -> "Budget":
        """A budget for one stage. Its work counts here too, and at its own limit it raises ShareSpent."""
        share = Budget(work)
        share._whole = self
        return share

    def spend(self, work: int = 1) -> None:
        if self._whole is not None:
            self._whole.spend(work)
        self.spent += work
        if self.limit is not None and self.spent > self.limit:
            self.is_spent = True
            raise OutOfBudget if self._whole is None else ShareSpent
        if self._stop is not None and self.spent >= self._next_poll:
            if self._stop():
                self.is_spent = True
                raise OutOfBudget
            self._next_poll = self.spent + self._WORK_BETWEEN_POLLS


Position = TypeVar("Position", bound=Hashable)


@dataclass(frozen=True)
class ShortestSolutions(Generic[Position]):
    """All the shortest solutions, kept as a graph: there can be far too many to list.

    `steps` has each position that one of them goes on from: its moves, and where they lead.
    """

    origin: Position
    par: int | None = None  # None if there is no solution
    steps: Mapping[Position, Mapping[str, Position]] = field(default_factory=dict)

    @property
    def count(self) -> int:
        """How many different sequences of moves there are."""
        return sum(self._arrivals.values())

    @property
    def endings(self) -> Sequence[Position]:
        """The different positions in which they end."""
        return list(self._arrivals)

    def __iter__(self) -> Iterator[list[str]]:
        """Each solution in turn, made only when it is asked for."""
        begun: list[tuple[Position, list[str]]] = [] if self.par is None else [(self.origin, [])]
        while begun:
            here, moves = begun.pop()
            if len(moves) == self.par:
                yield moves
            else:
                begun += reversed([(there, [*moves, move]) for move, there in self.steps[here].items()])

    def all_have(self, is_such: Callable[[Position, str, Position], bool]) -> bool:
        """Whether every solution has such a step (before, move, after). False if there is none."""
        avoiding = {self.origin}
        for _ in range(self.par or 0):
            avoiding = {
                after
                for before in avoiding
                for move, after in self.steps[before].items()
                if not is_such(before, move, after)
            }
        return not avoiding

    @cached_property
    def _arrivals(self) -> Counter[Position]:
        layer = Counter([] if self.par is None else [self.origin])
        for _ in range(self.par or 0):
            earlier, layer = layer, Counter()
            for before, count in earlier.items():
                for after in self.steps[before].values():
                    layer[after] += count
        return layer
