"""The board, and the cached image of it that makes an untouched frame cheap at any board size."""

import math
import time
from itertools import product
from typing import Any, NamedTuple

from panda3d.core import AntialiasAttrib, BitMask32, Camera, PerspectiveLens, ScissorAttrib, Texture
from ursina import Entity, camera

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import fractions_of, make_buffer
from mazeblocks.engine.drawing.flat import FlatLayer, FlatQuad, strips_round
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.entities import EntityPool, EntitySpec, EntitySpecs, Extent
from mazeblocks.engine.lights import LightInputs, Vector
from mazeblocks.themes.materials import Material
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.board import motion
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

CACHE_CAMERA, WINDOW_CAMERA = BitMask32.bit(5), BitMask32.bit(6)
_HEADROOM = 0.45  # cells around the board, for its shadow and for lifted pieces
_POOL_RADIUS = 0.6  # of the accent light's pulse, in board sizes
_FADED_EDGE = 14  # points, where a zoomed board is cut off
_SAMPLES = 4


class Board(Entity):
    """Still entities are drawn into the cache when they change, and live ones over it in every frame."""

    def __init__(self, app: Any, behind: FlatLayer) -> None:
        super().__init__(name="board", eternal=True)
        self.cache = BoardCache(app)
        self.speed = 1.0  # of the goal's turning
        self.entities_touched = 0  # by the last change
        self._image = FlatQuad(behind, 1, behind=True)
        self._edges = [FlatQuad(self._image, 2, behind=True) for _ in range(4)]
        self._still, self._live = EntityPool(self, "still"), EntityPool(self, "live")
        self._still.set_antialias(AntialiasAttrib.M_multisample)
        self._still.hide(WINDOW_CAMERA)
        self._live.set_depth_test(False)
        self._live.hide(CACHE_CAMERA)
        self._live.set_shader_input("goalTurn", (0.0,))
        self.set_shader_input("pressed", (0.0, 0.0))
        self._goal_turns = 0.0
        self._view: tuple[Viewpoint, float] | None = None
        self._lighting: LightInputs | None = None
        self._specs: EntitySpecs = {}
        self._was_enabled = True

    def fit(self, viewpoint: Viewpoint, scale: float, window: Rect, backdrop: Any, *, smooth: bool) -> Rect:
        """Aims Ursina's camera at the board. Gives the pixels that the board's image covers."""
        x, y, height = viewpoint.eye
        camera.position, camera.rotation_x = (x, height, -y), viewpoint.pitch
        _fit_lens(camera.lens, viewpoint, scale, window)
        (x, y), (width, height), cell = viewpoint.middle, viewpoint.size, viewpoint.cell_size
        area = viewpoint.area if viewpoint.zoomed else viewpoint.bounds().inset(-_HEADROOM * cell)
        area = area.in_pixels(scale).cut_to(window)
        area = area if area.width and area.height else Rect(0, 0, 1, 1)
        self._view, self._lighting = (viewpoint, scale), None
        self.cache.cover(area, window, smooth=smooth)
        self._live.set_attrib(ScissorAttrib.make(*fractions_of(area, window)))
        self.set_shader_inputs(
            eye=tuple(camera.position), cellPixel=(1 / (cell * scale),), board=(x, -y, width / 2, height / 2)
        )
        shader = COMMON_SHADERS / "board_image.frag"
        self._image.place(shader, area, vertex="board_image", art=self.cache.texture, backdrop=backdrop)
        self._image.set_shader_input("cached", tuple(self.cache.pixels))
        self._fade_edges(area, _FADED_EDGE * scale if viewpoint.zoomed else 0)
        self._image.show()
        self.show()
        return area

    def hide_board(self) -> None:
        self._view = None
        self.cache.forget()
        self._image.hide()
        self.hide()

    def set_palette(self, palette: Palette) -> None:
        self.set_shader_inputs(
            paletteBlock=palette.block[:3],
            paletteInlay=palette.inlay[:3],
            paletteRim=palette.rim[:3],
        )

    def set_lighting(self, lighting: LightInputs) -> bool:
        """True if the board now looks different."""
        if self._view is None or (lighting, self.enabled) == (self._lighting, self._was_enabled):
            return False
        self._lighting, self._was_enabled = lighting, self.enabled
        self.set_shader_inputs(**lighting._asdict())
        (viewpoint, scale), (x, _, z, _) = self._view, lighting.accent
        radius = _POOL_RADIUS * max(viewpoint.size) * viewpoint.cell_size * scale
        centre = (along * scale for along in viewpoint.project((x, -z)))
        self._image.set_shader_input("pool", (*centre, radius))
        self.present(self._specs)  # shadows move with the light
        self.cache.touch_all()
        return True

    def set_pulse(self, pulse: Vector) -> None:
        self._image.set_shader_input("pulse", pulse)

    def present(self, specs: EntitySpecs) -> None:
        self._specs = specs
        live: EntitySpecs = {}
        still: EntitySpecs = {}
        cell = self._view[0].cell_size * self._view[1] if self._view else 0
        for key, spec in specs.items():
            if isinstance(spec.art, Material):
                spec = spec._replace(art=spec.art.for_cells_of(cell))
            (live if spec.live else still)[key] = self._cast(spec) if spec.cast_from else spec
        self._live.present(live)
        self.entities_touched, extent = self._still.present(still)
        if extent is not None and self._view is not None:
            self.cache.touch(_pixels_of(extent, *self._view))

    def update(self) -> None:
        seconds = time.dt * self.speed  # type: ignore[attr-defined]  # Ursina adds `dt`
        self._goal_turns = (self._goal_turns + seconds / motion.GOAL_TURN) % 1
        self._live.set_shader_input("goalTurn", (math.tau * self._goal_turns,))

    def begin_frame(self) -> None:
        if self._view is not None:
            self.cache.begin_frame(*self._view)

    def _fade_edges(self, area: Rect, width: float) -> None:
        for quad, strip in zip(self._edges, strips_round(area.inset(width), area), strict=True):
            quad.enabled = bool(width)
            if width:
                quad.set_attrib(startup.PREMULTIPLIED)
                quad.place(COMMON_SHADERS / "edge_fade.frag", area, strip, width=(width,))

    def _cast(self, shadow: EntitySpec) -> EntitySpec:
        (x, y), (right, farther) = shadow.spot, self._lighting.shadowFall if self._lighting else (0, 0)
        return shadow._replace(spot=(x + right * shadow.cast_from, y - farther * shadow.cast_from))


