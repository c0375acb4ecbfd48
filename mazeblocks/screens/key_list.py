"""The list of keys."""

from collections.abc import Sequence

from mazeblocks.gui import skin, widgets
from mazeblocks.gui.canvas import Canvas, Scroller
from mazeblocks.gui.input.actions import Action
from mazeblocks.gui.rect import Rect
from mazeblocks.screens import texts
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.shell import Shell

_ROW = 32


class KeyList(Screen):
    sees_through = True
    first_focus = "close"

    def __init__(self, shell: Shell, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(shell)
        self._keys = keys
        self._scroller = Scroller()

    def draw(self, canvas: Canvas) -> None:
        height = _ROW * len(self._keys)
        inside = widgets.dialog(canvas, texts.KEYS, 540, height, self.close)
        with canvas.scrolling(self._scroller, inside, height) as top:
            for number, (keys, meaning) in enumerate(self._keys):
                row = Rect(inside.x, top + number * _ROW, inside.width, _ROW)
                if number % 2 == 0:
                    canvas.panel(row, skin.BUTTON.faded(0.35), skin.CLEAR, radius=6)
                split = row.x + row.width * 0.38
                left, right = row.x + 8, row.right - 10
                canvas.paragraph(
                    keys, Rect.between(left, row.y, split, row.bottom), skin.BODY, skin.YELLOW, "left"
                )
                canvas.paragraph(
                    meaning, Rect.between(split + 8, row.y, right, row.bottom), skin.BODY, align="left"
                )

    def act(self, action: Action) -> bool:
        if action.name in ("up", "down"):
            self._scroller.scroll(_ROW if action.name == "down" else -_ROW)
        elif action.name == "help" and not action.held:
            self.close()
        else:
            return False
        return True
