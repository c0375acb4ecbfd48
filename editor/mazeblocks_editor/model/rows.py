"""The rows of the settings panel. Each `change` gives the layout with the new value, or raises Refused."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, Generic, TypeVar

from mazeblocks.ui.toolkit.widgets import Option

L = TypeVar("L")


@dataclass(frozen=True)
class Row:
    """A plain `Row` is a heading."""

    name: str  # of its control
    title: str
    _: KW_ONLY
    tip: str | None = None


@dataclass(frozen=True)
class Number(Row, Generic[L]):
    """A field `NAME` between the buttons `NAME:less` and `NAME:more`."""

    value: int
    allowed: range
    change: Callable[[int], L]


@dataclass(frozen=True)
class Span(Row, Generic[L]):
    """Two numbers, `NAME:least` and `NAME:most`. One pushes the other along rather than pass it."""

    value: tuple[int, int]
    allowed: range
    change: Callable[[tuple[int, int]], L]


@dataclass(frozen=True)
class Switch(Row, Generic[L]):
    value: bool
    change: Callable[[bool], L]


@dataclass(frozen=True)
class Choice(Row, Generic[L]):
    """Two or three buttons, each named `NAME:OPTION`."""

    value: Any
    options: Mapping[Any, Option]
    change: Callable[[Any], L]


@dataclass(frozen=True)
class Text(Row, Generic[L]):
    """Changes with every key. Keep the text in the layout as it is typed: the loader names its faults."""

    value: str
    change: Callable[[str], L]
    prompt: str = ""  # shown while it is empty
    lines: int = 1
    fault: str | None = None  # a few words, which mark the field