class _Surface(NamedTuple):
    buffer: Any
    region: Any


class BoardCache:
    """The still entities, in a texture. Only the pixels that a change touches are drawn again.

    Multisampling is slow in software. There, what is new or in motion is drawn without it, and again
    once it rests.
    """

    def __init__(self, app: Any) -> None:
        self.quick_in_motion = False
        self.texture = Texture()
        self.pixels = NOWHERE  # those of the window that the texture stands for
        self.redraws = 0
        self._app = app
        self._lens = PerspectiveLens()
        self._camera = camera.attach_new_node(Camera("board", self._lens))  # it sees what Ursina's does
        self._camera.node().set_camera_mask(CACHE_CAMERA)
        app.camNode.set_camera_mask(WINDOW_CAMERA)
        self._surfaces: dict[bool, _Surface] = {}  # by whether it is multisampled; they share the texture
        self._area = self._window = NOWHERE
        self._stale: Rect | None = None  # the pixels to draw in the next frame
        self._rough: Rect | None = None  # those that were last drawn quickly
        self._smooth = self._moving = self._quick = False

    @property
    def unfinished(self) -> bool:
        return self._rough is not None

    def cover(self, area: Rect, window: Rect, *, smooth: bool) -> None:
        """Makes the texture stand for at least this area of the window, all of it still to be drawn.

        The texture only grows, until the window's size changes. Buffers are large, and a software driver
        keeps discarded ones for an unknown time, so making new ones for each level would pile them up.
        """
        self._area = self._stale = area
        self._rough, self._moving, self._smooth = None, True, smooth
        kept = self.pixels if window == self._window else NOWHERE
        pixels = area._replace(width=max(area.width, kept.width), height=max(area.height, kept.height))
        if pixels[2:] != self.pixels[2:]:
            for surface in self._surfaces.values():
                self._app.graphicsEngine.remove_window(surface.buffer)
            self._surfaces, self.texture = {}, Texture("board")
        self.pixels, self._window = pixels, window

    def forget(self) -> None:
        """No board is on show, so nothing is left to finish."""
        self._stale = self._rough = None

    def touch(self, pixels: Rect) -> None:
        if pixels.overlaps(self._area):
            self._stale = pixels.joined_with(self._stale or pixels).cut_to(self._area)

    def touch_all(self) -> None:
        self._stale = self._area

    def begin_frame(self, viewpoint: Viewpoint, scale: float) -> None:
        changed = self._stale is not None
        self._quick = changed and self._moving and self._smooth and self.quick_in_motion
        self._moving = changed
        if self._rough is not None and not self._quick:
            self.touch(self._rough)
        if self._stale is not None:
            surface = self._surface(multisampled=self._smooth and not self._quick)
            surface.region.set_dimensions(*fractions_of(self._stale, self.pixels))
            _fit_lens(self._lens, viewpoint, scale, self._stale)
            surface.buffer.set_active(True)

    def end_frame(self) -> None:
        for surface in self._surfaces.values():
            surface.buffer.set_active(False)

    def _drawn(self) -> None:
        if (drawn := self._stale) is not None:
            self._rough = drawn.joined_with(self._rough or drawn) if self._quick else None
            self._stale = None
            self.redraws += 1

    def _surface(self, *, multisampled: bool) -> _Surface:
        if multisampled in self._surfaces:
            return self._surfaces[multisampled]
        size, samples = (int(self.pixels.width), int(self.pixels.height)), _SAMPLES if multisampled else 0
        buffer, _ = make_buffer(self._app, size, samples=samples, depth=True, texture=self.texture)
        region = buffer.make_display_region()
        region.set_camera(self._camera)
        region.set_clear_color((0, 0, 0, 0))
        region.set_clear_color_active(True)
        region.set_clear_depth_active(True)
        startup.when_drawn(region, self._drawn)
        surface = self._surfaces[multisampled] = _Surface(buffer, region)
        return surface


def _fit_lens(lens: PerspectiveLens, viewpoint: Viewpoint, scale: float, shown: Rect) -> None:
    """Makes the lens show just those pixels of the window."""
    lens.set_film_size(shown.width, shown.height)
    lens.set_focal_length(viewpoint.focal_length * scale)
    x, y = (along * scale for along in viewpoint.centre)
    lens.set_film_offset(shown.centre[0] - x, y - shown.centre[1])
    lens.set_near_far(viewpoint.distance / 2, viewpoint.distance * 2)


def _pixels_of(extent: Extent, viewpoint: Viewpoint, scale: float) -> Rect:
    corners = (viewpoint.project((x, -z), height) for x, height, z in product(*zip(*extent, strict=True)))
    return Rect.holding(corners).inset(-2).in_pixels(scale)
