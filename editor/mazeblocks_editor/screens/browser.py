"""The editor's file choosers: Open, Save As and Export."""

import os
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.core.level import Level
from mazeblocks.store.disk import expanded, own_levels_folder, reason_for
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.library import find_level_file, shipped_worlds
from mazeblocks.store.packs import SUFFIX as PACK_SUFFIX
from mazeblocks.store.packs import is_pack_name
from mazeblocks.store.packs.pack import read_pack, save_pack
from mazeblocks.store.world_files import (
    children,
    is_file,
    is_folder,
    is_world_file,
    level_files,
    list_world,
    toml_files,
)
from mazeblocks.store.world_writing import read_world, save_world
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.screens.file_chooser import FileChooser, FileRow
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks_editor import icons, texts
from mazeblocks_editor.files.document import SUFFIX, file_name_for, is_installed, path_to_save
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.model.kind_editor import Refused, listings

Place = Path | Callable[[], list[Path]]  # a folder, or a list of files from anywhere

_PLACE_TITLES = {
    "recent": N_("Recent"),
    "shipped": N_("Shipped"),
    "own": N_("My levels"),
    "home": N_("Home"),
    "working": N_("Working folder"),
}
_PLACES_WIDTH = 136
_ERROR_HEIGHT = 44


def _folders() -> dict[str, Place]:
    folders: dict[str, Place] = {"own": own_levels_folder(), "home": expanded("~")}
    with suppress(OSError):  # it may have been deleted
        if Path.cwd() not in folders.values():
            folders["working"] = Path.cwd()
    return folders


def _shipped() -> list[Path]:
    return [entry.path for world in shipped_worlds() for entry in world.entries]


def _is_pack(path: Path) -> bool:
    return is_world_file(path) or is_pack_name(path)


def _packs_in(folder: Path) -> list[Path]:
    return children(folder, lambda child: is_pack_name(Path(child.name)) and child.is_file())


def ask_to_replace(
    shell: Shell, path: Path, replace: Callable[[], object], keep: Callable[[], object]
) -> None:
    text = _("There is already a file called {name} in that folder.").format(name=path.name)
    answer = Answer("replace", _("Replace"), replace, destroys=True)
    Question(shell, _("Replace the file?"), text, answer, cancel(keep)).ask()


