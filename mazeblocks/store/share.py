"""Codes of levels and attempts. Each holds a level file, so it serves any kind and has a file's limits."""

import re

from mazeblocks.core.attempt import Attempt, Log, check_step_limit, read_steps
from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, level_as_dict
from mazeblocks.core.replay import history_after
from mazeblocks.store.code_text import best_code_in, code_of, codes_in, contents_of, file_in
from mazeblocks.store.files import level_text, parse_level
from mazeblocks.store.toml_text import faults_of, table_text


def share_code(level: Level) -> str:
    """One line that carries the whole level. `load_level` reads it."""
    return code_of(_shared_file(level))


def attempt_code(attempt: Attempt) -> str:
    """One line that carries the level and all that was played on it. Raises LevelError past the limit."""
    check_step_limit(len(attempt.steps))
    return code_of(_shared_file(attempt.level), Log.of(attempt.steps).text.encode())


def load_attempt(code: str) -> Attempt:
    """Reads an attempt's code, or a message with one in it, and checks that it replays. Raises LevelError."""
    if not isinstance(code, str):
        raise TypeError(f"Expected an attempt's code, not a {type(code).__name__}.")
    with faults_of(_("attempt code")):
        if best_code_in(code) is None:
            raise LevelError(_('this is not an attempt’s code; one begins with "mba1-"'))
        file, log = contents_of(code)
        if log is None:
            raise LevelError(_('this is a level’s share code; an attempt’s begins with "mba1-"'))
        attempt = Attempt(parse_level(file), read_steps(log.decode(errors="replace")))
        return history_after(attempt).attempt()  # in the standard spelling


def is_attempt_code(text: str) -> bool:
    """Whether the code that the text holds, even a damaged one, is an attempt's."""
    return (found := best_code_in(text)) is not None and found.is_attempt


def _shared_file(level: Level) -> bytes:
    level_text(level)  # refuses what would not fit in a file
    table = level_as_dict(level)
    table.pop("solution", None)  # it would give the answer away
    for key, value in table.items():
        if key not in Level.model_fields and isinstance(value, str):
            table[key] = re.sub(" +", " ", value)  # nobody sees these grids, so they need no aligning
    return table_text(table).encode()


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
    """Reads a code, or a message with one in it. Of an attempt, it gives the level. Raises LevelError."""
    with faults_of(_("share code")):  # in place of a file's name
        return parse_level(file_in(text))
