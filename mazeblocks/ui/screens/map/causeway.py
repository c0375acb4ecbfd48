"""Draws a world's levels as towers that are joined by bridges."""

import math
from collections.abc import Callable
from functools import partial

from mazeblocks.core.grid import Side
from mazeblocks.play.progress import LevelStanding, WorldStanding
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import FORESHORTENING, TOWER_GAP
from mazeblocks.themes.theme import Palette
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.trail import lay_trail
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

_STRIDES = 78, 116  # across from one tower to the next: the least and the most
_WIDEST = 1000
_ABOVE, _BELOW = 0.55, 0.95  # the room round the towers, in strides
_NUMBER_INK = rgb(0x14203C)


def level_button(standing: LevelStanding) -> str:
    return f"level:{standing.entry.id}"


class WorldLayout:
    """`height` is what it needs, which may be more than the room has."""

    def __init__(self, world: WorldStanding, room: Rect) -> None:
        self._world, width = world, min(room.width - 8, _WIDEST)
        self._stops = lay_trail([level.entry.challenge for level in world.levels], int(width / _STRIDES[0]))
        columns, rows = max(stop.column for stop in self._stops), max(stop.row for stop in self._stops)
        tall = rows * FORESHORTENING + _ABOVE + _BELOW
        self._stride = round(clamp(min(width / (columns + 1), room.height / tall), *_STRIDES))
        self.height = tall * self._stride
        self._left = room.centre[0] - columns * self._stride / 2
        self._top = max(0, room.height - self.height) / 2 + _ABOVE * self._stride

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """Left and right keep to the road where they can, and up and down take a side branch."""
        levels, stops, (across, down) = self._world.levels, self._stops, side.offset
        if name not in (names := [level_button(level) for level in levels]):
            return None
        here = stops[at := names.index(name)]
        joined = [
            place
            for place, stop in enumerate(stops)
            if (stop.comes_from == at or here.comes_from == place)
            and (stop.column - here.column) * across + (stop.row - here.row) * down > 0
        ]
        joined.sort(key=lambda place: (levels[place].entry.challenge == bool(across), -place))
        return names[joined[0]] if joined else None

    def draw(
        self,
        canvas: Canvas,
        y: float,
        palette: Palette,
        here: str | None,
        choose: Callable[[LevelStanding], object],
    ) -> None:
        """`here` names the level on which the orb stands."""
        stride, levels = self._stride, self._world.levels
        spots = [
            (self._left + stop.column * stride, y + self._top + stop.row * stride * FORESHORTENING)
            for stop in self._stops
        ]
        self._draw_masonry(canvas, spots, palette)
        for spot, stop, level in zip(spots, self._stops, levels, strict=True):
            if stop.comes_from is not None:
                branch = level.entry.challenge
                lit = level.open if branch else levels[stop.comes_from].won
                art.draw_road(
                    canvas,
                    spots[stop.comes_from],
                    spot,
                    stride * (0.1 if branch else 0.085),
                    lit=lit,
                    dotted=branch,
                )
        numbers = iter(range(1, len(levels) + 1))
        for spot, level in zip(spots, levels, strict=True):
            name = level_button(level)
            canvas.control(name, Rect.around(spot, stride * 0.9, stride * 0.8), partial(choose, level))
            number = "" if level.entry.challenge else str(next(numbers))
            self._draw_level(canvas, spot, level, number, is_here=name == here)

    def _draw_masonry(self, canvas: Canvas, spots: list[Point], palette: Palette) -> None:
        unit, tint = self._stride * math.sqrt(2) / TOWER_GAP, palette.floor.mixed(palette.label, 0.6)
        parts = []
        for spot, stop, level in zip(spots, self._stops, self._world.levels, strict=True):
            parts.append((spot, "tower", unit * (0.82 if level.entry.challenge else 1)))
            if stop.comes_from is not None and not level.entry.challenge:
                (x, y), (from_x, from_y) = spot, spots[stop.comes_from]
                slope = "falling" if (x - from_x) * (y - from_y) > 0 else "rising"
                parts.append((((x + from_x) / 2, (y + from_y) / 2), slope, unit))
        for spot, name, size in sorted(parts, key=lambda part: part[0][1]):
            art.draw_cutout(canvas, name, spot, size, tint)

    def _draw_level(
        self, canvas: Canvas, spot: Point, level: LevelStanding, number: str, *, is_here: bool
    ) -> None:
        size, name = self._stride * 0.44, level_button(level)
        square = level.entry.challenge
        if name in canvas.attention:
            ring = skin.YELLOW if name != canvas.attention.focused else skin.WHITE
            canvas.picture(
                partial(art.SteppingStone, ring.faded(0.55), ring, True), spot, self._stride * 0.92
            )
        art.draw_stone(
            canvas, spot, size * (1.14 if square else 1), won=level.won, locked=not level.open, square=square
        )
        if is_here:
            art.draw_orb(canvas, spot, size * 0.72)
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