class _Browser(FileChooser):
    """It has buttons for the usual places, and shows each level with its picture."""

    first_focus = "confirm"
    row_height, row_gap, row_margin = 56, 4, 16
    # All four are marked with N_.
    heading: str
    verb: str
    prompt: str
    hint = ""  # above the field, while there is no error to show

    def __init__(self, shell: Shell, places: dict[str, Place], place: Place, name: str) -> None:
        super().__init__(shell, name)
        self._places = places
        self.field.changed = lambda _text: self.show_error(None)
        self._levels: dict[Path, Level | None] = {}
        self._go(place)

    def show_error(self, error: str | None) -> None:
        self._error = error

    def focus_name(self) -> None:
        self.shell.focus_by_name("file")

    def act(self, action: Action) -> bool:
        if action.name != "down" or not self.rows:
            return False
        self.shell.focus_by_name(f"file:{self.rows[0].path}")
        return True

    def typed(self, character: str) -> None:
        if not character.isspace():  # Space has pressed a button
            self.focus_name()
            self.field.typed(character)

    def browse(self, folder: Path) -> None:
        self._place: Place = folder
        self.show_error(None)
        super().browse(folder)

    def list_folder(self, folder: Path) -> list[FileRow]:
        subfolders = []
        if os.path.lexists(folder):
            try:
                visible = (path for path in folder.iterdir() if not path.name.startswith("."))
                subfolders = sorted(filter(is_folder, visible), key=lambda path: path.name.casefold())
            except OSError as error:
                text = _("{folder} cannot be read: {reason}")
                self.show_error(text.format(folder=folder, reason=reason_for(error)))
        files = self._files_in(folder)
        return [*(FileRow(path, True) for path in subfolders), *(FileRow(path, False) for path in files)]

    def rows_to_draw(self, window: Rect) -> range:
        """Every row is a control, so that Tab and the arrows reach those out of sight."""
        return range(len(self.rows))

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, _(self.heading), 720, 470, self.close)
        for number, (name, place) in enumerate(self._places.items()):
            rect = Rect(inside.x, inside.y + number * (TOUCH + 6), _PLACES_WIDTH, TOUCH)
            style = widgets.CHOSEN if place == self._place else widgets.BARE
            go = partial(self._go, place)
            widgets.button(
                canvas, f"place:{name}", rect, go, _(_PLACE_TITLES[name]), style=style, font=skin.BODY
            )
        right = Rect.between(inside.x + _PLACES_WIDTH + 2 * GAP, inside.y, inside.right, inside.bottom)
        top, bottom = self._draw_folder(canvas, right), right.bottom - TOUCH - GAP
        if self._error or self.hint:
            bottom -= _ERROR_HEIGHT
            line = Rect(right.x, bottom + GAP / 2, right.width, _ERROR_HEIGHT)
            colour = skin.RED if self._error else skin.QUIET
            canvas.paragraph(self._error or _(self.hint), line, skin.BODY, colour, "left")
        window = Rect.between(right.x - 4, top, right.right + 12, bottom)
        if not self.rows:
            canvas.label(_("No levels here."), window, skin.BODY, skin.QUIET)
        self.draw_list(canvas, window)
        confirm = Rect(right.right - 110, right.bottom - TOUCH, 110, TOUCH)
        field = Rect.between(right.x, confirm.y, confirm.x - GAP, right.bottom)
        self.field.draw(canvas, "file", field, _(self.prompt))
        widgets.button(canvas, "confirm", confirm, self._confirm, _(self.verb), style=widgets.PRIMARY)

    def draw_row(self, canvas: Canvas, rect: Rect, row: FileRow, click: Callable[[], object]) -> None:
        path, name = row.path, f"file:{row.path}"
        if not canvas.shows(rect):
            canvas.control(name, rect, click)
            return
        widgets.plate(canvas, name, rect, click, widgets.QUIET._replace(radius=skin.RADIUS))
        picture, line = (rect.x + 30, rect.centre[1]), Rect(rect.x + 62, rect.y + 8, rect.width - 74, 20)
        if row.is_folder or _is_pack(path):
            canvas.icon(icons.folder if row.is_folder else game_icons.levels, picture, 26, skin.SOFT)
            if not row.is_folder:
                canvas.label(_("Pack"), line.moved(0, 10), skin.SMALL, skin.SOFT, "right")
            canvas.label(name_from(path.name), line.moved(0, 10), skin.BODY, align="left")
            return
        if (level := self._level_in(path)) is None:
            canvas.icon(game_icons.warning, picture, 26, skin.RED)
            facts = [_("Cannot be read")]
        else:
            canvas.picture(partial(Thumbnail, level, theme_for(level).palette), picture, 44)
            listing = listings().get(level.kind)
            facts = [_(listing.title) if listing else level.kind.title()]
            if level.par is not None:
                facts.append(texts.par(level.par))
        where = name_from(path.name)
        canvas.label(
            level.name if level else where, line._replace(width=line.width - 130), skin.STRONG, align="left"
        )
        canvas.label(" · ".join(facts), line, skin.SMALL, skin.SOFT if level else skin.RED, "right")
        if path.parent != self._place:
            where = f"{name_from(path.parent.name)}/{where}"
        canvas.label(where, line.moved(0, 21), skin.SMALL, skin.QUIET, "left")

    @abstractmethod
    def _accept(self, typed: str) -> None:
        """Raises Refused or LevelError."""

    def _files_in(self, folder: Path) -> list[Path]:
        return list(list_world(folder).files)

    def _go(self, place: Place) -> None:
        if isinstance(place, Path):
            self.browse(place)
        else:
            self._place, self.folder = place, own_levels_folder()  # where a typed name is looked for
            self.show_error(None)
            self.show_rows([FileRow(path, False) for path in place()])

    def _confirm(self) -> None:
        typed = self.field.text.strip()
        if typed and is_folder(folder := self.folder / expanded(typed)):
            self.field.show("")
            self.browse(Path(os.path.normpath(folder)))
        else:
            self._attempt(partial(self._accept, typed))
        if self.shell.top is self:
            self.focus_name()

    def _attempt(self, action: Callable[[], object]) -> None:
        self.show_error(None)
        try:
            action()
        except (Refused, LevelError) as error:
            self.show_error(str(error))

    def _draw_folder(self, canvas: Canvas, rect: Rect) -> float:
        """Returns the y at which the list begins."""
        if not isinstance(self._place, Path):
            return rect.y - 4
        up, go_up = Rect(rect.x, rect.y, TOUCH, TOUCH), self.go_up
        widgets.button(
            canvas,
            "up",
            up,
            go_up or (lambda: None),
            icon=icons.up,
            enabled=bool(go_up),
            tip=_("The folder above"),
        )
        line = Rect.between(up.right + 12, up.y, rect.right, up.bottom)
        canvas.label(texts.short_path(self.folder), line, skin.SMALL, skin.SOFT, "left")
        return up.bottom + 4

    def _level_in(self, path: Path) -> Level | None:
        if path not in self._levels:
            try:
                self._levels[path] = read_level(path)
            except LevelError:
                self._levels[path] = None
        return self._levels[path]


