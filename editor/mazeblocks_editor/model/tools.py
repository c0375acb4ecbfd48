"""What a toolbox is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Generic, NamedTuple, TypeVar

from mazeblocks.core.grid import Cell, Side
from mazeblocks.ui.toolkit.icons import Icon

L = TypeVar("L")


class Refused(ValueError):
    """An edit that cannot be made. Its text says why, in words for the designer."""


class Coverage(Enum):
    """What a stroke takes in. Each value names an action, and `reach:VALUE` a button."""

    DRAW = "draw"
    BOX = "box"
    FILL = "fill"
    SELECT = "select"


class Target(NamedTuple):
    cell: Cell  # always on the board
    side: Side | None = None  # given to the tools that work on edges, and to no others


@dataclass(frozen=True)
class Dab(Generic[L]):
    """One step of a stroke. A tool for cells gets every cell on the way, each a neighbour of the last."""

    target: Target
    previous: Target | None  # None for a click, and as a drag begins
    first: Target
    before: L  # the layout as the stroke began: a tool that toggles decides from this what to do all along


@dataclass(frozen=True)
class Tool(Generic[L]):
    """A piece to paint with, or any other way to change a cell or an edge."""

    name: str  # its button is `tool:NAME`
    title: str
    help: str  # shown under the board while the tool is in hand
    icon: Icon
    apply: Callable[[L, Dab[L]], L]  # may raise Refused
    group: str = "Tools"  # its heading in the toolbox
    key: str | None = None  # a chord; the editor itself has W A S D, H, J, M, Q, R, X, Y and Z
    on_edges: bool = False
    is_piece: bool = False  # its icon has colours of its own and fills the button, which has no caption
    covers: bool = False  # it treats each cell by itself, so it can cover a box or a fill
    turned: str | None = None  # the tool that R changes to
