"""Writes the pack as one file."""

from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import N_, ngettext
from mazeblocks.store.disk import expanded
from mazeblocks.store.packs import SUFFIX as PACK_SUFFIX
from mazeblocks.store.packs.pack import read_pack, save_pack, warnings_for_designer
from mazeblocks.store.world_files import (
    is_file,
)
from mazeblocks.store.world_writing import read_world, save_world
from mazeblocks.ui.screens.file_chooser import packs_in, short_path
from mazeblocks.ui.shell import Shell
from mazeblocks_editor.files.document import file_name_for, is_installed, path_to_save
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.screens.browser import SaveBrowser, ask_to_replace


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
