"""The editor's file choosers: Open, Save As and Export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.core.level import Level
from mazeblocks.store.disk import expanded, own_levels_folder
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.library import find_level_file, shipped_worlds
from mazeblocks.store.packs import SUFFIX as PACK_SUFFIX
from mazeblocks.store.packs import is_pack_name
from mazeblocks.store.packs.pack import read_pack, save_pack, warnings_for_designer
from mazeblocks.store.world_files import (
    is_file,
    is_world_file,
    level_files,
    list_world,
)
from mazeblocks.store.world_writing import read_world, save_world
from mazeblocks.ui.screens.file_chooser import FileChooser, Location, packs_in, short_path, usual_locations
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import SUFFIX, file_name_for, is_installed, path_to_save
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.model.kind_editor import listings


def _shipped() -> list[Path]:
    return [entry.path for world in shipped_worlds() for entry in world.entries]


def ask_to_replace(
    shell: Shell, path: Path, replace: Callable[[], object], keep: Callable[[], object]
) -> None:
    text = _("There is already a file called {name} in that folder.").format(name=path.name)
    answer = Answer("replace", _("Replace"), replace, destroys=True)
    Question(shell, _("Replace the file?"), text, answer, cancel(keep)).ask()


class _Browser(FileChooser):
    def facts_of(self, level: Level) -> list[str]:
        listing = listings().get(level.kind)
        kind = _(listing.title) if listing else level.kind.title()
        return [kind] if level.par is None else [kind, texts.par(level.par)]


class OpenBrowser(_Browser):
    heading = verb = N_("Open")
    prompt = N_("Type a file name or a path")

    def __init__(self, shell: Shell, recent: list[Path], open_file: Callable[[Path], object]) -> None:
        locations: dict[str, Location] = {
            "recent": recent.copy,
            "shipped": _shipped,
            **usual_locations("own", own_levels_folder()),
        }
        if recent:
            first = "recent"
        elif level_files(own_levels_folder()):
            first = "own"
        else:
            first = "shipped"
        super().__init__(shell, locations, locations[first])
        self._open_file = open_file

    def accept(self, typed: str) -> None:
        if not typed:
            raise Refused(_("Type a file name or a path, or choose from the list."))
        names = (typed, typed + SUFFIX)
        listed = [row.path for row in self.rows if not row.is_folder and row.path.name in names]
        near = (path for name in names if is_file(path := self.folder / expanded(name)))
        self.choose(next(iter(listed or near), None) or find_level_file(typed, self.folder) or Path(typed))

    def choose(self, file: Path) -> None:
        # A broken file is reported here, where another can be chosen.
        if not (is_world_file(file) and is_file(file)):
            (read_pack if is_pack_name(file) else read_level)(file)
        self.close()
        self._open_file(file)


class SaveBrowser(_Browser):
    """Stays open under any question, until whoever saves closes it."""

    hint = N_("To put it in a world of its own, type a folder too, as in castle/keep.")
    heading, verb, prompt = N_("Save As"), N_("Save"), N_("File name")

    def __init__(self, shell: Shell, folder: Path, name: str, save_to: Callable[[Path], object]) -> None:
        super().__init__(shell, usual_locations("own", own_levels_folder()), folder, name)
        self._save_to = save_to

    def files_in(self, folder: Path) -> list[Path]:
        return list(list_world(folder).files)

    def choose(self, file: Path) -> None:
        self.field.show(name_from(file.name))
        self.focus_name()

    def accept(self, typed: str) -> None:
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

    def files_in(self, folder: Path) -> list[Path]:
        return packs_in(folder)

    def accept(self, typed: str) -> None:
        path = path_to_save(self.folder, typed, PACK_SUFFIX)
        if is_file(path):
            ask_to_replace(self.shell, path, partial(self._export, path), self.focus_name)
        else:
            self._export(path)

    def _export(self, path: Path) -> None:
        folder = self._pack.folder
        try:
            warning = next(warnings_for_designer(read_pack(folder)), None)  # before every file is listed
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
        sentences = [text.format(count=self._count, path=short_path(path))]
        if self._warned:
            text = ngettext("{count} level had a warning.", "{count} levels had a warning.", self._warned)
            sentences.append(text.format(count=self._warned))
        if warning is not None:
            sentences.append(f"{Path(warning.file or '').name}: {warning.problem}.")
        self.shell.notify(" ".join(sentences))
