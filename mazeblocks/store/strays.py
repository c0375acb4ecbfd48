"""Advice on files that look meant to be played but cannot be, and on copies that were not meant at all."""

import re
from collections.abc import Container, Iterator, Mapping
from pathlib import PurePosixPath

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, fingerprint

BYTES_LOOKED_AT = 4096

_BACKUP = r"(?i)(\.(bak[0-9]*|old|orig|swp|tmp)|[~#])$"
_OTHER_ARCHIVE = r"(?i)\.(7z|rar|tar|tgz|gz|bz2|xz)$"
_UNFINISHED_DOWNLOAD = r"(?i)\.(crdownload|download|part)$"
_MISNAMED_LEVEL = r"(?i)\.toml\W|\.(tml|tom|tmol|toml+)$"
_GRID_KEY = rb"(?m)^\W{0,4}(rooms|blocks|metals)[ \t]*="
_SHARE_CODE = rb"(?i)\bmb[0-9]{1,9}-[a-z2-7]{16}"
_SYNC_CONFLICT = r"(?i)[ck]onfli[ckt].*[0-9]{4}|[0-9]{4}.*[ck]onfli[ckt]|\(.*[ck]onfli[ckt].*\)"


def advice_on(name: str, beginning: bytes) -> str | None:
    """For a file in a folder of levels that is not read as one. None if it is of no interest."""
    if name.startswith(".") or re.search(_BACKUP, name):
        return advice_on_misnamed(name, beginning)
    if re.search(_UNFINISHED_DOWNLOAD, name):
        return _("this download has not finished")
    if re.search(_OTHER_ARCHIVE, name):
        return _("only a .mazepack or .zip file is read as a pack; unpack this one here")
    if beginning.startswith(b"PK") and (
        b".toml" in beginning.lower() or _stem(name) != PurePosixPath(name).stem
    ):
        return _('this looks like a pack; rename it to "{stem}.mazepack"').format(stem=_stem(name))
    if advice := advice_on_misnamed(name, beginning):
        return advice
    if re.search(_SHARE_CODE, _legible(beginning)):
        return _("this file holds a share code; copy the code, and paste it into the game")
    return None


def advice_on_misnamed(name: str, beginning: bytes) -> str | None:
    """As `advice_on`, only for what looks like a level."""
    has_board = re.search(_GRID_KEY, _legible(beginning))
    if name.startswith("."):
        is_level = has_board and name.lower().endswith(".toml")
        return _("a file whose name begins with a dot is hidden; rename it") if is_level else None
    if re.search(_BACKUP, name) or not (has_board or re.search(_MISNAMED_LEVEL, name)):
        return None
    advice = _('only a file whose name ends in .toml is read as a level; rename it to "{stem}.toml"')
    return advice.format(stem=_stem(name))


def _stem(name: str) -> str:
    return re.split(r"(?i)\.(?:toml|mazepack|zip)", PurePosixPath(name).stem)[0]


def _legible(beginning: bytes) -> bytes:
    return beginning.replace(b"\0", b"")  # as UTF-16 has


def likely_copies(levels: Mapping[str, Level], listed: Container[str]) -> Iterator[str]:
    """The stems that look like the work of a sync program or a file manager.

    Those add to the original's name in any language, so an unlisted file counts if it is like its original.
    """
    for stem, level in levels.items():
        beginnings = (stem[: gap.start()] for gap in re.finditer(r"[\W_]", stem))
        originals = [] if stem in listed else [levels[start] for start in beginnings if start in levels]
        if re.search(_SYNC_CONFLICT, stem) or any(
            stem.endswith(")") or one.name == level.name or fingerprint(one) == fingerprint(level)
            for one in originals
        ):
            yield stem
