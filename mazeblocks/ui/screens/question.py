"""A dialog that asks a question and offers a button for each answer."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.i18n import _
from mazeblocks.play.texts import Note
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler

_LINE, _INDENT, _TALLEST_LIST = 21, 14, 340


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
    width = 440
    height: float = 80 + TOUCH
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


class ListQuestion(Question):
    """Has a report under its text, which scrolls if it is long."""

    width, text_height = 560, 40

    def __init__(
        self, shell: Shell, heading: str, text: str, notes: Sequence[Note], *answers: Answer
    ) -> None:
        super().__init__(shell, heading, text, *answers)
        self._notes, self._scroller = notes, Scroller()
        self._laid_out: tuple[float, list[tuple[float, str, Note]]] = 0, []

    def act(self, action: Action) -> bool:
        page = self._scroller.window.height - _LINE
        step = {"up": -3 * _LINE, "down": 3 * _LINE, "page up": -page, "page down": page}.get(action.name)
        if step is None or not self._scroller.most:
            return False
        self._scroller.scroll(step)
        return True

    def draw(self, canvas: Canvas) -> None:
        self.height = self.text_height + min(_TALLEST_LIST, self._list_height(canvas)) + 2 * GAP + TOUCH
        super().draw(canvas)

    def draw_extra(self, canvas: Canvas, below_text: Rect) -> None:
        window = below_text._replace(height=below_text.height - self.text_height - TOUCH - 2 * GAP)
        with canvas.scrolling(self._scroller, window, self._list_height(canvas) - 0.01) as top:
            for y, line, note in self._laid_out[1]:
                rect = Rect(window.x, top + y, window.width, _LINE)
                if note.is_heading:
                    canvas.label(line, rect, skin.STRONG, skin.CREAM, "left")
                else:
                    colour = skin.RED if note.is_loss else skin.SOFT
                    canvas.label(line, rect.inset(_INDENT, 0), skin.BODY, colour, "left")

    def _list_height(self, canvas: Canvas) -> float:
        width = min(self.width, canvas.window.width - 2 * (GAP + 20)) - 2 * _INDENT
        if self._laid_out[0] != width * canvas.scale:
            lines, y = [], 0.0
            for note in self._notes:
                y += GAP if note.is_heading else 0
                for line in canvas.wrapped(note.text, skin.STRONG if note.is_heading else skin.BODY, width):
                    lines.append((y, line, note))
                    y += _LINE
            self._laid_out = width * canvas.scale, lines
        return lines[-1][0] + _LINE if (lines := self._laid_out[1]) else 0


class Confirmation(Question):
    """The game's layout: Cancel comes first and is the default, and the last answer is highlighted."""

    width, height = 400, 140
    text_height = 80

    def __init__(self, shell: Shell, heading: str, text: str, *answers: Answer) -> None:
        super().__init__(shell, heading, text, cancel(), *answers)
        self._on_close, self._highlighted = self._answers[0], self._answers[-1]
