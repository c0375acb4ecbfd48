"""Results go to standard output and all else to standard error, always as plain text."""

import io
import json
import os
import re
import sys

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import CONTROLS, DIRECTION_MARKS

# A level's name could otherwise move the cursor, recolour the terminal or reverse the line.
_CONTROLS = re.compile(f"[{CONTROLS}{DIRECTION_MARKS}]")


class Failure(Exception):
    """Ends the command with this message and exit status 1."""


def tolerate_any_encoding() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def plain(text: str) -> str:
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def can_show(text: str) -> bool:
    try:
        text.encode(getattr(sys.stdout, "encoding", None) or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def say(*lines: str) -> None:
    try:
        print("\n".join(map(plain, lines)), flush=True)
    except BrokenPipeError:
        raise SystemExit(1) from None  # the reader, such as `head`, has seen enough
    except OSError as trouble:
        raise Failure(f"cannot write the result: {trouble.strerror}") from None


def say_json(result: object) -> None:
    say(json.dumps(result))


def problem_for_window(fault: LevelError) -> str:
    """Text for a window to show, as there may be no terminal. With no display, it raises the fault."""
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise fault
    complain(str(fault))
    return str(fault)


def complain(message: str) -> None:
    if sys.stderr is not None:
        print(f"mazeblocks: {plain(message)}", file=sys.stderr, flush=True)


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"
