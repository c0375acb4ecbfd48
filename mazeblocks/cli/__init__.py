"""The `mazeblocks` command."""

import gc
import glob
import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise

from mazeblocks.cli.output import Failure, complain, tolerate_any_encoding
from mazeblocks.core.errors import CannotGenerate, IllegalMove, LevelError

_INTERRUPTED = 130
_USUAL_SIDES = range(400, 4000)  # pixels; well within what `--size` allows


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs a command, and turns what a user can cause into a line on standard error and an exit status."""
    tolerate_any_encoding()
    words = list(_with_wildcards_expanded(sys.argv[1:] if arguments is None else arguments))
    if words and re.match(r"(?!-).*[./\\]", words[0]):  # no command has a dot or a slash, so it is a file
        exists = os.path.lexists(os.path.expanduser(words[0]))  # noqa: PTH111 - Path.expanduser can raise
        words.insert(0, "open" if exists else "play")  # a mistyped name opens no window
    try:
        if not _play_without_typer(words):
            from mazeblocks.cli.commands import app

            app(words, prog_name="mazeblocks")
    except (CannotGenerate, Failure, IllegalMove, LevelError, OSError) as failure:
        complain(str(failure))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        gc.enable()
        _drop_unwritable_output()


def _with_wildcards_expanded(words: Sequence[str]) -> Iterator[str]:
    """The shells of Windows leave that to the program."""
    for before, word in pairwise(["", *words]):
        matches = []
        if re.search(r"[*?]", word) and before not in ("-o", "--output") and not os.path.lexists(word):
            pattern = os.path.expanduser(word).replace("[", "[[]")  # noqa: PTH111 - it is not yet a path
            with suppress(ValueError):
                matches = sorted(glob.glob(pattern))  # noqa: PTH207 - Path.glob takes no absolute pattern
        yield from matches or [word]


def _play_without_typer(words: list[str]) -> bool:
    """Loading Typer and every command is a tenth of the wait for a window, so the usual starts skip it."""
    if not words or words[0] == "play":
        gc.disable()  # until the first frame: starting makes many objects, and little garbage
    match words:
        case []:
            from mazeblocks.cli.engine import open_window

            open_window(None, None)
            return True
        case ["play", name]:
            return _play_one_level(name, None)
        case ["play", name, "--size", text] if size := re.fullmatch(r"([0-9]{3,4})x([0-9]{3,4})", text):
            width, height = int(size[1]), int(size[2])
            return width in _USUAL_SIDES and height in _USUAL_SIDES and _play_one_level(name, (width, height))
    return False


def _play_one_level(name: str, size: tuple[int, int] | None) -> bool:
    """False for an option, a share code or a pack, which the full command deals with."""
    from mazeblocks.cli.engine import open_window
    from mazeblocks.store.files import read_level
    from mazeblocks.store.library import find_level_file
    from mazeblocks.store.packs.pack import is_pack_source

    if name.startswith("-") or (file := find_level_file(name)) is None or is_pack_source(file):
        return False
    open_window(read_level(file), size, file)
    return True


def _drop_unwritable_output() -> None:
    """After a closed pipe or a full disk, Python would otherwise report the same trouble again at exit."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
