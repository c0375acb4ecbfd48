"""The list of worlds and levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path

from mazeblocks.core.level import Level, family_of, fingerprint
from mazeblocks.gui import icons, skin, widgets
from mazeblocks.gui.canvas import LINE_SPACING, Canvas, Scroller
from mazeblocks.gui.input.actions import Action, Keymap
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.skin import GAP, MARGIN, TOUCH
from mazeblocks.screens import texts
from mazeblocks.screens.keymap import GAME_KEYS
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.share_codes import copy_level, pasted_level
from mazeblocks.screens.shell import Shell
from mazeblocks.session import texts as session_texts
from mazeblocks.store.library import Entry, World
from mazeblocks.store.player import Score
from mazeblocks.tabletop.thumbnail import Thumbnail
from mazeblocks.themes.choosing import theme_for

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
    theme: str | None  # its world's

    @property
    def name(self) -> str:
        return f"level:{self.entry.id}"


class LevelList(Screen):
    def __init__(
        self,
        shell: Shell,
        worlds: list[World],
        present: Level,
        present_file: Path | None,
        begin: Callable[[Level, Path | None], object],
        endless: Callable[[], object],
    ) -> None:
        """A level goes with its entry's path, which tells its place from that of a copy."""
        super().__init__(shell)
        self._on_record = shell.player.puzzles_on_record()
        self._worlds = [(world, [self._tile(world, entry) for entry in world.entries]) for world in worlds]
        self._present, self._begin, self._endless = present, begin, endless
        self._scroller = Scroller()
        puzzle, tiles = fingerprint(present), [tile for _, tiles in self._worlds for tile in tiles]
        same = [tile for tile in tiles if tile.entry.path == present_file]
        same = same or [tile for tile in tiles if tile.entry.puzzle == puzzle]
        self.first_focus = same[0].name if same else None

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    def reveal_present(self) -> None:
        for control in self.shell.canvas.controls:
            if control.name == self.first_focus:
                self._scroller.reveal(control.rect)
        self.shell.redraw()

    def act(self, action: Action) -> bool:
        handler = {"paste": self._paste, "copy": self._copy}.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None

    def draw(self, canvas: Canvas) -> None:
        page = canvas.window.inset(max(MARGIN, (canvas.window.width - _WIDEST) / 2), MARGIN)
        columns = max(1, int((page.width + GAP) / (_LEAST_TILE_WIDTH + GAP)))
        heights = [
            _head_height(canvas, world, page.width) + -(-len(tiles) // columns) * (_TILE_HEIGHT + GAP)
            for world, tiles in self._worlds
        ]
        starts = self._section_starts(heights)
        top = self._draw_header(canvas, page, starts)
        window = Rect.between(0, top, canvas.window.right, canvas.window.bottom)
        # Long enough for the last section to come to the top, as its button promises.
        length = max(sum(heights) + 56, max(starts.values()) + window.height)
        with canvas.scrolling(self._scroller, window, length) as y:
            for (world, tiles), height in zip(self._worlds, heights, strict=True):
                head = _head_height(canvas, world, page.width)
                self._draw_world_head(canvas, Rect(page.x, y + 14, page.width, head - 20), world, tiles)
                places = Rect(page.x, y + head, page.width, _TILE_HEIGHT).columns(columns, GAP)
                for number, tile in enumerate(tiles):
                    row, column = divmod(number, columns)
                    self._draw_tile(canvas, places[column].moved(0, row * (_TILE_HEIGHT + GAP)), tile)
                y += height
            canvas.paragraph(texts.STARS_RULE, Rect(page.x, y, page.width, 48), skin.SMALL, skin.QUIET)

    def _tile(self, world: World, entry: Entry) -> _Tile:
        player, level = self.shell.player, entry.level
        if level is None or entry.puzzle not in self._on_record:
            return _Tile(entry, None, False, world.theme)
        return _Tile(entry, player.score(level), player.has_game_in_hand(level), world.theme)

    def _draw_header(self, canvas: Canvas, page: Rect, starts: dict[str, float]) -> float:
        back = Rect(page.x, page.y, TOUCH, TOUCH)
        widgets.button(canvas, "back", back, self.close, "", icons.back, widgets.QUIET, tip=texts.BACK_TIP)
        canvas.label(texts.LEVELS, Rect(back.right + 12, page.y, 130, TOUCH), skin.TITLE, align="left")
        row = Rect(page.x, back.bottom + GAP, page.width, TOUCH)
        total = Rect(page.right - 110, page.y, 110, TOUCH)
        if page.width >= _ONE_HEADER_ROW:
            row = Rect(page.right - 384, page.y, 384, TOUCH)
            total = total._replace(x=row.x - total.width - 16)
        _draw_star_count(
            canvas, total, [tile for world, tiles in self._worlds if not world.own for tile in tiles]
        )
        copy, paste, endless = row.columns(3, GAP)
        widgets.button(canvas, "copy", copy, self._copy, texts.COPY_CODE, tip=texts.COPY_CODE_TIP)
        widgets.button(canvas, "paste", paste, self._paste, texts.PASTE_CODE, tip=texts.PASTE_CODE_TIP)
        widgets.button(canvas, "endless", endless, self._endless, texts.ENDLESS, style=widgets.PRIMARY)
        row = Rect(page.x, row.bottom + GAP, page.width, TOUCH)
        self._draw_jumps(canvas, row, starts)
        canvas.panel(
            Rect(page.x, row.bottom + 9, page.width, 1), skin.OUTLINE.faded(0.6), skin.CLEAR, radius=0
        )
        return row.bottom + 10

    def _draw_world_head(self, canvas: Canvas, rect: Rect, world: World, tiles: list[_Tile]) -> None:
        line = rect._replace(height=26)
        canvas.label(world.name, line._replace(width=line.width - 100), skin.HEADING, align="left")
        _draw_star_count(canvas, line, tiles)
        under = Rect.between(rect.x, line.bottom, rect.right, rect.bottom)
        canvas.paragraph(_about(world), under, skin.SMALL, skin.RED if world.error else skin.QUIET, "left")

    def _draw_tile(self, canvas: Canvas, rect: Rect, tile: _Tile) -> None:
        level, score = tile.entry.level, tile.score
        style = widgets.CHOSEN if tile.name == self.first_focus else widgets.QUIET
        tip = " — ".join(filter(None, [level.author, level.notes])) if level else None
        widgets.plate(canvas, tile.name, rect, partial(self._choose, tile.entry), style, tip=tip)
        if not canvas.shows(rect):
            return
        picture = (rect.centre[0], rect.y + 10 + _THUMBNAIL / 2)
        line = Rect(rect.x + 6, rect.y + _THUMBNAIL + 14, rect.width - 12, 20)
        font = skin.STRONG._replace(size=14)
        canvas.paragraph(level.name if level else tile.entry.path.name, line, font)
        if level is None:
            canvas.icon(icons.warning, picture, 44, skin.RED)
            canvas.label(texts.BROKEN_LEVEL, line.moved(0, 22), skin.SMALL, skin.RED)
            return
        canvas.picture(partial(Thumbnail, level, theme_for(level, tile.theme).palette), picture, _THUMBNAIL)
        widgets.stars(canvas, line.moved(0, 19).centre, score.stars if score else 0, 16)
        progress = (
            session_texts.best(score.best_moves, score.best_points)
            if score
            else tile.in_play and texts.IN_PLAY
        )
        facts = [level.par is not None and session_texts.par(level.par, level.par), progress]
        canvas.label(" · ".join(fact for fact in facts if fact), line.moved(0, 38), skin.SMALL, skin.QUIET)

    def _choose(self, entry: Entry) -> None:
        if entry.level is None:
            self.shell.notify(str(entry.error))
        else:
            self._begin(entry.level, entry.path)

    def _paste(self) -> None:
        if level := pasted_level(self.shell):
            self._begin(level, None)

    def _copy(self) -> None:
        copy_level(self.shell, self._present)

    def _section_starts(self, heights: list[float]) -> dict[str, float]:
        starts: dict[str, float] = {}
        for (world, _), start in zip(self._worlds, accumulate(heights, initial=0), strict=False):
            starts.setdefault(_section(world), start)
        return starts

    def _draw_jumps(self, canvas: Canvas, row: Rect, starts: dict[str, float]) -> None:
        """A button for each family of levels and for the player's own, which scrolls to them."""
        present = [title for title, start in starts.items() if start <= self._scroller.offset + 40][-1]
        row = row._replace(width=min(row.width, 120 * len(starts)))
        for (title, start), place in zip(starts.items(), row.columns(len(starts), GAP / 2), strict=True):
            jump = partial(self._scroller.scroll, start - self._scroller.offset)
            style = widgets.CHOSEN if title == present else widgets.QUIET
            widgets.button(canvas, f"jump:{title}", place, jump, title, style=style)


def _section(world: World) -> str:
    if world.own:
        return world.name if world.name == texts.RECENT else texts.OWN
    return next((family_of(entry.level).title() for entry in world.entries if entry.level), world.name)


def _about(world: World) -> str:
    return str(world.error) if world.error else world.about


def _head_height(canvas: Canvas, world: World, width: float) -> float:
    lines = len(canvas.wrapped(_about(world), skin.SMALL, width)) if _about(world) else 0
    return 47 + min(lines, 4) * skin.SMALL.size * LINE_SPACING


def _draw_star_count(canvas: Canvas, rect: Rect, tiles: list[_Tile]) -> None:
    earned = sum(tile.score.stars for tile in tiles if tile.score)
    count = f"{earned} / {3 * sum(tile.entry.level is not None for tile in tiles)}"
    canvas.label(count, rect, skin.BODY, skin.SOFT, "right")
    canvas.icon(
        icons.star, (rect.right - canvas.text_width(count, skin.BODY) - 13, rect.centre[1]), 16, skin.YELLOW
    )
