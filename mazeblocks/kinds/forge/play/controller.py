"""The mould's controller, and the choice between it and the round's."""

from typing import cast

from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds._shifting.play.controller import ShiftController
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.forge.play.guide import draw_wanted, mould_rules
from mazeblocks.kinds.forge.play.picture import PITCH, ForgePicture
from mazeblocks.kinds.forge.play.plates import draw_pattern
from mazeblocks.kinds.forge.play.round_controller import RoundController
from mazeblocks.kinds.forge.play.screen_layout import place_pattern
from mazeblocks.kinds.forge.rules.level import MouldLevel
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.ui.board.controller import BoardController, Change, Host
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect
from mazeblocks.ui.toolkit.widgets import Card

_POUR = 1.7  # seconds that a win takes to show


def controller_for(host: Host) -> BoardController:
    return MouldController(host) if isinstance(host.history.level, MouldLevel) else RoundController(host)


class MouldController(ShiftController):
    pitch = PITCH

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._mould = cast(Mould, host.history.puzzle)
        self._pattern = NOWHERE  # where the small picture of the mould goes
        self._pour = Timer(_POUR)

    @property
    def subtitle(self) -> str:
        return _("Slide the metals until each lies on its own floor")

    @property
    def scramble_text(self) -> str:
        return _("Scramble Metals")

    @property
    def layout(self) -> Layout:
        return cast(Layout, self.host.history.now.state)

    @property
    def celebrating(self) -> bool:
        return self._pour.running

    @property
    def progress(self) -> float:
        return 1 - self._mould.misplaced(self.layout) / max(1, len(self._mould.wanted))

    @property
    def _poured(self) -> float:
        return self._pour.progress if self.host.history.status == "won" else 0.0

    def arrange(self, area: Rect) -> Rect:
        self._pattern = place_pattern(area, self.size)
        return area

    def draw(self, canvas: Canvas) -> None:
        if self._pattern != NOWHERE and self._poured < 0.5:
            draw_pattern(canvas, self._pattern, self._mould.floor, 1 - 2 * self._poured)

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._pour.finish()
        if change in ("move", "redo") and self.host.history.status == "won" and self.host.animated:
            self._pour.start()

    def skip(self) -> None:
        self._pour.finish()

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | self._pour.tick(seconds)

    def picture(self, hint: str | None) -> ForgePicture:
        return ForgePicture(
            self.layout.pieces,
            self.fittings(hint),
            self._mould.floor,
            selected=self.selected,
            cursor=self.shown_cursor,
            hovered=self.hovered,
            offsets=tuple(self.offsets().items()),
            triumph=self._poured,
        )

    def cards(self) -> list[Card]:
        return [placed_card(len(self._mould.wanted), self._mould.misplaced(self.layout))]

    def rules(self) -> list[RuleCard]:
        return mould_rules(self._mould)

    def draw_step(self, canvas: Canvas, step: PlanStep, moment: float) -> None:
        draw_wanted(canvas, self.host.viewpoint, step)

    def message(self) -> str:
        if self.selected is not None:
            return self.selection_message
        if not self._mould.misplaced(self.layout):
            return _("Mould filled! Every piece lies on its own metal.")
        if self.last_cause == "move":
            return _("Keep going — every piece belongs on its own metal")
        if self.last_cause == "scramble":
            return _("Scrambled — slide the metals back into the mould.")
        return self.fittings_message() or _("Drag a row or a column to match the mould")


def placed_card(wanted: int, misplaced: int) -> Card:
    colour = skin.YELLOW if misplaced else skin.GREEN
    return Card("PLACED", _("PLACED"), f"{wanted - misplaced}/{wanted}", colour)
