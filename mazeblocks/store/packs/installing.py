"""Installs packs into the player's levels, and removes them. Scores belong to puzzles, and stay."""

import hashlib
import json
import os
import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Literal

from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import fingerprint
from mazeblocks.store.folders import own_levels_folder
from mazeblocks.store.packs.archive import WORLD_FILE
from mazeblocks.store.packs.members import is_pack_file
from mazeblocks.store.packs.pack import Pack, read_pack
from mazeblocks.store.packs.swapping import drop, finish_installs, put_in_place, set_aside, workshop_for
from mazeblocks.store.safe_write import reason_for
from mazeblocks.store.text.file_names import free_path, is_portable, portable
from mazeblocks.store.text.toml_reading import read_bytes
from mazeblocks.store.world_files import children, is_folder, list_world, stem_of
from mazeblocks.store.world_writing import with_only, world_bytes

RECEIPT = ".installed.json"
_NOT_THE_PLAYERS = re.compile(
    rf"(?i){re.escape(RECEIPT)}|thumbs\.db|desktop\.ini|\.ds_store|\.directory|\._.*"
)


@dataclass(frozen=True)
class Installed:
    """`beside` is a different pack of the same name, left as it was; `overwrite=True` would replace it."""

    name: str
    folder: Path
    outcome: Literal["installed", "updated", "unchanged"]
    levels: tuple[Path, ...]  # in playing order
    faults: tuple[LevelError, ...]  # for the player to see: what was left out, and why
    aside: Path | None = None  # the old copy, if the player had changed it or it was another pack
    beside: Path | None = None


@dataclass(frozen=True)
class _Receipt:
    """What was installed in a folder."""

    name: str
    author: str
    puzzles: list[str]
    digests: dict[str, str]

    def is_version_of(self, other: "_Receipt") -> bool:
        """A name is not enough: two strangers may well both make a "My Pack"."""
        if self.name.casefold() != other.name.casefold():
            return False
        if self.author and other.author and self.author.casefold() != other.author.casefold():
            return False
        shares_a_file = bool(self.digests.keys() & other.digests.keys() - {WORLD_FILE})
        return not set(self.puzzles).isdisjoint(other.puzzles) or bool(
            self.author and other.author and shares_a_file
        )


def install_pack(source: str | os.PathLike[str] | Pack, *, overwrite: bool = False) -> Installed:
    """Installs a pack's file, a folder or its world.toml, in one step. Raises LevelError, leaving nothing.

    An earlier version of the pack is replaced. Another pack of the same name stays, and this one is put
    beside it, unless `overwrite` is set. To ask the player first, see `namesake_of`.
    """
    pack = source if isinstance(source, Pack) else read_pack(source)
    top = own_levels_folder()
    if (listed := _as_listed(pack.source)) is not None:
        return Installed(
            pack.name, listed, "unchanged", tuple(map(listed.joinpath, pack.levels)), pack.faults
        )
    finish_installs()
    earlier, namesake = _earlier_version(pack), namesake_of(pack)
    replaced = earlier or (namesake if overwrite else None)
    try:
        folder = replaced or free_path(top, portable(pack.name, "pack"))
        with workshop_for(folder) as new:
            pack = _written(pack, new)
            receipt = _receipt_for(pack)
            untouched = earlier is not None and not has_changed(earlier)
            levels = tuple(map(folder.joinpath, pack.levels))
            if untouched and _receipt_in(folder) == receipt:
                return Installed(pack.name, folder, "unchanged", levels, pack.faults)
            _write(new / RECEIPT, json.dumps({"format": 1} | asdict(receipt)).encode())
            aside = put_in_place(new, folder, keep_old=not untouched)
    except OSError as trouble:
        raise LevelError(
            f"cannot be installed in {top}: {reason_for(trouble)}", file=str(pack.source)
        ) from None
    if replaced:
        return Installed(pack.name, folder, "updated", levels, pack.faults, aside)
    return Installed(pack.name, folder, "installed", levels, pack.faults, beside=namesake)


