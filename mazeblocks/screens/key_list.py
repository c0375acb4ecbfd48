"""The list of keys."""

import sys
from collections.abc import Sequence

from mazeblocks.gui import skin, widgets
from mazeblocks.gui.canvas import Canvas, Scroller
from mazeblocks.gui.input.actions import Action
from mazeblocks.gui.rect import Rect
from mazeblocks.screens import texts
from mazeblocks.screens.keymap import GAME_KEYS
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.shell import Shell
from mazeblocks.tabletop.table import Table

_ROW, _KEYCAP = 34, 24
_KEY_FONT = skin.Font(12, bold=True)
_KEY_NAMES = {"escape": "Esc", "-": "−", "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl"}


def keys_of(table: Table) -> list[tuple[str, str]]:
    """A kind's own keys, and then those of the keymap that do something there."""
    idle = {"scramble": table.scramble_text is None, "go on": table.host.theme.founding}
    meanings = ((action, meaning) for action, meaning in texts.KEY_MEANINGS.items() if not idle.get(action))
    return [*table.keys, *((", ".join(map(_spelled, GAME_KEYS[action])), text) for action, text in meanings)]


def _spelled(chord: str) -> str:
    keys = [chord.removeprefix("typed:")] if chord.startswith("typed:") else chord.split("+")
    return "+".join(_KEY_NAMES.get(key, key.title()) for key in keys)


class KeyList(Screen):
    sees_through = True
    first_focus = "close"

    def __init__(self, shell: Shell, keys: Sequence[tuple[str, str]]) -> None:
        super().__init__(shell)
        self._keys = keys
        self._scroller = Scroller()

    def draw(self, canvas: Canvas) -> None:
        columns = 2 if canvas.window.width >= 1060 else 1
        rows = -(-len(self._keys) // columns)
        inside = widgets.dialog(canvas, texts.KEYS, 490 * columns, _ROW * rows, self.close)
        with canvas.scrolling(self._scroller, inside, _ROW * rows) as top:
            places = Rect(inside.x, top, inside.width - 10, _ROW).columns(columns, 40)
            for number, (keys, meaning) in enumerate(self._keys):
                column, row = divmod(number, rows)
                _draw_row(canvas, places[column].moved(0, row * _ROW), keys, meaning)

    def act(self, action: Action) -> bool:
        if action.name in ("up", "down"):
            self._scroller.scroll(_ROW if action.name == "down" else -_ROW)
        elif action.name == "help" and not action.held:
            self.close()
        else:
            return False
        return True


def _draw_row(canvas: Canvas, row: Rect, keys: str, meaning: str) -> None:
    canvas.panel(row._replace(height=1), skin.WHITE.faded(0.06), skin.CLEAR, radius=0)
    right = row.right
    for key in reversed(keys.split(", ")):
        width = max(_KEYCAP, canvas.text_width(key, _KEY_FONT) + 14)
        keycap = Rect.around((right - width / 2, row.centre[1]), width, _KEYCAP)
        canvas.panel(keycap, skin.WHITE.faded(0.09), skin.WHITE.faded(0.12), radius=7)
        canvas.label(key, keycap, _KEY_FONT, skin.CREAM)
        right = keycap.x - 4
    canvas.paragraph(meaning, row._replace(width=right - 6 - row.x), skin.BODY, skin.SOFT, "left")
