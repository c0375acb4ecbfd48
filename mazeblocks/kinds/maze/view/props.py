"""The props of a maze."""

from collections.abc import Iterator

from mazeblocks.core.grid import Cell, Side
from mazeblocks.engine import furniture
from mazeblocks.engine.props import Prop, Props
from mazeblocks.kinds._shifting.view.meshes import STRAPS
from mazeblocks.kinds._shifting.view.props import fitting_props, pivot_ring, wrapping
from mazeblocks.kinds.maze.play import drawing, light
from mazeblocks.kinds.maze.play.picture import ABLAZE, ARRIVED, GATE_REACHED, Lamps, MazePicture
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.markers import Burst, Gate, GateKey, Goal, Halo, Orb, Stop
from mazeblocks.kinds.maze.view.rooms import FULL, Front, GhostRoom, Plinth, Room, RoomLook
from mazeblocks.themes import classic
from mazeblocks.themes.theme import BLAZE, FLOOD, GOLD
from mazeblocks.ui.board.motion import AT_REST, eased
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.rect import clamp
from mazeblocks.ui.toolkit.viewpoint import FLOOR_HEIGHT, WALL_TOP, Spot

_BADGE = furniture.flat(SHADERS / "badge.frag", 0.5, veil=29)
_SELECTED_LIFT = 0.07
_GREEN_ARRIVES = 0.45  # the share of Classic's celebration in which the green runs from start to goal
_DARK, _LIT = Front(), Front(None, FULL)


def maze_props(picture: MazePicture, fine: bool) -> Props:
    rooms, walled, fittings = picture.rooms, picture.theme.presentation.walled_rooms, picture.fittings
    offsets, route = dict(picture.offsets), light.winning_route(picture)
    size, room_prop = (rooms.width, rooms.height), Room.walled if walled else Room.carved
    props: Props = {"base": furniture.base(picture.palette, *size) if walled else Plinth.under(*size)}
    for cell, look in _looks(picture, route):
        x, y, lift = offsets.get(cell, AT_REST)
        spot, height = (cell.x + x, cell.y + y), max(lift, _SELECTED_LIFT * look.selected)
        props[cell] = room_prop(look, spot, height, fine=fine)
        if fittings and cell in offsets:
            props |= wrapping(cell, props[cell], size)
        if look.locked:
            props["lock", cell] = _lock(picture, cell, spot)
        if look.selected:
            props["selection"] = furniture.mark(spot, skin.WHITE, "frame", WALL_TOP + height)
        if lift and (x or y):
            props["shadow", cell] = furniture.shadow(spot, lift)
    if fittings:
        lit = light.beams_of(picture) if _powered(picture) else None
        props |= fitting_props(fittings, offsets, STRAPS, lit=lit)
    if picture.lamps:
        props |= _lamps(picture.lamps)
    return props | (_classic_markers if walled else _markers)(picture, route) | _marks(picture)


def _looks(picture: MazePicture, route: tuple[Cell, ...]) -> Iterator[tuple[Cell, RoomLook]]:
    rooms, (cut, front), fittings = picture.rooms, picture.flood, picture.fittings
    beams, asleep = light.beams_of(picture), light.asleep(picture)
    joins = light.joins(rooms, cut if front == 0 and picture.offsets else frozenset())
    asleep -= cut if front == 0 else frozenset()  # a room does not fall asleep in the hand
    fixed = picture.locked | fittings.fixed_parts.pivots if fittings else picture.locked
    doors, blazes = light.doors_used(route), _blazes(picture, route)
    floods = {cell: _front(beam, front) for cell, beam in beams.items()}
    if route and picture.theme.presentation.grand_win and (picture.celebration or 0) > ABLAZE:
        floods = {}  # all of the light has gone into the route
    powered = _powered(picture)
    shining = {cell for cell, flood in floods.items() if flood == _LIT} if powered else set()
    for cell, room, joined in zip(rooms.cells(), rooms.items, joins, strict=True):
        spill = (
            sum(side for side in Side if cell.step(side) in shining) if shining and cell not in shining else 0
        )
        lights = floods.get(cell, _DARK), doors.get(cell, 0), blazes.get(cell, _DARK)
        states = cell == picture.selected, cell in fixed, cell in asleep
        yield cell, RoomLook(room, joined, *lights, *states, spill, powered)


def _powered(picture: MazePicture) -> bool:
    return picture.lamps is not None and picture.lamps.powered


def _front(beam: light.Beam, front: float) -> Front:
    """All that is wholly lit, or wholly dark, looks alike, so it is not drawn again as the front moves on."""
    run = front - beam.depth
    return _DARK if run <= 0 else _LIT if run >= 1.5 else Front(beam.entry, run)


def _blazes(picture: MazePicture, route: tuple[Cell, ...]) -> dict[Cell, Front]:
    share = (picture.celebration or 0) / (ABLAZE if picture.theme.presentation.grand_win else _GREEN_ARRIVES)
    return {
        cell: _front(
            light.Beam(cell.side_towards(route[max(0, place - 1)]), place), share * (len(route) + 0.5)
        )
        for place, cell in enumerate(route)
    }


