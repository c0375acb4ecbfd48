"""The settings dialog."""

from functools import partial

from mazeblocks.gui import widgets
from mazeblocks.gui.canvas import Canvas
from mazeblocks.screens import texts
from mazeblocks.screens.screen import Screen
from mazeblocks.store.settings import FULL_VOLUME

_ON_OFF: dict[object, str] = {True: texts.ON, False: texts.OFF}
_VOLUMES = range(FULL_VOLUME + 1)
_ROWS: dict[str, tuple[str, dict[object, str] | range]] = {
    "sound": (texts.SOUND, _ON_OFF),
    "music_volume": (texts.MUSIC, _VOLUMES),
    "effects_volume": (texts.EFFECTS, _VOLUMES),
    "reduced_motion": (texts.REDUCED_MOTION, _ON_OFF),
    "relaxed": (texts.RELAXED, _ON_OFF),
    "quality": (texts.GRAPHICS, {"high": texts.HIGH, "low": texts.LOW}),
}


class SettingsDialog(Screen):
    sees_through = True

    def draw(self, canvas: Canvas) -> None:
        inside = widgets.dialog(canvas, texts.SETTINGS, 350, len(_ROWS) * widgets.FORM_ROW - 12, self.close)
        for number, (name, (title, options)) in enumerate(_ROWS.items()):
            place = widgets.form_row(canvas, inside, number, title)
            chosen, choose = getattr(self.shell.player.settings, name), partial(self._choose, name)
            if isinstance(options, range):
                shown = f"{chosen / FULL_VOLUME:.0%}" if chosen else texts.OFF
                widgets.stepper(canvas, name, place, chosen, options, choose, shown)
            else:
                widgets.choice(canvas, name, place, options, chosen, choose)

    def _choose(self, name: str, value: object) -> None:
        self.shell.player.change_settings(**{name: value})
        self.shell.sound("select")
