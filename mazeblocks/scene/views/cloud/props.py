"""The props of a cloud."""

import math

from mazeblocks.puzzles.cloud.geometry import Direction, layout_of
from mazeblocks.puzzles.cloud.pieces import Wall
from mazeblocks.scene.props import Prop, Props
from mazeblocks.scene.views import furniture
from mazeblocks.scene.views.cloud import models
from mazeblocks.ui import theme
from mazeblocks.ui.cloud import art
from mazeblocks.ui.cloud.frame import Frame, middle_of, shortest
from mazeblocks.ui.cloud.picture import CloudPicture, Ring, ShownBlock, ShownWall
from mazeblocks.ui.cloud.shapes import turned
from mazeblocks.ui.icons import Icon
from mazeblocks.ui.motion import eased
from mazeblocks.ui.rect import clamp
from mazeblocks.ui.theme import Colour
from mazeblocks.ui.theme import cloud as look
from mazeblocks.ui.viewpoint import Spot

_MARKER = furniture.flat("decal", 0.5, veil=4)  # over the other decals
_SUNK = 0.9  # the share of its height that a wall loses while it is no wall
_ICON_SIZE = look.BLOCK_RADIUS * art.ART_SPAN  # at which a block's icon is as large as the block
_FLOOR = 0.008


def cloud_props(picture: CloudPicture, fine: bool) -> Props:
    frame, ring = picture.frame, picture.ring
    props = _board(picture)
    # From 0 with a side down to 1 with a corner down. A board that cannot tilt only passes through.
    tilt = eased(clamp(abs((frame.angle + 45) % 90 - 45) / 15 - 1, 0, 1))
    tilt *= ring is not None and Direction.NE in ring.directions
    sunk = {Wall.STRAIGHT: tilt, Wall.DIAGONAL: 1 - tilt} if ring else {}
    for wall in picture.walls:
        if wall.size:
            props[wall.edge] = _wall(frame, wall, sunk.get(wall.wall, 0), fine)
    for number, block in enumerate(picture.blocks):
        if block.size:
            props["block", number] = _block(frame, block, fine)
    for cell, waiting in reversed(picture.waiting):  # the first in the queue is the one that shows
        props["waiting", cell] = _flat(
            frame, art.icon_of(waiting), frame.spot(cell), _ICON_SIZE, theme.WHITE.faded(0.3)
        )
        props["waiting ring", cell] = _flat(
            frame, art.dashed_ring, frame.spot(cell), 0.84, theme.SOFT.faded(0.6)
        )
    if ring is not None:
        props |= _ring(picture, ring) | _first_visit(frame, ring.down)
    return props | _marks(picture)


def _board(picture: CloudPicture) -> Props:
    frame, (width, height) = picture.frame, picture.frame.size
    inputs = (("colour", look.PLATE[:3]), ("halfSize", (width / 2, height / 2)))
    props: Props = {
        "plate": Prop(models.plate_model(frame.size), frame.middle, 0, inputs, frame.scale, frame.angle)
    }
    if frame.ringed:
        light = look.PUFF.mixed(theme.WHITE, 0.75 * picture.won * eased(picture.celebration))
        model = models.puffs_model(frame.size, frame.ring_radius - 0.55 * frame.marker_size)
        shades = (("colour", light[:3]), ("shade", look.PUFF_SHADE[:3]))
        props["puffs"] = Prop(model, frame.middle, 0, shades, frame.scale, frame.angle)
    return props


def _wall(frame: Frame, shown: ShownWall, sunk: float, fine: bool) -> Prop:
    place, turn = middle_of(shown.edge)
    colour = look.WALLS[shown.wall.key].mixed(look.PLATE, 0.55 * sunk)
    inputs = (
        ("colour", (*colour[:3], shown.flash)),
        ("finish", (float(shown.wall is Wall.SOLID), float(shown.wall is Wall.SPONGE))),
    )
    # Walls that run across are a hair taller than those that run down, so that their tops do not fight.
    height = (-_SUNK * look.WALL_HEIGHT * sunk - turn / 90_000) * frame.scale
    model = models.wall_model(shown.wall, fine)
    return Prop(model, frame.spot(place), height, inputs, frame.scale * shown.size, frame.angle + turn)


