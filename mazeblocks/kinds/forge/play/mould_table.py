"""A mould as the player handles it."""

from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.gui import skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.rect import NOWHERE, Rect
from mazeblocks.gui.widgets import Card
from mazeblocks.kinds.forge.play import texts
from mazeblocks.kinds.forge.play.panels import draw_mould
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.play.places import lay_out_mould
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.shifting.play.table import ShiftTable
from mazeblocks.kinds.shifting.rules.layout import Layout
from mazeblocks.tabletop.table import Host

_AFTER = {"move": texts.MOULD_MOVED, "scramble": texts.MOULD_SCRAMBLED}


class MouldTable(ShiftTable):
    subtitle = texts.MOULD_SUBTITLE
    scramble_text = texts.MOULD_SCRAMBLE

    def __init__(self, host: Host) -> None:
        self._mould = cast(Mould, host.history.puzzle)
        super().__init__(host, self._mould.chassis, Cell(0, 0))
        self._card = NOWHERE

    @property
    def layout(self) -> Layout:
        return cast(Layout, self.host.history.now.state)

    def arrange(self, area: Rect) -> Rect:
        self._card, grid = lay_out_mould(area, self.size)
        return grid

    def draw(self, canvas: Canvas) -> None:
        draw_mould(canvas, self._card, self._mould.floor, filled=not self._mould.misplaced(self.layout))

    def picture(self, hint: str | None) -> ForgePicture:
        return ForgePicture(
            self.layout.pieces,
            self.fittings(hint),
            self._mould.floor,
            selected=self.selected,
            cursor=self.shown_cursor,
            hovered=self.hovered,
            offsets=tuple(self.offsets().items()),
        )

    def cards(self) -> list[Card]:
        return [placed_card(len(self._mould.wanted), self._mould.misplaced(self.layout))]

    def message(self) -> str:
        if self.selected is not None:
            return self.selection_message
        if not self._mould.misplaced(self.layout):
            return texts.MOULD_FILLED
        return _AFTER.get(self.last_action, self.opening_message(texts.MOULD_START))


def placed_card(wanted: int, misplaced: int) -> Card:
    return Card(
        texts.PLACED, texts.share(wanted - misplaced, wanted), skin.YELLOW if misplaced else skin.GREEN
    )
