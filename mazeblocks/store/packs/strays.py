"""Files among the player's levels that were surely meant to be played, but cannot be as they are."""

import os
import re
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.store.packs.archive import is_pack_name
from mazeblocks.store.packs.members import is_pack_file, opened
from mazeblocks.store.world_files import children

_BACKUP = re.compile(r"(?i)(\.(bak[0-9]*|old|orig|swp|tmp)|[~#])$")
_OTHER_ARCHIVE = re.compile(r"(?i)\.(7z|rar|tar|tgz|gz|bz2|xz)$")
_UNFINISHED_DOWNLOAD = re.compile(r"(?i)\.(crdownload|download|part)$")
_MISNAMED_LEVEL = re.compile(r"(?i)\.toml\W|\.(tml|tom|tmol|toml+)$")
_GRID_KEY = re.compile(rb"(?m)^\W{0,4}(rooms|blocks|metals)[ \t]*=")
_SHARE_CODE = re.compile(rb"(?i)\bmb[0-9]{1,9}-[a-z2-7]{16}")
_BYTES_LOOKED_AT = 4096


def strays_in(folder: Path) -> dict[Path, LevelError]:
    """Each such file with what to do about it. For a pack's file, the levels that it has to leave out."""
    if is_pack_file(folder):
        try:
            return {Path(str(fault.file)): fault for fault in opened(folder).left_out}
        except LevelError:
            return {}
    advised = ((path, _advice(path)) for path in children(folder, _is_unlisted))
    return {path: LevelError(advice, file=str(path)) for path, advice in advised if advice}


def _is_unlisted(child: os.DirEntry[str]) -> bool:
    if child.name.lower().endswith(".toml") or _BACKUP.search(child.name):
        return False
    return child.is_file() and not is_pack_name(Path(child.name))


def _advice(path: Path) -> str | None:
    if _UNFINISHED_DOWNLOAD.search(path.name):
        return "this download has not finished"
    if _OTHER_ARCHIVE.search(path.name):
        return "only a .mazepack or .zip file is read as a pack; unpack this one here"
    try:
        with path.open("rb") as stream:
            beginning = stream.read(_BYTES_LOOKED_AT).replace(b"\0", b"")  # which makes UTF-16 legible
    except OSError:
        beginning = b""
    stem = re.split(r"(?i)\.(?:toml|mazepack|zip)", path.stem)[0]
    if beginning.startswith(b"PK") and (b".toml" in beginning.lower() or stem != path.stem):
        return f'this looks like a pack; rename it to "{stem}.mazepack"'
    if _MISNAMED_LEVEL.search(path.name) or _GRID_KEY.search(beginning):
        return f'only a file whose name ends in .toml is read as a level; rename it to "{stem}.toml"'
    if _SHARE_CODE.search(beginning):
        return "this file holds a share code; copy the code, and paste it into the game"
    return None
