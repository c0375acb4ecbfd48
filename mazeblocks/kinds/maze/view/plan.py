"""A step of the plan, on the board. Each sort has a shape of its own, so that it needs no words."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.plan import PlanStep
from mazeblocks.engine.entities import BoardEntity, EntitySpec, EntitySpecs, Part, decal, flat_model
from mazeblocks.engine.meshes import MeshBuilder
from mazeblocks.kinds._shifting.play.drawing import chevron
from mazeblocks.kinds.maze.play import drawing, light
from mazeblocks.kinds.maze.play.picture import MazePicture
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.rooms import GhostRoom, shape_inputs
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.theme import EMBER, FLOOD
from mazeblocks.ui.board.guide import NUDGE_COLOUR
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import clamp
from mazeblocks.ui.toolkit.viewpoint import PITCH, WALL_TOP, Spot

_LOST, _WAITING = rgb(0xFF8A78), rgb(0xFFD27A)
_OUTLINE = flat_model(SHADERS / "plan/outline.frag", 0.54, order=10)
_STRIPES = flat_model(SHADERS / "carved/plan_stripes.frag", 0.5, order=7)
# In cells
_GHOST_SCALE, _GHOST_LIFT = 0.92, 0.28
_BESIDE_THE_PATH = 0.3  # arrows keep this far from a room's middle line, and so hide no door
_ARROW, _CRACK = 0.036, 0.026  # half widths
_CHEVRONS_IN_A_CELL = 3


class PlanMark(BoardEntity):
    """An outline, an arrow or a crack."""


def plan_specs(picture: MazePicture, step: PlanStep, moment: float) -> EntitySpecs:
    """`moment` runs from 0 to 1 and starts again."""
    draw = {
        "bring": _bring,
        "borrow": _borrow,
        "light": _light,
        "ice": _ice,
        "wait": _wait,
        "stranded": _stranded,
    }
    return {("plan", number): spec for number, spec in enumerate(draw[step.say](picture, step, moment))}


def _bring(picture: MazePicture, step: PlanStep, moment: float) -> Iterator[EntitySpec]:
    """The ghost takes the straight way, since the real one would give the moves away."""
    room, to = step.cells
    yield from _room_and_place(picture, room, to, eased(clamp((moment - 0.1) / 0.35, 0, 1)), moment)
    if step.must_wait:
        yield _badge(_hourglass, room, 0.36, corner=1)
    length = math.dist(room, to)
    across, down = (to.x - room.x) / length, (to.y - room.y) / length
    bulge = 1 if across > 0 or (across == 0 and down < 0) else -1  # towards the far side, or the left
    bows = (_BESIDE_THE_PATH - 0.06 + 0.2 * math.sin(math.pi * part / 16) for part in range(17))
    yield from _arrow(
        room, (across, down), [(length * at / 16 * 0.97 - 0.1, bulge * bow) for at, bow in enumerate(bows)]
    )


def _borrow(picture: MazePicture, step: PlanStep, moment: float) -> Iterator[EntitySpec]:
    room, away = step.cells[0], step.trail[1]
    out_and_back = clamp((moment - 0.1) / 0.25, 0, 1) - clamp((moment - 0.6) / 0.25, 0, 1)
    yield from _room_and_place(picture, room, away, eased(out_and_back), moment)
    length, wide = math.dist(room, away), _BESIDE_THE_PATH
    turn = [(x, -y) for x, y in arc((length, 0), wide, -90, 90)]
    yield from _arrow(
        room, ((away.x - room.x) / length, (away.y - room.y) / length), [(0, wide), *turn, (0.05, -wide)]
    )


def _room_and_place(
    picture: MazePicture, room: Cell, place: Cell, gone: float, moment: float
) -> Iterator[EntitySpec]:
    yield _outline(room, NUDGE_COLOUR)
    yield GhostRoom.of_plan(room, picture.rooms[room], NUDGE_COLOUR.faded(0.6))._replace(scale=0.97)
    yield _outline(place, NUDGE_COLOUR, dashed=True)
    spot = room.x + (place.x - room.x) * gone, room.y + (place.y - room.y) * gone
    tint = NUDGE_COLOUR.faded(clamp(min(moment, 1 - moment) / 0.1, 0, 1))
    ghost = GhostRoom.of_plan(spot, picture.rooms[room], tint, lifted=True)
    yield ghost._replace(height=WALL_TOP + _GHOST_LIFT * math.sin(math.pi * gone) + 0.06, scale=_GHOST_SCALE)


def _light(picture: MazePicture, step: PlanStep, moment: float) -> Iterator[EntitySpec]:
    by_lamp = not light.lamp_beams(picture).keys().isdisjoint(step.trail[:1])
    colour = EMBER if by_lamp else FLOOD
    yield _outline(cell := step.cells[0], colour)
    yield from _chevrons(step.trail, colour.mixed(skin.WHITE, 0.25), moment)
    yield _badge(_sun(colour), cell, 0.42 + 0.03 * math.sin(math.tau * moment))


def _ice(picture: MazePicture, step: PlanStep, moment: float) -> Iterator[EntitySpec]:
    """Only the room is marked: the ice has no way to it yet, and its place is a later step's to tell."""
    room = step.cells[0]
    yield _outline(room, NUDGE_COLOUR)
    yield _stripes(picture, room, NUDGE_COLOUR)
    yield _badge(_no_ice, room, 0.44 + 0.03 * math.sin(math.tau * moment))


