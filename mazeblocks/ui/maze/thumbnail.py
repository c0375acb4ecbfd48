"""A maze as a small flat picture."""

from PIL import Image

from mazeblocks.grid import Cell, Side
from mazeblocks.puzzles.maze.level import MazeLevel
from mazeblocks.puzzles.maze.paths import reached
from mazeblocks.puzzles.maze.rooms import Room
from mazeblocks.ui import theme
from mazeblocks.ui.pen import Pen
from mazeblocks.ui.shifting.icons import draw_fittings

_TILE = theme.FLOOR.mixed(theme.METAL, 0.2)
_LOCKED_TILE = theme.LOCKED_FLOOR.mixed(theme.LOCKED_METAL, 0.45)
_TRACK = theme.TRACK.mixed(theme.WHITE, 0.25)


def paint_thumbnail(level: MazeLevel, pixels: int) -> Image.Image:
    rooms, lit = level.rooms, reached(level.rooms, level.start)
    pen = Pen(pixels, (rooms.width, rooms.height))
    for cell in rooms.cells():
        draw_room(pen, cell, rooms[cell], lit=cell in lit, locked=cell in level.locked)
    draw_fittings(pen, level._frame(), level.fused)
    start, goal = ((cell.x + 0.5, cell.y + 0.5) for cell in (level.start, level.goal))
    pen.disc(start, 0.24, theme.GLOW.mixed(theme.WHITE, 0.4))
    for radius, colour in ((0.3, theme.GOLD), (0.2, theme.FLOOR), (0.11, theme.GOLD)):
        pen.disc(goal, radius, colour)
    return pen.picture()


def draw_room(pen: Pen, cell: Cell, room: Room, *, lit: bool = False, locked: bool = False) -> None:
    x, y = cell
    pen.box(x + 0.04, y + 0.04, 0.92, 0.92, 0 if locked else 0.16, _LOCKED_TILE if locked else _TILE)
    for side in Side:
        if room & side:
            dx, dy = side.offset
            arm = [(x + 0.5, y + 0.5), (x + 0.5 + 0.42 * dx, y + 0.5 + 0.42 * dy)]
            pen.line(arm, 0.16, theme.GLOW if lit else _TRACK)
    if locked:
        pen.box(x + 0.69, y + 0.12, 0.19, 0.19, 0.03, theme.WHITE)
