import json
import shutil
from itertools import pairwise
from random import Random

import pytest

from mazeblocks import load_level, save_level, solve
from mazeblocks.core.history import History
from mazeblocks.play.progress import REGIONS, CampaignProgress, main_road
from mazeblocks.store.disk import own_levels_folder
from mazeblocks.store.files import parse_level
from mazeblocks.store.player import PlayerData, Score
from tests.support.campaign import CLASSIC, FIRST, FORGES, SECOND, WORLDS, having_won, road, win
from tests.support.commands import run
from tests.support.folders import ROOT
from tests.support.screens import GameDriver

WORLD = {world.name: world for world in WORLDS}
ROAD = main_road(WORLDS)
CHALLENGE = next(entry for entry in FIRST.entries if entry.challenge)


def after(entries, stars=3):
    return CampaignProgress(WORLDS, {entry.puzzle: Score(stars, 9) for entry in entries})


def open_ids(progress):
    return {level.entry.id for world in progress.worlds for level in world.levels if level.open}


def test_the_first_world_of_every_region_is_open_from_the_start():
    regions = after([]).regions
    assert tuple(regions) == REGIONS
    opened = {region: [world.world for world in worlds if world.open] for region, worlds in regions.items()}
    assert opened.pop("lamplight") == [CLASSIC, WORLD["First Light"]]
    assert opened == {region: [regions[region][0].world] for region in opened}
    assert "Sliding Halls" in [world.world.name for world in regions["maze"]]


@pytest.mark.parametrize(("wins", "opens"), [(2, False), (3, True)])
def test_half_of_a_world_opens_the_next_in_its_region_and_no_other(wins, opens):
    assert len(road(FIRST)) == 6
    gained = open_ids(after(road(FIRST)[-wins:], stars=1)) - open_ids(after([]))
    assert gained == ({entry.id for entry in road(SECOND)} if opens else set())


@pytest.mark.parametrize(("wins", "stars", "opens"), [(6, 1, False), (4, 2, False), (3, 3, True)])
def test_half_of_its_stars_open_a_worlds_challenges(wins, stars, opens):
    assert (CHALLENGE.id in open_ids(after(road(FIRST)[:wins], stars))) == opens


def test_a_level_that_is_won_or_in_progress_is_never_locked():
    won, begun, untouched = road(SECOND)[:3]
    player, history = having_won([won]), History(begun.level)
    history.play(solve(begun.level).moves[0])
    player.save_game(history)
    opened = open_ids(CampaignProgress.of(WORLDS, player))
    assert [entry.id in opened for entry in (won, begun, untouched)] == [True, True, False]


@pytest.mark.parametrize("seed", range(2))
def test_next_alone_gets_a_player_who_skips_half_the_levels_to_the_end(seed):
    chance, progress, level = Random(seed), after([]), None
    while not progress.complete:
        level = progress.next_after(level and level.entry.path) or level
        assert level.open
        assert not level.entry.challenge
        if not level.won and chance.random() < 0.5:
            progress = progress.with_score(level.entry.puzzle, Score(1, 9))
    assert set(progress.scores) <= {entry.puzzle for entry in ROAD}


def test_next_follows_the_road_from_classic_to_the_ending_and_then_leads_to_the_islands():
    progress, file, played = after([]), None, []
    while not progress.complete:
        played.append(entry := progress.next_after(file).entry)
        progress, file = progress.with_score(entry.puzzle, Score(1, 9)), entry.path
    assert played == ROAD
    assert progress.next_after(file).entry == road(FIRST)[0]
    assert [one["id"] for one in run("levels", "--json").json if one["main_road"]] == [one.id for one in ROAD]


def test_a_win_on_the_road_opens_the_level_after_it_and_nothing_else_opens_the_last():
    for here, there in pairwise(ROAD):
        assert after([here]).next_after(here.path).entry == there
    assert ROAD[-1].id not in open_ids(after(ROAD[:-2]))
    assert ROAD[-2].id in open_ids(after(ROAD[:-3]))
    assert not after([entry for entry in road(*WORLDS) if entry != ROAD[-1]]).complete


