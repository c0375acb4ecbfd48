"""The lamplight worlds and the challenges are as deep as their plan says."""

from functools import cache
from itertools import permutations

import pytest

from content.campaign.climbed import DEEP_PAR, ClimbedRecipe, idle_parts, solutions_of
from content.campaign.plans.lamp_and_frost import FROZEN_PASS, LANTERN_QUAY
from content.campaign.plans.lamplight import LAMPLIGHT_WORLDS
from content.campaign.recipe import FEW_SOLUTIONS
from content.campaign.tricks import Playthrough, what_matters
from content.campaign.worlds import WORLDS
from mazeblocks import load_level, solve
from mazeblocks.core.inspection import measure
from mazeblocks.core.level import revised, rules_of
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.measures import forces_setback
from mazeblocks.play.progress import LAST_LEVEL, main_road
from mazeblocks.store.files import parse_level
from tests.support.campaign import WORLDS as SHIPPED

LEVELS = {entry.id: entry.level for world in SHIPPED for entry in world.entries}
RECIPES = [recipe for world in WORLDS for recipe in world.recipes]
LAMPLIGHT = [recipe for world in LAMPLIGHT_WORLDS for recipe in world.recipes]
ROAD = [recipe for recipe in LAMPLIGHT if not (recipe.extra or recipe.challenge)]
WORK_IN_A_SECOND = 100_000


def each(recipes):
    return pytest.mark.parametrize("recipe", recipes, ids=lambda recipe: recipe.id)


@cache
def measured(level_id):
    return solutions_of(LEVELS[level_id])


def playthroughs(level_id):
    maze, ways = measured(level_id)
    return [Playthrough(maze, moves) for moves in ways]


def test_each_lamplight_world_has_a_theme_of_its_own_and_most_levels_are_small():
    levels = [LEVELS[recipe.id] for recipe in LAMPLIGHT]
    assert len({world.theme for world in LAMPLIGHT_WORLDS}) == len(LAMPLIGHT_WORLDS)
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

    first = next(level for recipe in ROAD if part in parts(level := LEVELS[recipe.id]))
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
        assert all(what_matters(maze, ways.par, Budget())) == recipe.powered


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
    assert len({(recipe.trick.features, recipe.kit.lamp) for recipe in LAMPLIGHT}) == len(LAMPLIGHT)


@pytest.mark.parametrize("world", LAMPLIGHT_WORLDS, ids=lambda world: world.name)
def test_a_trick_sets_its_level_apart_from_others_of_its_world(world):
    ways = [playthroughs(recipe.id)[0] for recipe in world.recipes]
    for recipe in world.recipes:
        assert sum(recipe.trick.shortfall(solution) > 0 for solution in ways) >= 2, recipe.name


def test_the_road_is_classic_and_then_lamplight():
    assert [entry.id for entry in main_road(SHIPPED)] == ["classic", *(recipe.id for recipe in ROAD)]
    assert 70 <= 1 + len(ROAD) <= 90
    assert ROAD[-1].id == LAST_LEVEL


@pytest.mark.parametrize("world", LAMPLIGHT_WORLDS, ids=lambda world: world.name)
def test_the_road_has_what_was_reasoned_out_with_insight_in_order_of_length(world):
    road = [recipe for recipe in world.recipes if recipe in ROAD]
    assert list(world.recipes[: len(road)]) == road
    assert all(recipe.blind.how != "search" for recipe in road)
    assert all(recipe.blind.insight for recipe in road[1:])  # the first only shows a rule
    order = [(one.par, min(play.changes_of_room for play in playthroughs(one.id))) for one in road]
    assert order == sorted(order)


def test_no_level_of_the_road_repeats_anothers_moves():
    plays = [(one.id, play) for one in ROAD if one.par >= 3 for play in playthroughs(one.id)]
    pairs = permutations(plays, 2)
    assert [
        (one, other) for (one, ours), (other, theirs) in pairs if one != other and ours.repeats(theirs)
    ] == []
    assert any(play.repeats(playthroughs("scaffold")[0]) for play in playthroughs("patience"))


def test_the_lamp_and_the_frosts_spreading_change_par_by_two_in_most_of_their_worlds():
    def unspread(level):
        return revised(level, frost=frozenset(), locked=level.locked | level.frost)

    for world, without in (LANTERN_QUAY, lambda level: revised(level, lamp=None)), (FROZEN_PASS, unspread):
        levels = [LEVELS[recipe.id] for recipe in world.recipes if recipe in ROAD]
        assert 10 <= len(levels) <= len(world.recipes) <= 12
        assert sum(abs(solve(without(level), 600).par - level.par) >= 2 for level in levels) >= 8
        assert not any(level.lesson for level in levels)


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
