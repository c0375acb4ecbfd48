"""What every kind of puzzle offers. History, saves, commands and screens know nothing more of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, NamedTuple, TypeVar

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks.core.solution import Budget, OutOfBudget, ShortestSolutions, Solution

State = TypeVar("State", bound=Hashable)
Status = Literal["playing", "won", "lost"]


class Moved(NamedTuple):
    """The piece that stood on `source` now stands on `target`."""

    source: Cell
    target: Cell


Event = Hashable  # `Moved`, or whatever else a kind has to tell its controller


@dataclass(frozen=True)
class Turn(Generic[State]):
    """A move in its standard spelling, the state after it, and what happened on the way."""

    move: str
    state: State
    events: tuple[Event, ...]
    checkpoint: bool = False  # in a timed game it winds the clock up again, and cannot be undone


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

    def search_for_hint(self, state: State, budget: Budget) -> Iterator[Solution]:
        """As `search`, but its moves need only lead to the next thing worth reaching."""
        return self.search(state, budget)

    def fewest_moves(self, state: State, budget: Budget, most: int | None = None) -> int | None:
        """None if there is no solution, or none of at most that many moves. Raises OutOfBudget."""
        for answer in self.search(state, budget):
            if answer.lower_bound is None or (most is not None and answer.lower_bound > most):
                return None
            if answer.proved:
                return answer.par
        raise OutOfBudget

    def wins_within(self, state: State, moves: int, budget: Budget) -> bool:
        """Whether it can be won in at most that many moves. Raises OutOfBudget."""
        for answer in self.search(state, budget):
            if answer.lower_bound is None or answer.lower_bound > moves:
                return False
            if answer.moves is not None and len(answer.moves) <= moves:
                return True
        raise OutOfBudget

    def shortest_solutions(
        self, state: State, budget: Budget, most: int | None = None
    ) -> ShortestSolutions[State]:
        """At each step, asks the solver which moves keep to par. Raises OutOfBudget."""
        par = self.fewest_moves(state, budget, most)
        steps: dict[State, dict[str, State]] = {}
        layer = [state]
        for left in reversed(range(par or 0)):
            keeps_to_par: dict[State, bool] = {}
            for before in layer:
                steps[before] = {}
                for move in self.legal_moves(before):
                    budget.spend(2)
                    after = self.play(before, move).state
                    if after not in keeps_to_par:
                        status = self.status(after)
                        worth_asking = left > 0 and status == "playing" and after not in steps
                        keeps_to_par[after] = status == "won" or (
                            worth_asking and self.wins_within(after, left, budget)
                        )
                    if keeps_to_par[after]:
                        steps[before][move] = after
            layer = [after for after, keeps in keeps_to_par.items() if keeps]
        return ShortestSolutions(state, par, steps)

    def warnings(self, budget: Budget) -> list[str]:
        """What a designer should know of a level that is valid all the same. Never raises OutOfBudget."""
        return []

    def scramble(self, state: State, dice: Dice) -> list[str]:
        """Words without spaces, from which `after_moves` makes a fresh, unwon board. Raises IllegalMove."""
        raise IllegalMove(_("This puzzle cannot be scrambled."))

    def after_moves(self, state: State, moves: Sequence[str]) -> State:
        """Also plays a scramble, whose words are legal moves unless the kind says otherwise."""
        for move in moves:
            state = self.play(state, move).state
        return state

    @property
    def has_par(self) -> bool:
        return True

    @property
    def tells_dead_ends(self) -> bool:
        """Whether the player is told, unasked, when a move has left no solution."""
        return False

    @property
    def time_allowed(self) -> float | None:
        """The seconds that the player has, from the first move and again from each checkpoint."""
        return None

    @property
    def move_limit(self) -> int | None:
        """The most moves in which the puzzle can be won."""
        return None

    def points(self, state: State) -> int | None:
        """The score, in a puzzle that keeps one."""
        return None

    def stars(self, moves: int, par: int | None, *, hinted: bool, timed: bool = False) -> int:
        """What a win from the level's own layout earns. `timed` is for one that beat the clock throughout."""
        if par is None:
            return 1
        if moves <= par and not hinted:
            return 3
        return 2 if 2 * moves <= 3 * par else 1
