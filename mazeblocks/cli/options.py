"""The arguments that commands share, and how they are read."""

import math
import re
from typing import Annotated

import typer

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import require_size, shown

SMALLEST_PICTURE = 320, 320
LARGEST_PICTURE = 7680, 4320


def _size(text: str, example: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*", text)
    if size is None:
        raise _bad_size(f"found {shown(text)}; expected a width and a height such as {example}")
    return int(size[1]), int(size[2])


def _bad_size(problem: str) -> typer.BadParameter:
    return typer.BadParameter(problem, param_hint="'--size'")


def picture_size(text: str, most: tuple[int, int] = LARGEST_PICTURE) -> tuple[int, int]:
    size = _size(text, "1280x720")
    if not all(SMALLEST_PICTURE[axis] <= size[axis] <= most[axis] for axis in (0, 1)):
        smallest, largest = ("x".join(map(str, limit)) for limit in (SMALLEST_PICTURE, most))
        raise _bad_size(f"found {shown(text)}; expected a size from {smallest} to {largest}")
    return size


def board_size(text: str) -> tuple[int, int]:
    size = _size(text, "4x4")
    try:
        require_size(*size)
    except LevelError as fault:
        raise _bad_size(fault.problem) from None
    return size


def _seconds(seconds: float) -> float:
    if math.isnan(seconds) or seconds < 0:
        raise typer.BadParameter(f"found {seconds:g}; expected 0 seconds or more")
    return seconds


LevelName = Annotated[
    str,
    typer.Argument(
        metavar="LEVEL",
        help="A level file, a name from 'mazeblocks levels', a share code or an attempt's code.",
    ),
]
Moves = Annotated[list[str] | None, typer.Argument(metavar="MOVE", help="Moves such as 1,0:S.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
TimeLimit = Annotated[
    float, typer.Option(metavar="SECONDS", callback=_seconds, help="How long to search a level.")
]
Output = Annotated[str, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")]