def _chevrons(trail: Sequence[Cell], colour: Colour, moment: float) -> Iterator[EntitySpec]:
    """They run along the way that the light will take."""
    legs = list(pairwise(trail))
    for number in range(len(legs) * _CHEVRONS_IN_A_CELL):
        far = (number + 3 * moment % 1) / _CHEVRONS_IN_A_CELL
        (here, there), part = legs[int(far)], far % 1
        dx, dy = there.x - here.x, there.y - here.y
        tint = colour.faded(clamp(min(far, len(legs) - far) * 5, 0, 1))
        sign = decal(chevron, (here.x + dx * part, here.y + dy * part), WALL_TOP, 0.3, tint, live=True)
        yield sign._replace(turn=math.degrees(math.atan2(dy, dx)))


def _wait(picture: MazePicture, step: PlanStep, moment: float) -> Iterator[EntitySpec]:
    yield _outline(step.cells[0], _WAITING)
    yield _stripes(picture, step.cells[0], _WAITING)
    yield _badge(_hourglass, step.cells[0], 0.44 + 0.03 * math.sin(math.tau * moment))


def _stranded(picture: MazePicture, step: PlanStep, moment: float) -> Iterator[EntitySpec]:
    """A crack parts them from the rooms that can still move. Snowflakes mark light caught in ice."""
    frozen, lit = light.frost_beams(picture), light.power_beams(picture)
    for cell in step.cells:
        if cell not in frozen:
            yield _stripes(picture, cell, _LOST)
            if lit.keys() - frozen:
                yield _badge(drawing.unlit, cell, 0.27)
        elif cell in lit:
            yield _badge(drawing.snowflake, cell, 0.34)
        for side in Side:
            if (beyond := cell.step(side)) not in step.cells:
                jag = 0.05 if beyond in picture.rooms and beyond not in picture.locked else 0
                edge = [(0.5 + jag * (0, 1, -0.6, 0.8, -1, 0.5, 0)[at], at / 6 - 0.5) for at in range(7)]
                yield _ribbon(cell, side.offset, edge, _CRACK if jag else _CRACK / 2, _LOST)


def _outline(cell: Cell, colour: Colour, *, dashed: bool = False) -> EntitySpec:
    inputs = ("tint", tuple(colour)), ("dashed", (float(dashed),))
    return EntitySpec(PlanMark, _OUTLINE, cell, WALL_TOP, inputs, live=True)


