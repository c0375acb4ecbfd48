"""From bytes to a TOML table, forgiving what editors, chat and mail do to a file. Faults are LevelErrors."""

import codecs
import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.store.safe_write import reason_for
from mazeblocks.store.text.file_sorts import wrong_sort
from mazeblocks.store.text.unwrapping import STRING_OR_COMMENT, unwrapped

MAX_BYTES = 256 * 1024
MAX_NESTING = 16
NO_BREAK_SPACES = "\u00a0\u2007\u202f"

_ENCODING_ADVICE = "save the file as UTF-8"
_LONG_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")
_TOML_PLACE = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")


@contextmanager
def faults_of(file: str | None) -> Iterator[None]:
    """Names the file in any LevelError raised inside."""
    try:
        yield
    except LevelError as fault:
        fault.file = file
        raise


def read_bytes(path: Path, *, whole: bool = False) -> bytes:
    """The file's bytes, or just enough of them to tell that it is too large. A copy needs them `whole`."""
    try:
        if path.is_dir():
            raise LevelError("found a folder; expected a level file")
        with path.open("rb") as stream:
            return stream.read(-1 if whole else MAX_BYTES + 1)
    except LevelError:
        raise
    except (OSError, ValueError) as trouble:
        raise LevelError(f"cannot be read: {reason_for(trouble)}") from None


def require_small(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise LevelError(f"too large; the limit is {MAX_BYTES // 1024} KiB")


def parse_table(data: bytes | str) -> dict[str, Any]:
    text = text_of(data)
    try:
        return _loaded(text)
    except LevelError:
        _refuse_wrong_sort(text.encode())
        return _loaded(unwrapped(text))


def toml_text(data: bytes) -> str:
    """The text that `parse_table` takes the table from."""
    text = text_of(data)
    try:
        _loaded(text)
    except LevelError:
        return unwrapped(text)
    return text


def text_of(data: bytes | str) -> str:
    """With plain line ends and spaces."""
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    try:
        require_small(raw)
        text = re.sub(r"\r\r?\n|\r", "\n", _decode(raw).lstrip("\ufeff"))
    except LevelError:
        _refuse_wrong_sort(raw)
        raise
    return re.sub(f"[{NO_BREAK_SPACES}]", " ", text)


def _refuse_wrong_sort(raw: bytes) -> None:
    if problem := wrong_sort(raw):
        raise LevelError(problem) from None


def _loaded(text: str) -> dict[str, Any]:
    _require_shallow(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as fault:
        raise _bad_toml(str(fault), text) from None
    except ValueError:  # Python's own limit on the digits of a number
        raise LevelError("found a number with thousands of digits; expected at most 9") from None


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise LevelError(f"found the encoding UTF-32; {_ENCODING_ADVICE}")
    encoding = "UTF-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "UTF-8"
    if encoding == "UTF-8" and b"\0" in raw:
        raise LevelError(
            "found zero bytes, as in a binary file or in the encoding UTF-16 without a byte-order mark; "
            + _ENCODING_ADVICE
        )
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as fault:
        line = raw[: fault.start].decode(encoding, errors="replace").count("\n") + 1
        raise LevelError(
            f"found byte 0x{raw[fault.start]:02X} on line {line}, which is not in the encoding {encoding}; "
            + _ENCODING_ADVICE
        ) from None


def _require_shallow(text: str) -> None:
    """tomllib recurses on brackets, and needs quadratic memory for a key of many dotted parts."""
    bare = STRING_OR_COMMENT.sub("_", text)
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        deepest = max(deepest, depth)
    if deepest > MAX_NESTING or _LONG_DOTTED_KEY.search(bare):
        raise LevelError(f"the nesting is too deep; the limit is {MAX_NESTING} levels")


def _bad_toml(message: str, text: str) -> LevelError:
    place = _TOML_PLACE.search(message)
    cause = message[: place.start() if place else None][:120]
    cause = cause[:1].lower() + cause[1:]
    lines = text.rstrip("\n").split("\n")
    if place is None or place[1] is None:
        return LevelError(
            f"bad TOML on line {len(lines)}, where the file ends: {cause}; "
            "look for a missing value, or quotes or brackets that were never closed"
        )
    number = min(int(place[1]), len(lines))
    line = lines[number - 1].strip()
    return LevelError(
        f"bad TOML on line {number}, column {place[2]}: {cause}; found {shown(line)}; {_advice(cause, line)}"
    )


def _advice(cause: str, line: str) -> str:
    if cause.startswith(("cannot overwrite", "cannot declare")):
        return "write each key once"
    if re.search("[“”„‘’]", line):
        return 'use straight quotes (")'
    if "\\" in line:
        return "write a backslash twice"
    return 'expected key = value, with text and cells in quotes and a grid between """ and """'
