"""Every screen in a made-up language and in each real one, and the ways in which a language is chosen."""

import re
import sys

import pytest

import translations
from mazeblocks import load_level
from mazeblocks.core.i18n import _, current_language, use_translations
from mazeblocks.core.level import revised
from mazeblocks.store.daily import daily_level
from mazeblocks.store.languages import LANGUAGES, load_language
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.names import lesson_of, name_of
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.text import font_files
from mazeblocks.ui.toolkit.text.wrapping import rejoined, wrap
from tests.support.editing import Designing
from tests.support.screens import GameDriver
from tests.support.tour import TODAY, WINDOWS, PseudoLanguage, Tour, faults_on

PARTS = list(Tour().parts())
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="other systems have other fonts")
ON_RUSSIAN_KEYS = {"Ctrl", "Cmd", "Esc"}


@pytest.fixture(scope="module")
def pseudo_language():
    files = (translations.FOLDER / name for name in ("mazeblocks.pot", "editor.pot"))
    return PseudoLanguage(*map(translations.read, files))


def require_font(code):
    if not font_files.can_show(code):
        pytest.skip("needs East Asian fonts; on Debian: apt-get install fonts-noto-cjk")


def english_on(game):
    tips = [game.shell.prompts.tip(button.tip) for button in game.buttons.values() if button.tip]
    text = " ".join([game.text, game.shell.title, *tips])
    text = text.replace("Maze Blocks", "").replace("A designer", "")
    for own_name, english_name in LANGUAGES.values():
        text = text.replace(f"{english_name} (no font)", "").replace(own_name, "")
    # A room is spelt by its openings, such as NES, in any language.
    return set(re.findall(r"\b(?![NESW]+\b)[A-Za-z]{3,}", re.sub(r"\S*[/\\]\S*", "", text)))


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("part", PARTS)
def test_a_longer_language_covers_every_text_and_fits(pseudo_language, part, window, tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":  # so that the file chooser lists nothing
        monkeypatch.setenv(name, str(tmp_path))
    use_translations(pseudo_language)
    for name, game in Tour(*WINDOWS[window]).parts()[part]():
        assert (name, english_on(game), faults_on(game)) == (name, set(), [])


@pytest.mark.parametrize(
    "code", [pytest.param(code, marks=[on_linux] * font_files.is_east_asian(code)) for code in LANGUAGES]
)
def test_each_language_fits_the_tightest_window(code):
    require_font(code)
    assert load_language(code)
    parts = Tour(*WINDOWS["small-200"]).parts().values()
    assert [(name, fault) for part in parts for name, game in part() for fault in faults_on(game)] == []


def test_the_tour_finds_english_and_text_that_is_cut_off(pseudo_language):
    use_translations(pseudo_language)
    game = GameDriver(revised(load_level("kindling"), name="Far too long " * 7), (420, 600))
    assert english_on(game) >= {"Far", "too", "long"}
    assert [fault[:16] for fault in faults_on(game)] == ["cut off: Far too"]
    assert len(_("Interface size")) == round(1.4 * len("Interface size"))


@pytest.mark.parametrize("part", ["classic", "masterwork", "supercell", "map", "menus"])
def test_no_button_changes_its_name(pseudo_language, part):
    def names():
        return [sorted(game.buttons) for _name, game in Tour((1920, 1080)).parts()[part]()]

    in_english = names()
    use_translations(pseudo_language)
    assert names() == in_english


@pytest.mark.parametrize("kind", ["maze", "forge", "cloud"])
def test_the_editor_is_ready_for_translation(pseudo_language, kind):
    use_translations(pseudo_language)
    editor = Designing(kind)
    editor.settle()
    assert english_on(editor) <= {"Untitled"}
    editor.press("f1")
    assert english_on(editor) <= {"Untitled"}


def choose(game, code):
    game.click("settings", "language", f"language:{code}")


@pytest.mark.parametrize("level", ["classic", "kindling", "the-keeper", "masterwork", "supercell", "daily"])
def test_settings_changes_every_text_at_once_and_the_game_goes_on(level):
    game = GameDriver("classic" if level == "daily" else level, player=PlayerData.open())
    if level == "daily":
        game.navigator.daily.play(TODAY)
    game.press("g")
    game.wait(0.2)
    screen, nudge = game.screen, game.screen.session.hints.nudge.shown
    choose(game, "ru")
    assert english_on(game) <= ON_RUSSIAN_KEYS
    game.click("close", "close")
    assert english_on(game) <= ON_RUSSIAN_KEYS
    assert (game.screen, screen.session.hints.nudge.shown.aim) == (screen, nudge.aim)
    assert PlayerData.open().settings.language == "ru"


@pytest.mark.parametrize("level", ["slipstream", 'name = "1"\nrooms = ["S .", ". ."]'])
def test_a_kinds_lesson_and_the_solvers_reason_change_too(level):
    game = GameDriver(level)
    game.wait(0.5)
    assert len(before := game.screen.hud._news()) > 40
    choose(game, "ru")
    game.click("close", "close")
    game.wait(0.5)
    assert english_on(game) <= ON_RUSSIAN_KEYS
    assert game.screen.hud._news().count(".") == before.count(".")


def test_the_map_under_settings_changes_too():
    game = GameDriver("kindling")
    game.click("leave")
    choose(game, "ru")
    game.click("close", "close")
    assert english_on(game) <= ON_RUSSIAN_KEYS


def test_the_system_is_followed_until_a_language_is_chosen(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr_CA")
    game = GameDriver()
    for chosen, used in (None, "fr"), ("pl", "pl"):
        game.shell.use_language(chosen)
        assert current_language() == used
    choose(game, "en")
    assert "Language" in game.text
    game.click("language:system")
    assert (current_language(), game.shell.player.settings.language) == ("fr", None)


def test_the_editor_offers_no_language():
    designer = Designing("kindling")
    designer.click("playtest", "settings")
    assert ("rebind" in designer.buttons, "language" in designer.buttons) == (True, False)


def test_only_the_games_own_names_are_translated():
    shipped = load_level("kindling")
    load_language("ru")
    assert re.fullmatch("[а-яё ]+", name_of(shipped).lower())
    assert name_of(revised(load_level("classic"), name="Kindling")) == "Kindling"
    assert name_of(daily_level(TODAY)).startswith("30 сентября 2026")
    assert not name_of(revised(shipped, name="Amber Annex")).isascii()
    theirs = revised(shipped, name="Amber Annex", author="A designer")
    assert (name_of(theirs), lesson_of(theirs)) == (theirs.name, shipped.lesson)


@pytest.fixture
def installed_fonts(monkeypatch):
    """Sets what `fc-list` answers."""
    fontconfig = font_files._fontconfig

    def install(*lines):
        def answer(program, *words):
            return "\n".join(lines) if program == "fc-list" else fontconfig(program, *words)

        monkeypatch.setattr(font_files, "_fontconfig", answer)
        font_files._east_asian_pair.cache_clear()

    yield install
    font_files._east_asian_pair.cache_clear()


@on_linux
@pytest.mark.parametrize("font", ["WenQuanYi Zen Hei:ja|ko|zh-cn", "Droid Sans Fallback:ja|zh-tw"])
def test_a_chinese_font_is_not_used_for_japanese(installed_fonts, font):
    installed_fonts(f"{font}:80:0:/fonts/chinese.ttf")
    game = GameDriver("kindling")
    choose(game, "ja")
    assert current_language() == "en"
    assert "No font for Japanese is installed" in game.text
    assert game.shell.canvas.texts().count("Japanese (no font)") == 1
    assert font_files.can_show("zh_CN")


@on_linux
def test_a_font_of_any_name_serves_the_one_language_that_it_covers(installed_fonts):
    installed_fonts("Some Gothic:en|ja:200:0:/bold.ttf", "Some Gothic:en|ja:80:0:/regular.ttf")
    fonts = (font._replace(language="ja") for font in (skin.BODY, skin.STRONG))
    assert [font_files.east_asian_file(font).path for font in fonts] == ["/regular.ttf", "/bold.ttf"]


@pytest.mark.parametrize(
    ("system", "folder", "name"),
    [("win32", "_WINDOWS", "msgothic.ttc"), ("darwin", "_MACOS", "ヒラギノ角ゴシック W{}.ttc")],
)
def test_windows_and_macos_have_their_fonts_in_a_folder(
    installed_fonts, monkeypatch, tmp_path, system, folder, name
):
    installed_fonts()
    for weight in 3, 6:
        (tmp_path / name.format(weight)).touch()
    monkeypatch.setattr(font_files, folder, tmp_path)
    monkeypatch.setattr(sys, "platform", system)
    assert [code for code in LANGUAGES if not font_files.can_show(code)] == ["zh_CN", "ko"]


@pytest.mark.parametrize("window", WINDOWS)
def test_the_largest_forge_round_has_room(window):
    game = Tour(*WINDOWS[window]).game("masterwork")
    canvas, layout = game.shell.canvas, game.screen.controller.screen_layout
    assert canvas.board.viewpoint.cell_size * canvas.scale >= 44
    parts = (layout.heat, *layout.stacks)
    assert min(min(part.x, canvas.window.right - part.right) for part in parts) * canvas.scale >= 10


@on_linux
def test_one_character_has_each_languages_own_form():
    pictures = set()
    for code in "zh_CN", "ja":
        require_font(code)
        load_language(code)
        game = GameDriver(revised(load_level("kindling"), name="直骨"))
        arts = (getattr(shape, "art", None) for shape in game.shell.canvas.shapes)
        pictures |= {art.paint().tobytes() for art in arts if getattr(art, "text", "") == "直骨"}
    assert len(pictures) == 2


@pytest.mark.parametrize(
    "lines",
    [
        ["光只能移", "动房间。"],
        ["只有光", "才。好"],  # no line begins with a full stop
        ["请打开", "“地图”"],  # or ends with an opening quote
        ["はあ", "と2手"],
        ["光が、", "届いた"],  # rather at a comma than inside a word
        ["届いた", "部屋"],
        ["この", "ランプを"],
        ["빛이 ", "닿은 방"],  # Korean keeps its words whole
        ["A ", "b\xa0?"],
    ],
)
def test_lines_break_where_the_language_allows(lines):
    assert list(wrap(text := "".join(lines), lambda _rest: 4)) == lines
    assert rejoined(lines[0].rstrip(), lines[1]) == text
