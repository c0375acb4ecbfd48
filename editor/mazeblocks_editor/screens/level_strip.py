"""The pack's levels in a column beside the board. A click goes to one."""

from collections.abc import Callable
from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.pack_contents import LevelKey, PackLevel
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.keymap import LEVEL_STEPS
from mazeblocks_editor.screens.pack_widgets import control_name, draw_thumbnail

STRIP_WIDTH = 76
_SLOT, _PITCH = 56, 58
_CHOSEN, _OTHER = (style._replace(radius=10) for style in (widgets.CHOSEN, widgets.BARE))
_NUMBER_FONT = skin.Font(11, bold=True)


class LevelStrip:
    def __init__(self, switch_to: Callable[[LevelKey], object], add: Handler) -> None:
        self.scroller = Scroller()
        self._switch_to, self._add = switch_to, add
        self._revealed: object = None

    def draw(self, canvas: Canvas, rect: Rect, pack: PackFolder, in_hand: Document) -> None:
        order, key = pack.order, pack.key_of(in_hand)
        if key not in order:
            order.append(key)
        content, place = len(order) * _PITCH, order.index(key)
        sheet = rect._replace(height=min(rect.height, content + TOUCH + 16))
        window = Rect.between(sheet.x, sheet.y + 8, sheet.right, sheet.bottom - TOUCH - 8)
        widgets.sheet(canvas, sheet)
        if self._revealed != (key, place, window):
            self._revealed = key, place, window
            self.scroller.window, self.scroller.most = window, max(0, content - window.height)
            self.scroller.reveal(Rect(0, window.y - self.scroller.offset + place * _PITCH, _SLOT, _SLOT))
        with canvas.scrolling(self.scroller, window, content - 0.01) as top:
            first = int(self.scroller.offset // _PITCH)
            shown = pack.entries(order[first : first + int(window.height // _PITCH) + 2])
            for number, entry in enumerate(shown, first):
                slot = Rect(rect.x + (7 if self.scroller.most else 10), top + number * _PITCH, _SLOT, _SLOT)
                self._draw_level(canvas, slot, number + 1, entry, pack, number - place)
        plus = Rect.around((rect.centre[0], window.bottom + TOUCH / 2 + 2), TOUCH, TOUCH)
        tip = Tip(_("Add a level to this pack"), "new")
        widgets.button(canvas, "add", plus, self._add, icon=icons.plus, style=widgets.BARE, tip=tip)

    def _draw_level(
        self, canvas: Canvas, slot: Rect, number: int, entry: PackLevel, pack: PackFolder, steps: int
    ) -> None:
        """`steps` is how far it is from the level in hand."""
        name = _("{name}, unsaved").format(name=entry.name) if entry.unsaved else entry.name
        tip, chosen = Tip(name, LEVEL_STEPS[steps]) if steps in LEVEL_STEPS else name, steps == 0
        click, style = partial(self._switch_to, entry.key), _CHOSEN if chosen else _OTHER
        widgets.plate(canvas, control_name(entry.key, number), slot, click, style, tip=tip)
        draw_thumbnail(canvas, entry, pack.listing.described.theme, slot.centre, _SLOT - 10)
        tag = Rect(slot.x, slot.bottom - 16, canvas.text_width(str(number), _NUMBER_FONT) + 10, 16)
        canvas.panel(tag, skin.YELLOW if chosen else skin.SHADE.faded(0.85), skin.CLEAR)
        canvas.label(str(number), tag, _NUMBER_FONT, skin.INK if chosen else skin.CREAM)
        if entry.unsaved:
            canvas.panel(Rect(slot.right - 13, slot.y + 1, 12, 12), skin.YELLOW, skin.INK, outline_width=2)