def test_an_extra_opens_with_its_world_and_leads_back_to_the_road():
    world = WORLD["First Light"]
    *_, extra = (entry for entry in world.entries if entry.extra)
    assert extra.id in open_ids(after([]))
    assert after([ROAD[0], extra]).next_after(extra.path).entry == road(world)[0]
    assert after([*road(CLASSIC, world), extra]).next_after(extra.path).entry.id == "first-stone"
    assert GameDriver(extra.path).screen.context.caption == "First Light · Side path"


@pytest.mark.parametrize("is_new", [True, False])
def test_only_a_player_of_an_earlier_release_passes_a_new_world_by(is_new):
    player = having_won([])
    if is_new:
        GameDriver(None, player=player)
    for entry in road(WORLD["Waystones"])[:4]:
        player.record_win(entry.level, 9, 3)
    opened = open_ids(GameDriver(None, player=player).navigator.progress())
    assert ("lamplighter" in opened, "latchkey" in opened) == (True, not is_new)


def test_next_stays_on_a_side_island_until_it_is_done():
    forge = road(*FORGES)
    assert after(forge[1:]).next_after(forge[-1].path).entry == forge[0]
    assert after([*forge, ROAD[0]]).next_after(forge[-1].path).entry == ROAD[1]


def test_next_passes_over_a_locked_world_and_says_when_one_opens():
    game = GameDriver(road(FIRST)[-1].path)
    game.press("n")
    assert game.navigator.place.file == road(FIRST)[0].path
    game = win(GameDriver(road(FIRST)[2].path, player=having_won(road(FIRST)[:2])))
    game.click("next")
    assert f"{SECOND.name} is now open" in game.shell.notice
    assert f"challenges of {FIRST.name}" in game.shell.notice


def test_leaving_a_won_level_says_once_what_it_opened():
    game = win(GameDriver(road(FIRST)[2].path, player=having_won(road(FIRST)[:2])))
    game.click("leave")
    assert f"{SECOND.name} is now open" in game.shell.notice
    game.shell.dismiss_notice()
    game.press("escape", "n")
    assert (game.history.level, game.shell.notice) == (road(FIRST)[3].level, None)


@pytest.mark.parametrize("won_before", [False, True])
def test_a_scrambled_win_says_that_the_level_is_still_to_be_won(won_before):
    game = GameDriver(player=having_won(road(CLASSIC) * won_before))
    game.click("scramble")
    game.press(*["h"] * 60)
    assert game.screen.status == "won"
    assert ("press Reset" in (game.shell.notice or "")) != won_before
    game.click("reset")
    assert game.shell.notice is None


@pytest.mark.parametrize(("won_before", "stars"), [(False, 3), (True, 2)])
def test_a_hint_is_free_while_the_hand_shows_the_move(won_before, stars):
    lesson = next(entry for entry in FIRST.entries if entry.tutorial)
    game = GameDriver(lesson.path, player=having_won([lesson] * won_before))
    game.screen.session.lenient_hints = True
    game.shell.player.change_settings(hint_price_told=True)
    assert (game.screen.session.hints.stars_after_hint is not None) == won_before
    game.press(*["h"] * 2 * lesson.level.par)
    assert game.screen.session.stars == stars


def test_a_level_from_a_released_data_folder_is_not_among_the_recent_too(home):
    player = PlayerData.open()
    level = parse_level('name = "Café"\nrooms = "W E"')
    player.save_game(History(level))
    navigator = GameDriver(player=player).navigator
    assert [section.name for section in navigator.open_library().sections] == ["Recent"]
    own_levels_folder().mkdir(parents=True, exist_ok=True)
    save_level(level, own_levels_folder() / "mine.toml")
    (levels := navigator.open_library()).find_all()
    assert [section.folder for section in levels.sections] == [own_levels_folder()]


