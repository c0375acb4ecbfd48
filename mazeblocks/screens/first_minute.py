"""Shows a newcomer the aim of Classic without words: the light is to run from the orb to the gold."""

import math
from itertools import pairwise

from mazeblocks.gui import skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.ornaments import Haze
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.viewpoint import Viewpoint
from mazeblocks.themes.palette import FLOOD, GOLD

ROUTE = (0, 0), (1, 0), (1, 1), (2, 1), (2, 2)  # where the path lies once the pointer has been followed
_BEADS_A_ROOM, _ROOMS_A_SECOND = 4, 1.7
_REST = 1.6  # at the goal, in rooms' worth of time


def draw_aim(canvas: Canvas, viewpoint: Viewpoint, clock: float) -> None:
    """Beads that turn from blue to gold, along which a spark runs. At a `clock` of 0 there is no spark."""
    length, cell = len(ROUTE) - 1, viewpoint.cell_size
    reached = clock * _ROOMS_A_SECOND % (length + _REST)
    for leg, ((x, y), (to_x, to_y)) in enumerate(pairwise(ROUTE)):
        for share in (bead / _BEADS_A_ROOM for bead in range(_BEADS_A_ROOM)):
            if 0.3 < (along := leg + share) < length - 0.3:
                spot = viewpoint.project((x + (to_x - x) * share, y + (to_y - y) * share))
                colour = FLOOD.mixed(GOLD, max(0, 2 * along / length - 1))
                spark = round(math.exp(-3 * (along - reached) ** 2), 1)
                if spark:
                    canvas.stretched(
                        Haze(3), Rect.around(spot, cell * 0.7, cell * 0.7), colour.faded(0.9 * spark)
                    )
                size = cell * (0.115 + 0.07 * spark)
                fill = colour.mixed(skin.WHITE, 0.7 * spark)
                canvas.panel(Rect.around(spot, size, size), fill, skin.SHADE, radius=size, outline_width=2)
    if (rested := (reached - length) / _REST) > 0:
        size = cell * (0.5 + 0.7 * rested)
        ring = Rect.around(viewpoint.project(ROUTE[-1]), size, size * 0.9)
        canvas.panel(
            ring, GOLD.faded(0.25 * (1 - rested)), GOLD.faded(1 - rested), radius=size, outline_width=4
        )
