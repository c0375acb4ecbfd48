"""The cloud's colours, sizes and timings."""

from mazeblocks.themes.colour import rgb

INK = rgb(0x10163A)
PALE = rgb(0xFBF1F0)
WATER = rgb(0x62D8FF)
ON_TARGET = rgb(0x9CF5B4)
OFF_TARGET = rgb(0xFF9078)
BLOCKS = {
    "R": rgb(0x1FA6FF),
    "O": rgb(0x1FD8C0),
    "D": rgb(0xB585FF),
    "T": rgb(0x4660F0),
    "K": rgb(0x86DC48),
    "P": rgb(0xFF7FC0),
    "L": rgb(0xF7E35A),
    "I": rgb(0xC4E8FA),
    "X": rgb(0xF5384A),
    "G": rgb(0xABA7A4),
    "H": rgb(0xFF8A24),
}
# A straight wall has the colour of the block that moves only straight, and a diagonal wall likewise.
WALLS = {
    "solid": PALE,
    "straight": rgb(0x4CE8D0),
    "diagonal": rgb(0xC49CFF),
    "brittle": rgb(0xE8B98C),
    "gate": rgb(0x7CF09A),
    "trampoline": rgb(0xFF7FAE),
    "sponge": rgb(0xF7CF4A),
}

BLOCK_SPAN = 0.8  # cells across a block's picture
WALL_SPAN = 1.2  # cells across a wall's

# Seconds
TURN = 0.3
STEP = 0.11
LONGEST_FALL = 1.3
FLASH = 0.32
RETURNING = 0.4
FLIGHT = 0.9  # from the cloud to the land or the sky, and until it has soaked in
OUTCOME = 1.5  # the weather changes after a win or a loss

LANDING = 0.55  # the fraction of a flight that is spent in the air
