"""The props of a cloud."""

import math

from mazeblocks.gui import skin
from mazeblocks.gui.colour import Colour
from mazeblocks.gui.icons import Icon
from mazeblocks.gui.rect import clamp
from mazeblocks.gui.viewpoint import Spot
from mazeblocks.kinds.cloud.play import art, look
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Ring, ShownBlock, ShownWall
from mazeblocks.kinds.cloud.play.placement import Placement, middle_of, shortest
from mazeblocks.kinds.cloud.play.shapes import turned
from mazeblocks.kinds.cloud.rules.geometry import Direction, lattice_of
from mazeblocks.kinds.cloud.rules.pieces import Wall
from mazeblocks.kinds.cloud.view import models
from mazeblocks.scene import furniture
from mazeblocks.scene.props import Prop, Props, Thing
from mazeblocks.scene.shading import COMMON_SHADERS
from mazeblocks.tabletop.motion import eased

_MARKER = furniture.flat(COMMON_SHADERS / "decal.frag", 0.5, veil=4)  # over the other decals
_SUNK = 0.9  # the share of its height that a wall loses while it is no wall
_ICON_SIZE = look.BLOCK_RADIUS * art.ART_SPAN  # at which a block's icon is as large as the block
_FLOOR = 0.008


class Plate(Thing):
    """The floor of the cloud."""


class Puffs(Thing):
    """The vapour round it."""


class Barrier(Thing):
    """A wall."""


class Bead(Thing):
    """A block."""


class Wheel(Thing):
    """The ring that the arrows ride on."""


def cloud_props(picture: CloudPicture, fine: bool) -> Props:
    placement, ring = picture.placement, picture.ring
    props = _board(picture)
    # From 0 with a side down to 1 with a corner down. A board that cannot tilt only passes through.
    tilt = eased(clamp(abs((placement.angle + 45) % 90 - 45) / 15 - 1, 0, 1))
    tilt *= ring is not None and Direction.NE in ring.directions
    sunk = {Wall.STRAIGHT: tilt, Wall.DIAGONAL: 1 - tilt} if ring else {}
    for wall in picture.walls:
        if wall.size:
            props[wall.edge] = _wall(picture, wall, sunk.get(wall.wall, 0), fine)
    for number, block in enumerate(picture.blocks):
        if block.size:
            props["block", number] = _block(placement, block, fine)
    for cell, waiting in reversed(picture.waiting):  # the first in the queue is the one that shows
        props["waiting", cell] = _flat(
            placement, art.icon_of(waiting), placement.spot(cell), _ICON_SIZE, skin.WHITE.faded(0.3)
        )
        props["waiting ring", cell] = _flat(
            placement, art.dashed_ring, placement.spot(cell), 0.84, skin.SOFT.faded(0.6)
        )
    if ring is not None:
        props |= _ring(picture, ring) | _first_visit(placement, ring.down)
    return props | _marks(picture)


def _board(picture: CloudPicture) -> Props:
    placement, (width, height) = picture.placement, picture.placement.size
    inputs = (("colour", picture.palette.block[:3]), ("halfSize", (width / 2, height / 2)))
    props: Props = {
        "plate": Prop(
            Plate,
            models.plate_model(placement.size),
            placement.middle,
            0,
            inputs,
            placement.scale,
            placement.angle,
        )
    }
    if placement.ringed:
        light = look.PUFF.mixed(skin.WHITE, 0.75 * picture.won * eased(picture.celebration))
        model = models.puffs_model(placement.size, placement.ring_radius - 0.55 * placement.marker_size)
        shades = (("colour", light[:3]), ("shade", look.PUFF_SHADE[:3]))
        props["puffs"] = Prop(Puffs, model, placement.middle, 0, shades, placement.scale, placement.angle)
    return props


def _wall(picture: CloudPicture, shown: ShownWall, sunk: float, fine: bool) -> Prop:
    placement = picture.placement
    place, turn = middle_of(shown.edge)
    colour = look.WALLS[shown.wall.key].mixed(picture.palette.block, 0.55 * sunk)
    inputs = (
        ("colour", (*colour[:3], shown.flash)),
        ("finish", (float(shown.wall is Wall.SOLID), float(shown.wall is Wall.SPONGE))),
    )
    # Walls that run across are a hair taller than those that run down, so that their tops do not fight.
    height = (-_SUNK * look.WALL_HEIGHT * sunk - turn / 90_000) * placement.scale
    model = models.wall_model(shown.wall, fine)
    return Prop(
        Barrier,
        model,
        placement.spot(place),
        height,
        inputs,
        placement.scale * shown.size,
        placement.angle + turn,
    )


