"""The props of a cloud: flat pictures, seen face on and laid one over another."""

import math
from collections.abc import Iterator
from itertools import pairwise

from mazeblocks.engine import furniture
from mazeblocks.engine.props import Prop, Props
from mazeblocks.kinds.cloud.play import drawing, look
from mazeblocks.kinds.cloud.play.drawing import PieceArt
from mazeblocks.kinds.cloud.play.forecast import Course
from mazeblocks.kinds.cloud.play.forms import turned
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Ring, ShownBlock, ShownWall
from mazeblocks.kinds.cloud.play.placement import EIGHTH, Placement, middle_of, shortest
from mazeblocks.kinds.cloud.play.screen_layout import SQUARE
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import Wall
from mazeblocks.kinds.cloud.view import models
from mazeblocks.kinds.cloud.view.models import Barrier, Bead, HollowFloor, Trail
from mazeblocks.kinds.cloud.view.places import Baked, cumulus_in, place_for
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import GOLD
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Point, clamp
from mazeblocks.ui.toolkit.viewpoint import TOUCH_HEIGHT, Spot

_FADED = 0.8  # the share of its strength that a wall loses while it is no wall
_MOST_TURNING_COURSES = 24  # more would make the turn stutter
_AT_REST = 0.01  # degrees
_SHADE = 0.17  # how far the hollow darkens the cloud, in lengths of the board's longer side
_TURNING = ("O", "D")  # their arrows lie along the board's own sides and diagonals


def cloud_props(picture: CloudPicture, fine: bool) -> Props:
    placement, ring = picture.placement, picture.ring
    props: Props = {"hollow": _hollow(picture)}
    # From 0 with a side down to 1 with a corner down. A board that cannot tilt only passes through.
    tilt = eased(clamp(abs((placement.angle + 45) % 90 - 45) / 15 - 1, 0, 1))
    tilt *= ring is not None and Direction.NE in ring.directions
    faded = {Wall.STRAIGHT: tilt, Wall.DIAGONAL: 1 - tilt} if ring else {}
    for wall in picture.walls:
        if wall.size:
            props[wall.edge] = _wall(picture, wall, 1 - _FADED * faded.get(wall.wall, 0), fine)
    for number, block in enumerate(picture.blocks):
        if block.size:
            props["block", number] = _block(placement, block, fine)
    for cell, waiting in reversed(picture.waiting):  # the first in the queue is the one that shows
        props["waiting", cell] = _ghost(placement, ShownBlock(waiting, cell, 0.6), 0.4)
        props["waiting ring", cell] = _sign(placement, drawing.dashed_ring, cell, 0.66, look.PALE.faded(0.55))
    for cell in picture.hanging:
        props["hanging", cell] = _pause(placement, cell)
    turning = abs(math.remainder(placement.angle, EIGHTH)) > _AT_REST
    courses = () if turning and len(picture.courses) > _MOST_TURNING_COURSES else picture.courses
    for number, course in enumerate(courses):
        props |= {("course", number, part): prop for part, prop in enumerate(_course(placement, course))}
    if ring is not None and not picture.over:
        props |= _ring(placement, ring)
        props["first visit"] = _first_visit(placement, ring.down if ring.lit else ring.hovered or ring.down)
    if turning:
        # All of it changes in every frame of a turn, so keeping its picture would only add to the cost.
        return {key: prop._replace(live=True) for key, prop in props.items()}
    return props | _marks(picture)


def _hollow(picture: CloudPicture) -> Prop:
    placement, (width, height) = picture.placement, picture.placement.size
    vapour, margin = place_for(picture.theme).vapour, _SHADE * max(width, height)
    inputs = (
        ("halfSize", (width / 2, height / 2, margin)),
        ("cloud", tuple(measure * placement.span / SQUARE for measure in cumulus_in(picture.screen_layout))),
        ("deep", vapour[0].mixed(look.INK, 0.35)[:3]),
        ("shallow", vapour[1][:3]),
    )
    model, art = models.hollow(width / 2, height / 2, margin), Baked("billows")
    return Prop(
        HollowFloor, model, placement.middle, TOUCH_HEIGHT, inputs, placement.scale, placement.angle, art=art
    )


def _wall(picture: CloudPicture, shown: ShownWall, strength: float, fine: bool) -> Prop:
    placement, (place, turn) = picture.placement, middle_of(shown.edge)
    gilded = 0.6 * eased(min(1, 6 * picture.weather.glory))
    light = (1, 1, 1, shown.flash) if shown.flash else (*GOLD[:3], gilded * (shown.wall is Wall.SOLID))
    inputs = (("light", light), ("strength", (strength * shown.size,)))
    return Prop(
        Barrier,
        models.WALL if fine else models.PLAIN_WALL,
        placement.spot(place),
        TOUCH_HEIGHT,
        inputs,
        placement.scale * look.WALL_SPAN,
        placement.angle + turn,
        art=PieceArt(shown.wall),
    )


