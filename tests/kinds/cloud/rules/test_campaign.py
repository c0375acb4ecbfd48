from itertools import product

import pytest

from content.campaign.clouds import needs, shortest_solutions
from content.campaign.plans.clouds import CLOUD_WORLDS
from mazeblocks import solve
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.cloud.play.forecast import left_hanging
from mazeblocks.play.solving import warnings_of
from tests.support.campaign import WORLDS
from tests.support.clouds import cloud
from tests.support.screens import GameDriver

LEVELS = {entry.id: entry.level for world in WORLDS for entry in world.entries}
RECIPES = [recipe for world in CLOUD_WORLDS for recipe in world.recipes]


def needed(ideas, level, par):
    rules = rules_of(level)
    solutions = shortest_solutions(rules, par, Budget())
    return tuple(idea for idea in ideas if needs(idea, rules, solutions, Budget()))


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.id)
def test_a_shipped_cloud_needs_its_ideas_and_its_turn_limit_is_its_par(recipe):
    level = LEVELS[recipe.id]
    assert solve(revised(level, turns=None), 600).par == level.par == recipe.par
    assert level.turns == (level.par if recipe.limited else None)
    assert warnings_of(level) == []
    assert needed(recipe.ideas, level, level.par) == recipe.ideas


@pytest.mark.parametrize(
    "idea", ["L", "gate", "sponge", "tilting", "returning", "blocking", "exactness", "X"]
)
def test_an_idea_that_is_only_present_is_not_needed(idea):
    level = cloud(
        "L ./. X", {"water": 1}, gate="0,0:N", sponge="0,1:W", solid="1,0:N", tilts=True, returns=True
    )
    assert not needed([idea], level, solve(level, 600).par)


def test_each_world_opens_with_a_lesson_and_a_new_rule_with_a_tutorial():
    worlds = [world for world in WORLDS if world.entries[0].level.kind == "cloud"]
    assert [len(world.entries) for world in worlds] == [11, 14, 12, 12, 7, 6]
    assert all(world.entries[0].level.lesson for world in worlds)
    assert [world.entries[0].tutorial for world in worlds] == [True, True, False, False, True, True]


def test_the_selection_script_makes_the_shipped_level_again():
    (recipe,) = (recipe for recipe in RECIPES if recipe.id == "isobars")
    assert recipe.choose() == LEVELS[recipe.id]


def causes_of_hanging(level, lines):
    rules, causes = rules_of(level), []
    for moves in lines:
        state, found = rules.first_state, set()
        for move in moves:
            if move not in rules.legal_moves(state):
                break
            turn = rules.play(state, move)
            state = turn.state
            found |= {hang.cause for hang in left_hanging(rules.blocks(state), turn.events)}
        causes.append((found, state.status))
    return causes


@pytest.mark.parametrize(
    ("cause", "words"),
    [("block", "stays behind"), ("corner", "tip of two walls"), ("wall", "holds one drop")],
)
def test_each_way_to_hang_is_taught_before_a_level_needs_it_or_it_can_cost_a_game(cause, words):
    taught = False
    for level in (level for level in LEVELS.values() if level.kind == "cloud"):
        taught |= words in GameDriver(level).text
        sides = [direction.name for direction in rules_of(level).directions]
        games = causes_of_hanging(level, product(sides, repeat=level.par))
        needs_it = all(cause in found for found, status in games if status == "won")
        if needs_it or any(cause in found and status == "lost" for found, status in games):
            assert taught, level.name
            return
    pytest.fail("no level has it")
