"""A win as moves that can be played again, on the same board or on a changed one."""

from typing import NamedTuple

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.history import History
from mazeblocks.core.level import Level


class Win(NamedTuple):
    """From the level's own layout. With par, these three decide the stars."""

    moves: tuple[str, ...]
    hinted: bool = False
    timed: bool = False  # it beat a clock

    def replayed_on(self, level: Level) -> History | None:
        """As far as the first move that wins that level. None if none does."""
        history = History(level)
        for move in self.moves:
            if history.status != "playing":
                break
            try:
                history.play(move)
            except IllegalMove:
                return None
        return history if history.status == "won" and history.now.moves else None


def wins_in(attempt: Attempt) -> dict[Win, int]:
    """Each with the number of the step that first made it. Raises IllegalMove."""
    history, wins = History(attempt.level), dict[Win, int]()
    for number, step in enumerate(attempt.steps, 1):
        history.follow(step)
        run = history.now.run
        if step.action == "move" and history.status == "won" and not run.scrambled:
            wins.setdefault(Win(tuple(history.line()), run.hinted, history.always_timed), number)
    return wins
