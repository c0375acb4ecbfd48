"""Decides what the HUD tells of a game: its message, its counts, its stars and its verdict."""

from collections.abc import Mapping

from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Status
from mazeblocks.play import texts as session_texts
from mazeblocks.play.coach import Coach
from mazeblocks.play.scorekeeper import Scorekeeper
from mazeblocks.ui import texts
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.hud.contents import HudContents, Verdict
from mazeblocks.ui.screens.context import PlayContext
from mazeblocks.ui.screens.help.mentor import Mentor
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.widgets import Card, Handler


class Narrator:
    def __init__(
        self,
        controller: BoardController,
        coach: Coach,
        mentor: Mentor,
        scorekeeper: Scorekeeper,
        around: PlayContext,
    ) -> None:
        self._controller, self._coach, self._scorekeeper, self._around = (
            controller,
            coach,
            scorekeeper,
            around,
        )
        self._history: History = controller.host.history
        self._mentor = mentor
        self._caption = ""
        self.said: str | None = None  # such as a refusal; it comes before anything else
        self.epilogue: str | None = None  # to the latest win or loss

    @property
    def status(self) -> Status:
        """As far as the table has shown it."""
        return "playing" if self._controller.revealing else self._history.status

    @property
    def message(self) -> str:
        return self._remark() or self._controller.message()

    @property
    def cards(self) -> list[Card]:
        moves = Card("MOVES", _("MOVES"), str(self._history.now.moves), note=self._coach.par_text)
        return [moves, *self._controller.cards()]

    @property
    def stars(self) -> int | None:
        return self._scorekeeper.stars(self._coach.least_par)

    def contents(self, actions: Mapping[str, Handler | None], verdict_age: float | None) -> HudContents:
        """`verdict_age` is None unless a win's verdict is on show."""
        history, controller, moves = self._history, self._controller, self._history.now.moves
        if not controller.revealing:  # a new best would give the outcome away
            self._caption = self._scorekeeper.caption(self._around.caption)
        unit = texts.moves_unit(moves, self._coach.par_text)
        return HudContents(
            name=history.level.name,
            caption=self._caption,
            tint=controller.host.theme.palette.label,
            status=self.status,
            untouched=moves == 0,
            message=self.message,
            news=self._news(),
            cards=self.cards,
            tally=controller.tally() or Card("MOVES", _("MOVES"), str(moves), note=unit),
            stars=self.stars if self.status == "won" else self._stars_in_reach(),
            verdict=None if verdict_age is None else self._verdict(verdict_age),
            recover_text=texts.go_back(self._coach.moves_back_to_win or int(history.can_undo)),
            undo_tip=controller.undo_barred if history.at_checkpoint else Tip(_("Undo"), "undo"),
            hint_price=self._mentor.price,
            nudged=self._mentor.nudger.shown is not None,
            leave=self._around.leave,
            actions=actions,
        )

    def _remark(self) -> str | None:
        controller, coach = self._controller, self._coach
        if self.said is not None or (controller.busy and not coach.thinking):
            return self.said
        remark = coach.hint_message(controller.advice(coach.hint) if coach.hint else "")
        return remark or self._mentor.remark or coach.unsolvable_message()

    def _news(self) -> str | None:
        controller = self._controller
        if self.epilogue and self.status != "playing" and self.said is None:
            return self.epilogue
        if news := (self.said if controller.revealing else self._remark()) or controller.news():
            return news
        if self.status == "lost":
            return controller.message()
        if self.status == "playing" and self._coach.dead_end and not controller.revealing:
            return _(
                "No way to win is left from here. Undo or reset."
            )  # beside its button, even while a piece is selected
        return (self._lesson() or self._mentor.offer) if self.status == "playing" else None

    def _lesson(self) -> str | None:
        if self._scorekeeper.best is not None:
            return None
        lesson = self._around.lesson or self._history.level.lesson
        return lesson or (self._controller.message() if self._around.tutorial else None)

    def _stars_in_reach(self) -> int | None:
        history, attempt, coach = self._history, self._history.now.attempt, self._coach
        par_is_unknown = history.puzzle.has_par and coach.par_text in ("", _("no solution"))
        if attempt.scrambled or par_is_unknown or self.status == "lost":
            return None
        fewest_moves = history.now.moves + (not self._controller.revealing)  # the move on show may yet win
        timed = history.timed and not attempt.relaxed
        return history.puzzle.stars(fewest_moves, coach.least_par, hinted=attempt.hinted, timed=timed)

    def _verdict(self, age: float) -> Verdict:
        now, stars = self._history.now, self.stars
        points = self._history.puzzle.points(now.state)
        facts = [
            session_texts.moves(now.moves),
            self._coach.par_text if points is None else texts.points(points),
        ]
        milestone = self._around.milestone if stars is not None else None
        word = _("Journey’s end") if milestone and milestone.ends_campaign else texts.VERDICTS[stars]
        return Verdict(word, stars, "  ·  ".join(filter(None, facts)), milestone, age)
