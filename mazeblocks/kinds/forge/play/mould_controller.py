"""A mould as the player handles it."""

from collections.abc import Iterable, Sequence
from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds._shifting.play.controller import ShiftController
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds.forge.play import texts
from mazeblocks.kinds.forge.play.guide import mould_rules
from mazeblocks.kinds.forge.play.look import PITCH, POUR
from mazeblocks.kinds.forge.play.nudges import draw_wanted, fillings_along
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.play.places import place_pattern
from mazeblocks.kinds.forge.play.smithy.plates import draw_pattern
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.board.nudge import Nudge
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect
from mazeblocks.ui.toolkit.widgets import Card

_AFTER = {
    "move": _("Keep going — every piece belongs on its own metal"),
    "scramble": _("Scrambled — slide the metals back into the mould."),
}


class MouldController(ShiftController):
    subtitle = _("Slide the metals until each lies on its own floor")
    scramble_text = _("Scramble Metals")
    pitch = PITCH

    def __init__(self, host: Host) -> None:
        self._mould = cast(Mould, host.history.puzzle)
        super().__init__(host, self._mould.fixed_parts, Cell(0, 0))
        self._pattern = NOWHERE
        self._pour = Timer(POUR)

    @property
    def layout(self) -> Layout:
        return cast(Layout, self.host.history.now.state)

    @property
    def celebrating(self) -> bool:
        return self._pour.running

    @property
    def reach(self) -> float:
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
        super().skip()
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

    def nudges(self, way: Sequence[str]) -> Iterable[Nudge]:
        return fillings_along(self._mould, self.layout, way)

    def draw_nudge(self, canvas: Canvas, nudge: Nudge) -> None:
        draw_wanted(canvas, self.host.viewpoint, nudge)

    def message(self) -> str:
        if self.selected is not None:
            return self.selection_message
        if not self._mould.misplaced(self.layout):
            return _("Mould filled! Every piece lies on its own metal.")
        return _AFTER.get(
            self.last_action, self.opening_message(_("Drag a row or a column to match the mould"))
        )


def placed_card(wanted: int, misplaced: int) -> Card:
    return Card(
        "PLACED",
        _("PLACED"),
        texts.share(wanted - misplaced, wanted),
        skin.YELLOW if misplaced else skin.GREEN,
    )