def _block(placement: Placement, shown: ShownBlock, fine: bool) -> Prop:
    block = shown.block
    inputs = (("light", (*look.BLOCKS[block.letter][:3], shown.flash)), ("strength", (1.0,)))
    # Four quarters alike: the least turn that fits keeps the highlight near the top.
    turn = (placement.angle + 22.5) % 90 - 22.5 if block.letter in _TURNING else 0
    model, scale = (
        models.BLOCK if fine else models.PLAIN_BLOCK,
        placement.scale * look.BLOCK_SPAN * shown.size,
    )
    return Prop(
        Bead, model, placement.spot(shown.place), TOUCH_HEIGHT, inputs, scale, turn, art=PieceArt(block)
    )


def _ghost(placement: Placement, shown: ShownBlock, strength: float) -> Prop:
    inputs = (("light", (0, 0, 0, 0)), ("strength", (strength,)))
    return _block(placement, shown, False)._replace(model=models.GHOST, inputs=inputs)


def _sign(placement: Placement, icon: Icon, place: Point, cells: float, colour: Colour) -> Prop:
    return models.sign(icon, placement.spot(place), cells * placement.scale, colour)


def _pause(placement: Placement, place: Point) -> Prop:
    (x, y), size = placement.spot(place), min(0.3 * placement.scale, 0.045 * placement.span)
    return models.sign(
        drawing.pause, (x + 0.22 * placement.scale, y + 0.22 * placement.scale), size, skin.WHITE
    )


def _course(placement: Placement, course: Course) -> Iterator[Prop]:
    """A dotted trail, and a sign of how it ends."""
    colour, end = look.BLOCKS[course.block.letter].mixed(look.PALE, 0.45), course.path[-1]
    legs = list(pairwise(map(placement.spot, _corners_of(course.path))))
    for start, stop in legs:
        length = math.dist(start, stop) / placement.scale
        model, inputs = models.trail(round(length, 3)), (("tint", tuple(colour)),)
        yield Prop(Trail, model, start, TOUCH_HEIGHT, inputs, placement.scale, _bearing(start, stop))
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


def _ring(placement: Placement, ring: Ring) -> Props:
    props, size = Props(), placement.marker_size
    for way in ring.directions:
        if way == ring.down and not ring.lit:
            continue  # the rain falls there
        bearing, lit = placement.bearing_of(way), way in (ring.down, ring.hovered, ring.hinted)
        icon, colour = (drawing.lit_marker, look.PALE) if lit else (drawing.marker, skin.WHITE)
        colour = skin.YELLOW if way in (ring.down, ring.hinted) else colour
        grown = size * (1.1 if lit else 1) * (0.85 if way.tilted else 1)
        props["marker", way] = models.sign(icon, placement.on_ring(bearing), grown, colour)._replace(
            turn=bearing
        )
    if ring.hinted is not None:
        start = placement.bearing_of(ring.hinted)
        turn = shortest(180 - start)
        clockwise = math.copysign(1, turn)
        for degrees in range(3, round(abs(turn)) - 2, 3):
            if abs(math.remainder(degrees, 360 / len(ring.directions))) > 5:  # clear of the arrows
                spot = placement.on_ring(start + clockwise * degrees)
                props["hint", degrees] = models.sign(drawing.dot, spot, 0.3 * size, skin.YELLOW)
        head = models.sign(drawing.arrowhead, placement.on_ring(180), 0.8 * size, skin.YELLOW)
        props["hint"] = head._replace(turn=-90 * clockwise)
    return props


def _first_visit(placement: Placement, down: Direction) -> Prop:
    """A bracket in the corner where the sweep sets out: the top left one, or the top one when tilted."""
    quarter_turns, (width, height) = (down - Direction.S + down.tilted) // 2, placement.size
    x, y = turned((-1, -1), 90 * quarter_turns)
    place = (width - 1) / 2 + x * (width / 2 - 0.19), (height - 1) / 2 + y * (height / 2 - 0.19)
    sign = _sign(
        placement, drawing.first_visit, place, min(0.17, 0.045 * max(width, height)), look.PALE.faded(0.5)
    )
    return sign._replace(turn=placement.angle + 90 * quarter_turns)


def _marks(picture: CloudPicture) -> Props:
    """The editor's."""
    placement, ghost, props = picture.placement, picture.ghost, Props()
    if isinstance(ghost, ShownBlock):
        props["ghost"] = _ghost(placement, ghost, 0.7)._replace(live=True)
    elif ghost is not None:
        props["ghost"] = _wall(picture, ghost, 0.7, False)._replace(live=True)
    if picture.hovered is not None:
        spot = placement.spot(picture.hovered)
        props["hover"] = furniture.mark(spot, skin.WHITE.faded(0.4), "frame", TOUCH_HEIGHT)
    if picture.cursor is not None:
        props["cursor"] = furniture.mark(placement.spot(picture.cursor), skin.WHITE, "corners", TOUCH_HEIGHT)
    return props
