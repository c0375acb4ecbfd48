"""A maze's entities: which rooms are lit, and the orb, goal, stops, keys, gates and marks over them."""

import math
from collections.abc import Iterator

from mazeblocks.core.grid import Cell, Side
from mazeblocks.engine.entities import (
    BoardEntity,
    Decal,
    EntitySpec,
    EntitySpecs,
    cell_marker,
    decal,
    flat_model,
)
from mazeblocks.kinds._shifting.view.entities import STRAPS, pivot_ring, shifting_specs, wrapping
from mazeblocks.kinds.maze.play import drawing, light
from mazeblocks.kinds.maze.play.picture import ABLAZE, ARRIVED, GATE_REACHED, LamplightMarks, MazePicture
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.plan import plan_specs
from mazeblocks.kinds.maze.view.rooms import (
    FULLY_LIT,
    ClassicPlinth,
    GhostRoom,
    LightFront,
    Plinth,
    Room,
    RoomLook,
    Shadow,
)
from mazeblocks.themes import classic
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import BLAZE, FLOOD, GOLD
from mazeblocks.ui.board.motion import AT_REST, eased
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import clamp
from mazeblocks.ui.toolkit.viewpoint import FLOOR_HEIGHT, PITCH, WALL_TOP, Spot

_FACING = 90 - PITCH
_HEIGHT = WALL_TOP - 0.05
_CLASSIC_HEIGHT = FLOOR_HEIGHT + 0.05

_GLOW = flat_model(SHADERS / "glow.frag", 0.5, order=8)
_BURST = flat_model(SHADERS / "burst.frag", 1.2, order=9)
_GOAL = flat_model(SHADERS / "goal.frag", 0.66, order=11)
_DOME = flat_model(SHADERS / "dome.frag", 0.56, order=12)
_ORB = flat_model(SHADERS / "orb.frag", 0.62, order=31)  # over a stop that it rolls onto
_CLASSIC_ORB = flat_model(SHADERS / "walled/orb.frag", 0.5, order=31)
_CLASSIC_GOAL = flat_model(SHADERS / "walled/goal.frag", 1.0, order=11)


class Orb(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, *, glow: float = 1) -> EntitySpec:
        return EntitySpec(cls, _ORB, spot, WALL_TOP, (("halation", (glow,)),), tilt=_FACING, live=True)

    @classmethod
    def classic(cls, spot: Spot) -> EntitySpec:
        inputs = (("tint", tuple(FLOOD)),)
        return EntitySpec(cls, _CLASSIC_ORB, spot, _CLASSIC_HEIGHT + 0.04, inputs, tilt=_FACING, live=True)


class Goal(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, opened: float) -> EntitySpec:
        return EntitySpec(cls, _GOAL, spot, _HEIGHT + 0.03, (("opened", (opened,)),), live=True)

    @classmethod
    def classic(cls, spot: Spot, colour: Colour, ripple: float) -> EntitySpec:
        inputs = (("tint", tuple(colour)), ("ripple", (ripple,)))
        return EntitySpec(cls, _CLASSIC_GOAL, spot, _CLASSIC_HEIGHT, inputs, live=True)


class Burst(BoardEntity):
    """Once it has settled it is kept with the still entities, where it costs nothing."""

    @classmethod
    def at(cls, spot: Spot, progress: float) -> EntitySpec:
        return EntitySpec(cls, _BURST, spot, WALL_TOP + 0.01, (("progress", (progress,)),), live=progress < 1)


class Halo(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, colour: Colour, size: float) -> EntitySpec:
        return EntitySpec(cls, _GLOW, spot, _HEIGHT, (("tint", tuple(colour)),), size, live=True)


class Stop(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, number: int, *, is_next: bool) -> EntitySpec:
        size, tint = (0.38, skin.WHITE) if is_next else (0.31, skin.WHITE.mixed(drawing.STOP_BLUE, 0.25))
        return _sign(cls, drawing.stop_icon(number), spot, _HEIGHT, size, tint)


class GateKey(BoardEntity):
    @classmethod
    def flying(cls, letter: str, start: Spot, end: Spot, fraction: float) -> EntitySpec:
        spot = start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
        hop = math.sin(math.pi * fraction)
        key = _sign(
            cls, drawing.key_icon(letter), spot, _HEIGHT + 0.5 * hop + 0.2 * fraction, 0.52 + 0.2 * hop
        )
        return key._replace(turn=0, tilt=_FACING)


class Gate(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, letter: str, fallen: float) -> EntitySpec:
        """It swells and fades as it falls."""
        inputs = (("tint", tuple(drawing.KEY_COLOURS[letter].faded(1 - fallen))),)
        return EntitySpec(cls, _DOME, spot, WALL_TOP, inputs, 1 + 0.4 * fallen, tilt=_FACING, live=True)

    @classmethod
    def seal(cls, spot: Spot, letter: str, fallen: float) -> EntitySpec:
        """Up in a corner of the dome, where it hides neither a door nor the goal."""
        corner = spot[0] + 0.27, spot[1] - 0.29
        return _sign(cls, drawing.seal_icon(letter), corner, WALL_TOP, 0.27, skin.WHITE.faded(1 - fallen))


