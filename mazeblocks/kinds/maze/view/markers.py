"""What stands over the rooms: the orb, the goal, stops, keys and gates."""

import math

from mazeblocks.engine import furniture
from mazeblocks.engine.props import Prop, Thing
from mazeblocks.kinds.maze.play import drawing
from mazeblocks.kinds.maze.view import SHADERS
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.theme import FLOOD
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.viewpoint import FLOOR_HEIGHT, PITCH, WALL_TOP, Spot

_FACING = 90 - PITCH
_HEIGHT = WALL_TOP - 0.05
_CLASSIC_HEIGHT = FLOOR_HEIGHT + 0.05

_GLOW = furniture.flat(SHADERS / "glow.frag", 0.5, veil=8)
_BURST = furniture.flat(SHADERS / "burst.frag", 1.2, veil=9)
_GOAL = furniture.flat(SHADERS / "goal.frag", 0.66, veil=11)
_DOME = furniture.flat(SHADERS / "dome.frag", 0.56, veil=12)
_ORB = furniture.flat(SHADERS / "orb.frag", 0.62, veil=31)  # over a stop that it rolls onto
_CLASSIC_ORB = furniture.flat(SHADERS / "walled/orb.frag", 0.5, veil=31)
_CLASSIC_GOAL = furniture.flat(SHADERS / "walled/goal.frag", 1.0, veil=11)


class Orb(Thing):
    @classmethod
    def at(cls, spot: Spot, *, glow: float = 1) -> Prop:
        return Prop(cls, _ORB, spot, WALL_TOP, (("halation", (glow,)),), tilt=_FACING, live=True)

    @classmethod
    def classic(cls, spot: Spot) -> Prop:
        inputs = (("tint", tuple(FLOOD)),)
        return Prop(cls, _CLASSIC_ORB, spot, _CLASSIC_HEIGHT + 0.04, inputs, tilt=_FACING, live=True)


class Goal(Thing):
    @classmethod
    def at(cls, spot: Spot, opened: float) -> Prop:
        return Prop(cls, _GOAL, spot, _HEIGHT + 0.03, (("opened", (opened,)),), live=True)

    @classmethod
    def classic(cls, spot: Spot, colour: Colour, ripple: float) -> Prop:
        inputs = (("tint", tuple(colour)), ("ripple", (ripple,)))
        return Prop(cls, _CLASSIC_GOAL, spot, _CLASSIC_HEIGHT, inputs, live=True)


class Burst(Thing):
    """Once it has settled it is kept with the still things, where it costs nothing."""

    @classmethod
    def at(cls, spot: Spot, progress: float) -> Prop:
        return Prop(cls, _BURST, spot, WALL_TOP + 0.01, (("progress", (progress,)),), live=progress < 1)


class Halo(Thing):
    @classmethod
    def at(cls, spot: Spot, colour: Colour, size: float) -> Prop:
        return Prop(cls, _GLOW, spot, _HEIGHT, (("tint", tuple(colour)),), size, live=True)


class Stop(Thing):
    @classmethod
    def at(cls, spot: Spot, number: int, *, is_next: bool) -> Prop:
        size, tint = (0.38, skin.WHITE) if is_next else (0.31, skin.WHITE.mixed(drawing.STOP_BLUE, 0.25))
        return _sign(cls, drawing.stop_icon(number), spot, _HEIGHT, size, tint)


class GateKey(Thing):
    @classmethod
    def flying(cls, letter: str, start: Spot, end: Spot, share: float) -> Prop:
        spot = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        hop = math.sin(math.pi * share)
        key = _sign(cls, drawing.key_icon(letter), spot, _HEIGHT + 0.5 * hop + 0.2 * share, 0.52 + 0.2 * hop)
        return key._replace(turn=0, tilt=_FACING)


class Gate(Thing):
    @classmethod
    def at(cls, spot: Spot, letter: str, fallen: float) -> Prop:
        """It swells and fades as it falls."""
        inputs = (("tint", tuple(drawing.KEY_COLOURS[letter].faded(1 - fallen))),)
        return Prop(cls, _DOME, spot, WALL_TOP, inputs, 1 + 0.4 * fallen, tilt=_FACING, live=True)

    @classmethod
    def seal(cls, spot: Spot, letter: str, fallen: float) -> Prop:
        """Up in a corner of the dome, where it hides neither a door nor the goal."""
        corner = spot[0] + 0.27, spot[1] - 0.29
        return _sign(cls, drawing.seal_icon(letter), corner, WALL_TOP, 0.27, skin.WHITE.faded(1 - fallen))


def _sign(
    thing: type[Thing], icon: Icon, spot: Spot, height: float, size: float, tint: Colour = skin.WHITE
) -> Prop:
    return furniture.decal(icon, spot, height, size, tint, live=True)._replace(thing=thing, tilt=_FACING)
