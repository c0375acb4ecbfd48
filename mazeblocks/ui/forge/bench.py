"""Where the stacks, the heat bar, the grid and the anvil go in the room that the HUD leaves."""

from typing import NamedTuple

from mazeblocks.ui.rect import Rect, clamp
from mazeblocks.ui.theme import GAP, MARGIN
from mazeblocks.ui.viewpoint import Viewpoint

Size = tuple[int, int]

_HEAT_HEIGHT = 20
_WORTH_THE_SIDES = 1.2  # how much larger the grid must get before the stacks leave the top
_CARD_PADDING = 8
_LARGEST_PIECE = 46


class Bench(NamedTuple):
    stacks: list[Rect]
    heat: Rect
    grid: Rect
    anvil: Rect


def piece_size(card: Rect, largest: Size) -> float:
    inner = card.inset(_CARD_PADDING)
    return max(1.0, min(_LARGEST_PIECE, inner.width / largest[0], inner.height / largest[1]))


def lay_out_round(area: Rect, size: Size, slots: int, largest: Size) -> Bench:
    """`largest` is the width and height that a stack may have."""
    upright, beside = _upright(area, size, slots, largest), _beside(area, size, slots, largest)
    return beside if _cell(size, beside.grid) > _WORTH_THE_SIDES * _cell(size, upright.grid) else upright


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


def _upright(area: Rect, size: Size, slots: int, largest: Size) -> Bench:
    inner = area.inset(GAP, 0)
    high = clamp(0.055 * area.height * largest[1] + 2 * _CARD_PADDING, 56, 0.25 * area.height + 8)
    anvil_height = clamp(0.12 * area.height, 40, 84)
    above = high + _HEAT_HEIGHT + 2 * GAP
    grid = _snug(size, Rect.between(area.x, area.y + above, area.right, area.bottom - anvil_height - 4))
    width = min(inner.width, slots * 128)
    row = Rect(area.centre[0] - width / 2, grid.y - above, width, high)
    heat = Rect.around(
        (area.centre[0], row.bottom + GAP + _HEAT_HEIGHT / 2), max(width, grid.width), _HEAT_HEIGHT
    )
    anvil = Rect(inner.x, grid.bottom + 4, inner.width, anvil_height)
    return Bench(row.columns(slots, GAP), heat.cut_to(inner), grid, anvil)


def _beside(area: Rect, size: Size, slots: int, largest: Size) -> Bench:
    least = clamp(0.2 * area.width, 150, 330) + 2 * MARGIN
    grid = _snug(
        size, Rect.between(area.x + least, area.y + _HEAT_HEIGHT + GAP, area.right - least, area.bottom)
    )
    heat = Rect(grid.x, grid.y - GAP - _HEAT_HEIGHT, grid.width, _HEAT_HEIGHT)
    width = min(400, grid.x - area.x - 2 * MARGIN)
    left = Rect(grid.x - MARGIN - width, area.y, width, area.height)
    choices = (
        _cards(left, slots, columns, largest) for columns in range(1, slots + 1) if not slots % columns
    )
    cards = max(choices, key=lambda cards: piece_size(cards[0], largest))
    return Bench(cards, heat, grid, Rect(grid.right + MARGIN, area.y, min(width, 260), area.height))


def _cards(room: Rect, slots: int, columns: int, largest: Size) -> list[Rect]:
    rows = slots // columns
    width = min((room.width + GAP) / columns, _LARGEST_PIECE * largest[0] + 60)
    height = min((room.height + GAP) / rows, _LARGEST_PIECE * largest[1] + 36)
    left, top = room.right + GAP - columns * width, room.centre[1] - (rows * height - GAP) / 2
    return [
        Rect(left + slot % columns * width, top + slot // columns * height, width - GAP, height - GAP)
        for slot in range(slots)
    ]