def _sign(
    entity: type[BoardEntity], icon: Icon, spot: Spot, height: float, size: float, tint: Colour = skin.WHITE
) -> EntitySpec:
    return decal(icon, spot, height, size, tint, live=True)._replace(entity=entity, tilt=_FACING)


_BADGE = flat_model(SHADERS / "badge.frag", 0.5, order=29)
_SELECTED_LIFT = 0.07
_GREEN_ARRIVES = 0.45  # the fraction of Classic's celebration in which the green runs from start to goal
_DARK, _LIT = LightFront(), LightFront(None, FULLY_LIT)


def maze_entities(picture: MazePicture, detailed: bool) -> EntitySpecs:
    rooms, walled, fittings = picture.rooms, picture.theme.presentation.walled_rooms, picture.fittings
    offsets, route = dict(picture.offsets), light.winning_route(picture)
    size, room_spec = (rooms.width, rooms.height), Room.walled if walled else Room.carved
    specs: EntitySpecs = {"base": ClassicPlinth.under(*size) if walled else Plinth.under(*size)}
    for cell, look in _looks(picture, route):
        x, y, lift = offsets.get(cell, AT_REST)
        spot, height = (cell.x + x, cell.y + y), max(lift, _SELECTED_LIFT if look.selected else 0.0)
        specs[cell] = room_spec(look, spot, height, detailed=detailed)
        if fittings and cell in offsets:
            specs |= wrapping(cell, specs[cell], size)
        if look.locked:
            specs["lock", cell] = _lock(picture, cell, spot)
        if look.selected:
            specs["selection"] = cell_marker(spot, skin.WHITE, "frame", WALL_TOP + height)
        if lift and (x or y):
            specs["shadow", cell] = Shadow.under(spot, lift)
    if fittings:
        lit = light.beams_of(picture) if _powered(picture) else None
        specs |= shifting_specs(fittings, offsets, STRAPS, lit=lit)
    if picture.marks:
        specs |= _lamps(picture.marks)
    return specs | (_classic_markers if walled else _markers)(picture, route) | _marks(picture)


def _looks(picture: MazePicture, route: tuple[Cell, ...]) -> Iterator[tuple[Cell, RoomLook]]:
    rooms, (moved, front), fittings = picture.rooms, picture.flood, picture.fittings
    beams, unpowered = light.beams_of(picture), light.unpowered(picture)
    joins = light.joins(rooms, moved if front == 0 and picture.offsets else frozenset())
    unpowered -= moved if front == 0 else frozenset()  # a room is not dimmed while it moves
    fixed = picture.locked | fittings.fixed_parts.pivots if fittings else picture.locked
    doors, win_glows = light.doors_used(route), _win_glows(picture, route)
    floods = {cell: _front(beam, front) for cell, beam in beams.items()}
    if route and picture.theme.presentation.grand_win and (picture.celebration or 0) > ABLAZE:
        floods = {}  # all of the light has gone into the route
    powered = _powered(picture)
    shining = {cell for cell, flood in floods.items() if flood == _LIT} if powered else set()
    for cell, room, joined in zip(rooms.cells(), rooms.items, joins, strict=True):
        lit_neighbours = (
            sum(side for side in Side if cell.step(side) in shining) if shining and cell not in shining else 0
        )
        lights = floods.get(cell, _DARK), doors.get(cell, 0), win_glows.get(cell, _DARK)
        states = cell == picture.selected, cell in fixed, cell in unpowered
        yield cell, RoomLook(room, joined, *lights, *states, lit_neighbours, powered)


def _powered(picture: MazePicture) -> bool:
    return picture.marks is not None and picture.marks.powered


def _front(beam: light.Beam, front: float) -> LightFront:
    """All that is wholly lit, or wholly dark, looks alike, so it is not drawn again as the front moves on."""
    run = front - beam.depth
    return _DARK if run <= 0 else _LIT if run >= 1.5 else LightFront(beam.entry, run)


def _win_glows(picture: MazePicture, route: tuple[Cell, ...]) -> dict[Cell, LightFront]:
    fraction = (picture.celebration or 0) / (
        ABLAZE if picture.theme.presentation.grand_win else _GREEN_ARRIVES
    )
    return {
        cell: _front(
            light.Beam(cell.side_towards(route[max(0, place - 1)]), place), fraction * (len(route) + 0.5)
        )
        for place, cell in enumerate(route)
    }


