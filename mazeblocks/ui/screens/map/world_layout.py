"""Lays out and draws a world's levels, on the footings of its shape, with the light along what is won."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations

from PIL import Image

from mazeblocks.core.grid import Side
from mazeblocks.play.progress import LevelProgress, WorldProgress
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.cutouts import FORESHORTENING, FRAMES, Cutout
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.world_shapes import PLAIN, SHAPES, STONE_ROOM, place_levels
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

_SPACINGS = 74, 116  # in points: the least and the most
_WIDEST = 1120
_ABOVE, _BELOW = 0.55, 0.85  # the room round the levels, in spacings
_UNITS = 3.25  # of the cutouts' models, to a spacing
_NUMBER_INK, _MOONLIT = rgb(0x14203C), rgb(0x747CA8)


def level_button(progress: LevelProgress) -> str:
    return f"level:{progress.entry.id}"


@dataclass(frozen=True)
class Span:
    """A level bridge's picture, slanted so that its right end is `drop` of its length lower."""

    cutout: Cutout
    drop: float

    def paint(self) -> Image.Image:
        level = _painted(self.cutout)
        extra = self.drop * level.width
        size, slant = (level.width, level.height + round(abs(extra))), (1, 0, 0, -self.drop, 1, min(0, extra))
        return level.transform(size, Image.Transform.AFFINE, slant, Image.Resampling.BILINEAR)


_painted = lru_cache(maxsize=1)(Cutout.paint)


