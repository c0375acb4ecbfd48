"""One game in play, with its hints, score and clock. It has no screen.

The window, the scene fixture, the editor's playtest, `Game` and the commands all play through a `Session`.
"""

import secrets
from typing import Any

from mazeblocks.core.history import History, Step
from mazeblocks.play.hints import HINT_TIME_LIMIT, Hints, HintSource, PlainHints
from mazeblocks.play.jobs import InlineRunner, JobRunner
from mazeblocks.play.solutions import SolutionCache
from mazeblocks.store.player import PlayerData

_SECONDS_BETWEEN_SAVES = 1.0  # of a running clock, so that a crash gives no time back


class Session:
    """With a `player`, each change and each win is saved. `source` is where the level was opened from.

    `lenient_hints` is for a person at a real window: they are warned before their first hint that costs a
    star, and a tutorial's hints may be free. A script that drives the screen goes without it, and pays for
    every hint at once, as release 0.1 promised.
    """

    def __init__(
        self,
        history: History,
        player: PlayerData | None = None,
        *,
        source: str | None = None,
        runner: JobRunner | None = None,
        hint_source: HintSource | None = None,
        tutorial: bool = False,
        free_tutorial_hints: bool = True,
        lenient_hints: bool = False,
    ) -> None:
        self.history = history
        self.solutions = SolutionCache(history, runner or InlineRunner(HINT_TIME_LIMIT))
        self.hints = Hints(history, self.solutions, hint_source or PlainHints(), self._is_hint_free)
        self.best = player.score(history.level) if player else None
        self.lenient_hints = lenient_hints
        self._player_data, self._source = player, source
        self._tutorial, self._free_tutorial_hints = tutorial, free_tutorial_hints
        self._unsaved_seconds = 0.0
        self._hint_logged = False  # since the last change
        self.pause_clock()

    @property
    def shows_tutorial(self) -> bool:
        """A tutorial shows its moves until it has been won."""
        return self._tutorial and self.best is None and self.history.status == "playing"

    @property
    def stars(self) -> int | None:
        """What the win on the board earns. None with no win, after a scramble, or if the level starts won."""
        now, run = self.history.now, self.history.now.run
        if self.history.status != "won" or run.scrambled or now.moves == 0:
            return None
        timed = run.time_left is not None and not run.relaxed
        return self.history.puzzle.stars(
            now.moves, self.solutions.par_or_lower_bound, hinted=run.hinted, timed=timed
        )

    def stars_for_winning_in(self, moves: int) -> int | None:
        """None after a scramble, and while the solver knows of no par."""
        history, run, solutions = self.history, self.history.now.run, self.solutions
        has_bounds = solutions.from_start is not None and solutions.from_start.lower_bound is not None
        if run.scrambled or (history.puzzle.has_par and solutions.par is None and not has_bounds):
            return None
        return history.puzzle.stars(
            moves, solutions.par_or_lower_bound, hinted=run.hinted, timed=history.always_timed
        )

    def report(self) -> dict[str, Any]:
        """The position as plain JSON values."""
        puzzle, now = self.history.puzzle, self.history.now
        board, details = puzzle.board(now.state), puzzle.details(now.state)
        return {"status": self.history.status, "moves": now.moves, "board": board, **details}

    def play(self, move: str) -> None:
        """Raises IllegalMove, and then changes nothing."""
        self.history.play(move)
        self._changed(self.history.now)

    def undo(self) -> Step | None:
        """Gives the step that was taken back, if there was one."""
        step = self.history.now
        if not self.history.undo():
            return None
        self._changed(step, undone=True)
        return step

    def redo(self) -> Step | None:
        if not self.history.redo():
            return None
        self._changed(self.history.now)
        return self.history.now

    def reset(self) -> None:
        self.history.reset()
        self._changed(self.history.now)

    def scramble(self, seed: int | None = None) -> None:
        """Raises IllegalMove, and then changes nothing."""
        self.history.scramble(secrets.randbits(64) if seed is None else seed)
        self._changed(self.history.now)

    def ask_for_hint(self) -> str | None:
        """`hints.move` is marked once it is known. If a warning of the price is due, gives that instead."""
        if self.hints.nudge.asked and self.hints.dead_end:
            return None  # a nudge has already reported the dead end for free, so it is not charged for
        self.hints.may_offer_help = False
        player, warning = self._player_data, self.hints.price_warning()
        if warning and self.lenient_hints and player and not player.settings.hint_price_told:
            player.change_settings(hint_price_told=True)
            return warning
        was_hinted = self.history.now.run.hinted
        self.hints.ask_for_hint()
        self._save_if_hinted(was_hinted)
        return None

    def wait_for_hint(self, seconds: float) -> str | None:
        """For a program: searches for up to that long, and gives the move, at no cost in stars."""
        if self.history.status != "playing":
            return None
        self.solutions.search_now(self.history.now.state, seconds)
        return self.hints.next_move

    def poll_solver(self, seconds: float, *, window_active: bool = True) -> bool:
        """Lets the solver work towards hints and par. True if there is news."""
        was_hinted = self.history.now.run.hinted
        if news := self.hints.tick(seconds, window_active=window_active, needs_solution=self.shows_tutorial):
            self._save_if_hinted(was_hinted)
            self._save_if_won()  # par may have come after the win
        return news

    def run_clock(self, seconds: float) -> bool:
        """Lets time pass in a timed puzzle. True if its clock is running."""
        if not self.history.tick(seconds):
            return False
        self._unsaved_seconds += seconds
        if self.history.out_of_time:
            self.hints.changed(self.history.now, undone=False)
        if self.history.out_of_time or self._unsaved_seconds >= _SECONDS_BETWEEN_SAVES:
            self.save_clock()
        return True

    def pause_clock(self) -> None:
        """Until the player acts, so that one who comes back to a game can look at it first."""
        self.history.paused = self.history.now.run.time_left is not None

    def resume_clock(self) -> None:
        self.history.paused = False

    def save(self) -> None:
        if self._player_data:
            self._player_data.save_game(self.history, self._source)

    def save_clock(self) -> None:
        """Everything but the time is saved as it happens."""
        self._unsaved_seconds = 0.0
        if self._player_data and self.history.now.run.time_left is not None:
            self._player_data.save_clock(self.history)

    def _changed(self, step: Step, *, undone: bool = False) -> None:
        self.resume_clock()
        self._hint_logged = False
        self.hints.changed(step, undone=undone)
        self._save_if_won()
        self.save()

    def _save_if_won(self) -> None:
        if self._player_data and (stars := self.stars) is not None:
            level, now = self.history.level, self.history.now
            points = self.history.puzzle.points(now.state)
            self._player_data.record_win(level, now.moves, stars, points, self.history.line(), now.run.hinted)
            self.best = self._player_data.score(level)

    def _save_if_hinted(self, was_hinted: bool) -> None:
        charged = self.history.now.run.hinted and not was_hinted
        if charged or (self.hints.move is not None and not self._hint_logged):
            self._hint_logged = True
            self.history.note_hint(self.hints.move)
            self.save()  # or a restart would give the star back

    def _is_hint_free(self) -> bool:
        """A tutorial's pointer gives the move away already."""
        return self.lenient_hints and self._free_tutorial_hints and self.shows_tutorial
