"""Trades three pieces round and leaves all others where they are, which is what a board's last steps need.

Two moves that share one cell, played and then taken back in the same order, do that to three pieces at
their crossing. A few moves beforehand, undone afterwards, bring other pieces there. Such a way is up to ten
moves long, far beyond what trying every move can reach.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, permutations
from typing import NamedTuple

from mazeblocks.core.grid import Grid
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout, Links
from mazeblocks.kinds._shifting.rules.moves import Move, read_move
from mazeblocks.kinds._shifting.rules.solver.exact import Way, planes_of
from mazeblocks.kinds._shifting.rules.solver.goal import WinTest

_MOST_SET_UPS = 1000
_BATCH = 400


class _Crossing(NamedTuple):
    moves: tuple[Move, Move]
    cycle: tuple[int, int, int]  # each of these cells hands its piece to the next


def way_by_a_cycle(fixed_parts: FixedParts, origin: Layout, goal: WinTest, budget: Budget) -> Way | None:
    trials = _trials(fixed_parts, origin, budget)
    while batch := list(islice(trials, _BATCH)):
        boards = [board for board, _, _ in batch]
        budget.spend(goal.work(len(boards)) + len(boards) * len(boards[0]) // 200)
        if winners := goal.met(planes_of(boards, goal), (1 << len(boards)) - 1):
            _, set_up, crossing = batch[(winners & -winners).bit_length() - 1]
            return _written_out(fixed_parts, origin.links, set_up, crossing)
    return None


def _trials(
    fixed_parts: FixedParts, origin: Layout, budget: Budget
) -> Iterator[tuple[bytes, Way, _Crossing]]:
    """Each board that a cycle can make, by the fewest moves first."""
    pieces = bytes(origin.pieces.items)
    seen = {pieces}
    for set_up, sources in islice(_set_ups(fixed_parts, origin), _MOST_SET_UPS):
        crossings, source = _free_crossings(fixed_parts, sources.links), sources.pieces.items
        budget.spend(2 + len(crossings) // 8)
        for crossing in crossings:
            first, second, third = crossing.cycle
            first, second, third = source[first], source[second], source[third]
            changed = bytearray(pieces)
            changed[second], changed[third], changed[first] = pieces[first], pieces[second], pieces[third]
            if (board := bytes(changed)) not in seen:
                seen.add(board)
                yield board, set_up, crossing


def _set_ups(fixed_parts: FixedParts, origin: Layout) -> Iterator[tuple[Way, Layout]]:
    """Ways from the origin, shortest first. Each layout tells where the piece in every cell came from."""
    start = Layout(Grid(*fixed_parts.size, tuple(range(len(origin.pieces.items)))), origin.links)
    found: list[tuple[Way, Layout]] = [([], start)]
    seen = {start}
    yield found[0]
    for way, here in found:
        for move in fixed_parts.moves(here.links):
            if (there := move.applied_to(here)) not in seen:
                seen.add(there)
                found.append(([*way, move], there))
                yield found[-1]


@lru_cache(maxsize=8)
def _crossings(fixed_parts: FixedParts) -> list[_Crossing]:
    crossings = []
    for first, second in permutations(fixed_parts.moves(frozenset()), 2):
        if len(shared := first.targets.keys() & second.targets.keys()) == 1:
            x, y = shared.pop()
            middle = y * fixed_parts.size[0] + x
            before, after = (
                next(source for source, target in move.places if target == middle) for move in (first, second)
            )
            crossings.append(_Crossing((first, second), (before, middle, after)))
    return crossings


@lru_cache(maxsize=256)
def _free_crossings(fixed_parts: FixedParts, links: Links) -> list[_Crossing]:
    """Those that carry no fused piece, so that no pair changes what their moves do."""
    fused = {end for link in links for end in link.ends(fixed_parts.size)}
    free = {str(move) for move in fixed_parts.moves(frozenset()) if fused.isdisjoint(move.targets)}
    return [crossing for crossing in _crossings(fixed_parts) if free.issuperset(map(str, crossing.moves))]


def _written_out(fixed_parts: FixedParts, links: Links, set_up: Way, crossing: _Crossing) -> Way:
    way = [*set_up, *crossing.moves]
    for move in set_up:
        links = move.links_after(links)
    for move in (*crossing.moves, *reversed(set_up)):
        way.append(fixed_parts.move(links, *read_move(move.undoing)))
        links = way[-1].links_after(links)
    return way
