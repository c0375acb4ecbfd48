"""What every kind of puzzle offers. History, saves, commands and screens know nothing more of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from mazeblocks.grid import Cell
from mazeblocks.puzzles.dice import Dice
from mazeblocks.puzzles.errors import IllegalMove
from mazeblocks.puzzles.solution import Budget, Solution

State = TypeVar("State", bound=Hashable)
Status = Literal["playing", "won", "lost"]


class Moved(NamedTuple):
    """The piece that stood on `source` now stands on `target`."""

    source: Cell
    target: Cell


Event = Moved


@dataclass(frozen=True)
class Turn(Generic[State]):
    """A move in its standard spelling, the state after it, and what happened on the way."""

    move: str
    state: State
    events: tuple[Event, ...]


class Puzzle(ABC, Generic[State]):
    """The rules of one level. States are immutable, and a move is a string."""

    first_state: State

    @abstractmethod
    def legal_moves(self, state: State) -> list[str]:
        """Every move that `play` accepts, each once, in its standard spelling."""

    @abstractmethod
    def play(self, state: State, move: str) -> Turn[State]:
        """Raises IllegalMove for a move that the rules refuse."""

    @abstractmethod
    def status(self, state: State) -> Status: ...

    @abstractmethod
    def board(self, state: State) -> list[list[str]]:
        """The pieces, row by row, as a level file spells them."""

    @abstractmethod
    def details(self, state: State) -> dict[str, object]:
        """What this kind reports beyond status, moves and board, as plain JSON values."""

    @abstractmethod
    def draw(self, state: State) -> str:
        """The board as lines of text for a terminal."""

    @abstractmethod
    def search(self, state: State, budget: Budget) -> Iterator[Solution]:
        """Ever better answers, the last of them proved, unless the budget raises OutOfBudget first."""

    def scramble(self, state: State, dice: Dice) -> list[str]:
        """Legal moves that deal a fresh, unwon board. Raises IllegalMove if there are none."""
        raise IllegalMove("This puzzle cannot be scrambled.")

    def stars(self, moves: int, par: int | None, *, hinted: bool) -> int:
        """What a win from the level's own layout earns."""
        if par is None:
            return 1
        if moves <= par and not hinted:
            return 3
        return 2 if 2 * moves <= 3 * par else 1
