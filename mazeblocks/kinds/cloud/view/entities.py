"""A cloud's entities: flat pictures, seen face on and laid one over another."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from mazeblocks.engine.entities import BoardEntity, EntitySpec, EntitySpecs, Model, Part, cell_marker, decal
from mazeblocks.engine.meshes import MeshBuilder
from mazeblocks.kinds.cloud.play import drawing, look
from mazeblocks.kinds.cloud.play.drawing import PieceArt
from mazeblocks.kinds.cloud.play.forecast import Course
from mazeblocks.kinds.cloud.play.forms import turned
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Ring, ShownBlock, ShownWall
from mazeblocks.kinds.cloud.play.placement import EIGHTH, Placement, middle_of, shortest
from mazeblocks.kinds.cloud.play.screen_layout import SQUARE
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import Wall
from mazeblocks.kinds.cloud.view import SHADERS
from mazeblocks.kinds.cloud.view.places import Baked, cumulus_in, place_for
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import GOLD
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Point, clamp
from mazeblocks.ui.toolkit.viewpoint import TOUCH_HEIGHT, Spot

# The cards are drawn in this order.
_ORDER = ("hollow_shade", "hollow", "glow", "ghost", "trail", "wall_side", "wall", "block", "sign")
_OVERLAP = 0.02  # cells, so that no seam shows


class HollowFloor(BoardEntity):
    """The floor of the cloud."""


class WallEntity(BoardEntity):
    """A wall."""


class BlockEntity(BoardEntity):
    """A block."""


class Trail(BoardEntity):
    """A straight part of a block's course."""


class Sign(BoardEntity):
    """An arrow or another small sign."""


def _build_card(builder: MeshBuilder, half_width: float, top: float, bottom: float) -> None:
    builder.fan(
        [(-half_width, 0, top), (half_width, 0, top), (half_width, 0, bottom), (-half_width, 0, bottom)]
    )


def _card(shader: str, half_width: float, half_height: float, order: str | None = None) -> Part:
    return Part(
        SHADERS / f"{shader}.frag",
        _build_card,
        (half_width, half_height, -half_height),
        _ORDER.index(order or shader),
    )


_PLAIN_WALL = (_card("wall", 0.5, 0.11),)
_WALL = (_card("wall_side", 0.56, 0.16), *_PLAIN_WALL)
_PLAIN_BLOCK = (_card("block", 0.5, 0.5),)
_BLOCK = (_card("glow", 0.62, 0.62), *_PLAIN_BLOCK)
_GHOST = (_card("block", 0.5, 0.5, order="ghost"),)
_SIGN = (_card("sign", 0.5, 0.5),)


def _build_frame(builder: MeshBuilder, half_width: float, half_height: float, margin: float) -> None:
    corners = ((-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1))
    inner, outer = (
        [(x * (half_width + out), 0.0, z * (half_height + out)) for x, z in corners]
        for out in (-_OVERLAP, margin)
    )
    for side in range(4):
        builder.fan([inner[side], outer[side], outer[side + 1], inner[side + 1]])


def _hollow_model(half_width: float, half_height: float, margin: float) -> Model:
    shade = Part(
        SHADERS / "hollow_shade.frag",
        _build_frame,
        (half_width, half_height, margin),
        _ORDER.index("hollow_shade"),
    )
    return shade, _card("hollow", half_width, half_height)


@lru_cache(maxsize=128)
def _trail_model(length: float) -> Model:
    """It runs up the screen from its origin."""
    return (Part(SHADERS / "trail.frag", _build_card, (0.05, length, 0), _ORDER.index("trail")),)


def _sign_at(icon: Icon, spot: Spot, size: float, colour: Colour) -> EntitySpec:
    return decal(icon, spot, TOUCH_HEIGHT, size, colour)._replace(entity=Sign, model=_SIGN)


_FADED = 0.8  # the fraction of its strength that a wall loses while it is no wall
_MOST_TURNING_COURSES = 24  # more would make the turn stutter
_AT_REST = 0.01  # degrees
_SHADE = 0.17  # how far the hollow darkens the cloud, in lengths of the board's longer side
_TURNING = ("O", "D")  # their arrows lie along the board's own sides and diagonals


