"""Lays out and draws a world's levels, as towers that are joined by bridges."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.grid import Side
from mazeblocks.play.progress import LevelProgress, WorldProgress
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import FORESHORTENING, TOWER_GAP
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

_SPACINGS = 78, 116  # across from one tower to the next: the least and the most
_WIDEST = 1000
_ABOVE, _BELOW = 0.55, 0.95  # the room round the towers, in spacings
_NUMBER_INK = rgb(0x14203C)
_LEAST_COLUMNS = 3
_WAVE = 2, 1, 0, 1, 2, 3, 2, 1, 0, 1  # the rows of a road that is short enough not to turn


def level_button(progress: LevelProgress) -> str:
    return f"level:{progress.entry.id}"


class WorldLayout:
    """`height` is what it needs, which may be more than the room has."""

    def __init__(self, world: WorldProgress, room: Rect) -> None:
        self._world, width = world, min(room.width - 8, _WIDEST)
        self._slots = place_levels(
            [level.entry.challenge for level in world.levels], int(width / _SPACINGS[0])
        )
        columns, rows = max(slot.column for slot in self._slots), max(slot.row for slot in self._slots)
        tall = rows * FORESHORTENING + _ABOVE + _BELOW
        self._spacing = round(clamp(min(width / (columns + 1), room.height / tall), *_SPACINGS))
        self.height = tall * self._spacing
        self._left = room.centre[0] - columns * self._spacing / 2
        self._top = max(0, room.height - self.height) / 2 + _ABOVE * self._spacing

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """Left and right keep to the road where they can, and up and down take a side branch."""
        levels, slots, (across, down) = self._world.levels, self._slots, side.offset
        if name not in (names := [level_button(level) for level in levels]):
            return None
        here = slots[at := names.index(name)]
        joined = [
            place
            for place, slot in enumerate(slots)
            if (slot.comes_from == at or here.comes_from == place)
            and (slot.column - here.column) * across + (slot.row - here.row) * down > 0
        ]
        joined.sort(key=lambda place: (levels[place].entry.challenge == bool(across), -place))
        return names[joined[0]] if joined else None

    def draw(
        self,
        canvas: Canvas,
        y: float,
        palette: Palette,
        here: str | None,
        choose: Callable[[LevelProgress], object],
    ) -> None:
        """`here` names the level that has the player's marker."""
        spacing, levels = self._spacing, self._world.levels
        spots = [
            (self._left + slot.column * spacing, y + self._top + slot.row * spacing * FORESHORTENING)
            for slot in self._slots
        ]
        self._draw_towers(canvas, spots, palette)
        for spot, slot, level in zip(spots, self._slots, levels, strict=True):
            if slot.comes_from is not None:
                branch = level.entry.challenge
                lit = level.open if branch else levels[slot.comes_from].won
                art.draw_road(
                    canvas,
                    spots[slot.comes_from],
                    spot,
                    spacing * (0.1 if branch else 0.085),
                    lit=lit,
                    dotted=branch,
                )
        numbers = iter(range(1, len(levels) + 1))
        for spot, level in zip(spots, levels, strict=True):
            name = level_button(level)
            canvas.control(name, Rect.around(spot, spacing * 0.9, spacing * 0.8), partial(choose, level))
            number = "" if level.entry.challenge else str(next(numbers))
            self._draw_level(canvas, spot, level, number, is_here=name == here)

    def _draw_towers(self, canvas: Canvas, spots: list[Point], palette: Palette) -> None:
        unit, tint = self._spacing * math.sqrt(2) / TOWER_GAP, palette.floor.mixed(palette.label, 0.6)
        parts = []
        for spot, slot, level in zip(spots, self._slots, self._world.levels, strict=True):
            parts.append((spot, "tower", unit * (0.82 if level.entry.challenge else 1)))
            if slot.comes_from is not None and not level.entry.challenge:
                (x, y), (from_x, from_y) = spot, spots[slot.comes_from]
                slope = "falling" if (x - from_x) * (y - from_y) > 0 else "rising"
                parts.append((((x + from_x) / 2, (y + from_y) / 2), slope, unit))
        for spot, name, size in sorted(parts, key=lambda part: part[0][1]):
            art.draw_cutout(canvas, name, spot, size, tint)

    def _draw_level(
        self, canvas: Canvas, spot: Point, level: LevelProgress, number: str, *, is_here: bool
    ) -> None:
        size, name = self._spacing * 0.44, level_button(level)
        square = level.entry.challenge
        if name in canvas.attention:
            ring = skin.YELLOW if name != canvas.attention.focused else skin.WHITE
            canvas.picture(
                partial(art.SteppingStone, ring.faded(0.55), ring, True), spot, self._spacing * 0.92
            )
        art.draw_stone(
            canvas, spot, size * (1.14 if square else 1), won=level.won, locked=not level.open, square=square
        )
        if is_here:
            art.draw_player_marker(canvas, spot, size * 0.72)
        elif not level.open:
            canvas.icon(icons.padlock, spot, size * 0.42, skin.SOFT)
        elif square:
            canvas.icon(icons.peak, (spot[0], spot[1] - 1), size * 0.46, _NUMBER_INK)
        else:
            canvas.label(
                number, Rect.around(spot, size, size), skin.Font(round(size * 0.4), bold=True), _NUMBER_INK
            )
        if level.won:
            pill = Rect.around((spot[0], spot[1] + size * 0.44 + 11), 54, 19)
            canvas.panel(pill, skin.SHADE.faded(0.82), skin.CLEAR)
            widgets.stars(canvas, pill.centre, level.stars, 14, skin.QUIET)


