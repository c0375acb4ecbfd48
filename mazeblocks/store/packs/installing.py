"""Installs packs into the player's levels, and removes them. Scores belong to puzzles, and stay.

Neither ever destroys a puzzle: an old folder is set aside, unless the new one has all that it held.

No system replaces a folder in one step. So the new one is made in a hidden staging folder, and the old one is
moved in there too. From that moment anyone can finish the work, and the next look at the player's levels
does, so a kill leaves one pack or the other.
"""

import hashlib
import json
import os
import re
import time
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.store.disk import (
    free_path,
    home,
    own_levels_folder,
    portable,
    reason_for,
)
from mazeblocks.store.packs import WORLD_FILE
from mazeblocks.store.packs.members import is_pack_file
from mazeblocks.store.packs.pack import Pack, Report, no_report, read_pack, warnings_for_player
from mazeblocks.store.toml_text import read_bytes
from mazeblocks.store.world_files import children, is_folder, list_world, stem_of
from mazeblocks.store.world_writing import with_only, world_bytes

RECEIPT = ".installed.json"
_NOT_THE_PLAYERS = re.compile(
    rf"(?i){re.escape(RECEIPT)}|thumbs\.db|desktop\.ini|\.ds_store|\.directory|\._.*"
)


@dataclass(frozen=True)
class Installed:
    """`beside` is a different pack of the same name, left as it was."""

    name: str
    folder: Path
    outcome: Literal["installed", "updated", "unchanged"]
    levels: tuple[Path, ...]  # in playing order
    faults: tuple[LevelError, ...]  # for the player to see: what was left out, and why
    aside: Path | None = None  # the old copy, unless the new one has all that it held
    beside: Path | None = None


@dataclass(frozen=True)
class _Receipt:
    """What was installed in a folder."""

    name: str
    author: str
    puzzles: list[str]
    digests: dict[str, str]
    id: str | None = None

    def is_version_of(self, other: "_Receipt") -> bool:
        """A name is not enough: two strangers may well both make a "My Pack"."""
        if self.id and other.id:
            return self.id == other.id
        if self.name.casefold() != other.name.casefold():
            return False
        if self.author and other.author:
            return self.author.casefold() == other.author.casefold()
        return not set(self.puzzles).isdisjoint(other.puzzles)

    def puzzles_not_in(self, other: "_Receipt") -> int:
        return len(set(self.puzzles) - set(other.puzzles))


Namesake = Literal["update", "replace", "keep"]


def install_pack(
    source: str | os.PathLike[str] | Pack, namesake: Namesake = "update", report: Report = no_report
) -> Installed:
    """Installs a pack's file, a folder or its world.toml, in one step. Raises LevelError, leaving nothing.

    `namesake` says what becomes of a pack of the same name. "update" replaces only an earlier version, and
    puts this pack beside any other. To ask the player first, see `has_namesake`.
    """
    pack = source if isinstance(source, Pack) else read_pack(source)
    top = own_levels_folder()
    if (listed := _as_listed(pack.source)) is not None:
        return Installed(
            pack.name, listed, "unchanged", tuple(map(listed.joinpath, pack.levels)), pack.faults
        )
    finish_installs()
    earlier, other = _earlier_version(_receipt_for(pack)), _folder_named_as(pack)
    replaced = {"update": earlier, "replace": earlier or other, "keep": None}[namesake]
    try:
        folder = replaced or free_path(top, portable(pack.name, "pack"))
        with _staging_for(folder) as new:
            written = _written(pack, new, report)
            faults = (*written.faults, *warnings_for_player(pack))
            levels = tuple(map(folder.joinpath, written.levels))
            receipt, old = _receipt_for(written), _receipt_if_untouched(folder)
            if old == receipt:
                return Installed(pack.name, folder, "unchanged", levels, faults)
            _write(new / RECEIPT, json.dumps({"format": 1} | asdict(receipt)).encode())
            loses_nothing = folder == earlier and old is not None and not old.puzzles_not_in(receipt)
            aside = _put_in_place(new, folder, keep_old=not loses_nothing)
    except OSError as trouble:
        raise LevelError(
            _("cannot be installed in {folder}: {reason}").format(folder=top, reason=reason_for(trouble)),
            file=str(pack.source),
        ) from None
    if replaced:
        return Installed(pack.name, folder, "updated", levels, faults, aside)
    return Installed(pack.name, folder, "installed", levels, faults, beside=other)


def folder_to_update(pack: Pack) -> Path | None:
    """Where another version of this pack is installed."""
    finish_installs()
    return None if is_already_installed(pack) else _earlier_version(_receipt_for(pack))


