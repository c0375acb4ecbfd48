"""The `mazeblocks` command."""

import os
import sys
from collections.abc import Sequence

from mazeblocks.cli.output import Failure, complain, tolerate_any_encoding
from mazeblocks.core.errors import CannotGenerate, IllegalMove, LevelError

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    """Runs a command, and turns what a user can cause into a line on standard error and an exit status."""
    tolerate_any_encoding()
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except (CannotGenerate, Failure, IllegalMove, LevelError, OSError) as failure:
        complain(str(failure))
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    finally:
        _drop_unwritable_output()


def _run(arguments: list[str]) -> None:
    if arguments:
        from mazeblocks.cli.commands import app

        app(arguments, prog_name="mazeblocks")
    else:  # the usual way to start the game has nothing to parse, so it need not wait for Typer
        from mazeblocks.cli.engine import open_window

        open_window(None, None)


def _drop_unwritable_output() -> None:
    """After a closed pipe or a full disk, Python would otherwise report the same trouble again at exit."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