class OpenBrowser(_Browser):
    heading = verb = N_("Open")
    prompt = N_("Type a file name or a path")

    def __init__(self, shell: Shell, recent: list[Path], open_file: Callable[[Path], object]) -> None:
        places: dict[str, Place] = {"recent": recent.copy, "shipped": _shipped, **_folders()}
        if recent:
            first = "recent"
        elif level_files(own_levels_folder()):
            first = "own"
        else:
            first = "shipped"
        super().__init__(shell, places, places[first], "")
        self._open_file = open_file

    def _files_in(self, folder: Path) -> list[Path]:
        return [
            *filter(is_world_file, toml_files(folder)),
            *super()._files_in(folder),
            *_packs_in(folder),
        ]

    def choose(self, file: Path) -> None:
        self._attempt(partial(self._open, file))

    def _accept(self, typed: str) -> None:
        if not typed:
            raise Refused(_("Type a file name or a path, or choose from the list."))
        names = (typed, typed + SUFFIX)
        listed = [row.path for row in self.rows if not row.is_folder and row.path.name in names]
        near = (path for name in names if is_file(path := self.folder / expanded(name)))
        self._open(next(iter(listed or near), None) or find_level_file(typed, self.folder) or Path(typed))

    def _open(self, path: Path) -> None:
        # A broken file is reported here, where another can be chosen.
        if not (is_world_file(path) and is_file(path)):
            (read_pack if is_pack_name(path) else read_level)(path)
        self.close()
        self._open_file(path)


class SaveBrowser(_Browser):
    """Stays open under any question, until whoever saves closes it."""

    hint = N_("To put it in a world of its own, type a folder too, as in castle/keep.")
    heading, verb, prompt = N_("Save As"), N_("Save"), N_("File name")

    def __init__(self, shell: Shell, folder: Path, name: str, save_to: Callable[[Path], object]) -> None:
        super().__init__(shell, _folders(), folder, name)
        self._save_to = save_to

    def choose(self, file: Path) -> None:
        self.field.show(name_from(file.name))
        self.focus_name()

    def _accept(self, typed: str) -> None:
        self._save_to(path_to_save(self.folder, typed))


class ExportBrowser(SaveBrowser):
    """Starts in the home folder, since the game would list a copy among the player's levels twice."""

    heading, verb, hint = (
        N_("Export the pack"),
        N_("Export"),
        N_("Players install this one file. Export it again to send an update."),
    )

    def __init__(self, shell: Shell, pack: PackFolder, count: int, warned: int) -> None:
        super().__init__(shell, expanded("~"), file_name_for(pack.listing.name) + PACK_SUFFIX, self._export)
        self._pack, self._count, self._warned = pack, count, warned

    def _files_in(self, folder: Path) -> list[Path]:
        return _packs_in(folder)

    def _accept(self, typed: str) -> None:
        path = path_to_save(self.folder, typed, PACK_SUFFIX)
        if is_file(path):
            ask_to_replace(self.shell, path, partial(self._export, path), self.focus_name)
        else:
            self._export(path)

    def _export(self, path: Path) -> None:
        folder = self._pack.folder
        try:
            if not is_installed(folder):
                save_world(read_world(folder), folder)  # so that it lists just the levels that are there
            save_pack(folder, path)
        except LevelError as fault:
            self.show_error(str(fault))
            return
        self.close()
        text = ngettext(
            "Exported {count} level to {path}.", "Exported {count} levels to {path}.", self._count
        )
        sentences = [text.format(count=self._count, path=texts.short_path(path))]
        if self._warned:
            text = ngettext("{count} level had a warning.", "{count} levels had a warning.", self._warned)
            sentences.append(text.format(count=self._warned))
        self.shell.notify(" ".join(sentences))
