"""The 3D scene under the HUD.

An ordinary frame is the backdrop, the board's cached image, and the few live things over that: cheap enough
for software rendering at any board size.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from panda3d.core import ColorBlendAttrib
from ursina import scene

from mazeblocks.core.kind import kind_named
from mazeblocks.engine.backdrop import Backdrop
from mazeblocks.engine.board import Board
from mazeblocks.engine.drawing.board_cache import CACHE_CAMERA
from mazeblocks.engine.drawing.flat import FlatLayer
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.drawing.table_camera import aim_camera
from mazeblocks.engine.layers import Framed, Layer, Layers
from mazeblocks.engine.lights import AccentLight, Fog, KeyLight
from mazeblocks.engine.props import props_for
from mazeblocks.engine.scenery import scenery_of
from mazeblocks.themes.theme import Palette, Theme, theme_named
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import BoardView
from mazeblocks.ui.toolkit.rect import Rect

_LEAST_FINE_CELL = 44  # pixels


class Stage:
    def __init__(self, app: Any) -> None:
        self._behind = FlatLayer(scene)
        self._behind.hide(CACHE_CAMERA)
        self._behind.set_attrib(ColorBlendAttrib.make_off())
        self.backdrop = Backdrop(app, self._behind)
        self.board = Board(app, self._behind)
        self.key_light, self.accent_light, self.fog = KeyLight(), AccentLight(), Fog()
        self.key_light.shine_on(self.board)
        self._view: tuple[object, ...] = ()
        self._theme = theme_named("first-steps")  # it stays behind a screen that has no board
        self._shot: BoardView | None = None

    def present(self, shot: BoardView | None, pixels: tuple[int, int], scale: float, *, fine: bool) -> bool:
        """True if anything changed."""
        picture = cast(Picture, shot.picture) if shot else None
        self._theme = picture.theme if picture else self._theme
        framed = Framed(Rect(0, 0, *pixels), shot.viewpoint if shot else None, scale, fine)
        smooth = fine and picture is not None and picture.has_hard_edges
        view = framed, self._theme, smooth
        if (view, shot) == (self._view, self._shot):
            return False
        if view != self._view:
            self._set_up(framed, self._theme.palette, smooth=smooth)
        self.backdrop.present(self._layers(picture, framed) + _veil(self._theme, framed.window))
        if picture and framed.viewpoint:
            large = framed.viewpoint.cell_size * scale >= _LEAST_FINE_CELL
            self.board.present(props_for(picture, fine=fine and large))
        self._view, self._shot = view, shot
        return True

    def set_clock(self, seconds: float) -> None:
        self.board.set_clock(seconds, self.accent_light.pulse_at(seconds))

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Round a frame, so that what is cached is brought up to date in it."""
        self.backdrop.begin_frame()
        self.board.begin_frame()
        yield
        self.board.end_frame()
        self.backdrop.end_frame()

    def _layers(self, picture: Picture | None, framed: Framed) -> Layers:
        if picture is not None and (kind := kind_named(picture.kind)).backdrop is not None:
            return cast(Layers, kind.load(kind.backdrop)(picture, framed))
        return scenery_of(self._theme, framed)

    def _set_up(self, framed: Framed, palette: Palette, *, smooth: bool) -> None:
        window, viewpoint, scale, _ = framed
        self._behind.resize((int(window.width), int(window.height)))
        self.backdrop.resize(window)
        if viewpoint is None:
            self.backdrop.context_for(None)
            self.board.put_away()
            return
        aim_camera(viewpoint, scale, window)
        self.board.take_colours(palette)
        self.fog.tint(palette.mist)
        self.accent_light.hang_over(viewpoint, palette.rim)
        self.accent_light.shine_on(self.board)
        area = self.board.fit(viewpoint, scale, window, self.accent_light, smooth=smooth)
        self.board.stand_before(self.backdrop.image)
        self.backdrop.context_for(area)


def _veil(theme: Theme, window: Rect) -> Layers:
    if theme.backdrop_light == 1:
        return []
    return [Layer(COMMON_SHADERS / "veil.frag", window, (("strength", (1 - theme.backdrop_light,)),))]
