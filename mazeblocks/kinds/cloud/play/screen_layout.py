"""Where the cloud, the land, the gauges and the legend stand in the window, in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mazeblocks.kinds.cloud.play.placement import UPRIGHT
from mazeblocks.kinds.cloud.rules.pieces import Counter
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

# In units of the backdrop, down from its top
SQUARE = 604
HORIZON = 566
_FIELDS_TOP, _FIELDS_DEPTH = 598, 50
_SCENE = 656
_WIDEST_FIELD, _WIDEST_FIELDS = 172, 640
_RISE = 0.072  # of the area's height: how far the square may rise above it, its top arrow still inside
_LEAST_GIRTH = 0.88
_LEAST_UNIT = 0.85  # of the land in a narrow window, where its marks must stay legible

# In points
GAUGE = 112, 44
_COUNT = 70  # beside the fields
_CHIP = skin.TOUCH + 4
_GAUGE_ROW = GAUGE[1] + 4 * skin.GAP  # with its caption

Gauges = tuple[tuple[Counter, Point], ...]


@dataclass(frozen=True)
class ScreenLayout:
    square: Rect  # that the board turns in
    girth: float  # the fraction of its width that the cloud keeps
    unit: float  # points to a unit of the backdrop
    horizon: float
    fields: Rect  # the most that they may take
    gauges: Gauges  # each gas's place in the sky
    chips: tuple[Point, ...]  # the legend's places

    @classmethod
    def fitting(
        cls, area: Rect, corners: Sequence[Rect], gases: Sequence[Counter], chips: int
    ) -> "ScreenLayout":
        """The cloud rises out of the area between the HUD's `corners`, if the area reaches up to them."""
        head = max((corner.bottom for corner in corners), default=-math.inf)
        highest = max(0, area.y - _RISE * area.height)
        square = _square_from(highest if area.y <= head + skin.GAP else area.y, area)
        if any(map(board_on(square).inset(-2 * skin.GAP).overlaps, corners)):
            square = _square_from(head - square.height * (1 - UPRIGHT) / 2 + 2 * skin.GAP, area)
        top = max(area.y, head) + skin.GAP
        gauge_row, gauge_width = (_GAUGE_ROW, 0.7 * GAUGE[0]) if gases else (0, 0)
        margin, rows = square.x - area.x, int((area.bottom - top - gauge_row) // _CHIP)
        columns = math.ceil(chips / max(1, rows))
        if rows < 1 or margin < max(columns * _CHIP, gauge_width):
            return cls._stacked(Rect.between(area.x, top, area.right, area.bottom), gases, chips)
        unit = square.height / SQUARE
        aside = min(square.width / 2 + 150 * unit, area.width / 2 - GAUGE[0] / 2 - skin.GAP)
        gauges = tuple(
            (gas, (area.centre[0] + (-aside if gas == "co2" else aside), top + _GAUGE_ROW / 2 - skin.GAP))
            for gas in gases
        )
        rows = math.ceil(chips / max(1, columns))
        first = max(top + gauge_row, square.centre[1] - rows * _CHIP / 2)
        first = min(first, area.bottom - rows * _CHIP) + _CHIP / 2
        left = area.x + clamp(margin - columns * _CHIP, 0, 20) + _CHIP / 2
        places = tuple((left + chip // rows * _CHIP, first + chip % rows * _CHIP) for chip in range(chips))
        return cls._over_land(square, unit, area, gauges, places)

    @classmethod
    def _stacked(cls, area: Rect, gases: Sequence[Counter], chips: int) -> "ScreenLayout":
        """In a narrow window, the legend and the gauges lie above the cloud."""
        across, middle, top = max(1, int(area.width // _CHIP)), area.centre[0], area.y
        places = []
        for first in range(0, chips, across):
            count = min(across, chips - first)
            places += [(middle + (chip - (count - 1) / 2) * _CHIP, top + _CHIP / 2) for chip in range(count)]
            top += _CHIP
        gauges = tuple(
            (
                gas,
                (middle + (number - (len(gases) - 1) / 2) * 1.5 * GAUGE[0], top + _GAUGE_ROW / 2 - skin.GAP),
            )
            for number, gas in enumerate(gases)
        )
        if gases:
            top += _GAUGE_ROW
        unit = max(_LEAST_UNIT, min(area.width / SQUARE, (area.bottom - top) / _SCENE))
        room = area.bottom - top - (_SCENE - SQUARE) * unit
        side = max(1, min(area.width + 2 * skin.GAP, room))
        square = Rect(middle - side / 2, top + 0.45 * max(0, room - side), side, side)
        return cls._over_land(square, unit, area, gauges, tuple(places))

    @classmethod
    def _over_land(
        cls, square: Rect, unit: float, area: Rect, gauges: Gauges, chips: tuple[Point, ...]
    ) -> "ScreenLayout":
        width, top = clamp(area.width - 2 * _COUNT, 1, _WIDEST_FIELDS * unit), area.bottom - _SCENE * unit
        fields = Rect(area.centre[0] - width / 2, top + _FIELDS_TOP * unit, width, _FIELDS_DEPTH * unit)
        girth = clamp(area.width / square.width / 2, _LEAST_GIRTH, 1)
        return cls(square, girth, unit, top + HORIZON * unit, fields, gauges, chips)

    def field(self, number: int, count: int) -> Rect:
        """As wide as it is at its near edge."""
        width = min(self.fields.width / count, _WIDEST_FIELD * self.unit)
        return self.fields._replace(x=self.fields.centre[0] + (number - count / 2) * width, width=width)

    def over_field(self, number: int, count: int, depth: float) -> Point:
        """Down its middle, from 0 at the far edge to 1 at the near one. field.frag narrows it alike."""
        middle = self.fields.centre[0]
        x = middle + (self.field(number, count).centre[0] - middle) * (0.82 + 0.18 * depth)
        return x, self.fields.y + depth * self.fields.height


def board_on(square: Rect) -> Rect:
    """What the board covers with a side down."""
    return square.inset(square.width * (1 - UPRIGHT) / 2)


def _square_from(top: float, area: Rect) -> Rect:
    side = max(1, area.bottom - top) * SQUARE / _SCENE
    return Rect(area.centre[0] - side / 2, top, side, side)