def _stripes(picture: MazePicture, cell: Cell, colour: Colour) -> EntitySpec:
    inputs = (*shape_inputs(picture.rooms[cell]), ("tint", tuple(colour)))
    return EntitySpec(PlanMark, _STRIPES, cell, WALL_TOP - 0.03, inputs, live=True)


def _badge(icon: Icon, cell: Cell, size: float, corner: int = -1) -> EntitySpec:
    """In the far left corner, or with 1 the near right one, where it hides no door."""
    badge = decal(
        icon, (cell.x + 0.29 * corner, cell.y + 0.29 * corner), WALL_TOP + 0.05, size, skin.WHITE, live=True
    )
    return badge._replace(tilt=90 - PITCH)


def _arrow(origin: Cell, heading: Spot, line: Sequence[Spot]) -> Iterator[EntitySpec]:
    """The line's points are ahead and to the left, for one who stands on `origin` and faces that way."""
    (dx, dy), height = heading, WALL_TOP + 0.001
    first, before, last = (
        (origin.x + dx * ahead + dy * left, origin.y + dy * ahead - dx * left)
        for ahead, left in (line[0], *line[-2:])
    )
    yield _ribbon(origin, heading, line, _ARROW, skin.WHITE)
    yield decal(_tail, first, height, 0.15, skin.WHITE, live=True)
    turn = math.degrees(math.atan2(last[1] - before[1], last[0] - before[0]))
    yield decal(_head, last, height, 0.34, skin.WHITE, live=True)._replace(turn=turn)


def _ribbon(origin: Cell, heading: Spot, line: Sequence[Spot], half: float, colour: Colour) -> EntitySpec:
    model = (Part(SHADERS / "plan/ribbon.frag", MeshBuilder.ribbon, (tuple(line), half + 0.03), order=28),)
    inputs = ("tint", tuple(colour)), ("halfWidth", (half,))
    turn = math.degrees(math.atan2(heading[1], heading[0]))
    return EntitySpec(PlanMark, model, origin, WALL_TOP, inputs, turn=turn, live=True)


def _tail(pen: Pen) -> None:
    pen.disc((12, 12), 11.5, skin.SHADE)
    pen.disc((12, 12), 9)


def _head(pen: Pen) -> None:
    """It points east."""
    corners = [(8, 5), (21, 12), (8, 19)]
    pen.outline(corners, 2.4, skin.SHADE)
    pen.shape(corners)
    pen.shape([(5, 10.3), (9, 10.3), (9, 13.7), (5, 13.7)])


def _plate(pen: Pen) -> None:
    for radius, colour in ((11.8, skin.SHADE), (11, skin.WHITE), (9.6, rgb(0x0C1838))):
        pen.disc((12, 12), radius, colour)


@cache
def _sun(colour: Colour) -> Icon:
    def draw(pen: Pen) -> None:
        _plate(pen)
        pen.disc((12, 12), 3.6, colour)
        pen.disc((12, 12), 1.9)
        for near, far in zip(arc((12, 12), 5.4, 0, 360)[::3], arc((12, 12), 7.6, 0, 360)[::3], strict=True):
            pen.line([near, far], 1.2, colour.mixed(skin.WHITE, 0.3))

    return draw


def _no_ice(pen: Pen) -> None:
    drawing.snowflake(pen)
    pen.line([(5, 5), (19, 19)], 3, skin.SHADE)
    pen.line([(4.8, 4.8), (19.2, 19.2)], 1.8, skin.RED)
    pen.outline(arc((12, 12), 10.3, 0, 360), 1.8, skin.RED)


def _hourglass(pen: Pen) -> None:
    _plate(pen)
    pen.outline([(8, 6), (16, 6), (8, 18), (16, 18)], 1.3, _WAITING)
    pen.shape([(12, 13.5), (15.5, 18), (8.5, 18)], _WAITING)
    pen.shape([(12, 12), (14, 9), (10, 9)], _WAITING)
