"""A way without proof, for boards that are too large for one: keeps only the most promising positions.

Those have passed the most stops and taken the most keys, and their light is nearest to what comes next.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_

from mazeblocks.core.dice import Dice
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.layout import Links
from mazeblocks.kinds._shifting.rules.solver.goal import Boards
from mazeblocks.kinds.maze.rules.lamplight.solver.batch import Batch, batches
from mazeblocks.kinds.maze.rules.lamplight.solver.wiring import Node, Wiring

_PATIENCE = 24  # moves without a better position, before a run is given up
_MEMORY = 60_000_000
_BYTES_PER_POSITION = 400  # beyond the rooms themselves

Rank = tuple[int, int, int]  # the least is the best
Step = tuple[Node, str]  # a position, and the move from it


class LightBeam:
    def __init__(self, wiring: Wiring, origin: Node, budget: Budget) -> None:
        self._wiring, self._origin, self._budget = wiring, origin, budget
        self._rings: dict[tuple[int, int], list[list[int]]] = {}
        self._dice = Dice(0)

    @property
    def widest(self) -> int:
        moves = len(self._wiring.permutations(self._origin[0]))
        return _MEMORY // ((_BYTES_PER_POSITION + self._wiring.cells) * (moves + 4 * sum(self._wiring.size)))

    def run(self, width: int, shorter_than: int | None) -> Iterator[list[str] | None]:
        """Pauses after each move with None. If it finds a way, that comes last."""
        kept: dict[Node, Step | None] = {self._origin: None}
        beam, ranks_seen = [self._origin], list[Rank]()
        while beam and len(ranks_seen) + 1 != shorter_than and _is_gaining(ranks_seen):
            candidates = self._onward(beam, kept)
            ranked: dict[Rank, list[Node]] = defaultdict(list)
            for batch in batches(self._wiring, _grouped(candidates), self._budget):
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
        for batch in batches(self._wiring, _grouped(beam), self._budget):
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
        lit, passed, taken = batch.glow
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
            wiring = self._wiring
            shut = {gate for gate, key in wiring.gates if not keys >> key & 1}
            rings = self._spread([[*wiring.orbs, wiring.goal][stops + 1]], shut)
            if not any(wiring.orbs[stops] in ring for ring in rings):
                rings = self._spread(
                    [cell for key, cell in enumerate(wiring.keys) if not keys >> key & 1], shut
                )
            self._rings[stops, keys] = rings
        return self._rings[stops, keys]

    def _spread(self, origins: list[int], shut: set[int]) -> list[list[int]]:
        rings, ring, seen = [], set(origins) - shut, set(shut)
        while ring:
            rings.append(sorted(ring))
            seen |= ring
            ring = {there for here in ring for _, there, _ in self._wiring.doors[here]} - seen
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
