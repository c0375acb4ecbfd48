"""The list of keys."""

from collections.abc import Sequence

from mazeblocks.ui import texts, theme, widgets
from mazeblocks.ui.keys import Key
from mazeblocks.ui.rect import Rect
from mazeblocks.ui.screen import Screen
from mazeblocks.ui.sheet import Scroller, Sheet
from mazeblocks.ui.shell import Shell

_ROW = 32


class KeyList(Screen):
    sees_through = True
    first_focus = "close"

    def __init__(self, shell: Shell, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(shell)
        self._keys = keys
        self._scroller = Scroller()

    def draw(self, sheet: Sheet) -> None:
        height = _ROW * len(self._keys)
        inside = widgets.dialog(sheet, texts.KEYS, 540, height, self.close)
        with sheet.scrolling(self._scroller, inside, height) as top:
            for number, (keys, meaning) in enumerate(self._keys):
                row = Rect(inside.x, top + number * _ROW, inside.width, _ROW)
                if number % 2 == 0:
                    sheet.panel(row, theme.BUTTON.faded(0.35), theme.CLEAR, radius=6)
                split = row.x + row.width * 0.38
                left, right = row.x + 8, row.right - 10
                sheet.paragraph(
                    keys, Rect.between(left, row.y, split, row.bottom), theme.BODY, theme.YELLOW, "left"
                )
                sheet.paragraph(
                    meaning, Rect.between(split + 8, row.y, right, row.bottom), theme.BODY, align="left"
                )

    def key(self, key: Key) -> bool:
        if key.chord in ("up", "down"):
            self._scroller.scroll(_ROW if key.chord == "down" else -_ROW)
        elif key.chord == "f1" and not key.repeat:
            self.close()
        else:
            return False
        return True

    def typed(self, character: str) -> None:
        if character == "?":
            self.close()
