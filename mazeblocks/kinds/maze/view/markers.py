"""What stands in a maze's rooms: the orb, the goal, stops, keys, gates, the lamp and the frost.

Each keeps to the middle of its room, so that its shape and all four doors show.
"""

import math

from mazeblocks.core.grid import Cell
from mazeblocks.engine.entities import BoardEntity, EntitySpec, EntitySpecs, decal, flat_model
from mazeblocks.kinds.maze.play import drawing, light
from mazeblocks.kinds.maze.play.picture import ABLAZE, ARRIVED, GATE_REACHED, LamplightMarks, MazePicture
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.kinds.maze.view.sprites import SPRITE_SIZE, Sprite
from mazeblocks.themes import classic
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import BLAZE, EMBER, FLOOD, GOLD
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.rect import clamp
from mazeblocks.ui.toolkit.viewpoint import FLOOR_HEIGHT, PITCH, WALL_TOP, Spot

GREEN_ARRIVES = 0.45  # the fraction of Classic's celebration in which the green runs from start to goal

_FACING = 90 - PITCH
_HEIGHT = WALL_TOP - 0.05
_CLASSIC_HEIGHT = FLOOR_HEIGHT + 0.05
_KEY = 0.84
_SEAL = 0.76  # no wider than a corridor; goal.frag shrinks a sealed ring to match

# In this order they lie over a nudge's ghost, and under its arrows and badges.
_GLOW = flat_model(SHADERS / "glow.frag", 0.5, order=8)
_BURST = flat_model(SHADERS / "burst.frag", 1.2, order=9)
_GOAL = flat_model(SHADERS / "goal.frag", 0.62, order=12)
_PIECE, _ON_A_PIECE, _FLYING = (flat_model(SHADERS / "piece.frag", 0.65, order) for order in (16, 17, 31))
_ORB = flat_model(SHADERS / "orb.frag", 0.36, order=19)
_CLASSIC_ORB = flat_model(SHADERS / "walled/orb.frag", 0.5, order=31)
_CLASSIC_GOAL = flat_model(SHADERS / "walled/goal.frag", 1.0, order=12)


class Orb(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, *, glow: float = 1) -> EntitySpec:
        return EntitySpec(cls, _ORB, spot, _HEIGHT + 0.02, (("halation", (glow,)),), tilt=_FACING, live=True)

    @classmethod
    def classic(cls, spot: Spot) -> EntitySpec:
        inputs = (("tint", tuple(FLOOD)),)
        return EntitySpec(cls, _CLASSIC_ORB, spot, _CLASSIC_HEIGHT + 0.04, inputs, tilt=_FACING, live=True)


class Goal(BoardEntity):
    @classmethod
    def at(cls, spot: Spot, *, opened: float = 0, sealed: float = 0) -> EntitySpec:
        inputs = ("opened", (opened,)), ("sealed", (sealed,))
        return EntitySpec(cls, _GOAL, spot, _HEIGHT + 0.01, inputs, live=True)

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


class Piece(BoardEntity):
    """A baked sprite that faces the player."""

    @classmethod
    def at(cls, spot: Spot, name: str, size: float = 1, gone: float = 0) -> EntitySpec:
        """It swells and fades as it goes."""
        inputs, scale = (("tint", tuple(skin.WHITE.faded(1 - gone))),), SPRITE_SIZE * size * (1 + 0.5 * gone)
        return EntitySpec(
            cls, _PIECE, spot, _HEIGHT + 0.01, inputs, scale, tilt=_FACING, art=Sprite(name), live=True
        )


class Stop(Piece):
    """A standing stone."""


class GateKey(Piece):
    @classmethod
    def flying(cls, letter: str, start: Spot, end: Spot, fraction: float) -> EntitySpec:
        spot = start[0] + (end[0] - start[0]) * fraction, start[1] + (end[1] - start[1]) * fraction
        hop = math.sin(math.pi * fraction)
        key = cls.at(spot, f"key-{letter}", _KEY + 0.6 * hop)
        return key._replace(model=_FLYING, height=key.height + 0.5 * hop)


class Gate(Piece):
    """One that is shut."""


class Seal(Piece):
    """Straps over the goal."""


class Lamp(Piece):
    """A lantern."""


class Frost(Piece):
    """The crystal that frost spreads from."""


def marker_specs(picture: MazePicture, route: tuple[Cell, ...]) -> EntitySpecs:
    """`route` is the winning one, if a win is being shown."""
    specs = (_classic_ends if picture.theme.presentation.walled_rooms else _ends)(picture, route)
    if marks := picture.marks:
        specs |= _pieces(marks, picture.goal) | _keys(marks) | _seal(marks, picture.goal)
    return specs


def _orb_spot(picture: MazePicture) -> Spot:
    roll = picture.marks.roll if picture.marks else None
    return light.spot_along(roll.route, eased(roll.fraction)) if roll else picture.orb


