"""Keeps a nudge on the board for as long as a way from the present position is known to come to it."""

from collections.abc import Iterator, Sequence

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.history import Step
from mazeblocks.play.coach import Coach
from mazeblocks.ui.board.controller import BoardController, Change
from mazeblocks.ui.board.nudge import Nudge

Way = tuple[str, ...]
_LONGEST_DETOUR = 24  # moves that the way may grow by, since it is played through after every move


class Nudger:
    def __init__(self, controller: BoardController, coach: Coach) -> None:
        self._controller, self._coach, self._history = controller, coach, controller.host.history
        self.shown: Nudge | None = None
        self.asked = False  # at this position
        self.way: Way = ()  # that comes to what is shown
        self._longest = 0
        self._in_doubt: Nudge | None = None  # hidden, until the search finds a way to it
        self._heeded: Way | None = None

    @property
    def wants_way(self) -> bool:
        return self._in_doubt is not None

    def ask(self) -> None:
        self.dismiss()
        self.asked = True
        self._coach.ask_for_way()
        self.update()

    def dismiss(self) -> None:
        self.shown = self._in_doubt = self._heeded = None
        self.asked = False

    def update(self) -> None:
        """Takes up what the coach has found. A marked hint leads, so that the two never disagree."""
        way = self._coach.way
        if way is None or way == self._heeded or self._coach.thinking:
            return
        if (self.asked and self.shown is None) or (self.shown and self._coach.hint):
            self.shown = next(iter(self._controller.nudges(way)), None)
        elif self._in_doubt is not None:
            self.shown = self._found_on(way, self._in_doubt)
            self._in_doubt = None if self.shown else self._in_doubt
        else:
            return
        self.way, self._heeded, self._longest = way, way, len(way) + _LONGEST_DETOUR

    def changed(self, change: Change, step: Step) -> None:
        before = self.shown
        self.dismiss()
        if before is None or step.cause != "move" or self._history.status != "playing":
            return
        for way in self._ways_after(step.played[0], undone=change == "undo"):
            if len(way) <= self._longest and (found := self._found_on(way, before)):
                self.shown, self.way = found, way
                return
        if change == "undo" or self.way[0] != step.played[0]:  # or else it has been reached
            self._in_doubt = before

    def _ways_after(self, move: str, *, undone: bool) -> Iterator[Way]:
        """What may be left of the way. Only playing it through can tell."""
        back = self._controller.undoing(move)
        made, taken_back = (back, move) if undone else (move, back)
        if made in self.way:
            place = self.way.index(made)
            yield self.way[:place] + self.way[place + 1 :]
        if taken_back is not None and (undone or move != self.way[0]):
            yield taken_back, *self.way

    def _found_on(self, way: Sequence[str], sought: Nudge) -> Nudge | None:
        try:
            if not self._works(way):
                return None
        except IllegalMove:
            return None
        return next((mark for mark in self._controller.nudges(way) if mark.aim == sought.aim), None)

    def _works(self, way: Sequence[str]) -> bool:
        """As the coach's own ways do, it ends in a win or at a checkpoint."""
        puzzle, state, checkpoint = self._history.puzzle, self._history.now.state, False
        for move in way:
            turn = puzzle.play(state, move)
            state, checkpoint = turn.state, turn.checkpoint
        return checkpoint or puzzle.status(state) == "won"