def is_same_pack(first: Pack, second: Pack) -> bool:
    """Whether installing one would update the other."""
    return _receipt_for(first).is_version_of(_receipt_for(second))


def is_already_installed(pack: Pack) -> bool:
    """Whether the player has these very files."""
    earlier = _earlier_version(new := _receipt_for(pack))
    return _as_listed(pack.source) is not None or (
        earlier is not None and _receipt_if_untouched(earlier) == new
    )


def has_namesake(pack: Pack) -> bool:
    """Whether a pack of that name is installed that may be someone else's, and has other levels."""
    if _as_listed(pack.source) is not None:
        return False
    new = _receipt_for(pack)
    if (earlier := _earlier_version(new)) is None or (old := _receipt_in(earlier)) is None:
        return _folder_named_as(pack) is not None
    return not (old.id and new.id) and not (old.author and new.author) and old.puzzles_not_in(new) > 0


def has_own_copy(pack: Pack) -> bool:
    """Whether the folder of that name has its id, as its designer's has."""
    folder = _folder_named_as(pack)
    return bool(pack.world.id and folder and list_world(folder).described.id == pack.world.id)


def _folder_named_as(pack: Pack) -> Path | None:
    wanted = portable(pack.name, "pack").casefold(), pack.name.casefold()
    for folder in children(own_levels_folder(), os.DirEntry.is_dir):
        if folder.name.casefold() in wanted or list_world(folder).name.casefold() in wanted:
            return folder
    return None


def can_remove(folder: Path) -> bool:
    """For any of the player's worlds but the levels folder itself."""
    return (
        own_levels_folder() in folder.parents
        and ".." not in folder.parts
        and (is_folder(folder) or is_pack_file(folder))
    )


def remove_pack(folder: Path) -> Path:
    """Sets one of the player's worlds aside, and returns where. Raises LevelError."""
    if not can_remove(folder):
        raise LevelError(_("this is no pack or folder in your levels"), file=str(folder))
    try:
        return _set_aside(folder)
    except OSError as trouble:
        raise LevelError(
            _("cannot be removed: {reason}").format(reason=reason_for(trouble)), file=str(folder)
        ) from None


def _receipt_if_untouched(folder: Path) -> _Receipt | None:
    """Only for an installed pack in which no file was edited, added or taken away."""
    receipt = _receipt_in(folder)
    try:
        # Hidden ones count, such as .git or a text editor's unsaved work.
        present = (path for path in folder.iterdir() if not _NOT_THE_PLAYERS.fullmatch(path.name))
        digests = {_normalised(path.name): _digest(read_bytes(path)) for path in present}
    except (LevelError, OSError):
        return None
    return receipt if receipt and digests == receipt.digests else None


def unpack(file: Path) -> Path:
    """Unpacks a pack's file, broken levels and all, to a new folder beside it. Raises LevelError."""
    pack = read_pack(file)
    try:
        folder = free_path(file.parent, portable(file.stem, "pack"))
        with _staging_for(folder) as new:
            for name, data in pack.files.items():
                _write(new / name, data)
            new.rename(folder)
    except (OSError, ValueError) as trouble:
        raise LevelError(
            _("cannot be unpacked: {reason}").format(reason=reason_for(trouble)), file=str(file)
        ) from None
    return folder


def _written(pack: Pack, folder: Path, report: Report) -> Pack:
    """Writes the valid levels, and a world.toml that names no others. Returns what was written."""
    levels: dict[str, Level] = {}
    faults = list(pack.faults)
    for name, level in pack.levels.items():
        report(len(levels) / len(pack.levels))
        try:
            _write(folder / name, pack.files[name])
            levels[name] = level
        except FileExistsError:
            faults.append(
                LevelError(_("left out, as only capitals tell it from another"), file=str(pack.source / name))
            )
    if not levels:
        raise faults[-1]
    files = {name: pack.files[name] for name in levels}
    if (world_file := pack.files.get(WORLD_FILE)) is not None:
        world = with_only(pack.world, (stem_of(Path(name)) for name in levels))
        files[WORLD_FILE] = world_file if world == pack.world else world_bytes(world, world_file)
        _write(folder / WORLD_FILE, files[WORLD_FILE])
    return replace(pack, levels=levels, files=files, faults=tuple(faults))


def _write(path: Path, data: bytes) -> None:
    with path.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _as_listed(source: Path) -> Path | None:
    real, top = Path(os.path.realpath(source)), os.path.realpath(own_levels_folder())
    return own_levels_folder() / real.relative_to(top) if real.is_relative_to(top) else None


