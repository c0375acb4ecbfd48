"""What lies behind the board."""

from mazeblocks.gui.rect import Point, Rect
from mazeblocks.scene.flat import FlatLayer, FlatQuad
from mazeblocks.themes.palette import Palette


class Backdrop(FlatQuad):
    def __init__(self, layer: FlatLayer) -> None:
        super().__init__(layer, 0, behind=True)

    def paint(self, window: Rect, centre: Point, palette: Palette) -> None:
        glow = (*centre, max(0.55 * window.width, 0.5 * window.height), 0.72 * window.height)
        self.place("backdrop", window, glow=glow, night=palette.corners[:3], haze=palette.glow[:3])
