"""One kind of puzzle as the player handles it. The play screen knows nothing more of a kind than this."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Literal, NamedTuple, Protocol

from mazeblocks.grid import Cell
from mazeblocks.history import History, Step
from mazeblocks.ui.keys import Button, Key
from mazeblocks.ui.screen import Sound
from mazeblocks.ui.viewpoint import Spot
from mazeblocks.ui.widgets import Card

Change = Literal["open", "move", "undo", "redo", "reset", "scramble"]


class Gesture(NamedTuple):
    """How the tutorial's pointer makes a move: a tap on each spot, or a drag through them."""

    spots: tuple[Spot, ...]
    dragged: bool = False


class Host(Protocol):
    """What the play screen does for its table."""

    history: History

    @property
    def animated(self) -> bool:
        """False if the player has asked for reduced motion."""

    def play(self, move: str) -> bool:
        """Plays and records the move, and tells the table. If it is refused, says why and gives False."""

    def say(self, message: str | None) -> None:
        """Shows a message in place of the table's own, until the next change. None takes it away."""

    def sound(self, sound: Sound) -> None: ...

    def follow(self, cell: Cell) -> None:
        """Brings the cell into view on a zoomed board."""


class Table(ABC):
    """Holds selection, cursor and animation. The game itself is in the host's history."""

    subtitle: str
    footer: str
    scramble_text: str | None  # None if the kind has no Scramble
    keys: tuple[tuple[str, str], ...]  # for the list of keys

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """The cells to keep in view, across and down."""

    @abstractmethod
    def picture(self, hint: str | None) -> Hashable:
        """All that the scene needs to draw the board, with the hinted move marked."""

    @abstractmethod
    def cards(self) -> list[Card]:
        """The cards beside the move count."""

    @abstractmethod
    def message(self) -> str: ...

    @property
    @abstractmethod
    def busy(self) -> bool:
        """The player is in the middle of making a move."""

    @abstractmethod
    def advice(self, move: str) -> str:
        """A hinted move in words, to follow `Hint:`."""

    @abstractmethod
    def gesture(self, move: str) -> Gesture: ...

    @abstractmethod
    def changed(self, change: Change, step: Step) -> None:
        """The history has moved. `step` is the one that was made, or for an undo the one taken back."""

    @abstractmethod
    def refused(self, held_by: tuple[Cell, ...]) -> str | None:
        """Shows what holds a refused move. May give better words for it than the rules did."""

    @abstractmethod
    def cancel(self) -> None:
        """Drops the move that the player is in the middle of."""

    @abstractmethod
    def tick(self, seconds: float) -> bool:
        """True if anything moved."""

    @abstractmethod
    def key(self, key: Key) -> bool: ...

    @abstractmethod
    def hover(self, spot: Spot | None) -> None: ...

    @abstractmethod
    def press(self, spot: Spot, button: Button) -> None: ...

    @abstractmethod
    def drag(self, spot: Spot) -> None: ...

    @abstractmethod
    def release(self, spot: Spot) -> None: ...
