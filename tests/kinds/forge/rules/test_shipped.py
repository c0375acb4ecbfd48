from collections import Counter

import pytest

from content.campaign.plans.shifting import SHIFTING_WORLDS
from mazeblocks import load_level
from mazeblocks.core.level import rules_of

LEVELS = [load_level(recipe.id) for world in SHIFTING_WORLDS for recipe in world.recipes]


def test_the_campaign_has_every_game_and_its_rounds_grow():
    games = Counter(type(rules_of(level)).__name__ for level in LEVELS)
    assert games >= Counter(ShiftMaze=10, Mould=8, Round=8)
    rounds = [level for level in LEVELS if level.par is None]
    assert (rules_of(rounds[0]).largest_stack, rules_of(rounds[-1]).largest_stack) == ((1, 2), (3, 5))
    assert (len(rounds[-1].pivots), len(rounds[-1].fused)) == (1, 2)
    assert all(level.cooling for level in rounds)  # or the third star could not be earned


@pytest.mark.parametrize("world", SHIFTING_WORLDS, ids=lambda world: world.name)
def test_the_selection_script_makes_a_level_to_its_recipe(world):
    recipe = world.recipes[0]
    level = recipe.choose()
    assert (level.name, level.par) == (recipe.name, getattr(recipe, "par", None))
