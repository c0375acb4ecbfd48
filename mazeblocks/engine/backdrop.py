"""What lies behind the board. Its layers may be costly, as they are drawn only when one of them changes."""

from itertools import zip_longest
from typing import Any

from panda3d.core import Camera, NodePath, ScissorAttrib
from ursina import Entity

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import make_buffer
from mazeblocks.engine.drawing.flat import FlatLayer, FlatQuad
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.drawing.table_camera import shares_of
from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.engine.layers import Layers
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect, clamp


class Backdrop(Entity):
    def __init__(self, app: Any, behind: FlatLayer) -> None:
        super().__init__(add_to_scene_entities=False, parent=behind)
        self._strips = [FlatQuad(self, 0, behind=True) for _ in range(4)]
        self.image: Any = None
        self._app = app
        self._studio = NodePath("backdrop")
        self._flats = FlatLayer(self._studio)
        self._camera = self._studio.attach_new_node(Camera("backdrop"))
        self._quads: list[FlatQuad] = []
        self._layers: Layers = []
        self._buffer: Any = None
        self._window = NOWHERE
        self._stale: Rect | None = None  # the pixels that are to be drawn again

    def present(self, layers: Layers) -> None:
        """The first layer must cover the window."""
        self._quads += [FlatQuad(self._flats, order) for order in range(len(self._quads), len(layers))]
        for quad, layer, old in zip_longest(self._quads, layers, self._layers):
            for changed in (layer, old) if layer != old else ():
                if changed is not None:
                    self._stale = changed.rect.joined_with(self._stale or changed.rect)
            if layer is None:
                quad.hide()
            elif layer != old:
                quad.show()
                quad.place(layer.shader, layer.rect, **dict(layer.inputs))
                if layer.art is not None:
                    quad.set_shader_input("art", texture_of(layer.art, smooth=True))
        self._layers = layers

    def context_for(self, hole: Rect | None) -> None:
        """The board's image shows the backdrop in the hole itself, so that no pixel is drawn twice."""
        window, hole = self._window, hole or NOWHERE
        strips = (
            Rect.between(0, 0, window.right, hole.y),
            Rect.between(0, hole.y, hole.x, hole.bottom),
            Rect.between(hole.right, hole.y, window.right, hole.bottom),
            Rect.between(0, hole.bottom, window.right, window.bottom),
        )
        for quad, strip in zip(self._strips, strips, strict=True):
            quad.place(COMMON_SHADERS / "copy.frag", window, strip, art=self.image)

    def begin_frame(self) -> None:
        if self._stale is not None:
            scissors = shares_of(self._stale.inset(-1).in_pixels(1).cut_to(self._window), self._window)
            self._flats.set_attrib(ScissorAttrib.make(*(clamp(share, 0, 1) for share in scissors)))
            self._buffer.set_active(True)

    def end_frame(self) -> None:
        if self._buffer is not None:
            self._buffer.set_active(False)

    def _drawn(self) -> None:
        self._stale = None

    def resize(self, window: Rect) -> None:
        if window == self._window:
            return
        if self._buffer is not None:
            self._app.graphicsEngine.remove_window(self._buffer)
        size = int(window.width), int(window.height)
        self._buffer, self.image = make_buffer(self._app, size)
        region = self._buffer.make_display_region()
        region.set_camera(self._camera)
        startup.when_drawn(region, self._drawn)
        self._flats.resize(size)
        self._window, self._stale = window, window
