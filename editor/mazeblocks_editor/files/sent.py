"""Exports a pack, numbers its versions, and keeps the last one that was sent out."""

import hashlib
import re
from contextlib import suppress
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.store.disk import home
from mazeblocks.store.files import write_file
from mazeblocks.store.packs import SUFFIX as PACK_SUFFIX
from mazeblocks.store.packs.installing import is_same_pack
from mazeblocks.store.packs.members import is_pack_file
from mazeblocks.store.packs.pack import Pack, read_pack, save_pack
from mazeblocks.store.world_files import children
from mazeblocks.store.world_writing import new_pack_id, read_world, save_world, whole_file, world_with
from mazeblocks_editor.files.document import is_installed, is_shipped, make_folder

_KEPT = re.compile(rf"[0-9]+{re.escape(PACK_SUFFIX)}")


def kept_in(pack: Pack) -> Path:
    """In the data folder, so that the pack's own holds only what its designer put there."""
    key = pack.world.id or pack.name.casefold()
    return home() / "editor" / "sent" / hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]


def exports_of(pack: Pack) -> list[Path]:
    """The editor's copy of each version that it has exported, the lowest first."""
    files = children(kept_in(pack), lambda child: bool(_KEPT.fullmatch(child.name)))
    return sorted(files, key=lambda file: int(file.stem))


def last_export(pack: Pack, *others: Path) -> Pack | None:
    """The highest version among the kept copies, the file that it was unpacked from, and those others."""
    beside = pack.source.with_name(pack.source.name + PACK_SUFFIX)
    found = []
    for file in filter(is_pack_file, (*exports_of(pack)[-1:], *others, beside)):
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
        world = world_with(world, id=world.id or new_pack_id())
    if not is_installed(folder):
        save_world(world, folder)
    save_pack(folder, path, version=version)
    if not is_shipped(folder):  # only now, since a failed export has made no version
        save_world(world_with(world, version=version), folder)
    with suppress(LevelError):  # the export itself is done
        make_folder(kept := kept_in(read_pack(path)))
        write_file(kept / f"{version or 0}{PACK_SUFFIX}", whole_file(path))
