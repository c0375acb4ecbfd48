"""The screens in a made-up language, whose letters are all Cyrillic, so that any English stands out."""

import re
import string
from gettext import NullTranslations

import pytest

from mazeblocks import load_level
from mazeblocks.core.i18n import use_translations
from mazeblocks.core.level import revised
from tests.support.editing import Designing
from tests.support.screens import GameDriver

CYRILLIC = "".join(chr(0x430 + place) for place in range(26))
LETTERS = str.maketrans(string.ascii_letters, CYRILLIC + CYRILLIC.upper())
ONE_OF_EACH_SORT = [
    "classic",
    "staircase",
    "conveyor",
    "long-shadows",
    "three-bands",
    "masterwork",
    "supercell",
]


class PseudoLanguage(NullTranslations):
    def gettext(self, text):
        return re.sub(r"(\{[^{}]*\})|[^{]+", lambda part: part[1] or part[0].translate(LETTERS), text)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)

    def pgettext(self, context, text):
        return self.gettext(text)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    use_translations(NullTranslations())


def play(name):
    """A level's own words are not the game's, so they are taken out."""
    game = GameDriver(revised(load_level(name), name="?", lesson="?"))
    for key in ("g", "h", "h", "z", "f1", "escape"):
        game.press(key)
        game.wait(0.2)
        yield game
    game.click("settings")
    yield game


def edit(kind):
    editor = Designing(kind)
    editor.settle()
    yield editor
    editor.press("f1")
    yield editor


@pytest.mark.parametrize(
    ("tour", "subject"),
    [*((play, name) for name in ONE_OF_EACH_SORT), *((edit, kind) for kind in ("maze", "forge", "cloud"))],
)
def test_every_text_is_translated_and_no_button_changes_its_name(tour, subject):
    in_english = [list(screen.buttons) for screen in tour(subject)]
    use_translations(PseudoLanguage())
    for screen, buttons in zip(tour(subject), in_english, strict=True):
        tips = [screen.shell.prompts.tip(button.tip) for button in screen.buttons.values() if button.tip]
        # A room is spelt by its openings, such as NES, in any language.
        words = set(re.findall(r"\b(?![NESW]+\b)[A-Za-z]{3,}", " ".join([screen.text, *tips])))
        assert words <= {"Maze", "Blocks", "Untitled"}
        assert list(screen.buttons) == buttons
