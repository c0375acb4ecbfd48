"""What a win earns, and the best that the level has had."""

from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.play import texts
from mazeblocks.store.player import PlayerData


class Scorekeeper:
    def __init__(self, history: History, player: PlayerData) -> None:
        self._history = history
        self._player = player
        self.best = player.score(history.level)

    def stars(self, least_par: int | None) -> int | None:
        """None without a win, on a scrambled board, and for a level that starts won."""
        now, attempt = self._history.now, self._history.now.attempt
        if self._history.status != "won" or attempt.scrambled or now.moves == 0:
            return None
        timed = attempt.time_left is not None and not attempt.relaxed
        return self._history.puzzle.stars(now.moves, least_par, hinted=attempt.hinted, timed=timed)

    def record(self, least_par: int | None) -> None:
        if (stars := self.stars(least_par)) is not None:
            history = self._history
            self._player.record_win(
                history.level, history.now.moves, stars, history.puzzle.points(history.now.state)
            )
            self.best = self._player.score(history.level)

    def caption(self, place: str) -> str:
        """For under the level's name: what bears on the stars, or else where the level is and its best."""
        attempt, author = self._history.now.attempt, self._history.level.author
        if attempt.scrambled:
            return _("Scrambled · no stars")
        place = _("Hint used") if attempt.hinted else place
        best = texts.best(self.best.best_moves, self.best.best_points) if self.best else ""
        return " · ".join(filter(None, [place or (author and texts.by(author)), best]))
