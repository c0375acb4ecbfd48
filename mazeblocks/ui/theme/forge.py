"""Colours, sizes and timings of shifting boards and the forge."""

from mazeblocks.ui.theme import rgb

PIVOT = rgb(0xC9A2FF)
LINK = rgb(0xFF7AC8)
HELD = rgb(0xFF5F52)

# By metal, from "any"
METALS = tuple(map(rgb, (0x39435F, 0x8D929C, 0xE07A4A, 0xAFA244, 0x86B4E2, 0xFFC629, 0xEDEBE4)))
HEARTH = rgb(0x1B1F2E)
EMBER = rgb(0xFF5A14)
HOT = rgb(0xFF2F17)
SPARK = rgb(0xFFD98A)
COLD = rgb(0x070304)
ANVIL = rgb(0x66738F)

# In cells
HEARTH_HEIGHT = 0.04
DROP = 0.75
CHEVRON_HEADROOM = 0.14  # above a maze, whose far chevrons stand clear of its walls

# Seconds
ALARM = 1.1  # for which the pieces that hold a refused move stay marked
BLOW = 0.9
HINT_PATIENCE = 0.6
