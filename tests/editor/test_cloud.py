import pytest

from mazeblocks import load_level
from mazeblocks.core.level import revised
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES, Wall
from mazeblocks.store.disk import own_levels_folder
from mazeblocks.store.files import level_text
from tests.support.clouds import cloud
from tests.support.editing import Designing


def designing(*arguments, **keys):
    return Designing(level_text(cloud(*arguments, **keys)))


def walls(designer):
    return {str(edge): wall.key for edge, wall in designer.layout.walls}


def test_every_key_is_set_by_mouse_and_saved():
    designer = Designing("cloud")
    for number, letter in enumerate(BLOCK_TYPES):
        designer.click(f"tool:block:{letter}", (number % 4, number // 4))
    edges = {}
    for number, wall in enumerate(Wall):
        designer.click(f"tool:wall:{wall.key}", (number % 4, number // 4 + 0.45))
        edges[wall.key] = f"{number % 4},{number // 4}:S"
    designer.click("tool:reverse", (0, 0), "water:most:more", "count co2", "count heat", "heat:least:less")
    designer.click("turns:more", "turns:more", "diagonal", "returns")
    designer.save_as("storm")
    target = {"water": [1, 2], "co2": 1, "heat": [0, 1]}
    expected = cloud("R^ O D T/K P L I/X G H ./. . . .", target, turns=2, tilts=True, returns=True, **edges)
    assert revised(load_level(own_levels_folder() / "storm.toml"), name="Untitled", par=None) == expected


def test_blocks_and_walls_by_keyboard():
    designer = designing(". ./. .")
    designer.press("b", "space", "u", "space", "right", "5", "shift+up", "1", "shift+left", "shift+down")
    designer.press("o", "shift+down")
    assert designer.draft.level() == cloud("R^ ./. .", gate="1,0:N", solid="0,0:E")


def test_a_wall_is_the_same_from_either_cell_and_a_second_click_removes_it():
    designer = designing("R .")
    designer.click("tool:wall:gate", (0.4, 0), "tool:wall:sponge", (0.6, 0))
    assert walls(designer) == {"0,0:E": "sponge"}
    designer.click((0.4, 0))
    assert walls(designer) == {}


def test_the_rim_tool_fills_gaps_and_then_opens_only_solid_walls():
    designer = designing("R .", gate="0,0:W")
    designer.click("tool:rim", (0, 0))
    assert sorted(walls(designer).values()) == ["gate"] + ["solid"] * 5
    designer.click((0, 0))
    assert walls(designer) == {"0,0:W": "gate"}


def test_a_right_click_picks_up_a_block_or_a_wall():
    designer = designing("I .", brittle="0,0:E")
    for spot, name in (((0, 0), "block:I"), ((0.55, 0), "wall:brittle"), ((1, 0), "erase")):
        designer.click(spot, button="right")
        assert designer.editor.draft_editor.brush.tool.name == name


@pytest.mark.parametrize(
    ("button", "expected"),
    [
        ("W:less", cloud(". I", gate="0,0:W", solid="1,0:S")),
        ("rotate:right", cloud("R/./I", sponge="0,0:N", gate="0,0:S", solid="0,2:W")),
        ("mirror:across", cloud("I . R", sponge="2,0:E", gate="1,0:E", solid="0,0:S")),
    ],
)
def test_walls_go_with_their_cells(button, expected):
    designer = designing("R . I", sponge="0,0:W", gate="0,0:E", solid="2,0:S")
    designer.click(button)
    assert designer.draft.level() == expected


def test_the_read_out_follows_each_edit():
    designer = Designing("cloud")
    for clicks, words in (
        ((), "Par 1"),
        (("tool:rim", (0, 0)), "Unsolvable"),
        (("tool:open", (3, -0.45)), "Par 2"),
        (("tool:block:D", (0, 3)), "A slant drop (D) never moves while diagonals are off."),
        (("count water",), "an amount of water, CO2 or heat to let out"),
    ):
        designer.click(*clicks)
        designer.settle()
        assert words in designer.text


def test_every_counter_has_a_card():
    designer = designing("R G H", {"water": 1, "co2": 1, "heat": 1})
    assert {"WATER", "CO2", "HEAT", "SOLVER"} <= set(designer.shell.canvas.texts())


def test_the_rules_and_the_water_target_show_without_scrolling():
    designer = designing("R G H", {"water": 1, "co2": 1, "heat": 1}, turns=3)
    for name in ("turns", "diagonal", "returns", "water:least", "water:most"):
        control = designer.buttons[name]
        assert control.scroller.window.holds(control.rect.centre), name


def test_a_turn_limit_of_0_is_none():
    designer = designing("R .", turns=1)
    designer.click("turns:less")
    assert designer.draft.level() == cloud("R .")
