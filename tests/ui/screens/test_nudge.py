from random import Random

import pytest

from mazeblocks import Game, load_level, solve
from mazeblocks.core.history import History
from mazeblocks.kinds.maze.play.light import winning_route
from tests.support.runners import ManualRunner
from tests.support.screens import GameDriver

KINDS = ["classic", "pilgrimage", "key-ring", "turnstile", "pinwheel", "two-orders", "supercell"]


def nudge_of(game):
    return game.screen.session.hints.nudge.shown


def play(game, *moves):
    for move in moves:
        assert game.screen.play(move)
        game.screen.skip()
        game.shell.tick(0)


@pytest.mark.parametrize("level", KINDS)
def test_a_nudge_is_drawn_marks_no_move_and_costs_no_star(level):
    game = GameDriver(level)
    game.click("nudge")
    assert "Nudge:" in game.text
    assert (game.screen.session.hints.move, game.history.now.moves) == (None, 0)
    marks = len(game.shell.canvas.shapes)
    game.screen.session.hints.nudge.shown = nudge_of(game)._replace(cells=())
    game.shell.redraw()
    assert len(game.shell.canvas.shapes) < marks
    game.press("g")
    assert nudge_of(game) is None
    while game.screen.status == "playing":
        if nudge_of(game) is None:
            game.press("g")
        play(game, game.screen.session.hints.nudge.solution[0])
    assert (game.screen.session.stars, nudge_of(game)) == (3, None)


@pytest.mark.parametrize("level", ["classic", "inner-keep", "turnstile"])
def test_a_mazes_nudge_is_the_route_that_wins_and_outlasts_a_detour(level):
    game = GameDriver(level)
    game.press("g")
    route, solution = nudge_of(game).cells, game.screen.session.hints.nudge.solution
    assert len(solution) == load_level(level).par
    play(
        game,
        next(
            move for move in game.history.puzzle.legal_moves(game.history.now.state) if move not in solution
        ),
    )
    assert nudge_of(game).cells == route
    game.press("z")
    for move in solution:
        assert nudge_of(game).cells == route
        play(game, move)
    assert winning_route(game.picture) == route


def test_a_lamplight_nudge_leads_to_the_next_stop_and_goes_when_the_orb_is_there():
    game, level = GameDriver("pilgrimage"), load_level("pilgrimage")
    game.press("g")
    assert (nudge_of(game).cells[0], nudge_of(game).cells[-1]) == (level.start, level.stops[0])
    while game.history.now.state.passed == 0:
        assert nudge_of(game)
        play(game, game.screen.session.hints.nudge.solution[0])
    assert nudge_of(game) is None


@pytest.mark.parametrize("level", KINDS)
def test_whatever_is_played_a_nudge_has_a_real_solution_behind_it(level):
    game, luck, checked = GameDriver(level), Random(4), 0
    history, tracker = game.history, game.screen.session.hints.nudge
    for _ in range(14):
        if tracker.shown is None:
            game.press("r", "g")
        if (roll := luck.random()) < 0.25 and history.can_undo:
            game.press("z")
        elif roll < 0.55:
            play(game, tracker.solution[0])
        else:
            play(game, luck.choice(history.puzzle.legal_moves(history.now.state)))
        if tracker.shown is not None:
            twin, checked = History.replayed(history.level, history.record()), checked + 1
            for move in tracker.solution:
                twin.play(move)
            assert twin.status == "won" or twin.now.checkpoint
            assert tracker.shown in game.screen.controller.nudges(tracker.solution)
    assert checked


def test_a_nudge_waits_for_the_search_and_a_move_withdraws_the_question():
    runner = ManualRunner()
    game = GameDriver("inner-keep", runner=runner)
    game.press("g")
    assert "Looking for a way" in game.text
    assert nudge_of(game) is None
    play(game, solve(load_level("inner-keep")).moves[0])
    assert "Looking for a way" not in game.text


def test_at_a_dead_end_a_nudge_offers_the_way_back_for_nothing():
    level = load_level("rain-gauge")

    def is_dead_end(move):
        game = Game(level)
        game.play(move)
        return game.status == "playing" and game.hint() is None

    game = GameDriver(level)
    play(game, next(filter(is_dead_end, Game(level).legal_moves())))
    game.press("g")
    game.wait(0.2)
    assert nudge_of(game) is None
    game.press("h")
    assert (game.history.now.moves, game.history.now.run.hinted) == (0, False)
