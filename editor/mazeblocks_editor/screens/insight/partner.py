"""Studies the draft in the background, and does what the buttons under the board offer."""

from collections.abc import Sequence
from dataclasses import replace

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.measuring.suggesting import Suggestion
from mazeblocks.core.measuring.tweaks import Removable
from mazeblocks.play.jobs import JobRunner
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.widgets import Card, Handler
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.insight import LiveInsight
from mazeblocks_editor.model.readout import Remark, judgement_of, remark_on, solver_card, ways_card
from mazeblocks_editor.model.scrambling import Scrambled
from mazeblocks_editor.model.walkthrough import Walkthrough
from mazeblocks_editor.screens.board import BoardArea
from mazeblocks_editor.screens.filing import Filing
from mazeblocks_editor.screens.insight import words
from mazeblocks_editor.screens.insight.scramble import ScrambleDialog, ScrambleOrder
from mazeblocks_editor.screens.insight.stepping import ENDING, Stepping, Tour
from mazeblocks_editor.screens.insight.suggest import SuggestPanel

_BRIEFLY = 5.0  # seconds


class Partner:
    def __init__(self, shell: Shell, runner: JobRunner, analysis: Analysis, files: Filing) -> None:
        self._shell, self._runner, self._analysis, self._files = shell, runner, analysis, files
        self._insight, self._order = LiveInsight(runner), ScrambleOrder()
        # Each is kept with the draft that it is for, and so ends with any edit.
        self._stepping: tuple[Draft, Stepping] | None = None
        self._win: tuple[Draft, tuple[str, ...]] | None = None

    @property
    def review(self) -> Review:
        return self._analysis.review_of(self._draft)

    @property
    def stepping(self) -> Stepping | None:
        if self._stepping is not None and self._stepping[0] != self._puzzle_and_solution:
            self._stepping = None
        return self._stepping[1] if self._stepping else None

    @property
    def idle(self) -> Sequence[Removable]:
        return self._insight.of(self._draft).idle_so_far

    @property
    def cards(self) -> list[Card]:
        draft, review = self._draft, self.review
        ways = (
            [ways_card(self._insight.of(draft), finished=self._insight.is_finished(draft))]
            if review.par
            else []
        )
        return [solver_card(review, blank=draft.kind.is_blank(draft.layout)), *ways]

    @property
    def remark(self) -> Remark | None:
        draft = self._draft
        if self.stepping or draft.kind.is_blank(draft.layout):  # which is no mistake
            return None
        return remark_on(draft, self.review, self.idle)

    def handlers(self, board: BoardArea) -> dict[str, Handler | None]:
        """For the buttons under the board. One that has no place there now is left out."""
        draft, review = self._draft, self.review
        if (stepping := self.stepping) is not None:
            return stepping.handlers() | {"end solution": self.end_stepping}
        handlers: dict[str, Handler | None] = {
            "scramble": self.scramble if draft.kind.scrambler(draft.layout) else None,
            "solution": (lambda: self.step(board)) if review.moves else None,
            "suggest": self.suggest if review.has_par and not draft.kind.is_blank(draft.layout) else None,
        }
        if self._moves_to_keep:
            handlers["keep solution"] = self.keep_solution
        elif judgement_of(draft, review).broken:
            handlers["forget solution"] = lambda: self._files.document.edits.make(replace(draft, solution=()))
        return handlers

    def tick(self, seconds: float, *, in_view: bool) -> bool:
        news = self._analysis.tick(self._draft, seconds)
        if in_view:
            news |= self._insight.tick(self._draft, self.review, seconds)
        else:
            self._insight.stop()  # whatever is on top has better use for the processor
        return (self.stepping is not None and self.stepping.walkthrough.controller.tick(seconds)) or news

    def level_for(self, purpose: str) -> Level | None:
        """The draft as a level, or else a notice of its fault."""
        try:
            return self._draft.level(self.review.par)
        except LevelError as fault:
            self._files.tell_invalid(purpose, fault)
            return None

    def step(self, board: BoardArea) -> None:
        """Begins at the first move, or goes on to the next."""
        if self.stepping is not None:
            self.stepping.walkthrough.forward()
        elif moves := self.review.moves:
            level = self._draft.unlabelled.level()
            stepping = Stepping(
                lambda: self._tours(moves),
                lambda way: Walkthrough(self._shell, board.framing, level, way, board.theme),
            )
            self._stepping = self._puzzle_and_solution, stepping
            self._shell.focused = None
            self._shell.dismiss_notice()
        else:
            self._files.tell(_("There is no solution to step through."), _BRIEFLY)

    def next_tour(self, board: BoardArea) -> None:
        if self.stepping is None:
            self.step(board)
        if self.stepping is not None:
            self.stepping.next_tour()

    def end_stepping(self) -> None:
        self._stepping = None

    def scramble(self) -> None:
        kind, layout = self._draft.kind, self._draft.layout
        if (scrambler := kind.scrambler(layout)) is None:
            self._files.tell(_("This level cannot be scrambled to a par."), _BRIEFLY)
        elif level := self.level_for("scramble"):
            drawn = kind.route_keeper(layout)
            self._open(
                ScrambleDialog(
                    self._shell, self._runner, scrambler, drawn, level, self._order, self._scrambled
                )
            )
            self._shell.focus_by_name("par")

    def suggest(self) -> None:
        if level := self.level_for("deepen"):
            if rules_of(level).has_par:
                self._open(SuggestPanel(self._shell, self._runner, level, self._take))
            else:
                self._files.tell(
                    _("This level has a score instead of a par, so there is nothing to deepen."), _BRIEFLY
                )

    def note_win(self, moves: tuple[str, ...]) -> str | None:
        """Of a playtest of the draft. Gives a line for its verdict."""
        self._win = self._draft.unlabelled, moves
        return (
            _("Back in the editor, you can keep these moves as the solution.")
            if self._moves_to_keep
            else None
        )

    def keep_solution(self) -> None:
        if moves := self._moves_to_keep:
            self._files.document.edits.make(replace(self._draft, solution=moves))
        self._files.tell(
            words.solution_kept(len(moves))
            if moves
            else _("Win a playtest first (F5). Its moves can then be kept as the intended solution."),
            _BRIEFLY,
        )

    @property
    def _draft(self) -> Draft:
        return self._files.document.draft

    @property
    def _puzzle_and_solution(self) -> Draft:
        return replace(self._draft.unlabelled, solution=self._draft.solution)

    @property
    def _moves_to_keep(self) -> tuple[str, ...]:
        if (
            self._win is None
            or self._win[0] != self._draft.unlabelled
            or self._win[1] == self._draft.solution
        ):
            return ()
        return self._win[1]

    def _tours(self, first: list[str]) -> dict[str, Tour]:
        """`first` is the way that stepping began with, which keeps its number when the others come in."""
        draft, found = self._draft, self._insight.of(self._draft)
        if found.ways and len(first) == found.par:
            tours = {"Way": Tour([first, *(way for way in found.first_ways if way != first)], found.ways)}
        else:
            tours = {"Way": Tour([first], None)}
        if found.way_to_each_ending:
            tours[ENDING] = Tour(found.way_to_each_ending, found.endings)
        if draft.solution and not judgement_of(draft, self.review).broken:
            tours["Intended"] = Tour([list(draft.solution)], 1)
        return tours

    def _open(self, screen: Screen) -> None:
        self.end_stepping()
        self._shell.dismiss_notice()
        self._shell.open(screen)

    def _adopt(self, level: Level) -> None:
        adopted = Draft.of(level)
        self._files.document.edits.make(
            replace(self._draft, layout=adopted.layout, solution=adopted.solution)
        )
        if level.par is not None:
            self._analysis.note_proved(self._draft, level.par)

    def _take(self, suggestion: Suggestion) -> None:
        self._adopt(suggestion.level)
        self._files.tell(words.taken(suggestion.description), _BRIEFLY)

    def _scrambled(self, scrambled: Scrambled) -> None:
        level = scrambled.level
        self._adopt(level)
        if level.par is not None:
            self._order.par = level.par
            route = (
                _("Your route is a shortest way, and is kept as the intended solution.")
                if level.solution
                else _(
                    "A shortest way bypasses your route. To prevent that, undo and choose Keep the drawn route."
                )
                * scrambled.bypassed
            )
            self._files.tell(words.scrambled(level.par, route), _BRIEFLY * (2 if route else 1))
