"""All the shortest ways to win, kept as a graph: there can be far too many to list."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

Position = TypeVar("Position", bound=Hashable)


@dataclass(frozen=True)
class ShortestSolutions(Generic[Position]):
    """`steps` has each position that a shortest way goes on from: its moves, and where they lead."""

    origin: Position
    par: int | None = None  # None if there is no way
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
        """Each way in turn, made only when it is asked for."""
        begun: list[tuple[Position, list[str]]] = [] if self.par is None else [(self.origin, [])]
        while begun:
            here, moves = begun.pop()
            if len(moves) == self.par:
                yield moves
            else:
                begun += reversed([(there, [*moves, move]) for move, there in self.steps[here].items()])

    def all_have(self, is_such: Callable[[Position, str, Position], bool]) -> bool:
        """Whether every way has such a step, given as before, move and after. False if there is no way."""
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
            for before, ways in earlier.items():
                for after in self.steps[before].values():
                    layer[after] += ways
        return layer
