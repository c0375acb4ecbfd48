"""Where the stacks, the heat bar, the grid and the anvil go in the room that the HUD leaves."""

import math
from typing import NamedTuple

from mazeblocks.gui.rect import Rect, clamp
from mazeblocks.gui.skin import GAP, MARGIN
from mazeblocks.gui.viewpoint import Viewpoint

Size = tuple[int, int]

_HEAT_HEIGHT = 20
_WORTH_THE_SIDES = 1.2  # how much better the sides must be before the stacks leave the top
_CARD_PADDING, _CARD_HEADER = 6, 19
_LEAST_CAPTIONED = 64
_CLEAR_PIECE, _LARGEST_PIECE = 30, 46  # the first reads at a glance
_NARROW_ANVIL = 96


class RoundPlaces(NamedTuple):
    stacks: list[Rect]
    heat: Rect
    grid: Rect
    anvil: Rect


def room_on(card: Rect) -> Rect:
    """What a card has for its stack. A small one has no line to spare for a caption."""
    inner = card.inset(_CARD_PADDING)
    if min(card.width, card.height) < _LEAST_CAPTIONED:
        return inner
    return Rect.between(inner.x, card.y + _CARD_HEADER, inner.right, inner.bottom)


def piece_size(card: Rect, stack: Size) -> float:
    room = room_on(card)
    return max(1.0, min(_LARGEST_PIECE, room.width / stack[0], room.height / stack[1]))


def lay_out_round(area: Rect, size: Size, slots: int, largest: Size) -> RoundPlaces:
    """`largest` is the width and height that a stack may have."""

    def merit(places: RoundPlaces) -> float:
        return _cell(size, places.grid) * min(_CLEAR_PIECE, piece_size(places.stacks[0], largest))

    side = clamp(0.2 * area.width, 150, 330)
    two_cards = 2 * (_CLEAR_PIECE * largest[0] + 2 * _CARD_PADDING + 12) + GAP
    centred, leaning = (
        _beside(area, size, slots, largest, sides) for sides in ((side, side), (two_cards, _NARROW_ANVIL))
    )
    beside = leaning if merit(leaning) > _WORTH_THE_SIDES * merit(centred) else centred
    upright = _upright(area, size, slots, largest)
    return beside if merit(beside) > _WORTH_THE_SIDES * merit(upright) else upright


def lay_out_mould(area: Rect, size: Size) -> tuple[Rect, Rect]:
    """The small picture of the mould, and the grid."""
    side = clamp(0.2 * area.width, 110, 220)
    grid = _snug(size, area.inset(side + 2 * MARGIN, 0))
    height = min(area.height, side * clamp(size[1] / size[0], 0.4, 1.6) + 18)
    beside = Rect(grid.x - MARGIN - side, area.centre[1] - height / 2, side, height), grid
    side = clamp(0.24 * area.height, 64, 170)
    width = min(area.width, max(76, (side - 18) * size[0] / size[1] + 8))
    grid = _snug(size, Rect.between(area.x, area.y + side + GAP, area.right, area.bottom))
    spare = (grid.y - area.y - side - GAP) / 2
    above = Rect(area.centre[0] - width / 2, area.y + spare, width, side), grid.moved(0, -spare / 2)
    return max(above, beside, key=lambda places: _cell(size, places[1]))


def _cell(size: Size, grid: Rect) -> float:
    return Viewpoint.fitting(size, grid).cell_size


def _snug(size: Size, room: Rect) -> Rect:
    """The part of the room that the board fills. A board that may be zoomed keeps all of it."""
    viewpoint = Viewpoint.fitting(size, room)
    return viewpoint.bounds().cut_to(room) if viewpoint.cell_size > 44 else room


def _upright(area: Rect, size: Size, slots: int, largest: Size) -> RoundPlaces:
    inner = area.inset(GAP, 0)
    piece = clamp(0.07 * area.height, _CLEAR_PIECE, _LARGEST_PIECE)
    high = clamp(piece * largest[1] + _CARD_HEADER + _CARD_PADDING, 56, 0.34 * area.height)
    anvil_height = clamp(0.095 * area.height, 40, 84)
    above = high + _HEAT_HEIGHT + 2 * GAP
    grid = _snug(size, Rect.between(area.x, area.y + above, area.right, area.bottom - anvil_height - 4))
    width = min(inner.width, slots * 128)
    row = Rect(area.centre[0] - width / 2, grid.y - above, width, high)
    heat = Rect.around(
        (area.centre[0], row.bottom + GAP + _HEAT_HEIGHT / 2), max(width, grid.width), _HEAT_HEIGHT
    )
    anvil = Rect(inner.x, grid.bottom + 4, inner.width, anvil_height)
    return RoundPlaces(row.columns(slots, GAP), heat.cut_to(inner), grid, anvil)


def _beside(area: Rect, size: Size, slots: int, largest: Size, sides: tuple[float, float]) -> RoundPlaces:
    """`sides` are the least widths for the stacks and for the anvil."""
    start, end = area.x + sides[0] + 2 * MARGIN, area.right - sides[1] - 2 * MARGIN
    grid = _snug(size, Rect.between(start, area.y + _HEAT_HEIGHT + GAP, max(start + 1, end), area.bottom))
    heat = Rect(grid.x, grid.y - GAP - _HEAT_HEIGHT, grid.width, _HEAT_HEIGHT)
    width = min(400, grid.x - area.x - 2 * MARGIN)
    left = Rect(grid.x - MARGIN - width, area.y, width, area.height)

    def merit(columns: int) -> tuple[float, bool, float]:
        """Full rows look best, as long as the pieces stay clear."""
        piece = piece_size(_cards(left, slots, columns, largest)[0], largest)
        return min(_CLEAR_PIECE, piece), not slots % columns, piece

    cards = _cards(left, slots, max(range(1, slots + 1), key=merit), largest)
    anvil = Rect(grid.right + MARGIN, area.y, min(260, area.right - grid.right - 2 * MARGIN), area.height)
    return RoundPlaces(cards, heat, grid, anvil)


def _cards(room: Rect, slots: int, columns: int, largest: Size) -> list[Rect]:
    rows = math.ceil(slots / columns)
    width = min((room.width + GAP) / columns, _LARGEST_PIECE * largest[0] + 60)
    height = min((room.height + GAP) / rows, _LARGEST_PIECE * largest[1] + 36)
    left, top = room.right + GAP - columns * width, room.centre[1] - (rows * height - GAP) / 2
    return [
        Rect(left + slot % columns * width, top + slot // columns * height, width - GAP, height - GAP)
        for slot in range(slots)
    ]
