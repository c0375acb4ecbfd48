"""Par and hints for one game: what to search for next, and what to tell the player."""

from collections.abc import Callable, Hashable, Iterator
from copy import copy

from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.play import texts
from mazeblocks.play.advisor import Advisor
from mazeblocks.play.jobs import JobRunner
from mazeblocks.play.solving import disproof

HINT_TIME_LIMIT, PAR_TIME_LIMIT = 2.0, 10.0  # seconds


class Coach:
    """After `patience` seconds, any way that works will do for a hint."""

    def __init__(
        self,
        history: History,
        runner: JobRunner,
        patience: float,
        is_free: Callable[[], bool] = lambda: False,
    ) -> None:
        self.is_free = is_free  # whether a hint now leaves the stars alone
        self._history = history
        self._advisor = Advisor(history.puzzle, runner)
        self._state = history.now.state
        self._asked = False  # for a hint
        self._curious = False  # about the way, for a hint or a nudge
        self._patience, self._waited = patience, 0.0
        self.hint: str | None = None  # the move that is marked

    @property
    def thinking(self) -> bool:
        return self._seeking_hint and (self._waited < self._patience or self.next_move() is None)

    @property
    def _seeking_hint(self) -> bool:
        return self._curious and not self._advisor.has_tried(self._state, HINT_TIME_LIMIT)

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
        return None if claimed is None or disproof(claimed, answer) else claimed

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
            return _("no solution")
        return texts.par(answer.lower_bound, None if answer.moves is None else len(answer.moves))

    @property
    def dead_end(self) -> bool:
        """No win is left from here, and the player may know it: by a lost game, unasked, or on asking."""
        history = self._history
        if history.status != "playing":
            return history.status == "lost" and not history.out_of_time
        return self.unsolvable_message() is not None or (self._curious and self._advisor.is_dead(self._state))

    @property
    def moves_back_to_win(self) -> int | None:
        """At a dead end, the undos to this attempt's last position that can be won. None until known."""
        if (last_hope := self._last_hope()) is None:
            return None
        undos, state = last_hope
        answer = self._advisor.answer(state)
        return undos if answer is not None and answer.moves is not None else None

    @property
    def way(self) -> tuple[str, ...] | None:
        """The best that is known from here."""
        answer = self._advisor.answer(self._state)
        return tuple(answer.moves) if answer is not None and answer.moves else None

    def next_move(self) -> str | None:
        return way[0] if (way := self.way) else None

    def ask_for_way(self) -> None:
        """Searches as for a hint, but marks no move and costs no star."""
        if self.way is None and not self.thinking:
            self._advisor.retry(self._state)
        self._curious = True

    def ask(self) -> None:
        self.ask_for_way()
        self._asked = True
        self._mark_hint()

    def changed(self) -> None:
        now = self._history.now
        self._advisor.carry_over(self._state)
        before = next(self._earlier_states(), None)
        if before is not None and self._history.status == "playing" and self._advisor.is_dead(before):
            self._advisor.note_dead(now.state)  # no move leads out of a dead end
        self._state, self._waited, self.hint = now.state, 0.0, None
        self._asked = self._curious = False

    def tick(self, seconds: float, *, wants_way: bool = False) -> bool:
        """A hint comes first, then the way back, then par. `wants_way` asks for a way that is not shown."""
        if self.hint is not None and self._seeking_hint:
            self.pause()  # a shorter way might not begin with the move that is marked
            return False
        was_thinking = self.thinking
        self._waited += seconds * was_thinking
        origin, advisor, puzzle = self._history.now.attempt.origin, self._advisor, self._history.puzzle
        wants_way |= puzzle.tells_dead_ends and self._history.status == "playing"
        if (self._curious or wants_way) and not advisor.has_tried(self._state, HINT_TIME_LIMIT):
            advisor.search(self._state, HINT_TIME_LIMIT)
        elif (last_hope := self._last_hope()) and self._is_open_question(last_hope[1]):
            advisor.search(last_hope[1], PAR_TIME_LIMIT)
        elif puzzle.has_par and not advisor.has_tried(origin, PAR_TIME_LIMIT):
            advisor.search(origin, PAR_TIME_LIMIT)
        news = advisor.poll()
        self._mark_hint()
        return news or was_thinking != self.thinking

    def pause(self) -> None:
        """Cancels its search, to spare the processor. The next tick takes it up again."""
        self._advisor.stop()

    def hint_message(self, advice: str) -> str | None:
        if not self._asked:
            return None
        if self.thinking:
            return _("Looking for the shortest way…")
        answer = self._advisor.answer(self._state)
        if self.hint is not None and answer is not None and answer.moves:
            length = len(answer.moves) if self._history.puzzle.has_par else None
            return texts.hint(advice, length, proved=answer.proved)
        if answer is not None and answer.status == "unsolvable":
            return self.unsolvable_message() or _("No way to win is left from here. Undo or reset.")
        return (
            texts.search_failed(self._advisor.trouble)
            if self._advisor.trouble
            else _("No way was found in time. Make a move, or ask again.")
        )

    def unsolvable_message(self) -> str | None:
        if self._history.status != "playing":
            return None
        answer = self._advisor.answer(self._history.now.attempt.origin)
        if answer is not None and answer.status == "unsolvable":
            return f"{_('This level cannot be solved.')} {answer.reason or ''}".strip()
        told = self._history.puzzle.tells_dead_ends and self._advisor.is_dead(self._state)
        return _("No way to win is left from here. Undo or reset.") if told else None

    def _earlier_states(self) -> Iterator[Hashable]:
        """Those of this attempt that undo can reach, the nearest first."""
        rewound = copy(self._history)  # an undo moves only the copy's position
        while rewound.now.cause == "move" and rewound.undo():
            yield rewound.now.state

    def _last_hope(self) -> tuple[int, Hashable] | None:
        """At a dead end, the nearest earlier state that is not known to be one, and the undos to it."""
        if not self.dead_end or self._advisor.is_dead(self._history.now.attempt.origin):
            return None
        earlier = enumerate(self._earlier_states(), 1)
        return next(((undos, state) for undos, state in earlier if not self._advisor.is_dead(state)), None)

    def _is_open_question(self, state: Hashable) -> bool:
        answer = self._advisor.answer(state)
        return (answer is None or answer.moves is None) and not self._advisor.has_tried(state, PAR_TIME_LIMIT)

    def _mark_hint(self) -> None:
        if self._asked and not self.thinking and self.hint is None:
            self.hint = self.next_move()
            helped = self.hint is not None or self._gives_away_dead_end()
            self._history.now.attempt.hinted |= helped and not self.is_free()

    def _gives_away_dead_end(self) -> bool:
        """Being told that no way is left is a hint too, where the game would not have said so unasked."""
        return self._advisor.is_dead(self._state) and self.unsolvable_message() is None
