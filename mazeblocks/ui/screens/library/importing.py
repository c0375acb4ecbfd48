"""The small file chooser that installs a pack, a folder or one level."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.store.files import read_level
from mazeblocks.store.folders import expanded, own_levels_folder
from mazeblocks.store.keeping import keep_levels
from mazeblocks.store.packs.archive import is_pack_name
from mazeblocks.store.packs.installing import install_pack, namesake_of
from mazeblocks.store.packs.pack import Pack, read_pack
from mazeblocks.store.world_files import children, is_folder, is_world_file
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.library import texts
from mazeblocks.ui.screens.library.question import QuestionDialog
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action, Keymap
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard
from mazeblocks.ui.toolkit.text.field import TextField

_KEYS: Keymap = {**MENU_KEYS, "paste": GAME_KEYS["paste"]}
_LONGEST_PATH = 4096


class ImportDialog(Screen):
    sees_through = True

    def __init__(self, shell: Shell, imported: Callable[[Path], object]) -> None:
        """`imported` is told of the new folder or file."""
        from platformdirs import user_downloads_path

        super().__init__(shell)
        self._imported, self._path = imported, TextField()
        self._browse(next(filter(is_folder, (user_downloads_path(), expanded("~"))), Path.cwd()))

    @property
    def keymap(self) -> Keymap:
        return _KEYS

    @property
    def first_focus(self) -> str:  # type: ignore[override]
        """So Enter takes a path that was typed, and otherwise starts in the list."""
        return "confirm" if self._is_typed or not self._rows else f"file:{self._rows[0][0].name}"

    def act(self, action: Action) -> bool:
        if action.name == "paste":
            try:
                self._path.show(read_clipboard()[:_LONGEST_PATH].strip().partition("\n")[0])
            except NoClipboard as lack:
                self.shell.notify(str(lack))
            self.shell.focused = None
        return action.name == "paste"

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, _("Import"), 560, 420, self.close)
        up = inside._replace(width=TOUCH, height=TOUCH)
        above = partial(self._browse, self._folder.parent) if self._folder.parent != self._folder else None
        widgets.round_button(canvas, "up", up, above, icons.back, widgets.PLAIN, _("The folder above"))
        self._path.draw(
            canvas,
            "path",
            Rect.between(up.right + 8, up.y, inside.right, up.bottom),
            _("Type or paste a path"),
        )
        foot = Rect(inside.right - 190, inside.bottom - TOUCH, 190, TOUCH)
        room = Rect.between(inside.x, up.bottom + 8, inside.right, foot.y - 8)
        with canvas.scrolling(self._scroller, room, len(self._rows) * TOUCH) as y:
            first = max(0, int(self._scroller.offset / TOUCH) - 1)
            for number, row in enumerate(self._rows[first : first + int(room.height / TOUCH) + 4], first):
                self._draw_row(canvas, Rect(room.x + 4, y + number * TOUCH, room.width - 18, TOUCH), *row)
        if not self._rows:
            canvas.label(_("No packs, levels or folders here."), room, skin.BODY, skin.QUIET)
        words = _("Import") if self._is_typed else _("Import this folder")
        has_levels = any(path.suffix.lower() == ".toml" for path, _label in self._rows)
        widgets.button(
            canvas,
            "confirm",
            foot,
            self._confirm,
            words,
            style=widgets.PRIMARY,
            enabled=self._is_typed or has_levels,
        )

    @property
    def _is_typed(self) -> bool:
        return self._path.text.strip() not in ("", self._shown_path)

    def _draw_row(self, canvas: Canvas, row: Rect, path: Path, folder: bool) -> None:
        choose = partial(self._browse if folder else self._import, path)
        widgets.plate(canvas, f"file:{path.name}", row, choose, widgets.BARE._replace(radius=12))
        icon, ink = (icons.onward, skin.QUIET) if folder else (icons.levels, skin.YELLOW)
        canvas.icon(icon, (row.x + 20, row.centre[1]), 18, ink)
        line = Rect.between(row.x + 42, row.y, row.right - 8, row.bottom)
        canvas.label(_legible(path.name), line, skin.BODY, skin.SOFT if folder else skin.CREAM, "left")

    def _browse(self, folder: Path) -> None:
        self._folder, self._scroller, self._shown_path = folder, Scroller(), _legible(str(folder))
        files = children(folder, lambda child: not child.is_dir() and _holds_levels(Path(child.name)))
        self._rows = [(file, False) for file in files] + [
            (one, True) for one in children(folder, os.DirEntry.is_dir)
        ]
        self._path.show(self._shown_path)
        self.shell.focused = None

    def _confirm(self) -> None:
        path = self._folder / _path_in(self._path.text) if self._is_typed else self._folder
        if (
            self._is_typed
            and is_folder(path)
            and not children(path, lambda child: child.name.lower().endswith(".toml"))
        ):
            self._browse(path)
        else:
            self._import(path)

    def _import(self, path: Path) -> None:
        try:
            if path.suffix.lower() == ".toml" and not is_world_file(path):
                self._keep_one(path)
            elif namesake_of(pack := read_pack(path)) is None:
                self._install(pack)
            else:
                answers = {
                    _("Replace"): partial(self._install, pack, overwrite=True),
                    _("Keep both"): partial(self._install, pack),
                }
                self.shell.open(
                    QuestionDialog(self.shell, _("Same name"), texts.ask_about_namesake(pack.name), answers)
                )
        except LevelError as refusal:
            self.shell.notify(str(refusal))

    def _keep_one(self, path: Path) -> None:
        new = keep_levels([read_level(path)], own_levels_folder())
        self._finish(new[0] if new else own_levels_folder(), texts.kept(len(new), 1 - len(new), ()))

    def _install(self, pack: Pack, *, overwrite: bool = False) -> None:
        try:
            done = install_pack(pack, overwrite=overwrite)
        except LevelError as refusal:
            self.shell.notify(str(refusal))
        else:
            self._finish(
                done.folder,
                texts.installed(done.name, done.outcome, len(done.levels), done.aside, done.faults),
            )

    def _finish(self, path: Path, notice: str) -> None:
        self.close()
        self._imported(path)
        self.shell.notify(notice)


def _holds_levels(path: Path) -> bool:
    return is_pack_name(path) or path.suffix.lower() == ".toml"


def _legible(name: str) -> str:
    return name.encode(errors="replace").decode()


def _path_in(text: str) -> Path:
    """File managers copy a path in quotes, or as a file: address."""
    text = text.strip().strip("\"'")
    if text.lower().startswith("file:///"):
        text = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(text[len("file://") :]))  # Windows has /C:/
    return expanded(text)