class Slot(NamedTuple):
    """A level's place on a diagonal lattice. Columns and rows start at 0."""

    column: int
    row: int
    comes_from: int | None  # the slot that leads here, which is a diagonal neighbour


def place_levels(challenges: Sequence[bool], columns: int) -> list[Slot]:
    """A slot for each level: a road that winds across and down, with the challenges on side branches."""
    road = [index for index, challenge in enumerate(challenges) if not challenge] or [0][: len(challenges)]
    slots: dict[int, Slot] = {}
    for step, (column, row) in enumerate(_zigzag(len(road), max(_LEAST_COLUMNS, columns))):
        slots[road[step]] = Slot(column, row, road[step - 1] if step else None)
    for index in range(len(challenges)):
        if index not in slots:
            slots[index] = _branch_slot(slots, index, max(_LEAST_COLUMNS, columns), road)
    top = min((slot.row for slot in slots.values()), default=0)
    return [slots[index]._replace(row=slots[index].row - top) for index in range(len(challenges))]


def _zigzag(count: int, columns: int) -> list[tuple[int, int]]:
    """The road goes back and forth. It descends only near a turn, which keeps its rows apart."""
    spots, span = [(0, 0)][:count], columns - 1
    if count <= columns:  # one sweep has room for taller waves
        return [(column, _WAVE[column % len(_WAVE)]) for column in range(count)]
    rose = False
    for step in range(count - 1):
        sweep, along = divmod(step, span)
        turning = (sweep > 0 and along < 2) or (along >= span - 2 and count - 1 > (sweep + 1) * span)
        rose = not (turning or rose)
        column, row = spots[-1]
        spots.append((column + (-1 if sweep % 2 else 1), row + (-1 if rose else 1)))
    return spots


def _branch_slot(slots: dict[int, Slot], index: int, columns: int, road: list[int]) -> Slot:
    """Beside a nearby level, and clear of the rest. There is always room under the lowest slot."""
    taken = {slot[:2] for slot in slots.values()}
    free = [
        Slot(slot.column + across, slot.row + down, origin)
        for origin, slot in slots.items()
        for across in (1, -1)
        for down in (-1, 1)
        if 0 <= slot.column + across < columns and (slot.column + across, slot.row + down) not in taken
    ]

    def penalty(slot: Slot) -> float:
        beside = sum((slot.column + x, slot.row + y) in taken for x in (-1, 1) for y in (-1, 1))
        origin = slot.comes_from or 0
        cost = abs(index - origin) + 4 * beside
        if origin not in road:  # a branch off a branch
            cost += 6
        elif origin == road[-1]:  # it would look like more of the road
            cost += 4
        return cost

    return min(free, key=penalty)
