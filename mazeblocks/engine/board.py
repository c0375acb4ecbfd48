"""The board: everything that stands on the table, and the picture of it that is kept between frames."""

import math
from itertools import product
from typing import Any

from panda3d.core import AntialiasAttrib, ScissorAttrib
from ursina import Entity, camera

from mazeblocks.engine.drawing.board_cache import CACHE_CAMERA, WINDOW_CAMERA, BoardCache
from mazeblocks.engine.drawing.flat import FlatLayer, FlatQuad
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.drawing.table_camera import shares_of
from mazeblocks.engine.lights import AccentLight
from mazeblocks.engine.pool import Extent, ThingPool
from mazeblocks.engine.props import Props
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.board import motion
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_HEADROOM = 0.45  # cells around the board, for its shadow and for lifted pieces


class BoardImage(FlatQuad):
    """The still things as they were last drawn, with the accent light's pulse on them."""


class Board(Entity):
    """Still things are drawn into the cache when they change. Live ones are drawn over it in every frame."""

    def __init__(self, app: Any, behind: FlatLayer) -> None:
        super().__init__(add_to_scene_entities=False)
        self._image = BoardImage(behind, 1, behind=True)
        self.cache = BoardCache(app)
        self._still, self._live = ThingPool(self, "still"), ThingPool(self, "live")
        self._still.set_antialias(AntialiasAttrib.M_multisample)
        self._still.hide(WINDOW_CAMERA)
        self._live.set_depth_test(False)
        self._live.hide(CACHE_CAMERA)
        self._view: tuple[Viewpoint, float] | None = None
        self.things_touched = 0  # by the last change

    def fit(
        self, viewpoint: Viewpoint, scale: float, window: Rect, light: AccentLight, *, smooth: bool
    ) -> Rect:
        """Gives the pixels that its image covers."""
        (x, y), (width, height), cell = viewpoint.middle, viewpoint.size, viewpoint.cell_size
        area = viewpoint.area if viewpoint.zoomed else viewpoint.bounds().inset(-_HEADROOM * cell)
        area = area.in_pixels(scale).cut_to(window)
        area = area if area.width and area.height else Rect(0, 0, 1, 1)
        self._view = viewpoint, scale
        self.cache.cover(area, smooth=smooth)
        self._live.set_attrib(ScissorAttrib.make(*shares_of(area, window)))
        self.set_shader_inputs(
            eye=tuple(camera.position), cellPixel=(1 / (cell * scale),), board=(x, -y, width / 2, height / 2)
        )
        pool = (*(along * scale for along in viewpoint.project(light.spot)), 0.6 * light.reach * cell * scale)
        fade = 14 * scale if viewpoint.zoomed else 0.001
        self._image.place(
            COMMON_SHADERS / "board.frag", area, art=self.cache.texture, pool=pool, fade=(fade,)
        )
        self._image.show()
        self.show()
        return area

    def stand_before(self, backdrop: Any) -> None:
        self._image.set_shader_input("backdrop", backdrop)

    def take_colours(self, palette: Palette) -> None:
        self.set_shader_inputs(
            paletteBlock=palette.block[:3],
            paletteRim=palette.rim[:3],
            paletteFloor=palette.floor[:3],
            paletteShutter=palette.shutter[:3],
        )

    def put_away(self) -> None:
        self._view = None
        self.cache.forget()
        self._image.hide()
        self.hide()

    def present(self, props: Props) -> None:
        self._live.present({key: prop for key, prop in props.items() if prop.live})
        self.things_touched, extent = self._still.present(
            {key: prop for key, prop in props.items() if not prop.live}
        )
        if extent is not None and self._view is not None:
            self.cache.touch(_pixels_of(extent, *self._view))

    def set_clock(self, seconds: float, pulse: float) -> None:
        self._image.set_shader_input("pulse", (pulse,))
        self._live.set_shader_input("goalTurn", (math.tau * (seconds / motion.GOAL_TURN % 1),))

    def begin_frame(self) -> None:
        if self._view is not None:
            self.cache.begin_frame(*self._view)

    def end_frame(self) -> None:
        self.cache.end_frame()


def _pixels_of(extent: Extent, viewpoint: Viewpoint, scale: float) -> Rect:
    corners = (viewpoint.project((x, -z), height) for x, height, z in product(*zip(*extent, strict=True)))
    return Rect.holding(corners).inset(-2).in_pixels(scale)
