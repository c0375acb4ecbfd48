"""Keeps a board framed as the window changes, and lets the player zoom and pan a large one."""

from dataclasses import replace

from mazeblocks.core.grid import Cell
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.viewpoint import SMALLEST_CELL, Viewpoint

_ZOOM_STEP = 1.25


class Framing:
    def __init__(self) -> None:
        self.viewpoint = Viewpoint((1, 1), NOWHERE)
        self._zoomable = False
        self._pan_from: Point | None = None

    def fit(self, size: tuple[int, int], area: Rect, pitch: float, *, zoomable: bool) -> Viewpoint:
        self._zoomable = zoomable
        if (size, area, pitch) != (self.viewpoint.size, self.viewpoint.area, self.viewpoint.pitch):
            old, self.viewpoint = self.viewpoint, Viewpoint.fitting(size, area, pitch)
            if old.zoomed and zoomable and (size, pitch) == (old.size, old.pitch):
                self.viewpoint = replace(old, area=area).magnified(1, area.centre)
        return self.viewpoint

    def fit_for_play(
        self, size: tuple[int, int], area: Rect, pitch: float, scale: float, *, zoomable: bool = False
    ) -> Viewpoint:
        """A board that would be cramped can always be zoomed."""
        cramped = Viewpoint.fitting(size, area, pitch).cell_size * scale < SMALLEST_CELL
        return self.fit(size, area, pitch, zoomable=zoomable or cramped)

    def zoom(self, steps: float, about: Point) -> None:
        if self._zoomable:
            self.viewpoint = self.viewpoint.magnified(_ZOOM_STEP**steps, about)

    def act(self, action: Action) -> bool:
        if steps := {"zoom in": 1, "zoom out": -1}.get(action.name):
            self.zoom(steps, self.viewpoint.area.centre)
        return steps is not None

    def follow(self, cell: Cell) -> None:
        if self.viewpoint.zoomed:
            self.viewpoint = self.viewpoint.showing(cell)

    @property
    def panning(self) -> bool:
        return self._pan_from is not None

    def grip(self, point: Point | None) -> None:
        """Begins a pan at the point, or ends it."""
        self._pan_from = point if self.viewpoint.zoomed else None

    def pan_to(self, point: Point) -> None:
        if self._pan_from is not None:
            self.viewpoint = self.viewpoint.panned(point[0] - self._pan_from[0], point[1] - self._pan_from[1])
            self._pan_from = point
