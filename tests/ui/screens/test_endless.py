import shutil
from itertools import count

import pytest

from mazeblocks import solve
from mazeblocks.core.level import family_of, fingerprint
from mazeblocks.play.endless import every_mode, fresh_level_job, mode_named
from mazeblocks.play.jobs import InlineRunner, Job
from mazeblocks.store.endless import EndlessRecord
from mazeblocks.store.player import PlayerData
from tests.support.folders import FIXTURES
from tests.support.menus import assert_menu_fits, win
from tests.support.screens import GameDriver

FAMILIES = {"lamp": "lamplight", "frost": "lamplight", "swap": "maze", "mould": "forge", "round": "forge"}


class Stalling(InlineRunner):
    """Once it is stalled, it finishes no more puzzles."""

    def __init__(self):
        super().__init__(patience=30)
        self.stalled, self.unfinished = False, []

    def submit(self, work, *args):
        if self.stalled and work is fresh_level_job:
            self.unfinished.append(Job(work, args))
            return self.unfinished[-1]
        return super().submit(work, *args)


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    seeds = count(0, 100)
    monkeypatch.setattr("mazeblocks.play.endless.randbits", lambda bits: next(seeds))


def launched(runner=None):
    return GameDriver(None, player=PlayerData.open(), runner=runner)


def endless(*clicks, runner=None):
    game = launched(runner)
    game.navigator.endless.open()
    game.click(*clicks)
    return game


def standing(mode):
    return EndlessRecord(PlayerData.open()).standing(mode_named(mode))


def make_a_move(game):
    game.screen.play(game.history.puzzle.legal_moves(game.history.now.state)[0])


def lose(game):
    make_a_move(game)
    game.shell.tick(1000)
    game.screen.skip()
    game.shell.redraw()
    assert game.history.status == "lost"


def test_it_has_the_chosen_size_and_par_and_no_repeats():
    game = endless("size:less", "par:less", "play")
    met = set()
    for _ in range(8):
        level = game.history.level
        assert (len(game.board), solve(level).par) == (3, 3)
        met.add(fingerprint(level))
        game.press("n")
    assert len(met) == 8
    assert launched().screen.context.caption == "Endless"


def test_it_says_when_it_finds_nothing_new(monkeypatch):
    monkeypatch.setattr("mazeblocks.play.endless.randbits", lambda bits: 7)
    monkeypatch.setattr("mazeblocks.play.endless._MOST_REPEATS", 1)
    game = endless("play")
    first = game.history.level
    game.press("n")
    assert (game.history.level, "You have met every puzzle" in game.text) == (first, True)


def test_the_par_cannot_be_set_past_what_its_size_allows():
    PlayerData.open().change_settings(endless_size=3, endless_par=99)
    game = endless()
    assert "par:more" not in game.buttons
    assert str(mode_named("swap").highest_par[3]) in game.shell.canvas.texts()


@pytest.mark.parametrize("mode", every_mode())
def test_every_mode_is_won_resumed_and_followed_by_its_like(mode):
    game = endless(f"mode:{mode}")
    assert_menu_fits(game)
    game.click("play")
    first = game.history.level
    win(game)
    game = launched()
    game.press("n")
    assert game.history.level != first
    assert family_of(game.history.level) == family_of(first) == FAMILIES.get(mode, mode)


def test_the_difficulty_follows_the_player_both_ways():
    game, seen = endless("mode:shift", "play"), []
    for result in [win] * 4 + [make_a_move] * 2:
        result(game)
        game.press("n")
        seen.append((len(game.board), game.history.level.par))
    assert seen == [(3, 2), (3, 3), (3, 3), (4, 4), (4, 4), (3, 3)]


def test_a_puzzle_counts_once_and_a_reset_hides_no_hint():
    game = endless("mode:shift", "play")
    game.press("h", "r")
    win(game)
    game.press("z", "y", "n")
    assert standing("shift").form == -1


