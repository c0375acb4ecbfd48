"""The toolkit's colours, type and sizes. Sizes are in points, which the shell scales with the window."""

from typing import NamedTuple

from mazeblocks.gui.colour import rgb


class Font(NamedTuple):
    size: float
    bold: bool = False


CLEAR = rgb(0x000000, 0)
WHITE = rgb(0xFFFFFF)
SOFT = rgb(0xB9C7E4)
QUIET = rgb(0x8C9DC2)
FAINT = rgb(0x4A5A80)
INK = rgb(0x141A2B)
YELLOW = rgb(0xFFD23F)
GREEN = rgb(0x4CF0A0)
RED = rgb(0xFF8A7A)
PANEL = rgb(0x0A1226, 0.74)
SOLID_PANEL = rgb(0x0E1833)
BUTTON = rgb(0x1A2E5C)
OUTLINE = rgb(0x41547F)
SHADE = rgb(0x030611)
SELECTION = rgb(0x2159C4)
VEIL = rgb(0x02040C, 0.72)

TITLE = Font(31, bold=True)
HEADING = Font(21, bold=True)
VALUE = Font(22, bold=True)
STRONG = Font(16, bold=True)
BODY = Font(15)
SMALL = Font(13)
CAPTION = Font(11, bold=True)
SMALLEST_FONT = 11

TOUCH = 44  # the least width and height of a control
GAP = 8
MARGIN = 12
RADIUS = 12
ICON = 20

NOTICE = 9.0  # seconds
