"""A translation changes what the menus say, and nothing that they do."""

from gettext import NullTranslations

import pytest

from mazeblocks.core import i18n
from mazeblocks.ui.keymap import PAD_BUTTONS
from mazeblocks.ui.toolkit.input.pad import PadPress, button_label
from tests.support.screens import GameDriver


class Marking(NullTranslations):
    """Puts a mark before every text."""

    def gettext(self, message):
        return f"¡{message}"

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.fixture
def translate(monkeypatch):
    return lambda: monkeypatch.setattr(i18n, "_translations", Marking())


@pytest.mark.parametrize(
    ("clicks", "words"),
    [
        (["leave"], ["The Forge", "Daily"]),
        (["leave", "jump:Lamplight"], ["Lamplight"]),
        (["leave", "daily"], ["Mon", "day streak"]),
        (["leave", "endless"], ["Mazes", "Steady"]),
        (["settings"], ["Sound", "On"]),
        (["settings", "rebind"], ["Move up", "Spin clockwise", "Hammer stack 1", "Space"]),
    ],
)
def test_labels_are_translated_and_button_names_are_not(translate, clicks, words):
    game = GameDriver()
    game.click(*clicks)
    names = list(game.buttons)
    translate()
    game.shell.redraw()
    assert list(game.buttons) == names
    assert {f"¡{word}" for word in words} <= set(game.shell.canvas.texts())


def test_a_gamepads_buttons_are_translated_and_still_work(translate):
    translate()
    assert all(button_label(button).startswith("¡") for buttons in PAD_BUTTONS.values() for button in buttons)
    game = GameDriver()
    game.click((0, 0), (1, 0))
    game.shell.pad(PadPress("X"))
    assert game.history.now.moves == 0
    assert {"¡X", "¡R ›"} <= set(game.shell.canvas.texts())
