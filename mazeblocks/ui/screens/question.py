"""A dialog that asks a question and offers a button for each answer."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler


class Answer(NamedTuple):
    name: str  # of its button, so never translated
    label: str
    action: Handler
    destroys: bool = False


def cancel(action: Handler = lambda: None) -> Answer:
    return Answer("cancel", _("Cancel"), action)


class Question(Screen):
    """Enter gives the first answer that destroys nothing. Escape, or closing it, gives the last."""

    is_overlay = True
    width, height = 440, 80 + TOUCH
    text_height = 64

    def __init__(self, shell: Shell, heading: str, text: str, *answers: Answer) -> None:
        super().__init__(shell)
        self._heading, self._text = heading, text
        self._answers: Sequence[Answer] = answers
        self._highlighted = next(answer for answer in answers if not answer.destroys)
        self._on_close = answers[-1]
        self.first_focus = self._highlighted.name

    def ask(self) -> None:
        """Opens it with the focus on the default answer, so that an arrow key moves on from there."""
        self.shell.open(self)
        self.shell.focus_by_name(self.first_focus or "")

    def close(self) -> None:
        self._give(self._on_close)

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, self._heading, self.width, self.height, self.close)
        self.draw_extra(canvas, inside.moved(0, self.text_height))
        canvas.paragraph(self._text, inside._replace(height=self.text_height), skin.BODY, skin.SOFT, "left")
        places = Rect(inside.x, inside.bottom - TOUCH, inside.width, TOUCH).columns(len(self._answers), GAP)
        for answer, place in zip(self._answers, places, strict=True):
            style = widgets.PRIMARY if answer is self._highlighted else widgets.PLAIN
            widgets.button(canvas, answer.name, place, partial(self._give, answer), answer.label, style=style)

    def draw_extra(self, canvas: Canvas, below_text: Rect) -> None:
        """For a subclass with more `height` to fill."""

    def _give(self, answer: Answer) -> None:
        super().close()
        answer.action()


class LongQuestion(Question):
    """Has room for a path and a fault."""

    width, height = 560, 136 + TOUCH
    text_height = 120


class Confirmation(Question):
    """The game's layout: Cancel comes first and is the default, and the last answer is highlighted."""

    width, height = 400, 140
    text_height = 80

    def __init__(self, shell: Shell, heading: str, text: str, *answers: Answer) -> None:
        super().__init__(shell, heading, text, cancel(), *answers)
        self._on_close, self._highlighted = self._answers[0], self._answers[-1]
