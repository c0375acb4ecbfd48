"""Ursina's lights and fog decide the picture, for every look of board. relighting.py makes the changes."""

import pytest

from tests.support.commands import json_printed_by

# Classic, a carved maze, a shifting one, the forge's round and mould, and a cloud
LEVELS = ("classic", "staircase", "conveyor", "first-blow", "copper-cross", "first-drops")
CHANGES = (
    *("key colour", "key direction", "key off", "accent colour", "accent position", "accent off"),
    *("fog colour", "fog density", "linear fog"),
)


@pytest.fixture(scope="module")
def seen(opengl):
    return json_printed_by("tests.engine.relighting")


def test_each_change_shows_in_the_next_frame_and_can_be_undone(seen):
    assert seen["faults"] == []
    for level in LEVELS:
        assert [name for name in CHANGES if seen[level][name]["pixels"] < 2000] == [], level
        assert [name for name in CHANGES if not seen[level][name]["noticed"]] == [], level
        assert seen[level]["put back"] < 0.01, level


def test_the_board_takes_the_colour_of_the_light_and_the_fog(seen):
    for level in LEVELS:
        shifts = {name: seen[level][name]["shift"] for name in CHANGES}
        red, green, blue = shifts["key colour"]
        assert red > -1 > -10 > max(green, blue), level
        red, green, blue = shifts["accent colour"]
        assert green > 0 > max(red, blue), level
        assert max(shifts["key off"]) < -10, level
        assert max(shifts["accent off"]) < 0 < min(shifts["fog colour"]), level


def test_a_corridors_shadow_lies_on_the_side_of_the_key_light(seen):
    assert seen["shadows"]["left"] < -30 < 30 < seen["shadows"]["right"]


def test_no_light_hides_what_the_rules_show(seen):
    assert seen["legibility"]["brightest floor"] < 240  # a lit corridor's white line must stand out
    assert seen["legibility"]["lamp on a powered room"] > 10
    assert seen["legibility"]["lamp on an unpowered room"] <= 1


def test_the_accent_light_pulses_its_own_colour_without_redrawing_the_board(seen):
    for level in LEVELS:
        pulse = seen[level]["pulse"]
        assert (pulse["brighter"], pulse["redraws"], pulse["asks for a frame"]) == (True, 0, False), level
        assert 1 < pulse["change"] < 12, level


def test_ursinas_loop_runs_the_pulse_unless_motion_is_reduced_or_the_loop_rests(seen):
    assert seen["stillness"] == {"usually": True, "app.step": True, "at rest": False, "reduced motion": False}


def test_a_change_is_kept_until_the_theme_changes(seen):
    assert seen["keeping"] == {
        "after a move, a resize and a pulse": [True] * 3,
        "in another theme": [False] * 3,
    }


def test_the_scene_is_made_of_named_entities_where_ursina_keeps_them(seen):
    found = seen["entities"]
    assert {"Board", "Backdrop", "KeyLight", "AccentLight", "HudLayer"} <= set(found["listed"])
    assert {"Board", "Backdrop", "Orb", "Goal", "KeyLight", "AccentLight"} <= set(found["scene"])
    assert (found["scene"].count("Room"), "HudLayer" in found["ui"], found["pitch"]) == (9, True, 63)
    assert found["without the board"] > 20
