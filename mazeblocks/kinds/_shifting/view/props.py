"""The props that every shifting board has: wrapping pieces, pivots, links, and marks for moves."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Side
from mazeblocks.engine import furniture
from mazeblocks.engine.props import Model, Prop, Props, Thing
from mazeblocks.kinds._shifting.play import drawing as signs
from mazeblocks.kinds._shifting.play.drawing import HELD, LINK, PIVOT, Fittings, Marked
from mazeblocks.kinds._shifting.rules.moves import CLOCKWISE, FLIP, SHIFTS, SPINS, Link, Move, Size
from mazeblocks.kinds._shifting.view import SHADERS
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import FLOOD
from mazeblocks.ui.board.motion import AT_REST, Offset
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.viewpoint import WALL_TOP, Spot

_GATE = furniture.flat(SHADERS / "gate.frag", 0.5, veil=18)
_TURNS = {Side.E: 0, Side.S: 90, Side.W: 180, Side.N: 270}
_ON_THE_RIM = 0.62  # from the middle of a line's last cell
_ON_THE_BASE = 0.01


class Strap(Thing):
    """What fuses a pair."""


class Slit(Thing):
    """Where a moving line leaves the board, or comes back."""


def wrapping(key: object, prop: Prop, size: Size, extent: Spot = (0, 0)) -> Props:
    """A prop that reaches over an edge is cut off there, and its other part shows at the opposite edge.

    `extent` is how much farther than a piece it reaches each way.
    """
    xs, ys = (list(_appearances(prop.spot[axis], size[axis], extent[axis])) for axis in (0, 1))
    spots = [(x, y) for x in xs for y in ys]
    return {
        (key, "wrapped", number) if number else key: prop._replace(spot=spot, fenced=len(spots) > 1)
        for number, spot in enumerate(spots)
    }


def _appearances(along: float, length: int, extent: float) -> Iterator[float]:
    yield (along := along % length)
    if along + extent > length - 1:
        yield along - length
    if along < extent:
        yield along + length


def fitting_props(
    fittings: Fittings,
    offsets: Mapping[Cell, Offset],
    link_model: Model,
    screen: float = WALL_TOP,
    lit: Collection[Cell] | None = None,
) -> Props:
    """`screen` is the height of what hides the far rim. With `lit`, only a lit line can move."""
    size = fittings.fixed_parts.size
    props = _chevrons(fittings, screen, lit) | _gates(offsets, size)
    for link in fittings.links:
        dx, dy = link.side.offset
        props |= wrapping(link, _link(link, fittings, offsets, link_model), size, (dx / 2, dy / 2))
    for cell in fittings.holding:
        props["holding", cell] = furniture.mark(cell, HELD, "frame")
        if cell in fittings.fixed_parts.pivots:
            props["holding pivot", cell] = furniture.decal(signs.pivot, cell, 0.3, 0.7, HELD, live=True)
        elif cell in fittings.fixed_parts.locked:
            props["holding lock", cell] = furniture.decal(icons.padlock, cell, 0.4, 0.4, HELD, live=True)
    for name, marked, colour in (
        ("offer", fittings.offered, skin.WHITE),
        ("hint", fittings.hinted, skin.YELLOW),
    ):
        if marked is not None:
            with suppress(IllegalMove):  # a pivot that is held offers nothing
                props |= _marks(name, fittings.fixed_parts.move(fittings.links, *marked), colour)
    return props


def pivot_ring(spot: Spot, height: float, size: float) -> Prop:
    return furniture.decal(signs.pivot, spot, height, size, PIVOT)


def _link(link: Link, fittings: Fittings, offsets: Mapping[Cell, Offset], model: Model) -> Prop:
    first, second = (offsets.get(end, AT_REST) for end in link.ends(fittings.fixed_parts.size))
    x, y = first[:2] if first[:2] == second[:2] else (0, 0)  # it slides with both, and sits out a flip
    dx, dy = link.side.offset
    colour = LINK.mixed(skin.WHITE, 0.5 * (fittings.offered == Marked(link.cell, FLIP)))
    spot = link.cell.x + x + dx / 2, link.cell.y + y + dy / 2
    return Prop(Strap, model, spot, inputs=(("tint", tuple(colour)),), turn=_TURNS[link.side])


def _ends(move: Move) -> Iterator[tuple[Cell, Side]]:
    """The cell at which each line of a shift leaves the board."""
    side = SHIFTS[move.verb]
    return ((cell, side) for cell, target in move.targets.items() if target != cell.step(side))


def _chevron(
    cell: Cell, side: Side, colour: Colour, size: float, height: float, *, live: bool = False
) -> Prop:
    dx, dy = side.offset
    spot = cell.x + _ON_THE_RIM * dx, cell.y + _ON_THE_RIM * dy
    return furniture.decal(signs.chevron, spot, height, size, colour, live=live)._replace(turn=_TURNS[side])


def _chevrons(fittings: Fittings, screen: float, lit: Collection[Cell] | None) -> Props:
    """Only a line that is free to move has them, so a lock's reach shows before it is tried."""
    shifts = (move for move in fittings.fixed_parts.moves(fittings.links) if move.verb in SHIFTS)
    free = (move for move in shifts if lit is None or any(cell in lit for cell in move.targets))
    ends = (end for move in free for end in _ends(move))
    colour = FLOOD.mixed(skin.WHITE, 0.25)
    return {
        ("chevron", cell, side): _chevron(cell, side, colour, 0.2, screen if side == Side.N else _ON_THE_BASE)
        for cell, side in ends
    }


def _gates(offsets: Mapping[Cell, Offset], size: Size) -> Props:
    """Slits of light, at which a moving line leaves the board and comes back."""
    props: Props = {}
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
        props |= {
            ("gate", end): Prop(Slit, _GATE, end, 0.2, inputs, turn=90 * bool(y), live=True) for end in ends
        }
    return props


def _marks(name: str, move: Move, colour: Colour) -> Props:
    if move.verb in SPINS:
        orbit = signs.orbit if move.verb == CLOCKWISE else signs.orbit_back
        return {name: furniture.decal(orbit, move.cell, WALL_TOP, 2.0, colour, live=True)}
    style: furniture.MarkStyle = "dashes" if name == "hint" else "frame"
    props: Props = {(name, cell): furniture.mark(cell, colour, style) for cell in move.targets}
    if move.verb in SHIFTS:
        side = SHIFTS[move.verb]
        for cell in move.targets:
            arrow = _chevron(cell, side, colour, 0.34, WALL_TOP, live=True)
            props[name, "arrow", cell] = arrow._replace(
                spot=(cell.x + side.offset[0] / 2, cell.y + side.offset[1] / 2)
            )
    elif (first := move.cell).side_towards(second := move.targets[first]):
        between = (first.x + second.x) / 2, (first.y + second.y) / 2
        arrows = furniture.decal(icons.exchange, between, WALL_TOP, 0.34, colour, live=True)
        props[name] = arrows._replace(turn=90 * (first.x == second.x))
    return props
