"""The cloud worlds teach one piece at a time, and give each a second level that needs it."""

from itertools import pairwise

import pytest

from content.campaign.clouds import decides_par, needs, shortest_solutions
from content.campaign.plans.clouds import CLOUD_WORLDS, STORM_WORLDS
from mazeblocks.core.level import rules_of
from mazeblocks.core.solution import Budget
from tests.support.campaign import WORLDS
from tests.support.screens import GameDriver

LEVELS = {entry.id: entry.level for world in WORLDS for entry in world.entries}
RECIPES = [recipe for world in CLOUD_WORLDS for recipe in world.recipes]
PIECES = ["straight", "diagonal", "brittle", "gate", "trampoline", "sponge", *"LODTKPIX"]


def each(recipes):
    return pytest.mark.parametrize("recipe", recipes, ids=lambda recipe: recipe.id)


def par_depends_on(idea, level_id):
    level = LEVELS[level_id]
    return decides_par(idea, rules_of(level), level.par, Budget())


def has(recipe, piece):
    return piece in (*recipe.blocks.split(), *recipe.walls.split())


@each([recipe for recipe in RECIPES if recipe.decisive])
def test_a_decisive_level_needs_its_ideas(recipe):
    cloud = rules_of(LEVELS[recipe.id])
    ways = shortest_solutions(cloud, recipe.par, Budget())
    assert {len(solution) for solution in ways} == {recipe.par}
    for idea in recipe.ideas:
        assert needs(idea, cloud, ways, Budget())
        assert par_depends_on(idea, recipe.id)


@pytest.mark.parametrize("piece", PIECES)
def test_a_piece_comes_with_a_lesson_and_the_next_level_needs_it(piece):
    first, second = next(pair for pair in pairwise(RECIPES) if has(pair[0], piece))
    assert first.lesson
    assert (second.decisive, second.lesson, second.ideas[0]) == (True, None, piece)
    assert 2 <= second.par <= 5


@pytest.mark.parametrize(
    ("idea", "teacher", "later"),
    [("gate", "trapdoor", "sluice"), ("returning", "round-trip", "evaporation")],
)
def test_an_idea_is_taught_where_par_depends_on_it(idea, teacher, later):
    assert (par_depends_on(idea, teacher), par_depends_on(idea, later)) == (True, False)
    assert LEVELS[teacher].lesson
    assert LEVELS[later].lesson is None
    assert list(LEVELS).index(teacher) < list(LEVELS).index(later)


def test_no_cloud_world_is_long_or_shares_its_sky():
    assert all(12 <= len(world.recipes) <= 16 for world in STORM_WORLDS)
    assert len({world.theme for world in CLOUD_WORLDS}) == len(CLOUD_WORLDS)


@each(RECIPES)
def test_a_cloud_opens_with_at_most_25_words_besides_its_lesson(recipe):
    text = GameDriver(LEVELS[recipe.id]).text
    assert recipe.name in text
    assert len(text.split()) - len((recipe.lesson or "").split()) <= 25
