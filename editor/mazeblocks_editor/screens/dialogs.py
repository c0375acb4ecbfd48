"""The editor's small dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.ui import theme, widgets
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.screen import Screen
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.theme import GAP, TOUCH
from mazeblocks.ui.widgets import Action
from mazeblocks_editor import texts
from mazeblocks_editor.kinds import KINDS

_TEXT_HEIGHT = 64
_KIND_HEIGHT = 64


class Answer(NamedTuple):
    text: str  # its button is named with this in lower case
    action: Action
    destroys: bool = False


class Question(Screen):
    """Enter gives the first answer that destroys nothing. Escape, or closing it, gives the last."""

    sees_through = True
    extra_height = 0  # for `draw_extra`

    def __init__(self, shell: Shell, title: str, text: str, answers: Sequence[Answer]) -> None:
        super().__init__(shell)
        self._heading, self._text, self._answers = title, text, answers
        self.first_focus = next(answer for answer in answers if not answer.destroys).text.lower()

    def close(self) -> None:
        self._give(self._answers[-1])

    def draw(self, sheet: Sheet) -> None:
        height = _TEXT_HEIGHT + self.extra_height + 2 * GAP + TOUCH
        inside = widgets.dialog(sheet, self._heading, 440, height, self.close)
        self.draw_extra(sheet, inside._replace(y=inside.y + _TEXT_HEIGHT, height=self.extra_height))
        sheet.paragraph(self._text, inside._replace(height=_TEXT_HEIGHT), theme.BODY, theme.SOFT, "left")
        places = Rect(inside.x, inside.bottom - TOUCH, inside.width, TOUCH).columns(len(self._answers), GAP)
        for answer, place in zip(self._answers, places, strict=True):
            style = widgets.PRIMARY if answer.text.lower() == self.first_focus else widgets.PLAIN
            widgets.button(
                sheet, answer.text.lower(), place, partial(self._give, answer), answer.text, style=style
            )

    def draw_extra(self, sheet: Sheet, rect: Rect) -> None:
        """Between the text and the buttons."""

    def _give(self, answer: Answer) -> None:
        super().close()
        answer.action()


class NewDialog(Screen):
    sees_through = True

    def __init__(self, shell: Shell, usual_kind: str, begin: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._begin = begin
        self.first_focus = f"kind:{usual_kind}"

    def draw(self, sheet: Sheet) -> None:
        inside = widgets.dialog(
            sheet, texts.NEW_LEVEL, 380, len(KINDS) * (_KIND_HEIGHT + GAP) - GAP, self.close
        )
        for number, (kind, listing) in enumerate(KINDS.items()):
            name = f"kind:{kind}"
            rect = inside._replace(height=_KIND_HEIGHT).moved(0, number * (_KIND_HEIGHT + GAP))
            style = widgets.CHOSEN if name == self.first_focus else widgets.PLAIN
            ink = widgets.plate(sheet, name, rect, partial(self._choose, kind), style)
            line = Rect(rect.x + 16, rect.y + 10, rect.width - 32, 22)
            sheet.label(listing.title, line, theme.STRONG, ink, "left")
            sheet.label(listing.about, line.moved(0, 22), theme.SMALL, theme.SOFT, "left")

    def _choose(self, kind: str) -> None:
        self.close()
        self._begin(kind)
