"""The dialog that lists the languages."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.store.languages import LANGUAGES
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller
from mazeblocks.ui.toolkit.text.font_files import can_show
from mazeblocks.ui.toolkit.widgets import ColumnLayout

_COLUMN, _FOOTER = 220, 48


class LanguageDialog(Screen):
    is_overlay = True
    hides_dialogs = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._scroller = Scroller()
        self.first_focus = _button_name(shell.player.settings.language)

    def draw(self, canvas: Canvas) -> None:
        chosen = self.shell.player.settings.language
        form = ColumnLayout(len(LANGUAGES) + 1, _COLUMN, 10, canvas.window)
        inside = widgets.dialog(canvas, _("Language"), form.width, form.height + _FOOTER, self.close)
        with form.rows(canvas, self._scroller, inside._replace(height=inside.height - _FOOTER)) as rows:
            for row, code in zip(rows, [None, *LANGUAGES], strict=True):
                icon, style = (icons.tick, widgets.CHOSEN) if code == chosen else (None, widgets.QUIET)
                font, choose = skin.STRONG._replace(language=code), partial(self._choose, code)
                widgets.button(canvas, _button_name(code), row, choose, _title(code), icon, style, font=font)
        text = _("The translations are model-made. No native speaker has checked them.")
        footer = inside._replace(y=inside.bottom - _FOOTER + 10, height=_FOOTER - 6)
        canvas.paragraph(text, footer, skin.SMALL, skin.QUIET)

    def _choose(self, code: str | None) -> None:
        self.shell.player.change_settings(language=code)
        self.shell.use_language(code)
        self.shell.sound("select")


def _title(code: str | None) -> str:
    if code is None:
        return _("As the system")
    own_name, english_name = LANGUAGES[code]
    return own_name if can_show(code) else f"{english_name} (no font)"


def _button_name(code: str | None) -> str:
    return f"language:{code or 'system'}"
