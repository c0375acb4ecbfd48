"""Asks for one line of text."""

from collections.abc import Callable

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.core.level import MAX_NAME_LENGTH
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor import texts
from mazeblocks_editor.model.faults import in_words
from mazeblocks_editor.model.tools import Refused


class NameDialog(Screen):
    """If `accept` raises LevelError or Refused, it comes back with the name as typed and the reason."""

    sees_through = True
    first_focus = "confirm"

    def __init__(
        self, shell: Shell, title: str, about: str, verb: str, name: str, accept: Callable[[str], object]
    ) -> None:
        super().__init__(shell)
        self._heading, self._about, self._verb, self._accept = title, about, verb, accept
        self._name, self._trouble = TextField(name), ""

    def ask(self) -> None:
        self.shell.open(self)
        self.shell.focus_by_name("name")

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, self._heading, 440, 60 + GAP + TOUCH, self.close)
        colour = skin.RED if self._trouble else skin.SOFT
        canvas.paragraph(self._trouble or self._about, inside._replace(height=60), skin.BODY, colour, "left")
        confirm = Rect(inside.right - 110, inside.bottom - TOUCH, 110, TOUCH)
        self._name.draw(canvas, "name", Rect.between(inside.x, confirm.y, confirm.x - GAP, inside.bottom))
        widgets.button(canvas, "confirm", confirm, self._confirm, self._verb, style=widgets.PRIMARY)

    def _confirm(self) -> None:
        name = self._name.text.strip()
        self.close()
        try:
            if not 0 < len(name) <= MAX_NAME_LENGTH:
                raise Refused(texts.LONG_NAME if name else _("Type a name."))
            self._accept(name)
        except (LevelError, Refused) as trouble:
            self._trouble = in_words(trouble, name) if isinstance(trouble, LevelError) else str(trouble)
            self.ask()
