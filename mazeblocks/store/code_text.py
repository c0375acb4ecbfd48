"""The letters of a share code: `mb1-`, then in base 32 a deflated file and the CRC-32 of the deflated bytes.

Base 32 has no capitals to lose and no punctuation for a chat program to read as markup. A deflate stream
marks its own end, so a code can be told from the words that follow it, however it was wrapped.
"""

import base64
import re
import zlib
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import visible
from mazeblocks.core.i18n import _
from mazeblocks.store.toml_text import MAX_BYTES, require_small

VERSION = 1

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
_PREFIX = rf"m{_GAP}b{_GAP}([0-9]{{1,9}}){_GAP}[-\u2010-\u2015\u2043\u2212\ufe58\ufe63]"
_WORD = re.compile("[a-z2-7]+")
_MARKUP = r"(?m)</?[A-Za-z]+(?:[ /][^<>]{0,400})?>|=20$|^[ \t>]*+[A-Z]{1,4}>(?= )"
_LONGER_THAN_A_WORD = 12
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_AS_DIGITS = str.maketrans("abcdefghijklmnopqrstuvwxyz234567", "0123456789abcdefghijklmnopqrstuv")


class FoundCode(NamedTuple):
    code: str
    whole: bool


def code_of(file: bytes) -> str:
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_PHRASES)
    return _code_for(packer.compress(file) + packer.flush())


def codes_in(message: str) -> list[FoundCode]:
    """Each code once, in order and tidied. Of a damaged one, only its beginning."""
    found = list(dict.fromkeys(_candidates(_plain(message[:_LONGEST_TEXT]))))
    whole = "\n".join(one.code for one in found if one.whole)
    return [one for one in found if one.whole or one.code not in whole]  # a link's label may be cut short


def best_code_in(message: str) -> FoundCode | None:
    """The first that is whole, or else the first."""
    return max(codes_in(message), key=lambda found: found.whole, default=None)


def file_in(message: str) -> bytes:
    """What the message's code holds. Raises LevelError."""
    if (found := best_code_in(message)) is None:
        raise LevelError(
            _('this is not a share code; one begins with "mb{version}-"').format(version=VERSION)
        )
    version, letters = found.code.removeprefix("mb").split("-")
    if int(version) > VERSION:
        raise LevelError(_("it comes from a newer version of Maze Blocks; update the game to open it"))
    file, _code = _inflated(letters)
    require_small(file)
    if not found.whole:
        raise LevelError(_("it is damaged or cut short; copy the whole code again"))
    return file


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
        words = _WORD.findall(text, prefix.end(), following.end() if following else len(text))
        start = f"mb{prefix[1]}-"
        _file, code = _inflated(letters := "".join(words))
        if (
            code
            and (start + letters).startswith(code)
            and len(code) - len(start) in accumulate(map(len, words))
        ):
            yield FoundCode(code, whole=True)
        elif (first_word and first_word.start() == prefix.start()) or _is_garbled(words):
            yield FoundCode(start + "".join(words[:1]), whole=False)


def _is_garbled(words: list[str]) -> bool:
    return bool(words) and len(words[0]) >= _LONGER_THAN_A_WORD


def _inflated(letters: str) -> tuple[bytes, str | None]:
    """The file that the letters begin with, and its code if the stream came to its end."""
    unpacker = zlib.decompressobj(wbits=_RAW_DEFLATE, zdict=_PHRASES)
    data = _decoded(letters)
    try:
        file = unpacker.decompress(data, MAX_BYTES + 1)
    except zlib.error:
        return b"", None
    return file, _code_for(data[: len(data) - len(unpacker.unused_data)]) if unpacker.eof else None


def _decoded(letters: str) -> bytes:
    """As `b32decode`, which would take a tenth of a second over a long message."""
    digits = letters.translate(_AS_DIGITS) + "0" * (8 - len(letters) % 8)
    return int(digits, 32).to_bytes(len(digits) * 5 // 8)


def _code_for(packed: bytes) -> str:
    letters = base64.b32encode(packed + zlib.crc32(packed).to_bytes(_CHECKSUM_BYTES))
    return f"mb{VERSION}-{letters.decode().rstrip('=').lower()}"
