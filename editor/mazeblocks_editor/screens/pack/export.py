"""Writes a pack whose levels have all been checked."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.store.folders import expanded
from mazeblocks.store.packs.archive import SUFFIX
from mazeblocks.store.packs.pack import save_pack
from mazeblocks.store.world_files import is_file
from mazeblocks.store.world_writing import read_world, save_world
from mazeblocks.ui.shell import Shell
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import is_installed
from mazeblocks_editor.files.names import file_name_for, path_to_save
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.screens.browser import SaveBrowser
from mazeblocks_editor.screens.dialogs import Answer, Question
from mazeblocks_editor.screens.pack import words
from mazeblocks_editor.screens.pack.cards import LevelCard


class ExportBrowser(SaveBrowser):
    """Starts in the home folder, since the game would list a copy among the player's levels twice."""

    heading, verb, hint = (
        _("Export the pack"),
        _("Export"),
        _("Players install this one file. Export it again to send an update."),
    )

    def __init__(self, shell: Shell, pack: PackFolder, cards: Sequence[LevelCard]) -> None:
        super().__init__(shell, expanded("~"), file_name_for(pack.listing.name) + SUFFIX, self._export)
        self._pack, self._cards = pack, cards

    def _files_in(self, folder: Path) -> list[Path]:
        return self._packs_in(folder)

    def _accept(self, typed: str) -> None:
        path = path_to_save(self._folder, typed, SUFFIX)
        if is_file(path):
            answers = (
                Answer(_("Replace"), partial(self._export, path), True),
                Answer(_("Cancel"), self.focus_name),
            )
            Question(self.shell, _("Replace the file?"), texts.ask_replace(path), answers).ask()
        else:
            self._export(path)

    def _export(self, path: Path) -> None:
        folder = self._pack.folder
        try:
            if not is_installed(folder):
                save_world(read_world(folder), folder)  # so that it lists just the levels that are there
            save_pack(folder, path)
        except LevelError as fault:
            self.tell(str(fault))
            return
        self.close()
        self.shell.notify(
            words.exported(len(self._cards), path, sum(bool(card.fault) for card in self._cards))
        )