def namesake_of(pack: Pack) -> Path | None:
    """The folder of a different pack of that name, unless this one is installed already."""
    if _earlier_version(pack) is not None:
        return None
    wanted = portable(pack.name, "pack").casefold(), pack.name.casefold()
    folders = children(own_levels_folder(), os.DirEntry.is_dir)
    return next(
        (
            one
            for one in folders
            if one.name.casefold() in wanted or list_world(one).name.casefold() in wanted
        ),
        None,
    )


def can_remove(folder: Path) -> bool:
    """For any of the player's worlds but the levels folder itself."""
    return (
        own_levels_folder() in folder.parents
        and ".." not in folder.parts
        and (is_folder(folder) or is_pack_file(folder))
    )


def remove_pack(folder: Path) -> Path | None:
    """Takes a world out of the player's levels; `folder` is a `World`'s. Raises LevelError.

    Only a pack that is just as it was installed is deleted. Any other is set aside, and that path returned.
    """
    if not can_remove(folder):
        raise LevelError("this is no pack or folder in your levels", file=str(folder))
    try:
        if has_changed(folder):
            return set_aside(folder)
        drop(folder)
    except OSError as trouble:
        raise LevelError(f"cannot be removed: {reason_for(trouble)}", file=str(folder)) from None
    return None


def has_changed(folder: Path) -> bool:
    """False only for an installed pack in which no file was edited, added or taken away."""
    receipt = _receipt_in(folder)
    try:
        # Hidden ones count, such as .git or a text editor's unsaved work.
        present = (path for path in folder.iterdir() if not _NOT_THE_PLAYERS.fullmatch(path.name))
        digests = {_plain(path.name): _digest(read_bytes(path)) for path in present}
    except (LevelError, OSError):
        return True
    return receipt is None or digests != receipt.digests


def unpack(file: Path) -> Path:
    """Unpacks a pack's file, broken levels and all, to a new folder beside it. Raises LevelError."""
    pack = read_pack(file)
    try:
        folder = free_path(file.parent, portable(file.stem, "pack"))
        with workshop_for(folder) as new:
            for name, data in pack.files.items():
                _write(new / name, data)
            new.rename(folder)
    except (OSError, ValueError) as trouble:
        raise LevelError(f"cannot be unpacked: {reason_for(trouble)}", file=str(file)) from None
    return folder


def _written(pack: Pack, folder: Path) -> Pack:
    """Writes the sound levels, and a world.toml that names no others. Returns what was written."""
    levels, faults = {}, list(pack.faults)
    for name, level in pack.levels.items():
        if not is_portable(name) and (os.name == "nt" or "\0" in name or len(os.fsencode(name)) > 255):
            faults.append(LevelError("left out, as no file can have this name", file=str(pack.source / name)))
            continue
        try:
            _write(folder / name, pack.files[name])
            levels[name] = level
        except FileExistsError:
            faults.append(
                LevelError("left out, as only capitals tell it from another", file=str(pack.source / name))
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
    if os.name == "nt" and not is_portable(path.name.lstrip(".")):  # it could be a device, or another drive
        raise OSError(0, f"No file can be named {path.name!r}")
    with path.open("xb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _as_listed(source: Path) -> Path | None:
    real, top = Path(os.path.realpath(source)), os.path.realpath(own_levels_folder())
    return own_levels_folder() / real.relative_to(top) if real.is_relative_to(top) else None


def _earlier_version(pack: Pack) -> Path | None:
    wanted = _receipt_for(pack)
    for folder in children(own_levels_folder(), os.DirEntry.is_dir):
        if (receipt := _receipt_in(folder)) is not None and receipt.is_version_of(wanted):
            return folder
    return None


def _receipt_for(pack: Pack) -> _Receipt:
    digests = {_plain(name): _digest(data) for name, data in pack.files.items()}
    return _Receipt(pack.name, pack.world.author or "", list(map(fingerprint, pack.levels.values())), digests)


def _receipt_in(folder: Path) -> _Receipt | None:
    with suppress(AttributeError, KeyError, OSError, RecursionError, TypeError, ValueError):
        kept: Mapping[str, Any] = json.loads((folder / RECEIPT).read_bytes())
        return _Receipt(
            str(kept["name"]), str(kept["author"]), list(map(str, kept["puzzles"])), dict(kept["digests"])
        )
    return None


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:24]
