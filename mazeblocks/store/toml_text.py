"""Reads and writes TOML. Reading forgives what editors, chat and mail do to a file, or raises LevelError."""

import codecs
import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import INVISIBLE, shown
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.store.disk import reason_for

MAX_BYTES = 256 * 1024
MAX_NESTING = 16
NO_BREAK_SPACES = "\u00a0\u2007\u202f"

_LONG_DOTTED_KEY = re.compile(rf"(?:\.[ \t]*+[\w-]++[ \t]*+){{{MAX_NESTING}}}")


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
            raise LevelError(_("found a folder; expected a level file"))
        with path.open("rb") as stream:
            return stream.read(-1 if whole else MAX_BYTES + 1)
    except LevelError:
        raise
    except (OSError, ValueError) as trouble:
        raise LevelError(_("cannot be read: {reason}").format(reason=reason_for(trouble))) from None


def require_small(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise LevelError(_("too large; the limit is {limit} KiB").format(limit=MAX_BYTES // 1024))


def parse_table(data: bytes | str) -> dict[str, Any]:
    text = text_of(data)
    try:
        return _loaded(text)
    except LevelError:
        _refuse_other_formats(text.encode())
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
        _refuse_other_formats(raw)
        raise
    return re.sub(f"[{NO_BREAK_SPACES}]", " ", text)


def _loaded(text: str) -> dict[str, Any]:
    _require_shallow(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as fault:
        raise _bad_toml(str(fault), text) from None
    except ValueError:  # Python's own limit on the digits of a number
        raise LevelError(_("found a number with thousands of digits; expected at most 9")) from None


def _decode(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        raise LevelError(_("found the encoding UTF-32; save the file as UTF-8"))
    encoding = "UTF-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "UTF-8"
    if encoding == "UTF-8" and b"\0" in raw:
        raise LevelError(
            _(
                "found zero bytes, as in a binary file or in the encoding UTF-16 without a byte-order mark; "
                "save the file as UTF-8"
            )
        )
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as fault:
        line = raw[: fault.start].decode(encoding, errors="replace").count("\n") + 1
        raise LevelError(
            _(
                "found byte 0x{byte:02X} on line {line}, which is not in the encoding {encoding}; "
                "save the file as UTF-8"
            ).format(byte=raw[fault.start], line=line, encoding=encoding)
        ) from None


def _require_shallow(text: str) -> None:
    """tomllib recurses on brackets, and needs quadratic memory for a key of many dotted parts."""
    bare = STRING_OR_COMMENT.sub("_", text)
    depth = deepest = 0
    for bracket in re.findall(r"[][{}]", bare):
        depth = depth + 1 if bracket in "[{" else max(0, depth - 1)
        deepest = max(deepest, depth)
    if deepest > MAX_NESTING or _LONG_DOTTED_KEY.search(bare):
        problem = ngettext(
            "the nesting is too deep; the limit is {count} level",
            "the nesting is too deep; the limit is {count} levels",
            MAX_NESTING,
        )
        raise LevelError(problem.format(count=MAX_NESTING))


def _bad_toml(message: str, text: str) -> LevelError:
    place = re.search(r" \(at (?:line (\d+), column (\d+)|end of document)\)$", message)
    cause = message[: place.start() if place else None][:120]
    cause = cause[:1].lower() + cause[1:]
    lines = text.rstrip("\n").split("\n")
    if place is None or place[1] is None:
        return LevelError(
            _(
                "bad TOML on line {line}, where the file ends: {cause}; "
                "look for a missing value, or quotes or brackets that were never closed"
            ).format(line=len(lines), cause=cause)
        )
    number = min(int(place[1]), len(lines))
    line = lines[number - 1].strip()
    problem = _bad_line_text(cause, line)
    return LevelError(problem.format(line=number, column=place[2], cause=cause, text=shown(line)))


def _bad_line_text(cause: str, line: str) -> str:
    """`cause` is tomllib's own message, which is always in English."""
    if cause.startswith(("cannot overwrite", "cannot declare")):
        return _("bad TOML on line {line}, column {column}: {cause}; found {text}; write each key once")
    if re.search("[“”„‘’]", line):
        return _('bad TOML on line {line}, column {column}: {cause}; found {text}; use straight quotes (")')
    if "\\" in line:
        return _("bad TOML on line {line}, column {column}: {cause}; found {text}; write a backslash twice")
    return _(
        "bad TOML on line {line}, column {column}: {cause}; found {text}; "
        'expected key = value, with text and cells in quotes and a grid between """ and """'
    )


_OTHER_FORMATS = {
    rb"\{\\rtf": N_(
        "found rich text (RTF); save it as plain text, which in TextEdit is Format > Make Plain Text"
    ),
    rb"%PDF-": N_("found a PDF document; copy its text, and save it as plain text"),
    rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(Content_Types|opendocument|word/|\.iwa)": N_(
        "found a word processor's or spreadsheet's document; save it as plain text"
    ),
    rb"PK\x03\x04": N_("found a zip archive; unpack it, or end its name in .mazepack if it is a pack"),
    rb"\x1f\x8b|7z\xbc\xaf|Rar!|\xfd7zXZ|BZh[1-9]1AY": N_("found a compressed archive; unpack it first"),
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|avif)": N_(
        "found a picture; expected a text file in TOML"
    ),
    rb"(?i:<!doctype html|<(html|head|body|meta)\b)|bplist00.*WebMainResource": N_(
        "found a web page (HTML); download the raw file, not the page that shows it"
    ),
    rb"<\?xml|<svg\b": N_("found an XML document; expected a text file in TOML"),
    rb'(\[\s*)?\{\s*"': N_("found JSON; expected a text file in TOML, with lines of key = value"),
    rb"version https://git-lfs": N_('found a Git LFS pointer; fetch the file itself with "git lfs pull"'),
    rb"L\0\0\0\x01\x14\x02\0|book\0\0\0\0mark|\[InternetShortcut\]": N_("found a shortcut; open its target"),
}


def _refuse_other_formats(data: bytes) -> None:
    """Recognises, by their first bytes, the files that get mistaken for a level."""
    beginning = data[:4096].removeprefix(codecs.BOM_UTF8).lstrip()
    for signature, problem in _OTHER_FORMATS.items():
        if re.match(signature, beginning, re.DOTALL):
            raise LevelError(_(problem)) from None


# Each alternative always matches once it has begun, so that unclosed quotes cannot make the scan slow.
STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?|'''
    r"""'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?|\#[^\n]*""",
    re.DOTALL,
)
_BLANK = rf"[ \t{INVISIBLE}]*+"
_KEY = rf"[\w-]++{_BLANK}="
_FENCE = r"(?:`++|~~~++)(?:[ \t]*+\w++[ \t]*+$)?"


def has_keys(text: str) -> bool:
    """A sentence such as `par = 2, try it` has none."""
    value = r"[\"'“\[]|[0-9]++[^\S\n]*+(?:#|$)"
    return re.search(rf"(?m)^[^\w\n]*+{_KEY}[ \t]*+(?:{value})", text) is not None


def unwrapped(text: str) -> str:
    """Strips the quoting and fences of chat and mail from invalid TOML. Lines keep their numbers."""
    text = _unquoted(re.sub("[\x85\u2028\u2029]", "\n", text))
    text = _outside_strings(text, rf"[\x00-\x08\x0b-\x1f\x7f{INVISIBLE}]+", "")
    return _unfenced(_outside_strings(text, r"[^\S\n\t ]", " "))


def _outside_strings(text: str, pattern: str, replacement: str) -> str:
    either = re.compile(f"({STRING_OR_COMMENT.pattern})|{pattern}", re.DOTALL)
    return either.sub(lambda found: found[1] or replacement, text)


def _unquoted(text: str) -> str:
    first_key = re.search(rf"(?m)^((?:{_BLANK}>)*+){_BLANK}{_KEY}", text)
    if first_key is None or not first_key[1]:
        return text
    marks = re.compile(rf"(?:{_BLANK}>){{{first_key[1].count('>')}}} ?")
    lines = text.split("\n")
    last_quoted = max(number for number, line in enumerate(lines) if marks.match(line))
    return _without_greetings(
        [marks.sub("", one, 1) if marks.match(one) else one for one in lines], last_quoted
    )


def _without_greetings(lines: list[str], last_quoted: int) -> str:
    """A mail has words before the first key and after the last value, which no fence marks off."""
    bare = STRING_OR_COMMENT.sub(lambda found: re.sub(".+", '"', found[0]), "\n".join(lines)).split("\n")
    keyed = [number for number, line in enumerate(bare) if re.match(rf"{_BLANK}`*+{_KEY}", line)]
    if not keyed:
        return "\n".join(lines)
    later = range(keyed[-1] + 1, len(lines))
    apart = (n for n in later if n > last_quoted or not bare[n - 1].strip())
    words = (n for n in apart if re.match(r"[^\W\d]|--|>", bare[n]))
    end = next(words, len(lines))
    return "\n".join(
        line if keyed[0] <= number < end or (number < end and line.startswith(("#", "`"))) else ""
        for number, line in enumerate(lines)
    )


def _unfenced(text: str) -> str:
    # An apostrophe among a message's words opens no string.
    bare = re.sub(r"(?<=\w)'(?=\w)", "_", text)
    bare = STRING_OR_COMMENT.sub(lambda found: '"' * len(found[0]), bare)
    fences = [fence.span() for fence in re.finditer(_FENCE, bare, re.MULTILINE)]
    if not fences:
        return text
    edges = [0, *(edge for fence in fences for edge in fence), len(text)]
    pieces = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    for outer in (0, -1):
        if not re.search(rf"(?m)^{_BLANK}{_KEY}", pieces[outer]):
            pieces[outer] = "\n" * pieces[outer].count("\n")
    return "".join(pieces)


_LINE_WIDTH = 100


def table_text(table: Mapping[str, object]) -> str:
    """The keys in the order given, then any inner tables."""
    inner = {key: value for key, value in table.items() if isinstance(value, Mapping)}
    lines = "".join(f"{key} = {value_text(value)}\n" for key, value in table.items() if key not in inner)
    return lines + "".join(f"\n[{key}]\n{table_text(value)}" for key, value in inner.items())


def value_text(value: object) -> str:
    import tomli_w

    if isinstance(value, list | tuple):
        # tomli-w gives every item a line of its own, which buries a short list of cells.
        items = [value_text(item) for item in value]
        inline = f"[{', '.join(items)}]"
        if len(inline) <= _LINE_WIDTH:
            return inline
        return "[\n" + "".join(f"    {item},\n" for item in items) + "]"
    # Reading makes plain characters of raw carriage returns and no-break spaces, so those are escaped.
    multiline = isinstance(value, str) and "\r" not in value
    text = tomli_w.dumps({"key": value}, multiline_strings=multiline).removeprefix("key = ")[:-1]
    return re.sub(f"[{NO_BREAK_SPACES}]", lambda space: f"\\u{ord(space[0]):04x}", text)