def test_the_win_that_completes_a_world_is_a_moment_whichever_level_it_is():
    first, *others = road(FIRST)
    assert GameDriver(others[-1].path, player=having_won(others[:-1])).screen.context.milestone is None
    game = win(GameDriver(first.path, player=having_won(others)))
    assert f"{FIRST.name} Complete" in game.text
    game.click("next")
    assert f"World complete {FIRST.name}" in game.text
    assert f"On to {SECOND.name}" in game.text
    game.click("challenge")
    assert game.history.level == CHALLENGE.level
    game.navigator.enter(first.level, first.path)
    assert "Complete" not in win(game).text
    game.click("next")
    assert game.history.level == others[0].level


def test_a_region_has_a_moment_of_its_own():
    first, *others = road(*FORGES)
    game = win(GameDriver(first.path, player=having_won(others)))
    game.click("next")
    assert "Region complete The Forge" in game.text
    game.press("escape")
    assert "jump:Forge" in game.buttons


@pytest.mark.parametrize("others", [ROAD[:-1], ROAD[-2:-1]], ids=["the whole road", "with gaps"])
def test_the_last_puzzle_ends_the_campaign(others):
    game = GameDriver(ROAD[-1].path, player=having_won(others))
    assert game.screen.context.milestone.ends_campaign
    assert win(game).navigator.progress().complete


def test_no_other_win_ends_it():
    first, *others = road(WORLD["The Lighthouse"])
    assert not GameDriver(first.path, player=having_won(others)).screen.context.milestone.ends_campaign
    assert not GameDriver(ROAD[-2].path, player=having_won(ROAD[:-2])).screen.context.milestone


def test_after_the_last_level_of_a_finished_campaign_comes_the_map():
    game = GameDriver(road(*WORLDS)[-1].path, player=having_won(road(*WORLDS)))
    game.press("n")
    assert "last level" in game.shell.notice
    assert "endless" in game.buttons


def test_a_released_data_folder_has_everything_open_until_the_player_says_otherwise(home):
    shutil.copytree(ROOT / "tests" / "fixtures" / "format-1" / "home", home, dirs_exist_ok=True)
    game = GameDriver(None, player=PlayerData.open())
    assert open_ids(game.navigator.progress()) == {entry.id for world in WORLDS for entry in world.entries}
    assert (game.shell.player.settings.quality, game.history.now.moves > 0) == ("low", True)
    game.click("leave", "settings", "open_everything:Off", "close", f"level:{WORLDS[-1].entries[0].id}")
    assert "to open this world" in game.text
    assert GameDriver(None, player=PlayerData.open()).shell.player.settings.open_everything is False


def test_a_new_data_folder_stays_locked_once_it_has_games():
    PlayerData.open().change_settings(editor_full_screen=True)
    win(GameDriver(None, player=PlayerData.open()))
    assert open_ids(GameDriver(None, player=PlayerData.open()).navigator.progress()) == open_ids(after([]))


def test_the_command_has_an_entry_for_each_listed_level_and_writes_nothing(home):
    (home / "levels").mkdir()
    (home / "levels" / "mine.toml").write_text('rooms = "W E"')
    (home / "levels" / "broken.toml").write_text("rooms = 3")
    player = PlayerData.open()
    player.record_win(load_level("classic"), 2, 2)
    player.record_win(load_level("classic"), 5, 1)
    files = sorted(home.rglob("*"))
    entries = json.loads(run("progress", "--json").out)
    assert [entry["id"] for entry in entries] == [
        one["id"] for one in json.loads(run("levels", "--json").out)
    ]
    assert entries[0] == {"id": "classic", "stars": 2, "moves": 2}
    assert entries[-1] == {"id": "mine", "stars": 0, "moves": None}
    assert f"1 of {len(entries)} levels won, 2 of {3 * len(entries)} stars" in run("progress").out
    assert sorted(home.rglob("*")) == files
