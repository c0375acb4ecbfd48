"""The Powered switch, and the tools for stops, keys and gates."""

import json

import pytest

from mazeblocks import load_level, solve
from mazeblocks.kinds.maze.play.light import beams_of
from mazeblocks_editor.model.draft import Draft
from tests.support.editing import Designing

SCAFFOLD = 'rooms = "ES NE EW\\nES NE NS\\nEW NE SW"\n'
ERRAND = """
rooms = "ES EW SW .\\nNS . NS .\\nN . NE W"
powered = true
stops = ["1,0", "2,1"]
keys = ["0,2:A"]
gates = ["2,2:A", "3,2:A"]
"""


def blank():
    return Designing(f"rooms = {[['.'] * 4] * 3}")


def listed(designer, key):
    return designer.draft.table().get(key, [])


def test_the_switch_brings_the_night_and_a_new_par():
    designer = Designing(SCAFFOLD)
    designer.settle()
    assert "Par 3" in designer.text
    by_day = designer.picture.theme
    designer.click("powered")
    designer.settle()
    assert "Par 11" in designer.text
    assert designer.picture.marks.powered
    assert designer.picture.theme != by_day


def test_stops_are_numbered_as_they_are_clicked_and_keep_their_numbers_when_dragged():
    designer = blank()
    designer.click("tool:stop", (2, 0), (0, 2), (1, 1))
    assert listed(designer, "stops") == ["2,0", "0,2", "1,1"]
    designer.drag((2, 0), (0, 0), (0, 1))  # over the start
    assert listed(designer, "stops") == ["0,1", "0,2", "1,1"]
    designer.drag((0, 1), (1, 1))
    assert listed(designer, "stops") == ["1,1", "0,2", "0,1"]
    designer.click((0, 2))
    assert designer.picture.marks.stops == (((1, 1), 1), ((0, 1), 2))


def test_a_gate_goes_through_the_keys_and_a_new_key_is_the_one_that_is_missing():
    designer = blank()
    designer.click("tool:key", (1, 0), (2, 0), "tool:gate", (3, 2), (1, 1), (1, 1))
    assert (listed(designer, "keys"), listed(designer, "gates")) == (["1,0:A", "2,0:B"], ["3,2:A", "1,1:B"])
    designer.click("tool:key", (1, 0), (2, 0), "tool:gate", (3, 2), "tool:key", (0, 1))
    assert (listed(designer, "keys"), listed(designer, "gates")) == (["0,1:B"], ["1,1:B"])
    designer.drag((0, 1), (2, 1))  # over the gate
    assert (listed(designer, "keys"), listed(designer, "gates")) == (["2,1:B"], ["1,1:B"])


@pytest.mark.parametrize(
    ("tool", "cells", "told"),
    [
        ("stop", [(0, 0)], "share a cell with the start"),
        ("key", [(3, 2)], "share a cell with the goal"),
        ("gate", [(0, 0)], "start cannot be gated"),
        ("key", [(x, 1) for x in range(4)], "at most 3 keys"),
        ("stop", [(x, y) for x in range(3) for y in range(3)][1:], "at most 7 stops"),
    ],
)
def test_what_cannot_be_placed_is_refused(tool, cells, told):
    designer = blank()
    designer.click(f"tool:{tool}", *cells)
    assert told in designer.shell.notice
    assert len(listed(designer, f"{tool}s")) == len(cells) - 1


def test_a_gate_without_its_key_is_named_and_is_recovered():
    designer = Designing(SCAFFOLD)
    designer.click("tool:gate", (1, 1))
    designer.settle()
    assert "there is no key A" in designer.text
    assert Draft.from_table(json.loads(json.dumps(designer.draft.table()))) == designer.draft


def test_the_newer_of_two_markers_replaces_the_older_but_the_goal_may_be_gated():
    designer = Designing(ERRAND)
    designer.click("tool:goal", (2, 2), "tool:start", (1, 0), "tool:gate", (2, 1))
    assert (listed(designer, "stops"), listed(designer, "gates")) == ([], ["2,1:A", "2,2:A", "3,2:A"])


def test_the_light_is_as_in_play_and_what_it_has_reached_stays_in_sight():
    designer = Designing(ERRAND)
    assert (3, 2) in beams_of(designer.picture)
    assert (len(designer.picture.marks.stops), len(designer.picture.marks.keys)) == (2, 1)
    assert "PATH YES" in designer.text
    designer.click("tool:erase", (0, 1))
    assert set(beams_of(designer.picture)) == {(0, 0), (1, 0), (2, 0), (2, 1)}
    assert "PATH NO" in designer.text


def test_turning_and_resizing_carry_them_along():
    designer = Designing(ERRAND)
    designer.click("rotate:right", "mirror:across", "W:more")
    lists = [listed(designer, key) for key in ("stops", "keys", "gates")]
    assert lists == [["1,1", "2,2"], ["3,0:A"], ["3,2:A", "3,3:A"]]
    designer.click("S:less", "S:less")  # the goal is cut off, and comes to rest at 3,1
    assert [listed(designer, key) for key in ("stops", "keys", "gates")] == [["1,1"], ["3,0:A"], []]
    designer.click("S:less")  # and then on the key
    assert designer.draft.level().gate_keys == {}


