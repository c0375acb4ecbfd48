"""The towers and bridges that levels stand on, which the game tints, and the four doors of the overview."""

import math
from itertools import pairwise

from content.scenery.kit.buildings import STONE, TRIM, arcade, opening
from content.scenery.kit.model import Coat
from content.scenery.kit.pen import SolidPen
from content.scenery.kit.site import BuildingSite, Mood
from mazeblocks.themes.cutouts import PITCH, TOWER_GAP, TOWER_SIDE

_MASONRY = Mood(light=0xF0ECF0, shade=0x48445C, mist=(-4.4, -0.1), pitch=PITCH)
_DOOR = Mood(light=0xE8E0FF, shade=0x403868, mist=(-9, -8), pitch=PITCH)
_PALE, _DARK = Coat(0xF0E8FF, glow=0.25), Coat(0x484070)
_GOLD, _BLUE = Coat(0xFFC23D, glow=0.7), Coat(0x14B4FF, glow=0.6)


def _tower(site: BuildingSite) -> None:
    pen = site.origin
    pen.coated(STONE).up(-0.2).box(TOWER_SIDE - 0.24, TOWER_SIDE - 0.24, -8)
    pen.coated(TRIM).up(-0.01).box(TOWER_SIDE, TOWER_SIDE, -0.22)
    pen.coated(Coat(0x807C90)).box(TOWER_SIDE - 0.2, TOWER_SIDE - 0.2, -0.1)
    for wall in pen.faces(TOWER_SIDE / 2 - 0.12):
        for niche in wall.up(-2.1).along(2, 0.74):
            opening(niche, 0.36, 1.4)


def _bridge(pen: SolidPen) -> None:
    length = TOWER_GAP - TOWER_SIDE + 0.12
    arcade(pen.coated(STONE).up(-0.16), 2, length / 2, 8, 0.62)
    pen.coated(TRIM).up(-0.01).box(length, 0.8, -0.16)
    pen.coated(Coat(0x807C90)).box(length, 0.64, -0.1)


def _plinth(site: BuildingSite) -> SolidPen:
    pen = site.origin.up(-0.55)
    pen.coated(Coat(0x8880B0)).up(-0.01).box(2.2, 2.2, -0.3)
    pen.coated(_DARK).box(2.06, 2.06, -0.1)
    return pen


def _daily(site: BuildingSite) -> None:
    """A sundial."""
    pen = _plinth(site)
    pen.coated(_PALE).drum(0.84, 0.16, 48)
    for mark in pen.coated(_DARK).around(12, 0.68):
        mark.box(0.05, 0.16, 0.17)
    pen.coated(_GOLD).up(0.16).turned(70).slab([(-0.5, 0), (0.5, 0), (0.5, 1.3)], 0.09)


def _endless(site: BuildingSite) -> None:
    """A loop that crosses itself."""
    pen = _plinth(site).up(0.9).turned(45).tipped(-PITCH).coated(_PALE)
    turns = (math.tau * step / 80 for step in range(81))
    loop = [(0.95 * math.cos(turn), 0.2 * math.sin(turn), 0.4 * math.sin(2 * turn)) for turn in turns]
    for start, end in pairwise(loop):
        pen.rod(start, end, 0.12, 14)
        pen.at(*start).ball(0.12, 14)


def _library(site: BuildingSite) -> None:
    """A stack of boards."""
    pen = _plinth(site)
    for board, colour in enumerate((0xE88890, 0x68C8B0, 0xF0E8FF)):
        top = pen.up(0.05 + 0.36 * board).turned(12 * board - 24)
        top.coated(Coat(colour, glow=0.25)).box(1.3, 1.3, 0.2)
    corridor = [(-0.65, -0.14), (0.14, -0.14), (0.14, 0.65), (-0.14, 0.65), (-0.14, 0.14), (-0.65, 0.14)]
    top.coated(_DARK).prism(corridor, 0.21)


def _editor(site: BuildingSite) -> None:
    """The last of four rooms, on its way into place."""
    pen = _plinth(site)
    for x, y in ((-0.38, -0.38), (-0.38, 0.38), (0.38, -0.38)):
        pen.at(x, y).coated(_PALE).box(0.66, 0.66, 0.36)
    pen.at(0.38, 0.38, 0.85).coated(_BLUE).box(0.66, 0.66, 0.36)


SUBJECTS = {
    "tower": (_MASONRY, _tower),
    "falling": (_MASONRY, lambda site: _bridge(site.origin)),  # as it runs to the right
    "rising": (_MASONRY, lambda site: _bridge(site.origin.turned(90))),
    "daily": (_DOOR, _daily),
    "endless": (_DOOR, _endless),
    "library": (_DOOR, _library),
    "editor": (_DOOR, _editor),
}
