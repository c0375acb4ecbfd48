import pytest

from mazeblocks import load_level, solve
from mazeblocks.store.library import shipped_worlds
from mazeblocks.ui import keymap
from mazeblocks.ui.toolkit.ornaments import FacetedStar, StarRow
from tests.support.screens import GameDriver

WORLDS = [world for world in shipped_worlds() if len(world.entries) > 1]
TWO_SWAPS = (
    'name = "Plain"\nlesson = "Mind the gap"\npar = 2\nrooms = "E EW N EW W"\nstart = "0,0"\ngoal = "3,0"'
)
WINNING = ("2,0:E", "3,0:E")


def arts(game, sort):
    return [shape.art for shape in game.shell.canvas.shapes if isinstance(getattr(shape, "art", None), sort)]


def landed(game):
    return sum(not star.hollow for star in arts(game, FacetedStar))


def play(game, *moves):
    for move in moves:
        assert game.screen.play(move)
    game.shell.redraw()
    return game


def won(level=TWO_SWAPS, size=(1280, 720)):
    game = GameDriver(level, size)
    return play(game, *solve(game.history.level).moves)


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_an_ordinary_level_shows_at_most_25_words(world):
    level = next(entry.level for entry in world.entries[::-1] if not (entry.tutorial or entry.level.lesson))
    words = [word for word in GameDriver(level).text.split() if any(map(str.isalnum, word))]
    assert level.name.split()[0] in words
    assert len(words) <= 25


@pytest.mark.parametrize("window", [(1280, 720), (1920, 1080), (3440, 1440)])
def test_a_square_board_takes_four_fifths_of_the_height(window):
    canvas = GameDriver("minotaur", window).shell.canvas
    assert canvas.board.viewpoint.bounds().height / canvas.window.height >= 0.8


def test_a_lesson_yields_to_news_and_goes_once_the_level_is_won():
    game = GameDriver(TWO_SWAPS)
    assert "Mind the gap" in game.text
    game.press("h")
    assert "Hint:" in game.text
    assert "Mind the gap" not in game.text
    play(game, WINNING[0])
    assert "Mind the gap" in game.text
    assert game.screen.hud.message not in game.text
    play(game, WINNING[1]).press("r")
    assert "Mind the gap" not in game.text


def test_the_corner_shows_the_stars_that_are_still_in_reach():
    game, shown = GameDriver(TWO_SWAPS), []
    for _ in range(4):
        shown += [row.earned for row in arts(game, StarRow)]
        play(game, "0,0:E")
    assert shown == [3, 3, 2, 1]
    game.press("r", "h")
    assert [row.earned for row in arts(game, StarRow)] == [2]
    game.press("x")
    assert arts(game, StarRow) == []


def test_the_stars_wait_for_the_board_and_then_land_one_by_one(monkeypatch):
    game, counts, heard = won(), [], []
    monkeypatch.setattr(game.shell, "sound", lambda sound, _, reach: heard.append((sound, reach)))
    assert game.screen.controller.celebrating
    for _ in range(160):
        assert not (game.screen.controller.celebrating and "next" in game.buttons)
        counts.append(landed(game))
        game.wait(0.05)
    assert list(dict.fromkeys(counts)) == [0, 1, 2, 3]
    assert [reach for sound, reach in heard if sound == "star"] == [0, 0.5, 1]
    assert {"Perfect", "2 moves  ·  par 2", "Next", "Replay"} <= set(game.shell.canvas.texts())


def test_with_reduced_motion_the_verdict_is_there_at_once():
    game = GameDriver(TWO_SWAPS)
    game.shell.player.change_settings(reduced_motion=True)
    assert landed(play(game, *WINNING)) == 3
    game.click("replay")
    assert (game.history.status, game.cards["MOVES"]) == ("playing", "0")


def test_a_key_skips_to_the_stars_and_still_does_its_work():
    game = won()
    game.press("right")
    assert (landed(game), game.screen.controller.cursor) == (3, (1, 0))


def test_a_click_that_skips_stays_a_click_though_the_board_then_moves():
    game = won(size=(800, 600))
    before = game.shell.canvas.board.viewpoint
    game.drag((3, 0), release=False)
    assert game.shell.canvas.board.viewpoint == before
    game.shell.pointer_up(game.pixel_of((3, 0)))
    assert game.shell.canvas.board.viewpoint != before
    assert (landed(game), game.screen.controller.selected) == (3, (3, 0))
    game.click((4, 0))
    assert (game.history.status, landed(game)) == ("playing", 0)


@pytest.mark.parametrize("window", [(1280, 720), (3440, 1440), (420, 800)])
def test_the_board_stays_put_where_there_is_room_for_the_verdict(window):
    before = GameDriver("bedrock", window).shell.canvas.board.viewpoint
    game = won("bedrock", window)
    game.press("up")
    assert (landed(game), game.shell.canvas.board.viewpoint) == (3, before)


@pytest.mark.parametrize("seconds", [0, 8])
def test_enter_presses_next(seconds):
    first, second = (entry.level for entry in WORLDS[0].entries[:2])
    game = won(first)
    game.wait(seconds)
    game.press("enter")
    assert game.history.level == second


def test_enter_keeps_its_meaning_on_classic_and_on_a_focused_button():
    game = won("classic")
    game.press("enter")
    assert (game.history.level, game.screen.controller.selected) == (load_level("classic"), (0, 0))
    game = won()
    game.shell.focus_by_name("undo")
    game.press("enter")
    assert (game.history.level.name, game.cards["MOVES"]) == ("Plain", "1")


@pytest.mark.parametrize("button", ["recover", "hint"])
def test_one_button_goes_back_from_a_loss_to_where_a_win_is_left(button):
    game = play(GameDriver("rain-gauge"), *"ESWN")
    game.wait(8)
    assert "Undo 4 moves" in game.text
    game.click(button)
    assert (game.history.status, game.cards["MOVES"]) == ("playing", "0")
    assert "recover" not in game.buttons
    game.press(*"yyyy")
    assert game.history.status == "lost"


def test_the_list_of_keys_follows_the_keymap(monkeypatch):
    monkeypatch.setitem(keymap.GAME_KEYS, "hint", ("ctrl+j",))
    game = GameDriver(TWO_SWAPS)
    game.press("f1", "right")
    assert "Ctrl+J Hint; again to play it" in game.text
