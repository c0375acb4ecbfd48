import re
import shutil

import pytest

from bake import main
from content.campaign.plans.mazes import MAZE_WORLDS as PLAN
from content.campaign.worlds import WORLDS as PLANNED_WORLDS
from mazeblocks import Game, solve
from mazeblocks.core.level import fingerprint, rules_of
from mazeblocks.store.disk import shipped_levels_folder
from mazeblocks.store.files import level_text
from mazeblocks.store.world_files import levels_under, read_world_file
from tests.support.campaign import WORLDS

ENTRIES = [entry for world in WORLDS for entry in world.entries]
AMPLE_SECONDS = 600  # so that a busy machine cannot fail a proof

every_level = pytest.mark.parametrize("entry", ENTRIES, ids=lambda entry: entry.id)


@every_level
def test_a_level_is_valid_and_written_as_the_game_writes_it(entry):
    assert entry.error is None
    assert entry.path.read_text(encoding="utf-8") == level_text(entry.level)
    assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", entry.id)
    assert len(entry.level.name) <= 20


@every_level
def test_a_level_has_its_proved_par_and_hints_win_it(entry):
    game = Game(entry.level)
    assert game.status == "playing"
    answer = solve(entry.level, AMPLE_SECONDS)
    status = "optimal" if rules_of(entry.level).has_par else "found"
    assert (answer.status, answer.par) == (status, entry.level.par)
    for _ in answer.moves:
        game.play(game.hint(AMPLE_SECONDS))
    assert game.status == "won"


@pytest.mark.parametrize("world", WORLDS, ids=lambda world: world.name)
def test_a_world_describes_itself_and_orders_all_of_its_levels(world):
    assert world.error is None
    assert 0 < len(world.about) < 170
    listed = read_world_file(world.entries[0].path.with_name("world.toml")).levels
    assert list(listed) == [entry.id for entry in world.entries]


def test_the_campaign_opens_with_the_classic_board_and_then_teaches():
    assert ENTRIES[0].id == "classic"
    assert ENTRIES[1].tutorial
    assert len(ENTRIES) == len(levels_under(shipped_levels_folder())) > 30


def test_no_id_name_or_puzzle_comes_twice():
    assert len({entry.id for entry in ENTRIES}) == len(ENTRIES)
    assert len({entry.level.name for entry in ENTRIES}) == len(ENTRIES)
    assert len({fingerprint(entry.level) for entry in ENTRIES}) == len(ENTRIES)


def test_the_shipped_mazes_follow_the_plan():
    shipped = {entry.id: entry.level for entry in ENTRIES}
    for recipe in (recipe for world in PLAN for recipe in world.recipes if not recipe.challenge):
        level = shipped[recipe.id]
        assert (level.rooms.width, level.rooms.height, level.par) == (recipe.width, recipe.height, recipe.par)
        assert bool(level.locked) == ("locks" in recipe.ideas)


def test_the_selection_script_makes_a_level_to_its_recipe():
    recipe = PLAN[0].recipes[0]
    level = recipe.choose()
    assert (level.name, solve(level, AMPLE_SECONDS).par) == (recipe.name, recipe.par)


def test_the_command_fills_in_a_missing_level_and_leaves_the_rest_as_shipped(tmp_path, capsys):
    (plan,) = (world for world in PLANNED_WORLDS if world.name == "Cold Front")
    shipped = shipped_levels_folder() / plan.folder
    copy = shutil.copytree(shipped, tmp_path / plan.folder)
    (copy / "hoar-frost.toml").unlink()
    (copy / "world.toml").unlink()
    main(["levels", str(tmp_path), "--world", plan.folder])
    assert {path.name: path.read_bytes() for path in copy.iterdir()} == {
        path.name: path.read_bytes() for path in shipped.iterdir()
    }
    assert "| Hoar Frost | K | 4x3 | 3 | 1 |" in capsys.readouterr().out


def test_the_plan_lists_every_shipped_level_in_order_with_its_labels():
    planned = [
        (
            plan.name,
            plan.theme,
            recipe.id,
            recipe.name,
            recipe.lesson,
            recipe.tutorial,
            recipe.challenge,
            recipe.extra,
        )
        for plan in PLANNED_WORLDS
        for recipe in plan.recipes
    ]
    assert planned == [
        (
            world.name,
            world.theme,
            entry.id,
            entry.level.name,
            entry.level.lesson,
            entry.tutorial,
            entry.challenge,
            entry.extra,
        )
        for world in WORLDS[1:]
        for entry in world.entries
    ]
