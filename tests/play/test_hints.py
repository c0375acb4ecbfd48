from mazeblocks import Game, Solution, solve
from mazeblocks.core.level import revised
from mazeblocks.play.jobs import Update
from mazeblocks.store.files import parse_level
from mazeblocks.store.places import load_level
from tests.support.runners import ManualRunner
from tests.support.screens import GameDriver


def test_a_hint_marks_two_rooms_and_asking_again_plays_it():
    game = GameDriver()
    game.press("h")
    assert len(game.picture.hinted) == 2
    assert (game.history.now.moves, "2 moves to go" in game.screen.hud.message) == (0, True)
    game.click("hint")
    assert (game.history.now.moves, game.picture.hinted) == (1, ())
    game.press("h", "h")
    assert game.screen.status == "won"


def test_stars_are_three_at_par_two_with_a_hint_and_none_when_scrambled():
    game = GameDriver()
    game.press("h", "h", "z")  # undo does not take the hint back
    game.click((0, 0), (1, 0), (1, 0), (1, 1))
    assert game.screen.session.stars == 2
    game.click("reset", (0, 0), (1, 0), (1, 0), (1, 1))
    assert game.screen.session.stars == 3
    game.click((2, 0), (2, 1), (2, 0), (2, 1))
    assert game.screen.session.stars == 1
    score = game.shell.player.score(game.history.level)
    assert (score.stars, score.best_moves) == (3, 2)

    game = GameDriver()
    game.press("x", *["h"] * 12)
    assert (game.screen.status, game.screen.session.stars) == ("won", None)
    assert game.shell.player.score(game.history.level) is None


def test_a_scrambled_board_gets_its_own_par():
    game = GameDriver()
    for _ in range(10):
        game.press("x")
        assert f"par {solve(revised(game.history.level, rooms=game.board)).par}" in game.shell.canvas.texts()


def test_a_false_par_in_the_file_is_corrected():
    assert "par 2" in GameDriver(revised(load_level("classic"), par=9)).shell.canvas.texts()


def test_an_unsolvable_level_says_so():
    game = GameDriver('rooms = "N N\\nN N"')
    assert game.screen.hud.message.startswith("This level cannot be solved.")
    assert "no solution" in game.shell.canvas.texts()
    game.press("h")
    assert (game.picture.hinted, game.history.now.run.hinted) == ((), False)


def test_an_answer_for_an_earlier_position_is_not_shown():
    runner = ManualRunner()
    game = GameDriver(runner=runner)
    game.click((2, 2), (2, 1), "hint")
    assert game.screen.hud.message == "Looking for the shortest way…"
    runner.post(Update(Solution.bounded(["2,1:S", "0,0:E", "1,0:S"], 3), done=True))
    game.screen.undo()
    game.shell.tick(0)
    assert (game.picture.hinted, game.history.now.run.hinted) == ((), False)


def test_an_unproved_hint_says_so_and_following_it_needs_no_new_search():
    runner = ManualRunner()
    game = GameDriver(parse_level('rooms = "NE EW ES\\nNEW NESW SW\\nNW NS NES"'), runner=runner)
    game.press("h")
    solution = ["0,2:E", "0,0:E", "1,0:S"]
    runner.post(Update(Solution.bounded(solution, 2), done=True))
    game.shell.tick(0)
    assert "not proved shortest" in game.screen.hud.message
    assert "par 2–3" in game.shell.canvas.texts()
    game.press(*["h"] * 5)
    reference = Game(game.history.level)
    for move in solution:
        reference.play(move)
    assert (game.board, game.screen.status) == (reference.board, "won")
    assert {job.args[1] for job in runner.jobs} == {game.history.puzzle.first_state}


def test_a_search_that_fails_or_finds_nothing_says_so_and_can_be_tried_again():
    runner = ManualRunner()
    game = GameDriver(runner=runner)
    game.press("h")
    runner.post(Update(None, done=True, error="out of memory"))
    game.shell.tick(0)
    assert game.screen.hud.message == "The solver stopped: out of memory"
    game.press("h")
    runner.post(Update(Solution.bounded(None, 1), done=True))
    game.shell.tick(0)
    assert game.screen.hud.message.startswith("No way was found in time.")


def test_a_win_before_par_is_known_gets_the_stars_that_are_certain():
    game = GameDriver('rooms = "W E"', runner=ManualRunner())
    game.click((0, 0), (1, 0))
    assert game.shell.player.score(game.history.level).stars == 3


def test_a_level_that_starts_won_earns_nothing():
    game = GameDriver('rooms = "E W"')
    assert (game.screen.session.stars, game.shell.player.score(game.history.level)) == (None, None)


def test_a_hint_is_saved_once_however_long_the_search_for_par_goes_on(monkeypatch):
    runner, saves = ManualRunner(), []
    game = GameDriver(runner=runner)
    monkeypatch.setattr(
        game.shell.player, "save_game", lambda history, source: saves.append(history.record())
    )
    game.press("h")
    for done in (True, False, False):
        runner.post(Update(Solution.bounded(["0,2:E", "0,0:E", "1,0:S"], 2), done=done))
        game.wait(0.1)
    assert [record.hinted for record in saves] == [(0,)]