def _ends(picture: MazePicture, route: tuple[Cell, ...]) -> EntitySpecs:
    if not route:
        sealed = max(_owed(picture.marks, picture.goal)) if picture.marks else 0
        return {"start": Orb.at(_orb_spot(picture)), "goal": Goal.at(picture.goal, sealed=sealed)}
    shown = picture.celebration or 0
    rolled = eased(clamp((shown - ABLAZE) / (ARRIVED - ABLAZE), 0, 1))
    specs: EntitySpecs = {
        "start": Orb.at(light.spot_along(route, rolled), glow=1 - rolled),
        "goal": Goal.at(picture.goal, opened=rolled),
        "source": Halo.at(route[0], BLAZE.mixed(skin.WHITE, 0.5).faded(1.6 * min(1.0, 4 * rolled)), 0.8),
    }
    if shown > ARRIVED:
        specs["burst"] = Burst.at(picture.goal, (shown - ARRIVED) / (1 - ARRIVED))
    return specs


def _classic_ends(picture: MazePicture, route: tuple[Cell, ...]) -> EntitySpecs:
    ripple = ((picture.celebration or 0) - GREEN_ARRIVES) / (1 - GREEN_ARRIVES)
    colour, ripple = (classic.GREEN, ripple) if route and ripple >= 0 else (GOLD, 1.0)
    return {"start": Orb.classic(_orb_spot(picture)), "goal": Goal.classic(picture.goal, colour, ripple)}


def _passed(marks: LamplightMarks) -> float:
    """How far the next stop has gone, as the orb rolls up to it."""
    return clamp((marks.roll.fraction - 0.65) / 0.35, 0, 1) if marks.roll else 0.0


def _fallen(marks: LamplightMarks, letter: str) -> float:
    """How far its gates have gone, once a key has flown to them."""
    if marks.flight is None or marks.flight.letter != letter:
        return 0.0
    return max(0.0, (marks.flight.fraction - GATE_REACHED) / (1 - GATE_REACHED))


def _owed(marks: LamplightMarks, goal: Cell) -> tuple[float, float]:
    """How fast the stops hold the goal shut, and how fast a gate on it does: each from 0 to 1."""
    letter = dict(marks.gates).get(goal)
    return clamp(len(marks.stops) - _passed(marks), 0, 1), 1 - _fallen(marks, letter) if letter else 0.0


def _pieces(marks: LamplightMarks, goal: Cell) -> EntitySpecs:
    specs: EntitySpecs = {("frost", cell): Frost.at(cell, "frost", 0.74) for cell in marks.frost}
    if marks.lamp:
        specs["lamp"] = Lamp.at(marks.lamp, "lamp", 0.82)
        specs["lamp glow"] = Halo.at(marks.lamp, EMBER.faded(0.5), 0.8)
    for cell, number in marks.stops[:1]:
        specs["stop", cell] = Stop.at(cell, f"stop-{number}-next", 0.78, _passed(marks))
    for cell, number in marks.stops[1:]:
        specs["stop", cell] = Stop.at(cell, f"stop-{number}", 0.74)
    for cell, letter in marks.gates:
        if cell != goal:
            specs["gate", cell] = Gate.at(cell, f"gate-{letter}", 0.82, _fallen(marks, letter))
    return specs


def _keys(marks: LamplightMarks) -> EntitySpecs:
    specs: EntitySpecs = {}
    for cell, letter in marks.keys:
        if marks.flight is None or marks.flight.letter != letter:
            specs["key", cell] = GateKey.at(cell, f"key-{letter}", _KEY)
        elif not _fallen(marks, letter):
            flown = eased(marks.flight.fraction / GATE_REACHED)
            for gate in [gate for gate, its in marks.gates if its == letter] or [cell]:
                specs["key", cell, gate] = GateKey.flying(letter, cell, gate, flown)
    return specs


def _seal(marks: LamplightMarks, goal: Cell) -> EntitySpecs:
    """Its boss shows the stops that are owed, or else the key. With both, the key's is in a corner."""
    specs: EntitySpecs = {}
    (by_stops, by_gate), letter = _owed(marks, goal), dict(marks.gates).get(goal, "")
    if by_stops:
        seal = specs["seal"] = Seal.at(goal, "seal", _SEAL, 1 - by_stops)
        stones = decal(
            drawing.owed_icon(len(marks.stops)), goal, seal.height, 0.22 * _SEAL, skin.WHITE.faded(by_stops)
        )
        specs["stops owed"] = stones._replace(model=_ON_A_PIECE, tilt=_FACING, live=True)
        if by_gate:
            corner = goal.x + 0.3, goal.y - 0.3
            sign = decal(drawing.seal_icon(letter), corner, WALL_TOP, 0.24, skin.WHITE.faded(by_gate))
            specs["key owed"] = sign._replace(model=_ON_A_PIECE, tilt=_FACING, live=True)
    elif by_gate:
        specs["seal"] = Seal.at(goal, f"seal-{letter}", _SEAL, 1 - by_gate)
    return specs
