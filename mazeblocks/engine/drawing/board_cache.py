"""The still part of the board, kept in a texture. Only the pixels that a change touches are drawn again."""

from typing import Any, NamedTuple

from panda3d.core import BitMask32, Camera, PerspectiveLens, Texture
from ursina import camera

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import make_buffer
from mazeblocks.engine.drawing.table_camera import fit_lens, shares_of
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_SAMPLES = 4
CACHE_CAMERA, WINDOW_CAMERA = BitMask32.bit(5), BitMask32.bit(6)


class _Surface(NamedTuple):
    buffer: Any
    region: Any


class BoardCache:
    """With `hurried`, what is in motion is drawn without multisampling, and smoothed once it rests."""

    def __init__(self, app: Any) -> None:
        self.hurried = False
        self.texture = Texture()
        self._app = app
        self._lens = PerspectiveLens()
        self._camera = camera.attach_new_node(Camera("board", self._lens))  # it sees what Ursina's does
        self._camera.node().set_camera_mask(CACHE_CAMERA)
        app.camNode.set_camera_mask(WINDOW_CAMERA)
        self._surfaces: list[_Surface] = []  # the one for finished work, and perhaps a quick one
        self._shape: tuple[int, int, bool] | None = None
        self._area = NOWHERE
        self._stale: Rect | None = None
        self._rough: Rect | None = None
        self._moving = self._sketching = False

    @property
    def unfinished(self) -> bool:
        return self._rough is not None

    def cover(self, area: Rect, *, smooth: bool) -> None:
        """Makes the texture stand for these pixels of the screen, all of them still to be drawn."""
        self._area = self._stale = area
        self._rough, self._moving = None, False
        shape = int(area.width), int(area.height), smooth
        if shape != self._shape:
            self._shape = shape
            self._make_surfaces(*shape)

    def forget(self) -> None:
        """No board is on show, so nothing is left to finish."""
        self._stale = self._rough = None

    def touch(self, pixels: Rect) -> None:
        if pixels.overlaps(self._area):
            self._stale = pixels.joined_with(self._stale or pixels).cut_to(self._area)

    def begin_frame(self, viewpoint: Viewpoint, scale: float) -> None:
        changed = self._stale is not None
        self._sketching, self._moving = changed and self._moving and len(self._surfaces) > 1, changed
        if self._rough is not None and not self._sketching:
            self.touch(self._rough)
        if self._stale is not None:
            surface = self._surfaces[self._sketching]
            surface.region.set_dimensions(*shares_of(self._stale, self._area))
            fit_lens(self._lens, viewpoint, scale, self._stale)
            surface.buffer.set_active(True)

    def end_frame(self) -> None:
        for surface in self._surfaces:
            surface.buffer.set_active(False)

    def _drawn(self) -> None:
        if (drawn := self._stale) is not None:
            self._rough = drawn.joined_with(self._rough or drawn) if self._sketching else None
            self._stale = None

    def _make_surfaces(self, width: int, height: int, smooth: bool) -> None:
        for surface in self._surfaces:
            self._app.graphicsEngine.remove_window(surface.buffer)
        size = width, height
        buffer, self.texture = make_buffer(self._app, size, samples=_SAMPLES * smooth, depth=True)
        self._surfaces = [self._surface_on(buffer)]
        if smooth and self.hurried:
            self._surfaces.append(
                self._surface_on(make_buffer(self._app, size, depth=True, texture=self.texture)[0])
            )

    def _surface_on(self, buffer: Any) -> _Surface:
        region = buffer.make_display_region()
        region.set_camera(self._camera)
        region.set_clear_color((0, 0, 0, 0))
        region.set_clear_color_active(True)
        region.set_clear_depth_active(True)
        startup.when_drawn(region, self._drawn)
        return _Surface(buffer, region)
