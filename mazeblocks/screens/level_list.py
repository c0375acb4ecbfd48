"""The list of worlds and levels."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from pathlib import Path

from mazeblocks.core.level import Level, family_of, fingerprint
from mazeblocks.gui import icons, skin, widgets
from mazeblocks.gui.canvas import Canvas, Scroller
from mazeblocks.gui.input.actions import Action, Keymap
from mazeblocks.gui.rect import Rect, clamp
from mazeblocks.gui.skin import GAP, MARGIN, TOUCH
from mazeblocks.screens import texts
from mazeblocks.screens.keymap import GAME_KEYS
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.share_codes import copy_level, pasted_level
from mazeblocks.screens.shell import Shell
from mazeblocks.screens.world_band import LevelTile, WorldBand, stars_of
from mazeblocks.store.library import Entry, World

_ONE_HEADER_ROW = 1180  # from this width on
_ROOMY_BUTTONS = 520  # likewise
_SIDE_WIDTH = 304  # of what stands left and right of the tabs
_TITLE = skin.Font(28, light=True)


class LevelList(Screen):
    def __init__(
        self,
        shell: Shell,
        worlds: list[World],
        present: Level,
        present_file: Path | None,
        begin: Callable[[Level, Path | None], object],
        endless: Callable[[], object],
        daily: Callable[[], object],
    ) -> None:
        """A level goes with its entry's path, which tells its place from that of a copy."""
        super().__init__(shell)
        self._on_record = shell.player.puzzles_on_record()
        self._bands = [
            WorldBand(world, list(map(self._tile, world.entries)), self._choose) for world in worlds
        ]
        self._present, self._begin, self._endless, self._daily = present, begin, endless, daily
        self._scroller = Scroller()
        puzzle, tiles = fingerprint(present), [tile for band in self._bands for tile in band.tiles]
        same = [tile for tile in tiles if tile.entry.path == present_file]
        same = same or [tile for tile in tiles if tile.entry.puzzle == puzzle]
        self.first_focus = same[0].name if same else None

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    def reveal_present(self) -> None:
        """If it takes any scrolling, its world comes to the top."""
        scroller, place = self._scroller, self._place_of_present()
        if place is None or place.bottom <= scroller.window.bottom:
            return
        for band, start in zip(self._bands, self._starts(self.shell.canvas), strict=False):
            if any(tile.name == self.first_focus for tile in band.tiles):
                scroller.scroll(start)
        scroller.reveal(place.moved(0, -scroller.offset))
        self.shell.redraw()

    def _place_of_present(self) -> Rect | None:
        return next((one.rect for one in self.shell.canvas.controls if one.name == self.first_focus), None)

    def act(self, action: Action) -> bool:
        handler = {"paste": self._paste, "copy": self._copy}.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None

    def draw(self, canvas: Canvas) -> None:
        *starts, end = self._starts(canvas)
        sections = [(_section(band.world), start) for band, start in zip(self._bands, starts, strict=True)]
        top = self._draw_header(canvas, sections)
        window = Rect.between(0, top, canvas.window.right, canvas.window.bottom)
        # Long enough for the last section to come to the top, as its button promises.
        length = max(end + 72, max(_first_of_each(sections).values()) + window.height)
        with canvas.scrolling(self._scroller, window, length) as y:
            for band, start, stop in zip(self._bands, starts, [*starts[1:], end], strict=True):
                band.draw(canvas, Rect(0, y + start, window.width, stop - start), self.first_focus)
            foot = Rect(0, y + end, window.width, length - end)
            canvas.panel(foot, skin.SHADE, skin.CLEAR, radius=0)
            canvas.paragraph(texts.STARS_RULE, foot._replace(height=72).inset(MARGIN), skin.SMALL, skin.QUIET)

    def _starts(self, canvas: Canvas) -> list[float]:
        """Of each band, and of what follows the last."""
        return list(accumulate((band.height(canvas) for band in self._bands), initial=0.0))

    def _tile(self, entry: Entry) -> LevelTile:
        player, level = self.shell.player, entry.level
        if level is None or entry.puzzle not in self._on_record:
            return LevelTile(entry, None, False)
        return LevelTile(entry, player.score(level), player.has_game_in_hand(level))

    def _draw_header(self, canvas: Canvas, sections: list[tuple[str, float]]) -> float:
        window = canvas.window
        one_row = window.width >= _ONE_HEADER_ROW
        row = Rect(0, 18, window.width, TOUCH).inset(16 if one_row else 4, 0)
        tabs = row.inset(_SIDE_WIDTH, 0) if one_row else row.moved(0, TOUCH + GAP)
        bottom = tabs.bottom + (18 if one_row else 4)
        canvas.panel(window._replace(height=bottom), skin.SHADE, skin.CLEAR, radius=0)
        back = row._replace(width=TOUCH)
        widgets.round_button(canvas, "back", back, self.close, icons.back, widgets.BARE, texts.BACK_TIP)
        count = texts.stars(
            *stars_of([tile for band in self._bands if not band.world.own for tile in band.tiles])
        )
        canvas.label(count, Rect(back.right, row.y - 4, 160, 20), skin.CAPITALS, skin.YELLOW, "left")
        canvas.label(texts.LEVELS, Rect(back.right - 1, row.y + 14, 160, 32), _TITLE, skin.CREAM, "left")
        gap, roomier = (GAP, 22) if window.width >= _ROOMY_BUTTONS else (4, 0)
        endless = Rect(row.right - gap - 76 - roomier, row.y, 76 + roomier, TOUCH)
        daily = Rect(endless.x - gap - 56 - roomier, row.y, 56 + roomier, TOUCH)
        copy, paste = (back._replace(x=daily.x - place * (TOUCH + gap)) for place in (2, 1))
        widgets.round_button(canvas, "copy", copy, self._copy, icons.copy, widgets.QUIET, texts.COPY_CODE_TIP)
        widgets.round_button(
            canvas, "paste", paste, self._paste, icons.paste, widgets.QUIET, texts.PASTE_CODE_TIP
        )
        widgets.button(canvas, "daily", daily, self._daily, texts.DAILY)
        widgets.button(canvas, "endless", endless, self._endless, texts.ENDLESS, style=widgets.PRIMARY)
        self._draw_tabs(canvas, tabs, sections)
        return bottom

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

    def _draw_tabs(self, canvas: Canvas, row: Rect, sections: list[tuple[str, float]]) -> None:
        """A button for each family of levels and for the player's own, which scrolls to them."""
        scroller, starts = self._scroller, _first_of_each(sections)
        in_view = scroller.offset + min(scroller.window.height / 2, 160)
        present = [title for title, start in sections if start <= in_view][-1]
        roomy = sum(canvas.text_width(title, skin.CAPITALS) + 20 for title in starts) <= row.width
        font = skin.CAPITALS if roomy else skin.SMALL
        words = [max(TOUCH - 4, canvas.text_width(title, font)) for title in starts]
        padding = clamp((row.width - sum(words)) / len(words), 4, 40)
        x = row.centre[0] - (sum(words) + padding * len(words)) / 2
        for (title, start), width in zip(starts.items(), words, strict=True):
            tab = row._replace(x=x, width=width + padding)
            widgets.plate(
                canvas, f"jump:{title}", tab, partial(scroller.scroll, start - scroller.offset), widgets.BARE
            )
            canvas.label(title, tab, font, skin.CREAM if title == present else skin.QUIET)
            if title == present:
                canvas.panel(Rect.around((tab.centre[0], tab.bottom - 7), 22, 2), skin.YELLOW, skin.CLEAR)
            x = tab.right


def _first_of_each(sections: list[tuple[str, float]]) -> dict[str, float]:
    starts: dict[str, float] = {}
    for title, start in sections:
        starts.setdefault(title, start)
    return starts


def _section(world: World) -> str:
    if world.own:
        return world.name if world.name == texts.RECENT else texts.OWN
    return next((family_of(entry.level).title() for entry in world.entries if entry.level), world.name)
