"""One game in play, as testers and tool writers see it."""

import secrets
from typing import Any

from mazeblocks.core.history import History
from mazeblocks.core.level import Level
from mazeblocks.core.puzzle import Status
from mazeblocks.play.solving import TIME_LIMIT, solve_from
from mazeblocks.play.ways import SolutionCache


class Game:
    """A level in play. Whatever `report()` lists is an attribute too, such as a maze's `reached`."""

    def __init__(self, level: Level) -> None:
        self._history = History(level)
        self._ways = SolutionCache(self._history.puzzle)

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
        self._history.play(move)

    def tick(self, seconds: float) -> None:
        """Lets time pass in a timed puzzle. No other time counts."""
        if not seconds >= 0:
            raise ValueError(f"The time that passes must be 0 seconds or more, not {seconds}.")
        self._history.tick(seconds)

    def undo(self) -> bool:
        """Takes back a move, a reset or a scramble. False if there is none."""
        return self._history.undo()

    def redo(self) -> bool:
        return self._history.redo()

    def reset(self) -> None:
        self._history.reset()

    def scramble(self, seed: int | None = None) -> None:
        """Deals a board that is not won. Raises IllegalMove, and changes nothing, if it finds none."""
        if not isinstance(seed, int | None):
            raise TypeError(f"The seed must be a whole number, not {seed!r}.")
        self._history.scramble(secrets.randbits(64) if seed is None else seed)

    def hint(self, time_limit: float = TIME_LIMIT) -> str | None:
        """The next move of the shortest way found in time. None if the game is won or no way is known."""
        if self.status != "playing":
            return None
        puzzle, state = self._history.puzzle, self._history.now.state
        way = self._ways.learn(state, solve_from(puzzle, state, time_limit, for_hint=True)).moves
        self._ways.carry_over(state)
        return way[0] if way else None

    def report(self) -> dict[str, Any]:
        """What `mazeblocks replay --json` prints."""
        return {"status": self.status, "moves": self.moves, "board": self.board, **self._details()}

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("_") and name in (details := self._details()):
            return details[name]
        raise AttributeError(f"'Game' object has no attribute {name!r}")

    def __repr__(self) -> str:
        return f"<Game {self.level.name!r}: {self.status} after {self.moves} moves>"

    def _details(self) -> dict[str, object]:
        return self._history.puzzle.details(self._history.now.state)
