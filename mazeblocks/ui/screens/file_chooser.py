"""The dialog that picks a file: the game's Import, and the editor's Open, Save As and Export."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Level
from mazeblocks.play import texts
from mazeblocks.store.disk import expanded, own_levels_folder, reason_for
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.packs import is_pack_name
from mazeblocks.store.packs.members import stamp
from mazeblocks.store.results import is_results_name
from mazeblocks.store.world_files import children, is_folder, is_world_file, list_world, toml_files
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action, Key
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.text.field import TextField

Location = Path | Callable[[], list[Path]]  # a folder, or a list of files from anywhere

_LOCATION_TITLES = {
    "recent": N_("Recent"),
    "shipped": N_("Shipped"),
    "own": N_("My levels"),
    "downloads": N_("Downloads"),
    "home": N_("Home"),
    "working": N_("Working folder"),
}
_LOCATIONS_WIDTH, _LOCATIONS_BESIDE = 136, 560  # in a narrower dialog they are above the list
_ERROR_HEIGHT, _ROW_HEIGHT, _ROW_PITCH = 44, 56, 60
_ROWS_NEARBY = 50  # out of sight, but Tab and the arrows reach them; a folder may hold thousands


class FileRow(NamedTuple):
    path: Path
    is_folder: bool


class FileChooser(Screen, ABC):
    """Buttons for the usual locations, a list that shows each level's picture, and a field for all typing."""

    is_overlay = True
    first_focus: str | None = "confirm"
    field_name = "file"
    size = 720, 470
    # These are all marked with N_.
    heading: str
    verb: str
    prompt: str
    hint = ""  # above the field, while there is no error to show
    nothing_here = N_("No levels here.")

    def __init__(
        self, shell: Shell, locations: dict[str, Location], location: Location, name: str = ""
    ) -> None:
        super().__init__(shell)
        self.field = TextField(name)
        self.field.changed = lambda _text: self.show_error(None)
        self.locations = locations
        self.go_to(location)

    @abstractmethod
    def choose(self, file: Path) -> None:
        """A file in the list was clicked. Raises Refused or LevelError."""

    @abstractmethod
    def accept(self, typed: str) -> None:
        """Raises Refused or LevelError."""

    def files_in(self, folder: Path) -> list[Path]:
        return [*filter(is_world_file, toml_files(folder)), *list_world(folder).files, *packs_in(folder)]

    def row_name(self, path: Path) -> str:
        return f"file:{path}"

    def facts_of(self, level: Level) -> list[str]:
        return [] if level.par is None else [texts.par(level.par, level.par)]

    def ask(self) -> None:
        self.shell.open(self)
        self.focus_name()

    def show_error(self, error: str | None) -> None:
        self._error = error

    def focus_name(self) -> None:
        self.shell.focus_by_name(self.field_name)

    def tick(self, seconds: float) -> bool:
        """A download may arrive meanwhile."""
        if not isinstance(self.location, Path) or stamp(self.folder) == self._listed:
            return False
        self._list()
        return True

    def key(self, key: Key) -> bool:
        if key.chord == "ctrl+v" or (len(key.name) == 1 and not key.ctrl):  # or a letter would be a shortcut
            self.focus_name()
        return False

    def typed(self, character: str) -> None:
        if not character.isspace():  # Space has pressed a button
            self.focus_name()
            self.field.typed(character)

    def act(self, action: Action) -> bool:
        if action.name != "down" or not self.rows:
            return False
        self.scroller.offset = 0
        self.shell.focus_by_name(self.row_name(self.rows[0].path))
        return True

    def go_to(self, location: Location) -> None:
        self.location, self.scroller = location, Scroller()
        # Where a typed name is sought
        self.folder = location if isinstance(location, Path) else own_levels_folder()
        self.show_error(None)
        self._list()

    def _list(self) -> None:
        location, self._listed = self.location, stamp(self.folder)
        self._levels: dict[Path, Level | None] = {}
        folders, files = (
            (self._folders_in(location), self.files_in(location))
            if isinstance(location, Path)
            else ([], location())
        )
        self.rows = [*(FileRow(path, True) for path in folders), *(FileRow(path, False) for path in files)]

    def confirm(self) -> None:
        typed = path_text(self.field.text)
        if typed and self.leads_into(folder := self.folder / expanded(typed)):
            self.field.show("")
            self.go_to(Path(os.path.normpath(folder)))
        else:
            self._attempt(partial(self.accept, typed))
        if self.shell.top is self:
            self.focus_name()

    def click(self, file: Path) -> None:
        self._attempt(partial(self.choose, file))

    def leads_into(self, path: Path) -> bool:
        """Whether typing that path shows its files."""
        return is_folder(path)

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, _(self.heading), *self.size, self.close)
        main = self._draw_locations(canvas, inside)
        top, bottom = self._draw_folder(canvas, main), main.bottom - TOUCH - GAP
        if self._error or self.hint:
            bottom -= _ERROR_HEIGHT
            line = Rect(main.x, bottom + GAP / 2, main.width, _ERROR_HEIGHT)
            colour = skin.RED if self._error else skin.QUIET
            canvas.paragraph(self._error or _(self.hint), line, skin.BODY, colour, "left")
        self.draw_list(canvas, Rect.between(main.x - 4, top, main.right + 12, bottom))
        confirm = Rect(main.right - 110, main.bottom - TOUCH, 110, TOUCH)
        field = Rect.between(main.x, confirm.y, confirm.x - GAP, main.bottom)
        self.field.draw(canvas, self.field_name, field, _(self.prompt))
        widgets.button(canvas, "confirm", confirm, self.confirm, _(self.verb), style=widgets.PRIMARY)

    def _folders_in(self, folder: Path) -> list[Path]:
        try:
            os.scandir(folder).close()
        except FileNotFoundError:
            pass  # the player's levels folder is made when it is first needed
        except OSError as error:
            text = _("{folder} cannot be read: {reason}")
            self.show_error(text.format(folder=folder, reason=reason_for(error)))
        return children(folder, os.DirEntry.is_dir)

    def _attempt(self, action: Callable[[], object]) -> None:
        self.show_error(None)
        try:
            action()
        except (Refused, LevelError) as error:
            self.show_error(str(error))

    def _draw_locations(self, canvas: Canvas, inside: Rect) -> Rect:
        """Returns the room that is left."""
        first = inside._replace(height=TOUCH)
        if inside.width < _LOCATIONS_BESIDE:
            rects, left, top = first.columns(len(self.locations), 6), inside.x, first.bottom + GAP
        else:
            first = first._replace(width=_LOCATIONS_WIDTH)
            rects = [first.moved(0, number * (TOUCH + 6)) for number in range(len(self.locations))]
            left, top = first.right + 2 * GAP, inside.y
        for (name, location), rect in zip(self.locations.items(), rects, strict=True):
            style = widgets.CHOSEN if location == self.location else widgets.BARE
            go, title = partial(self.go_to, location), _(_LOCATION_TITLES[name])
            widgets.button(canvas, f"place:{name}", rect, go, title, style=style, font=skin.BODY)
        return Rect.between(left, top, inside.right, inside.bottom)

    def _draw_folder(self, canvas: Canvas, rect: Rect) -> float:
        """Returns the y at which the list begins."""
        if not isinstance(self.location, Path):
            return rect.y - 4
        up, above = Rect(rect.x, rect.y, TOUCH, TOUCH), self.folder.parent
        go, tip = partial(self.go_to, above), _("The folder above")
        widgets.button(canvas, "up", up, go, icon=icons.up, enabled=above != self.folder, tip=tip)
        line = Rect.between(up.right + 12, up.y, rect.right, up.bottom)
        canvas.label(short_path(self.folder, int(line.width / 7.4)), line, skin.SMALL, skin.SOFT, "left")
        return up.bottom + 4

    def draw_list(self, canvas: Canvas, window: Rect) -> None:
        if not self.rows:
            canvas.label(_(self.nothing_here), window, skin.BODY, skin.QUIET)
        with canvas.scrolling(self.scroller, window, len(self.rows) * _ROW_PITCH + 4) as top:
            first = max(0, int(self.scroller.offset / _ROW_PITCH) - _ROWS_NEARBY)
            for number, row in enumerate(self.rows[first : first + 3 * _ROWS_NEARBY], first):
                rect = Rect(window.x + 4, top + 4 + number * _ROW_PITCH, window.width - 16, _ROW_HEIGHT)
                click = partial(self.go_to if row.is_folder else self.click, row.path)
                if canvas.shows(rect):
                    style = widgets.QUIET._replace(radius=skin.RADIUS)
                    widgets.plate(canvas, self.row_name(row.path), rect, click, style)
                    self._draw_row(canvas, rect, row)
                else:
                    canvas.control(self.row_name(row.path), rect, click)

    def _draw_row(self, canvas: Canvas, rect: Rect, row: FileRow) -> None:
        path, where = row.path, name_from(row.path.name)
        picture, line = (rect.x + 30, rect.centre[1]), Rect(rect.x + 62, rect.y + 8, rect.width - 74, 20)
        sort = _("Results") if is_results_name(path) else _("Pack")
        if row.is_folder or is_world_file(path) or is_pack_name(path) or is_results_name(path):
            canvas.icon(icons.folder if row.is_folder else icons.levels, picture, 26, skin.SOFT)
            line = line.moved(0, 10)
            canvas.label("" if row.is_folder else sort, line, skin.SMALL, skin.SOFT, "right")
            canvas.label(where, line._replace(width=line.width - 56), skin.BODY, align="left")
            return
        if (level := self._level_in(path)) is None:
            canvas.icon(icons.warning, picture, 26, skin.RED)
        else:
            canvas.picture(partial(Thumbnail, level, theme_for(level).palette), picture, 44)
        facts = " · ".join(self.facts_of(level)) if level else _("Cannot be read")
        room = line._replace(width=line.width - canvas.text_width(facts, skin.SMALL) - GAP)
        canvas.label(level.name if level else where, room, skin.STRONG, align="left")
        canvas.label(facts, line, skin.SMALL, skin.SOFT if level else skin.RED, "right")
        if path.parent != self.location:
            where = f"{name_from(path.parent.name)}/{where}"
        canvas.label(where, line.moved(0, 21), skin.SMALL, skin.QUIET, "left")

    def _level_in(self, path: Path) -> Level | None:
        if path not in self._levels:
            try:
                self._levels[path] = read_level(path)
            except LevelError:
                self._levels[path] = None
        return self._levels[path]


