"""The list of worlds and levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from mazeblocks.puzzles.level import Level, family_of, fingerprint
from mazeblocks.store.library import Entry, World
from mazeblocks.store.player import Score
from mazeblocks.ui import icons, texts, theme, widgets
from mazeblocks.ui.keys import Key
from mazeblocks.ui.kinds import Thumbnail
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.screen import Screen
from mazeblocks.ui.share_codes import copy_level, pasted_level
from mazeblocks.ui.sheet import LINE_SPACING, Scroller, Sheet
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.theme import GAP, MARGIN, TOUCH

_WIDEST = 1120
_ONE_HEADER_ROW = 700
_LEAST_TILE_WIDTH = 122
_TILE_HEIGHT = 166
_THUMBNAIL = 88


@dataclass(frozen=True)
class _Tile:
    entry: Entry
    score: Score | None
    in_play: bool

    @property
    def name(self) -> str:
        return f"level:{self.entry.id}"


class LevelList(Screen):
    def __init__(
        self,
        shell: Shell,
        worlds: list[World],
        present: Level,
        begin: Callable[[Level], object],
        endless: Callable[[], object],
    ) -> None:
        super().__init__(shell)
        self._worlds = [(world, [self._tile(entry) for entry in world.entries]) for world in worlds]
        self._present, self._begin, self._endless = present, begin, endless
        self._scroller = Scroller()
        puzzle = fingerprint(present)
        tiles = (tile for _, tiles in self._worlds for tile in tiles)
        same = (tile.name for tile in tiles if tile.entry.level and fingerprint(tile.entry.level) == puzzle)
        self.first_focus = next(same, None)

    def reveal_present(self) -> None:
        for control in self.shell.sheet.controls:
            if control.name == self.first_focus:
                self._scroller.reveal(control.rect)
        self.shell.redraw()

    def key(self, key: Key) -> bool:
        action = {"ctrl+v": self._paste, "ctrl+c": self._copy}.get(key.chord)
        if action and not key.repeat:
            action()
        return action is not None

    def draw(self, sheet: Sheet) -> None:
        page = sheet.window.inset(max(MARGIN, (sheet.window.width - _WIDEST) / 2), MARGIN)
        columns = max(1, int((page.width + GAP) / (_LEAST_TILE_WIDTH + GAP)))
        heights = [
            _head_height(sheet, world, page.width) + -(-len(tiles) // columns) * (_TILE_HEIGHT + GAP)
            for world, tiles in self._worlds
        ]
        starts = self._section_starts(heights)
        top = self._draw_header(sheet, page, starts)
        window = Rect.between(0, top, sheet.window.right, sheet.window.bottom)
        # Long enough for the last section to come to the top, as its button promises.
        length = max(sum(heights) + 56, max(starts.values()) + window.height)
        with sheet.scrolling(self._scroller, window, length) as y:
            for (world, tiles), height in zip(self._worlds, heights, strict=True):
                head = _head_height(sheet, world, page.width)
                self._draw_world_head(sheet, Rect(page.x, y + 14, page.width, head - 20), world, tiles)
                places = Rect(page.x, y + head, page.width, _TILE_HEIGHT).columns(columns, GAP)
                for number, tile in enumerate(tiles):
                    row, column = divmod(number, columns)
                    self._draw_tile(sheet, places[column].moved(0, row * (_TILE_HEIGHT + GAP)), tile)
                y += height
            sheet.paragraph(texts.STARS_RULE, Rect(page.x, y, page.width, 48), theme.SMALL, theme.QUIET)

    def _tile(self, entry: Entry) -> _Tile:
        player, level = self.shell.player, entry.level
        if level is None:
            return _Tile(entry, None, in_play=False)
        return _Tile(entry, player.score(level), player.has_game_in_hand(level))

    def _draw_header(self, sheet: Sheet, page: Rect, starts: dict[str, float]) -> float:
        back = Rect(page.x, page.y, TOUCH, TOUCH)
        widgets.button(sheet, "back", back, self.close, "", icons.back, widgets.QUIET, tip=texts.BACK_TIP)
        sheet.label(texts.LEVELS, Rect(back.right + 12, page.y, 130, TOUCH), theme.TITLE, align="left")
        row = Rect(page.x, back.bottom + GAP, page.width, TOUCH)
        total = Rect(page.right - 110, page.y, 110, TOUCH)
        if page.width >= _ONE_HEADER_ROW:
            row = Rect(page.right - 384, page.y, 384, TOUCH)
            total = total._replace(x=row.x - total.width - 16)
        _draw_star_count(
            sheet, total, [tile for world, tiles in self._worlds if not world.own for tile in tiles]
        )
        copy, paste, endless = row.columns(3, GAP)
        widgets.button(sheet, "copy", copy, self._copy, texts.COPY_CODE, tip=texts.COPY_CODE_TIP)
        widgets.button(sheet, "paste", paste, self._paste, texts.PASTE_CODE, tip=texts.PASTE_CODE_TIP)
        widgets.button(sheet, "endless", endless, self._endless, texts.ENDLESS, style=widgets.PRIMARY)
        row = Rect(page.x, row.bottom + GAP, page.width, TOUCH)
        self._draw_jumps(sheet, row, starts)
        sheet.panel(
            Rect(page.x, row.bottom + 9, page.width, 1), theme.OUTLINE.faded(0.6), theme.CLEAR, radius=0
        )
        return row.bottom + 10

    def _draw_world_head(self, sheet: Sheet, rect: Rect, world: World, tiles: list[_Tile]) -> None:
        line = rect._replace(height=26)
        sheet.label(world.name, line._replace(width=line.width - 100), theme.HEADING, align="left")
        _draw_star_count(sheet, line, tiles)
        under = Rect.between(rect.x, line.bottom, rect.right, rect.bottom)
        sheet.paragraph(_about(world), under, theme.SMALL, theme.RED if world.error else theme.QUIET, "left")

    def _draw_tile(self, sheet: Sheet, rect: Rect, tile: _Tile) -> None:
        level, score = tile.entry.level, tile.score
        style = widgets.CHOSEN if tile.name == self.first_focus else widgets.QUIET
        tip = " — ".join(filter(None, [level.author, level.notes])) if level else None
        widgets.plate(sheet, tile.name, rect, partial(self._choose, tile.entry), style, tip=tip)
        if not sheet.shows(rect):
            return
        picture = (rect.centre[0], rect.y + 10 + _THUMBNAIL / 2)
        line = Rect(rect.x + 6, rect.y + _THUMBNAIL + 14, rect.width - 12, 20)
        font = theme.STRONG._replace(size=14)
        sheet.paragraph(level.name if level else tile.entry.path.name, line, font)
        if level is None:
            sheet.icon(icons.warning, picture, 44, theme.RED)
            sheet.label(texts.BROKEN_LEVEL, line.moved(0, 22), theme.SMALL, theme.RED)
            return
        sheet.picture(partial(Thumbnail, level), picture, _THUMBNAIL)
        widgets.stars(sheet, line.moved(0, 19).centre, score.stars if score else 0, 16)
        progress = (
            texts.best(score.best_moves, score.best_points) if score else tile.in_play and texts.IN_PLAY
        )
        facts = [level.par is not None and texts.par(level.par, level.par), progress]
        sheet.label(" · ".join(fact for fact in facts if fact), line.moved(0, 38), theme.SMALL, theme.QUIET)

    def _choose(self, entry: Entry) -> None:
        if entry.level is None:
            self.shell.notify(str(entry.error))
        else:
            self._begin(entry.level)

    def _paste(self) -> None:
        if level := pasted_level(self.shell):
            self._begin(level)

    def _copy(self) -> None:
        copy_level(self.shell, self._present)

    def _section_starts(self, heights: list[float]) -> dict[str, float]:
        starts: dict[str, float] = {}
        for (world, _), start in zip(self._worlds, accumulate(heights, initial=0), strict=False):
            starts.setdefault(_section(world), start)
        return starts

    def _draw_jumps(self, sheet: Sheet, row: Rect, starts: dict[str, float]) -> None:
        """A button for each family of levels and for the player's own, which scrolls to them."""
        present = [title for title, start in starts.items() if start <= self._scroller.offset + 40][-1]
        row = row._replace(width=min(row.width, 120 * len(starts)))
        for (title, start), place in zip(starts.items(), row.columns(len(starts), GAP / 2), strict=True):
            jump = partial(self._scroller.scroll, start - self._scroller.offset)
            style = widgets.CHOSEN if title == present else widgets.QUIET
            widgets.button(sheet, f"jump:{title}", place, jump, title, style=style)


def _section(world: World) -> str:
    if world.own:
        return world.name if world.name == texts.RECENT else texts.OWN
    return next((family_of(entry.level).title() for entry in world.entries if entry.level), world.name)


def _about(world: World) -> str:
    return str(world.error) if world.error else world.about


def _head_height(sheet: Sheet, world: World, width: float) -> float:
    lines = len(sheet.wrapped(_about(world), theme.SMALL, width)) if _about(world) else 0
    return 47 + min(lines, 4) * theme.SMALL.size * LINE_SPACING


def _draw_star_count(sheet: Sheet, rect: Rect, tiles: list[_Tile]) -> None:
    earned = sum(tile.score.stars for tile in tiles if tile.score)
    count = f"{earned} / {3 * sum(tile.entry.level is not None for tile in tiles)}"
    sheet.label(count, rect, theme.BODY, theme.SOFT, "right")
    sheet.icon(
        icons.star, (rect.right - sheet.text_width(count, theme.BODY) - 13, rect.centre[1]), 16, theme.YELLOW
    )
