"""The list of the player's levels. A frame's work does not grow with their number."""

from bisect import bisect_right
from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext, with_separators
from mazeblocks.core.level import Level
from mazeblocks.play import texts as session_texts
from mazeblocks.play.progress import MOST_STARS
from mazeblocks.store.disk import own_levels_folder, reason_for
from mazeblocks.store.files import name_from
from mazeblocks.store.library import Library
from mazeblocks.store.packs.installing import remove_pack
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.names import name_of
from mazeblocks.ui.screens.library.importing import Importer
from mazeblocks.ui.screens.library.sections import (
    LONGEST_TEXT,
    LoadedLevel,
    Section,
    SectionLoader,
    recent_section,
)
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.base import MapActions, MapScreen, facts_of
from mazeblocks.ui.screens.other_programs import show_folder
from mazeblocks.ui.screens.question import Answer, Confirmation
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.ornaments import IconDisc
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_WIDEST, _NARROWEST_TILE, _ROW = 1180, 124, 180
_HEADING, _ABOUT = 78, 36
_GLOW = rgb(0x40306C)
_TILE_STYLE = widgets.Style(skin.WHITE.faded(0.05), skin.WHITE.faded(0.07), skin.CREAM, radius=16)
_THUMBNAIL = 92


class MyLevels(MapScreen):
    page = "my levels"

    def __init__(
        self,
        shell: Shell,
        map_actions: MapActions,
        library: Library,
        recent: list[Level],
        reopen: Callable[[Level], object],
        importer: Importer,
    ) -> None:
        super().__init__(shell, map_actions)
        self._library, self._recent, self._reopen, self._importer = library, recent, reopen, importer
        self._scroller = Scroller()
        self._drawn = False
        self._loader = SectionLoader(library, shell.player)
        self.refresh(map_actions.present)

    def refresh(self, sought: Path | None = None) -> None:
        """Lists afresh, and scrolls to that level or folder when it turns up."""
        self.sections = [recent_section(self._recent)] if self._recent else []
        self._loader.close()
        self._loader = SectionLoader(self._library, self.shell.player)
        self._unread: list[tuple[Section, int]] = []  # of those in view
        self._columns, self._starts = 1, [0.0]
        self._sought = sought
        self.first_focus = "level:recent-0" if self._recent else "import"
        self._target: tuple[int, int] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._unread) or not self._loader.found_all

    def find_all(self) -> None:
        """Waits for every folder."""
        while not self._loader.found_all:
            self._add_sections(self._loader.find(wait=True))

    def closed(self) -> None:
        self._loader.close()

    def _add_sections(self, found: list[Section]) -> None:
        for section in found:
            self.sections.append(section)
            if section.ids and self.first_focus == "import":
                self.first_focus = f"level:{section.ids[0]}"
            if self._sought and section.folder in (self._sought, self._sought.parent):
                index = section.sources.index(self._sought) if self._sought in section.sources else 0
                self.reveal(len(self.sections) - 1, index)  # a folder comes after its parent, so it wins

    def reveal(self, section: int, index: int) -> None:
        self._target = section, index
        if ids := self.sections[section].ids:
            self.first_focus = f"level:{ids[index]}"
        self.shell.redraw()

    def tick(self, seconds: float) -> bool:
        if not self._drawn:
            return False  # the first frame waits for nothing
        was_finding = not self._loader.found_all
        if (
            not was_finding
            and self.shell.top is self
            and (fresh := self._loader.changed(seconds)) is not None
        ):
            # Something was dropped into the folder, or saved from the editor.
            self.sections = [*(section for section in self.sections if section.folder is None), *fresh]
            self._unread, self._starts, self._target = [], [0.0], None
            return True
        arrived = self._loader.read([(section, at) for section, at in self._unread if at not in section.read])
        self._add_sections(found := self._loader.find())
        return arrived or bool(found) or (was_finding and self._loader.found_all)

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
        if not self.sections:
            self._draw_nothing(canvas, room)
            return
        self._lay_out(max(1, int((page.width + 8) / _NARROWEST_TILE)), room)
        self._unread, starts = [], self._starts
        with canvas.scrolling(self._scroller, room, starts[-1] + 24) as y:
            # A little more than what shows, for the arrow keys to move on to.
            near = room.inset(0, -_ROW - _HEADING - _ABOUT)
            for number in range(max(0, bisect_right(starts, near.y - y) - 1), len(self.sections)):
                if y + starts[number] > near.bottom:
                    break
                self._draw_section(canvas, number, page._replace(y=y + starts[number]), near)

    def _lay_out(self, columns: int, room: Rect) -> None:
        if columns != self._columns:
            self._columns, self._starts = columns, [0.0]
        for section in self.sections[len(self._starts) - 1 :]:
            self._starts.append(
                self._starts[-1] + _head_height(section) - (-len(section.ids) // columns) * _ROW
            )
        if self._target is not None:
            number, index = self._target
            foot = _head_height(self.sections[number]) + (index // columns + 1) * _ROW
            wanted = self._starts[number] + max(0, foot + 24 - room.height)
            self._scroller.offset, self._target = (
                wanted if self._starts[number] + foot > room.height else 0,
                None,
            )

    def _draw_section(self, canvas: Canvas, number: int, page: Rect, near: Rect) -> None:
        section = self.sections[number]
        head = page._replace(height=_head_height(section))
        if head.overlaps(near) and (folder := section.folder) and folder != own_levels_folder():
            place = Rect(head.right - 96, head.y + 20, 96, TOUCH)
            ask = partial(self._ask_to_remove, section.name, folder)
            name = folder.relative_to(own_levels_folder()).as_posix()
            button = partial(widgets.button, canvas, style=widgets.QUIET, font=skin.SMALL)
            send = partial(self._importer.send_results, folder)
            tip = _("Export your attempts as one file, for the pack’s designer")
            button(f"results:{name}", place.moved(-102, 0), send, _("Results"), tip=tip)
            button(f"remove:{name}", place, ask, _("Remove"))
        first, last = (max(0, int((edge - head.bottom) / _ROW)) for edge in (near.y, near.bottom))
        places = Rect(page.x, head.bottom, page.width, _ROW - 8).columns(self._columns, 8)
        for index in range(first * self._columns, min(len(section.ids), (last + 1) * self._columns)):
            row, column = divmod(index, self._columns)
            self._draw_level(canvas, section, index, places[column].moved(0, row * _ROW))
        if canvas.shows(head):
            _draw_heading(canvas, section, head)

    def _draw_level(self, canvas: Canvas, section: Section, index: int, place: Rect) -> None:
        shows, loaded = canvas.shows(place), section.read.get(index)
        if shows and loaded is None:
            self._unread.append((section, index))
        name, choose = f"level:{section.ids[index]}", partial(self._choose, section, index)
        style = _TILE_STYLE
        if section.sources[index] == self.map_actions.present:
            style = style._replace(outline=skin.YELLOW)
        widgets.plate(canvas, name, place, choose, style, tip=_tip_of(loaded) if loaded else None)
        if shows and loaded:
            _draw_tile(canvas, loaded, place, section.described.theme)

    def _draw_header(self, canvas: Canvas, page: Rect) -> float:
        """Returns the y of its bottom edge."""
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
                self._importer.choose_file,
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

    def _choose(self, section: Section, index: int) -> None:
        entry = section.entry_at(index, self._library)  # afresh, as it may have been edited
        if entry.level is None:
            self.shell.notify(str(entry.error))
        elif section.folder is None:
            self._reopen(entry.level)
        else:
            self.map_actions.begin(entry.level, entry.path)

    def _show_folder(self) -> None:
        folder = own_levels_folder()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            show_folder(folder)
        except OSError as error:
            text = _("The folder cannot be shown: {reason}. Your levels go in {folder}")
            self.shell.notify(text.format(reason=reason_for(error), folder=folder))

    def _ask_to_remove(self, name: str, folder: Path) -> None:
        text = _("Take “{name}” out of your levels? Your stars are kept, and its files are set aside.")
        remove = Answer("remove", _("Remove"), partial(self._remove, name, folder))
        self.shell.open(Confirmation(self.shell, _("Remove"), text.format(name=name), remove))

    def _remove(self, name: str, folder: Path) -> None:
        try:
            text = _("Removed {name}. Its files are now in {folder}.")
            self.shell.notify(text.format(name=name, folder=remove_pack(folder)), skin.LONG_NOTICE)
        except LevelError as refusal:
            self.shell.notify(str(refusal))
        self.refresh()


def _head_height(section: Section) -> float:
    return _HEADING + _ABOUT if section.fault or section.described.about else _HEADING


def _draw_heading(canvas: Canvas, section: Section, rect: Rect) -> None:
    """The stars show once every level has been read."""
    line = Rect(rect.x, rect.y + 16, rect.width - 206, 34)
    canvas.label(section.name, line, skin.HEADING, skin.CREAM, "left")
    count, author = len(section.ids), section.described.author
    facts = ngettext("{count} level", "{count} levels", count).format(count=with_separators(count))
    if (version := section.described.version) is not None:
        facts = " · ".join([facts, _("version {version}").format(version=version)])
    if author:
        facts = " · ".join([facts, session_texts.by(author[:LONGEST_TEXT])])
    if section.folder and section.folder.name.casefold() not in (section.name.casefold(), "levels"):
        facts = " · ".join([facts, name_from(section.folder.name)])  # two packs may have one name
    line = Rect(line.x, line.bottom, max(0, line.width - 80), 18)
    canvas.label(facts, line, skin.SMALL, skin.QUIET, "left")
    if section.folder and section.ids and len(section.read) == len(section.ids):
        readable = [level for level in section.read.values() if level.entry.level]
        stars = sum(level.score.stars for level in readable if level.score), MOST_STARS * len(readable)
        x = line.x + min(line.width, canvas.text_width(facts, skin.SMALL)) + 44
        art.draw_star_count(canvas, (x, line.centre[1]), stars, skin.SMALL, skin.SOFT)
    about = section.fault or " ".join(section.described.about[:LONGEST_TEXT].split())
    under = Rect.between(rect.x, line.bottom + 2, rect.right, rect.bottom - 4)
    canvas.paragraph(about, under, skin.SMALL, skin.RED if section.fault else skin.SOFT, "left")


def _tip_of(loaded: LoadedLevel) -> str | None:
    if (level := loaded.entry.level) is None:
        return None
    parts = (
        _("An optional challenge, harder than the rest of its world") if loaded.entry.challenge else "",
        _("Optional side path") if loaded.entry.extra else "",
        level.author,
        level.notes,
    )
    return " — ".join(part[:LONGEST_TEXT] for part in parts if part) or None


def _draw_tile(canvas: Canvas, loaded: LoadedLevel, rect: Rect, theme: str | None) -> None:
    entry, level = loaded.entry, loaded.entry.level
    middle, line = (
        (rect.centre[0], rect.y + 12 + _THUMBNAIL / 2),
        Rect(rect.x + 6, rect.y + 110, rect.width - 12, 20),
    )
    name = name_of(level) if level else entry.id
    canvas.label(name, line, Font(14), skin.CREAM)
    if level is None:
        canvas.icon(icons.warning, middle, 40, skin.RED)
        canvas.label(_("Cannot be read"), line.moved(0, 18), Font(12), skin.RED)
        return
    palette = theme_for(level, theme).palette
    canvas.picture(partial(Thumbnail, level, palette), middle, _THUMBNAIL)
    canvas.label(
        facts_of(level, loaded.score, in_progress=loaded.in_progress),
        line.moved(0, 18),
        Font(12),
        palette.label,
    )
    if loaded.score:
        widgets.stars(canvas, line.moved(0, 37).centre, loaded.score.stars, 15, skin.QUIET)
    if entry.challenge:
        badge = partial(IconDisc, icons.peak, palette.corners, skin.YELLOW, skin.YELLOW)
        canvas.picture(badge, (rect.right - 18, rect.y + 18), 26)
