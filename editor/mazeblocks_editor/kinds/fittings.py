"""Locks, pivots and fused pairs of a draft, and their tools, which the maze and the forge share."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Any, Self, TypeVar

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks.core.remap import Remap, Size
from mazeblocks.kinds._shifting.play import drawing
from mazeblocks.kinds._shifting.play.drawing import Fittings
from mazeblocks.kinds._shifting.rules.fittings import fittings_table
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Link, Links
from mazeblocks.ui.toolkit.icons import padlock
from mazeblocks_editor.model.kind_editor import StrokeStep, Tool
from mazeblocks_editor.model.regions import CellMap


@dataclass(frozen=True, kw_only=True)
class Fitted(ABC):
    """Every edit keeps these three valid: the newer of two that cannot share a cell replaces the older."""

    locked: frozenset[Cell] = frozenset()
    pivots: frozenset[Cell] = frozenset()
    fused: Links = frozenset()

    @property
    @abstractmethod
    def size(self) -> Size: ...

    @property
    def fittings(self) -> Fittings:
        return Fittings(FixedParts(self.size, self.locked, self.pivots), self.fused)

    def fittings_table(self) -> dict[str, Any]:
        return fittings_table(self.fittings.fixed_parts, self.fused)

    def with_fittings_remapped(self, remap: Remap) -> Self:
        """A pivot that comes to lie on the rim goes, and so does a pair that loses a piece."""
        pivots = (cell for cell in remap.cells(self.pivots) if _inside_the_rim(cell, remap.size))
        kept = (link for link in self.fused if all(map(remap.keeps, link.ends(self.size))))
        fused = frozenset(Link.towards(remap.cell(cell), remap.side(side)) for cell, side in kept)
        return replace(self, locked=remap.cells(self.locked), pivots=frozenset(pivots), fused=fused)

    def with_fittings_of(self, source: "Fitted", cell_map: CellMap) -> Self:
        """As for a resize, a pivot on the rim goes, and so does a pair that is only half in the region."""
        kept = self.freed(*cell_map.values())
        locked, pivots = (
            {cell_map[at] for at in cells & cell_map.keys()} for cells in (source.locked, source.pivots)
        )
        whole = (
            link for link in source.fused if link.cell in cell_map and link.cell.step(link.side) in cell_map
        )
        return replace(
            kept,
            locked=kept.locked | locked,
            pivots=kept.pivots | {cell for cell in pivots if _inside_the_rim(cell, self.size)},
            fused=kept.fused | {Link(cell_map[cell], side) for cell, side in whole},
        )

    def freed(self, *cells: Cell) -> Self:
        fused = frozenset(link for link in self.fused if set(cells).isdisjoint(link.ends(self.size)))
        return replace(self, locked=self.locked - set(cells), pivots=self.pivots - set(cells), fused=fused)


F = TypeVar("F", bound=Fitted)


def _inside_the_rim(cell: Cell, size: Size) -> bool:
    return 0 < cell.x < size[0] - 1 and 0 < cell.y < size[1] - 1


def _lock(layout: F, step: StrokeStep[F]) -> F:
    cell = step.target.cell
    if step.first.cell in step.before.locked:
        return replace(layout, locked=layout.locked - {cell})
    return replace(layout.freed(cell), locked=layout.locked | {cell})


def _pivot(layout: F, step: StrokeStep[F]) -> F:
    cell = step.target.cell
    if step.first.cell in step.before.pivots:
        return replace(layout, pivots=layout.pivots - {cell})
    if not _inside_the_rim(cell, layout.size):
        raise Refused(_("A pivot needs a neighbor on all four sides, so it cannot be on the rim."))
    return replace(layout.freed(cell), pivots=layout.pivots | {cell})


def _fuse(layout: F, step: StrokeStep[F]) -> F:
    cell, side = step.target
    if side is None or step.previous is not None:  # a piece is in one pair at most, so a drag adds no more
        return layout
    link = Link.towards(cell, side)
    if link in layout.fused:
        return replace(layout, fused=layout.fused - {link})
    x, y = cell.step(side)
    if not (0 <= x < layout.size[0] and 0 <= y < layout.size[1]):
        raise Refused(_("No pair starts across the wrap. Click the seam between two pieces."))
    freed = layout.freed(*link.ends(layout.size))
    return replace(freed, fused=freed.fused | {link})


LOCK: Tool[Any] = Tool(
    "lock",
    lambda: _("Lock"),
    lambda: _("Click or drag to lock pieces in place, or to free them."),
    padlock,
    _lock,
    key="l",
    covers=True,
)
SHIFT_TOOLS: tuple[Tool[Any], ...] = (
    Tool(
        "pivot",
        lambda: _("Pivot"),
        lambda: _("Click a piece away from the rim to make it spin its four neighbors, or to free it."),
        drawing.pivot,
        _pivot,
        key="p",
    ),
    Tool(
        "fuse",
        lambda: _("Fuse"),
        lambda: _("Click the seam between two pieces to fuse them, or to part them."),
        drawing.link,
        _fuse,
        key="f",
        on_edges=True,
    ),
)
