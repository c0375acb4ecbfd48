"""What every menu that fills the window must keep to."""

from itertools import combinations

import pytest

from mazeblocks import solve

WINDOWS = [(420, 580), (420, 800), (729, 600), (730, 580), (800, 600), (1280, 720), (3440, 1440)]


def assert_menu_fits(game):
    for window in WINDOWS:
        game.shell.resize(window)
        canvas = game.shell.canvas
        assert "…" not in game.text, window
        for control in canvas.controls:
            assert min(control.rect[2:]) * canvas.scale >= 44, (window, control.name)
            assert control.rect.cut_to(canvas.window) == pytest.approx(control.rect), (window, control.name)
        for first, second in combinations(canvas.controls, 2):
            assert not first.rect.inset(0.01).overlaps(second.rect), (window, first.name, second.name)


def win(game):
    for move in solve(game.history.level).moves:
        game.screen.play(move)
    game.screen.skip()
    game.shell.redraw()
    assert game.history.status == "won"
