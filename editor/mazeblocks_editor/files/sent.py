"""What the editor keeps of a pack that was sent out: its last export, and the results that came back."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import fingerprint
from mazeblocks.store.disk import free_path, home, portable, reason_for
from mazeblocks.store.files import name_from, write_file
from mazeblocks.store.packs import SUFFIX as PACK_SUFFIX
from mazeblocks.store.packs.changes import is_same_pack
from mazeblocks.store.packs.members import is_pack_file
from mazeblocks.store.packs.pack import Pack, read_pack, save_pack
from mazeblocks.store.results import SUFFIX, PlayerResults, results_in
from mazeblocks.store.world_writing import new_pack_id, read_world, save_world, whole_file, world_with
from mazeblocks_editor.files.document import is_installed, is_shipped, make_folder

_COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)+$")  # that a browser or the game adds to a name that is taken


def _kept_in(pack: Pack) -> Path:
    """In the data folder, so that the pack's own holds only what its designer put there."""
    key = pack.world.id or pack.name.casefold()
    return home() / "editor" / "sent" / hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]


def last_export(pack: Pack, *others: Path) -> Pack | None:
    """The highest version among the kept copy, the file that it was unpacked from, and those other files."""
    beside = pack.source.with_name(pack.source.name + PACK_SUFFIX)
    found = []
    for file in filter(is_pack_file, (_kept_in(pack) / f"last{PACK_SUFFIX}", *others, beside)):
        with suppress(LevelError):
            if is_same_pack(old := read_pack(file), pack):
                found.append(old)
    return max(found, key=lambda old: old.world.version or 0, default=None)


def next_version(pack: Pack, last: Pack | None, *, changed: bool) -> int | None:
    """One that the designer has raised in world.toml stays. A shipped world has none."""
    if is_shipped(pack.source):
        return pack.world.version
    least = (last.world.version or 1) + changed if last else 1
    return max(least, pack.world.version or 0)


def export(folder: Path, path: Path, version: int | None) -> None:
    """Raises LevelError."""
    world = read_world(folder)  # which lists just the levels that are there
    if not is_shipped(folder):
        world = world_with(world, version=version, id=world.id or new_pack_id())
    if not is_installed(folder):
        save_world(world, folder)
    save_pack(folder, path)
    with suppress(LevelError):  # the export itself is done
        make_folder(kept := _kept_in(read_pack(path)))
        write_file(kept / f"last{PACK_SUFFIX}", whole_file(path))


class Skipped(NamedTuple):
    file: str
    reason: str


class Inbox:
    """The results for one version of a pack, by player. A player is known by their file's name."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.players: dict[str, PlayerResults] = {}
        self._folder = _kept_in(pack) / f"results-{pack.world.version or 0}"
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
