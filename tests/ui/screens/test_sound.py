from mazeblocks.store.places import load_level
from tests.support.screens import GameDriver


def test_the_music_is_the_themes_and_goes_on_behind_menus():
    game = GameDriver("gold-bar")
    assert game.shell.music == "forge"
    game.click("settings")
    assert game.shell.music == "forge"
    game.click("close", "leave")
    assert game.shell.music == "forge"
    game.navigator.start(load_level("first-drops"))
    assert game.shell.music == "cloud"


def test_the_music_waits_while_the_window_is_away_or_muted():
    game = GameDriver()
    game.shell.active = False
    assert game.shell.music is None
    game.shell.active = True
    game.press("m")
    assert game.shell.music is None
    game.press("m")
    assert game.shell.music == "halls"


def test_m_mutes_in_a_menu_too_and_once_however_long_it_is_held():
    game = GameDriver()
    game.click("leave")
    game.hold("m", repeats=3)
    assert (game.shell.music, game.shell.notice) == (None, "Sound off")


def test_the_music_and_the_effects_have_their_own_volumes():
    game = GameDriver()
    game.click("settings", *["music_volume:less"] * 7)
    assert (game.shell.music, "music_volume:less" in game.buttons) == (None, False)
    assert game.ears.heard[-7:] == ["select"] * 7
    game.click("music_volume:more", *["effects_volume:less"] * 7)
    game.ears.heard.clear()
    game.click("close", "scramble")
    assert (game.shell.music, game.ears.heard) == ("halls", [])
    settings = game.shell.player.settings
    assert (settings.sound, settings.music_volume, settings.effects_volume) == (True, 1, 0)
