"""Colours, sizes and timings of the forge."""

from mazeblocks.gui.colour import rgb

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

# Seconds
BLOW = 0.9