def test_a_scramble_is_stepped_through_to_a_win_and_saved_with_its_lesson(home):
    designer = Designing(ERRAND, size=(1280, 1000))
    designer.fill_in("lesson", "Fetch the key first.")
    designer.click("scramble")
    designer.click("par")
    designer.press("ctrl+a")
    designer.type("4")
    designer.click("go")
    designer.settle()
    assert "Par 4" in designer.text
    designer.click("solution")
    designer.press(*["right"] * 4)
    designer.wait(10)
    assert (designer.picture.marks.stops, designer.picture.marks.gates) == ((), ())
    designer.press("escape")
    designer.save_as("errand")
    level = load_level(home / "levels" / "errand.toml")
    assert (level.par, solve(level).par, level.lesson) == (4, 4, "Fetch the key first.")


ICY = 'rooms = "ES EW SW .\\nNS . NS .\\nN . NE W"\npowered = true\nlamp = "1,1"\nfrost = ["3,0", "3,1"]\n'


def lamp_and_frost(designer):
    return listed(designer, "lamp"), listed(designer, "frost")


def test_there_is_one_lamp_and_it_turns_the_power_on_in_the_same_step():
    designer = blank()
    designer.click("tool:lamp", (1, 1))
    assert (designer.draft.level().lamp, designer.picture.marks.powered) == ((1, 1), True)
    designer.press("z")
    assert designer.draft == blank().draft
    designer.click((1, 1), (2, 0))
    designer.drag((2, 0), (0, 0), (0, 1))  # over the start
    assert designer.picture.marks.lamp == (0, 1)


def test_the_power_stays_on_until_the_lamp_is_taken_away():
    designer = Designing(ICY)
    designer.click("powered")
    assert ("The lamp needs power" in designer.shell.notice, designer.modified) == (True, False)
    designer.click("tool:lamp", (1, 1), "powered")
    level = designer.draft.level()
    assert (level.lamp, level.powered, len(level.frost)) == (None, False, 2)


def test_frost_is_placed_moved_and_removed_and_a_fifth_is_refused():
    designer = blank()
    designer.click("tool:frost", *[(x, 1) for x in range(4)], (1, 0))
    assert "at most 4 cells of frost" in designer.shell.notice
    designer.drag((0, 1), (0, 2))
    designer.click((1, 1))
    assert (listed(designer, "frost"), designer.draft.level().powered) == (["2,1", "3,1", "0,2"], False)


@pytest.mark.parametrize(
    ("tool", "cell", "told"),
    [
        ("lamp", (0, 0), "share a cell with the start"),
        ("frost", (3, 2), "share a cell with the goal"),
        ("lamp", (3, 0), "has frost"),
        ("frost", (1, 1), "has the lamp"),
        ("frost", (2, 1), "has a stop"),
        ("key", (1, 1), "has the lamp"),
        ("start", (3, 1), "has frost"),
        ("goal", (1, 1), "has the lamp"),
    ],
)
def test_the_lamp_and_frost_neither_replace_nor_give_way(tool, cell, told):
    designer = Designing(ICY + 'stops = ["2,1"]')
    designer.click(f"tool:{tool}", cell)
    assert (told in designer.shell.notice, designer.modified) == (True, False)


def test_the_lamp_and_frost_are_turned_cut_off_and_recovered():
    designer = Designing(ICY)
    designer.click("rotate:right", "mirror:across", "W:more")
    assert lamp_and_frost(designer) == ("2,1", ["1,3", "2,3"])
    assert Draft.from_table(json.loads(json.dumps(designer.draft.table()))) == designer.draft
    designer.click("S:less")
    assert lamp_and_frost(designer) == ("2,1", [])


def test_a_paste_moves_the_lamp_and_copies_frost_up_to_its_limit():
    designer = Designing(ICY)
    designer.click("reach:select")
    for source, target in (([(1, 1)], (1, 2)), ([(3, 0), (3, 1)], (2, 0))):
        designer.drag(*source)
        designer.press("ctrl+c")
        designer.click(target)
        designer.press("ctrl+v")
    pasted = ("1,2", ["2,0", "3,0", "2,1", "3,1"])
    assert lamp_and_frost(designer) == pasted
    designer.click((1, 0))
    designer.press("ctrl+v")
    assert ("6 cells of frost" in designer.shell.notice, lamp_and_frost(designer)) == (True, pasted)
    designer.press("ctrl+a", "delete")
    assert lamp_and_frost(designer) == ([], [])


@pytest.mark.parametrize("keep_route", [False, True])
def test_a_scramble_keeps_the_lamp_and_frost_and_has_its_par(keep_route):
    designer = Designing(ICY.replace('lamp = "1,1"', 'lamp = "1,0"'))
    designer.click("scramble", "par")
    designer.press("ctrl+a")
    designer.type("3")
    designer.click(*["keep route"] * keep_route, "go")
    designer.settle()
    assert (lamp_and_frost(designer), solve(designer.draft.level()).par) == (("1,0", ["3,0", "3,1"]), 3)


def test_idle_frost_is_named_and_a_suggestion_keeps_the_lamp():
    designer = Designing(
        'rooms = "E S SW\\nNE NE EW\\n. . ."\ngoal = "2,1"\npowered = true\nlamp = "1,1"\nfrost = ["0,2"]'
    )
    designer.settle()
    designer.wait(2)
    assert "frost 0,2" in designer.text
    before = designer.draft
    designer.click("suggest")
    designer.wait(1)
    designer.click(next(name for name in designer.buttons if name.startswith("suggestion:")))
    assert designer.draft != before
    assert designer.picture.marks.lamp is not None


def test_a_refusal_goes_with_the_next_edit():
    designer = Designing("scaffold")
    designer.press("i")
    designer.click(designer.layout.start)
    designer.wait(0.2)
    assert "Frost cannot" in designer.shell.notice
    designer.click((1, 1))
    designer.wait(0.2)
    assert designer.shell.notice is None
