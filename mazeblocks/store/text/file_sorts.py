"""Names the sorts of file that get mistaken for a level, by their first bytes."""

import re

_PLAIN_TEXT = "save it as plain text"
_EXPECTED = "expected a text file in TOML"
_SORTS = {
    rb"\{\\rtf": f"rich text (RTF); {_PLAIN_TEXT}, which in TextEdit is Format > Make Plain Text",
    rb"%PDF-": f"a PDF document; copy its text, and {_PLAIN_TEXT}",
    rb"\xd0\xcf\x11\xe0|PK\x03\x04.*(Content_Types|opendocument|word/|\.iwa)": (
        f"a word processor's or spreadsheet's document; {_PLAIN_TEXT}"
    ),
    rb"PK\x03\x04": "a zip archive; unpack it, or end its name in .mazepack if it is a pack",
    rb"\x1f\x8b|7z\xbc\xaf|Rar!|\xfd7zXZ|BZh[1-9]1AY": "a compressed archive; unpack it first",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|....ftyp(heic|avif)": f"a picture; {_EXPECTED}",
    rb"(?i:<!doctype html|<(html|head|body|meta)\b)|bplist00.*WebMainResource": (
        "a web page (HTML); download the raw file, not the page that shows it"
    ),
    rb"<\?xml|<svg\b": f"an XML document; {_EXPECTED}",
    rb'(\[\s*)?\{\s*"': f"JSON; {_EXPECTED}, with lines of key = value",
    rb"version https://git-lfs": 'a Git LFS pointer; fetch the file itself with "git lfs pull"',
    rb"L\0\0\0\x01\x14\x02\0|book\0\0\0\0mark|\[InternetShortcut\]": "a shortcut; open its target",
}


def wrong_sort(data: bytes) -> str | None:
    """What the file is and what to do about it, if it is of a known sort."""
    beginning = data[:4096].removeprefix(b"\xef\xbb\xbf").lstrip()
    return next(
        (f"found {sort}" for sign, sort in _SORTS.items() if re.match(sign, beginning, re.DOTALL)), None
    )
