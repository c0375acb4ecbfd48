"""Par and hints for one game: what to search for next, and what to tell the player."""

from mazeblocks.core.history import History
from mazeblocks.session import texts
from mazeblocks.session.advisor import Advisor, Searcher

HINT_TIME_LIMIT, PAR_TIME_LIMIT = 2.0, 10.0  # seconds


class Coach:
    """After `patience` seconds, any way that works will do for a hint."""

    def __init__(self, history: History, searcher: Searcher, patience: float) -> None:
        self._history = history
        self._advisor = Advisor(history.puzzle, searcher)
        self._state = history.now.state
        self._asked = False
        self._patience, self._waited = patience, 0.0
        self.hint: str | None = None  # the move that is marked

    @property
    def thinking(self) -> bool:
        return self._seeking_hint and (self._waited < self._patience or self.next_move() is None)

    @property
    def _seeking_hint(self) -> bool:
        return self._asked and not self._advisor.has_tried(self._state, HINT_TIME_LIMIT)

    @property
    def par(self) -> int | None:
        """The proved par; until then the level's own, for as long as the search does not contradict it."""
        if not self._history.puzzle.has_par:
            return None
        attempt = self._history.now.attempt
        claimed = None if attempt.scrambled else self._history.level.par
        answer = self._advisor.answer(attempt.origin)
        if answer is None or answer.proved:
            return claimed if answer is None else answer.par
        too_low = claimed is not None and claimed < (answer.lower_bound or 0)
        too_high = claimed is not None and answer.moves is not None and claimed > len(answer.moves)
        return None if too_low or too_high else claimed

    @property
    def least_par(self) -> int | None:
        """Par, or a number that it is not under. Stars counted from that are never too many."""
        if (par := self.par) is not None or not self._history.puzzle.has_par:
            return par
        answer = self._advisor.answer(self._history.now.attempt.origin)
        return max(1, answer.lower_bound or 0) if answer is not None else 1

    @property
    def par_text(self) -> str:
        if (par := self.par) is not None:
            return texts.par(par, par)
        answer = self._advisor.answer(self._history.now.attempt.origin)
        if answer is None or not self._history.puzzle.has_par:
            return ""
        if answer.lower_bound is None:
            return texts.NO_SOLUTION
        return texts.par(answer.lower_bound, None if answer.moves is None else len(answer.moves))

    def next_move(self) -> str | None:
        """The first move of the best way known from here."""
        answer = self._advisor.answer(self._state)
        return answer.moves[0] if answer is not None and answer.moves else None

    def ask(self) -> None:
        if self.next_move() is None and not self.thinking:
            self._advisor.retry(self._state)
        self._asked = True
        self._mark_hint()

    def changed(self) -> None:
        now = self._history.now
        if now.cause == "move":
            self._advisor.followed(self._state, now.played[0], now.state)
        self._state, self._asked, self._waited, self.hint = now.state, False, 0.0, None

    def tick(self, seconds: float, *, wants_way: bool = False) -> bool:
        """A hint comes before par. `wants_way` asks for a way from here that is not shown as a hint."""
        if self.hint is not None and self._seeking_hint:
            self.pause()  # a shorter way might not begin with the move that is marked
            return False
        was_thinking = self.thinking
        self._waited += seconds * was_thinking
        origin, advisor, puzzle = self._history.now.attempt.origin, self._advisor, self._history.puzzle
        wants_way |= puzzle.tells_dead_ends and self._history.status == "playing"
        if (self._asked or wants_way) and not advisor.has_tried(self._state, HINT_TIME_LIMIT):
            advisor.search(self._state, HINT_TIME_LIMIT)
        elif puzzle.has_par and not advisor.has_tried(origin, PAR_TIME_LIMIT):
            advisor.search(origin, PAR_TIME_LIMIT)
        news = advisor.poll()
        self._mark_hint()
        return news or was_thinking != self.thinking

    def pause(self) -> None:
        """Frees the searcher for other work. The next tick takes the search up again."""
        self._advisor.stop()

    def hint_message(self, advice: str) -> str | None:
        if not self._asked:
            return None
        if self.thinking:
            return texts.THINKING
        answer = self._advisor.answer(self._state)
        if self.hint is not None and answer is not None and answer.moves:
            length = len(answer.moves) if self._history.puzzle.has_par else None
            return texts.hint(advice, length, proved=answer.proved)
        if answer is not None and answer.status == "unsolvable":
            return self.unsolvable_message() or texts.NO_WAY_LEFT
        return texts.search_failed(self._advisor.trouble) if self._advisor.trouble else texts.NO_HINT_IN_TIME

    def unsolvable_message(self) -> str | None:
        if self._history.status != "playing":
            return None
        answer = self._advisor.answer(self._history.now.attempt.origin)
        if answer is not None and answer.status == "unsolvable":
            return f"{texts.UNSOLVABLE} {answer.reason or ''}".strip()
        answer = self._advisor.answer(self._state) if self._history.puzzle.tells_dead_ends else None
        return texts.NO_WAY_LEFT if answer is not None and answer.status == "unsolvable" else None

    def _mark_hint(self) -> None:
        if self._asked and not self.thinking and self.hint is None:
            self.hint = self.next_move()
            self._history.now.attempt.hinted |= self.hint is not None or self._gives_away_dead_end()

    def _gives_away_dead_end(self) -> bool:
        """Being told that no way is left is a hint too, where the game would not have said so unasked."""
        answer = self._advisor.answer(self._state)
        return answer is not None and answer.status == "unsolvable" and self.unsolvable_message() is None
