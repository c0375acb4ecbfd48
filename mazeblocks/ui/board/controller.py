"""One kind of puzzle as the player handles it. The play screen knows nothing more of a kind than this."""

# ruff: noqa: B027

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History, Step
from mazeblocks.core.kind import kind_named
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.nudge import Nudge, draw_rings
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.input.prompts import KeyRow, Prompts
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import PITCH, Spot, Viewpoint
from mazeblocks.ui.toolkit.widgets import Card

Change = Literal["open", "move", "undo", "redo", "reset", "scramble", "time"]


class Gesture(NamedTuple):
    """How the tutorial's pointer makes a move: a tap on each spot, or a drag through them."""

    spots: tuple[Spot, ...]
    dragged: bool = False


class Host(Protocol):
    """What the play screen does for its table."""

    history: History
    theme: Theme

    @property
    def animated(self) -> bool:
        """False if the player has asked for reduced motion."""

    @property
    def viewpoint(self) -> Viewpoint:
        """Its `project` turns a spot that the table is handed back into the pointer's place on the canvas."""

    @property
    def prompts(self) -> Prompts:
        """The player's keys, for the placeholders in a message."""

    def play(self, move: str) -> bool:
        """Plays and records the move, and tells the table. If it is refused, says why and gives False."""

    def say(self, message: str | None) -> None:
        """Shows a message in place of the table's own, until the next change. None takes it away."""

    def sound(self, sound: Sound) -> None: ...

    def follow(self, cell: Cell) -> None:
        """Brings the cell into view on a zoomed board."""


class BoardController(ABC):
    """Holds selection, cursor and animation. The game itself is in the host's history.

    Each handler does nothing until a kind overrides it.
    """

    subtitle = footer = ""
    scramble_text: str | None = None  # None if the kind has no Scramble
    undo_barred = "Against the clock, that move cannot be undone."  # why undo stops at a checkpoint
    hint_patience = math.inf  # seconds after which a hint need not be proved
    pitch: float = PITCH  # degrees that the camera looks down
    teaching = False  # the tutorial is on, so the table may give more away
    corners: tuple[Rect, ...] = ()  # the HUD's title and tally, which may reach into the table's area

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def revealing(self) -> bool:
        """The last move is still being shown, so its outcome is not to be told yet."""
        return False

    @property
    def celebrating(self) -> bool:
        """A win is still being shown on the board, so the stars wait."""
        return False

    @property
    def reach(self) -> float:
        """How far the player has got, from 0 to 1. A move's pitch follows it."""
        return 0

    def skip(self) -> None:
        """The player has done something, so whatever is being shown jumps to its end."""

    def news(self) -> str | None:
        """The message, if it is worth breaking a quiet HUD's silence for."""
        return None

    def tally(self) -> Card | None:
        """What a quiet HUD counts, if not moves against par. The note, or else the title, is the unit."""
        return None

    def rules(self) -> list[RuleCard]:
        """For Help: the aim, the moves, and the pieces that this level has."""
        return []

    def key_rows(self) -> list[KeyRow]:
        """For the list of keys. The first two are shown to a gamepad as the level opens."""
        return []

    def star_rules(self) -> dict[int, str] | None:
        """What earns each number of stars, the most first, if it is not par."""
        return None

    def nudges(self, way: Sequence[str]) -> Iterable[Nudge]:
        """What a way from the present position comes to, in order. A nudge shows the first."""
        return ()

    def draw_nudge(self, canvas: Canvas, nudge: Nudge) -> None:
        viewpoint = self.host.viewpoint
        draw_rings(canvas, viewpoint, (viewpoint.project(self.spot_of(cell)) for cell in nudge.cells))

    def undoing(self, move: str) -> str | None:
        """The move that would take this one back, in a kind that has such moves."""
        return None

    def spot_of(self, cell: Cell) -> Spot:
        """Where the level's cell now lies on the table."""
        return cell

    def arrange(self, area: Rect) -> Rect:
        """The board's part of the area that the HUD leaves. The table may draw in the rest.

        The HUD may try several areas for one frame. The last one counts.
        """
        return area

    def footprint(self, area: Rect, board: Rect) -> Rect:
        """What the HUD's corners and a win's verdict must not cover. If need be, the area shrinks."""
        kept = self.arrange(area)
        if kept.width < area.width or kept.height < 0.85 * area.height:
            return area
        return board.joined_with(board.moved(0, area.y - kept.y))  # with a rim of handles above it

    def draw(self, canvas: Canvas) -> None:
        """Flat things beside or over the board."""

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The cells to keep in view, across and down."""

    @abstractmethod
    def picture(self, hint: str | None) -> Picture:
        """All that the scene needs to draw the board, with the hinted move marked."""

    @abstractmethod
    def cards(self) -> list[Card]:
        """The cards beside the move count."""

    @abstractmethod
    def message(self) -> str: ...

    @property
    def busy(self) -> bool:
        """The player is in the middle of making a move."""
        return False

    @abstractmethod
    def advice(self, move: str) -> str:
        """A hinted move in words, to follow `Hint:`."""

    @abstractmethod
    def gesture(self, move: str) -> Gesture: ...

    def changed(self, change: Change, step: Step) -> None:
        """The history has moved, or time has run out. `step` was made, or for an undo taken back."""

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        """Shows what holds a refused move. May give better words for it than the rules did."""
        return None

    def cancel(self) -> None:
        """Drops the move that the player is in the middle of."""

    def tick(self, seconds: float) -> bool:
        """True if anything moved."""
        return False

    def act(self, action: Action) -> bool:
        """True if the action was taken."""
        return False

    def hover(self, spot: Spot | None) -> None: ...

    def press(self, spot: Spot, button: Button) -> None: ...

    def drag(self, spot: Spot) -> None: ...

    def release(self, spot: Spot) -> None: ...


def controller_for(host: Host) -> BoardController:
    kind = kind_named(host.history.level.kind)
    controller: BoardController = kind.load(kind.controller)(host)
    return controller