def _block(frame: Frame, shown: ShownBlock, fine: bool) -> Prop:
    inputs = (("colour", (*look.BLOCKS[shown.block.letter][:3], shown.flash)),)
    model, scale = models.block_model(shown.block.letter, fine), frame.scale * look.BLOCK_RADIUS * shown.size
    return Prop(model, frame.spot(shown.place), shown.lift, inputs, scale, art=art.EmblemArt(shown.block))


def _flat(frame: Frame, icon: Icon, spot: Spot, size: float, colour: Colour) -> Prop:
    return furniture.decal(icon, spot, _FLOOR, size * frame.scale, colour)


def _ring(picture: CloudPicture, ring: Ring) -> Props:
    frame, size = picture.frame, picture.frame.marker_size
    start = 0.0 if ring.hinted is None else -shortest(180 - frame.bearing_of(ring.hinted))
    radius = frame.ring_radius / size
    inputs = (
        ("radius", (radius,)),
        ("colour", look.RING[:3]),
        ("arcColour", (theme.GREEN if picture.won else theme.YELLOW)[:3]),
        ("hinted", (math.radians(start),)),
        ("won", (math.pi * eased(picture.celebration) * picture.won,)),
    )
    accent = theme.GREEN if picture.won else theme.YELLOW if ring.lit else look.MARKER
    props: Props = {
        "ring": Prop(models.ring_model(radius), frame.middle, 0, inputs, frame.scale * size),
        "socket": _flat(frame, art.socket, frame.on_ring(180), 1.28 * size, accent),
    }
    for way in ring.directions:
        bearing = frame.bearing_of(way)
        icon, colour = art.marker, theme.WHITE if way == ring.hovered else look.MARKER
        if way == ring.down:
            icon, colour = art.lit_marker, accent
        elif way == ring.hinted:
            colour = theme.YELLOW
        grown = 1.0 if way in (ring.down, ring.hovered, ring.hinted) else 0.86
        marker = _flat(frame, icon, frame.on_ring(bearing), size * grown, colour)
        props["marker", way] = marker._replace(model=_MARKER, turn=bearing)
        if way == ring.hinted:
            props["hint"] = _flat(frame, art.dashed_ring, marker.spot, 1.3 * size, theme.YELLOW)
    return props


def _first_visit(frame: Frame, down: Direction) -> Props:
    """A badge on the corner where the sweep sets out: the top left one, or the top one when tilted."""
    cell = min(layout_of(*frame.size).cells, key=down.place_on_screen)
    quarter_turns = (down - Direction.S + down.tilted) // 2
    x, y = turned((-0.47, -0.47), 90 * quarter_turns)
    spot, size = frame.spot((cell.x + x, cell.y + y)), (0.27 + frame.marker_size / 3) * frame.scale
    height = look.WALL_HEIGHT * frame.scale + _FLOOR
    return {"first visit": furniture.decal(art.first_visit, spot, height, size, theme.WHITE)}


def _marks(picture: CloudPicture) -> Props:
    frame, ghost, props = picture.frame, picture.ghost, Props()
    tint, height = theme.WHITE.faded(0.75), look.WALL_HEIGHT
    if isinstance(ghost, ShownBlock):
        icon = art.icon_of(ghost.block)
        props["ghost"] = furniture.decal(icon, frame.spot(ghost.place), height, _ICON_SIZE, tint, live=True)
    elif ghost is not None:
        icon, (place, turn) = art.icon_of(ghost.wall), middle_of(ghost.edge)
        props["ghost"] = furniture.decal(icon, frame.spot(place), height, 1.1, tint, live=True)._replace(
            turn=turn
        )
    if picture.hovered is not None:
        props["hover"] = furniture.mark(frame.spot(picture.hovered), theme.WHITE.faded(0.4), "frame", _FLOOR)
    if picture.cursor is not None:
        props["cursor"] = furniture.mark(frame.spot(picture.cursor), theme.WHITE, "corners", height)
    return props
