"""Lays out and draws a world's levels, on the footings of its shape, with the light along what is won."""

import math
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from PIL import Image

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _
from mazeblocks.play.progress import ROAD, LevelProgress, WorldProgress
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.themes.cutouts import FORESHORTENING, FRAMES, Cutout
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.map_layout import TOP, Island
from mazeblocks.ui.screens.map.world_shapes import PLAIN, SHAPES, STONE_ROOM, place_levels
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp

_SPACINGS = 60, 116  # in points: the least and the most
_WIDEST = 1120
_ABOVE, _BELOW = 0.55, 0.85  # the room round the levels, in spacings
_UNITS = 3.25  # of the cutouts' models, to a spacing
_NUMBER_INK, _MOONLIT = rgb(0x14203C), rgb(0x747CA8)
_NEW_FONT = skin.CAPTION._replace(capitals=True)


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
        self.marks: dict[str, list[Rect]] = {}  # each level's stone, and what is under it, as last drawn

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """Right goes on along the road and Left goes back, however it bends. Up and Down take branches."""
        levels, slots = self._world.levels, self._slots
        if name not in (names := [level_button(level) for level in levels]):
            return None
        at, (across, down) = names.index(name), side.offset
        road = [place for place, level in enumerate(levels) if not level.entry.optional] or [0]
        if across and at in road:
            return names[road[int(clamp(road.index(at) + across, 0, len(road) - 1))]]
        joined = [] if at in road else [slots[at].comes_from or 0]
        if across:
            return names[joined[0]]
        joined += [place for place, slot in enumerate(slots) if slot.comes_from == at and place not in road]
        return next((names[to] for to in joined if (slots[to].spot[1] - slots[at].spot[1]) * down > 0), None)

    def beside(self, name: str, size: Point, gap: float, room: Rect) -> tuple[int, Rect]:
        """How many stones and stars the best place round a level hides, and that place."""
        (width, height), stone, last = size, self.marks[name][0], self.marks[name][-1]
        middle, over, under = stone.centre[0] - width / 2, stone.y - gap - height, last.bottom + gap
        corners = [(x, y) for x in (middle, stone.right - width, stone.x) for y in (over, under)]
        level = stone.centre[1] - height / 2
        corners += [(x, y) for y in (level, over + gap) for x in (stone.right + gap, stone.x - gap - width)]
        places = (
            Rect(clamp(x, room.x, room.right - width), clamp(y, room.y, room.bottom - height), *size)
            for x, y in corners
        )
        marks = [mark for marks in self.marks.values() for mark in marks]
        rated = ((sum(map(one.overlaps, marks)) + len(marks) * one.overlaps(stone), one) for one in places)
        return min(rated, key=lambda pair: pair[0])

    def draw(
        self,
        canvas: Canvas,
        y: float,
        here: str | None,
        choose: Callable[[LevelProgress], object],
        light: Colour,
        lit: Sequence[float],
        new: Container[LevelProgress],
    ) -> None:
        """`here` names the level that has the player's marker. `lit` is how far each one's light has run."""
        spacing, levels = self._spacing, self._world.levels
        spots = [
            (self._left + across * spacing, y + self._top + down * spacing)
            for (across, down), _before in self._slots
        ]
        self._draw_ways(canvas, spots, light, lit)
        numbers = iter(range(1, len(levels) + 1))
        for spot, level in zip(spots, levels, strict=True):
            name = level_button(level)
            canvas.control(
                name, Rect.around(spot, *(spacing * share for share in STONE_ROOM)), partial(choose, level)
            )
            number = "" if level.entry.optional else str(next(numbers))
            self._draw_level(canvas, spot, level, number, light, is_here=name == here)
            self.marks[name] = [Rect.around(spot, spacing * 0.5, spacing * 0.36)]
            if level.won or level in new:
                pill = Rect.around((spot[0], spot[1] + spacing * 0.194 + 11), 54 if level.won else 44, 19)
                self.marks[name].append(pill)
                _draw_pill(canvas, pill, level)

    def _draw_ways(self, canvas: Canvas, spots: list[Point], light: Colour, lit: Sequence[float]) -> None:
        self._draw_footings(canvas, spots, lit)
        for spot, (_spot, before), level in zip(spots, self._slots, self._world.levels, strict=True):
            if before is None:
                continue
            if level.entry.optional:
                self._draw_branch(canvas, spots[before], spot, light if level.won else skin.CREAM.faded(0.6))
            else:
                self._draw_road(canvas, (spots[before], spot), light, lit[before])

    def _draw_road(self, canvas: Canvas, ends: Sequence[Point], light: Colour, lit: float) -> None:
        art.draw_road(canvas, ends, self._spacing * 0.085, None, (lit, 1))
        art.draw_road(canvas, ends, self._spacing * 0.085, light, (0, lit))

    def _draw_footings(self, canvas: Canvas, spots: list[Point], lit: Sequence[float]) -> None:
        """From the back, each span between its two footings."""
        levels, unit = self._world.levels, self._spacing / _UNITS
        bright = self._palette.label.mixed(skin.WHITE, 0.55)
        dark = self._palette.label.mixed(_MOONLIT, 0.6)
        parts: list[tuple[float, Callable[[], None]]] = []
        for spot, (_spot, before), level, run in zip(spots, self._slots, levels, lit, strict=True):
            name, size = f"on-{self._footing}", unit * (0.82 if level.entry.optional else 1)
            name, tint = (f"{name}-lit", bright) if run else (name, dark)
            parts.append((spot[1], partial(art.draw_cutout, canvas, name, spot, size, tint)))
            if before is not None and not level.entry.optional:
                span = partial(self._draw_span, canvas, spots[before], spot, dark.mixed(bright, lit[before]))
                parts.append(((spot[1] + spots[before][1]) / 2 - 0.3 * unit, span))
        for _depth, draw in sorted(parts, key=lambda part: part[0]):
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


class FrontDoor(WorldLayout):
    """Classic, which stands before the mountain with a bridge to its lowest terrace."""

    def __init__(
        self, world: WorldProgress, theme: Theme, room: Rect, draw_mountain: Callable[[Island], None]
    ) -> None:
        super().__init__(world, theme, room)
        spacing = self._spacing = int(clamp(min(room.height, room.width) / 4.8, *_SPACINGS))
        unit = min(room.width / 30, (room.height - 1.7 * spacing) / -TOP)
        foot = (room.height - TOP * unit - 1.7 * spacing) / 2
        self._gate = room.centre[0], room.y + foot
        self._draw_mountain = partial(draw_mountain, Island(ROAD, self._gate, unit))
        self._left, self._top, self.height = room.centre[0] - 1.3 * spacing, foot + 0.6 * spacing, 0

    def _draw_ways(self, canvas: Canvas, spots: list[Point], light: Colour, lit: Sequence[float]) -> None:
        self._draw_mountain()
        self._draw_span(canvas, spots[0], self._gate, _MOONLIT.mixed(self._palette.label, lit[0]))
        self._draw_footings(canvas, spots, lit)
        self._draw_road(canvas, (spots[0], self._gate), light, lit[0])


def _draw_pill(canvas: Canvas, pill: Rect, level: LevelProgress) -> None:
    """Its stars, or else that it is new."""
    canvas.panel(pill, skin.SHADE.faded(0.82) if level.won else art.NEW, skin.CLEAR)
    if level.won:
        widgets.stars(canvas, pill.centre, level.stars, 14, skin.QUIET)
    else:
        canvas.label(_("New"), pill, _NEW_FONT, skin.INK)
