"""Where the anvil, the heat gauge, the grid and the plates go in the room that the HUD leaves."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from mazeblocks.kinds.forge.play.picture import PITCH
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

Size = tuple[int, int]

_PLATE_PADDING, _PLATE_HEADER, _LEAST_PLATE = 8, 22, 60
_LEAST_PIECE, _LARGEST_PIECE = 27, 58  # the first still reads at a glance
_PIECES_AT_A_PINCH, _CELL_TO_PIECE = (_LEAST_PIECE, 23, 19, 15), 1.6
_LINK = 22  # of chain, between rows of plates
_AISLE = 16  # between the grid and what stands beside it
_LOW_GAUGE, _TALL_GAUGE = 22, 58
# What the HUD wants for a win's stars, which take the place of the plates
_STARS_WIDTH, _STARS_HEIGHT = 226, 152
_STUMP_SINKS = 56  # below a narrow window's area
_LEAST_MARKED_STUMP = 190
_ANVIL_HEADROOM = 0.2  # the fraction of its picture that is empty, above the face
_LEAST_ZOOMLESS_CELL = 44


class ScreenLayout(NamedTuple):
    """Of a round, in points."""

    stacks: tuple[Rect, ...]  # their plates
    heat: Rect
    grid: Rect
    anvil: Rect  # what takes a click
    marks: Rect
    ceiling: float = 0.0  # where the chains are lost in the dark

    @property
    def anvil_square(self) -> Rect:
        """Its whole picture. In a narrow window, the stump reaches down behind the HUD's message."""
        side = self.anvil.width
        return Rect(self.anvil.x, self.anvil.y - _ANVIL_HEADROOM * side, side, side)

    @property
    def upright(self) -> bool:
        """All is in one column, as in a narrow window."""
        return self.anvil.y >= self.grid.bottom

    @property
    def face(self) -> Point:
        """Where the work lies on the anvil."""
        square = self.anvil_square
        return square.x + 0.45 * square.width, square.y + 0.25 * square.height


def inside_of(plate: Rect) -> Rect:
    inner = plate.inset(_PLATE_PADDING)
    return Rect.between(inner.x, plate.y + _PLATE_HEADER, inner.right, inner.bottom)


def piece_size(plate: Rect, stack: Size) -> float:
    room = inside_of(plate)
    return max(1.0, min(_LARGEST_PIECE, room.width / stack[0], room.height / stack[1]))


@lru_cache(maxsize=8)
def lay_out_round(area: Rect, corners: Sequence[Rect], size: Size, slots: int, largest: Size) -> ScreenLayout:
    """`largest` is the size that a stack may have. Only the grid goes up between the HUD's `corners`."""
    top = max([area.y, *(corner.bottom for corner in corners)])
    clear = Rect.between(area.x, top, area.right, area.bottom)

    def cell_size(layout: ScreenLayout) -> float:
        return Viewpoint.fitting(size, layout.grid, PITCH).cell_size

    def legibility(layout: ScreenLayout) -> float:
        return cell_size(layout) * min(_LEAST_PIECE, piece_size(layout.stacks[0], largest))

    margin = clamp((area.width - 600) / 12, 0, _AISLE)
    for piece in _PIECES_AT_A_PINCH:  # the stacks give way before the grid is too small to play on
        beside = _beside(area.inset(margin, 0), clear, size, slots, largest, piece)
        if cell_size(beside) >= _CELL_TO_PIECE * piece:
            break
    return max(beside, _upright(clear, size, slots, largest), key=legibility)


def place_pattern(area: Rect, size: Size) -> Rect:
    """The small picture of a mould gets only room that the grid cannot use, and so may get none."""
    grid = _snug(size, area)
    beside = Rect.between(
        grid.right + _AISLE, area.y + 100, min(area.right, grid.right + 330), area.bottom - 100
    )
    above = Rect.between(area.x, area.y + 30, area.right, grid.y - _AISLE)
    cell, room = max(
        (min(40.0, (room.width - 40) / size[0], (room.height - 24) / size[1]), room)
        for room in (beside, above)
    )
    return Rect.around(room.centre, cell * size[0] + 24, cell * size[1] + 24) if cell >= 14 else NOWHERE


def _snug(size: Size, room: Rect) -> Rect:
    """The part of the room that the board fills. A board that may be zoomed keeps all of it."""
    viewpoint = Viewpoint.fitting(size, room, PITCH)
    return viewpoint.bounds().cut_to(room) if viewpoint.cell_size > _LEAST_ZOOMLESS_CELL else room


def _plate_for(piece: float, stack: Size) -> tuple[float, float]:
    width = max(_LEAST_PLATE, piece * stack[0] + 2 * _PLATE_PADDING)
    return width, piece * stack[1] + _PLATE_HEADER + _PLATE_PADDING


