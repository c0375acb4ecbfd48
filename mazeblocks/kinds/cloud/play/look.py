"""The cloud's colours, sizes and timings."""

from mazeblocks.gui.colour import rgb

PUFF = rgb(0xCBDAF8)
PUFF_SHADE = rgb(0x4563A8)
RING = rgb(0x5580D8)
MARKER = rgb(0x9DB8EE)
EMBLEM = rgb(0x0B1533)
BLOCKS = {
    "R": rgb(0x35B4FF),
    "O": rgb(0x2FD9C0),
    "D": rgb(0xB085FF),
    "T": rgb(0x5A74FF),
    "K": rgb(0x8FE04A),
    "P": rgb(0xFF86C8),
    "L": rgb(0xF5E663),
    "I": rgb(0xDDF4FF),
    "X": rgb(0xFF4B4B),
    "G": rgb(0xA4A39C),
    "H": rgb(0xFF9A33),
}
# A straight wall has the colour of the block that moves only straight, and a diagonal wall likewise.
WALLS = {
    "solid": rgb(0x5A96FF),
    "straight": BLOCKS["O"],
    "diagonal": BLOCKS["D"],
    "brittle": rgb(0xE0B48C),
    "gate": rgb(0x6BE585),
    "trampoline": rgb(0xFF6FA5),
    "sponge": rgb(0xF7CF3E),
}

# In cells
PLATE_RIM = 0.22
BLOCK_RADIUS = 0.33
WALL_HEIGHT = 0.22

# In points
LEGEND_WIDTHS = 168, 250
LEGEND_ROW = 58
LEGEND_LINE = 24
LEAST_LABELLED_CELL = 32  # on a smaller cell, a dot stands for `Blocked!`
QUEUE_ICON = 28

# Seconds
TURN = 0.26
STEP = 0.11
LONGEST_FALL = 1.3
LEAVING = 0.5
FLASH = 0.32
RETURNING = 0.4
BLOCKED = 1.3
