"""A maze can be read, in the pixels of the real scene. legibility.py takes the pictures."""

import pytest

from mazeblocks.themes.theme import theme_names
from tests.support.commands import json_printed_by

STATES = {
    *("unlit", "lit", "out of reach", "lamp-lit", "frozen", "locked", "selected", "winning, lit"),
    *("lit, locked", "out of reach, locked", "lit, out of reach", "frozen, lit", "frozen, lamp-lit, lit"),
}


@pytest.fixture(scope="module")
def seen(opengl):
    return json_printed_by("tests.kinds.maze.view.legibility")


def test_a_corridor_stands_three_to_one_from_its_block_and_no_marker_hides_a_door(seen):
    """One test, since each worker that ran a part would take all the pictures again."""
    assert seen["faults"] == []
    assert set(seen["contrasts"]) == {"usual", "low graphics", "small rooms", "high contrast"}
    for view, themes in seen["contrasts"].items():
        assert set(themes) == set(theme_names()) - {"classic"}
        for theme, ratios in themes.items():
            assert set(ratios) == STATES
            assert {state: ratio for state, ratio in ratios.items() if ratio < 3} == {}, (view, theme)
    for view, markers in seen["doors"].items():
        assert [name for name, showing in markers.items() if showing < 0.75] == ["a lid"], view
