"""The settings dialog."""

from functools import partial

from mazeblocks.core.i18n import N_, _
from mazeblocks.store.settings import FULL_VOLUME, INTERFACE_SIZES
from mazeblocks.ui.screens.rebinding import RebindingDialog
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.columns import ColumnedRows
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.widgets import Option

_ON_OFF: dict[object, Option] = {True: Option("On", N_("On")), False: Option("Off", N_("Off"))}
_VOLUMES = range(FULL_VOLUME + 1)
_ROWS: dict[str, tuple[str, dict[object, Option] | range]] = {
    "sound": (N_("Sound"), _ON_OFF),
    "music_volume": (N_("Music"), _VOLUMES),
    "effects_volume": (N_("Effects"), _VOLUMES),
    "reduced_motion": (N_("Reduced motion"), _ON_OFF),
    "relaxed": (N_("Relaxed (forge)"), _ON_OFF),
    "open_everything": (N_("Open every level"), _ON_OFF),
    "quality": (N_("Graphics"), {"high": Option("High", N_("High")), "low": Option("Low", N_("Low"))}),
    "full_screen": (N_("Full screen"), _ON_OFF),
    "interface_size": (N_("Interface size"), INTERFACE_SIZES),
    "high_contrast": (N_("High contrast"), _ON_OFF),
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
        inside = widgets.dialog(canvas, _("Settings"), form.width, form.height, self.close)
        resized = self.shell.player.settings.interface_size != self.held_interface_size
        with form.rows(canvas, self._scroller, inside) as (*rows, last):
            for row, (name, (title, options)) in zip(rows, _ROWS.items(), strict=True):
                waits = name == "interface_size" and resized
                place = widgets.form_row(canvas, row, 0, _("Size, on closing") if waits else _(title))
                self._draw_control(canvas, place, name, options)
            place = widgets.form_row(canvas, last, 0, _("Keys"))
            widgets.button(canvas, "rebind", place, self._rebind, _("Change…"))

    def _draw_control(
        self, canvas: Canvas, place: Rect, name: str, options: dict[object, Option] | range
    ) -> None:
        chosen, choose = getattr(self.shell.player.settings, name), partial(self._choose, name)
        if name == "full_screen":  # the window knows best, and the editor's has a setting of its own
            chosen = self.shell.desktop.full_screen
        if isinstance(options, range):
            percent = chosen * 100 // FULL_VOLUME if options is _VOLUMES else chosen
            widgets.stepper(
                canvas, name, place, chosen, options, choose, f"{percent}%" if chosen else _("Off")
            )
        else:
            translated = {value: Option(one.name, _(one.label)) for value, one in options.items()}
            widgets.choice(canvas, name, place, translated, chosen, choose)

    def _choose(self, name: str, value: object) -> None:
        if name != "full_screen":
            self.shell.player.change_settings(**{name: value})
        elif value != self.shell.desktop.full_screen:
            self.shell.desktop.toggle_full_screen()
        self.shell.sound("select")

    def _rebind(self) -> None:
        self.shell.open(RebindingDialog(self.shell))
