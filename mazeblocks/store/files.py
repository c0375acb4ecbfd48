"""Level files. Every failure, of the disk too, is a LevelError that names the file."""

import os
from collections.abc import Mapping
from pathlib import Path, PurePath

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import visible
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import MAX_NAME_LENGTH, Level, grids_of, level_as_dict, require_level
from mazeblocks.store.disk import reason_for, write_atomically
from mazeblocks.store.packs.members import is_in_pack, read_file
from mazeblocks.store.toml_text import (
    faults_of,
    has_keys,
    parse_table,
    read_bytes,
    require_small,
    table_text,
    text_of,
)

_PROSE = ("name", "author", "notes", "lesson")


def read_level(path: str | os.PathLike[str]) -> Level:
    file = os.fspath(path)
    with faults_of(file):
        return parse_level(read_file(Path(path)), file)


def parse_level(data: bytes | str, file: str | None = None) -> Level:
    """`file` is named in any fault, and its stem names a level that has no name."""
    with faults_of(file):
        table = {
            key: value if key in _PROSE else _visible(value)
            for key, value in parse_table(_file_of_code_in(data) or data).items()
        }
        if file is not None and (stem := name_from(PurePath(file).stem)):
            table.setdefault("name", stem)
        return level_from_table(table)


def _file_of_code_in(data: bytes | str) -> bytes | None:
    """What the share code holds, if the text has one in place of a level's keys."""
    text = text_of(data)
    if has_keys(text):
        return None
    from mazeblocks.store.code_text import codes_in, file_in  # late: few files hold a code

    if not (codes := codes_in(text)):
        return None
    if (count := sum(code.whole for code in codes)) > 1:
        problem = ngettext(
            "found {count} share code; give each a file of its own",
            "found {count} share codes; give each a file of its own",
            count,
        )
        raise LevelError(problem.format(count=count))
    try:
        return file_in(text)
    except LevelError as fault:
        raise LevelError(_("found a share code, but {problem}").format(problem=fault.problem)) from None


def _visible(value: object) -> object:
    if isinstance(value, dict):
        return {key: _visible(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_visible, value))
    return visible(value) if isinstance(value, str) else value


def name_from(file_name: str) -> str:
    """A file's or folder's name as text that can be shown and saved, which not every name on disk is."""
    return file_name.encode(errors="replace").decode().strip()[:MAX_NAME_LENGTH]


def level_text(level: Level) -> str:
    """The level's file in its standard form. Raises LevelError if that is too large to be read back."""
    text = table_text(level_as_dict(require_level(level)))
    require_small(text.encode())
    return text


def level_bytes(level: Level, old: bytes | None = None, file: str | None = None) -> bytes:
    """What to save over `old`: its comments, order and spelling stay wherever the value has not changed.

    `file` is as for `parse_level`. Raises LevelError if the result is too large to be read back.
    """
    standard = level_text(level).encode()
    if old is None:
        return standard
    try:
        before = parse_level(old, file)
    except LevelError:
        return _over_a_broken_file(level, old, file) or standard
    if before == level:
        return old
    if old == level_text(before).encode():
        return standard
    return _merged(level, old, level_as_dict(before), file)


def _over_a_broken_file(level: Level, old: bytes, file: str | None) -> bytes | None:
    try:
        return _merged(level, old, parse_table(old), file, grids={})
    except LevelError:
        return None


def _merged(
    level: Level,
    old: bytes,
    was: Mapping[str, object],
    file: str | None,
    grids: Mapping[str, Mapping[str, str]] | None = None,
) -> bytes:
    from mazeblocks.store.toml_merging import merged  # late, as tomlkit is slow to import

    grids = grids_of(level) if grids is None else grids
    return merged(old, was, level_as_dict(level), grids, lambda data: parse_level(data, file) == level)


def save_level(level: Level, path: str | os.PathLike[str]) -> None:
    """Writes the level, keeping what it can of the file that is there. Raises LevelError."""
    old = old_bytes(Path(path))
    with faults_of(os.fspath(path)):
        if (data := level_bytes(level, old, os.fspath(path))) != old:
            write_file(path, data)


def old_bytes(path: Path) -> bytes | None:
    """The bytes that a write would replace. None if it is not a readable file, such as a pipe."""
    try:
        return read_bytes(path) if path.is_file() else None
    except (LevelError, OSError):
        return None


def write_file(path: str | os.PathLike[str], data: bytes) -> None:
    """An atomic write whose failure is a LevelError in plain words."""
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as trouble:
        if is_in_pack(Path(path)):
            raise LevelError(_("cannot be written: it is inside a pack"), file=os.fspath(path)) from None
        if isinstance(trouble, FileNotFoundError):
            raise LevelError(
                _("cannot be written: its folder does not exist"), file=os.fspath(path)
            ) from None
        raise LevelError(
            _("cannot be written: {reason}").format(reason=reason_for(trouble)), file=os.fspath(path)
        ) from None
