"""The letters of a share code: `mb1-`, then in base 32 a deflated file and the CRC-32 of the deflated bytes.

Base 32 has no capitals to lose and no punctuation for a chat program to read as markup. A deflate stream
marks its own end, so a code can be told from the words that follow it, however it was wrapped.
An attempt's code begins with `mba1-`, and has a zero byte and the attempt's log after the level's file.
"""

import base64
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise, product
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import visible
from mazeblocks.core.i18n import _
from mazeblocks.store.toml_text import MAX_BYTES, require_small

VERSION = 1
LEVEL, ATTEMPT = "mb", "mba"  # how their codes begin

_LONGEST_TEXT = 4 * MAX_BYTES
_CHECKSUM_BYTES = 4
_RAW_DEFLATE = -15
# Phrases that deflate can refer back to. They are part of version 1: any change breaks every code.
_PHRASES = (
    b'kind = "cloud"\nturns = \ndiagonal = true\nreturns = true\nblocks = """\n\n[walls]\nsolid = ["0,0:N", '
    b'"1,0:E"]\n\n[target]\nwater = \nco2 = \nheat = \nkind = "forge"\nmarks = \ncooling = \nslots = \n'
    b'stacks = ["\nstack_height = [\nstack_width = [\nseed = \nmould = """\nmetals = """\n'
    b'movement = "shift"\npivots = ["\nfused = ["\nauthor = "\nnotes = "Generated from seed '
    b'"""\nstart = "0,1"\ngoal = "2,2"\nlocked = ["1,1", "2,1"]\n'
    b'format = 1\nname = "Untitled"\npar = 3\nrooms = """\nNE EW ES SW NW NS NES NEW NSW ESW NESW\n"""\n'
)

_GAP = r"[\s>|\\*_=`]*+"
_LETTERS = rf"(?:(?<![a-z])m{_GAP}b{_GAP}(a)|m{_GAP}b)"  # "mba" ends words, as in "samba"
_PREFIX = rf"{_LETTERS}{_GAP}([0-9]{{1,9}}){_GAP}[-\u2010-\u2015\u2043\u2212\ufe58\ufe63]"
_WORD = re.compile("[a-z2-7]+")
_MARKUP = r"(?m)</?[A-Za-z]+(?:[ /][^<>]{0,400})?>|=20$|^[ \t>]*+[A-Z]{1,4}>(?= )"
_LONGER_THAN_A_WORD = 12
_LETTERS_TO_TRY = 8_000_000  # in one message, in search of codes that a chat has split
_WORDS_BETWEEN_PARTS = 24
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_AS_DIGITS = str.maketrans("abcdefghijklmnopqrstuvwxyz234567", "0123456789abcdefghijklmnopqrstuv")


class FoundCode(NamedTuple):
    code: str
    whole: bool

    @property
    def is_attempt(self) -> bool:
        return self.code.startswith(ATTEMPT)


def code_of(file: bytes, log: bytes | None = None) -> str:
    """With a log, an attempt's code. Raises LevelError."""
    require_small(contents := file if log is None else file + b"\0" + log)
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_PHRASES)
    return _code_for(packer.compress(contents) + packer.flush(), LEVEL if log is None else ATTEMPT)


def codes_in(message: str) -> list[FoundCode]:
    """Each code once, in order and tidied. Of a damaged one, only its beginning."""
    found = list(dict.fromkeys(_candidates(_plain(message[:_LONGEST_TEXT]))))
    whole = "\n".join(one.code for one in found if one.whole)
    return [one for one in found if one.whole or one.code not in whole]  # a link's label may be cut short


def best_code_in(message: str) -> FoundCode | None:
    """The first that is whole, or else the first. An attempt's wins, since a reply may quote the level's."""
    return max(codes_in(message), key=lambda found: (found.whole, found.is_attempt), default=None)


def file_in(message: str) -> bytes:
    """The level's file in the message's code, of either kind. Raises LevelError."""
    return contents_of(message)[0]


