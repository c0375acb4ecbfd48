import pyperclip
import pytest

from mazeblocks import load_level, save_level, share_code, solve
from mazeblocks.core.history import History
from mazeblocks.core.level import revised
from mazeblocks.store.files import parse_level
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit import icons
from mazeblocks.ui.toolkit.icons import IconArt
from tests.support.screens import GameDriver

CAMPAIGN = [entry for world in shipped_worlds() for entry in world.entries]
TINY = parse_level('name = "Tiny"\nrooms = "W E"')


def launched():
    return GameDriver(None, player=PlayerData.open())


def shows_pointer(game):
    arts = (getattr(shape, "art", None) for shape in game.shell.canvas.shapes)
    return any(isinstance(art, IconArt) and art.icon is icons.hand for art in arts)


def test_the_first_launch_is_the_classic_board_and_the_next_resumes():
    game = launched()
    assert game.history.level == load_level("classic")
    game.click((0, 0), (1, 0), (2, 2), (2, 1), "undo")
    resumed = launched()
    assert (resumed.board, resumed.cards["MOVES"]) == (game.board, "1")
    resumed.press("y")
    assert resumed.cards["MOVES"] == "2"


def test_a_hint_is_remembered_across_a_restart():
    launched().press("h")
    game = launched()
    game.click((0, 0), (1, 0), (1, 0), (1, 1))
    assert game.screen.session.stars == 2


def test_playing_a_level_from_its_start_keeps_its_game_one_undo_away():
    launched().click((0, 0), (1, 0))
    game = GameDriver("classic", player=PlayerData.open())
    assert game.cards["MOVES"] == "0"
    game.press("z")
    assert game.cards["MOVES"] == "1"


def test_a_win_offers_the_next_level_and_the_map_shows_the_score():
    game = GameDriver()
    assert "next" not in game.buttons
    game.click((0, 0), (1, 0), (1, 0), (1, 1), "next")
    assert game.history.level.name == "Spark"
    game.click("leave")
    game.shell.pointer_moved(game.pixel_of("level:classic"))
    assert "par 2 · best 2" in game.shell.canvas.texts()
    game.click("level:classic")
    assert (game.history.level.name, game.cards["MOVES"]) == ("Classic", "0")


def test_each_level_keeps_its_own_game_and_a_setting_opens_them_all():
    game = GameDriver()
    game.click((0, 0), (1, 0), "leave", "settings", "open_everything:On", "close")
    game.click(f"level:{CAMPAIGN[-1].id}")
    assert game.history.level == CAMPAIGN[-1].level
    game.click("leave")
    game.click("level:classic")
    assert game.cards["MOVES"] == "1"


def test_own_levels_are_listed_and_a_broken_one_tells_its_fault(home):
    (home / "levels").mkdir()
    save_level(TINY, home / "levels" / "mine.toml")
    (home / "levels" / "broken.toml").write_text('rooms = "Q E"')
    game = GameDriver()
    game.click("leave", "level:broken")
    assert "row 1, column 1" in game.shell.notice
    game.click("level:mine")
    assert game.history.level == TINY


@pytest.mark.parametrize(
    ("clipboard", "notice"),
    [("", "no share code"), ("hello", "no share code"), (share_code(TINY)[:-3], "damaged")],
)
def test_pasting_what_is_no_code_says_why(monkeypatch, clipboard, notice):
    monkeypatch.setattr(pyperclip, "paste", lambda: clipboard)
    game = GameDriver()
    game.press("escape", "ctrl+v")
    assert notice in game.shell.notice
    assert game.history.level.name == "Classic"


def test_a_missing_clipboard_says_what_to_install(monkeypatch):
    def refuse(*text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", refuse)
    game = GameDriver()
    game.click("leave", "copy")
    assert "xclip" in game.shell.notice


def test_the_pointer_teaches_until_the_level_is_won():
    lesson = next(entry.level for entry in CAMPAIGN if entry.tutorial)
    game = GameDriver(lesson)
    game.wait(0.5)
    assert shows_pointer(game)
    for move in solve(lesson).moves:
        game.screen.play(move)
    assert game.screen.session.stars == 3
    game.press("r")
    assert not shows_pointer(game)
    assert not shows_pointer(GameDriver(revised(lesson, name="My copy")))


def test_settings_are_kept_and_mute_is_silent():
    game = launched()
    game.click("settings", "quality:Low", "reduced_motion:On", "close")
    game.press("m")
    game.ears.heard.clear()
    game.click((0, 0), (1, 0))
    settings = launched().shell.player.settings
    assert (settings.quality, settings.reduced_motion, settings.sound) == ("low", True, False)
    assert game.ears.heard == []


def test_a_damaged_save_is_told_of_and_the_game_starts(home):
    launched().click((0, 0), (1, 0))
    next((home / "games").iterdir()).write_text("{")
    game = launched()
    assert "damaged" in game.shell.notice
    assert game.cards["MOVES"] == "0"


def test_a_dialog_keeps_input_from_the_board():
    game = GameDriver()
    game.press("f1", "right", "x")
    game.click((0, 0), (1, 0))
    assert (game.history.now.cause, "Full screen" in game.text) == ("start", True)


def test_tab_reaches_the_buttons():
    game = GameDriver()
    game.press("tab", "enter")
    assert game.history.now.cause == "scramble"


def test_a_code_among_words_is_pasted_in_play_and_can_be_found_again(monkeypatch):
    monkeypatch.setattr(pyperclip, "paste", lambda: f"Try this: {share_code(TINY)}, it is easy")
    game = GameDriver()
    game.press("ctrl+v")
    assert game.history.level == TINY
    game.click((0, 0), (1, 0), (0, 0), (1, 0), "leave", "level:classic", "leave", "level:recent-0")
    assert (game.history.level, game.cards["MOVES"]) == (TINY, "2")


def test_playing_through_a_long_pack_leaves_a_pasted_game_among_the_recent_ones():
    player = PlayerData.open()
    player.save_game(History(TINY), "loose")
    for length in range(1, 20):
        level = parse_level(f'rooms = "W {"EW " * length}E"')
        player.save_game(History(level), f"own:pack/{length}.toml")
    player.save_game(History(load_level("classic")), "loose")
    game = launched()
    game.click("leave", "level:recent-0")
    assert game.history.level == TINY


@pytest.mark.parametrize("size", [(420, 800), (800, 600)])
@pytest.mark.parametrize("keys", [(), ("escape",)])
def test_a_notice_hides_no_button(size, keys):
    game = GameDriver(size=size)
    game.press(*keys)
    for name, control in game.buttons.items():
        if control.scroller is None:
            game.shell.notify("A notice so long that it needs all of the window's width. " * 2)
            game.shell.pointer_down(game.pixel_of(name))
            game.shell.pointer_up((-1, -1))
            assert game.shell.notice is not None, name


def test_one_click_too_many_on_hint_does_not_leave_the_level():
    game = GameDriver(size=(420, 800))
    hint = game.pixel_of("hint")
    for _ in range(5):
        game.shell.pointer_down(hint)
        game.shell.pointer_up(hint)
        game.shell.tick(0.1)
    assert (game.history.level.name, game.screen.status) == ("Classic", "won")
    assert "Hint used" in game.text
    game.wait(1)
    assert "next" in game.buttons
