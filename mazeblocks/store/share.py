"""Share codes. A code holds a level file, so it serves every kind and obeys a file's limits."""

import re

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, level_as_dict
from mazeblocks.store.code_text import best_code_in, code_of, codes_in, file_in
from mazeblocks.store.files import level_text, parse_level
from mazeblocks.store.toml_text import faults_of, table_text


def share_code(level: Level) -> str:
    """One line that carries the whole level. `load_level` reads it."""
    level_text(level)  # refuses what would not fit in a file
    table = level_as_dict(level)
    table.pop("solution", None)  # it would give the answer away
    for key, value in table.items():
        if key not in Level.model_fields and isinstance(value, str):
            table[key] = re.sub(" +", " ", value)  # nobody sees these grids, so they need no aligning
    return code_of(table_text(table).encode())


def is_share_code(text: str) -> bool:
    """Whether the text holds a code, even a damaged one, and is not the name of a file."""
    found = best_code_in(text)
    if found is not None and text.strip().lower().endswith(".toml"):
        return found.whole and len(text.split()) > 1
    return found is not None


def share_code_in(text: str) -> str | None:
    """The message's first whole code, or else its first damaged one."""
    found = best_code_in(text)
    return found.code if found else None


def share_codes_in(text: str) -> list[str]:
    """Every code in a message, once each and in order. `read_share_code` refuses the damaged ones."""
    return [found.code for found in codes_in(text)]


def read_share_code(text: str) -> Level:
    """Reads a code, or a message with one in it. Raises LevelError."""
    with faults_of(_("share code")):  # in place of a file's name
        return parse_level(file_in(text))
