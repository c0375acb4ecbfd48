"""The 3D scene under the HUD.

An ordinary frame is the backdrop, the board's cached image, and the few live things over that: cheap enough
for software rendering at any board size.
"""

from typing import Any, cast

from ursina import scene

from mazeblocks.gui.canvas import Shot
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.viewpoint import Viewpoint
from mazeblocks.scene.backdrop import Backdrop
from mazeblocks.scene.board import Board
from mazeblocks.scene.board_cache import CACHE_CAMERA
from mazeblocks.scene.flat import FlatLayer
from mazeblocks.scene.lights import AccentLight, Fog, KeyLight
from mazeblocks.scene.props import props_for
from mazeblocks.scene.table_camera import aim_camera
from mazeblocks.tabletop.picture import Picture
from mazeblocks.themes.palette import CLASSIC, Palette

_LEAST_FINE_CELL = 44  # pixels


class Stage:
    def __init__(self, app: Any) -> None:
        self._behind = FlatLayer(scene)
        self._behind.hide(CACHE_CAMERA)
        self.backdrop = Backdrop(self._behind)
        self.board = Board(app, self._behind)
        self.key_light, self.accent_light, self.fog = KeyLight(), AccentLight(), Fog()
        self.key_light.shine_on(self.board)
        self._view: tuple[object, ...] = ()
        self._shot: Shot | None = None

    def present(self, shot: Shot | None, pixels: tuple[int, int], scale: float, *, fine: bool) -> bool:
        """True if anything changed."""
        picture = cast(Picture, shot.picture) if shot else None
        viewpoint, palette = shot.viewpoint if shot else None, picture.palette if picture else CLASSIC
        view = (viewpoint, palette, pixels, scale, fine)
        if (view, shot) == (self._view, self._shot):
            return False
        if view != self._view:
            self._set_up(viewpoint, palette, pixels, scale, fine)
        if picture and viewpoint:
            self.board.present(
                props_for(picture, fine=fine and viewpoint.cell_size * scale >= _LEAST_FINE_CELL)
            )
        self._view, self._shot = view, shot
        return True

    def set_clock(self, seconds: float) -> None:
        self.board.set_clock(seconds, self.accent_light.pulse_at(seconds))

    def _set_up(
        self, viewpoint: Viewpoint | None, palette: Palette, pixels: tuple[int, int], scale: float, fine: bool
    ) -> None:
        window = Rect(0, 0, *pixels)
        self._behind.resize(pixels)
        self.backdrop.paint(
            window, (viewpoint.area.in_pixels(scale) if viewpoint else window).centre, palette
        )
        if viewpoint is None:
            self.board.put_away()
            return
        aim_camera(viewpoint, scale, window)
        self.fog.tint(palette.mist)
        self.accent_light.hang_over(viewpoint, palette.accent)
        self.accent_light.shine_on(self.board)
        self.board.fit(viewpoint, scale, window, self.accent_light, fine=fine)
