"""Any theme, for a player who has asked for high contrast."""

from dataclasses import replace
from functools import cache

from mazeblocks.gui.colour import Colour
from mazeblocks.themes.theme import Theme

_BLACK, _WHITE = Colour(0, 0, 0), Colour(1, 1, 1)


@cache
def in_high_contrast(theme: Theme) -> Theme:
    """It keeps its hues. Paths and blocks go to opposite ends of the scale, and the scenery fades."""
    old = theme.palette
    floor_is_lighter = sum(old.floor[:3]) > sum(old.block[:3])
    floor, block = (_WHITE, _BLACK) if floor_is_lighter else (_BLACK, _WHITE)
    palette = replace(
        old,
        block=old.block.mixed(block, 0.65),
        floor=old.floor.mixed(floor, 0.85),
        rim=old.rim.mixed(_WHITE, 0.5),
        mist=old.mist.mixed(_BLACK, 0.6),
        label=_WHITE,
    )
    return replace(theme, palette=palette, backdrop_light=0.3)
