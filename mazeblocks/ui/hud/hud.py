"""What the HUD says of a game, and when: its message, counts and stars, and the verdict on a win."""

from collections.abc import Mapping

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.puzzle import Status
from mazeblocks.play import texts
from mazeblocks.play.session import Session
from mazeblocks.themes.sounds import Sound
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.context import PlayContext
from mazeblocks.ui.hud.classic import ClassicHud
from mazeblocks.ui.hud.contents import HudContents, Verdict
from mazeblocks.ui.hud.quiet import QuietHud
from mazeblocks.ui.hud.verdict import VERDICT_SECONDS, landing_of
from mazeblocks.ui.names import lesson_of, name_of
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.widgets import Card, Handler


class Hud:
    """It lags the board: a move's outcome is told only once the board has shown the move."""

    def __init__(
        self, shell: Shell, session: Session, controller: BoardController, context: PlayContext
    ) -> None:
        self._shell, self._session, self._controller, self._context = shell, session, controller, context
        self._history, self._hints, self._host = session.history, session.hints, controller.host
        self.remark: str | None = None  # such as a refusal; it comes before any other message
        self.outcome_note: str | None = None  # what a series, such as the dailies, adds to a win or a loss
        self.verdict_waits = (
            False  # for the pointer: a verdict may move the board, and make a drag of a click
        )
        self._verdict_age = VERDICT_SECONDS
        self._ending_sound: Sound | None = None
        self._caption = ""

    @property
    def status(self) -> Status:
        """As far as the board has shown it."""
        return "playing" if self._controller.revealing else self._history.status

    @property
    def message(self) -> str:
        return self._urgent_message() or self._controller.message()

    @property
    def cards(self) -> list[Card]:
        moves = Card("MOVES", _("MOVES"), str(self._history.now.moves), note=self._par_text())
        return [moves, *self._controller.cards()]

    @property
    def shows_verdict(self) -> bool:
        return self.status == "won" and not (self._controller.celebrating or self.verdict_waits)

    @property
    def lights_lighthouse(self) -> bool:
        return self._context.is_last_puzzle and self.shows_verdict and self._session.stars is not None

    def changed(self, *, ended: bool) -> None:
        """`ended` if the change has won or lost the game."""
        self._ending_sound = None
        if ended:
            self._ending_sound = "win" if self._history.status == "won" else "lose"
            if self._host.animated and self._host.theme.presentation.grand_win:
                self._verdict_age = 0.0
        self._play_ending_sound()

    def skip(self) -> None:
        self._verdict_age = VERDICT_SECONDS

    def tick(self, seconds: float) -> bool:
        """True while the stars are landing."""
        landing = self._verdict_age < VERDICT_SECONDS and self.shows_verdict
        if landing:
            before, self._verdict_age = self._verdict_age, min(VERDICT_SECONDS, self._verdict_age + seconds)
            for star in range(self._session.stars or 0):
                if before < landing_of(star) <= self._verdict_age:
                    self._shell.sound("star", self._history.level.kind, star / 2)
        self._play_ending_sound()
        return landing

    def lay_out(self, canvas: Canvas, actions: Mapping[str, Handler | None]) -> ClassicHud | QuietHud:
        """For one frame. `actions` has what each button does."""
        style = ClassicHud if self._host.theme.presentation.full_hud else QuietHud
        return style(canvas, self._controller, self._contents(actions))

    def _contents(self, actions: Mapping[str, Handler | None]) -> HudContents:
        history, controller = self._history, self._controller
        if not controller.revealing:  # a new best would give the outcome away
            self._caption = self._fresh_caption()
        news, own_tally = self._news(), controller.tally()
        return HudContents(
            name=name_of(history.level),
            caption=self._caption,
            tint=self._host.theme.palette.label,
            status=self.status,
            untouched=history.now.moves == 0,
            message=self._for_device(self.message),
            news=news and self._for_device(news),
            cards=self.cards,
            tally=own_tally or self._moves_tally(),
            against_par=own_tally is None and bool(self._par_text()),
            stars=self._stars(),
            verdict=self._verdict() if self.shows_verdict else None,
            recover_text=self._recover_text(),
            undo_tip=controller.cannot_undo_text if history.at_checkpoint else Tip(_("Undo"), "undo"),
            hint_tip=Tip(_hint_tip(self._hints.stars_after_hint), "hint"),
            hint_costs=self._hints.stars_after_hint is not None,
            nudge_tip=Tip(_("Nudge: shows the plan step by step, at no cost"), "nudge"),
            nudged=self._hints.nudge.progress,
            leave=self._context.leave,
            actions=actions,
        )

    def _urgent_message(self) -> str | None:
        if self.remark is not None or (self._controller.busy and not self._hints.thinking):
            return self.remark
        return self._hints.message()

    def _news(self) -> str | None:
        """The quiet HUD's one line, which is empty unless there is something to say."""
        controller = self._controller
        if self.outcome_note and self.status != "playing" and self.remark is None:
            return self.outcome_note
        if news := (self.remark if controller.revealing else self._urgent_message()) or controller.news():
            return news
        if self.status != "playing":
            return controller.message() if self.status == "lost" else None
        if self._hints.dead_end and not controller.revealing:
            return self._hints.dead_end_message()  # even while a piece is selected
        if (step := self._hints.nudge.shown) and not controller.revealing:
            return texts.nudge(step.words)
        return self._lesson() or self._hints.offer_message()

    def _lesson(self) -> str | None:
        if self._session.best is not None:
            return None
        if lesson := self._context.lesson or lesson_of(self._history.level) or self._controller.lesson():
            return self._shell.prompts.filled(lesson)
        return self._controller.message() if self._context.tutorial else None

    def _for_device(self, text: str) -> str:
        """A board's opening message is about the pointer, so a gamepad is told how to steer and select."""
        controller = self._controller
        if not self._shell.prompts.pad or self._history.now.moves or controller.busy or controller.news():
            return text
        rows = controller.key_rows()[:2] if text == controller.message() else []
        return " · ".join(f"{' '.join(row.keycaps)}: {row.meaning}" for row in rows) or text

    def _fresh_caption(self) -> str:
        """For under the level's name: what bears on the stars, or else where the level is; and its best."""
        run, author, best = self._history.now.run, self._history.level.author, self._session.best
        if run.scrambled:
            return _("Scrambled · no stars")
        place = _("Hint used") if run.hinted else self._context.caption or (author and texts.by(author))
        return " · ".join(
            filter(None, [place, texts.best(best.best_moves, best.best_points) if best else ""])
        )

    def _par_text(self) -> str:
        solutions = self._session.solutions
        if solutions.par is not None:
            return texts.par(solutions.par, solutions.par)
        if (known := solutions.from_start) is None or not self._history.puzzle.has_par:
            return ""
        if known.lower_bound is None:
            return _("no solution")
        return texts.par(known.lower_bound, None if known.moves is None else len(known.moves))

    def _moves_tally(self) -> Card:
        moves, par = self._history.now.moves, self._par_text()
        unit = par or ngettext("move", "moves", moves)
        return Card("MOVES", _("MOVES"), str(moves), note=unit)

    def _stars(self) -> int | None:
        """Those won, or those still in reach."""
        if self.status != "playing":
            return self._session.stars
        moves = self._history.now.moves
        return self._session.stars_for_winning_in(moves if self._controller.revealing else moves + 1)

    def _recover_text(self) -> str:
        if not self._history.can_undo:
            return _("Try Again")
        if (count := self._hints.undos_to_recover or 1) == 1:
            return _("Undo")
        return ngettext("Undo {count} move", "Undo {count} moves", count).format(count=count)

    def _verdict(self) -> Verdict:
        now, stars = self._history.now, self._session.stars
        facts = [texts.moves(now.moves), self._par_text()]
        if (points := self._history.puzzle.points(now.state)) is not None:
            facts[1] = ngettext("{count} point", "{count} points", points).format(count=points)
        milestone = self._context.milestone if stars is not None else None
        if milestone and milestone.ends_campaign:
            word = _("Journey’s end")
        else:
            word = {3: _("Perfect"), 2: _("Well done")}.get(stars or 0, _("Solved"))
        detail = "  ·  ".join(filter(None, facts))
        return Verdict(word, stars, detail, milestone, self._verdict_age, self.lights_lighthouse)

    def _play_ending_sound(self) -> None:
        if self._ending_sound is not None and not self._controller.revealing:
            self._host.sound(self._ending_sound)
            self._ending_sound = None


def _hint_tip(stars_after_hint: int | None) -> str:
    if stars_after_hint is None:
        return _("Mark the next move; ask again to play it")
    if stars_after_hint == 2:
        return _("Hint: marks the next move, and costs the third star")
    return _("Hint: marks the next move, and leaves you one star")
