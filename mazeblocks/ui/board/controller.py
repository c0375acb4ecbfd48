"""`BoardController`, which a kind of puzzle extends to be played, and `Host`, the screen that it runs in."""

# ruff: noqa: B027 - the empty methods are optional hooks

import math
from abc import ABC, abstractmethod
from typing import Literal, Protocol

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History, Step
from mazeblocks.core.i18n import _
from mazeblocks.core.kind import kind_named
from mazeblocks.core.plan import PlanStep
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.board.guide import Gesture, RuleCard, draw_rings
from mazeblocks.ui.board.picture import Picture
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.input.prompts import KeyRow, Prompts
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import PITCH, Spot, Viewpoint
from mazeblocks.ui.toolkit.widgets import Card

# What has happened to the game. "time" means that its clock ran out.
Change = Literal["open", "move", "undo", "redo", "reset", "scramble", "time"]


class Host(Protocol):
    """What a controller may ask of the screen that it runs in."""

    history: History
    theme: Theme

    @property
    def animated(self) -> bool:
        """False if the player has asked for reduced motion."""

    @property
    def viewpoint(self) -> Viewpoint:
        """Converts between spots on the board, in cells, and points on the canvas."""

    @property
    def prompts(self) -> Prompts:
        """The player's keys, for the placeholders in a message."""

    def play(self, move: str) -> bool:
        """Plays the move and calls `changed`. If it is illegal, calls `refused` and returns False."""

    def say(self, message: str | None) -> None:
        """Shows a message in place of the controller's own, until the next change. None clears it."""

    def sound(self, sound: Sound) -> None: ...

    def follow(self, cell: Cell) -> None:
        """Brings the cell into view on a zoomed board."""


class BoardController(ABC):
    """Turns the player's input into moves, and says what to show.

    The game itself is in `host.history`. A controller holds only what is not saved, such as a selection or
    an animation. It calls `host.play(move)`, and hears of every change, its own included, in `changed`.

    A kind must write the six abstract members, and handle some input. All the rest is optional.
    For pieces that are selected and dragged on a grid, extend `CursorController`.
    """

    pitch: float = PITCH  # degrees that the camera looks down
    hint_patience = math.inf  # seconds after which a hint need not be proved shortest
    # The screen sets these before it draws.
    shows_tutorial = False  # the tutorial is on, so messages may give more away
    corners: tuple[Rect, ...] = ()  # the HUD's title and count, which may reach into the board's area

    def __init__(self, host: Host) -> None:
        self.host = host

    # What every kind must write

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The cells to keep in view, across and down."""

    @abstractmethod
    def picture(self, hint: str | None) -> Picture:
        """All that the scene needs to draw the board, with the hinted move marked."""

    @abstractmethod
    def cards(self) -> list[Card]:
        """The figures that the HUD shows beside the move count."""

    @abstractmethod
    def message(self) -> str:
        """One line on what to do now, or on what has just happened."""

    @abstractmethod
    def hint_text(self, move: str) -> str:
        """A hinted move in words: a complete clause, which the HUD sets after `Hint: `."""

    @abstractmethod
    def gesture(self, move: str) -> Gesture:
        """How the tutorial's pointer makes the move."""

    # Input. A spot is a place on the board, in cells.

    def act(self, action: Action) -> bool:
        """Handles a key or a gamepad's button. True if the action was taken."""
        return False

    def hover(self, spot: Spot | None) -> None: ...

    def press(self, spot: Spot, button: Button) -> None: ...

    def drag(self, spot: Spot) -> None: ...

    def release(self, spot: Spot) -> None: ...

    @property
    def busy(self) -> bool:
        """The player is in the middle of making a move."""
        return False

    def cancel(self) -> None:
        """Drops the move that the player is in the middle of."""

    # Following the game, and animating it

    def changed(self, change: Change, step: Step) -> None:
        """The game has changed. `step` is the one that was made, or for an undo the one taken back."""

    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        """Marks the cells that block an illegal move. May return a better message than the rules'."""
        return None

    def tick(self, seconds: float) -> bool:
        """Advances the animations. True if anything moved."""
        return False

    def skip(self) -> None:
        """Jumps to the end of an animation that the player would otherwise have to wait for."""

    @property
    def revealing(self) -> bool:
        """The last move is still being animated, so the HUD must not give its outcome away."""
        return False

    @property
    def celebrating(self) -> bool:
        """A win is still being animated, so the stars wait."""
        return False

    @property
    def progress(self) -> float:
        """How near the player is to winning, from 0 to 1. The sound of a move rises with it."""
        return 0

    # Texts for the HUD

    @property
    def subtitle(self) -> str:
        """The line under the title, in the full HUD."""
        return ""

    @property
    def footer(self) -> str:
        """The line under the buttons, in the full HUD."""
        return ""

    @property
    def scramble_text(self) -> str | None:
        """The label of the Scramble button. None if there is no such button."""
        return None

    @property
    def cannot_undo_text(self) -> str:
        """Why undo stops at a checkpoint."""
        return _("Against the clock, that move cannot be undone.")

    def lesson(self) -> str | None:
        """For a level that has none of its own."""
        return None

    def news(self) -> str | None:
        """A message that is important enough for the quiet HUD, which leaves `message` out."""
        return None

    def tally(self) -> Card | None:
        """What the quiet HUD counts, if not moves against par. Its note is the unit."""
        return None

    # Help and nudges

    def rules(self) -> list[RuleCard]:
        """The aim, the moves, and the pieces that this level has."""
        return []

    def key_rows(self) -> list[KeyRow]:
        """The kind's own keys. With a gamepad, the first two are also shown as the level opens."""
        return []

    def star_rules(self) -> dict[int, str] | None:
        """What earns each number of stars, the most first. None if par decides."""
        return None

    def draw_step(self, canvas: Canvas, step: PlanStep, moment: float) -> None:
        """Marks a step of the plan on `canvas.board`. `moment` runs from 0 to 1 and starts again."""
        viewpoint = self.host.viewpoint
        draw_rings(canvas, viewpoint, (viewpoint.project(self.spot_of(cell)) for cell in step.cells))

    def inverse_of(self, move: str) -> str | None:
        """The move that would take this one back, if there is one."""
        return None

    # Layout, for a kind that turns its board or draws beside it

    def spot_of(self, cell: Cell) -> Spot:
        """Where the level's cell now lies."""
        return cell

    def arrange(self, area: Rect) -> Rect:
        """The board's part of the area that the HUD leaves. `draw` may use the rest.

        The HUD may try several areas for one frame. The last one counts.
        """
        return area

    def footprint(self, area: Rect, board: Rect) -> Rect:
        """What the HUD's corners and a win's stars must not cover. If need be, the HUD shrinks the area."""
        kept = self.arrange(area)
        if kept.width < area.width or kept.height < 0.85 * area.height:
            return area
        return board.joined_with(board.moved(0, area.y - kept.y))  # with the strip kept above it

    def draw(self, canvas: Canvas) -> None:
        """Draws flat things beside or over the board."""


def controller_for(host: Host) -> BoardController:
    kind = kind_named(host.history.level.kind)
    controller: BoardController = kind.load(kind.controller)(host)
    return controller
