"""The dialog that lists the keys, in the game and in the editor."""

from collections.abc import Callable

from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Rect

_ROW, _KEYCAP, _COLUMN = 34, 24, 490
_TWO_COLUMNS = 700  # from this width on
_KEY_FONT = skin.Font(12, bold=True)


class KeyList(Screen):
    is_overlay = True
    first_focus = "close"

    def __init__(self, shell: Shell, rows: Callable[[], list[KeyRow]]) -> None:
        super().__init__(shell)
        self._rows = rows  # asked at each draw, since the player may pick up a gamepad
        self._scroller = Scroller()

    def draw(self, canvas: Canvas) -> None:
        width = _COLUMN * (2 if canvas.window.width >= 1060 else 1)
        inside = widgets.dialog(canvas, _("Keys"), width, self._keys_height(canvas, width), self.close)
        self._draw_keys(canvas, inside)

    def act(self, action: Action) -> bool:
        if action.name in ("up", "down"):
            self._scroller.scroll(_ROW if action.name == "down" else -_ROW)
        elif action.name == "help" and not action.held:
            self.close()
        else:
            return False
        return True

    def _listed(self) -> list[KeyRow]:
        return [row for row in self._rows() if row.keycaps]

    def _keys_height(self, canvas: Canvas, width: float) -> int:
        return self._height_in(self._columns_in(canvas, width))

    def _height_in(self, columns: int) -> int:
        return _ROW * -(-len(self._listed()) // columns)

    def _columns_in(self, canvas: Canvas, width: float) -> int:
        column = Rect(0, 0, width - 10, _ROW).columns(2, 40)[0]
        rows = ((meaning, _beside_keycaps(canvas, column, keys)) for keys, meaning in self._listed())
        two_fit = width >= _TWO_COLUMNS and all(canvas.fits(text, skin.BODY, room) for text, room in rows)
        return 2 if two_fit else 1

    def _draw_keys(self, canvas: Canvas, room: Rect) -> None:
        columns = self._columns_in(canvas, room.width)
        height = self._height_in(columns)
        with canvas.scrolling(self._scroller, room, height) as top:
            places = Rect(room.x, top, room.width - 10, _ROW).columns(columns, 40)
            for number, (keys, meaning) in enumerate(self._listed()):
                column, row = divmod(number, height // _ROW)
                _draw_row(canvas, places[column].moved(0, row * _ROW), keys, meaning)


def _keycap_width(canvas: Canvas, key: str) -> float:
    return max(_KEYCAP, canvas.text_width(key, _KEY_FONT) + 14)


def _beside_keycaps(canvas: Canvas, row: Rect, keys: list[str]) -> Rect:
    return row._replace(width=row.width - 6 - sum(_keycap_width(canvas, key) + 4 for key in keys))


def _draw_row(canvas: Canvas, row: Rect, keys: list[str], meaning: str) -> None:
    canvas.panel(row._replace(height=1), skin.WHITE.faded(0.06), skin.CLEAR, radius=0)
    right = row.right
    for key in reversed(keys):
        width = _keycap_width(canvas, key)
        keycap = Rect.around((right - width / 2, row.centre[1]), width, _KEYCAP)
        canvas.panel(keycap, skin.WHITE.faded(0.09), skin.WHITE.faded(0.12), radius=7)
        canvas.label(key, keycap, _KEY_FONT, skin.CREAM)
        right = keycap.x - 4
    canvas.paragraph(meaning, _beside_keycaps(canvas, row, keys), skin.BODY, skin.SOFT, "left")
