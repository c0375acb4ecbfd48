"""The lamplight worlds and the challenges are as deep as their plan says."""

from functools import cache

import pytest

from content.campaign.climbed import DEEP_PAR, ClimbedRecipe, idle_parts, solutions_of
from content.campaign.plans.lamplight import LAMPLIGHT_WORLDS
from content.campaign.recipe import FEW_SOLUTIONS
from content.campaign.tricks import Playthrough
from content.campaign.worlds import WORLDS
from mazeblocks import load_level
from mazeblocks.core.inspection import measure
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.measures import forces_setback, light_matters
from mazeblocks.store.files import parse_level
from tests.support.campaign import WORLDS as SHIPPED

LEVELS = {entry.id: entry.level for world in SHIPPED for entry in world.entries}
RECIPES = [recipe for world in WORLDS for recipe in world.recipes]
LAMPLIGHT = [recipe for world in LAMPLIGHT_WORLDS for recipe in world.recipes]
WORK_IN_A_SECOND = 100_000


def each(recipes):
    return pytest.mark.parametrize("recipe", recipes, ids=lambda recipe: recipe.id)


@cache
def measured(level_id):
    return solutions_of(LEVELS[level_id])


def playthroughs(level_id):
    maze, ways = measured(level_id)
    return [Playthrough(maze, moves) for moves in ways]


def test_six_worlds_hold_sixty_levels_and_most_are_small():
    levels = [LEVELS[recipe.id] for recipe in LAMPLIGHT]
    assert len({world.theme for world in LAMPLIGHT_WORLDS}) == 6
    assert len(levels) >= 60
    assert all(level.powered for level in levels)
    assert (
        sum(9 <= len(level.rooms.items) <= 16 and 4 <= level.par <= 9 for level in levels) > len(levels) / 2
    )
    assert WORLDS.index(LAMPLIGHT_WORLDS[0]) <= 2


@pytest.mark.parametrize("part", ["powered", "stops", "keys", "locked", "shift"])
def test_an_idea_comes_in_alone_and_with_a_lesson(part):
    def parts(level):
        used = {key for key in ("powered", "stops", "keys", "locked") if dict(level)[key]}
        return used | {level.movement} - {"swap"}

    first = next(level for recipe in LAMPLIGHT if part in parts(level := LEVELS[recipe.id]))
    assert parts(first) == {"powered", part}
    assert first.par < DEEP_PAR
    assert first.lesson


@each([recipe for recipe in RECIPES if isinstance(recipe, ClimbedRecipe)])
def test_a_climbed_maze_meets_the_measures_and_every_part_changes_its_par(recipe):
    maze, ways = measured(recipe.id)
    assert ways.par == recipe.par
    assert ways.count <= FEW_SOLUTIONS
    assert list(idle_parts(LEVELS[recipe.id], ways.par, Budget())) == []
    if ways.par >= DEEP_PAR:
        assert forces_setback(maze, ways)
        assert light_matters(maze, ways.par, Budget()) == recipe.powered


def test_a_part_that_changes_nothing_is_found_out():
    level = parse_level(
        'rooms = "E EW EW EW EW NS\\n. . . . . W"\ngoal = "5,0"\n'
        'stops = ["1,0"]\nkeys = ["2,0:A"]\ngates = ["3,0:A"]\nlocked = ["0,1"]'
    )
    assert list(idle_parts(level, 1, Budget())) == ["lock 0,1", "stop 1,0", "gate 3,0"]


@each(LAMPLIGHT)
def test_every_shortest_solution_shows_the_trick(recipe):
    assert {recipe.trick.shortfall(solution) for solution in playthroughs(recipe.id)} == {0}


def test_no_two_levels_share_a_trick():
    assert len({recipe.trick.line for recipe in LAMPLIGHT}) == len(LAMPLIGHT)
    assert len({recipe.trick.features for recipe in LAMPLIGHT}) == len(LAMPLIGHT)


@pytest.mark.parametrize("world", LAMPLIGHT_WORLDS, ids=lambda world: world.name)
def test_a_trick_sets_its_level_apart_from_others_of_its_world(world):
    ways = [playthroughs(recipe.id)[0] for recipe in world.recipes]
    for recipe in world.recipes:
        assert sum(recipe.trick.shortfall(solution) > 0 for solution in ways) >= 2, recipe.name


@pytest.mark.parametrize("world", LAMPLIGHT_WORLDS, ids=lambda world: world.name)
def test_the_levels_that_were_tried_come_in_order_of_effort(world):
    efforts = [recipe.effort for recipe in world.recipes if recipe.effort]
    assert len(efforts) >= 3
    assert efforts == sorted(efforts)


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_a_world_with_pars_ends_in_a_challenge_or_two(world):
    marks = [recipe.challenge for recipe in world.recipes]
    assert marks == sorted(marks)
    assert sum(marks) in ((0,) if LEVELS[world.recipes[0].id].par is None else (1, 2))


@each([recipe for recipe in RECIPES if recipe.challenge])
def test_a_challenge_has_few_solutions_and_its_par_is_soon_proved(recipe):
    rules = rules_of(LEVELS[recipe.id])
    assert best_answer(rules.search(rules.first_state, Budget(WORK_IN_A_SECOND))).par == recipe.par
    ways = (
        measured(recipe.id)[1].count if isinstance(recipe, ClimbedRecipe) else measure(rules, Budget()).ways
    )
    assert ways <= FEW_SOLUTIONS


def test_a_lesson_is_short():
    assert max(len(recipe.lesson.split()) for recipe in RECIPES if recipe.lesson) <= 14


def test_the_climb_makes_the_shipped_level_again():
    recipe = LAMPLIGHT[0]
    assert revised(recipe.choose(), lesson=recipe.lesson) == load_level(recipe.id)
