"""The players' results that a designer has opened for one version of a pack."""

import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import fingerprint
from mazeblocks.store.disk import free_path, portable, reason_for
from mazeblocks.store.files import name_from, write_file
from mazeblocks.store.packs.pack import Pack
from mazeblocks.store.results import SUFFIX, PlayerResults, results_in
from mazeblocks.store.world_writing import whole_file
from mazeblocks_editor.files.document import make_folder
from mazeblocks_editor.files.sent import kept_in

_COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)+$")  # that a browser or the game adds to a name that is taken


class Skipped(NamedTuple):
    file: str
    reason: str


class Inbox:
    """The results for one version of a pack, by player. A player is known by their file's name."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.players: dict[str, PlayerResults] = {}
        self._folder = kept_in(pack) / f"results-{pack.world.version or 0}"
        self._puzzles = set(map(fingerprint, pack.levels.values()))
        for file in results_in(self._folder):
            with suppress(LevelError):
                self.players[file.stem] = PlayerResults.read(file)

    def add(self, files: Iterable[Path]) -> list[Skipped]:
        """Keeps a copy of each. A player's later file takes the place of their earlier one."""
        skipped, namesakes = [], defaultdict(list)
        for name in self.players:
            namesakes[_plain(name)].append(name)
        for file in files:
            name = portable(name_from(file.stem), "player")
            try:
                self._require_ours(results := PlayerResults.read(file))
                known = namesakes[_plain(name)]
                if same := next((one for one in known if self.players[one].continues(results)), None):
                    if self.players[same].levels == results.levels:
                        raise LevelError(_("It is open already, as “{name}”.").format(name=same))
                    if not results.continues(self.players[same]):
                        raise LevelError(_("“{name}” is a later file of the same player.").format(name=same))
                earlier = next((one for one in known if results.continues(self.players[one])), None)
                if earlier is None and known:
                    name = free_path(self._folder, name, SUFFIX).stem
                make_folder(self._folder)
                write_file(self._folder / f"{earlier or name}{SUFFIX}", whole_file(file))
            except LevelError as fault:
                skipped.append(Skipped(name_from(file.name), fault.problem))
            else:
                self.players[earlier or name] = results
                if earlier is None:
                    known.append(name)
        return skipped

    def remove(self, name: str) -> None:
        """Only the editor's copy. Raises LevelError."""
        try:
            (self._folder / f"{name}{SUFFIX}").unlink(missing_ok=True)
        except OSError as trouble:
            raise LevelError(
                _("cannot be removed: {reason}").format(reason=reason_for(trouble)), file=name
            ) from None
        del self.players[name]

    def _require_ours(self, results: PlayerResults) -> None:
        world = self.pack.world
        if (
            results.id != world.id
            if results.id and world.id
            else results.pack.casefold() != self.pack.name.casefold()
        ):
            raise LevelError(_("It is for another pack, “{name}”.").format(name=results.pack))
        if results.version != world.version and None not in (results.version, world.version):
            problem = _("It is for version {theirs}, and this is version {ours}.")
            raise LevelError(problem.format(theirs=results.version, ours=world.version))
        if results.version != world.version or not self._puzzles.issuperset(results.levels):
            raise LevelError(_("It is for another version of this pack."))


def _plain(name: str) -> str:
    return _COPY_NUMBER.sub("", name).casefold()
