"""What a cloud level fixes and what a turn changes, for both the rules and the solver."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.puzzle import Status
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.geometry import Direction, Lattice, directions, lattice_of
from mazeblocks.kinds.cloud.rules.target import Target


class CloudState(NamedTuple):
    contents: Contents
    down: Direction = Direction.S
    turns_left: int | None = None
    status: Status = "playing"


@dataclass(frozen=True)
class CloudTerms:
    first_state: CloudState
    size: tuple[int, int]
    target: Target
    diagonal: bool = False
    returns: bool = False

    @property
    def lattice(self) -> Lattice:
        return lattice_of(*self.size)

    @property
    def directions(self) -> tuple[Direction, ...]:
        return directions(self.diagonal)

    def wins(self, contents: Contents) -> bool:
        return not contents.escaped and not any(quota.miss(contents.counters) for quota in self.target)
