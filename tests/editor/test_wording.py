"""The editor's texts follow the language and the keyboard, and its buttons' names follow neither."""

from gettext import NullTranslations

import pytest

from mazeblocks.core import i18n
from mazeblocks.ui.toolkit.input.keys import KeyboardLayout
from mazeblocks_editor.model.kind_editor import listings
from tests.support.editing import Designing


class Marked(NullTranslations):
    def gettext(self, message):
        return f"~{message}"

    def pgettext(self, context, message):
        return f"~{message}"

    def ngettext(self, singular, plural, count):
        return f"~{super().ngettext(singular, plural, count)}"


@pytest.fixture
def translate(monkeypatch):
    return lambda: monkeypatch.setattr(i18n, "_translations", Marked())


def names_after(kind, chords):
    designer = Designing(kind)
    designer.press(*chords)
    return list(designer.buttons)


@pytest.mark.parametrize(
    ("kind", "chords"),
    [
        *((kind, ()) for kind in listings()),
        ("maze", ("ctrl+n",)),
        ("maze", ("ctrl+shift+s",)),
        ("maze", ("m", "ctrl+q")),
    ],
)
def test_buttons_keep_their_names_in_another_language(kind, chords, translate):
    english = names_after(kind, chords)
    translate()
    assert names_after(kind, chords) == english


@pytest.mark.parametrize("kind", ["maze", "forge"])
def test_tools_and_tips_are_translated_when_they_are_shown(kind, translate):
    designer = Designing(kind)
    translate()
    tools = designer.editor.draft_editor.brush.tools
    texts = [text for tool in tools for text in (tool.title(), tool.help())]
    tips = (button.tip for button in Designing(kind).buttons.values() if button.tip)
    texts += [getattr(tip, "text", tip) for tip in tips]
    assert [text for text in texts if not text.startswith("~")] == []


def test_the_list_of_keys_and_the_tips_follow_the_keyboard_layout():
    designer = Designing("maze")
    designer.shell.layout = KeyboardLayout({"q": "й", "w": "ц", "a": "ф", "s": "ы", "d": "д", "g": "п"})
    assert designer.shell.prompts.tip(designer.buttons["tool:goal"].tip) == "Goal (П)"
    assert designer.shell.prompts.tip(designer.buttons["save"].tip) == "Save (Ctrl+S)"
    designer.press("f1")
    assert {"Ц Ф Ы Д", "Й", "Ctrl+Z", "[ and ]"} <= set(designer.shell.canvas.texts())


def test_a_region_of_another_kind_is_not_pasted():
    designer = Designing("forge")
    designer.press("ctrl+a", "ctrl+c")
    designer.click("new", "kind:maze")
    designer.press("ctrl+a", "ctrl+v")
    assert designer.shell.notice.endswith("is from a Forge level, and cannot go into a Maze level.")
    assert not designer.modified
