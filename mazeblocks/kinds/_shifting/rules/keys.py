"""The `locked`, `pivots` and `fused` keys of a level file."""

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cell, require_on_board, shown
from mazeblocks.core.grid import Cell, Grid, row_by_row
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Link, Links, in_order
from mazeblocks.kinds._shifting.rules.moves import SHIFTS


def read_links(value: object) -> Links:
    if not isinstance(value, list | tuple | set | frozenset):
        raise LevelError(f'found {shown(value)}; expected a list of pairs such as ["1,0:E"]')
    links: set[Link] = set()
    for item in value:
        if (link := _read_link(item)) in links:
            raise LevelError(f"found {shown(item)}, a pair that is listed already; list each pair once")
        links.add(link)
    return frozenset(links)


def _read_link(value: object) -> Link:
    if isinstance(value, Link):
        return value
    cell, _, side = value.partition(":") if isinstance(value, str) else ("", "", "")
    try:
        return Link.towards(read_cell(cell), SHIFTS[side.strip().upper()])
    except (LevelError, KeyError):
        raise LevelError(
            f'found {shown(value)}; expected a pair such as "1,0:E": a cell, and N, E, S or W for its partner'
        ) from None


def check_fittings(pieces: Grid[int], fixed_parts: FixedParts, links: Links) -> None:
    """Raises LevelError for a lock, pivot or pair that cannot be where it is."""
    for cell in row_by_row(fixed_parts.locked):
        require_on_board(cell, pieces, "locked")
    for cell in row_by_row(fixed_parts.pivots):
        require_on_board(cell, pieces, "pivots")
        if len(list(pieces.neighbours(cell))) < 4:
            raise LevelError(
                f'found "{cell}", which is on the rim; a pivot needs a neighbor on all four sides',
                key="pivots",
            )
    fused: set[Cell] = set()
    for link in in_order(links):
        ends = link.cell, link.cell.step(link.side)
        for cell in ends:
            if fault := _fault_of_end(cell, pieces, fixed_parts, fused):
                raise LevelError(f'found the pair of "{ends[0]}" and "{ends[1]}", but {fault}', key="fused")
        fused.update(ends)


def _fault_of_end(cell: Cell, pieces: Grid[int], fixed_parts: FixedParts, fused: set[Cell]) -> str | None:
    if cell not in pieces:
        return f'"{cell}" is off the {pieces.width}x{pieces.height} board; no pair starts across the wrap'
    if cell in fixed_parts.fixed:
        held = "a pivot" if cell in fixed_parts.pivots else "locked"
        return f'"{cell}" is {held}; a locked piece is in no pair'
    return f'"{cell}" is in another pair; a piece is in one pair at most' if cell in fused else None


def fittings_table(fixed_parts: FixedParts, links: Links) -> dict[str, object]:
    lists = {"locked": row_by_row(fixed_parts.locked), "pivots": row_by_row(fixed_parts.pivots)}
    table = {key: list(map(str, cells)) for key, cells in lists.items()}
    table["fused"] = list(map(str, in_order(links)))
    return {key: items for key, items in table.items() if items}
