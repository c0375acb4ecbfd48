"""Share codes: `mb1-`, then in base 32 a level's deflated TOML and the CRC-32 of those deflated bytes.

The code holds a level file, so it serves every kind and obeys a file's limits. Base 32 has no capitals to
lose and no punctuation for a chat program to read as markup.
"""

import base64
import re
import zlib

from mazeblocks.core.errors import LevelError
from mazeblocks.core.level import Level, table_of
from mazeblocks.store.files import level_text, parse_level
from mazeblocks.store.toml_reading import MAX_BYTES, faults_of, require_small
from mazeblocks.store.toml_writing import table_text

VERSION = 1
SOURCE = "share code"  # stands where a message would name a file

_PREFIX = re.compile(r"mb([0-9]{1,9})-")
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


def share_code(level: Level) -> str:
    """One line that carries the whole level. `load_level` reads it."""
    level_text(level)  # refuses what would not fit in a file
    table = table_of(level)
    table.pop("solution", None)  # it would give the answer away
    for key, value in table.items():
        if key not in Level.model_fields and isinstance(value, str):
            table[key] = re.sub(" +", " ", value)  # nobody sees these grids, so they need no aligning
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_PHRASES)
    packed = packer.compress(table_text(table).encode()) + packer.flush()
    return _code_for(packed)


def is_share_code(text: str) -> bool:
    """Whether the text is meant as a code, even a damaged one."""
    code = _tidied(text[:_LONGEST_TEXT])
    return _PREFIX.match(code) is not None and not code.endswith(".toml")


def share_code_in(text: str) -> str | None:
    """The share code that the text is, perhaps wrapped over lines, or that stands among its words."""
    if is_share_code(text):
        return text
    found = re.search(rf"\b{_PREFIX.pattern}[a-z2-7]+", text[:_LONGEST_TEXT], re.IGNORECASE)
    return found[0] if found else None


def read_share_code(text: str) -> Level:
    """Raises LevelError."""
    with faults_of(SOURCE):
        return parse_level(_unpacked(text))


def _unpacked(text: str) -> bytes:
    if len(text) > _LONGEST_TEXT:
        require_small(text.encode(errors="replace"))
    code = _tidied(text)
    prefix = _PREFIX.match(code)
    if prefix is None:
        raise LevelError(f'this is not a share code; one begins with "mb{VERSION}-"')
    if int(prefix[1]) > VERSION:
        raise LevelError("it comes from a newer version of Maze Blocks; update the game to open it")
    damaged = LevelError("it is damaged or cut short; copy the whole code again")
    letters = code[prefix.end() :]
    unpacker = zlib.decompressobj(wbits=_RAW_DEFLATE, zdict=_PHRASES)
    try:
        data = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        packed = data[:-_CHECKSUM_BYTES]
        if code != _code_for(packed):
            raise damaged
        level_file = unpacker.decompress(packed, MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise damaged from None
    require_small(level_file)
    if not unpacker.eof or unpacker.unused_data:
        raise damaged
    return level_file


def _tidied(text: str) -> str:
    """Drops what mail and chat add: line wraps, invisible break marks, quotes and a full stop."""
    return re.sub(r"[\s\u00ad\u200b\u2060\ufeff]+", "", text).strip("\"'`“”‘’<>().").lower()


def _code_for(packed: bytes) -> str:
    letters = base64.b32encode(packed + zlib.crc32(packed).to_bytes(_CHECKSUM_BYTES))
    return f"mb{VERSION}-{letters.decode().rstrip('=').lower()}"
