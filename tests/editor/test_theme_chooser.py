"""Which themes a pack is offered, and their pictures."""

import pytest

from mazeblocks import load_level
from mazeblocks.themes.theme import theme_named
from mazeblocks_editor.screens.theme_chooser import ThemePicture, theme_options

CLOUDS = {"first-rain", "slanting-rain", "thunderhead", "cold-front", "water-cycle", "warming-sky"}


def offered(*levels, chosen=None):
    first, *options = theme_options(map(load_level, levels), chosen)
    assert first.name is None
    return {option.name: option for option in options}


def made_for(*levels):
    return {name for name, option in offered(*levels).items() if option.made_for}


def test_each_kind_is_offered_what_it_can_be_seen_in():
    assert set(offered("rain-barrel")) == CLOUDS
    assert (made_for("hallmark"), "keep" in offered("hallmark")) == ({"smithy", "foundry"}, True)
    assert not set(offered("rush-hour")) & {*CLOUDS, "smithy", "classic"}
    assert ("keep" in made_for("two-wards"), "keep" in made_for("rush-hour")) == (True, False)


def test_a_mixed_pack_shows_each_theme_on_a_level_that_it_suits():
    options = offered("rush-hour", "hallmark", "rain-barrel")
    seen = [
        (options[name].level.kind, options[name].suited) for name in ("crossroads", "smithy", "cold-front")
    ]
    assert seen == [("maze", 2), ("forge", 1), ("cloud", 1)]


def test_the_chosen_theme_is_there_even_if_it_does_not_suit_and_an_empty_pack_may_have_any():
    assert offered("rain-barrel", chosen="keep")["keep"].suited == 0
    assert set(offered()) > CLOUDS | {"keep", "smithy"}


@pytest.mark.parametrize("level", ["rush-hour", "hallmark", "rain-barrel"])
def test_every_picture_is_different(level):
    options = offered(level).values()
    pictures = {ThemePicture(theme_named(one.name), one.level, (96, 54)).paint().tobytes() for one in options}
    assert len(pictures) == len(options)
