"""The shipped levels as thumbnails, world by world, for the choosers that open or add one."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.store.library import World, shipped_worlds
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks_editor.screens.form import CAPTION_HEIGHT, draw_caption

_LEAST_WIDTH, _HEIGHT, _GAP, _PICTURE = 112, 128, 6, 78
_STYLE = widgets.QUIET._replace(radius=skin.RADIUS)


class ShippedLevels:
    def __init__(self, facts_of: Callable[[Level], list[str]]) -> None:
        self._facts_of = facts_of
        self._shown: list[tuple[World, list[tuple[Path, Level]]]] = []

    @cached_property
    def _worlds(self) -> list[World]:
        return shipped_worlds()

    def matching(self, typed: str) -> list[Path]:
        """Shows those that have each word in their name, id, world, kind or par."""
        words, self._shown = typed.casefold().split(), []
        for world in self._worlds:
            levels = []
            for entry in world.entries:
                if (level := entry.level) is not None:
                    about = " ".join([level.name, entry.path.name, world.name, *self._facts_of(level)])
                    if all(word in about.casefold() for word in words):
                        levels.append((entry.path, level))
            if levels:
                self._shown.append((world, levels))
        return [path for _world, levels in self._shown for path, _level in levels]

    def draw(
        self, canvas: Canvas, window: Rect, scroller: Scroller, choose: Callable[[Path], object]
    ) -> None:
        if not self._shown:
            canvas.label(_("No shipped level matches that."), window, skin.BODY, skin.QUIET)
        columns = max(1, int((window.width - 16) // _LEAST_WIDTH))
        heights = [
            CAPTION_HEIGHT + 8 + -(-len(levels) // columns) * (_HEIGHT + _GAP)
            for _world, levels in self._shown
        ]
        with canvas.scrolling(scroller, window, sum(heights)) as y:
            for (world, levels), height in zip(self._shown, heights, strict=True):
                section = draw_caption(canvas, world.name, Rect(window.x + 4, y, window.width - 16, height))
                places = section._replace(height=_HEIGHT).columns(columns, _GAP)
                for number, (path, level) in enumerate(levels):
                    rect = places[number % columns].moved(0, 2 + number // columns * (_HEIGHT + _GAP))
                    if canvas.shows(rect):
                        widgets.plate(canvas, f"file:{path}", rect, partial(choose, path), _STYLE)
                        self._draw_level(canvas, rect, level, world.theme)
                    else:
                        canvas.control(f"file:{path}", rect, partial(choose, path))
                y += height

    def _draw_level(self, canvas: Canvas, rect: Rect, level: Level, theme: str | None) -> None:
        picture = partial(Thumbnail, level, theme_for(level, theme).palette)
        canvas.picture(picture, (rect.centre[0], rect.y + 8 + _PICTURE / 2), _PICTURE)
        line = Rect(rect.x + 4, rect.bottom - 39, rect.width - 8, 18)
        canvas.label(level.name, line, skin.Font(13, bold=True))
        canvas.label(" · ".join(self._facts_of(level)), line.moved(0, 16), skin.Font(11), skin.QUIET)
