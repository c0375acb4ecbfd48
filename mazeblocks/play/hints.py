"""All the help in one game: hints and their price, nudges, dead ends, and what the player is told of them."""

import math
from collections.abc import Callable, Hashable, Iterator
from copy import copy
from typing import Protocol

from mazeblocks.core.history import History, Step
from mazeblocks.core.i18n import _, ngettext, paragraph_of
from mazeblocks.core.plan import PlanStep, why_stuck
from mazeblocks.core.solution import Solution
from mazeblocks.play import texts
from mazeblocks.play.nudges import Moves, NudgeTracker
from mazeblocks.play.solutions import SolutionCache

# Seconds
HINT_TIME_LIMIT, PAR_TIME_LIMIT = 2.0, 10.0
STUCK_AFTER = 40.0  # without a move


class HintSource(Protocol):
    """What hints need of a kind of puzzle. Its `BoardController` is one."""

    @property
    def hint_patience(self) -> float:
        """Seconds after which any solution will do for a hint, proved or not."""

    def hint_text(self, move: str, /) -> str:
        """A move in words, to follow `Hint:`."""

    def inverse_of(self, move: str, /) -> str | None:
        """The move that would take this one back, in a kind that has such moves."""


class PlainHints:
    """The source for a game with no board on show: moves are given as they are spelt."""

    hint_patience = math.inf

    def hint_text(self, move: str, /) -> str:
        return move

    def inverse_of(self, move: str, /) -> None:
        return None


