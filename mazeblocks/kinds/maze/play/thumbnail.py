"""A maze as a small flat picture."""

from PIL import Image

from mazeblocks.core.grid import Cell, Side
from mazeblocks.gui import skin
from mazeblocks.gui.pen import Pen
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.rooms import Openings
from mazeblocks.kinds.shifting.play.icons import draw_fittings
from mazeblocks.themes.palette import FLOOD, GOLD, LOCKED_FLOOR, LOCKED_METAL, Palette


def paint_thumbnail(level: MazeLevel, palette: Palette, pixels: int) -> Image.Image:
    rooms, lit = level.rooms, reached(level.rooms, level.start)
    pen = Pen(pixels, (rooms.width, rooms.height))
    for cell in rooms.cells():
        _draw_room(pen, palette, cell, rooms[cell], lit=cell in lit, locked=cell in level.locked)
    draw_fittings(pen, level._chassis(), level.fused)
    start, goal = ((cell.x + 0.5, cell.y + 0.5) for cell in (level.start, level.goal))
    pen.disc(start, 0.24, FLOOD.mixed(skin.WHITE, 0.4))
    for radius, colour in ((0.3, GOLD), (0.2, palette.floor), (0.11, GOLD)):
        pen.disc(goal, radius, colour)
    return pen.picture()


def _draw_room(pen: Pen, palette: Palette, cell: Cell, room: Openings, *, lit: bool, locked: bool) -> None:
    x, y = cell
    tile = LOCKED_FLOOR.mixed(LOCKED_METAL, 0.45) if locked else palette.block
    pen.box(x + 0.04, y + 0.04, 0.92, 0.92, 0 if locked else 0.16, tile)
    for side in Side:
        if room & side:
            dx, dy = side.offset
            arm = [(x + 0.5, y + 0.5), (x + 0.5 + 0.42 * dx, y + 0.5 + 0.42 * dy)]
            pen.line(arm, 0.16, FLOOD if lit else palette.floor)
    if locked:
        pen.box(x + 0.69, y + 0.12, 0.19, 0.19, 0.03, skin.WHITE)
