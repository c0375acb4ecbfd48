"""The toolkit's colours, type and sizes. Sizes are in points, which the shell scales with the window."""

from typing import NamedTuple

from mazeblocks.themes.colour import rgb


class Font(NamedTuple):
    size: float
    bold: bool = False
    light: bool = False
    capitals: bool = False
    tracking: float = 0  # between letters, in font sizes
    system: bool = False  # the desktop's sans-serif, in place of the game's own
    halo: bool = False  # a soft shade round the letters, for text that stands on scenery
    language: str | None = None  # whose forms of Chinese characters it has; a canvas fills in the game's


# Neutral, so that they sit on any world's colours
CLEAR = rgb(0x000000, 0)
WHITE = rgb(0xFFFFFF)
CREAM = rgb(0xF6F1EA)
SOFT = rgb(0xCFCBD2)
QUIET = rgb(0x9D99A6)
FAINT = rgb(0x5E5B68)
INK = rgb(0x17120C)
YELLOW = rgb(0xFFC857)
GREEN = rgb(0x6FE6AC)
RED = rgb(0xFF8A7A)
PANEL = rgb(0x08070C, 0.6)
SOLID_PANEL = rgb(0x15141B)
BUTTON = rgb(0x2B2A34)
OUTLINE = rgb(0x45434F)
SHADE = rgb(0x050308)
SELECTION = rgb(0x2F5C9E)
VEIL = rgb(0x050408, 0.58)
SHEET = rgb(0x121118, 0.93)  # of a dialog or a notice

TITLE = Font(36, light=True)
HEADING = Font(26, light=True)
VALUE = Font(22)
STRONG = Font(15, bold=True)
BODY = Font(15)
SMALL = Font(13)
CAPTION = Font(11, bold=True, tracking=0.12)
CAPITALS = Font(12, bold=True, capitals=True, tracking=0.19)
SMALLEST_FONT = 11

TOUCH = 44  # the least width and height of a control
GAP = 8
MARGIN = 12
RADIUS = 12
ICON = 20

BRIEF_NOTICE, NOTICE = 5.0, 9.0  # seconds
LONG_NOTICE = 20.0  # which leaves time to read a path or a fault
