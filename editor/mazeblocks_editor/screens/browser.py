"""The dialogs that find a file: Open and Save As."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.folders import expanded, own_levels_folder
from mazeblocks.store.library import find_level_file, shipped_worlds
from mazeblocks.store.packs.archive import is_pack_name
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.safe_write import reason_for
from mazeblocks.store.world_files import (
    children,
    is_file,
    is_folder,
    is_world_file,
    level_files,
    list_world,
    toml_files,
)
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor import icons, texts
from mazeblocks_editor.files.document import SUFFIX
from mazeblocks_editor.files.names import path_to_save
from mazeblocks_editor.model.tools import Refused

Place = Path | Callable[[], list[Path]]  # a folder, or a list of files from anywhere

_ROW = 56
_PLACES_WIDTH = 136
_TROUBLE_HEIGHT = 44


def _folders() -> dict[str, Place]:
    folders: dict[str, Place] = {_("My levels"): own_levels_folder(), _("Home"): expanded("~")}
    with suppress(OSError):  # it may have been deleted
        if Path.cwd() not in folders.values():
            folders[_("Working folder")] = Path.cwd()
    return folders


def _shipped() -> list[Path]:
    return [entry.path for world in shipped_worlds() for entry in world.entries]


def _is_pack(path: Path) -> bool:
    return is_world_file(path) or is_pack_name(path)


class _Browser(Screen, ABC):
    sees_through = True
    first_focus = "confirm"
    heading: str
    verb: str
    prompt: str
    hint = ""  # above the field, while there is no trouble to tell of

    def __init__(self, shell: Shell, places: dict[str, Place], place: Place, name: str) -> None:
        super().__init__(shell)
        self._places = places
        self._name = TextField(name)
        self._name.changed = lambda _: self.tell(None)
        self._levels: dict[Path, Level | None] = {}
        self._go(place)

    def tell(self, trouble: str | None) -> None:
        self._trouble = trouble

    def focus_name(self) -> None:
        self.shell.focus_by_name("file")

    def act(self, action: Action) -> bool:
        paths = self._subfolders + self._files
        if action.name != "down" or not paths:
            return False
        self.shell.focus_by_name(f"file:{paths[0]}")
        return True

    def typed(self, character: str) -> None:
        if not character.isspace():  # Space has pressed a button
            self.focus_name()
            self._name.typed(character)

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, self.heading, 720, 470, self.close)
        for number, (title, place) in enumerate(self._places.items()):
            rect = Rect(inside.x, inside.y + number * (TOUCH + 6), _PLACES_WIDTH, TOUCH)
            style = widgets.CHOSEN if place == self._place else widgets.BARE
            go = partial(self._go, place)
            widgets.button(canvas, f"place:{title}", rect, go, title, style=style, font=skin.BODY)
        right = Rect.between(inside.x + _PLACES_WIDTH + 2 * GAP, inside.y, inside.right, inside.bottom)
        top, bottom = self._draw_folder(canvas, right), right.bottom - TOUCH - GAP
        if self._trouble or self.hint:
            bottom -= _TROUBLE_HEIGHT
            line = Rect(right.x, bottom + GAP / 2, right.width, _TROUBLE_HEIGHT)
            colour = skin.RED if self._trouble else skin.QUIET
            canvas.paragraph(self._trouble or self.hint, line, skin.BODY, colour, "left")
        self._draw_list(canvas, Rect.between(right.x - 4, top, right.right + 12, bottom))
        confirm = Rect(right.right - 110, right.bottom - TOUCH, 110, TOUCH)
        field = Rect.between(right.x, confirm.y, confirm.x - GAP, right.bottom)
        self._name.draw(canvas, "file", field, self.prompt)
        widgets.button(canvas, "confirm", confirm, self._confirm, self.verb, style=widgets.PRIMARY)

    @abstractmethod
    def _choose(self, path: Path) -> None:
        """A file in the list was clicked."""

    @abstractmethod
    def _accept(self, typed: str) -> None:
        """Raises Refused or LevelError."""

    def _files_in(self, folder: Path) -> list[Path]:
        return list(list_world(folder).files)

    def _packs_in(self, folder: Path) -> list[Path]:
        return children(folder, lambda child: is_pack_name(Path(child.name)) and child.is_file())

    @property
    def _folder(self) -> Path:
        return self._place if isinstance(self._place, Path) else own_levels_folder()

    def _go(self, place: Place) -> None:
        self._place, self._scroller = place, Scroller()
        self.tell(None)
        self._subfolders: list[Path] = []
        self._files = self._files_in(place) if isinstance(place, Path) else place()
        if isinstance(place, Path) and os.path.lexists(place):
            try:
                visible = (path for path in place.iterdir() if not path.name.startswith("."))
                self._subfolders = sorted(filter(is_folder, visible), key=lambda path: path.name.casefold())
            except OSError as trouble:
                self._trouble = texts.unreadable_folder(place, reason_for(trouble))

    def _confirm(self) -> None:
        typed = self._name.text.strip()
        if typed and is_folder(folder := self._folder / expanded(typed)):
            self._name.show("")
            self._go(Path(os.path.normpath(folder)))
        else:
            self._attempt(partial(self._accept, typed))
        if self.shell.top is self:
            self.focus_name()

    def _attempt(self, action: Callable[[], object]) -> None:
        self.tell(None)
        try:
            action()
        except (Refused, LevelError) as trouble:
            self._trouble = str(trouble)

    def _draw_folder(self, canvas: Canvas, rect: Rect) -> float:
        if not isinstance(folder := self._place, Path):
            return rect.y - 4
        up, above = Rect(rect.x, rect.y, TOUCH, TOUCH), partial(self._go, folder.parent)
        widgets.button(
            canvas, "up", up, above, icon=icons.up, enabled=folder != folder.parent, tip=_("The folder above")
        )
        line = Rect.between(up.right + 12, up.y, rect.right, up.bottom)
        canvas.label(texts.short_path(folder), line, skin.SMALL, skin.SOFT, "left")
        return up.bottom + 4

    def _draw_list(self, canvas: Canvas, window: Rect) -> None:
        paths = self._subfolders + self._files
        if not paths:
            canvas.label(_("No levels here."), window, skin.BODY, skin.QUIET)
        with canvas.scrolling(self._scroller, window, len(paths) * (_ROW + 4) + 4) as top:
            for number, path in enumerate(paths):
                row = Rect(window.x + 4, top + 4 + number * (_ROW + 4), window.width - 16, _ROW)
                self._draw_row(canvas, row, path, is_subfolder=number < len(self._subfolders))

    def _draw_row(self, canvas: Canvas, row: Rect, path: Path, *, is_subfolder: bool) -> None:
        name, action = f"file:{path}", partial(self._go if is_subfolder else self._choose, path)
        if not canvas.shows(row):
            canvas.control(name, row, action)
            return
        widgets.plate(canvas, name, row, action, widgets.QUIET._replace(radius=skin.RADIUS))
        picture, line = (row.x + 30, row.centre[1]), Rect(row.x + 62, row.y + 8, row.width - 74, 20)
        if is_subfolder or _is_pack(path):
            canvas.icon(icons.folder if is_subfolder else game_icons.levels, picture, 26, skin.SOFT)
            canvas.label(_("Pack") * (not is_subfolder), line.moved(0, 10), skin.SMALL, skin.SOFT, "right")
            canvas.label(name_from(path.name), line.moved(0, 10), skin.BODY, align="left")
            return
        if (level := self._level_in(path)) is None:
            canvas.icon(game_icons.warning, picture, 26, skin.RED)
            facts = _("Cannot be read")
        else:
            canvas.picture(partial(Thumbnail, level, theme_for(level).palette), picture, 44)
            facts = level.kind.title() + ("" if level.par is None else f" · {texts.par(level.par)}")
        title = level.name if level else name_from(path.name)
        canvas.label(title, line._replace(width=line.width - 130), skin.STRONG, align="left")
        canvas.label(facts, line, skin.SMALL, skin.SOFT if level else skin.RED, "right")
        where = f"{name_from(path.parent.name)}/" * (path.parent != self._place) + name_from(path.name)
        canvas.label(where, line.moved(0, 21), skin.SMALL, skin.QUIET, "left")

    def _level_in(self, path: Path) -> Level | None:
        if path not in self._levels:
            try:
                self._levels[path] = read_level(path)
            except LevelError:
                self._levels[path] = None
        return self._levels[path]


class OpenBrowser(_Browser):
    heading = verb = _("Open")
    prompt = _("Type a file name or a path")

    def __init__(self, shell: Shell, recent: list[Path], open_file: Callable[[Path], object]) -> None:
        places: dict[str, Place] = {_("Recent"): recent.copy, _("Shipped"): _shipped, **_folders()}
        first = (
            _("Recent") if recent else _("My levels") if level_files(own_levels_folder()) else _("Shipped")
        )
        super().__init__(shell, places, places[first], "")
        self._open_file = open_file

    def _files_in(self, folder: Path) -> list[Path]:
        return [
            *filter(is_world_file, toml_files(folder)),
            *super()._files_in(folder),
            *self._packs_in(folder),
        ]

    def _choose(self, path: Path) -> None:
        self._attempt(partial(self._open, path))

    def _accept(self, typed: str) -> None:
        if not typed:
            raise Refused(f"{_('Type a file name or a path')}, or choose from the list.")
        names = (typed, typed + SUFFIX)
        listed = [path for path in self._files if path.name in names]
        near = (path for name in names if is_file(path := self._folder / expanded(name)))
        self._open(next(iter(listed or near), None) or find_level_file(typed, self._folder) or Path(typed))

    def _open(self, path: Path) -> None:
        # A broken file is told of here, where another can be chosen.
        if not (is_world_file(path) and is_file(path)):
            (read_pack if is_pack_name(path) else read_level)(path)
        self.close()
        self._open_file(path)


class SaveBrowser(_Browser):
    """Stays open under any question, until whoever saves closes it."""

    hint = _("To put it in a world of its own, type a folder too, as in castle/keep.")
    heading, verb, prompt = _("Save As"), _("Save"), _("File name")

    def __init__(self, shell: Shell, folder: Path, name: str, save_to: Callable[[Path], object]) -> None:
        super().__init__(shell, _folders(), folder, name)
        self._save_to = save_to

    def _choose(self, path: Path) -> None:
        self._name.show(name_from(path.name))
        self.focus_name()

    def _accept(self, typed: str) -> None:
        self._save_to(path_to_save(self._folder, typed))
