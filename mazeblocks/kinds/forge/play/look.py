"""Colours, sizes and timings of the forge."""

from mazeblocks.themes.colour import rgb

# By metal, from "any": the colour of a mould's cell that wants it
SANDS = tuple(map(rgb, (0x292522, 0x494A52, 0x84412A, 0x62612F, 0x365675, 0xA67C24, 0x9C978C)))
SLAB = rgb(0x30282A)
EMBER = rgb(0xFF5A14)
HOT = rgb(0xFF2F17)
SPARK = rgb(0xFFD98A)
COLD = rgb(0x070304)
FROST = rgb(0x8FA6C8)

PITCH = 90  # the pieces are baked with their own tilt, and a grid that is seen square on is largest
LOOSE = 0.6  # the size of a piece that lies on another metal's hollow, which must show round it
GLOW_STEPS = 8  # the scene dims in steps, since each one draws it anew

# Seconds
FLIGHT = 0.3  # of the pieces to the anvil
LANDING = 0.42  # from the start of a blow until the hammer lands
BLOW = 1.2
TRIUMPH = 1.7
POUR = 1.7
CHILL = 0.9
FLARE = 0.45  # of a stack that has just been formed
POISE = 0.3
