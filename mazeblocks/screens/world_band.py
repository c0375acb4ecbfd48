"""One world in the level list: a band in its own colours, with its levels along a path."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mazeblocks.gui import icons, skin, widgets
from mazeblocks.gui.canvas import LINE_SPACING, Canvas
from mazeblocks.gui.ornaments import Haze, Roundel
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.skin import MARGIN, Font
from mazeblocks.screens import texts
from mazeblocks.session import texts as session_texts
from mazeblocks.store.library import Entry, World
from mazeblocks.store.player import Score
from mazeblocks.tabletop.thumbnail import Thumbnail
from mazeblocks.themes.choosing import theme_for
from mazeblocks.themes.palette import FLOOD, Palette
from mazeblocks.themes.plates import PLATE_SIZES, SceneryPlate
from mazeblocks.themes.theme import Theme, theme_named

_WIDEST, _WIDEST_ABOUT = 1240, 720
_PITCHES = (110, 148)  # from one level to the next: the least and the most
_ROW, _FOOT = 172, 22
_SEAT, _THUMBNAIL = 96, 80
_NAME, _ABOUT = Font(34, light=True, halo=True), Font(14, halo=True)
_LEVEL_NAME, _FACTS = Font(14, halo=True), Font(12, halo=True)
_MOST_LINES = 4
_TALLEST_VIEW = 1100  # scenery would be a blur on a taller band


@dataclass(frozen=True)
class LevelTile:
    entry: Entry
    score: Score | None
    in_play: bool

    @property
    def name(self) -> str:
        return f"level:{self.entry.id}"


def stars_of(tiles: list[LevelTile]) -> tuple[int, int]:
    """Those earned, and all that there are."""
    earned = sum(tile.score.stars for tile in tiles if tile.score)
    return earned, 3 * sum(tile.entry.level is not None for tile in tiles)


class WorldBand:
    def __init__(self, world: World, tiles: list[LevelTile], choose: Callable[[Entry], object]) -> None:
        self.world, self.tiles, self._choose = world, tiles, choose
        level = next((entry.level for entry in world.entries if entry.level), None)
        self._theme: Theme = theme_for(level, world.theme) if level else theme_named("first-steps")
        self._about = str(world.error) if world.error else world.about

    def height(self, canvas: Canvas) -> float:
        return self._head_height(canvas) + self._rows(canvas) * _ROW + _FOOT

    def draw(self, canvas: Canvas, band: Rect, present: str | None) -> None:
        """`present` names the level that is being played."""
        head = band._replace(height=self._head_height(canvas))
        if canvas.shows(band):
            self._draw_ground(canvas, band)
            self._draw_head(canvas, head.inset(MARGIN, 0))
        columns = -(-len(self.tiles) // max(1, self._rows(canvas)))
        pitch = min(_PITCHES[1], _page_width(canvas) / max(1, columns))
        for number, tile in enumerate(self.tiles):
            row, column = divmod(number, columns)
            rect = Rect(
                band.centre[0] + (column - columns / 2) * pitch, head.bottom + row * _ROW, pitch, _ROW
            )
            level = tile.entry.level
            tip = (
                " — ".join(
                    filter(None, [texts.CHALLENGE_TIP * tile.entry.challenge, level.author, level.notes])
                )
                if level
                else None
            )
            widgets.plate(
                canvas, tile.name, rect.inset(3), partial(self._choose, tile.entry), widgets.BARE, tip=tip
            )
            if canvas.shows(rect):
                seat = Rect.around((rect.centre[0], rect.y + 11 + _SEAT / 2), _SEAT, _SEAT)
                if column:
                    lit = self.tiles[number - 1].score is not None
                    self._draw_path(canvas, seat, pitch, lit=lit, optional=tile.entry.challenge)
                self._draw_seat(canvas, seat, tile, present=tile.name == present)
                self._draw_words(canvas, Rect(rect.x + 4, seat.bottom + 5, pitch - 8, 20), tile)

    def _rows(self, canvas: Canvas) -> int:
        return -(-len(self.tiles) // max(1, int(_page_width(canvas) / _PITCHES[0])))

    def _head_height(self, canvas: Canvas) -> float:
        width = min(_WIDEST_ABOUT, canvas.window.width - 2 * MARGIN)
        lines = len(canvas.wrapped(self._about, _ABOUT, width)) if self._about else 0
        return round(102 + min(lines, _MOST_LINES) * _ABOUT.size * LINE_SPACING)

    def _draw_ground(self, canvas: Canvas, band: Rect) -> None:
        palette, scenery = self._theme.palette, self._theme.scenery
        with canvas.clipped(band):
            if scenery is None or band.height > _TALLEST_VIEW:
                dusk = palette.corners.mixed(palette.mist, 0.8)
                canvas.panel(band, palette.corners, skin.CLEAR, radius=0, lower_fill=dusk)
                glow = max(900, band.width * 1.1), 2 * min(band.height, 420)
                canvas.stretched(
                    Haze(), Rect.around((band.centre[0], band.bottom), *glow), palette.glow.faded(0.42)
                )
                return
            # A coarse plate will do, since it lies behind the levels as if out of focus.
            plate = SceneryPlate(scenery, "wide", PLATE_SIZES["wide"][0], reduction=4)
            canvas.stretched(plate, Rect.around(band.centre, *plate.size_over(band.width, band.height)))
            canvas.panel(
                band, palette.corners.faded(0.3), skin.CLEAR, radius=0, lower_fill=palette.corners.faded(0.76)
            )

    def _draw_head(self, canvas: Canvas, head: Rect) -> None:
        tint, name = self._theme.palette.label, self.world.name
        count = "{} / {}".format(*stars_of(self.tiles))
        line = Rect.around((head.centre[0] + 11, head.y + 34), canvas.text_width(count, skin.CAPITALS), 18)
        canvas.icon(icons.star, (line.x - 14, line.centre[1] - 1), 15, skin.YELLOW)
        canvas.label(count, line, skin.CAPITALS, tint)
        line = Rect(head.x, line.bottom + 4, head.width, 42)
        canvas.label(name, line, canvas.fitted(name, _NAME, line.width, 22), skin.CREAM)
        under = Rect.between(head.x, line.bottom, head.right, head.bottom - 10)
        under = under.inset(max(0, under.width - _WIDEST_ABOUT) / 2, 0)
        canvas.paragraph(self._about, under, _ABOUT, skin.RED if self.world.error else tint)

    def _draw_path(self, canvas: Canvas, seat: Rect, pitch: float, *, lit: bool, optional: bool) -> None:
        """From the level before. The light has come along it once that level is won."""
        path = Rect(seat.right - pitch, seat.centre[1] - 3, pitch - _SEAT, 6)
        unlit = self._theme.palette.floor.faded(0.3)
        if optional:
            for dot in path.inset(2, 0).columns(max(1, int(path.width / 11)), 0):
                canvas.panel(Rect.around(dot.centre, 5, 5), FLOOD if lit else unlit, skin.CLEAR)
        elif lit:
            canvas.panel(path.inset(0, -1), FLOOD, skin.CLEAR, radius=0)
            canvas.panel(path.inset(0, 2), skin.WHITE, skin.CLEAR, radius=0)
        else:
            canvas.panel(path.inset(0, 1), unlit, skin.CLEAR, radius=0)

    def _draw_seat(self, canvas: Canvas, seat: Rect, tile: LevelTile, *, present: bool) -> None:
        level = tile.entry.level
        palette: Palette = (theme_for(level, self.world.theme) if level else self._theme).palette
        if present:
            canvas.stretched(Haze(), seat.inset(-34), skin.YELLOW.faded(0.55))
        rim = skin.YELLOW if present else FLOOD.faded(0.8) if tile.score else palette.rim.faded(0.4)
        canvas.panel(seat, palette.corners.faded(0.94), rim, radius=16, outline_width=1 + present)
        if level is None:
            canvas.icon(icons.warning, seat.centre, 40, skin.RED)
        else:
            canvas.picture(partial(Thumbnail, level, palette), seat.centre, _THUMBNAIL)
        if tile.entry.challenge:
            badge = partial(Roundel, icons.peak, palette.corners, skin.YELLOW, skin.YELLOW)
            canvas.picture(badge, (seat.right - 5, seat.y + 5), 28)

    def _draw_words(self, canvas: Canvas, line: Rect, tile: LevelTile) -> None:
        level, score, tint = tile.entry.level, tile.score, self._theme.palette.label
        canvas.paragraph(level.name if level else tile.entry.path.name, line, _LEVEL_NAME, skin.CREAM)
        if level is None:
            canvas.label(texts.BROKEN_LEVEL, line.moved(0, 18), _FACTS, skin.RED)
            return
        progress = (
            session_texts.best(score.best_moves, score.best_points)
            if score
            else tile.in_play and texts.IN_PLAY
        )
        facts = [level.par is not None and session_texts.par(level.par, level.par), progress]
        canvas.paragraph(" · ".join(fact for fact in facts if fact), line.moved(0, 18), _FACTS, tint)
        if score:
            widgets.stars(canvas, line.moved(0, 36).centre, score.stars, 15, tint.faded(0.6))


def _page_width(canvas: Canvas) -> float:
    return min(_WIDEST, canvas.window.width - 4 * MARGIN)