def _earlier_version(new: _Receipt) -> Path | None:
    """Of several, the one that has the fewest other puzzles."""
    receipts = {folder: _receipt_in(folder) for folder in children(own_levels_folder(), os.DirEntry.is_dir)}
    lost = {
        folder: old.puzzles_not_in(new) for folder, old in receipts.items() if old and old.is_version_of(new)
    }
    return min(lost, key=lost.__getitem__, default=None)


def _receipt_for(pack: Pack) -> _Receipt:
    digests = {_normalised(name): _digest(data) for name, data in pack.files.items()}
    world, puzzles = pack.world, list(map(fingerprint, pack.levels.values()))
    return _Receipt(pack.name, world.author or "", puzzles, digests, world.id)


def _receipt_in(folder: Path) -> _Receipt | None:
    with suppress(AttributeError, KeyError, OSError, RecursionError, TypeError, ValueError):
        kept: Mapping[str, Any] = json.loads((folder / RECEIPT).read_bytes())
        contents = list(map(str, kept["puzzles"])), dict(kept["digests"])
        lasting_id = kept["id"] if "id" in kept else list_world(folder).described.id  # 0.2.0 noted none
        return _Receipt(str(kept["name"]), str(kept["author"]), *contents, lasting_id)
    return None


def _normalised(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]


_STAGING = ".installing-"
_NEW, _TO_KEEP, _TO_DROP = "new", "keep", "drop"
_SECONDS_UNTIL_ABANDONED = 3600


@contextmanager
def _staging_for(target: Path) -> Iterator[Path]:
    """An empty hidden folder beside the target, for `_put_in_place`. It is cleared away afterwards."""
    for earlier in _staging_folders(target.parent):
        if earlier.name.endswith(f"-{target.name}") and not _old_folder(earlier):
            _discard(earlier)
    staging = target.with_name(f"{_STAGING}{os.urandom(4).hex()}-{target.name}")
    try:
        (staging / _NEW).mkdir(parents=True)
        yield staging / _NEW
    finally:
        if not _old_folder(staging):
            _discard(staging)


def _put_in_place(new: Path, target: Path, *, keep_old: bool) -> Path | None:
    """Returns where the old folder was set aside, if it was. Raises OSError."""
    if not os.path.lexists(target):
        new.rename(target)
        return None
    (holder := new.with_name(_TO_KEEP if keep_old else _TO_DROP)).mkdir()
    target.rename(holder / target.name)
    try:
        return _finish(new.parent)
    except OSError:
        if not os.path.lexists(target):
            (holder / target.name).rename(target)
        raise


def _set_aside(path: Path) -> Path:
    """Moves it to where nothing is listed, or ever deleted. Raises OSError."""
    import shutil

    (aside := home() / "set-aside").mkdir(parents=True, exist_ok=True)
    stem, suffix = (path.name, "") if path.is_dir() else (path.stem, path.suffix)
    return Path(shutil.move(path, free_path(aside, stem, suffix)))


def finish_installs() -> None:
    """Completes or clears away what killed installs left. A recent one may still be running, so it stays."""
    for staging in _staging_folders(own_levels_folder()):
        with suppress(OSError):
            if _old_folder(staging):
                _finish(staging)
            elif time.time() - staging.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                _discard(staging)


def _finish(staging: Path) -> Path | None:
    if (old := _old_folder(staging)) is None:
        return None
    with suppress(FileNotFoundError):  # this step was taken already
        (staging / _NEW).rename(staging.with_name(old.name))
    aside = None
    with suppress(FileNotFoundError):  # by a running game, which has just listed the levels
        aside = _set_aside(old) if old.parent.name == _TO_KEEP else None
    _discard(staging)
    return aside


def _old_folder(staging: Path) -> Path | None:
    for holder in _TO_KEEP, _TO_DROP:
        with suppress(OSError, StopIteration):
            return next((staging / holder).iterdir())
    return None


def _staging_folders(folder: Path) -> list[Path]:
    try:
        return [folder / name for name in os.listdir(folder) if name.startswith(_STAGING)]  # noqa: PTH208
    except (OSError, ValueError):
        return []


def _discard(staging: Path) -> None:
    """Renamed first, so that an install that is still filling it fails, and installs no part."""
    import shutil

    with suppress(OSError):
        shutil.rmtree(staging.rename(staging.with_name(f"{_STAGING}gone{staging.name[len(_STAGING) + 4 :]}")))
