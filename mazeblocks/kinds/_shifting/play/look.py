"""Colours, sizes and timings of any shifting board."""

from mazeblocks.themes.colour import rgb

PIVOT = rgb(0xC9A2FF)
LINK = rgb(0xFF7AC8)
HELD = rgb(0xFF5F52)

CHEVRON_HEADROOM = 0.14  # cells above a maze, whose far chevrons stand clear of its walls

# Seconds
ALARM = 1.1  # for which the pieces that hold a refused move stay marked
HINT_PATIENCE = 0.6
