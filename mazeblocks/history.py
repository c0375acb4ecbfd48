"""Every step of one game, for any kind of puzzle: moves, resets and scrambles, with undo and redo."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Self

from mazeblocks.puzzles.dice import Dice
from mazeblocks.puzzles.errors import IllegalMove
from mazeblocks.puzzles.level import Level, rules_of
from mazeblocks.puzzles.puzzle import Event

Action = Literal["start", "move", "reset", "scramble"]


@dataclass(eq=False)
class Attempt:
    """The play that follows a start, a reset or a scramble. Undo does not take a hint back."""

    origin: Any  # the state that it began in
    scrambled: bool = False
    hinted: bool = False


@dataclass(frozen=True)
class Step:
    action: Action
    played: tuple[str, ...]  # the move, or a scramble's moves
    state: Any
    moves: int  # the count that the player sees
    attempt: Attempt
    events: tuple[Event, ...] = ()


@dataclass(frozen=True)
class Record:
    """A history in the form that is saved. Replaying it gives the history back."""

    steps: tuple[str, ...] = ()  # a move, "reset", or "scramble" and its moves with spaces between
    position: int = 0  # how many of the steps are done; the rest can be redone
    hinted: tuple[int, ...] = ()  # the positions at which hinted attempts begin


class History:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.puzzle = rules_of(level)
        first = self.puzzle.first_state
        self._steps = [Step("start", (), first, 0, Attempt(first))]
        self._position = 0

    @property
    def now(self) -> Step:
        """The step that led to the present state, which undo would take back."""
        return self._steps[self._position]

    @property
    def ahead(self) -> Step | None:
        """The step that redo would take."""
        return self._steps[self._position + 1] if self._position + 1 < len(self._steps) else None

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    def play(self, move: str) -> None:
        turn = self.puzzle.play(self.now.state, move)
        self._add(Step("move", (turn.move,), turn.state, self.now.moves + 1, self.now.attempt, turn.events))

    def undo(self) -> bool:
        if not self.can_undo:
            return False
        self._position -= 1
        return True

    def redo(self) -> bool:
        if self.ahead is None:
            return False
        self._position += 1
        return True

    def reset(self) -> None:
        # An untouched level has nothing to reset, and a step here would throw away what can be redone.
        if self.now.action not in ("start", "reset") or self.now.attempt.hinted:
            self._restart()

    def scramble(self, seed: int) -> None:
        self._deal(self.puzzle.scramble(self.now.state, Dice(seed)))

    def record(self) -> Record:
        steps = tuple(
            step.played[0] if step.action == "move" else " ".join((step.action, *step.played))
            for step in self._steps[1:]
        )
        hinted = (at for at, step in enumerate(self._steps) if step.action != "move" and step.attempt.hinted)
        return Record(steps, self._position, tuple(hinted))

    @classmethod
    def replayed(cls, level: Level, record: Record) -> Self:
        """Plays a record in full. Raises IllegalMove if it does not fit the level."""
        history = cls(level)
        for step in record.steps:
            word, *moves = step.split(" ")
            if step == "reset":
                history._restart()
            elif word == "scramble":
                history._deal(moves)
            else:
                history.play(step)
        if not all(0 <= at <= len(record.steps) for at in (record.position, *record.hinted)):
            raise IllegalMove("The saved game points past its own end.")
        for at in record.hinted:
            history._steps[at].attempt.hinted = True
        history._position = record.position
        return history

    def _restart(self) -> None:
        first = self.puzzle.first_state
        self._add(Step("reset", (), first, 0, Attempt(first)))

    def _deal(self, moves: Sequence[str]) -> None:
        state = self.now.state
        for move in moves:
            state = self.puzzle.play(state, move).state
        self._add(Step("scramble", tuple(moves), state, 0, Attempt(state, scrambled=True)))

    def _add(self, step: Step) -> None:
        self._position += 1
        self._steps[self._position :] = [step]
