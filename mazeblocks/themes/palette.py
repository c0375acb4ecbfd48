"""The colours of a table. A picture carries its palette, so it can change from one level to the next."""

from dataclasses import dataclass

from mazeblocks.gui.colour import Colour, rgb

# These mean the same in every world.
FLOOD = rgb(0x38C6FF)
GOLD = rgb(0xFFC233)
LOCKED_FLOOR = rgb(0x2C3244)
LOCKED_METAL = rgb(0x9199A8)


@dataclass(frozen=True)
class Palette:
    corners: Colour  # of the window
    glow: Colour  # behind the board
    mist: Colour
    accent: Colour  # the light that pulses
    base: Colour
    block: Colour
    floor: Colour
    track: Colour
    selected_block: Colour
    selected_floor: Colour


CLASSIC = Palette(
    corners=rgb(0x030611),
    glow=rgb(0x10285A),
    mist=rgb(0x0B1B40),
    accent=rgb(0x58A8FF),
    base=rgb(0x101F47),
    block=rgb(0x4479D6),
    floor=rgb(0x12275C),
    track=rgb(0x6A8FDD),
    selected_block=rgb(0x6FA8FF),
    selected_floor=rgb(0x2159C4),
)
