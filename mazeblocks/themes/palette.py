"""The colours of a table. A picture carries its palette, so it can change from one level to the next."""

from dataclasses import dataclass

from mazeblocks.gui.colour import Colour, rgb

# These mean the same in every world.
FLOOD = rgb(0x14B4FF)
GOLD = rgb(0xFFC23D)
BLAZE = rgb(0xFFAC26)  # a winning route
GRAPHITE = rgb(0x34343A)  # what is locked
LOCKED_FLOOR = rgb(0x2C3244)
LOCKED_METAL = rgb(0x9199A8)


@dataclass(frozen=True)
class Palette:
    corners: Colour  # of the window
    mist: Colour
    glow: Colour  # behind the board
    block: Colour
    rim: Colour  # where a block's edge catches the light
    floor: Colour
    shutter: Colour
    label: Colour  # the HUD's small print
