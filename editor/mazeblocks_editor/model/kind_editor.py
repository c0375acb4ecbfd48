"""What the editor needs of a kind: its tools and its `KindEditor`. Each has a folder in `kinds/`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic, NamedTuple, TypeVar, cast

from PIL import Image

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import shown
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.kind import every_kind
from mazeblocks.core.level import Level
from mazeblocks.core.remap import Remap, Size
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import PITCH, Viewpoint
from mazeblocks.ui.toolkit.widgets import Card
from mazeblocks_editor.model.regions import CellMap
from mazeblocks_editor.model.rows import Row

_PACKAGE = "mazeblocks_editor.kinds"

L = TypeVar("L", bound=Hashable)


class Coverage(Enum):
    """Which cells a stroke covers. Each value names an action, and `reach:VALUE` a button."""

    DRAW = "draw"
    BOX = "box"
    FILL = "fill"
    SELECT = "select"


class Target(NamedTuple):
    cell: Cell  # always on the board
    side: Side | None = None  # given to the tools that work on edges, and to no others


@dataclass(frozen=True)
class StrokeStep(Generic[L]):
    """One step of a stroke. A tool for cells gets every cell on the way, each a neighbour of the last."""

    target: Target
    previous: Target | None  # None for a click, and as a drag begins
    first: Target
    before: L  # the layout as the stroke began: a tool that toggles decides from this what to do all along


@dataclass(frozen=True)
class Tool(Generic[L]):
    """A piece to paint with, or anything else that changes a cell or an edge."""

    name: str  # its button is `tool:NAME`
    # Functions, because a toolbox is built on import and its texts are translated when they are shown.
    title: Callable[[], str]
    help: Callable[[], str]  # shown under the board; it may have the placeholder {turn_key}
    icon: Icon
    apply: Callable[[L, StrokeStep[L]], L]  # may raise Refused
    group: str = N_("Tools")  # its heading in the toolbox, not yet translated
    key: str | None = None  # a chord; the editor itself has W A S D, H, J, M, Q, R, X, Y and Z
    on_edges: bool = False
    is_piece: bool = False  # its icon has colours of its own and fills the button, which has no caption
    covers: bool = False  # it treats each cell by itself, so it can cover a box or a fill
    turned: str | None = None  # the tool that R changes to


# Returns the kind's level rearranged to exactly the par of the request, or raises CannotGenerate.
Scrambler = Callable[[Any, Request], Level]


class DrawnRoute(NamedTuple):
    """For a board that is drawn as it should end. Both are module-level functions."""

    scramble: Scrambler  # restoring the drawing stays a shortest solution, and becomes the `solution`
    route_taken: Callable[[Any, Sequence[str]], object]  # by winning moves in a level


class Listing(NamedTuple):
    """A kind's folder has one as `LISTING`, and its `editor` module has a `KindEditor` as `KIND`."""

    title: str  # both are marked with N_
    about: str


@dataclass(frozen=True)
class Marks(Generic[L]):
    """What the picture shows of the brush."""

    tool: Tool[L]
    aim: Target | None = None  # where the tool would act: under the pointer, or at the cursor
    cursor: Cell | None = None  # the keyboard's, while it is in use


class KindEditor(ABC, Generic[L]):
    """Pure functions of a layout: the kind's own immutable value for a draft's puzzle, valid or not."""

    pitch: float = PITCH  # the same as in play
    takes_scenery = True  # it stands in the scenery of any theme that has one
    starts_won = N_("This level starts won.")
    first_step: str | None = (
        None  # marked with N_; shown in place of the first tool's help, while the board is blank
    )

    @abstractmethod
    def blank(self) -> L: ...

    @abstractmethod
    def to_table(self, layout: L) -> dict[str, Any]:
        """The kind's own keys of a level file, as JSON values. The loader judges them."""

    @abstractmethod
    def from_table(self, table: Mapping[str, Any]) -> L:
        """Reads a level's keys, and whatever `to_table` gives: recovery files hold that, valid or not."""

    @abstractmethod
    def size(self, layout: L) -> Size: ...

    @abstractmethod
    def remapped(self, layout: L, remap: Remap) -> L:
        """Resized, rotated or mirrored."""

    @abstractmethod
    def emptied(self, layout: L, cells: Sequence[Cell]) -> L:
        """With those cells as a new row would have them."""

    @abstractmethod
    def pasted(self, layout: L, source: L, cell_map: CellMap, *, moving: bool) -> L:
        """With a region of `source`, and all that is on it. If it is `moving`, its old place is empty."""

    @abstractmethod
    def tools(self, layout: L) -> Sequence[Tool[L]]:
        """The toolbox, in order. The first tool is selected at the start. Called every frame."""

    @abstractmethod
    def picked(self, layout: L, target: Target) -> str | None:
        """The name of the tool that a right click takes up. `target` has a side if it is near an edge."""

    @abstractmethod
    def picture(self, layout: L, marks: Marks[L]) -> Picture:
        """For the game's own view of this kind."""

    def likeness(self, layout: L, cell: Cell, tool: Tool[L]) -> Hashable:
        """A fill with that tool spreads over the cells for which this is the same."""
        return self.picked(layout, Target(cell))

    def theme(self, layout: L) -> str | None:
        """As `Level._theme`."""
        return None

    def scenery(self, level: Level, theme: Theme) -> Image.Image | None:
        """For a theme's thumbnail: the kind's own backdrop, where it shows that and not the theme's."""
        return None

    def is_blank(self, layout: L) -> bool:
        """Nothing is drawn yet, so nothing is wrong yet."""
        return layout == self.blank()

    def cards(self, layout: L) -> list[Card]:
        """Up to three read-outs that are quick enough to follow every edit."""
        return []

    def settings(self, layout: L) -> Sequence[Row]:
        return ()

    def scrambler(self, layout: L) -> Scrambler | None:
        """A module-level function, or None where a scramble to par makes no sense."""
        return None

    def drawn_route(self, layout: L) -> DrawnRoute | None:
        """None unless the layout shows a finished route, which a scramble might bypass."""
        return None

    def arrange(self, layout: L, area: Rect) -> Rect:
        """The board's part of the area between the panels. `draw` may use the rest."""
        return area

    def draw(self, canvas: Canvas, layout: L, viewpoint: Viewpoint, area: Rect) -> None:
        """Flat things beside or over the board."""


@cache
def listings() -> dict[str, Listing]:
    """The kinds that can be edited, by name, in the game's order."""
    packages = {kind.name: f"{_PACKAGE}.{kind.name}" for kind in every_kind()}
    return {name: import_module(package).LISTING for name, package in packages.items() if find_spec(package)}


@cache
def kind_named(name: str) -> KindEditor[Any]:
    """Raises LevelError for a kind that can only be played."""
    if not find_spec(f"{_PACKAGE}.{name}"):
        text = _("a level of the kind {kind} can be played, but the editor has no tools for it")
        raise LevelError(text.format(kind=shown(name)))
    return cast(KindEditor[Any], import_module(f"{_PACKAGE}.{name}.editor").KIND)