def _upright(area: Rect, size: Size, slots: int, largest: Size) -> ScreenLayout:
    least_anvil, gauge = clamp(0.15 * area.height, 56, 190), _LOW_GAUGE + 2 * GAP
    widest = ((area.width + GAP) / slots - GAP - 2 * _PLATE_PADDING) / largest[0]
    piece = min(widest, clamp(0.17 * area.height / largest[1], _LEAST_PIECE, _LARGEST_PIECE))
    width, height = _plate_for(piece, largest)
    height = min(height, 0.3 * area.height)
    above = max(height + gauge, min(_STARS_HEIGHT, 0.3 * area.height))
    room = Rect.between(area.x, area.y + above, area.right, area.bottom - least_anvil - GAP)
    grid = _snug(size, room)
    grid = grid.moved(0, (room.y - grid.y) / 2)
    heat = Rect.around((area.centre[0], grid.y - gauge / 2), min(area.width, grid.width) - GAP, _LOW_GAUGE)
    width = min(area.width, slots * (width + 3 * GAP))
    row = Rect(area.centre[0] - width / 2, grid.y - gauge - height, width, height)
    below = Rect.between(area.x, grid.bottom + 2 * GAP, area.right, area.bottom)
    side = max(1.0, min(0.42 * area.width, (below.height + _STUMP_SINKS) / (1 - _ANVIL_HEADROOM)))
    anvil = Rect(area.centre[0] - side / 2, below.y, side, min(below.height, side * (1 - _ANVIL_HEADROOM)))
    marks = Rect.between(anvil.right, anvil.y, min(area.right, anvil.right + 150), anvil.y + 70).inset(GAP, 0)
    return ScreenLayout(tuple(row.columns(slots, GAP)), heat, grid, anvil, marks.cut_to(area), area.y)


def _beside(area: Rect, clear: Rect, size: Size, slots: int, largest: Size, piece: float) -> ScreenLayout:
    width, height = _plate_for(piece, largest)
    rows = clamp((clear.height + _LINK) // (height + _LINK), 1, slots)
    least_right = max(_STARS_WIDTH, math.ceil(slots / rows) * (width + GAP) - GAP + _AISLE)
    start = area.x + clamp(0.3 * area.width - 80, 84, 300)
    room = Rect.between(start, area.y, max(start + 1, area.right - least_right), area.bottom)
    grid = _snug(size, room)
    grid = grid._replace(x=clamp(area.centre[0] - grid.width / 2, room.x, room.right - grid.width))

    right = Rect.between(grid.right + _AISLE, clear.y + GAP, min(area.right, grid.right + 520), clear.bottom)
    right = right.inset(clamp((right.width - least_right) / 4, 0, 20), clamp((right.height - 440) / 4, 0, 30))
    choices = (_plates_in(right, slots, columns, largest) for columns in range(slots, 0, -1))
    plates = max(choices, key=lambda plates: min(44, piece_size(plates[0], largest)))

    column = grid.x - _AISLE - area.x
    side = max(1.0, min(column, 0.66 * column + 58, 0.5 * clear.height))
    middle, tall = grid.x - _AISLE - min(column, 1.5 * side) / 2, side * (1 - _ANVIL_HEADROOM)
    foot = min(area.bottom, area.centre[1] + 1.15 * side)
    anvil = Rect(middle - side / 2, foot - tall, side, tall)
    gauge_top = max(clear.y + GAP, foot - 1.55 * side - _TALL_GAUGE - _AISLE)
    heat = Rect(middle - min(side, 190) / 2, gauge_top, min(side, 190), _TALL_GAUGE)
    under = Rect(anvil.x, foot + GAP, side, 56).cut_to(area.inset(0, GAP))
    marks = under if side < _LEAST_MARKED_STUMP and under.height > 40 else _stump(anvil)
    return ScreenLayout(plates, heat, grid, anvil, marks, clear.y)


def _stump(anvil: Rect) -> Rect:
    """The broad hoop, on which the marks are struck."""
    side = anvil.width
    return Rect.around((anvil.x + 0.485 * side, anvil.bottom - 0.232 * side), 0.58 * side, 0.11 * side)


def _plates_in(room: Rect, slots: int, columns: int, largest: Size) -> tuple[Rect, ...]:
    rows = math.ceil(slots / columns)
    most = Rect(0, 0, (room.width + GAP) / columns - GAP, (room.height + _LINK) / rows - _LINK)
    width, height = _plate_for(piece_size(most, largest), largest)
    width = max(1.0, min(most.width, width + 2 * GAP))
    across, down = width + GAP, height + _LINK
    top = room.y + 0.4 * (room.height + _LINK - rows * down)
    plates: list[Rect] = []
    for row in range(rows):
        count = min(columns, slots - row * columns)
        left = room.centre[0] - (count * across - GAP) / 2
        plates += [Rect(left + place * across, top + row * down, width, height) for place in range(count)]
    return tuple(plates)
