"""A question with a few answers, and Cancel."""

from collections.abc import Mapping
from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.widgets import Handler


class QuestionDialog(Screen):
    sees_through = True
    first_focus = _("Cancel").lower()

    def __init__(self, shell: Shell, heading: str, question: str, answers: Mapping[str, Handler]) -> None:
        super().__init__(shell)
        self._heading, self._question = heading, question
        self._answers = {_("Cancel"): lambda: None, **answers}

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, self._heading, 400, 140, self.close)
        canvas.paragraph(self._question, inside._replace(height=80), skin.BODY, skin.SOFT, "left")
        row = inside._replace(y=inside.bottom - skin.TOUCH, height=skin.TOUCH)
        for (text, handler), place in zip(
            self._answers.items(), row.columns(len(self._answers), 8), strict=True
        ):
            style = widgets.PRIMARY if text == list(self._answers)[-1] else widgets.PLAIN
            widgets.button(canvas, text.lower(), place, partial(self._answer, handler), text, style=style)

    def _answer(self, handler: Handler) -> None:
        self.close()
        handler()
