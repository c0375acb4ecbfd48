"""The single edits of locks, pivots and pairs."""

from collections.abc import Iterator

from mazeblocks.core.grid import Cell, Grid, Side, row_by_row
from mazeblocks.core.measuring.tweaks import Removable, Tweak
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Link, Links, in_order


def removable_fittings(fixed_parts: FixedParts, links: Links) -> Iterator[Removable]:
    for cell in row_by_row(fixed_parts.locked):
        yield Removable("lock", str(cell), (cell,), {"locked": fixed_parts.locked - {cell}})
    for cell in row_by_row(fixed_parts.pivots):
        yield Removable("pivot", str(cell), (cell,), {"pivots": fixed_parts.pivots - {cell}})
    for link in in_order(links):
        yield Removable("pair", str(link), link.ends(fixed_parts.size), {"fused": links - {link}})


def new_locks(pieces: Grid[int], fixed_parts: FixedParts) -> Iterator[Tweak]:
    for cell in pieces.cells():
        if cell not in fixed_parts.fixed:
            yield Tweak(f"Lock {cell}", (cell,), {"locked": fixed_parts.locked | {cell}})


def new_pivots_and_pairs(pieces: Grid[int], fixed_parts: FixedParts, links: Links) -> Iterator[Tweak]:
    for cell in pieces.cells():
        if cell not in fixed_parts.pivots and len(list(pieces.neighbours(cell))) == len(Side):
            changes = {"pivots": fixed_parts.pivots | {cell}, "locked": fixed_parts.locked - {cell}}
            yield Tweak(f"Make {cell} a pivot", (cell,), changes)
    for cell, side, other in _neighbours(pieces):
        if (link := Link(cell, side)) not in links:
            yield Tweak(f"Fuse {cell} with {other}", (cell, other), {"fused": links | {link}})


def exchanges(pieces: Grid[int], key: str) -> Iterator[Tweak]:
    for cell, _, other in _neighbours(pieces):
        if pieces[cell] != pieces[other]:
            exchanged = pieces.replace({cell: pieces[other], other: pieces[cell]})
            yield Tweak(f"Exchange {cell} and {other}", (cell, other), {key: exchanged})


def _neighbours(pieces: Grid[int]) -> Iterator[tuple[Cell, Side, Cell]]:
    for cell in pieces.cells():
        yield from (
            (cell, side, other) for side, other in pieces.neighbours(cell) if side in (Side.E, Side.S)
        )
