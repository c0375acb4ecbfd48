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
    """For a file whose name does not end in .toml. None if it is of no interest."""
    if re.search(_BACKUP, name):
        return None
    if re.search(_UNFINISHED_DOWNLOAD, name):
        return _("this download has not finished")
    if re.search(_OTHER_ARCHIVE, name):
        return _("only a .mazepack or .zip file is read as a pack; unpack this one here")
    beginning = beginning.replace(b"\0", b"")  # which makes UTF-16 legible
    whole_stem = PurePosixPath(name).stem
    stem = re.split(r"(?i)\.(?:toml|mazepack|zip)", whole_stem)[0]
    if beginning.startswith(b"PK") and (b".toml" in beginning.lower() or stem != whole_stem):
        return _('this looks like a pack; rename it to "{stem}.mazepack"').format(stem=stem)
    if re.search(_MISNAMED_LEVEL, name) or re.search(_GRID_KEY, beginning):
        return _(
            'only a file whose name ends in .toml is read as a level; rename it to "{stem}.toml"'
        ).format(stem=stem)
    if re.search(_SHARE_CODE, beginning):
        return _("this file holds a share code; copy the code, and paste it into the game")
    return None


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
