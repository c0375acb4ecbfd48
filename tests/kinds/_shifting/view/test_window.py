"""Shifting boards and the forge in a real window, by real drags."""

from mazeblocks import load_level, save_level
from mazeblocks.core.level import revised
from tests.support.desktop import OPENGL_2_1
from tests.support.screens import GameDriver
from tests.support.shifting import forge

SIZE = (420, 800)


def win_by_drags(launch, name):
    """A twin of the game, with no window, says where the tutorial's pointer would drag."""
    program = launch("play", name, "--size", "{}x{}".format(*SIZE), environment=OPENGL_2_1)
    twin = GameDriver(name, SIZE)
    while twin.screen.status == "playing":
        twin.press("h")
        assert twin.shell.canvas.board
        spots = twin.screen.controller.gesture(twin.screen.session.hints.move).spots
        twin.drag(*spots)
        program.drag(*spots)
        program.expect(board=twin.board, cards=twin.cards)
    return program.expect(status="won", stars=3)


def test_a_shift_maze_is_won(launch):
    assert win_by_drags(launch, "conveyor")["cards"] == {"MOVES": "3", "PATH": "YES"}


def test_a_mould_is_won(launch):
    assert win_by_drags(launch, "copper-cross")["cards"] == {"MOVES": "2", "PLACED": "9/9"}


def test_a_round_is_won(launch):
    assert int(win_by_drags(launch, "first-blow")["cards"]["SCORE"]) >= 40


def test_a_click_on_the_anvil_strikes(launch, tmp_path):
    level = forge("ICB CSI", stacks=["I/C"], slots=1, marks=1)
    save_level(level, tmp_path / "formed.toml")
    program, twin = (
        launch("play", tmp_path / "formed.toml", "--size", "800x600"),
        GameDriver(level, (800, 600)),
    )
    viewpoint = twin.shell.canvas.board.viewpoint
    program.drag(viewpoint.spot_at(twin.screen.controller.screen_layout.anvil.centre))
    program.expect(status="won", cards={"MOVES": "1", "SCORE": "20"})


def test_a_round_is_lost_to_the_heat(launch, tmp_path):
    save_level(revised(load_level("first-blow"), cooling=1), tmp_path / "cold.toml")
    program = launch("play", tmp_path / "cold.toml", "--size", "800x600")
    program.drag((0, 0), (1, 0))
    assert "gone cold" in program.expect(status="lost")["message"]
    program.click("recover")
    program.expect(status="playing", cards={"MOVES": "0", "SCORE": "0"})