class Hints:
    def __init__(
        self, history: History, solutions: SolutionCache, source: HintSource, is_free: Callable[[], bool]
    ) -> None:
        self._history, self._solutions, self._source = history, solutions, source
        self.nudge = NudgeTracker(history)
        self._is_free = is_free
        self.move: str | None = None  # the hint that is marked on the board
        self._state = history.now.state
        self._stuck: tuple[Hashable, PlanStep | None] | None = None  # the last dead end, and what shows it
        self._hint_asked = False
        self._solution_asked = False  # for a hint or a nudge
        self._seconds_waited = self._seconds_idle = 0.0
        self.may_offer_help = True  # until it has been offered or asked for

    @property
    def stars_after_hint(self) -> int | None:
        """The most that a win could earn after a hint, by `Puzzle.stars`. None if a hint would cost none."""
        history, run = self._history, self._history.now.run
        if self._is_free() or run.hinted or run.scrambled or history.status != "playing" or self.dead_end:
            return None
        moves, timed = history.now.moves + 1, history.always_timed
        par = self._solutions.par or moves  # one that is not known yet may still be met
        without = history.puzzle.stars(moves, par, hinted=False, timed=timed)
        left = history.puzzle.stars(moves, par, hinted=True, timed=timed)
        return left if left < without else None

    @property
    def solution(self) -> Moves | None:
        """The best that is known from the present position."""
        known = self._solutions.get(self._state)
        return tuple(known.moves) if known is not None and known.moves else None

    @property
    def next_move(self) -> str | None:
        return solution[0] if (solution := self.solution) else None

    @property
    def thinking(self) -> bool:
        """The player has asked, and must wait for the solver."""
        is_patient = self._seconds_waited < self._source.hint_patience
        return self._is_searching and (is_patient or self.solution is None)

    @property
    def dead_end(self) -> bool:
        """No win is left from here, and the player may know it: by a lost game, unasked, or on asking."""
        history = self._history
        if history.status != "playing":
            return history.status == "lost" and not history.out_of_time
        return self._is_dead_end_announced or (
            self._solution_asked and self._solutions.is_dead_end(self._state)
        )

    @property
    def undos_to_recover(self) -> int | None:
        """At a dead end, the undos to the last position that can be won. None until that is known."""
        if (earlier := self._last_winnable_state()) is None:
            return None
        undos, state = earlier
        known = self._solutions.get(state)
        return undos if known is not None and known.moves is not None else None

    @property
    def step_on_show(self) -> PlanStep | None:
        """The nudge, or at a dead end what shows that it is one."""
        if not (self.dead_end and self._history.status == "playing"):
            return self.nudge.shown
        if self._stuck is None or self._stuck[0] != self._state:
            self._stuck = self._state, why_stuck(self._history)
        return self._stuck[1]

    def ask_for_hint(self) -> None:
        """`move` is marked as soon as the solver has one."""
        self._ask_for_solution()
        self._hint_asked = True
        self._reveal_and_charge()

    def ask_for_nudge(self) -> None:
        """The next step shows as soon as the solver has a plan."""
        self.may_offer_help = False
        self.nudge.advance()
        if self.nudge.is_on:
            self._ask_for_solution()
            self._update_nudge()

    def reword(self) -> None:
        """The language has changed."""
        self._stuck, self.nudge.solution = None, ()
        self._solutions.forget_reasons()
        self._update_nudge()

    def changed(self, step: Step, *, undone: bool) -> None:
        """The game has moved on, by that step or by taking it back."""
        previous, self._state = self._state, self._history.now.state
        self._solutions.carry_over(previous)
        before = next(self._earlier_states(), None)
        if before is not None and self._solutions.is_dead_end(before) and self._history.status == "playing":
            self._solutions.add(self._state, Solution.impossible())  # no move leads out of a dead end
        self.may_offer_help &= self._seconds_idle < STUCK_AFTER
        self.move, self._hint_asked, self._solution_asked = None, False, False
        self._seconds_waited = self._seconds_idle = 0.0
        move = step.played[0] if step.cause == "move" and not undone else None
        if step.cause != "move" or self._history.status != "playing":
            self.nudge.dismiss()
        elif move is not None and self.nudge.solution and not step.checkpoint:
            self._solutions.adapt(previous, move, self._source.inverse_of(move))
        self.nudge.moved(move)
        self._update_nudge()

    def tick(self, seconds: float, *, window_active: bool = True, needs_solution: bool = False) -> bool:
        """Keeps the solver at work. True if there is news. `needs_solution` is for a tutorial's pointer."""
        was_idle = self._seconds_idle
        if window_active:
            self._seconds_idle += seconds
        is_newly_stuck = was_idle < STUCK_AFTER <= self._seconds_idle
        if self.move is not None and self._is_searching:
            self._solutions.stop()  # a shorter solution might not begin with the move that is marked
            return is_newly_stuck
        was_thinking = self.thinking
        if was_thinking:
            self._seconds_waited += seconds
        self._choose_search(needs_solution)
        news = self._solutions.poll() or was_thinking != self.thinking
        if news:
            self._reveal_and_charge()
        return news or is_newly_stuck

    def message(self) -> str | None:
        """The answer to a hint or a nudge, until the next move; or else that the game cannot be won."""
        if self._hint_asked:
            return self._hint_message()
        if self.nudge.asked:
            return self._nudge_message()
        return self.dead_end_message() if self._is_dead_end_announced else None

    def dead_end_message(self) -> str:
        known = self._solutions.from_start
        if known is not None and known.status == "unsolvable" and self._history.status == "playing":
            return paragraph_of([_("This level cannot be solved."), known.reason])
        if (step := self.step_on_show) is None:
            return texts.dead_end()
        return _("No way to win is left from here: {reason}.").format(reason=step.words)

    def offer_message(self) -> str | None:
        """For a player who has been stuck for a while, once in a game."""
        is_stuck = self.may_offer_help and self._seconds_idle >= STUCK_AFTER
        if is_stuck and (price := self._price_message()):
            return paragraph_of([_("Stuck? Nudge is free."), price])
        return None

    def price_warning(self) -> str | None:
        if (left := self.stars_after_hint) is None:
            return None
        if left == 2:
            return _("A hint costs the third star; Nudge is free. Ask again for the hint.")
        return _("A hint leaves you one star; Nudge is free. Ask again for the hint.")

    def _price_message(self) -> str | None:
        if (left := self.stars_after_hint) is None:
            return None
        return _("A hint costs the third star.") if left == 2 else _("A hint leaves you one star.")

    def _hint_message(self) -> str:
        known = self._solutions.get(self._state)
        if self.thinking:
            return _("Looking for the shortest way…")
        if self._solutions.is_dead_end(self._state):
            return self.dead_end_message()
        if self.move is None or known is None or not known.moves:
            return texts.search_failed(self._solutions.error) if self._solutions.error else _nothing_in_time()
        count = len(known.moves)
        if not self._history.puzzle.has_par:
            text = _("Hint: {advice}. Ask again to play it.")
        elif known.proved:
            text = ngettext(
                "Hint: {advice} — {count} move to go. Ask again to play it.",
                "Hint: {advice} — {count} moves to go. Ask again to play it.",
                count,
            )
        else:
            text = ngettext(
                "Hint: {advice}. This way takes {count} move; it is not proved shortest. "
                "Ask again to play it.",
                "Hint: {advice}. This way takes {count} moves; it is not proved shortest. "
                "Ask again to play it.",
                count,
            )
        return text.format(advice=self._source.hint_text(self.move), count=count)

    def _nudge_message(self) -> str:
        if self.dead_end:
            return self.dead_end_message()
        if self.nudge.shown is not None:
            nudge = texts.nudge(self.nudge.shown.words)
            return paragraph_of([nudge, self._remark_on_plan()])
        if self.thinking:
            return _("Looking for a way…")
        return _("There is nothing to point out here.") if self.solution else _nothing_in_time()

    def _remark_on_plan(self) -> str | None:
        known, par = self._solutions.get(self._state), self._solutions.par
        if self._history.puzzle.has_par and known is not None and not known.proved:
            return _("This way is not proved shortest.")
        if self.nudge.asked_again and not self.nudge.is_first:
            return None
        if par is not None and (over := self._history.now.moves + len(self.nudge.solution) - par) > 0:
            return _("The best from here is {moves} over par.").format(moves=texts.moves(over))
        return self._price_message() if self.nudge.is_first else None

    @property
    def _is_searching(self) -> bool:
        return self._solution_asked and not self._solutions.has_searched(self._state, HINT_TIME_LIMIT)

    @property
    def _is_dead_end_announced(self) -> bool:
        """The player is told unasked: the level cannot be won, or its kind tells of every dead end."""
        history, is_dead_end = self._history, self._solutions.is_dead_end
        if history.status != "playing":
            return False
        return is_dead_end(history.now.run.origin) or (
            history.puzzle.tells_dead_ends and is_dead_end(self._state)
        )

    def _ask_for_solution(self) -> None:
        if self.solution is None and not self.thinking:
            self._solutions.allow_retry(self._state)
        self._solution_asked = True

    def _choose_search(self, needs_solution: bool) -> None:
        """The present position comes first, then the way back from a dead end, then par."""
        history, solutions = self._history, self._solutions
        needs_solution |= self._solution_asked or self.nudge.is_on
        needs_solution |= history.puzzle.tells_dead_ends and history.status == "playing"
        if needs_solution and not solutions.has_searched(self._state, HINT_TIME_LIMIT):
            solutions.search(self._state, HINT_TIME_LIMIT)
        elif (earlier := self._last_winnable_state()) and self._is_undecided(earlier[1]):
            solutions.search(earlier[1], PAR_TIME_LIMIT)
        elif history.puzzle.has_par and not solutions.has_searched(history.now.run.origin, PAR_TIME_LIMIT):
            solutions.search(history.now.run.origin, PAR_TIME_LIMIT)

    def _reveal_and_charge(self) -> None:
        """Marks the hint once the solver has answered. Its price is that a hinted run earns less."""
        if self._hint_asked and self.move is None and not self.thinking:
            self.move = self.next_move
            # Being told of a dead end is a hint too, where the game would not have said so unasked.
            reveals_dead_end = self._solutions.is_dead_end(self._state) and not self._is_dead_end_announced
            if (self.move is not None or reveals_dead_end) and not self._is_free():
                self._history.now.run.hinted = True
        self._update_nudge()

    def _update_nudge(self) -> None:
        if (solution := self.solution) and not self.thinking:
            self.nudge.follow(solution)

    def _earlier_states(self) -> Iterator[Hashable]:
        """Those of this run that undo can reach, the nearest first."""
        rewound = copy(self._history)  # an undo moves only the copy's position
        while rewound.now.cause == "move" and rewound.undo():
            yield rewound.now.state

    def _last_winnable_state(self) -> tuple[int, Hashable] | None:
        """At a dead end, the nearest earlier state that is not known to be one, and the undos to it."""
        is_dead_end = self._solutions.is_dead_end
        if not self.dead_end or is_dead_end(self._history.now.run.origin):
            return None
        earlier = enumerate(self._earlier_states(), 1)
        return next(((undos, state) for undos, state in earlier if not is_dead_end(state)), None)

    def _is_undecided(self, state: Hashable) -> bool:
        known = self._solutions.get(state)
        is_solved = known is not None and known.moves is not None
        return not is_solved and not self._solutions.has_searched(state, PAR_TIME_LIMIT)


def _nothing_in_time() -> str:
    return _("No way was found in time. Make a move, or ask again.")
