"""The still part of the board, kept in a texture. Only the pixels that a change touches are drawn again."""

from typing import Any

from panda3d.core import (
    BitMask32,
    Camera,
    PerspectiveLens,
    Texture,
)
from ursina import camera

from mazeblocks.gui.rect import NOWHERE, Rect
from mazeblocks.gui.viewpoint import Viewpoint
from mazeblocks.scene import engine
from mazeblocks.scene.drawing.buffers import make_buffer
from mazeblocks.scene.drawing.table_camera import fit_lens, shares_of

_SAMPLES = 4
CACHE_CAMERA, WINDOW_CAMERA = BitMask32.bit(5), BitMask32.bit(6)


class BoardCache:
    def __init__(self, app: Any) -> None:
        self._app = app
        self._lens = PerspectiveLens()
        self._camera = camera.attach_new_node(Camera("board", self._lens))  # it sees what Ursina's does
        self._camera.node().set_camera_mask(CACHE_CAMERA)
        app.camNode.set_camera_mask(WINDOW_CAMERA)
        self._buffer: Any = None
        self._region: Any = None
        self._shape: tuple[int, int, bool] | None = None
        self._area = NOWHERE
        self._stale: Rect | None = None
        self.texture = Texture()

    def cover(self, area: Rect, *, smooth: bool) -> None:
        """Makes the texture stand for these pixels of the screen, all of them still to be drawn."""
        self._area = self._stale = area
        shape = int(area.width), int(area.height), smooth
        if shape != self._shape:
            self._shape = shape
            self._make_buffer(*shape)

    def touch(self, pixels: Rect) -> None:
        if pixels.overlaps(self._area):
            self._stale = pixels.joined_with(self._stale or pixels).cut_to(self._area)

    def begin_frame(self, viewpoint: Viewpoint, scale: float) -> None:
        if self._stale is not None:
            self._region.set_dimensions(*shares_of(self._stale, self._area))
            fit_lens(self._lens, viewpoint, scale, self._stale)
            self._buffer.set_active(True)

    def end_frame(self) -> None:
        if self._buffer is not None:
            self._buffer.set_active(False)

    def _drawn(self) -> None:
        self._stale = None

    def _make_buffer(self, width: int, height: int, smooth: bool) -> None:
        if self._buffer is not None:
            self._app.graphicsEngine.remove_window(self._buffer)
        self._buffer, self.texture = make_buffer(
            self._app, (width, height), samples=_SAMPLES * smooth, depth=True
        )
        self._region = self._buffer.make_display_region()
        self._region.set_camera(self._camera)
        self._region.set_clear_color((0, 0, 0, 0))
        self._region.set_clear_color_active(True)
        self._region.set_clear_depth_active(True)
        engine.when_drawn(self._region, self._drawn)
