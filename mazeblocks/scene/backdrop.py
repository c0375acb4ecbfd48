"""What lies behind the board. Its layers may be costly, as they are drawn only when one of them changes."""

from itertools import zip_longest
from typing import Any

from panda3d.core import Camera, ColorBlendAttrib, NodePath

from mazeblocks.gui.rect import NOWHERE, Rect
from mazeblocks.scene import engine
from mazeblocks.scene.buffers import make_buffer
from mazeblocks.scene.flat import FlatLayer, FlatQuad
from mazeblocks.scene.layers import Layers
from mazeblocks.scene.shading import COMMON_SHADERS
from mazeblocks.scene.textures import texture_of


class Backdrop(FlatQuad):
    def __init__(self, app: Any, behind: FlatLayer) -> None:
        super().__init__(behind, 0, behind=True)
        self.set_attrib(ColorBlendAttrib.make_off())
        self._app = app
        self._studio = NodePath("backdrop")
        self._flats = FlatLayer(self._studio)
        self._camera = self._studio.attach_new_node(Camera("backdrop"))
        self._quads: list[FlatQuad] = []
        self._layers: Layers = []
        self._buffer: Any = None
        self._window = NOWHERE
        self._stale = False

    def present(self, layers: Layers, window: Rect) -> None:
        """The first layer must cover the window."""
        if window != self._window:
            self._resize(window)
        self._quads += [FlatQuad(self._flats, order) for order in range(len(self._quads), len(layers))]
        for quad, layer, old in zip_longest(self._quads, layers, self._layers):
            self._stale |= layer != old
            if layer is None:
                quad.hide()
            elif layer != old:
                quad.show()
                quad.place(layer.shader, layer.rect, **dict(layer.inputs))
                if layer.art is not None:
                    quad.set_shader_input("art", texture_of(layer.art, smooth=True))
        self._layers = layers

    def dim_to(self, light: float) -> None:
        blend = ColorBlendAttrib
        dimmed = blend.make(blend.M_add, blend.O_constant_color, blend.O_zero, (light, light, light, 1))
        self.set_attrib(blend.make_off() if light == 1 else dimmed)

    def begin_frame(self) -> None:
        if self._stale:
            self._buffer.set_active(True)

    def end_frame(self) -> None:
        if self._buffer is not None:
            self._buffer.set_active(False)

    def _drawn(self) -> None:
        self._stale = False

    def _resize(self, window: Rect) -> None:
        if self._buffer is not None:
            self._app.graphicsEngine.remove_window(self._buffer)
        size = int(window.width), int(window.height)
        self._buffer, texture = make_buffer(self._app, size)
        region = self._buffer.make_display_region()
        region.set_camera(self._camera)
        engine.when_drawn(region, self._drawn)
        self._flats.resize(size)
        self.place(COMMON_SHADERS / "copy.frag", window, art=texture)
        self._window, self._stale = window, True
