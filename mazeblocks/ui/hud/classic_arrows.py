"""Shows a newcomer the aim of Classic without words: the light is to run from the orb to the gold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PIL import Image

from mazeblocks.themes.theme import FLOOD, GOLD
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.pen import Pen
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

ROUTE = (0, 0), (1, 0), (1, 1), (2, 1), (2, 2)  # where the path lies once the pointer has been followed
_ARROWS_A_ROOM, _ROOMS_A_SECOND = 3, 1.7
_REST = 1.6  # at the goal, in rooms' worth of time
_FLOOR = 0.055  # how far down the picture a room's floor lies from its spot, in rooms


@dataclass(frozen=True)
class GuideArrow:
    downwards: bool
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (24, 24))
        corners = [(y, x) if self.downwards else (x, y) for x, y in ((9, 5), (16, 12), (9, 19))]
        pen.line(corners, 7.5, skin.SHADE.faded(0.85))
        pen.line(corners, 4)
        return pen.picture()


def draw_guide_arrows(
    canvas: Canvas, viewpoint: Viewpoint, rooms: Sequence[Sequence[str]], clock: float
) -> None:
    """Arrows from blue to gold, along which a spark runs. They leave a gap wherever two doors do not meet."""
    length, cell = len(ROUTE) - 1, viewpoint.cell_size
    reached = clock * _ROOMS_A_SECOND % (length + _REST)
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(ROUTE)):
        out, back = "SN" if to_y > y else "EW"
        if out not in rooms[y][x] or back not in rooms[to_y][to_x]:
            continue
        for fraction in (arrow / _ARROWS_A_ROOM for arrow in range(_ARROWS_A_ROOM)):
            if 0 < (along := leg + fraction) < length - 0.4:
                spot = viewpoint.project((x + (to_x - x) * fraction, y + (to_y - y) * fraction + _FLOOR))
                colour = FLOOD if along < length / 2 else GOLD
                spark = round(math.exp(-4 * (along - reached) ** 2), 1)
                if spark:
                    glow = Rect.around(spot, cell * 0.6, cell * 0.6)
                    canvas.stretched(Haze(3), glow, colour.faded(0.9 * spark))
                ink = colour.mixed(skin.WHITE, 0.15 + 0.85 * spark)
                canvas.picture(partial(GuideArrow, to_y > y), spot, cell * 0.24, ink)
    if (rested := (reached - length) / _REST) > 0:
        size = cell * (0.5 + 0.7 * rested)
        ring = Rect.around(viewpoint.project(ROUTE[-1]), size, size * 0.9)
        canvas.panel(
            ring, GOLD.faded(0.25 * (1 - rested)), GOLD.faded(1 - rested), radius=size, outline_width=4
        )
