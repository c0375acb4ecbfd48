"""The editor's file choosers: Open and Save As."""

from collections.abc import Callable
from pathlib import Path

from mazeblocks.core.errors import Refused
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Level
from mazeblocks.store.disk import expanded, own_levels_folder
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.library import find_level_file, shipped_worlds
from mazeblocks.store.packs import is_pack_name
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.world_files import (
    is_file,
    is_world_file,
    level_files,
    list_world,
)
from mazeblocks.ui.screens.file_chooser import FileChooser, Location, usual_locations
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import SUFFIX, path_to_save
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