def _block(placement: Placement, shown: ShownBlock, fine: bool) -> Prop:
    inputs = (("colour", (*look.BLOCKS[shown.block.letter][:3], shown.flash)),)
    model, scale = (
        models.block_model(shown.block.letter, fine),
        placement.scale * look.BLOCK_RADIUS * shown.size,
    )
    return Prop(
        Bead, model, placement.spot(shown.place), shown.lift, inputs, scale, art=art.EmblemArt(shown.block)
    )


def _flat(placement: Placement, icon: Icon, spot: Spot, size: float, colour: Colour) -> Prop:
    return furniture.decal(icon, spot, _FLOOR, size * placement.scale, colour)


def _ring(picture: CloudPicture, ring: Ring) -> Props:
    placement, size = picture.placement, picture.placement.marker_size
    start = 0.0 if ring.hinted is None else -shortest(180 - placement.bearing_of(ring.hinted))
    radius = placement.ring_radius / size
    inputs = (
        ("radius", (radius,)),
        ("colour", look.RING[:3]),
        ("arcColour", (skin.GREEN if picture.won else skin.YELLOW)[:3]),
        ("hinted", (math.radians(start),)),
        ("won", (math.pi * eased(picture.celebration) * picture.won,)),
    )
    accent = skin.GREEN if picture.won else skin.YELLOW if ring.lit else look.MARKER
    props: Props = {
        "ring": Prop(Wheel, models.ring_model(radius), placement.middle, 0, inputs, placement.scale * size),
        "socket": _flat(placement, art.socket, placement.on_ring(180), 1.28 * size, accent),
    }
    for way in ring.directions:
        bearing = placement.bearing_of(way)
        icon, colour = art.marker, skin.WHITE if way == ring.hovered else look.MARKER
        if way == ring.down:
            icon, colour = art.lit_marker, accent
        elif way == ring.hinted:
            colour = skin.YELLOW
        grown = 1.0 if way in (ring.down, ring.hovered, ring.hinted) else 0.86
        marker = _flat(placement, icon, placement.on_ring(bearing), size * grown, colour)
        props["marker", way] = marker._replace(model=_MARKER, turn=bearing)
        if way == ring.hinted:
            props["hint"] = _flat(placement, art.dashed_ring, marker.spot, 1.3 * size, skin.YELLOW)
    return props


def _first_visit(placement: Placement, down: Direction) -> Props:
    """A badge on the corner where the sweep sets out: the top left one, or the top one when tilted."""
    cell = min(lattice_of(*placement.size).cells, key=down.place_on_screen)
    quarter_turns = (down - Direction.S + down.tilted) // 2
    x, y = turned((-0.47, -0.47), 90 * quarter_turns)
    spot, size = (
        placement.spot((cell.x + x, cell.y + y)),
        (0.27 + placement.marker_size / 3) * placement.scale,
    )
    height = look.WALL_HEIGHT * placement.scale + _FLOOR
    return {"first visit": furniture.decal(art.first_visit, spot, height, size, skin.WHITE)}


def _marks(picture: CloudPicture) -> Props:
    placement, ghost, props = picture.placement, picture.ghost, Props()
    tint, height = skin.WHITE.faded(0.75), look.WALL_HEIGHT
    if isinstance(ghost, ShownBlock):
        icon = art.icon_of(ghost.block)
        props["ghost"] = furniture.decal(
            icon, placement.spot(ghost.place), height, _ICON_SIZE, tint, live=True
        )
    elif ghost is not None:
        icon, (place, turn) = art.icon_of(ghost.wall), middle_of(ghost.edge)
        props["ghost"] = furniture.decal(icon, placement.spot(place), height, 1.1, tint, live=True)._replace(
            turn=turn
        )
    if picture.hovered is not None:
        props["hover"] = furniture.mark(
            placement.spot(picture.hovered), skin.WHITE.faded(0.4), "frame", _FLOOR
        )
    if picture.cursor is not None:
        props["cursor"] = furniture.mark(placement.spot(picture.cursor), skin.WHITE, "corners", height)
    return props
