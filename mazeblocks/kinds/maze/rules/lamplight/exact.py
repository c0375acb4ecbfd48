"""Proves the fewest moves, or that there is no solution, by trying every depth in turn.

It is a breadth-first search, which never holds a position twice. The last move is tried without making the
positions that it leads to. When memory is full, further moves are tried depth first, a batch at a time.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice, repeat

from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.moves import Links
from mazeblocks.kinds.maze.rules.lamplight.batch import Batch, Encoding, Layer, Node, batches, permuted

MEMORY = 240_000_000
_BYTES_PER_POSITION, _BYTES_PER_GROUP = 130, 3_000  # beyond the rooms themselves
_POSITIONS_FOR_LOOKAHEAD = 400  # in a smaller batch, it is quicker to make the next positions

Nodes = dict[Links, set[bytes]]


class ExactSearch:
    """Once `run` has ended, `par` is proved, and `steps` has one shortest solution or every one."""

    def __init__(self, encoding: Encoding, origin: Node, budget: Budget, *, find_all: bool = False) -> None:
        self._encoding, self._budget, self._find_all = encoding, budget, find_all
        self.origin = links, position = origin
        self.lower_bound = 0
        self.par: int | None = None
        self.steps: dict[Node, dict[str, Node]] = {}
        self._depths: dict[Links, dict[bytes, int]] = defaultdict(dict, {links: {position: 0}})
        self._depth, self._held, self._has_room = 0, 1, True
        self._frontier = list(batches(encoding, {links: [position]}, budget))
        self._progress_seen = {position[-1]}
        self._went_on = False  # whether the last depth that was tried had any new position

    def run(self) -> Iterator[None]:
        """Pauses often, so that other work can take turns with it."""
        for self.lower_bound in count():
            yield
            while self._has_room and self.lower_bound - self._depth > self._lookahead():
                yield from self._advance()
            winners: Nodes = defaultdict(set)
            self._went_on = False
            for batch in self._frontier:
                winners[batch.links].update(self._winners(batch, self.lower_bound - self._depth))
                if winners[batch.links] and not self._find_all:
                    break
                yield
            if any(winners.values()):
                self._trace_back(winners)
                self.par = self.lower_bound
            if self.par is not None or not self._went_on:
                return

    def solution(self) -> list[str]:
        here, moves = self.origin, []
        for _ in range(self.par or 0):
            move, here = next(iter(self.steps[here].items()))
            moves.append(move)
        return moves

    def _lookahead(self) -> int:
        positions = sum(len(batch.positions) for batch in self._frontier)
        return int(positions > _POSITIONS_FOR_LOOKAHEAD * len(self._frontier))

    def _advance(self) -> Iterator[None]:
        layer: dict[Links, list[bytes]] = defaultdict(list)
        for batch in self._frontier:
            for permutation, _, children in batch.children():
                depths = self._depths[permutation.links]
                known = len(depths)
                list(map(depths.setdefault, children, repeat(self._depth + 1)))
                layer[permutation.links] += islice(reversed(depths), len(depths) - known)
                self._held += len(depths) - known
                if self._memory() > MEMORY:
                    self._has_room = False
                    return
            yield
        frontier = []
        for batch in batches(self._encoding, layer, self._budget):
            frontier.append(batch)
            self._progress_seen.update(batch.progress)
            yield
        self._frontier, self._depth = frontier, self._depth + 1

    def _memory(self) -> int:
        cells = self._encoding.cells
        return self._held * (_BYTES_PER_POSITION + 2 * cells) + len(self._depths) * (
            _BYTES_PER_GROUP + 300 * cells
        )

    def _winners(self, batch: Batch, moves: int) -> list[bytes]:
        """The positions that win in so many moves. None can win in fewer."""
        self._went_on |= moves <= 1
        if moves == 0:
            return batch.members(batch.won())
        if moves == 1:
            if not (close := batch.members(batch.one_move_from_winning())):
                return []
            batch = Batch(self._encoding, batch.links, close if self._find_all else close[:1], self._budget)
        winners: Nodes = defaultdict(set)
        for layer in self._beyond(batch):
            for next_batch in batches(self._encoding, layer, self._budget):
                winners[next_batch.links].update(self._winners(next_batch, moves - 1))
            if any(winners.values()) and not self._find_all:
                break
        return self._leading_to(batch, winners) if any(winners.values()) else []

    def _beyond(self, batch: Batch) -> Iterator[Layer]:
        """The next positions, a few moves' worth at a time, but none that the frontier has been past."""
        layer: dict[Links, dict[bytes, None]] = defaultdict(dict)
        for permutation, _, children in batch.children():
            depths = self._depths.get(permutation.links, {})
            fresh = (child for child in children if depths.get(child, self._depth + 1) > self._depth)
            layer[permutation.links].update(dict.fromkeys(fresh))
            if sum(map(len, layer.values())) * (_BYTES_PER_POSITION + self._encoding.cells) > 5_000_000:
                yield {links: list(positions) for links, positions in layer.items()}
                layer.clear()
        yield {links: list(positions) for links, positions in layer.items()}

    def _leading_to(self, batch: Batch, wanted: Nodes) -> list[bytes]:
        """The positions that have a move to a wanted one. Notes those moves."""
        found: dict[bytes, None] = {}
        for permutation, allowed, children in batch.children():
            if (ends := wanted.get(permutation.links)) and not ends.isdisjoint(children):
                for parent, child in zip(batch.members(allowed), children, strict=True):
                    if child in ends:
                        found[parent] = None
                        onward = self.steps.setdefault((batch.links, parent), {})
                        onward[permutation.move] = permutation.links, child
        return list(found) if self._find_all else list(found)[:1]

    def _trace_back(self, wanted: Nodes) -> None:
        for depth in reversed(range(self._depth)):
            earlier: Nodes = defaultdict(set)
            for batch in batches(self._encoding, self._neighbours(wanted, depth), self._budget):
                earlier[batch.links].update(self._leading_to(batch, wanted))
            wanted = earlier

    def _neighbours(self, nodes: Nodes, depth: int) -> Layer:
        """The positions at that depth whose rooms are one move away. Every permutation has an inverse."""
        found: dict[Links, set[bytes]] = defaultdict(set)
        for links, positions in nodes.items():
            rooms = {position[:-1] for position in positions}
            if guesses := [board + bytes([progress]) for board in rooms for progress in self._progress_seen]:
                for permutation in self._encoding.permutations(links):
                    self._budget.spend(1 + len(guesses) // 40)
                    depths = self._depths.get(permutation.links, {})
                    near = permuted(guesses, permutation)
                    found[permutation.links].update([one for one in near if depths.get(one) == depth])
        return {links: sorted(positions) for links, positions in found.items()}