class WorldLayout:
    """`height` is what it needs, which may be more than the room has."""

    def __init__(self, world: WorldProgress, theme: Theme, room: Rect) -> None:
        self._world, self._palette, width = world, theme.palette, min(room.width - 8, _WIDEST)
        course, self._footing = SHAPES.get(theme.name, PLAIN)
        optional = tuple(level.entry.optional for level in world.levels)
        self._slots = place_levels(optional, course, width / _SPACINGS[0] - 1)
        bounds = Rect.holding(slot.spot for slot in self._slots)
        tall = bounds.height + _ABOVE + _BELOW
        self._spacing = int(clamp(min(0.88 * width / (bounds.width + 1), room.height / tall), *_SPACINGS))
        self.height = tall * self._spacing
        self._left = room.centre[0] - bounds.width * self._spacing / 2
        self._top = max(0, room.height - self.height) / 2 + _ABOVE * self._spacing

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """Each level that is joined to it has an arrow of its own. Left and right favour the road."""
        levels, slots = self._world.levels, self._slots
        if name not in (names := [level_button(level) for level in levels]):
            return None
        here, comes_from = slots[at := names.index(name)]
        joined = [place for place, slot in enumerate(slots) if slot.comes_from == at or comes_from == place]

        def fit(place: int, side: Side) -> float:
            (x, y), (across, down) = slots[place].spot, side.offset
            ahead = ((x - here[0]) * across + (y - here[1]) * down) / math.dist((x, y), here)
            return ahead * (1.6 if across and not levels[place].entry.optional else 1) - 3 * (ahead < 0.1)

        sides = max(permutations(Side), key=lambda sides: sum(map(fit, joined, sides)))
        own = [place for place, its in zip(joined, sides, strict=False) if its == side]
        towards = own or [place for place in joined if fit(place, side) > 0.3]
        return names[towards[-1]] if towards else None

    def draw(
        self,
        canvas: Canvas,
        y: float,
        here: str | None,
        choose: Callable[[LevelProgress], object],
        light: Colour,
        lit: Sequence[float],
    ) -> None:
        """`here` names the level that has the player's marker. `lit` is how far each one's light has run."""
        spacing, levels = self._spacing, self._world.levels
        spots = [
            (self._left + across * spacing, y + self._top + down * spacing)
            for (across, down), _ in self._slots
        ]
        self._draw_footings(canvas, spots, lit)
        for spot, (_, before), level in zip(spots, self._slots, levels, strict=True):
            if before is None:
                continue
            if level.entry.optional:
                self._draw_branch(canvas, spots[before], spot, light if level.won else skin.CREAM.faded(0.6))
            else:
                art.draw_road(canvas, (spots[before], spot), spacing * 0.085, None, (lit[before], 1))
                art.draw_road(canvas, (spots[before], spot), spacing * 0.085, light, (0, lit[before]))
        numbers = iter(range(1, len(levels) + 1))
        for spot, level in zip(spots, levels, strict=True):
            name = level_button(level)
            canvas.control(
                name, Rect.around(spot, *(spacing * share for share in STONE_ROOM)), partial(choose, level)
            )
            number = "" if level.entry.optional else str(next(numbers))
            self._draw_level(canvas, spot, level, number, light, is_here=name == here)

    def _draw_footings(self, canvas: Canvas, spots: list[Point], lit: Sequence[float]) -> None:
        """From the back, each span between its two footings."""
        levels, unit = self._world.levels, self._spacing / _UNITS
        bright = self._palette.label.mixed(skin.WHITE, 0.55)
        dark = self._palette.label.mixed(_MOONLIT, 0.6)
        parts: list[tuple[float, Callable[[], None]]] = []
        for spot, (_, before), level, run in zip(spots, self._slots, levels, lit, strict=True):
            name, size = f"on-{self._footing}", unit * (0.82 if level.entry.optional else 1)
            name, tint = (f"{name}-lit", bright) if run else (name, dark)
            parts.append((spot[1], partial(art.draw_cutout, canvas, name, spot, size, tint)))
            if before is not None and not level.entry.optional:
                span = partial(self._draw_span, canvas, spots[before], spot, dark.mixed(bright, lit[before]))
                parts.append(((spot[1] + spots[before][1]) / 2 - 0.3 * unit, span))
        for _, draw in sorted(parts, key=lambda part: part[0]):
            draw()

    def _draw_span(self, canvas: Canvas, start: Point, end: Point, tint: Colour) -> None:
        (x, y), (to_x, to_y) = sorted((start, end))
        unit, drop, name = self._spacing / _UNITS, (to_y - y) / (to_x - x), f"between-{self._footing}"
        under = 0.8 * unit / math.hypot(1, drop / FORESHORTENING)  # across, to the rim of a footing
        width, frame = to_x - x - 2 * under, FRAMES[name]
        # Its picture is stretched across, so the slant is measured in its own units.
        slant = round(drop * width / (frame.width * unit), 2)
        top = y + drop * under + min(0, drop * width) + frame.top * unit
        place = Rect(x + under, top, width, frame.height * unit + abs(drop * width))
        shade = tint.mixed(art.NIGHT, clamp(0.12 - 0.4 * drop, 0, 0.35))  # the light comes from the left
        canvas.stretched(Span(Cutout.covering(name, unit * canvas.scale), slant), place, shade)

    def _draw_branch(self, canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
        for share in (0.3, 0.43, 0.56, 0.69):
            spot = start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
            art.draw_dot(canvas, spot, self._spacing * 0.062, colour)

    def _draw_level(
        self, canvas: Canvas, spot: Point, level: LevelProgress, number: str, light: Colour, *, is_here: bool
    ) -> None:
        size, name = self._spacing * 0.44, level_button(level)
        square = level.entry.optional
        if name in canvas.attention:
            ring = skin.YELLOW if name != canvas.attention.focused else skin.WHITE
            canvas.picture(
                partial(art.SteppingStone, ring.faded(0.55), ring, square, False), spot, size * 1.6
            )
        edge = light if level.won else None
        art.draw_stone(
            canvas, spot, size * (1.14 if square else 1), edge, locked=not level.open, square=square
        )
        if is_here:
            art.draw_player_marker(canvas, spot, size * 0.72)
        elif not level.open:
            canvas.icon(icons.padlock, spot, size * 0.42, skin.SOFT)
        elif square:
            canvas.icon(art.branch_icon(level), (spot[0], spot[1] - 1), size * 0.46, _NUMBER_INK)
        else:
            canvas.label(
                number, Rect.around(spot, size, size), skin.Font(round(size * 0.4), bold=True), _NUMBER_INK
            )
        if level.won:
            pill = Rect.around((spot[0], spot[1] + size * 0.44 + 11), 54, 19)
            canvas.panel(pill, skin.SHADE.faded(0.82), skin.CLEAR)
            widgets.stars(canvas, pill.centre, level.stars, 14, skin.QUIET)
