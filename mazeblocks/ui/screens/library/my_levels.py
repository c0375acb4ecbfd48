"""The list of the player's levels. A frame's work does not grow with their number."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.store.folders import own_levels_folder
from mazeblocks.store.library import Library
from mazeblocks.store.packs.installing import remove_pack
from mazeblocks.store.safe_write import reason_for
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.screens.library import texts, tiles
from mazeblocks.ui.screens.library.importing import ImportDialog
from mazeblocks.ui.screens.library.question import QuestionDialog
from mazeblocks.ui.screens.library.shelves import Shelf, ShelfFiller, recent_shelf
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import MapActions, MapScreen
from mazeblocks.ui.screens.other_programs import show_folder
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_WIDEST, _NARROWEST_TILE, _ROW = 1180, 124, 180
_HEADING, _ABOUT = 78, 36
_GLOW = rgb(0x40306C)


class MyLevels(MapScreen):
    def __init__(
        self,
        shell: Shell,
        map_actions: MapActions,
        library: Library,
        recent: list[Level],
        reopen: Callable[[Level], object],
    ) -> None:
        super().__init__(shell, map_actions)
        self._library, self._recent, self._reopen = library, recent, reopen
        self._scroller = Scroller()
        self._drawn = False
        self._filler = ShelfFiller(library, shell.player)
        self.refresh(map_actions.present)

    def refresh(self, sought: Path | None = None) -> None:
        """Lists afresh, and scrolls to that level or folder when it turns up."""
        self.shelves = [recent_shelf(self._recent)] if self._recent else []
        self._filler.close()
        self._filler = ShelfFiller(self._library, self.shell.player)
        self._unread: list[tuple[Shelf, int]] = []  # of those in view
        self._columns, self._starts = 1, [0.0]
        self._sought, self._seen = sought, self._top_folder_stamp()
        self.first_focus = "level:recent-0" if self._recent else "import"
        self._target: tuple[int, int] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unread) or not self._filler.found_all

    def find_all(self) -> None:
        """Waits for every folder."""
        while not self._filler.found_all:
            self._shelve(self._filler.find(wait=True))

    def closed(self) -> None:
        self._filler.close()

    def _shelve(self, found: list[Shelf]) -> None:
        for shelf in found:
            self.shelves.append(shelf)
            if shelf.ids and self.first_focus == "import":
                self.first_focus = f"level:{shelf.ids[0]}"
            if self._sought and shelf.folder in (self._sought, self._sought.parent):
                index = shelf.sources.index(self._sought) if self._sought in shelf.sources else 0
                self.reveal(len(self.shelves) - 1, index)  # a folder comes after its parent, so it wins

    def reveal(self, shelf: int, index: int) -> None:
        self._target = shelf, index
        if ids := self.shelves[shelf].ids:
            self.first_focus = f"level:{ids[index]}"
        self.shell.redraw()

    def tick(self, seconds: float) -> bool:
        if not self._drawn:
            return False  # the first frame waits for nothing
        was_finding = not self._filler.found_all
        if not was_finding and self._seen != self._top_folder_stamp():
            self.refresh()  # something was dropped into the folder, or saved from the editor
            return True
        arrived = self._filler.read([(shelf, at) for shelf, at in self._unread if at not in shelf.read])
        self._shelve(found := self._filler.find())
        return arrived or bool(found) or (was_finding and self._filler.found_all)

    def draw(self, canvas: Canvas) -> None:
        window, self._drawn = canvas.window, True
        art.draw_sky(
            canvas,
            [
                (
                    Rect(-window.width * 0.4, window.height * 0.1, window.width * 1.8, window.height * 1.9),
                    _GLOW.faded(0.8),
                )
            ],
        )
        page = window.inset(max(14, (window.width - _WIDEST) / 2), 0)
        room = Rect.between(0, self._draw_header(canvas, page), window.right, window.bottom)
        if not self.shelves:
            self._draw_nothing(canvas, room)
            return
        self._lay_out(max(1, int((page.width + 8) / _NARROWEST_TILE)), room)
        self._unread, starts = [], self._starts
        with canvas.scrolling(self._scroller, room, starts[-1] + 24) as y:
            # A little more than what shows, for the arrow keys to move on to.
            near = room.inset(0, -_ROW - _HEADING - _ABOUT)
            for number in range(max(0, bisect_right(starts, near.y - y) - 1), len(self.shelves)):
                if y + starts[number] > near.bottom:
                    break
                self._draw_shelf(canvas, number, page._replace(y=y + starts[number]), near)

    def _lay_out(self, columns: int, room: Rect) -> None:
        if columns != self._columns:
            self._columns, self._starts = columns, [0.0]
        for shelf in self.shelves[len(self._starts) - 1 :]:
            self._starts.append(self._starts[-1] + _head_height(shelf) - (-len(shelf.ids) // columns) * _ROW)
        if self._target is not None:
            number, index = self._target
            foot = _head_height(self.shelves[number]) + (index // columns + 1) * _ROW
            wanted = self._starts[number] + max(0, foot + 24 - room.height)
            self._scroller.offset, self._target = (
                wanted if self._starts[number] + foot > room.height else 0,
                None,
            )

    def _draw_shelf(self, canvas: Canvas, number: int, page: Rect, near: Rect) -> None:
        shelf = self.shelves[number]
        head = page._replace(height=_head_height(shelf))
        if head.overlaps(near) and shelf.folder not in (None, own_levels_folder()):
            place, ask = Rect(head.right - 96, head.y + 20, 96, TOUCH), partial(self._ask_to_remove, shelf)
            name = f"remove:{shelf.folder and shelf.folder.relative_to(own_levels_folder()).as_posix()}"
            widgets.button(canvas, name, place, ask, _("Remove"), style=widgets.QUIET, font=skin.SMALL)
        first, last = (max(0, int((edge - head.bottom) / _ROW)) for edge in (near.y, near.bottom))
        places = Rect(page.x, head.bottom, page.width, _ROW - 8).columns(self._columns, 8)
        for index in range(first * self._columns, min(len(shelf.ids), (last + 1) * self._columns)):
            row, column = divmod(index, self._columns)
            self._draw_level(canvas, shelf, index, places[column].moved(0, row * _ROW))
        if canvas.shows(head):
            tiles.draw_heading(canvas, shelf, head)

    def _draw_level(self, canvas: Canvas, shelf: Shelf, index: int, place: Rect) -> None:
        shows, shelved = canvas.shows(place), shelf.read.get(index)
        if shows and shelved is None:
            self._unread.append((shelf, index))
        name, choose = f"level:{shelf.ids[index]}", partial(self._choose, shelf, index)
        style = tiles.TILE_STYLE
        if shelf.sources[index] == self.map_actions.present:
            style = style._replace(outline=skin.YELLOW)
        widgets.plate(canvas, name, place, choose, style, tip=tiles.tip_of(shelved) if shelved else None)
        if shows and shelved:
            tiles.draw_tile(canvas, shelved, place, shelf.described.theme)

    def _draw_header(self, canvas: Canvas, page: Rect) -> float:
        """Gives its foot."""
        corner, one_row = Rect(page.x, 14, TOUCH, TOUCH), page.width >= 720
        row = Rect(page.right - 450, 14, 450, TOUCH) if one_row else Rect(page.x, 68, page.width, TOUCH)
        canvas.panel(
            canvas.window._replace(height=row.bottom + 12), skin.SHADE.faded(0.6), skin.CLEAR, radius=0
        )
        widgets.round_button(
            canvas, "overview", corner, self.close, icons.back, widgets.QUIET, Tip(_("Map"), "back")
        )
        canvas.label(
            _("My Levels"),
            Rect(corner.right + 14, 14, 200, TOUCH),
            Font(28, light=True),
            skin.CREAM,
            "left",
        )
        buttons: tuple[tuple[str, widgets.Handler, str, icons.Icon, widgets.Style, Tip | str], ...] = (
            (
                "folder",
                self._show_folder,
                _("Open folder"),
                icons.levels,
                widgets.PLAIN,
                _("Show the folder that holds these levels"),
            ),
            (
                "paste",
                self.map_actions.paste,
                _("Paste codes"),
                icons.paste,
                widgets.PLAIN,
                Tip(_("One share code is played; several are kept here"), "paste"),
            ),
            (
                "import",
                self._import,
                _("Import"),
                icons.plus,
                widgets.PRIMARY,
                _("Install a pack, a folder of levels or one level"),
            ),
        )
        for (name, handler, text, icon, style, tip), place in zip(buttons, row.columns(3, 6), strict=True):
            widgets.button(canvas, name, place, handler, text, icon if one_row else None, style, tip=tip)
        return row.bottom + 12

    def _draw_nothing(self, canvas: Canvas, room: Rect) -> None:
        x, y = room.centre
        art.draw_cutout(canvas, "library", (x, y - 84), 40)
        line = Rect.around((x, y + 6), min(420, room.width - 32), 36)
        canvas.label(
            _("Looking for your levels…") if self.busy else _("Nothing here yet"),
            line,
            skin.HEADING,
            skin.CREAM,
        )
        if not self.busy:
            canvas.paragraph(
                _("Import a pack, paste share codes from a friend, or make a level of your own."),
                line._replace(y=line.bottom, height=48),
                skin.BODY,
                skin.SOFT,
            )
            widgets.button(
                canvas,
                "editor",
                Rect.around((x, y + 108), 180, TOUCH),
                self.map_actions.editor,
                _("Open the editor"),
            )

    def _choose(self, shelf: Shelf, index: int) -> None:
        entry = shelf.entry_at(index, self._library)  # afresh, as it may have been edited
        if entry.level is None:
            self.shell.notify(str(entry.error))
        elif shelf.folder is None:
            self._reopen(entry.level)
        else:
            self.map_actions.begin(entry.level, entry.path)

    def _import(self) -> None:
        self.shell.open(ImportDialog(self.shell, self.refresh))

    def _show_folder(self) -> None:
        folder = own_levels_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            show_folder(folder)
        except OSError as trouble:
            self.shell.notify(texts.folder_is_at(folder, reason_for(trouble)))

    def _ask_to_remove(self, shelf: Shelf) -> None:
        answers = {_("Remove"): partial(self._remove, shelf)}
        self.shell.open(QuestionDialog(self.shell, _("Remove"), texts.ask_to_remove(shelf.name), answers))

    def _remove(self, shelf: Shelf) -> None:
        try:
            self.shell.notify(texts.removed(shelf.name, shelf.folder and remove_pack(shelf.folder)))
        except LevelError as refusal:
            self.shell.notify(str(refusal))
        self.refresh()

    @staticmethod
    def _top_folder_stamp() -> int | None:
        try:
            return own_levels_folder().stat().st_mtime_ns
        except OSError:
            return None


def _head_height(shelf: Shelf) -> float:
    return _HEADING + _ABOUT * bool(shelf.fault or shelf.described.about)
