"""The 3D table under the HUD.

The board is drawn into a texture, and only when it changes. An ordinary frame is that texture, the accent
light's pulse on it, and the few live props over it: cheap enough for software rendering at any board size.
"""

import math
from typing import Any

from panda3d.core import (
    AntialiasAttrib,
    Camera,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    PerspectiveLens,
    SamplerState,
    Texture,
    WindowProperties,
)

from mazeblocks.scene.flat import FlatLayer, place
from mazeblocks.scene.props import PropPool
from mazeblocks.scene.views import props_for
from mazeblocks.ui import theme
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.sheet import Board
from mazeblocks.ui.viewpoint import Viewpoint

_SAMPLES = 4
_HEADROOM = 0.45  # cells around the board, for its shadow and for lifted pieces
_ACCENT_LIGHT = (0.12, -0.1)  # from the middle of the board, in board sizes


class Stage:
    def __init__(self, app: Any, sort: int) -> None:
        from ursina import scene

        self._app = app
        self._flat = FlatLayer(app.win, sort)
        self._backdrop, self._board_quad = self._flat.add_quad(), self._flat.add_quad()
        self._lens = PerspectiveLens()
        self._root = scene.attach_new_node("stage")
        self._still_camera, self._still = self._add_layer()
        self._live_camera, self._live = self._add_layer()
        self._live_camera.get_parent().set_depth_test(False)
        self._live_region = app.win.make_display_region()
        self._live_region.set_sort(sort + 1)
        self._live_region.set_camera(self._live_camera)
        self._texture = Texture("board")
        self._buffer: Any = None
        self._buffer_shape: tuple[int, int, bool] | None = None
        self._view: tuple[object, ...] = ()
        self._board: Board | None = None
        self._board_stale = False
        self.props_touched = 0  # by the last change to the board

    def show(self, board: Board | None, pixels: tuple[int, int], scale: float, *, fine: bool) -> bool:
        """True if anything changed."""
        view = (board and board.viewpoint, pixels, scale, fine)
        if (view, board) == (self._view, self._board):
            return False
        if view != self._view:
            self._aim(board and board.viewpoint, pixels, scale, fine)
        if board is not None:
            props = props_for(board.picture, fine=fine and board.viewpoint.cell_size * scale >= 44)
            self.props_touched = self._still.show({key: prop for key, prop in props.items() if not prop.live})
            self._live.show({key: prop for key, prop in props.items() if prop.live})
            self._board_stale |= bool(self.props_touched) or view != self._view
        self._view, self._board = view, board
        return True

    def set_clock(self, seconds: float) -> None:
        self._board_quad.set_shader_input("pulse", (math.sin(math.tau * seconds / theme.PULSE),))
        self._live_camera.get_parent().set_shader_input(
            "goalTurn", (math.tau * (seconds / theme.GOAL_TURN % 1),)
        )

    def begin_frame(self) -> None:
        if self._board_stale and self._board is not None:
            self._buffer.set_active(True)
            self._board_stale = False

    def end_frame(self) -> None:
        if self._buffer is not None:
            self._buffer.set_active(False)

    def _add_layer(self) -> tuple[NodePath, PropPool]:
        layer = self._root.attach_new_node("layer")
        camera = layer.attach_new_node(Camera("table", self._lens))
        camera.node().set_scene(layer)
        layer.set_antialias(AntialiasAttrib.M_multisample)
        layer.set_shader_inputs(fogColour=theme.FOG[:3], accentColour=theme.ACCENT_LIGHT[:3])
        return camera, PropPool(layer)

    def _aim(self, viewpoint: Viewpoint | None, pixels: tuple[int, int], scale: float, fine: bool) -> None:
        window = Rect(0, 0, *pixels)
        self._flat.resize(pixels)
        glow = (*(viewpoint.area.in_pixels(scale) if viewpoint else window).centre, *_glow_radii(window))
        place(self._backdrop, "backdrop", window, glow=glow, night=theme.NIGHT[:3], haze=theme.HAZE[:3])
        self._live_region.set_active(viewpoint is not None)
        if viewpoint is None:
            self._board_quad.hide()
            return
        frame = (
            viewpoint.area if viewpoint.zoomed else viewpoint.bounds().inset(-_HEADROOM * viewpoint.cell_size)
        )
        frame = frame.in_pixels(scale).cut_to(window)
        frame = frame._replace(width=max(1, frame.width), height=max(1, frame.height))
        self._fit_buffer(int(frame.width), int(frame.height), fine)
        self._live_region.set_dimensions(
            frame.x / window.width,
            frame.right / window.width,
            1 - frame.bottom / window.height,
            1 - frame.y / window.height,
        )
        self._fit_lens(viewpoint, frame, scale)
        self._light(viewpoint, frame, scale)

    def _fit_lens(self, viewpoint: Viewpoint, frame: Rect, scale: float) -> None:
        self._lens.set_film_size(frame.width, frame.height)
        self._lens.set_focal_length(viewpoint.focal_length * scale)
        x, y = (along * scale for along in viewpoint.centre)
        self._lens.set_film_offset(frame.centre[0] - x, y - frame.centre[1])
        self._lens.set_near_far(viewpoint.distance / 2, viewpoint.distance * 2)
        eye_x, eye_y, eye_height = viewpoint.eye
        for camera in (self._still_camera, self._live_camera):
            camera.set_pos(eye_x, eye_height, -eye_y)
            camera.look_at(viewpoint.middle[0], 0, -viewpoint.middle[1])
            camera.get_parent().set_shader_input("eye", camera.get_pos())

    def _light(self, viewpoint: Viewpoint, frame: Rect, scale: float) -> None:
        (x, y), (width, height) = viewpoint.middle, viewpoint.size
        reach = max(width, height)
        spot = x + _ACCENT_LIGHT[0] * width, y + _ACCENT_LIGHT[1] * height
        for camera in (self._still_camera, self._live_camera):
            camera.get_parent().set_shader_inputs(
                cellPixel=(1 / (viewpoint.cell_size * scale),),
                board=(x, -y, width / 2, height / 2),
                accent=(spot[0], 0.8 + reach / 4, -spot[1], reach),
            )
        pool = (
            *(along * scale for along in viewpoint.project(spot)),
            0.6 * reach * viewpoint.cell_size * scale,
        )
        self._board_quad.show()
        fade = 14 * scale if viewpoint.zoomed else 0.001
        place(self._board_quad, "board", frame, art=self._texture, pool=pool, fade=(fade,))

    def _fit_buffer(self, width: int, height: int, fine: bool) -> None:
        if self._buffer_shape == (width, height, fine):
            return
        self._buffer_shape = width, height, fine
        if self._buffer is not None:
            self._app.graphicsEngine.remove_window(self._buffer)
        self._buffer = self._make_buffer(width, height, _SAMPLES * fine) or self._make_buffer(
            width, height, 0
        )
        self._texture = Texture("board")
        self._texture.set_minfilter(SamplerState.FT_nearest)
        self._texture.set_magfilter(SamplerState.FT_nearest)
        self._buffer.add_render_texture(self._texture, GraphicsOutput.RTM_bind_or_copy)
        self._buffer.set_clear_color_active(True)
        self._buffer.set_clear_color((0, 0, 0, 0))
        self._buffer.make_display_region().set_camera(self._still_camera)
        self._buffer.set_active(False)

    def _make_buffer(self, width: int, height: int, samples: int) -> Any:
        wanted = FrameBufferProperties()
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        wanted.set_multisamples(samples)
        app, size = self._app, WindowProperties.size(width, height)
        return app.graphicsEngine.make_output(
            app.pipe, "board", -10, wanted, size, GraphicsPipe.BF_refuse_window, app.win.get_gsg(), app.win
        )


def _glow_radii(window: Rect) -> tuple[float, float]:
    return max(0.55 * window.width, 0.5 * window.height), 0.72 * window.height
