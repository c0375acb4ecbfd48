"""Whatever a player of release 0.2.0 had open or complete stays so."""

import json
from random import Random

import pytest

from mazeblocks.play.progress import CampaignProgress
from mazeblocks.store.player import Score
from tests.support.campaign import WORLDS
from tests.support.folders import FIXTURES
from tests.support.screens import GameDriver

RELEASED = json.loads((FIXTURES / "release-0.2" / "worlds.json").read_text())
PUZZLES = {entry.id: entry.puzzle for world in WORLDS for entry in world.entries}


def open_then(stars):
    """By that release's rules."""
    opened, latest = set(stars), {}
    for world in RELEASED:
        before, latest[world["region"]] = latest.get(world["region"]), world
        if before and before["name"] != "Classic":
            wins = stars.keys() & {*before["levels"], *before["challenges"]}
            if 2 * len(wins) < len(before["levels"]):
                continue
        opened |= set(world["levels"])
        if 2 * sum(stars.get(one, 0) for one in world["levels"] + world["challenges"]) >= 3 * len(
            world["levels"]
        ):
            opened |= set(world["challenges"])
    return opened


def progress_now(stars):
    scores = {PUZZLES[level]: Score(count, 9) for level, count in stars.items()}
    return CampaignProgress(WORLDS, scores, played_before_the_road=True)


@pytest.mark.parametrize("seed", range(40))
def test_what_was_open_or_complete_still_is(seed):
    luck, stars = Random(seed), {}
    for world in RELEASED:
        share = luck.choice([0, 0.5, 0.6, 1])
        stars |= {
            one: luck.randint(1, 3) for one in world["levels"] + world["challenges"] if luck.random() < share
        }
    worlds = progress_now(stars).worlds
    assert {level.entry.id for world in worlds for level in world.levels if level.open} >= open_then(stars)
    complete = {world["name"] for world in RELEASED if stars.keys() >= set(world["levels"])}
    assert {world.world.name for world in worlds if world.complete} >= complete
    assert sum(level.stars for world in worlds for level in world.levels) == sum(stars.values())


def test_a_finished_campaign_keeps_its_credits_and_goes_on_to_the_first_new_level():
    progress = progress_now({level: 1 for world in RELEASED for level in world["levels"]})
    assert (progress.has_credits, progress.complete) == (True, False)
    assert progress.next_after(None).entry.id == "two-stones"
    assert all(map(progress.has_laurels, progress.regions))
    assert not progress_now({}).has_credits


@pytest.mark.parametrize("world", RELEASED, ids=lambda world: world["name"])
def test_a_world_keeps_the_name_of_its_tab(world):
    number = [one for one in RELEASED if one["region"] == world["region"]].index(world) + 1
    game = GameDriver()
    game.click("leave", f"jump:{world['region'].title()}", f"world:{number}")
    assert f"level:{world['levels'][0]}" in [control.name for control in game.shell.canvas.controls]
