"""A maze's entities: how each room looks, and the marks over them."""

from collections.abc import Iterator

from mazeblocks.core.grid import Cell, Side
from mazeblocks.engine.entities import Decal, EntitySpec, EntitySpecs, cell_marker, decal, flat_model
from mazeblocks.kinds._shifting.view.entities import STRAPS, pivot_ring, shifting_specs, wrapping
from mazeblocks.kinds.maze.play import drawing, light
from mazeblocks.kinds.maze.play.picture import ABLAZE, MazePicture
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.markers import GREEN_ARRIVES, marker_specs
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
    board_look,
)
from mazeblocks.themes.theme import FLOOD, RIME
from mazeblocks.ui.board.motion import AT_REST, eased
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.viewpoint import FLOOR_HEIGHT, WALL_TOP, Spot

_BADGE = flat_model(SHADERS / "badge.frag", 0.5, order=29)
_WELD = icons.IconArt(drawing.weld, 256)  # it is a whole cell wide, so a usual decal would blur
_SELECTED_LIFT = 0.07
_DARK, _LIT = LightFront(), LightFront(None, FULLY_LIT)


def maze_entities(picture: MazePicture, detailed: bool) -> EntitySpecs:
    rooms, theme, fittings, marks = picture.rooms, picture.theme, picture.fittings, picture.marks
    offsets, route = dict(picture.offsets), light.winning_route(picture)
    has_lamp, has_frost = bool(marks and marks.lamp), bool(marks and marks.frost)
    board = board_look(theme, has_lamp=has_lamp, has_frost=has_frost, detailed=detailed)
    size, walled = (rooms.width, rooms.height), theme.presentation.walled_rooms
    room_spec, looks = Room.walled if walled else Room.carved, dict(_looks(picture, route))
    specs: EntitySpecs = {"base": ClassicPlinth.under(*size) if walled else Plinth.under(board, *size)}
    for cell, look in looks.items():
        x, y, lift = offsets.get(cell, AT_REST)
        spot, height = (cell.x + x, cell.y + y), max(lift, _SELECTED_LIFT if look.selected else 0.0)
        specs[cell] = room_spec(board, look, spot, height)
        if fittings and cell in offsets:
            specs |= wrapping(cell, specs[cell], size)
        if look.locked:
            specs["lock", cell] = _lock(picture, cell, spot, look.unpowered)
        if look.selected:
            specs["selection"] = cell_marker(spot, skin.WHITE, "frame", WALL_TOP + height)
        if lift and (x or y):
            specs["shadow", cell] = Shadow.under(spot, lift)
    if fittings:
        specs |= shifting_specs(fittings, offsets, STRAPS, forbids=light.forbidding(picture))
    if has_frost:
        specs |= _welds(looks)
    return specs | marker_specs(picture, route) | _marks(picture)


def _looks(picture: MazePicture, route: tuple[Cell, ...]) -> Iterator[tuple[Cell, RoomLook]]:
    rooms, fittings, (moved, front, was_unpowered, settled) = picture.rooms, picture.fittings, picture.flood
    joins = light.joins(rooms, moved if front == 0 and picture.offsets else frozenset())
    unpowered = light.unpowered(picture) - (moved if front == 0 else frozenset())  # none sinks as it moves
    fixed = picture.locked | fittings.fixed_parts.pivots if fittings else picture.locked
    doors, win_glows = light.doors_used(route), _win_glows(picture, route)
    floods, lamps, frosts = (
        {cell: _front(beam, front) for cell, beam in beams(picture).items()}
        for beams in (light.beams_of, light.lamp_beams, light.frost_beams)
    )
    if route and picture.theme.presentation.grand_win and (picture.celebration or 0) > ABLAZE:
        floods = {}  # all of the light has gone into the route
    power = (lamps or floods) if picture.powered else {}
    shining = {cell for cell, run in power.items() if run == _LIT and cell not in frosts}
    for cell, room, joined in zip(rooms.cells(), rooms.items, joins, strict=True):
        lit_neighbours: int = (
            sum(side for side in Side if cell.step(side) in shining) if shining and cell not in shining else 0
        )
        before, after = cell in was_unpowered, cell in unpowered
        sunk = before + (after - before) * eased(settled) if before != after else float(after)
        lights = floods.get(cell, _DARK), doors.get(cell, 0), win_glows.get(cell, _DARK)
        states = cell == picture.selected, cell in fixed, sunk
        yield (
            cell,
            RoomLook(
                room,
                joined,
                *lights,
                *states,
                lit_neighbours,
                lamps.get(cell, _DARK),
                frosts.get(cell, _DARK),
            ),
        )


def _welds(looks: dict[Cell, RoomLook]) -> EntitySpecs:
    """Ice closes the seam on each side of a door between frozen rooms."""
    specs: EntitySpecs = {}
    for cell, look in looks.items():
        for side, turn in ((Side.E, 0), (Side.S, 90)):
            if look.joined & side and min(look.frost.distance, looks[cell.step(side)].frost.distance) > 0.5:
                between = cell.x + side.offset[0] / 2, cell.y + side.offset[1] / 2
                weld = decal(drawing.weld, between, WALL_TOP + 0.003, 1, skin.WHITE)
                specs["weld", cell, side] = weld._replace(turn=turn, art=_WELD)
    return specs


def _front(beam: light.Beam, front: float) -> LightFront:
    """All that is wholly lit, or wholly dark, looks alike, so it is not drawn again as the front moves on."""
    run = front - beam.depth
    return _DARK if run <= 0 else _LIT if run >= 1.5 else LightFront(beam.entry, run)


def _win_glows(picture: MazePicture, route: tuple[Cell, ...]) -> dict[Cell, LightFront]:
    fraction = (picture.celebration or 0) / (
        ABLAZE if picture.theme.presentation.grand_win else GREEN_ARRIVES
    )
    return {
        cell: _front(
            light.Beam(cell.side_towards(route[max(0, place - 1)]), place), fraction * (len(route) + 0.5)
        )
        for place, cell in enumerate(route)
    }


def _lock(picture: MazePicture, cell: Cell, spot: Spot, unpowered: float) -> EntitySpec:
    walled = picture.theme.presentation.walled_rooms
    if picture.fittings and cell in picture.fittings.fixed_parts.pivots:
        return (
            pivot_ring(spot, FLOOR_HEIGHT + 0.06, 0.72) if walled else pivot_ring(spot, WALL_TOP + 0.004, 0.9)
        )
    if walled:
        return decal(icons.padlock, (spot[0] + 0.215, spot[1] - 0.2), FLOOR_HEIGHT + 0.01, 0.27, skin.SOFT)
    colour = picture.palette.floor.mixed(picture.palette.rim, 0.2)
    corner = spot[0] + 0.32, spot[1] - 0.315 + 0.03 * unpowered  # it seems to sink with its room
    return decal(icons.padlock, corner, WALL_TOP + 0.004, 0.22, colour)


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
    for cell in picture.held:
        specs["held", cell] = cell_marker(cell, RIME, "frame")
        specs["snowflake", cell] = decal(drawing.snowflake, cell, WALL_TOP, 0.4, skin.WHITE, live=True)
    if picture.plan_step is not None:
        specs |= plan_specs(picture, *picture.plan_step)
    if picture.ghost is not None:
        specs["ghost"] = GhostRoom.at(*picture.ghost)
    return specs