def _lock(picture: MazePicture, cell: Cell, spot: Spot) -> Prop:
    walled = picture.theme.presentation.walled_rooms
    if picture.fittings and cell in picture.fittings.fixed_parts.pivots:
        return (
            pivot_ring(spot, FLOOR_HEIGHT + 0.06, 0.72) if walled else pivot_ring(spot, WALL_TOP + 0.004, 0.9)
        )
    if walled:
        return furniture.decal(
            icons.padlock, (spot[0] + 0.215, spot[1] - 0.2), FLOOR_HEIGHT + 0.01, 0.27, skin.SOFT
        )
    colour = picture.palette.floor.mixed(picture.palette.rim, 0.2)
    return furniture.decal(icons.padlock, (spot[0] + 0.32, spot[1] - 0.315), WALL_TOP + 0.004, 0.22, colour)


def _orb_spot(picture: MazePicture) -> Spot:
    roll = picture.lamps.roll if picture.lamps else None
    return light.spot_along(roll.route, eased(roll.share)) if roll else picture.orb


def _markers(picture: MazePicture, route: tuple[Cell, ...]) -> Props:
    if not route:
        return {"start": Orb.at(_orb_spot(picture)), "goal": Goal.at(picture.goal, 0)}
    shown = picture.celebration or 0
    rolled = eased(clamp((shown - ABLAZE) / (ARRIVED - ABLAZE), 0, 1))
    props: Props = {
        "start": Orb.at(light.spot_along(route, rolled), glow=1 - rolled),
        "goal": Goal.at(picture.goal, rolled),
        "source": Halo.at(route[0], BLAZE.mixed(skin.WHITE, 0.5).faded(1.6 * min(1.0, 4 * rolled)), 0.8),
    }
    if shown > ARRIVED:
        props["burst"] = Burst.at(picture.goal, (shown - ARRIVED) / (1 - ARRIVED))
    return props


def _classic_markers(picture: MazePicture, route: tuple[Cell, ...]) -> Props:
    ripple = ((picture.celebration or 0) - _GREEN_ARRIVES) / (1 - _GREEN_ARRIVES)
    colour, ripple = (classic.GREEN, ripple) if route and ripple >= 0 else (GOLD, 1.0)
    return {"start": Orb.classic(_orb_spot(picture)), "goal": Goal.classic(picture.goal, colour, ripple)}


def _lamps(lamps: Lamps) -> Props:
    props: Props = {
        ("stop", cell): Stop.at(cell, number, is_next=place == 0)
        for place, (cell, number) in enumerate(lamps.stops)
    }
    flying, share = lamps.flight or ("", 0.0)
    flown, fallen = (
        eased(min(1.0, share / GATE_REACHED)),
        max(0.0, (share - GATE_REACHED) / (1 - GATE_REACHED)),
    )
    for cell, letter in lamps.gates:
        props["gate", cell] = Gate.at(cell, letter, fallen * (letter == flying))
        props["seal", cell] = Gate.seal(cell, letter, fallen * (letter == flying))
    for cell, letter in lamps.keys:
        if letter != flying:
            props["key", cell] = GateKey.flying(letter, cell, cell, 0)
            props["key glow", cell] = Halo.at(cell, drawing.KEY_COLOURS[letter].faded(0.5), 1.1)
        elif not fallen:
            for gate in [gate for gate, its in lamps.gates if its == letter] or [cell]:
                props["key", cell, gate] = GateKey.flying(letter, cell, gate, flown)
    return props


def _marks(picture: MazePicture) -> Props:
    props: Props = {("hint", cell): furniture.mark(cell, skin.YELLOW, "dashes") for cell in picture.hinted}
    if len(picture.hinted) == 2:
        first, second = picture.hinted
        between = (first.x + second.x) / 2, (first.y + second.y) / 2
        arrows = furniture.decal(icons.exchange, between, WALL_TOP, 0.2, skin.INK, live=True)
        props["hint arrows"] = arrows._replace(turn=90 * (first.x == second.x))
        props["hint badge"] = Prop(
            furniture.Decal, _BADGE, between, WALL_TOP, (("tint", tuple(skin.YELLOW)),), 0.28, live=True
        )
    if picture.hovered is not None and picture.hovered != picture.selected:
        props["hover"] = furniture.mark(picture.hovered, FLOOD.mixed(skin.WHITE, 0.4).faded(0.6), "frame")
    if picture.cursor is not None:
        props["cursor"] = furniture.mark(picture.cursor, skin.WHITE, "corners")
    for cell in picture.dark:
        props["dark", cell] = furniture.mark(cell, skin.RED, "frame")
        props["unlit", cell] = furniture.decal(drawing.unlit, cell, WALL_TOP, 0.4, skin.WHITE, live=True)
    if picture.ghost is not None:
        props["ghost"] = GhostRoom.at(*picture.ghost)
    return props
