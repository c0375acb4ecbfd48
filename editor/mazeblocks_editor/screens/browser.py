"""The editor's file choosers: Open, Add and Save As."""

from collections.abc import Callable
from pathlib import Path

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Level
from mazeblocks.store.disk import expanded, own_levels_folder
from mazeblocks.store.files import name_from, read_level
from mazeblocks.store.library import find_level_file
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
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import SUFFIX, path_to_save
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.screens.shipped import ShippedLevels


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
        if getattr(level, "powered", False):
            kind = _("Lamplight")
        return [kind] if level.par is None else [kind, texts.par(level.par)]


class OpenBrowser(_Browser):
    heading = verb = N_("Open")
    size = 860, 560

    def __init__(
        self, shell: Shell, recent: list[Path], open_file: Callable[[Path], object], first: str | None = None
    ) -> None:
        self._shipped, self._open_file = ShippedLevels(self.facts_of), open_file
        locations: dict[str, Location] = {
            "recent": recent.copy,
            "shipped": lambda: self._shipped.matching(self.field.text),
            **usual_locations("own", own_levels_folder()),
        }
        first = first or ("recent" if recent else "own" if level_files(own_levels_folder()) else "shipped")
        super().__init__(shell, locations, locations[first])
        self.field.changed = self._typed

    @property
    def _among_shipped(self) -> bool:
        return self.location is self.locations["shipped"]

    def go_to(self, location: Location) -> None:
        super().go_to(location)
        if self._among_shipped:
            self.prompt = N_("Type to filter by name, world, kind or par")
        else:
            self.prompt = N_("Type a file name or a path")

    def draw_list(self, canvas: Canvas, window: Rect) -> None:
        if self._among_shipped:
            self._shipped.draw(canvas, window, self.scroller, self.click)
        else:
            super().draw_list(canvas, window)

    def accept(self, typed: str) -> None:
        if not typed:
            raise Refused(_("Type a file name or a path, or choose from the list."))
        names = (typed, typed + SUFFIX)
        listed = [row.path for row in self.rows if not row.is_folder and row.path.name in names]
        near = (path for name in names if is_file(path := self.folder / expanded(name)))
        try:
            file = next(iter(listed or near), None) or find_level_file(typed, self.folder) or Path(typed)
        except LevelError:
            if not (self._among_shipped and self.rows):
                raise
            file = self.rows[0].path  # the first that the filter has left
        self.choose(file)

    def choose(self, file: Path) -> None:
        # A broken file is reported here, where another can be chosen.
        if not (is_world_file(file) and is_file(file)):
            (read_pack if is_pack_name(file) else read_level)(file)
        self.close()
        self._open_file(file)

    def _typed(self, _text: str) -> None:
        self.show_error(None)
        if self._among_shipped:
            self.go_to(self.location)


class AddBrowser(OpenBrowser):
    heading, verb = N_("Add a copy of a level"), N_("Add")

    def __init__(
        self, shell: Shell, recent: list[Path], add: Callable[[Path], object], *, shipped: bool
    ) -> None:
        super().__init__(shell, recent, add, "shipped" if shipped else "own")

    def files_in(self, folder: Path) -> list[Path]:
        return list(list_world(folder).files)

    def choose(self, file: Path) -> None:
        if is_world_file(file) or is_pack_name(file):
            raise Refused(_("That is a whole pack. Choose one level."))
        super().choose(file)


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
