"""The overview's buttons for the other modes."""

import math
from itertools import pairwise

from content.scenery.pen import Coat, SolidPen
from mazeblocks.themes.cutouts import PITCH

_PALE, _DARK = Coat(0xF0E8FF, glow=0.25), Coat(0x484070)
_GOLD, _BLUE = Coat(0xFFC23D, glow=0.7), Coat(0x14B4FF, glow=0.6)


def _plinth(origin: SolidPen) -> SolidPen:
    pen = origin.up(-0.55)
    pen.coated(Coat(0x8880B0)).up(-0.01).box(2.2, 2.2, -0.3)
    pen.coated(_DARK).box(2.06, 2.06, -0.1)
    return pen


def _daily(origin: SolidPen) -> None:
    """A sundial."""
    pen = _plinth(origin)
    pen.coated(_PALE).drum(0.84, 0.16, 48)
    for mark in pen.coated(_DARK).around(12, 0.68):
        mark.box(0.05, 0.16, 0.17)
    pen.coated(_GOLD).up(0.16).turned(70).slab([(-0.5, 0), (0.5, 0), (0.5, 1.3)], 0.09)


def _endless(origin: SolidPen) -> None:
    """A loop that crosses itself."""
    pen = _plinth(origin).up(0.9).turned(45).tipped(-PITCH).coated(_PALE)
    turns = (math.tau * step / 80 for step in range(81))
    loop = [(0.95 * math.cos(turn), 0.2 * math.sin(turn), 0.4 * math.sin(2 * turn)) for turn in turns]
    for start, end in pairwise(loop):
        pen.rod(start, end, 0.12, 14)
        pen.at(*start).ball(0.12, 14)


def _library(origin: SolidPen) -> None:
    """A stack of boards."""
    pen = _plinth(origin)
    for board, colour in enumerate((0xE88890, 0x68C8B0, 0xF0E8FF)):
        top = pen.up(0.05 + 0.36 * board).turned(12 * board - 24)
        top.coated(Coat(colour, glow=0.25)).box(1.3, 1.3, 0.2)
    corridor = [(-0.65, -0.14), (0.14, -0.14), (0.14, 0.65), (-0.14, 0.65), (-0.14, 0.14), (-0.65, 0.14)]
    top.coated(_DARK).prism(corridor, 0.21)


def _editor(origin: SolidPen) -> None:
    """The last of four rooms, on its way into place."""
    pen = _plinth(origin)
    for x, y in ((-0.38, -0.38), (-0.38, 0.38), (0.38, -0.38)):
        pen.at(x, y).coated(_PALE).box(0.66, 0.66, 0.36)
    pen.at(0.38, 0.38, 0.85).coated(_BLUE).box(0.66, 0.66, 0.36)


DOORS = {"daily": _daily, "endless": _endless, "library": _library, "editor": _editor}
