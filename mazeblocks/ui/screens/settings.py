"""The settings dialog."""

from functools import partial

from mazeblocks.store.settings import FULL_VOLUME, INTERFACE_SIZES
from mazeblocks.ui import texts
from mazeblocks.ui.screens.rebinding import RebindingDialog
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.columns import ColumnedRows
from mazeblocks.ui.toolkit.rect import Rect

_ON_OFF: dict[object, str] = {True: texts.ON, False: texts.OFF}
_VOLUMES = range(FULL_VOLUME + 1)
_ROWS: dict[str, tuple[str, dict[object, str] | range]] = {
    "sound": (texts.SOUND, _ON_OFF),
    "music_volume": (texts.MUSIC, _VOLUMES),
    "effects_volume": (texts.EFFECTS, _VOLUMES),
    "reduced_motion": (texts.REDUCED_MOTION, _ON_OFF),
    "relaxed": (texts.RELAXED, _ON_OFF),
    "open_everything": (texts.OPEN_EVERYTHING, _ON_OFF),
    "quality": (texts.GRAPHICS, {"high": texts.HIGH, "low": texts.LOW}),
    "full_screen": (texts.FULL_SCREEN, _ON_OFF),
    "interface_size": (texts.INTERFACE_SIZE, INTERFACE_SIZES),
    "high_contrast": (texts.HIGH_CONTRAST, _ON_OFF),
}
_COLUMN, _BETWEEN_COLUMNS = 340, 36


class SettingsDialog(Screen):
    sees_through = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self.held_interface_size = shell.player.settings.interface_size  # its buttons stay under the pointer

    def draw(self, canvas: Canvas) -> None:
        form = ColumnedRows(len(_ROWS) + 1, _COLUMN, _BETWEEN_COLUMNS, canvas.window)
        inside = widgets.dialog(canvas, texts.SETTINGS, form.width, form.height, self.close)
        resized = self.shell.player.settings.interface_size != self.held_interface_size
        with form.rows(canvas, self._scroller, inside) as (*rows, last):
            for row, (name, (title, options)) in zip(rows, _ROWS.items(), strict=True):
                waits = name == "interface_size" and resized
                place = widgets.form_row(canvas, row, 0, texts.SIZE_ON_CLOSING if waits else title)
                self._draw_control(canvas, place, name, options)
            place = widgets.form_row(canvas, last, 0, texts.KEYS)
            widgets.button(canvas, "rebind", place, self._rebind, texts.CHANGE_KEYS)

    def _draw_control(
        self, canvas: Canvas, place: Rect, name: str, options: dict[object, str] | range
    ) -> None:
        chosen, choose = getattr(self.shell.player.settings, name), partial(self._choose, name)
        if name == "full_screen":  # the window knows best, and the editor's has a setting of its own
            chosen = self.shell.desktop.full_screen
        if isinstance(options, range):
            percent = chosen * 100 // FULL_VOLUME if options is _VOLUMES else chosen
            widgets.stepper(
                canvas, name, place, chosen, options, choose, f"{percent}%" if chosen else texts.OFF
            )
        else:
            widgets.choice(canvas, name, place, options, chosen, choose)

    def _choose(self, name: str, value: object) -> None:
        if name != "full_screen":
            self.shell.player.change_settings(**{name: value})
        elif value != self.shell.desktop.full_screen:
            self.shell.desktop.toggle_full_screen()
        self.shell.sound("select")

    def _rebind(self) -> None:
        self.shell.open(RebindingDialog(self.shell))