def _lock(picture: MazePicture, cell: Cell, spot: Spot) -> EntitySpec:
    walled = picture.theme.presentation.walled_rooms
    if picture.fittings and cell in picture.fittings.fixed_parts.pivots:
        return (
            pivot_ring(spot, FLOOR_HEIGHT + 0.06, 0.72) if walled else pivot_ring(spot, WALL_TOP + 0.004, 0.9)
        )
    if walled:
        return decal(icons.padlock, (spot[0] + 0.215, spot[1] - 0.2), FLOOR_HEIGHT + 0.01, 0.27, skin.SOFT)
    colour = picture.palette.floor.mixed(picture.palette.rim, 0.2)
    return decal(icons.padlock, (spot[0] + 0.32, spot[1] - 0.315), WALL_TOP + 0.004, 0.22, colour)


def _orb_spot(picture: MazePicture) -> Spot:
    roll = picture.marks.roll if picture.marks else None
    return light.spot_along(roll.route, eased(roll.fraction)) if roll else picture.orb


def _markers(picture: MazePicture, route: tuple[Cell, ...]) -> EntitySpecs:
    if not route:
        return {"start": Orb.at(_orb_spot(picture)), "goal": Goal.at(picture.goal, 0)}
    shown = picture.celebration or 0
    rolled = eased(clamp((shown - ABLAZE) / (ARRIVED - ABLAZE), 0, 1))
    specs: EntitySpecs = {
        "start": Orb.at(light.spot_along(route, rolled), glow=1 - rolled),
        "goal": Goal.at(picture.goal, rolled),
        "source": Halo.at(route[0], BLAZE.mixed(skin.WHITE, 0.5).faded(1.6 * min(1.0, 4 * rolled)), 0.8),
    }
    if shown > ARRIVED:
        specs["burst"] = Burst.at(picture.goal, (shown - ARRIVED) / (1 - ARRIVED))
    return specs


def _classic_markers(picture: MazePicture, route: tuple[Cell, ...]) -> EntitySpecs:
    ripple = ((picture.celebration or 0) - _GREEN_ARRIVES) / (1 - _GREEN_ARRIVES)
    colour, ripple = (classic.GREEN, ripple) if route and ripple >= 0 else (GOLD, 1.0)
    return {"start": Orb.classic(_orb_spot(picture)), "goal": Goal.classic(picture.goal, colour, ripple)}


def _lamps(marks: LamplightMarks) -> EntitySpecs:
    specs: EntitySpecs = {
        ("stop", cell): Stop.at(cell, number, is_next=place == 0)
        for place, (cell, number) in enumerate(marks.stops)
    }
    flying, fraction = marks.flight or ("", 0.0)
    flown, fallen = (
        eased(min(1.0, fraction / GATE_REACHED)),
        max(0.0, (fraction - GATE_REACHED) / (1 - GATE_REACHED)),
    )
    for cell, letter in marks.gates:
        specs["gate", cell] = Gate.at(cell, letter, fallen if letter == flying else 0.0)
        specs["seal", cell] = Gate.seal(cell, letter, fallen if letter == flying else 0.0)
    for cell, letter in marks.keys:
        if letter != flying:
            specs["key", cell] = GateKey.flying(letter, cell, cell, 0)
            specs["key glow", cell] = Halo.at(cell, drawing.KEY_COLOURS[letter].faded(0.5), 1.1)
        elif not fallen:
            for gate in [gate for gate, its in marks.gates if its == letter] or [cell]:
                specs["key", cell, gate] = GateKey.flying(letter, cell, gate, flown)
    return specs


def _marks(picture: MazePicture) -> EntitySpecs:
    specs: EntitySpecs = {("hint", cell): cell_marker(cell, skin.YELLOW, "dashes") for cell in picture.hinted}
    if len(picture.hinted) == 2:
        first, second = picture.hinted
        between = (first.x + second.x) / 2, (first.y + second.y) / 2
        arrows = decal(icons.exchange, between, WALL_TOP, 0.2, skin.INK, live=True)
        specs["hint arrows"] = arrows._replace(turn=90 if first.x == second.x else 0)
        specs["hint badge"] = EntitySpec(
            Decal, _BADGE, between, WALL_TOP, (("tint", tuple(skin.YELLOW)),), 0.28, live=True
        )
    if picture.hovered is not None and picture.hovered != picture.selected:
        specs["hover"] = cell_marker(picture.hovered, FLOOD.mixed(skin.WHITE, 0.4).faded(0.6), "frame")
    if picture.cursor is not None:
        specs["cursor"] = cell_marker(picture.cursor, skin.WHITE, "corners")
    for cell in picture.dark:
        specs["dark", cell] = cell_marker(cell, skin.RED, "frame")
        specs["unlit", cell] = decal(drawing.unlit, cell, WALL_TOP, 0.4, skin.WHITE, live=True)
    if picture.plan_step is not None:
        specs |= plan_specs(picture, *picture.plan_step)
    if picture.ghost is not None:
        specs["ghost"] = GhostRoom.at(*picture.ghost)
    return specs
