"""The 3D table under the HUD.

An ordinary frame is the backdrop, the cached board with the accent light's pulse on it, and the few live
props over that: cheap enough for software rendering at any board size.
"""

import math
from itertools import product
from typing import Any

from panda3d.core import AntialiasAttrib

from mazeblocks.scene.board_cache import BoardCache
from mazeblocks.scene.flat import FlatLayer, place
from mazeblocks.scene.props import Extent, PropPool
from mazeblocks.scene.table_camera import TableCamera
from mazeblocks.scene.views import props_for
from mazeblocks.ui import theme
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.sheet import Board
from mazeblocks.ui.viewpoint import Viewpoint

_HEADROOM = 0.45  # cells around the board, for its shadow and for lifted pieces
_ACCENT_LIGHT = (0.12, -0.1)  # from the middle of the board, in board sizes
_LEAST_FINE_CELL = 44  # pixels


class Stage:
    def __init__(self, app: Any, sort: int) -> None:
        from ursina import scene

        self._flat = FlatLayer(app.win, sort)
        self._backdrop, self._board_quad = self._flat.add_quad(), self._flat.add_quad()
        self._still_layer, self._live_layer = scene.attach_new_node("still"), scene.attach_new_node("live")
        self._still_layer.set_antialias(AntialiasAttrib.M_multisample)
        self._live_layer.set_depth_test(False)
        self._still, self._live = PropPool(self._still_layer), PropPool(self._live_layer)
        self._cache = BoardCache(app, TableCamera(self._still_layer))
        self._live_camera = TableCamera(self._live_layer)
        self._live_region = app.win.make_display_region()
        self._live_region.set_sort(sort + 1)
        self._live_region.set_camera(self._live_camera.node)
        self._view: tuple[object, ...] = ()
        self._board: Board | None = None
        self._scale = 1.0
        self.props_touched = 0  # by the last change to the board

    def show(self, board: Board | None, pixels: tuple[int, int], scale: float, *, fine: bool) -> bool:
        """True if anything changed."""
        view = (board and board.viewpoint, pixels, scale, fine)
        if (view, board) == (self._view, self._board):
            return False
        if view != self._view:
            self._aim(board.viewpoint if board else None, pixels, scale, fine)
        if board is not None:
            props = props_for(
                board.picture, fine=fine and board.viewpoint.cell_size * scale >= _LEAST_FINE_CELL
            )
            self._live.show({key: prop for key, prop in props.items() if prop.live})
            self.props_touched, extent = self._still.show(
                {key: prop for key, prop in props.items() if not prop.live}
            )
            if extent is not None:
                self._cache.touch(_pixels_of(extent, board.viewpoint, scale))
        self._view, self._board, self._scale = view, board, scale
        return True

    def set_clock(self, seconds: float) -> None:
        self._board_quad.set_shader_input("pulse", (math.sin(math.tau * seconds / theme.PULSE),))
        self._live_layer.set_shader_input("goalTurn", (math.tau * (seconds / theme.GOAL_TURN % 1),))

    def begin_frame(self) -> None:
        if self._board is not None:
            self._cache.begin_frame(self._board.viewpoint, self._scale)

    def end_frame(self) -> None:
        self._cache.end_frame()

    def _aim(self, viewpoint: Viewpoint | None, pixels: tuple[int, int], scale: float, fine: bool) -> None:
        window = Rect(0, 0, *pixels)
        self._flat.resize(pixels)
        centre = (viewpoint.area.in_pixels(scale) if viewpoint else window).centre
        glow = (*centre, max(0.55 * window.width, 0.5 * window.height), 0.72 * window.height)
        place(self._backdrop, "backdrop", window, glow=glow, night=theme.NIGHT[:3], haze=theme.HAZE[:3])
        self._live_region.set_active(viewpoint is not None)
        if viewpoint is None:
            self._board_quad.hide()
            return
        frame = (
            viewpoint.area if viewpoint.zoomed else viewpoint.bounds().inset(-_HEADROOM * viewpoint.cell_size)
        )
        frame = frame.in_pixels(scale).cut_to(window)
        frame = frame if frame.width and frame.height else Rect(0, 0, 1, 1)
        self._cache.cover(frame, smooth=fine)
        self._live_camera.aim(viewpoint, scale, self._live_region, frame, window)
        self._light(viewpoint, frame, scale)

    def _light(self, viewpoint: Viewpoint, frame: Rect, scale: float) -> None:
        (x, y), (width, height) = viewpoint.middle, viewpoint.size
        reach, cell = max(width, height), viewpoint.cell_size * scale
        spot = x + _ACCENT_LIGHT[0] * width, y + _ACCENT_LIGHT[1] * height
        for layer in (self._still_layer, self._live_layer):
            layer.set_shader_inputs(
                eye=self._live_camera.node.get_pos(),
                cellPixel=(1 / cell,),
                board=(x, -y, width / 2, height / 2),
                accent=(spot[0], 0.8 + reach / 4, -spot[1], reach),
                accentColour=theme.ACCENT_LIGHT[:3],
                fogColour=theme.FOG[:3],
            )
        pool = (*(along * scale for along in viewpoint.project(spot)), 0.6 * reach * cell)
        fade = 14 * scale if viewpoint.zoomed else 0.001
        place(self._board_quad, "board", frame, art=self._cache.texture, pool=pool, fade=(fade,))
        self._board_quad.show()


def _pixels_of(extent: Extent, viewpoint: Viewpoint, scale: float) -> Rect:
    corners = (viewpoint.project((x, -z), height) for x, height, z in product(*zip(*extent, strict=True)))
    return Rect.holding(corners).inset(-2).in_pixels(scale)
