"""What every shifting board shows: pieces that wrap round, pivots, links, and marks for moves."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import pairwise

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Side
from mazeblocks.engine.entities import (
    BoardEntity,
    EntitySpec,
    EntitySpecs,
    MarkStyle,
    Model,
    Part,
    cell_marker,
    decal,
    flat_model,
)
from mazeblocks.engine.meshes import MeshBuilder, Vector
from mazeblocks.kinds._shifting.play import drawing as signs
from mazeblocks.kinds._shifting.play.drawing import HELD, LINK, PIVOT, Fittings, Marked
from mazeblocks.kinds._shifting.rules.moves import CLOCKWISE, FLIP, SHIFTS, SPINS, Link, Move, Size
from mazeblocks.kinds._shifting.view import SHADERS
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import FLOOD
from mazeblocks.ui.board.motion import AT_REST, Offset
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.pen import spikes
from mazeblocks.ui.toolkit.rect import Point
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP, Spot

METAL_SHADER = SHADERS / "ingot.frag"

Tier = tuple[float, float]  # its size beside the outline's, and its height


def faceted(
    builder: MeshBuilder, outline: Sequence[Point], tiers: Sequence[Tier], centre: Point = (0, 0)
) -> None:
    """Stacks copies of an outline, which runs clockwise on the board, and closes the last."""
    rings = [
        [(centre[0] + x * fraction, height, -centre[1] - y * fraction) for x, y in (*outline, outline[0])]
        for fraction, height in tiers
    ]
    for lower, upper in pairwise(rings):
        for (first, first_top), (second, second_top) in pairwise(zip(lower, upper, strict=True)):
            builder.fan([first, second, second_top, first_top], _normal(first, second, first_top))
    builder.fan([(centre[0], tiers[-1][1], -centre[1]), *rings[-1]], mark=1)


def _normal(origin: Vector, along: Vector, up: Vector) -> Vector:
    (ax, ay, az), (bx, by, bz) = ([end[axis] - origin[axis] for axis in range(3)] for end in (along, up))
    x, y, z = ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx
    length = math.hypot(x, y, z)
    return x / length, y / length, z / length


def _bar(half_length: float, half_width: float) -> list[Point]:
    end = [(half_length - 0.035, -half_width), (half_length, -half_width + 0.035)]
    end += [(x, -y) for x, y in reversed(end)]
    return [*end, *((-x, -y) for x, y in end)]


def _build_straps(builder: MeshBuilder) -> None:
    top = WALL_TOP + 0.045
    for aside in (-0.3, 0.3):
        faceted(builder, _bar(0.23, 0.075), [(1, 0.1), (1, top - 0.02), (0.85, top)], (0, aside))
        for along in (-0.13, 0.13):
            faceted(builder, spikes((0, 0), [0.04], 8), [(1, top), (0.6, top + 0.02)], (along, aside))


def _build_band(builder: MeshBuilder, height: float) -> None:
    builder.fan([(-1, height, 0.52), (1, height, 0.52), (1, height, -0.52), (-1, height, -0.52)])


# Straps leave the door between two rooms in view.
STRAPS: Model = (
    Part(METAL_SHADER, _build_straps),
    Part(SHADERS / "band.frag", _build_band, (WALL_TOP + 0.004,), order=6),
)


_GATE = flat_model(SHADERS / "gate.frag", 0.5, order=18)
_TURNS = {Side.E: 0, Side.S: 90, Side.W: 180, Side.N: 270}
_ON_THE_RIM = 0.62  # from the middle of a line's last cell
_ON_THE_BASE = 0.01


class Strap(BoardEntity):
    """What fuses a pair."""


class WrapGate(BoardEntity):
    """Where a moving line leaves the board, or comes back."""


def wrapping(key: object, spec: EntitySpec, size: Size, extent: Spot = (0, 0)) -> EntitySpecs:
    """A spec that reaches over an edge is cut off there, and its other part shows at the opposite edge.

    `extent` is how much farther than a piece it reaches each way.
    """
    xs, ys = (list(_appearances(spec.spot[axis], size[axis], extent[axis])) for axis in (0, 1))
    spots = [(x, y) for x in xs for y in ys]
    return {
        (key, "wrapped", number) if number else key: spec._replace(spot=spot, fenced=len(spots) > 1)
        for number, spot in enumerate(spots)
    }


def _appearances(along: float, length: int, extent: float) -> Iterator[float]:
    yield (along := along % length)
    if along + extent > length - 1:
        yield along - length
    if along < extent:
        yield along + length


def shifting_specs(
    fittings: Fittings,
    offsets: Mapping[Cell, Offset],
    link_model: Model,
    far_wall: float = WALL_TOP,
    forbids: Callable[[Move], bool] = lambda move: False,
) -> EntitySpecs:
    """`far_wall` is the height of what hides the far rim."""
    size = fittings.fixed_parts.size
    specs = _chevrons(fittings, far_wall, forbids) | _gates(offsets, size)
    for link in fittings.links:
        dx, dy = link.side.offset
        specs |= wrapping(link, _link(link, fittings, offsets, link_model), size, (dx / 2, dy / 2))
    for cell in fittings.holding:
        specs["holding", cell] = cell_marker(cell, HELD, "frame")
        if cell in fittings.fixed_parts.pivots:
            specs["holding pivot", cell] = decal(signs.pivot, cell, 0.3, 0.7, HELD, live=True)
        elif cell in fittings.fixed_parts.locked:
            specs["holding lock", cell] = decal(icons.padlock, cell, 0.4, 0.4, HELD, live=True)
    for name, marked, colour in (
        ("offer", fittings.offered, skin.WHITE),
        ("hint", fittings.hinted, skin.YELLOW),
    ):
        if marked is not None:
            with suppress(IllegalMove):  # a pivot that is held offers nothing
                specs |= _marks(name, fittings.fixed_parts.move(fittings.links, *marked), colour)
    return specs


def pivot_ring(spot: Spot, height: float, size: float) -> EntitySpec:
    return decal(signs.pivot, spot, height, size, PIVOT)


def _link(link: Link, fittings: Fittings, offsets: Mapping[Cell, Offset], model: Model) -> EntitySpec:
    first, second = (offsets.get(end, AT_REST) for end in link.ends(fittings.fixed_parts.size))
    x, y = first[:2] if first[:2] == second[:2] else (0, 0)  # it slides with both, and sits out a flip
    dx, dy = link.side.offset
    colour = LINK.mixed(skin.WHITE, 0.5) if fittings.offered == Marked(link.cell, FLIP) else LINK
    spot = link.cell.x + x + dx / 2, link.cell.y + y + dy / 2
    return EntitySpec(Strap, model, spot, inputs=(("tint", tuple(colour)),), turn=_TURNS[link.side])


def _ends(move: Move) -> Iterator[tuple[Cell, Side]]:
    """The cell at which each line of a shift leaves the board."""
    side = SHIFTS[move.verb]
    return ((cell, side) for cell, target in move.targets.items() if target != cell.step(side))


def _chevron(
    cell: Cell, side: Side, colour: Colour, size: float, height: float, *, live: bool = False
) -> EntitySpec:
    dx, dy = side.offset
    spot = cell.x + _ON_THE_RIM * dx, cell.y + _ON_THE_RIM * dy
    return decal(signs.chevron, spot, height, size, colour, live=live)._replace(turn=_TURNS[side])


def _chevrons(fittings: Fittings, far_wall: float, forbids: Callable[[Move], bool]) -> EntitySpecs:
    """Only a line that is free to move has them, so a lock's reach shows before it is tried."""
    shifts = (move for move in fittings.fixed_parts.moves(fittings.links) if move.verb in SHIFTS)
    ends = (end for move in shifts if not forbids(move) for end in _ends(move))
    colour = FLOOD.mixed(skin.WHITE, 0.25)
    return {
        ("chevron", cell, side): _chevron(
            cell, side, colour, 0.2, far_wall if side == Side.N else _ON_THE_BASE
        )
        for cell, side in ends
    }


