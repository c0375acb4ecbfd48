"""A maze as a small flat picture."""

from PIL import Image

from mazeblocks.core.grid import Cell, Side
from mazeblocks.kinds._shifting.play.icons import draw_fittings
from mazeblocks.kinds.maze.play import signs
from mazeblocks.kinds.maze.play.light import BEND, joins
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import reached
from mazeblocks.kinds.maze.rules.rooms import Openings, Rooms
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import FLOOD, GOLD, GRAPHITE, Palette
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import Point

_HALF_WAY = 0.16
_ORB = FLOOD.mixed(signs.STOP_BLUE, 0.35)
_QUARTERS = {
    (1, -1): 90,
    (-1, -1): 0,
    (-1, 1): 270,
    (1, 1): 180,
}  # by its corner, where an elbow's arc begins


def paint_thumbnail(level: MazeLevel, palette: Palette, pixels: int) -> Image.Image:
    rooms, maze = level.rooms, level._rules()
    lit = maze.lit(maze.first_state) if isinstance(maze, Lamplight) else reached(rooms, level.start)
    pen = Pen(pixels, (rooms.width, rooms.height))
    draw_rooms(pen, palette, rooms, lit, level.locked)
    draw_fittings(pen, level._fixed_parts(), level.fused)
    draw_orb(pen, level.start)
    draw_goal(pen, level.goal)
    if isinstance(maze, Lamplight):
        for number, cell in enumerate(maze.stops, 1):
            signs.draw_stop(pen, number, _middle(cell), 0.28)
        for cell, letter in maze.keys.items():
            signs.draw_key(pen, letter, _middle(cell), 0.8)
        for cell, letter in maze.gates.items():
            signs.draw_gate(pen, letter, _middle(cell), 0.45)
    return pen.picture()


def draw_rooms(
    pen: Pen, palette: Palette, rooms: Rooms, lit: frozenset[Cell], locked: frozenset[Cell]
) -> None:
    for cell, room, joined in zip(rooms.cells(), rooms.items, joins(rooms, frozenset()), strict=True):
        floor = FLOOD if cell in lit else palette.floor
        draw_room(pen, palette, _middle(cell), room, joined, floor, locked=cell in locked)


def draw_orb(pen: Pen, cell: Cell) -> None:
    for radius, colour in ((0.3, _ORB), (0.13, skin.WHITE)):
        pen.disc(_middle(cell), radius, colour)


def draw_goal(pen: Pen, cell: Cell) -> None:
    for radius, colour in ((0.32, GOLD), (0.21, skin.SHADE), (0.1, GOLD)):
        pen.disc(_middle(cell), radius, colour)


def draw_room(
    pen: Pen,
    palette: Palette,
    centre: Point,
    room: Openings,
    joined: Openings,
    floor: Colour,
    *,
    locked: bool = False,
    size: float = 1,
) -> None:
    """`size` is a cell's side in the pen's units."""

    def at(x: float, y: float) -> Point:
        return centre[0] + x * size, centre[1] + y * size

    def strip(side: Side, near: float, far: float, colour: Colour) -> None:
        dx, dy = side.offset
        corners = ((near, -_HALF_WAY), (far, -_HALF_WAY), (far, _HALF_WAY), (near, _HALF_WAY))
        pen.shape([at(dx * along - dy * aside, dy * along + dx * aside) for along, aside in corners], colour)

    block = GRAPHITE if locked else palette.block
    pen.box(
        *at(-0.47, -0.47),
        0.94 * size,
        0.94 * size,
        0 if locked else 0.12 * size,
        block.mixed(palette.rim, 0.16),
    )
    sides = [side for side in Side if room & side]
    corner = sum(side.offset[0] for side in sides), sum(side.offset[1] for side in sides)
    elbow = len(sides) == 2 and corner in _QUARTERS
    if elbow:
        begins = _QUARTERS[corner]
        pen.line(
            arc(at(corner[0] * BEND, corner[1] * BEND), BEND * size, begins, begins + 90), 0.32 * size, floor
        )
    elif len(sides) == 1:
        pen.disc(centre, 0.235 * size, floor)
    for side in sides:
        strip(side, BEND if elbow else 0, 0.5 if joined & side else 0.4, floor)
        if not joined & side:
            strip(side, 0.39, 0.47, palette.shutter)
    if locked:
        pen.box(*at(0.24, -0.41), 0.17 * size, 0.17 * size, 0.03 * size, skin.WHITE)


def _middle(cell: Cell) -> Point:
    return cell.x + 0.5, cell.y + 0.5
