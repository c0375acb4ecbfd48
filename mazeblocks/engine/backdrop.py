"""What lies behind the board: layers of pictures and shaders."""

from itertools import zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from panda3d.core import Camera, NodePath, ScissorAttrib
from ursina import Entity

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import fractions_of, make_buffer
from mazeblocks.engine.drawing.flat import FlatLayer, FlatQuad, strips_round
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.engine.entities import ShaderInputs
from mazeblocks.themes.plates import SceneryPlate, fold_for
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint


class BackdropLayout(NamedTuple):
    """Where the board lies. The viewpoint measures in points, of `scale` pixels each."""

    window: Rect  # in pixels
    viewpoint: Viewpoint | None
    scale: float
    detailed: bool


class Layer(NamedTuple):
    """A rectangle of pixels that a fragment shader paints, given `rect`, `inRect`, its inputs and `art`."""

    shader: Path
    rect: Rect
    inputs: ShaderInputs = ()
    art: Art | None = None


Layers = list[Layer]


class Backdrop(Entity):
    """Its layers are drawn into a texture, and only when they change, so they may be costly."""

    def __init__(self, app: Any, behind: FlatLayer) -> None:
        super().__init__(name="backdrop", parent=behind, eternal=True)
        self._strips = [FlatQuad(self, 0, behind=True) for _ in range(4)]
        self.image: Any = None
        self._app = app
        self._root = NodePath("backdrop")
        self._flats = FlatLayer(self._root)
        self._camera = self._root.attach_new_node(Camera("backdrop"))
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
                quad.place(layer.shader, layer.rect)
                quad.set_shader_inputs(**dict(layer.inputs))
                if layer.art is not None:
                    quad.set_shader_input("art", texture_of(layer.art, smooth=True))
        self._layers = layers

    def show_around(self, hole: Rect | None) -> None:
        """The board's image shows the backdrop in the hole itself, so that no pixel is drawn twice."""
        for quad, strip in zip(self._strips, strips_round(hole or NOWHERE, self._window), strict=True):
            quad.place(COMMON_SHADERS / "copy.frag", self._window, strip, art=self.image)

    def begin_frame(self) -> None:
        if self._stale is not None:
            scissors = fractions_of(self._stale.inset(-1).in_pixels(1).cut_to(self._window), self._window)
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


_PLINTH = 0.14  # of the board's height
_HUD_CORNER = (400, 190)  # points from a corner, within which the scenery dims


def scenery_of(theme: Theme, layout: BackdropLayout) -> Layers:
    """The backdrop of a kind that draws none of its own."""
    if theme.scenery is None:
        return [_plain(theme, layout)]
    window, palette = layout.window, theme.palette
    plate = SceneryPlate.covering(theme.scenery, window.width, window.height)
    board = _covered(layout)
    spare, emptiness = _spare_side(layout)
    inputs = (
        ("plate", plate.size_over(window.width, window.height)),
        ("fold", (fold_for(window.width, window.height) if layout.viewpoint else 0.0, 0.0)),
        ("board", (*board.centre, board.width / 2, board.height / 2)),
        ("spare", (*spare.centre, max(1, spare.width / 2), max(1, spare.height / 2))),
        ("mistiness", (0.88 if layout.viewpoint else 0.5, emptiness)),
        ("hudCorner", tuple(length * layout.scale for length in _HUD_CORNER)),
        ("corners", palette.corners[:3]),
        ("mist", palette.mist[:3]),
        ("glow", palette.glow[:3]),
    )
    return [Layer(COMMON_SHADERS / "scenery.frag", window, inputs, plate)]


def _covered(layout: BackdropLayout) -> Rect:
    """The pixels under the board and its plinth. They stay the same while a zoomed board is panned."""
    if layout.viewpoint is None:
        return layout.window
    top = layout.viewpoint.bounds().cut_to(layout.viewpoint.area).in_pixels(layout.scale)
    return top._replace(height=top.height * (1 + _PLINTH))


def _spare_side(layout: BackdropLayout) -> tuple[Rect, float]:
    """Where words go beside a board that has moved left for them, and how far it has moved, up to 1."""
    window = layout.window
    if layout.viewpoint is None:
        return window, 0.0
    area = layout.viewpoint.area.in_pixels(layout.scale)
    side = Rect.between(area.right, 0, window.right, window.bottom).inset(0, 0.12 * window.height)
    return side, clamp((0.47 - area.centre[0] / window.width) / 0.06, 0.0, 1.0)


def _plain(theme: Theme, layout: BackdropLayout) -> Layer:
    window, palette = layout.window, theme.palette
    centre = (layout.viewpoint.area.in_pixels(layout.scale) if layout.viewpoint else window).centre
    glow = (*centre, max(0.55 * window.width, 0.5 * window.height), 0.72 * window.height)
    inputs = (("glow", glow), ("night", palette.corners[:3]), ("haze", palette.glow[:3]))
    return Layer(COMMON_SHADERS / "backdrop.frag", window, inputs)
