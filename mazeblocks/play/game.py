"""The public face of a `Session`, for testers and tool writers."""

from collections.abc import Callable
from typing import Any

from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.plan import explanation
from mazeblocks.core.puzzle import Status
from mazeblocks.core.solution import Solution
from mazeblocks.play.session import Session
from mazeblocks.play.solving import TIME_LIMIT, require_time_limit, solve_from


class Game:
    """A level in play. Whatever `report()` lists is an attribute too, such as a maze's `reached`."""

    def __init__(self, level: Level) -> None:
        self._history = History(level)
        self._session = Session(self._history)

    @property
    def level(self) -> Level:
        return self._history.level

    @property
    def status(self) -> Status:
        return self._history.status

    @property
    def moves(self) -> int:
        return self._history.now.moves

    @property
    def board(self) -> list[list[str]]:
        return self._history.puzzle.board(self._history.now.state)

    def legal_moves(self) -> list[str]:
        return [] if self._history.out_of_time else self._history.puzzle.legal_moves(self._history.now.state)

    def play(self, move: str) -> None:
        """Raises IllegalMove, and then changes nothing."""
        self._session.play(move)

    def tick(self, seconds: float) -> None:
        """Lets time pass in a timed puzzle. No other time counts."""
        if not seconds >= 0:
            raise ValueError(f"The time that passes must be 0 seconds or more, not {seconds}.")
        self._session.run_clock(seconds)

    def undo(self) -> bool:
        """Takes back a move, a reset or a scramble. False if there is none."""
        return self._session.undo() is not None

    def redo(self) -> bool:
        return self._session.redo() is not None

    def reset(self) -> None:
        self._session.reset()

    def scramble(self, seed: int | None = None) -> None:
        """Deals a board that is not won. Raises IllegalMove, and changes nothing, if it finds none."""
        if not isinstance(seed, int | None):
            raise TypeError(f"The seed must be a whole number, not {seed!r}.")
        self._session.scramble(seed)

    def hint(self, time_limit: float = TIME_LIMIT) -> str | None:
        """The next move of the shortest solution found in time. None if the game is won or none is known."""
        return self._session.wait_for_hint(time_limit)

    def explain(self, time_limit: float = TIME_LIMIT) -> list[dict[str, Any]]:
        """The steps that `mazeblocks explain --json` prints. The plan holds for as long as it is followed."""
        answer = self._session.solutions.search_now(self._history.now.state, time_limit, for_hint=False)
        return [] if self._history.out_of_time else explanation(self._history, answer)

    def report(self) -> dict[str, Any]:
        """What `mazeblocks replay --json` prints."""
        return self._session.report()

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in (details := self._details()):
            return details[name]
        raise AttributeError(f"'Game' object has no attribute {name!r}")

    def __repr__(self) -> str:
        return f"<Game {self.level.name!r}: {self.status} after {self.moves} moves>"

    def _details(self) -> dict[str, object]:
        return self._history.puzzle.details(self._history.now.state)


def solve(
    level: Level | Game,
    time_limit: float = TIME_LIMIT,
    *,
    on_progress: Callable[[Solution], None] | None = None,
) -> Solution:
    """The fewest moves that win the level, or the best that is known after `time_limit` seconds.

    A game is solved from its present position, and is left as it is.
    """
    if not isinstance(level, Game):
        puzzle = rules_of(level)
        return solve_from(puzzle, puzzle.first_state, time_limit, on_progress=on_progress)
    require_time_limit(time_limit)
    if (history := level._history).out_of_time:
        return Solution.impossible(_("Time is up. Reset to try again."))
    return solve_from(history.puzzle, history.now.state, time_limit, on_progress=on_progress)