def contents_of(message: str) -> tuple[bytes, bytes | None]:
    """The level's file, and an attempt's log. Raises LevelError."""
    if (found := best_code_in(message)) is None:
        raise LevelError(
            _('this is not a share code; one begins with "mb{version}-"').format(version=VERSION)
        )
    version, letters = found.code.removeprefix(ATTEMPT if found.is_attempt else LEVEL).split("-")
    if int(version) > VERSION:
        raise LevelError(_("it comes from a newer version of Maze Blocks; update the game to open it"))
    file, _letters = _inflated(letters)
    require_small(file)
    if not found.whole:
        raise LevelError(_("it is damaged or cut short; copy the whole code again"))
    level, _zero, log = file.partition(b"\0")
    return (level, log) if found.is_attempt else (file, None)


def _plain(message: str) -> str:
    from html import unescape
    from urllib.parse import unquote

    text = re.sub(_MARKUP, " ", "\n".join(visible(message).splitlines()))
    text = re.sub("&#[0-9]{9,}", " ", text)  # `unescape` raises for a number of thousands of digits
    return visible(unquote(unescape(text))).translate(_FULL_WIDTH).lower()


def _candidates(text: str) -> Iterator[FoundCode]:
    first_word = re.search(r"[^\W_]", text)
    for prefix, following in pairwise([*re.finditer(_PREFIX, text), None]):
        assert prefix is not None
        # Up to the next prefix's end, since a code's own last letters may look like one.
        rest = text[prefix.end() : following.end() if following else len(text)]
        start, words = f"{LEVEL}{prefix[1] or ''}{prefix[2]}-", _WORD.findall(rest)
        readings = islice(_readings(words, rest), 1 + _LETTERS_TO_TRY // (len(text) + 1000))
        if int(prefix[2]) == VERSION and (letters := next(filter(None, map(_whole, readings)), None)):
            yield FoundCode(start + letters, whole=True)
        elif (first_word and first_word.start() == prefix.start()) or _is_garbled(words):
            yield FoundCode(start + "".join(words[:1]), whole=False)


def _readings(words: list[str], text: str) -> Iterator[list[str]]:
    """The words that may make up a code, the likeliest first. Its checksum tells which reading is right.

    A chat puts names and times between a code's parts. Those are shorter than the parts, or else they come
    again and again. But the first part and the last may be of any length.
    """
    yield words
    others = [word for word in re.findall("[a-z0-9]+", text) if _WORD.fullmatch(word)]
    first = others.pop(0) if others and not re.match(r"\W*\n", text) else ""  # it may break at its hyphen
    counts = Counter(others)
    single = [(at, len(word)) for at, word in enumerate(others) if counts[word] == 1]
    lengths = sorted({length for _at, length in single}, reverse=True)
    for strays, shortest in product(range(4), [len(text), *lengths]):  # strays are long words after the code
        parts = [at for at, length in single if length >= shortest]
        if strays <= len(parts):
            parts = parts[: len(parts) - strays]
            body, end = [first, *(others[at] for at in parts)], max(parts, default=-1) + 1
            for last in others[end : end + _WORDS_BETWEEN_PARTS] or [""]:
                yield [*body, last]


def _whole(words: list[str]) -> str | None:
    """The letters of the code that the words begin with, if it ends where a word does."""
    _file, right = _inflated(letters := "".join(words))
    return (
        right if right and letters.startswith(right) and len(right) in accumulate(map(len, words)) else None
    )


def _is_garbled(words: list[str]) -> bool:
    return bool(words) and len(words[0]) >= _LONGER_THAN_A_WORD


def _inflated(letters: str) -> tuple[bytes, str | None]:
    """The file that the letters begin with, and the letters that it ought to have, if its stream ends."""
    unpacker = zlib.decompressobj(wbits=_RAW_DEFLATE, zdict=_PHRASES)
    data = _decoded(letters)
    try:
        file = unpacker.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        return b"", None
    return file, _letters_for(data[: len(data) - len(unpacker.unused_data)]) if unpacker.eof else None


def _decoded(letters: str) -> bytes:
    """As `b32decode`, which would take a tenth of a second over a long message."""
    digits = letters.translate(_AS_DIGITS) + "0" * (8 - len(letters) % 8)
    return int(digits, 32).to_bytes(len(digits) * 5 // 8)


def _code_for(packed: bytes, prefix: str) -> str:
    return f"{prefix}{VERSION}-{_letters_for(packed)}"


def _letters_for(packed: bytes) -> str:
    letters = base64.b32encode(packed + zlib.crc32(packed).to_bytes(_CHECKSUM_BYTES))
    return letters.decode().rstrip("=").lower()
