"""The settings dialog."""

from functools import partial

from mazeblocks.ui import texts, widgets
from mazeblocks.ui.screen import Screen
from mazeblocks.ui.sheet import Sheet

_ON_OFF: dict[object, str] = {True: texts.ON, False: texts.OFF}
_ROWS: dict[str, tuple[str, dict[object, str]]] = {
    "sound": (texts.SOUND, _ON_OFF),
    "reduced_motion": (texts.REDUCED_MOTION, _ON_OFF),
    "relaxed": (texts.RELAXED, _ON_OFF),
    "quality": (texts.GRAPHICS, {"high": texts.HIGH, "low": texts.LOW}),
}


class SettingsDialog(Screen):
    sees_through = True

    def draw(self, sheet: Sheet) -> None:
        inside = widgets.dialog(sheet, texts.SETTINGS, 350, len(_ROWS) * widgets.FORM_ROW - 12, self.close)
        for number, (name, (title, options)) in enumerate(_ROWS.items()):
            place = widgets.form_row(sheet, inside, number, title)
            chosen = getattr(self.shell.player.settings, name)
            widgets.choice(sheet, name, place, options, chosen, partial(self._choose, name))

    def _choose(self, name: str, value: object) -> None:
        self.shell.player.change_settings(**{name: value})
        self.shell.sound("select")
