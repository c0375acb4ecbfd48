"""The selected region: moving, clearing, copying and pasting it. Every edit may raise Refused."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks_editor import texts
from mazeblocks_editor.model.draft import Draft, Edits
from mazeblocks_editor.model.regions import Region
from mazeblocks_editor.model.tools import Refused


class Cutting(NamedTuple):
    draft: Draft
    region: Region


@dataclass
class Tray:
    """Holds what was copied, from one level to the next."""

    cutting: Cutting | None = None


class _Afloat(NamedTuple):
    """A region that has been put down can be moved on, and what it covered comes back."""

    cutting: Cutting
    under: Any  # the layout that it was put onto
    moving: bool  # it leaves its first place empty


class Selection:
    def __init__(self, edits: Edits, tray: Tray) -> None:
        self._edits, self._tray = edits, tray
        self._region: Region | None = None
        self._afloat: _Afloat | None = None
        self._layout: Any = None  # that it was made on: any other edit, or an undo, ends it

    @property
    def region(self) -> Region | None:
        if self._region is not None and self._edits.draft.layout != self._layout:
            self.choose(None)
        return self._region

    @property
    def has_copy(self) -> bool:
        return self._tray.cutting is not None

    def choose(self, region: Region | None) -> None:
        self._region, self._afloat, self._layout = region, None, self._edits.draft.layout

    def move_to(self, corner: Cell, run: Hashable) -> None:
        if (region := self.region) is not None:
            draft = self._edits.draft
            self._put(self._afloat or _Afloat(Cutting(draft, region), draft.layout, True), corner, run)

    def copy(self) -> None:
        if (region := self.region) is not None:
            self._tray.cutting = Cutting(self._edits.draft, region)

    def clear(self) -> None:
        if (region := self.region) is not None:
            draft = self._edits.draft
            self._edits.make(replace(draft, layout=draft.kind.emptied(draft.layout, region.cells())))
            self.choose(region)

    def paste(self) -> None:
        """At the selection's top left corner."""
        region, cutting, draft = self.region, self._tray.cutting, self._edits.draft
        if region is None or cutting is None or cutting.draft.kind_name != draft.kind_name:
            raise Refused(
                _("No region of this kind of puzzle has been copied. To paste a share code, press Esc first.")
            )
        if any(needed > length for needed, length in zip(cutting.region.size, draft.size, strict=True)):
            raise Refused(texts.region_too_large(*cutting.region.size))
        self._put(_Afloat(cutting, draft.layout, False), region.corner, None)

    def _put(self, afloat: _Afloat, corner: Cell, run: Hashable) -> None:
        draft, (source, taken) = self._edits.draft, afloat.cutting
        place, layout = taken.near(corner, draft.size), afloat.under
        if afloat.moving and place != taken:
            layout = draft.kind.emptied(layout, taken.cells())
        if place != taken or not afloat.moving:
            layout = draft.kind.pasted(layout, source.layout, taken.carried_to(place), moving=afloat.moving)
        self._edits.make(replace(draft, layout=layout), run)
        self._region, self._afloat, self._layout = place, afloat, layout
