"""The 3D scene under the HUD: the backdrop, the board and the lights."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, cast

from panda3d.core import ColorBlendAttrib
from ursina import scene

from mazeblocks.core.kind import kind_named
from mazeblocks.engine.backdrop import Backdrop, BackdropLayout, Layer, Layers, scenery_of
from mazeblocks.engine.board import CACHE_CAMERA, Board
from mazeblocks.engine.drawing.flat import FlatLayer
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.entities import entities_for
from mazeblocks.engine.lights import Lights
from mazeblocks.themes.theme import Theme, theme_named
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import BoardView
from mazeblocks.ui.toolkit.rect import Rect

_LEAST_DETAILED_CELL = 44  # pixels


class Stage:
    def __init__(self, app: Any) -> None:
        self._behind = FlatLayer(scene)
        self._behind.hide(CACHE_CAMERA)
        self._behind.set_attrib(ColorBlendAttrib.make_off())
        self.backdrop = Backdrop(app, self._behind)
        self.board = Board(app, self._behind)
        self.lights = Lights()
        self._theme = theme_named("first-steps")  # it stays behind a screen that has no board
        self._shown: BoardView | None = None
        self._laid_out_for: tuple[BackdropLayout, Theme, bool] | None = None
        self._lit_for: tuple[Theme, tuple[int, int]] | None = None

    def present(
        self, view: BoardView | None, pixels: tuple[int, int], scale: float, *, detailed: bool
    ) -> bool:
        """True if anything changed."""
        picture = cast(Picture, view.picture) if view else None
        theme = self._theme = picture.theme if picture else self._theme
        layout = BackdropLayout(Rect(0, 0, *pixels), view.viewpoint if view else None, scale, detailed)
        smooth = detailed and picture is not None and picture.has_hard_edges
        if (layout, theme, smooth) != self._laid_out_for:
            self._laid_out_for = layout, theme, smooth
            self._lay_out(layout, smooth=smooth)
        elif view == self._shown:
            return False
        self._shown = view
        self.backdrop.present(self._layers(picture, layout))
        if picture and layout.viewpoint:
            large = layout.viewpoint.cell_size * scale >= _LEAST_DETAILED_CELL
            self.board.present(entities_for(picture, detailed=detailed and large))
        return True

    def follow_lights(self) -> bool:
        """True if the lights or the fog have been changed, the accent light's pulse aside."""
        return self._shown is not None and self.board.set_lighting(self.lights.inputs(self._shown.viewpoint))

    def set_speed(self, speed: float) -> None:
        """Of all that moves on an untouched board: 1 as usual, and 0 to hold it still."""
        self.lights.accent.speed = self.board.speed = speed

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """Goes round a frame, so that the caches are brought up to date in it."""
        self.follow_lights()
        self.board.set_pulse(self.lights.pulse())
        self.backdrop.begin_frame()
        self.board.begin_frame()
        yield
        self.board.cache.end_frame()
        self.backdrop.end_frame()

    def _layers(self, picture: Picture | None, layout: BackdropLayout) -> Layers:
        if picture is not None and (kind := kind_named(picture.kind)).backdrop is not None:
            layers: Layers = kind.load(kind.backdrop)(picture, layout)
        else:
            layers = scenery_of(self._theme, layout)
        if dimming := 1 - self._theme.backdrop_light:
            return [*layers, Layer(COMMON_SHADERS / "dim.frag", layout.window, (("strength", (dimming,)),))]
        return layers

    def _lay_out(self, layout: BackdropLayout, *, smooth: bool) -> None:
        window, viewpoint, scale, _ = layout
        self._behind.resize((int(window.width), int(window.height)))
        self.backdrop.resize(window)
        if viewpoint is None:
            self.backdrop.show_around(None)
            self.board.hide_board()
            return
        if (self._theme, viewpoint.size) != self._lit_for:  # so resizing and zooming leave the lights alone
            self._lit_for = self._theme, viewpoint.size
            self.lights.set_up(self._theme.lighting, viewpoint)
        self.board.set_palette(self._theme.palette)
        self.backdrop.show_around(
            self.board.fit(viewpoint, scale, window, self.backdrop.image, smooth=smooth)
        )
