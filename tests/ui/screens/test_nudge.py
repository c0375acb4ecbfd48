from random import Random

import pytest

from mazeblocks import Game, load_level, solve
from mazeblocks.core.history import History
from mazeblocks.core.plan import steps_of
from mazeblocks.core.solution import Solution
from mazeblocks.engine.entities import entities_for
from mazeblocks.kinds.maze.play.light import winning_route
from mazeblocks.play.jobs import InlineRunner
from tests.support.runners import ManualRunner
from tests.support.screens import GameDriver

KINDS = ["classic", "scaffold", "pilgrimage", "key-ring", "turnstile", "pinwheel", "two-orders", "supercell"]


def nudge_of(game):
    return game.screen.session.hints.nudge.shown


def progress_of(game):
    return game.screen.session.hints.nudge.progress


def on_the_board(game):
    """The entities, and the flat marks over them."""
    canvas = game.shell.canvas
    area = canvas.board.viewpoint.bounds().in_pixels(canvas.scale)
    flat = [shape for shape in canvas.shapes if area.holds(shape.rect.centre)]
    return *entities_for(game.picture, detailed=True).values(), *flat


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
    pictures = []
    for _ in progress_of(game):
        pictures.append(on_the_board(game))
        game.press("g")
    assert (nudge_of(game), progress_of(game)) == (None, ())
    assert len({*pictures, on_the_board(game)}) == len(pictures) + 1
    while game.screen.status == "playing":
        if nudge_of(game) is None:
            game.press("g")
        play(game, game.screen.session.hints.nudge.solution[0])
    assert (game.screen.session.stars, nudge_of(game)) == (3, None)


@pytest.mark.parametrize("level", ["classic", "inner-keep", "turnstile"])
def test_a_mazes_nudge_is_the_route_that_wins_and_comes_back_after_an_undo(level):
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
    assert nudge_of(game).say == "route"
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
            assert tracker.shown in steps_of(history, tracker.solution)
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


def test_each_press_tells_one_more_step_and_steps_tick_themselves_off():
    game, told = GameDriver("scaffold"), []
    for _ in range(4):
        game.press("g")
        told.append((nudge_of(game).say, progress_of(game).count(False)))
    assert told == [("route", 1), ("bring", 2), ("light", 3), ("borrow", 4)]
    play(game, "0,2:E")
    assert (nudge_of(game).cells, progress_of(game)[:4]) == (((0, 0), (1, 0)), (False, False, True, False))
    play(game, "0,0:E")
    assert (nudge_of(game).cells, progress_of(game)[:4]) == (((0, 2), (1, 2)), (False, True, True, False))
    assert "other moves come first" in game.text  # before the borrowed room goes back
    game.press("z", "z")
    assert (progress_of(game), nudge_of(game).say) == ((False,) * 4, "borrow")
    play(game, "0,2:E", "0,0:E", "0,1:E", "0,2:E")
    assert (game.screen.session.stars, progress_of(game)) == (3, ())


def test_the_plan_holds_with_no_new_search_when_its_moves_are_made_in_another_order():
    game = GameDriver("inner-keep", runner=(runner := InlineRunner(30)))
    game.press("g")
    route, solution = nudge_of(game), game.screen.session.hints.nudge.solution
    puzzle, first = game.history.puzzle, game.history.now.state
    later = next(
        move
        for at, move in enumerate(solution)
        if at
        and puzzle.status(puzzle.after_moves(first, [move, *solution[:at], *solution[at + 1 :]])) == "won"
    )
    runner.submit = None
    play(game, later)
    assert nudge_of(game) == route


def test_a_step_moves_unless_motion_is_reduced():
    for reduced in False, True:
        game = GameDriver("scaffold")
        game.shell.player.change_settings(reduced_motion=reduced)
        game.press("g", "g")
        before = game.picture
        game.wait(1)
        assert (game.picture == before) == reduced


def test_a_dead_end_shows_its_stranded_rooms_unasked_until_it_is_undone():
    game = GameDriver("ebbing-glow")
    play(game, "1,1:E", "2,1:S", "0,2:E")
    game.wait(2)
    assert (game.picture.plan_step[0].cells, "out of reach for good" in game.text) == (
        ((0, 0), (0, 1), (0, 2)),
        True,
    )
    game.click("recover")
    game.wait(1)
    assert (game.picture.plan_step, game.history.now.run.hinted) == (None, False)


def test_a_nudge_without_a_proof_says_so():
    game = GameDriver("classic", runner=ManualRunner())
    session = game.screen.session
    session.solutions.add(game.history.now.state, Solution.bounded(["0,0:E", "0,0:E", "1,0:S", "0,1:E"], 1))
    session.solutions._seconds_searched[game.history.now.state] = 99
    game.press("g")
    assert "not proved shortest" in game.screen.hud.message


def test_a_nudge_says_how_far_over_par_its_plan_ends():
    game = GameDriver("long-shadows")
    play(game, "2,2:E", "2,1:S")
    game.press("g")
    assert "The best from here is 1 move over par." in game.screen.hud.message
    game.press("z", "z", "r", "g")
    assert "over par" not in game.screen.hud.message
    game = GameDriver("scaffold")
    game.press("g", "g")
    play(game, "0,2:E", "0,2:E")
    game.press("g")
    assert "2 moves over par" in game.screen.hud.message
