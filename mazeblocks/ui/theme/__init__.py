"""Colours, sizes and timings. Sizes on the screen are in points, which the shell scales with the window."""

from typing import NamedTuple


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1.0

    def faded(self, alpha: float) -> "Colour":
        return self._replace(alpha=self.alpha * alpha)

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(mine + (theirs - mine) * share for mine, theirs in zip(self, other, strict=True)))

    @property
    def as_bytes(self) -> tuple[int, ...]:
        return tuple(round(part * 255) for part in self)


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return Colour((code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha)


class Font(NamedTuple):
    size: float
    bold: bool = False


# The HUD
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
SMALLEST_CELL = 28  # pixels; below it the HUD turns compact and the wheel zooms

# The table. Lengths are in cells.
NIGHT = rgb(0x030611)
HAZE = rgb(0x10285A)
FOG = rgb(0x0B1B40)
BASE = rgb(0x101F47)
FLOOR = rgb(0x12275C)
SELECTED_FLOOR = rgb(0x2159C4)
LOCKED_FLOOR = rgb(0x2C3244)
METAL = rgb(0x4479D6)
SELECTED_METAL = rgb(0x6FA8FF)
LOCKED_METAL = rgb(0x9199A8)
TRACK = rgb(0x6A8FDD)
GLOW = rgb(0x38C6FF)
GOLD = rgb(0xFFC233)
ACCENT_LIGHT = rgb(0x58A8FF)

PITCH = 60  # degrees that the camera looks down
BASE_RIM = 0.22
BASE_DEPTH = 0.12
FLOOR_HEIGHT = 0.11
WALL_TOP = 0.29
LIFT = 0.34  # how high a piece is carried over another

# Seconds
GLIDE = 0.22
SHAKE = 0.35
DEAL = 0.4
CELEBRATION = 0.9
PULSE = 4.5
GOAL_TURN = 7.0
NOTICE = 9.0
TUTORIAL_LOOP = 3.0
HINT_TIME_LIMIT = 2.0
PAR_TIME_LIMIT = 10.0
