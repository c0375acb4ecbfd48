"""The colours of the Classic level's walled rooms, which the game's icon shows too."""

from mazeblocks.themes.colour import rgb

BASE = rgb(0x101F47)
FLOOR = rgb(0x12275C)
METAL = rgb(0x4479D6)
TRACK = rgb(0x6A8FDD)
GREEN = rgb(0x4CF0A0)
SELECTED_FLOOR = rgb(0x2159C4)
SELECTED_METAL = rgb(0x6FA8FF)