def cloud_entities(picture: CloudPicture, detailed: bool) -> EntitySpecs:
    placement, ring = picture.placement, picture.ring
    specs: EntitySpecs = {"hollow": _hollow(picture)}
    # From 0 with a side down to 1 with a corner down. A board that cannot tilt only passes through.
    tilt = eased(clamp(abs((placement.angle + 45) % 90 - 45) / 15 - 1, 0, 1))
    if ring is None or Direction.NE not in ring.directions:
        tilt = 0.0
    faded = {Wall.STRAIGHT: tilt, Wall.DIAGONAL: 1 - tilt} if ring else {}
    for wall in picture.walls:
        if wall.size:
            specs[wall.edge] = _wall(picture, wall, 1 - _FADED * faded.get(wall.wall, 0), detailed)
    for number, block in enumerate(picture.blocks):
        if block.size:
            specs["block", number] = _block(placement, block, detailed)
    for cell, waiting in reversed(picture.waiting):  # the first in the queue is the one that shows
        specs["waiting", cell] = _ghost(placement, ShownBlock(waiting, cell, 0.6), 0.4)
        specs["waiting ring", cell] = _sign(placement, drawing.dashed_ring, cell, 0.66, look.PALE.faded(0.55))
    for cell in picture.hanging:
        specs["hanging", cell] = _pause(placement, cell)
    turning = abs(math.remainder(placement.angle, EIGHTH)) > _AT_REST
    courses = () if turning and len(picture.courses) > _MOST_TURNING_COURSES else picture.courses
    for number, course in enumerate(courses):
        specs |= {("course", number, part): spec for part, spec in enumerate(_course(placement, course))}
    if ring is not None and not picture.over:
        specs |= _ring(placement, ring)
        specs["first visit"] = _first_visit(placement, ring.down if ring.lit else ring.hovered or ring.down)
    if turning:
        # All of it changes in every frame of a turn, so keeping its picture would only add to the cost.
        return {key: spec._replace(live=True) for key, spec in specs.items()}
    return specs | _marks(picture)


def _hollow(picture: CloudPicture) -> EntitySpec:
    placement, (width, height) = picture.placement, picture.placement.size
    vapour, margin = place_for(picture.theme).vapour, _SHADE * max(width, height)
    inputs = (
        ("halfSize", (width / 2, height / 2, margin)),
        ("cloud", tuple(measure * placement.span / SQUARE for measure in cumulus_in(picture.screen_layout))),
        ("deep", vapour[0].mixed(look.INK, 0.35)[:3]),
        ("shallow", vapour[1][:3]),
    )
    model, art = _hollow_model(width / 2, height / 2, margin), Baked("billows")
    return EntitySpec(
        HollowFloor, model, placement.middle, TOUCH_HEIGHT, inputs, placement.scale, placement.angle, art=art
    )


def _wall(picture: CloudPicture, shown: ShownWall, strength: float, detailed: bool) -> EntitySpec:
    placement, (place, turn) = picture.placement, middle_of(shown.edge)
    gilded = 0.6 * eased(min(1, 6 * picture.weather.glory))
    light = (
        (1, 1, 1, shown.flash) if shown.flash else (*GOLD[:3], gilded if shown.wall is Wall.SOLID else 0.0)
    )
    inputs = (("light", light), ("strength", (strength * shown.size,)))
    return EntitySpec(
        WallEntity,
        _WALL if detailed else _PLAIN_WALL,
        placement.spot(place),
        TOUCH_HEIGHT,
        inputs,
        placement.scale * look.WALL_SPAN,
        placement.angle + turn,
        art=PieceArt(shown.wall),
    )


def _block(placement: Placement, shown: ShownBlock, detailed: bool) -> EntitySpec:
    block = shown.block
    inputs = (("light", (*look.BLOCKS[block.letter][:3], shown.flash)), ("strength", (1.0,)))
    # Four quarters alike: the least turn that fits keeps the highlight near the top.
    turn = (placement.angle + 22.5) % 90 - 22.5 if block.letter in _TURNING else 0
    model, scale = (
        _BLOCK if detailed else _PLAIN_BLOCK,
        placement.scale * look.BLOCK_SPAN * shown.size,
    )
    return EntitySpec(
        BlockEntity,
        model,
        placement.spot(shown.place),
        TOUCH_HEIGHT,
        inputs,
        scale,
        turn,
        art=PieceArt(block),
    )


def _ghost(placement: Placement, shown: ShownBlock, strength: float) -> EntitySpec:
    inputs = (("light", (0, 0, 0, 0)), ("strength", (strength,)))
    return _block(placement, shown, False)._replace(model=_GHOST, inputs=inputs)


def _sign(placement: Placement, icon: Icon, place: Point, cells: float, colour: Colour) -> EntitySpec:
    return _sign_at(icon, placement.spot(place), cells * placement.scale, colour)


def _pause(placement: Placement, place: Point) -> EntitySpec:
    (x, y), size = placement.spot(place), min(0.3 * placement.scale, 0.045 * placement.span)
    return _sign_at(drawing.pause, (x + 0.22 * placement.scale, y + 0.22 * placement.scale), size, skin.WHITE)


