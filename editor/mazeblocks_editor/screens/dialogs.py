"""The editor's small dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.grid import Side
from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.model.kind_editor import Listing, listings
from mazeblocks_editor.model.rows import Switch
from mazeblocks_editor.screens.form import draw_switch

_TEXT_HEIGHT = 64
_KIND_HEIGHT = 64


class Answer(NamedTuple):
    text: str  # its button is named with this in lower case
    action: Handler
    destroys: bool = False


class Question(Screen):
    """Enter gives the first answer that destroys nothing. Escape, or closing it, gives the last."""

    sees_through = True
    extra_height = 0  # for `draw_extra`

    def __init__(self, shell: Shell, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(shell)
        self._heading, self._text, self._answers = title, text, answers
        self.first_focus = next(answer for answer in answers if not answer.destroys).text.lower()

    def ask(self) -> None:
        """Opens it with the focus on its usual answer, so that the first arrow key moves on from there."""
        self.shell.open(self)
        self.shell.focus_by_name(self.first_focus or "")

    def close(self) -> None:
        self._give(self._answers[-1])

    def draw(self, canvas: Canvas) -> None:
        height = _TEXT_HEIGHT + self.extra_height + 2 * GAP + TOUCH
        inside = widgets.dialog(canvas, self._heading, 440, height, self.close)
        self.draw_extra(canvas, inside._replace(y=inside.y + _TEXT_HEIGHT, height=self.extra_height))
        canvas.paragraph(self._text, inside._replace(height=_TEXT_HEIGHT), skin.BODY, skin.SOFT, "left")
        places = Rect(inside.x, inside.bottom - TOUCH, inside.width, TOUCH).columns(len(self._answers), GAP)
        for answer, place in zip(self._answers, places, strict=True):
            style = widgets.PRIMARY if answer.text.lower() == self.first_focus else widgets.PLAIN
            widgets.button(
                canvas, answer.text.lower(), place, partial(self._give, answer), answer.text, style=style
            )

    def draw_extra(self, canvas: Canvas, rect: Rect) -> None:
        """Between the text and the buttons."""

    def _give(self, answer: Answer) -> None:
        super().close()
        answer.action()


class NewDialog(Screen):
    """`begin` is told the kind, or None for a new pack, and whether the level is to be in the present one."""

    sees_through = True

    def __init__(
        self,
        shell: Shell,
        usual_kind: str,
        pack: str | None,
        stay: bool,
        begin: Callable[[str | None, bool], object],
    ) -> None:
        super().__init__(shell)
        self._pack, self._stay, self._begin = pack, stay, begin
        self.first_focus = f"kind:{usual_kind}"

    def ask(self) -> None:
        self.shell.open(self)
        self.shell.focus_by_name(self.first_focus or "")

    def neighbour_of(self, name: str, side: Side) -> str | None:
        """The choices are one column, with the close button at its head."""
        if side in (Side.N, Side.S):
            return None
        return self.first_focus if name == "close" and side is Side.W else name

    def draw(self, canvas: Canvas) -> None:
        pitch, switch = _KIND_HEIGHT + GAP, (TOUCH + GAP) * (self._pack is not None)
        inside = widgets.dialog(
            canvas, _("New level"), 380, (len(listings()) + 1) * pitch + switch, self.close
        )
        rect = inside._replace(height=_KIND_HEIGHT)
        for kind, listing in listings().items():
            self._draw_choice(canvas, f"kind:{kind}", rect, listing, kind)
            rect = rect.moved(0, pitch)
        if self._pack is not None:
            row = Switch("in pack", texts.in_pack(self._pack), self._stay, bool)
            draw_switch(canvas, row, rect._replace(height=TOUCH), self._flip)
        self._draw_choice(
            canvas,
            "new pack",
            rect.moved(0, switch + GAP),
            Listing(_("A new pack…"), _("Several levels in order, to share as one file")),
            None,
        )

    def _draw_choice(self, canvas: Canvas, name: str, rect: Rect, listing: Listing, kind: str | None) -> None:
        style = widgets.CHOSEN if name == self.first_focus else widgets.PLAIN if kind else widgets.QUIET
        ink = widgets.plate(canvas, name, rect, partial(self._choose, kind), style)
        line = Rect(rect.x + 20, rect.y + 10, rect.width - 40, 22)
        canvas.label(listing.title, line, skin.VALUE._replace(size=19), ink, "left")
        canvas.label(listing.about, line.moved(0, 22), skin.SMALL, skin.SOFT, "left")

    def _flip(self) -> None:
        self._stay = not self._stay

    def _choose(self, kind: str | None) -> None:
        self.close()
        self._begin(kind, self._stay)
