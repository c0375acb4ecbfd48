"""Locks, pivots and pairs in a level: reading, checking and writing their keys, and the edits to suggest."""

from collections.abc import Iterator

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cell, require_on_board, shown
from mazeblocks.core.grid import Cell, Grid, Side, row_by_row
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Removable, Tweak
from mazeblocks.core.remap import Remap
from mazeblocks.kinds._shifting.rules.moves import SHIFTS, FixedParts, Link, Links, in_order


def read_links(value: object) -> Links:
    if not isinstance(value, list | tuple | set | frozenset):
        raise LevelError(
            _('found {value}; expected a list of pairs such as ["1,0:E"]').format(value=shown(value))
        )
    links: set[Link] = set()
    for item in value:
        if (link := _read_link(item)) in links:
            raise LevelError(
                _("found {item}, a pair that is listed already; list each pair once").format(item=shown(item))
            )
        links.add(link)
    return frozenset(links)


def _read_link(value: object) -> Link:
    if isinstance(value, Link):
        return value
    cell, _colon, side = value.partition(":") if isinstance(value, str) else ("", "", "")
    try:
        return Link.towards(read_cell(cell), SHIFTS[side.strip().upper()])
    except (LevelError, KeyError):
        raise LevelError(
            _(
                'found {value}; expected a pair such as "1,0:E": a cell, and N, E, S or W for its partner'
            ).format(value=shown(value))
        ) from None


def check_fittings(pieces: Grid[int], fixed_parts: FixedParts, links: Links) -> None:
    """Raises LevelError for a lock, pivot or pair that cannot be where it is."""
    for cell in row_by_row(fixed_parts.locked):
        require_on_board(cell, pieces, "locked")
    for cell in row_by_row(fixed_parts.pivots):
        require_on_board(cell, pieces, "pivots")
        if len(list(pieces.neighbours(cell))) < 4:
            raise LevelError(
                _('found "{cell}", which is on the rim; a pivot needs a neighbor on all four sides').format(
                    cell=cell
                ),
                key="pivots",
            )
    fused: set[Cell] = set()
    for link in in_order(links):
        ends = link.cell, link.cell.step(link.side)
        for cell in ends:
            if fault := _fault_of_end(cell, pieces, fixed_parts, fused):
                problem = fault.format(
                    first=ends[0], second=ends[1], cell=cell, width=pieces.width, height=pieces.height
                )
                raise LevelError(problem, key="fused")
        fused.update(ends)


def _fault_of_end(cell: Cell, pieces: Grid[int], fixed_parts: FixedParts, fused: set[Cell]) -> str | None:
    """A text whose placeholders are still to be filled."""
    if cell not in pieces:
        return _(
            'found the pair of "{first}" and "{second}", but "{cell}" is off the {width}x{height} board; '
            "no pair starts across the wrap"
        )
    if cell in fixed_parts.pivots:
        return _(
            'found the pair of "{first}" and "{second}", but "{cell}" is a pivot; '
            "a locked piece is in no pair"
        )
    if cell in fixed_parts.locked:
        return _(
            'found the pair of "{first}" and "{second}", but "{cell}" is locked; a locked piece is in no pair'
        )
    if cell in fused:
        return _(
            'found the pair of "{first}" and "{second}", but "{cell}" is in another pair; '
            "a piece is in one pair at most"
        )
    return None


def fittings_table(fixed_parts: FixedParts, links: Links) -> dict[str, object]:
    lists = {"locked": row_by_row(fixed_parts.locked), "pivots": row_by_row(fixed_parts.pivots)}
    table = {key: list(map(str, cells)) for key, cells in lists.items()}
    table["fused"] = list(map(str, in_order(links)))
    return {key: items for key, items in table.items() if items}


def turned_fittings(fixed_parts: FixedParts, links: Links, remap: Remap) -> dict[str, object]:
    return {
        "locked": remap.cells(fixed_parts.locked),
        "pivots": remap.cells(fixed_parts.pivots),
        "fused": frozenset(Link.towards(remap.cell(cell), remap.side(side)) for cell, side in links),
    }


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
            yield Tweak(_("Lock {cell}").format(cell=cell), (cell,), {"locked": fixed_parts.locked | {cell}})


def new_pivots_and_pairs(pieces: Grid[int], fixed_parts: FixedParts, links: Links) -> Iterator[Tweak]:
    for cell in pieces.cells():
        if cell not in fixed_parts.pivots and len(list(pieces.neighbours(cell))) == len(Side):
            changes = {"pivots": fixed_parts.pivots | {cell}, "locked": fixed_parts.locked - {cell}}
            yield Tweak(_("Make {cell} a pivot").format(cell=cell), (cell,), changes)
    for cell, side, other in _neighbours(pieces):
        if (link := Link(cell, side)) not in links:
            yield Tweak(
                _("Fuse {cell} with {other}").format(cell=cell, other=other),
                (cell, other),
                {"fused": links | {link}},
            )


def exchanges(pieces: Grid[int], key: str) -> Iterator[Tweak]:
    for cell, _side, other in _neighbours(pieces):
        if pieces[cell] != pieces[other]:
            exchanged = pieces.replace({cell: pieces[other], other: pieces[cell]})
            yield Tweak(
                _("Exchange {cell} and {other}").format(cell=cell, other=other),
                (cell, other),
                {key: exchanged},
            )


def _neighbours(pieces: Grid[int]) -> Iterator[tuple[Cell, Side, Cell]]:
    for cell in pieces.cells():
        yield from (
            (cell, side, other) for side, other in pieces.neighbours(cell) if side in (Side.E, Side.S)
        )