def usual_locations(name: str, folder: Path) -> dict[str, Location]:
    """That one, the home folder and the working folder."""
    locations: dict[str, Location] = {name: folder, "home": expanded("~")}
    with suppress(OSError):  # it may have been deleted
        if Path.cwd() not in locations.values():
            locations["working"] = Path.cwd()
    return locations


class DownloadsChooser(FileChooser):
    """For files that people send each other. It offers the usual folders that exist, Downloads first."""

    def __init__(self, shell: Shell) -> None:
        from platformdirs import user_downloads_path  # late, as the first frame does not need it

        usual = usual_locations("downloads", user_downloads_path()).items()
        locations: dict[str, Location] = {
            name: one for name, one in usual if isinstance(one, Path) and is_folder(one)
        } or {"working": Path()}
        super().__init__(shell, locations, next(iter(locations.values())))


def packs_in(folder: Path) -> list[Path]:
    return children(folder, lambda child: is_pack_name(Path(child.name)) and child.is_file())


def path_text(typed: str) -> str:
    """File managers copy a path in quotes, or as a file: address."""
    text = re.sub(r"""^(["'])(.*)\1$""", r"\2", typed.strip())
    if text.lower().startswith("file:///"):
        return re.sub(r"^/(?=[A-Za-z]:)", "", unquote(text[len("file://") :]))  # Windows has /C:/
    return text


def short_path(path: Path, most: int = 64) -> str:
    text = str(path).encode(errors="replace").decode()  # a file name need not be valid Unicode
    return text if len(text) <= most else f"…{text[2 - most :]}"