def _course(placement: Placement, course: Course) -> Iterator[EntitySpec]:
    """A dotted trail, and a sign of how it ends."""
    colour, end = look.BLOCKS[course.block.letter].mixed(look.PALE, 0.45), course.path[-1]
    legs = list(pairwise(map(placement.spot, _corners_of(course.path))))
    for start, stop in legs:
        length = math.dist(start, stop) / placement.scale
        model, inputs = _trail_model(round(length, 3)), (("tint", tuple(colour)),)
        yield EntitySpec(Trail, model, start, TOUCH_HEIGHT, inputs, placement.scale, _bearing(start, stop))
    if course.fate == "leaves":
        yield _sign(placement, drawing.arrowhead, end, 0.36, colour)._replace(turn=_bearing(*legs[-1]))
    elif course.fate == "swallowed":
        yield _sign(placement, drawing.cross, end, 0.3, skin.WHITE)
    elif legs:
        yield _ghost(placement, ShownBlock(course.block, end), 0.34)
        yield _sign(placement, drawing.dashed_ring, end, 0.8, colour)
    if course.fate == "hangs":
        yield _pause(placement, end)


def _corners_of(path: tuple[Point, ...]) -> list[Point]:
    """Without the points at which it runs straight on."""
    turns = zip(path, path[1:], path[2:], strict=False)
    bends = [here for before, here, after in turns if _bearing(before, here) != _bearing(here, after)]
    return [path[0], *bends, path[-1]] if len(path) > 1 else []


def _bearing(start: Spot, stop: Spot) -> float:
    return math.degrees(math.atan2(stop[0] - start[0], start[1] - stop[1]))


def _ring(placement: Placement, ring: Ring) -> EntitySpecs:
    specs, size = EntitySpecs(), placement.marker_size
    for direction in ring.directions:
        if direction == ring.down and not ring.lit:
            continue  # the rain falls there
        bearing, lit = placement.bearing_of(direction), direction in (ring.down, ring.hovered, ring.hinted)
        icon, colour = (drawing.lit_marker, look.PALE) if lit else (drawing.marker, skin.WHITE)
        colour = skin.YELLOW if direction in (ring.down, ring.hinted) else colour
        grown = size * (1.1 if lit else 1) * (0.85 if direction.tilted else 1)
        specs["marker", direction] = _sign_at(icon, placement.on_ring(bearing), grown, colour)._replace(
            turn=bearing
        )
    if ring.hinted is not None:
        start = placement.bearing_of(ring.hinted)
        turn = shortest(180 - start)
        clockwise = math.copysign(1, turn)
        for degrees in range(3, round(abs(turn)) - 2, 3):
            if abs(math.remainder(degrees, 360 / len(ring.directions))) > 5:  # clear of the arrows
                spot = placement.on_ring(start + clockwise * degrees)
                specs["hint", degrees] = _sign_at(drawing.dot, spot, 0.3 * size, skin.YELLOW)
        head = _sign_at(drawing.arrowhead, placement.on_ring(180), 0.8 * size, skin.YELLOW)
        specs["hint"] = head._replace(turn=-90 * clockwise)
    return specs


def _first_visit(placement: Placement, down: Direction) -> EntitySpec:
    """A bracket in the corner where the sweep sets out: the top left one, or the top one when tilted."""
    quarter_turns, (width, height) = (down - Direction.S + down.tilted) // 2, placement.size
    x, y = turned((-1, -1), 90 * quarter_turns)
    place = (width - 1) / 2 + x * (width / 2 - 0.19), (height - 1) / 2 + y * (height / 2 - 0.19)
    sign = _sign(
        placement, drawing.first_visit, place, min(0.17, 0.045 * max(width, height)), look.PALE.faded(0.5)
    )
    return sign._replace(turn=placement.angle + 90 * quarter_turns)


def _marks(picture: CloudPicture) -> EntitySpecs:
    """The ghost, the hover and the cursor, which only the editor has."""
    placement, ghost, specs = picture.placement, picture.ghost, EntitySpecs()
    if isinstance(ghost, ShownBlock):
        specs["ghost"] = _ghost(placement, ghost, 0.7)._replace(live=True)
    elif ghost is not None:
        specs["ghost"] = _wall(picture, ghost, 0.7, False)._replace(live=True)
    if picture.hovered is not None:
        spot = placement.spot(picture.hovered)
        specs["hover"] = cell_marker(spot, skin.WHITE.faded(0.4), "frame", TOUCH_HEIGHT)
    if picture.cursor is not None:
        specs["cursor"] = cell_marker(placement.spot(picture.cursor), skin.WHITE, "corners", TOUCH_HEIGHT)
    return specs
