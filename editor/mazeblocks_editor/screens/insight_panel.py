"""Studies the draft in the background, and supplies the cards above the board and the buttons below it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.distinct import same_solution
from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import Level, Removable, rules_of
from mazeblocks.core.suggestions import Suggestion
from mazeblocks.play.jobs import JobRunner
from mazeblocks.play.showings import Showing
from mazeblocks.ui.board.walkthrough import Walkthrough
from mazeblocks.ui.screens.viewer import Viewer
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.widgets import Card, Handler
from mazeblocks_editor.keymap import key_name
from mazeblocks_editor.model.analysis import Analysis, Inspections, Review, Scrambled
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.readout import Remark, judgement_of, remark_on, solutions_card, solver_card
from mazeblocks_editor.screens.board import BoardArea
from mazeblocks_editor.screens.file_actions import FileActions
from mazeblocks_editor.screens.playtest import PlaytestLevel
from mazeblocks_editor.screens.scramble import ScrambleDialog, ScrambleOptions
from mazeblocks_editor.screens.stepping import ListKind, SolutionList, Stepping
from mazeblocks_editor.screens.suggest import Present, SuggestOptions, SuggestPanel


@lru_cache(maxsize=2)
def _others(puzzle: Draft, first: tuple[str, ...], solutions: tuple[tuple[str, ...], ...]) -> list[list[str]]:
    rules = rules_of(puzzle.level())
    return [list(moves) for moves in solutions if not same_solution(rules, first, moves)]


class InsightPanel:
    def __init__(self, shell: Shell, runner: JobRunner, analysis: Analysis, files: FileActions) -> None:
        self._shell, self._runner, self._analysis, self._files = shell, runner, analysis, files
        self._inspections, self._options = Inspections(runner), ScrambleOptions()
        self._suggest_options = SuggestOptions()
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
        return self._inspections.of(self._draft).idle_so_far

    @property
    def cards(self) -> list[Card]:
        draft, review = self._draft, self.review
        cards = [solver_card(review, blank=draft.kind.is_blank(draft.layout))]
        if review.par:
            cards.append(
                solutions_card(self._inspections.of(draft), finished=self._inspections.is_finished(draft))
            )
        return cards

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
            "plan": (lambda: self.watch_plan(board)) if review.moves else None,
            "suggest": self.suggest if review.has_par and not draft.kind.is_blank(draft.layout) else None,
        }
        if self._moves_to_keep:
            handlers["keep solution"] = self.keep_solution
        elif judgement_of(draft, review).broken:
            handlers["forget solution"] = lambda: self._files.document.edits.make(replace(draft, solution=()))
        return handlers

    def tick(self, seconds: float, *, in_view: bool) -> bool:
        news = self._analysis.tick(self._draft, seconds)
        # The cards show behind any dialog or panel, so they must go on being counted there.
        if in_view or all(screen.is_overlay for screen in self._shell.screens[1:]):
            news |= self._inspections.tick(self._draft, seconds, wanted=bool(self.review.par))
        else:
            self._inspections.stop()  # whatever is on top has better use for the processor
        return (self.stepping is not None and self.stepping.walkthrough.controller.tick(seconds)) or news

    def level_for(self, refusal: str) -> Level | None:
        """The draft as a level. If it is not valid, shows `refusal` with its {reason} filled in."""
        try:
            return self._draft.level(self.review.par)
        except LevelError as fault:
            self._files.notify_invalid(refusal, fault)
            return None

    def begin_playtest(self) -> PlaytestLevel | None:
        """From the position that the stepper shows, which is still there after a playtest that is not won."""
        if (level := self.level_for(_("Cannot play this level. {reason}"))) is None:
            return None
        if not (played := self.stepping.moves_so_far if self.stepping else ()):
            self.end_stepping()
        return PlaytestLevel(level, won=self.note_win, played=played)

    def step(self, board: BoardArea) -> None:
        """Begins at the first move, or goes on to the next."""
        if self.stepping is not None:
            self.stepping.walkthrough.forward()
        elif moves := self.review.moves:
            level = self._draft.unlabelled.level()
            stepping = Stepping(
                lambda: self._solution_lists(moves),
                lambda solution: Walkthrough(
                    self._shell, board.framing, Attempt.untimed(level, solution), board.theme
                ),
            )
            self._stepping = self._puzzle_and_solution, stepping
            self._shell.focused = None
            self._shell.dismiss_notice()
        else:
            self._files.notify(_("There is no solution to step through."), skin.BRIEF_NOTICE)

    def watch_plan(self, board: BoardArea) -> None:
        if not (review := self.review).moves:
            self._files.notify(_("There is no solution to explain."), skin.BRIEF_NOTICE)
        elif level := self.level_for(_("Cannot explain this level. {reason}")):
            showing = Showing("shortest" if review.par else "found", Attempt.untimed(level, review.moves))
            self._open(Viewer(self._shell, [showing], board.theme))

    def next_list(self, board: BoardArea) -> None:
        if self.stepping is None:
            self.step(board)
        if self.stepping is not None:
            self.stepping.next_list()

    def end_stepping(self) -> None:
        self._stepping = None

    def scramble(self) -> None:
        kind, layout = self._draft.kind, self._draft.layout
        if (scrambler := kind.scrambler(layout)) is None:
            self._files.notify(_("This level cannot be scrambled to a par."), skin.BRIEF_NOTICE)
        elif level := self.level_for(_("Cannot scramble this level. {reason}")):
            drawn = kind.drawn_route(layout)
            self._open(
                ScrambleDialog(
                    self._shell, self._runner, scrambler, drawn, level, self._options, self._scrambled
                )
            )
            self._shell.focus_by_name("par")

    def suggest(self) -> None:
        if level := self.level_for(_("Cannot suggest edits for this level. {reason}")):
            if rules_of(level).has_par:
                options = self._suggest_options
                self._open(SuggestPanel(self._shell, self._runner, level, options, self._present, self._take))
            else:
                self._files.notify(
                    _("This level has a score instead of a par, so there is nothing to suggest."),
                    skin.BRIEF_NOTICE,
                )

    def note_win(self, moves: tuple[str, ...]) -> str | None:
        """Remembers a playtest's winning moves. Returns a line for the win screen."""
        self._win = self._draft.unlabelled, moves
        self.end_stepping()  # its buttons would hide Keep my solution
        return (
            _("Back in the editor, you can keep these moves as the solution.")
            if self._moves_to_keep
            else None
        )

    def keep_solution(self) -> None:
        if moves := self._moves_to_keep:
            self._files.document.edits.make(replace(self._draft, solution=moves))
            text = ngettext(
                "Kept your {count} move as the intended solution. "
                "You will hear if an edit breaks or shortcuts it.",
                "Kept your {count} moves as the intended solution. "
                "You will hear if an edit breaks or shortcuts it.",
                len(moves),
            )
        else:
            text = _("Win a playtest first ({key}). Its moves can then be kept as the intended solution.")
        self._files.notify(
            text.format(count=len(moves), key=key_name(self._shell.prompts, "playtest")), skin.BRIEF_NOTICE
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

    def _present(self) -> Present:
        draft, review = self._draft, self.review
        if draft.solution and not judgement_of(draft, review).broken:
            return Present(review.par, draft.solution, intended=True)
        return Present(review.par, tuple(review.moves) if review.par else (), intended=False)

    def _solution_lists(self, first: list[str]) -> dict[ListKind, SolutionList]:
        """`first` is the solution that stepping began with. It keeps its number when the others come in."""
        draft, found = self._draft, self._inspections.of(self._draft)
        lists = {ListKind.SOLUTIONS: SolutionList([first], None)}
        if found.solutions and len(first) == found.par:
            others = _others(draft.unlabelled, tuple(first), tuple(map(tuple, found.way_of_each_solution)))
            lists[ListKind.SOLUTIONS] = SolutionList([first, *others], found.solutions)
        if found.ways and found.ways != found.solutions:
            lists[ListKind.WAYS] = SolutionList(found.first_ways, found.ways)
        if found.way_to_each_ending:
            lists[ListKind.ENDINGS] = SolutionList(found.way_to_each_ending, found.endings)
        if draft.solution and not judgement_of(draft, self.review).broken:
            lists[ListKind.INTENDED] = SolutionList([list(draft.solution)], 1)
        return lists

    def _open(self, screen: Screen) -> None:
        self.end_stepping()
        self._shell.dismiss_notice()
        self._shell.top.hover(None)  # or the brush's ghost would stay, and look like part of the level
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
        self._files.notify(
            _("{edit}: done. Undo takes it back.").format(edit=suggestion.description), skin.BRIEF_NOTICE
        )

    def _scrambled(self, scrambled: Scrambled) -> None:
        level = scrambled.level
        self._adopt(level)
        if level.par is None:
            return
        self._options.par, seconds = level.par, 2 * skin.BRIEF_NOTICE
        if level.solution:
            advice = _("Your route is a shortest way, and is kept as the intended solution.")
        elif scrambled.bypassed:
            advice = _(
                "A shortest way bypasses your route. To prevent that, undo and choose Keep the drawn route."
            )
        else:
            text = _("Playtest it with {key}, or undo to get your drawing back.")
            advice, seconds = text.format(key=key_name(self._shell.prompts, "playtest")), skin.BRIEF_NOTICE
        self._files.notify(" ".join([_("Scrambled to par {par}.").format(par=level.par), advice]), seconds)
