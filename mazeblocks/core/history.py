"""Every step of one game, for any kind of puzzle: moves, resets and scrambles, with undo and redo."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any, Literal, NamedTuple, Self

from mazeblocks.core.attempt import Attempt, AttemptStep, Log, read_steps
from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.puzzle import Event, Status

Cause = Literal["start", "move", "reset", "scramble"]
LAST_INSTANT = 0.01  # seconds that a replayed clock keeps until its timeout


@dataclass(eq=False)
class Run:
    """The play that follows a start, a reset or a scramble. Undo gives back neither a hint nor time."""

    origin: Any  # the state that it began in
    scrambled: bool = False
    hinted: bool = False
    time_left: float | None = None  # None until the clock has started
    relaxed: bool = False  # some of it was played with the clock switched off


@dataclass(frozen=True)
class Step:
    cause: Cause
    played: tuple[str, ...]  # the move, or a scramble's moves
    state: Any
    moves: int  # the count that the player sees
    run: Run
    events: tuple[Event, ...] = ()
    checkpoint: bool = False


class Clock(NamedTuple):
    position: int  # at which its run begins
    time_left: float
    relaxed: bool


@dataclass(frozen=True)
class Record:
    """A history in the form that is saved. Replaying it gives the history back."""

    steps: tuple[str, ...] = ()  # a move, "reset", or "scramble" and its moves with spaces between
    position: int = 0  # how many of the steps are done; the rest can be redone
    hinted: tuple[int, ...] = ()  # the positions at which hinted runs begin
    clocks: tuple[Clock, ...] = ()
    log: str | None = field(default=None, compare=False)  # None if it was never kept, or has overflowed
    seconds: float = field(default=0.0, compare=False)

    def as_log(self) -> Iterator[str]:
        """What must have been played to leave this record, for a game that has no log."""
        if any(clock.relaxed for clock in self.clocks):
            yield "relaxed"
        starts = (at for at, step in enumerate(self.steps, 1) if AttemptStep(step).action != "move")
        timed_out = {clock.position for clock in self.clocks if clock.time_left == 0}
        for start, following in pairwise([0, *starts, len(self.steps) + 1]):
            yield from self.steps[max(0, start - 1) : start]
            yield from ["hint"] * (start in self.hinted)
            yield from self.steps[start : following - 1]
            yield from ["timeout"] * (start in timed_out)
        yield from ["undo"] * (len(self.steps) - self.position)


class History:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.puzzle = rules_of(level)
        first = self.puzzle.first_state
        self._steps = [Step("start", (), first, 0, Run(first))]
        self._position = 0
        self._judged: tuple[Step, Status] | None = None
        self.relaxed = False  # switches a timed puzzle's clock off
        self.paused = False  # stops the clock, at no cost to the stars
        self.seconds = 0.0  # of play
        self.log = Log()  # unlike the steps, it forgets nothing that was undone

    @property
    def now(self) -> Step:
        """The step that led to the present state, which undo would take back."""
        return self._steps[self._position]

    @property
    def ahead(self) -> Step | None:
        """The step that redo would take."""
        return self._steps[self._position + 1] if self._position + 1 < len(self._steps) else None

    @property
    def timed(self) -> bool:
        return self.puzzle.time_allowed is not None and not self.relaxed

    @property
    def always_timed(self) -> bool:
        """The clock has been on for the whole of this run."""
        return self.timed and not self.now.run.relaxed

    @property
    def out_of_time(self) -> bool:
        return self.now.run.time_left == 0

    @property
    def status(self) -> Status:
        if self.out_of_time:
            return "lost"
        # Screens ask at every redraw, and judging a maze walks its whole path.
        if self._judged is None or self._judged[0] is not self.now:
            self._judged = self.now, self.puzzle.status(self.now.state)
        return self._judged[1]

    @property
    def at_checkpoint(self) -> bool:
        """The last move restored the clock, so it cannot be undone."""
        return self.timed and self.now.checkpoint and not self.out_of_time

    @property
    def can_undo(self) -> bool:
        return self._position > 0 and not (self.out_of_time or self.at_checkpoint)

    @property
    def can_redo(self) -> bool:
        return self.ahead is not None and not (self.out_of_time and self.ahead.cause == "move")

    def play(self, move: str) -> None:
        if self.out_of_time:
            raise IllegalMove(_("Time is up. Reset to try again."))
        turn, run = self.puzzle.play(self.now.state, move), self.now.run
        self._add(
            Step("move", (turn.move,), turn.state, self.now.moves + 1, run, turn.events, turn.checkpoint)
        )
        self._note(turn.move)
        if self.puzzle.time_allowed is not None:
            run.relaxed |= self.relaxed
            if turn.checkpoint or run.time_left is None:
                run.time_left = self.puzzle.time_allowed

    def tick(self, seconds: float) -> bool:
        """Lets time pass. True if a clock is running."""
        run = self.now.run
        self._note_clock_switch()
        if not self.paused:
            self.seconds += seconds
        if run.time_left is None or self.paused or self.status != "playing":
            return False
        run.relaxed |= self.relaxed
        if not self.relaxed:
            run.time_left = max(0.0, run.time_left - seconds)
        if self.out_of_time:
            self._note("timeout")
        return not self.relaxed

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        self._position -= 1
        self._note("undo")
        return True

    def redo(self) -> bool:
        if not self.can_redo:
            return False
        self._position += 1
        self._note("redo")
        return True

    def reset(self) -> None:
        # An untouched level has nothing to reset, and a step here would throw away what can be redone.
        run = self.now.run
        if self.now.cause not in ("start", "reset") or run.hinted or run.time_left is not None:
            self._restart()

    def scramble(self, seed: int) -> None:
        self._deal(self.puzzle.scramble(self.now.state, Dice(seed)))

    def note_hint(self, move: str | None) -> None:
        """With no move, the hint was that no win is left."""
        self._note(f"hint {move}" if move else "hint")

    def line(self) -> list[str]:
        """The moves and scrambles that lead from the level's own layout to the present state."""
        done = self._steps[: self._position + 1]
        start = max(at for at, step in enumerate(done) if step.cause in ("start", "reset"))
        return list(map(_spelling, done[start + 1 :]))

    def attempt(self) -> Attempt:
        """All that has been played; or once the log has overflowed, only the present line."""
        if self.log.overflowed:
            return Attempt.untimed(self.level, self.line())
        return Attempt(self.level, read_steps(self.log.text))

    def follow(self, step: AttemptStep) -> None:
        """Does a step of an attempt again, at its time. Raises IllegalMove.

        Times are rounded, or missing, so the clock forbids no undo here, and runs out only when told to.
        """
        run, action = self.now.run, step.action
        if run.time_left and not self.relaxed and self.status == "playing":
            run.time_left = max(LAST_INSTANT, run.time_left - (step.seconds - self.seconds))
        self.seconds = step.seconds
        if action in ("timeout", "relaxed", "timed") and self.puzzle.time_allowed is None:
            raise IllegalMove(_("This puzzle has no clock."))
        match action:
            case "move":
                self.play(str(step))
            case "reset":
                self._restart()
            case "scramble":
                self._deal(step.moves)
            case "undo" | "redo":
                position = self._position + (1 if action == "redo" else -1)
                if not 0 <= position < len(self._steps):
                    raise IllegalMove(_("There is nothing to undo or redo."))
                self._position = position
                self._note(action)
            case "hint":
                run.hinted = True
                move = " ".join(step.moves)
                self.note_hint(move and self.puzzle.play(self.now.state, move).move)
            case "timeout":
                run.time_left = 0.0
                self._note(action)
            case _:
                self.relaxed = action == "relaxed"
                self._note_clock_switch()

    def stand_at(self, step: Step) -> None:
        """For a viewer, which jumps about in a game: forgets all but a copy of that step."""
        self._steps, self._position = [replace(step, run=replace(step.run))], 0

    def record(self) -> Record:
        steps = tuple(map(_spelling, self._steps[1:]))
        runs = [(at, step.run) for at, step in enumerate(self._steps) if step.cause != "move"]
        hinted = (at for at, run in runs if run.hinted)
        clocks = (Clock(at, one.time_left, one.relaxed) for at, one in runs if one.time_left is not None)
        log = None if self.log.overflowed else self.log.text
        return Record(steps, self._position, tuple(hinted), tuple(clocks), log, self.seconds)

    @classmethod
    def replayed(cls, level: Level, record: Record) -> Self:
        """Plays a record in full. Raises IllegalMove if it does not fit the level."""
        history = cls(level)
        for step in record.steps:
            history.follow(AttemptStep(step))
        positions = (record.position, *record.hinted, *(clock.position for clock in record.clocks))
        if not all(0 <= at < len(history._steps) for at in positions):
            raise IllegalMove(_("The saved game points past its own end."))
        for at in record.hinted:
            history._steps[at].run.hinted = True
        for at, time_left, relaxed in record.clocks:
            run = history._steps[at].run
            run.time_left, run.relaxed = time_left, relaxed
        history._position = record.position
        history.log, history.seconds = _log_of(record), record.seconds
        history.relaxed = history.log.relaxed
        return history

    def _restart(self) -> None:
        first = self.puzzle.first_state
        self._add(Step("reset", (), first, 0, Run(first)))
        self._note("reset")

    def _deal(self, moves: Sequence[str]) -> None:
        state = self.puzzle.after_moves(self.now.state, moves)
        self._add(Step("scramble", tuple(moves), state, 0, Run(state, scrambled=True)))
        self._note(_spelling(self.now))

    def _add(self, step: Step) -> None:
        self._position += 1
        self._steps[self._position :] = [step]

    def _note(self, step: str) -> None:
        self._note_clock_switch()
        self.log = self.log.after(step, self.seconds)

    def _note_clock_switch(self) -> None:
        if self.relaxed != self.log.relaxed and self.puzzle.time_allowed is not None:
            self.log = self.log.after("relaxed" if self.relaxed else "timed", self.seconds)


def _spelling(step: Step) -> str:
    return step.played[0] if step.cause == "move" else " ".join((step.cause, *step.played))


def _log_of(record: Record) -> Log:
    if record.log is not None:
        with suppress(LevelError):  # a damaged log must not cost the game
            return Log.of(read_steps(record.log))
    return Log.of(map(AttemptStep, record.as_log()))
