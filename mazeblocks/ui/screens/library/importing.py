"""Adds to My Levels: a pack, a folder or one level from the file chooser, or pasted share codes."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import unquote

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.store.disk import expanded, own_levels_folder
from mazeblocks.store.files import read_level
from mazeblocks.store.packs import MAX_LEVELS, is_pack_name
from mazeblocks.store.packs.installing import install_pack, namesake_of
from mazeblocks.store.packs.pack import Pack, read_pack
from mazeblocks.store.share import read_share_code
from mazeblocks.store.world_files import children, is_folder, is_world_file
from mazeblocks.store.world_writing import keep_levels
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.screens.file_chooser import FileChooser, FileRow, printable_path
from mazeblocks.ui.screens.question import Answer, Confirmation
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import MENU_KEYS, Action, Keymap
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard

_KEYS: Keymap = {**MENU_KEYS, "paste": GAME_KEYS["paste"]}
_LONGEST_PATH = 4096


class ImportDialog(FileChooser):
    def __init__(self, shell: Shell, imported: Callable[[Path], object]) -> None:
        """`imported` is called with the new folder or file."""
        from platformdirs import user_downloads_path

        super().__init__(shell)
        self._imported = imported
        self.browse(next(filter(is_folder, (user_downloads_path(), expanded("~"))), Path.cwd()))

    @property
    def keymap(self) -> Keymap:
        return _KEYS

    @property
    def first_focus(self) -> str:  # type: ignore[override]
        """So Enter takes a path that was typed, and otherwise starts in the list."""
        return "confirm" if self._is_typed or not self.rows else f"file:{self.rows[0].path.name}"

    def act(self, action: Action) -> bool:
        if action.name == "paste":
            try:
                self.field.show(read_clipboard()[:_LONGEST_PATH].strip().partition("\n")[0])
            except NoClipboard as lack:
                self.shell.notify(str(lack))
            self.shell.focused = None
        return action.name == "paste"

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, _("Import"), 560, 420, self.close)
        up = inside._replace(width=TOUCH, height=TOUCH)
        widgets.round_button(canvas, "up", up, self.go_up, icons.back, widgets.PLAIN, _("The folder above"))
        self.field.draw(
            canvas,
            "path",
            Rect.between(up.right + 8, up.y, inside.right, up.bottom),
            _("Type or paste a path"),
        )
        foot = Rect(inside.right - 190, inside.bottom - TOUCH, 190, TOUCH)
        room = Rect.between(inside.x, up.bottom + 8, inside.right, foot.y - 8)
        self.draw_list(canvas, room)
        if not self.rows:
            canvas.label(_("No packs, levels or folders here."), room, skin.BODY, skin.QUIET)
        words = _("Import") if self._is_typed else _("Import this folder")
        has_levels = any(row.path.suffix.lower() == ".toml" for row in self.rows)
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
        return self.field.text.strip() not in ("", printable_path(self.folder))

    def draw_row(self, canvas: Canvas, rect: Rect, row: FileRow, click: Callable[[], object]) -> None:
        widgets.plate(canvas, f"file:{row.path.name}", rect, click, widgets.BARE._replace(radius=12))
        icon, ink = (icons.onward, skin.QUIET) if row.is_folder else (icons.levels, skin.YELLOW)
        canvas.icon(icon, (rect.x + 20, rect.centre[1]), 18, ink)
        line = Rect.between(rect.x + 42, rect.y, rect.right - 8, rect.bottom)
        colour = skin.SOFT if row.is_folder else skin.CREAM
        canvas.label(printable_path(row.path.name), line, skin.BODY, colour, "left")

    def list_folder(self, folder: Path) -> list[FileRow]:
        files = children(folder, lambda child: not child.is_dir() and _holds_levels(Path(child.name)))
        subfolders = children(folder, os.DirEntry.is_dir)
        return [*(FileRow(path, False) for path in files), *(FileRow(path, True) for path in subfolders)]

    def browse(self, folder: Path) -> None:
        super().browse(folder)
        self.field.show(printable_path(folder))
        self.shell.focused = None

    def _confirm(self) -> None:
        path = self.folder / _path_in(self.field.text) if self._is_typed else self.folder
        if (
            self._is_typed
            and is_folder(path)
            and not children(path, lambda child: child.name.lower().endswith(".toml"))
        ):
            self.browse(path)
        else:
            self.choose(path)

    def choose(self, file: Path) -> None:
        try:
            if file.suffix.lower() == ".toml" and not is_world_file(file):
                self._keep_one(file)
            elif namesake_of(pack := read_pack(file)) is None:
                self._install(pack)
            else:
                text = _(
                    "You have a different pack called “{name}”. If you replace it, its files are set aside."
                )
                replace = Answer("replace", _("Replace"), partial(self._install, pack, overwrite=True))
                keep = Answer("keep both", _("Keep both"), partial(self._install, pack))
                self.shell.open(
                    Confirmation(self.shell, _("Same name"), text.format(name=pack.name), replace, keep)
                )
        except LevelError as refusal:
            self.shell.notify(str(refusal))

    def _keep_one(self, path: Path) -> None:
        new = keep_levels([read_level(path)], own_levels_folder())
        self._finish(new[0] if new else own_levels_folder(), kept_notice(len(new), 1 - len(new), ()))

    def _install(self, pack: Pack, *, overwrite: bool = False) -> None:
        try:
            done = install_pack(pack, overwrite=overwrite)
        except LevelError as refusal:
            self.shell.notify(str(refusal))
            return
        count = len(done.levels)
        if done.outcome == "unchanged":
            text = _("{name} is installed already.")
        elif done.outcome == "updated":
            text = ngettext("Updated {name}: {count} level.", "Updated {name}: {count} levels.", count)
        else:
            text = ngettext("Installed {name}: {count} level.", "Installed {name}: {count} levels.", count)
        sentences = [text.format(name=done.name, count=f"{count:,}")]
        if done.aside:
            sentences.append(_("The old copy is now in {folder}.").format(folder=done.aside))
        self._finish(done.folder, _notice(sentences, [str(fault) for fault in done.faults]))

    def _finish(self, path: Path, notice: str) -> None:
        self.close()
        self._imported(path)
        self.shell.notify(notice)


def _holds_levels(path: Path) -> bool:
    return is_pack_name(path) or path.suffix.lower() == ".toml"


def kept_notice(new: int, known: int, problems: Sequence[str]) -> str:
    text = ngettext("Added {count} level to My Levels.", "Added {count} levels to My Levels.", new)
    sentences = [text.format(count=f"{new:,}")]
    if known:
        sentences.append(_("You had {count} already.").format(count=known))
    return _notice(sentences, problems)


def _notice(sentences: list[str], problems: Sequence[str]) -> str:
    if not problems:
        return " ".join(sentences)
    text = _("But {problem} (and {more} more).") if len(problems) > 1 else _("But {problem}.")
    return " ".join([*sentences, text.format(problem=problems[0], more=len(problems) - 1)])


def _path_in(text: str) -> Path:
    """File managers copy a path in quotes, or as a file: address."""
    text = text.strip().strip("\"'")
    if text.lower().startswith("file:///"):
        text = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(text[len("file://") :]))  # Windows has /C:/
    return expanded(text)


def keep_pasted(shell: Shell, codes: list[str]) -> Path:
    """Saves share codes as files, and returns their folder. A notice says what was kept and what was not."""
    folder, levels = own_levels_folder() / "Pasted", []
    problems = []
    if len(codes) > MAX_LEVELS:
        problems.append(_("only the first {most} codes were read").format(most=f"{MAX_LEVELS:,}"))
    for number, code in enumerate(codes[:MAX_LEVELS], 1):
        try:
            levels.append(read_share_code(code))
        except LevelError as fault:
            text = _("code {number} cannot be opened: {problem}")
            problems.append(text.format(number=number, problem=fault.problem))
    try:
        new = keep_levels(levels, folder) if levels else []
        shell.notify(kept_notice(len(new), len(levels) - len(new), problems))
    except LevelError as refusal:
        shell.notify(str(refusal))
    return folder