def _gates(offsets: Mapping[Cell, Offset], size: Size) -> EntitySpecs:
    """Slits of light, at which a moving line leaves the board and comes back."""
    specs: EntitySpecs = {}
    inputs = (("tint", tuple(FLOOD)),)
    for cell, (x, y, lift) in offsets.items():
        if lift or max(abs(x), abs(y)) < 0.06:
            continue
        if x and cell.x == 0 and offsets.get(Cell(size[0] - 1, cell.y)) == (x, y, lift):
            ends = [(-0.5, float(cell.y)), (size[0] - 0.5, cell.y)]
        elif y and cell.y == 0 and offsets.get(Cell(cell.x, size[1] - 1)) == (x, y, lift):
            ends = [(cell.x, -0.5), (cell.x, size[1] - 0.5)]
        else:
            continue
        specs |= {
            ("gate", end): EntitySpec(WrapGate, _GATE, end, 0.2, inputs, turn=90 if y else 0, live=True)
            for end in ends
        }
    return specs


def _marks(name: str, move: Move, colour: Colour) -> EntitySpecs:
    if move.verb in SPINS:
        orbit = signs.orbit if move.verb == CLOCKWISE else signs.orbit_back
        return {name: decal(orbit, move.cell, WALL_TOP, 2.0, colour, live=True)}
    style: MarkStyle = "dashes" if name == "hint" else "frame"
    specs: EntitySpecs = {(name, cell): cell_marker(cell, colour, style) for cell in move.targets}
    if move.verb in SHIFTS:
        side = SHIFTS[move.verb]
        for cell in move.targets:
            arrow = _chevron(cell, side, colour, 0.34, WALL_TOP, live=True)
            specs[name, "arrow", cell] = arrow._replace(
                spot=(cell.x + side.offset[0] / 2, cell.y + side.offset[1] / 2)
            )
    elif (first := move.cell).side_towards(second := move.targets[first]):
        between = (first.x + second.x) / 2, (first.y + second.y) / 2
        arrows = decal(icons.exchange, between, WALL_TOP, 0.34, colour, live=True)
        specs[name] = arrows._replace(turn=90 if first.x == second.x else 0)
    return specs