def test_a_steady_difficulty_stays():
    game = endless("mode:mould", "difficulty:Steady", "play")
    for _ in range(3):
        win(game)
        game.press("n")
    assert game.history.level.par == 2


def test_the_next_puzzle_is_ready_even_if_it_is_harder():
    runner = Stalling()
    game = endless("mode:mould", "play", runner=runner)
    win(game)
    game.press("n")
    runner.stalled = True
    win(game)
    game.press("n")
    assert (game.shell.top, game.history.level.par) == (game.screen, 3)


@pytest.mark.parametrize("button", ["cancel", "close", "par:more"])
def test_a_wait_can_be_ended(button):
    runner = Stalling()
    runner.stalled = True
    game = endless("play", button, runner=runner)
    assert ([job.cancelled for job in runner.unfinished], "cancel" in game.buttons) == ([True], False)


def test_rounds_rise_add_up_and_keep_their_best_after_a_loss():
    game, total = endless("mode:round", "play"), 0
    for skill in (1, 2):
        assert game.history.level.name.startswith(f"Skill {skill}:")
        win(game)
        total += game.history.now.state.score
        assert f"This run has {total} points" in game.text
        game.press("n")
    for skill, try_again in ((3, lambda: game.click("recover")), (2, lambda: game.press("enter"))):
        lost = game.history.level
        lose(game)
        assert "Time is up" in game.text
        try_again()
        assert game.history.level != lost
        assert game.history.level.name.startswith(f"Skill {skill}:")
    assert (standing("round").run, standing("round").best_run) == (0, total)


def test_a_relaxed_round_rises_but_scores_nothing():
    PlayerData.open().change_settings(relaxed=True)
    win(endless("mode:round", "play"))
    assert (standing("round").par, standing("round").best_run) == (2, 0)


def test_new_round_deals_one_that_counts():
    game = endless("mode:round", "play", "scramble")
    win(game)
    assert standing("round").best_run > 0


def test_stored_progress_opens(home):
    shutil.copytree(FIXTURES / "daily-endless-1", home, dirs_exist_ok=True)
    game = endless()
    assert "900" in game.shell.canvas.texts()
    game.click("play")
    assert (game.history.level.name, game.shell.notice) == ("Skill 5: Nail Maker", None)
    assert "This run has 120 points" in game.text


def test_a_released_endless_game_goes_on_at_the_released_settings(home):
    shutil.copytree(FIXTURES / "format-1" / "home", home, dirs_exist_ok=True)
    game = launched()
    assert game.screen.context.caption == "Endless"
    game.press("n")
    assert (len(game.board), game.history.level.par) == (5, 6)


@pytest.mark.parametrize("mode", ["swap", "round"])
@pytest.mark.parametrize("release", ["this", "0.2.0"])
def test_a_puzzle_counts_once_whatever_came_between(mode, release, home):
    game = endless(f"mode:{mode}", "play")
    first = game.history.level
    win(game)
    game.click("next")
    win(game)
    before = standing(mode)
    if release == "0.2.0":
        shutil.rmtree(home / "endless" / "counted")
    game.navigator._reopen(first)
    win(game)
    assert (game.history.status, standing(mode)) == ("won", before)


def test_a_puzzle_is_given_up_only_once():
    game = endless("play")
    first = game.history.level
    for _ in range(2):
        make_a_move(game)
        game.press("n")
    before = standing("swap")
    game.navigator._reopen(first)
    game.press("n")
    assert standing("swap") == before


def test_back_while_the_next_puzzle_is_made_does_not_return_to_the_won_board():
    game = endless("play", runner=(runner := Stalling()))
    runner.stalled = True
    while game.shell.top is game.screen:
        win(game)
        game.click("next")
    game.click("close")
    assert type(game.shell.top).__name__ == "MapOverview"


def test_a_round_that_was_lost_adds_nothing_when_it_is_won_later():
    game = endless("mode:round", "play")
    lose(game)
    before = standing("round")
    game.navigator._reopen(game.history.level)
    win(game)
    assert (game.history.status, standing("round")) == ("won", before)
