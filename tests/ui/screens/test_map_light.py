"""The map answers the player's wins, and the ending lights the lighthouse."""

from dataclasses import replace

import pytest

from mazeblocks.play.progress import ROAD, CampaignProgress, main_road, region_of
from mazeblocks.store.library import Library
from mazeblocks.themes.cutouts import TERRACES, Cutout
from mazeblocks.themes.theme import FLOOD
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.light import lit_stretches
from mazeblocks.ui.toolkit.canvas import Sprite
from mazeblocks.ui.toolkit.ornaments import Laurel
from tests.support.campaign import WORLDS, having_won, road, win
from tests.support.screens import GameDriver

MAIN_ROAD = main_road(WORLDS)
ROAD_WORLDS = [world for world in WORLDS if region_of(world) == ROAD]
MAZES = [world for world in WORLDS if region_of(world) == "maze"]
OF_0_2 = [world for world in WORLDS if world.name not in ("Lantern Quay", "Frozen Pass", "The Lighthouse")]


def sprites(game, kind):
    return [one for one in game.shell.canvas.shapes if isinstance(one, Sprite) and isinstance(one.art, kind)]


def shown_width(sprite):
    return sprite.rect.cut_to(sprite.clip).width


def lit_length(game, colour=FLOOD):
    return sum(shown_width(one) for one in sprites(game, art.Road) if one.art.colour == colour)


def pictures(game):
    return [one.art.name for one in sprites(game, Cutout)]


def lit_terraces(game):
    return [number for number in range(len(TERRACES)) if f"lamplight-{number}" in pictures(game)]


def burns(game):
    return bool(sprites(game, art.Beams))


def is_at_rest(game):
    canvas = game.shell.canvas
    game.wait(1)
    return game.shell.canvas is canvas


def map_after(entries):
    game = GameDriver(player=having_won(entries))
    game.navigator.open_map()
    return game


def about_to_win(count, *, reduced_motion=False):
    """The level of the main road that comes after that many wins."""
    player = having_won(MAIN_ROAD[:count])
    player.change_settings(reduced_motion=reduced_motion)
    return GameDriver(MAIN_ROAD[count].path, player=player)


def test_the_map_starts_dark_with_one_light_and_every_island_open():
    game = map_after([])
    assert (lit_length(game), lit_terraces(game), burns(game)) == (0, [], False)
    assert not [name for name in pictures(game) if name.endswith(("fires", "windows"))]
    assert len(sprites(game, art.PlayerMarker)) == 1
    assert game.text.count("Optional") == 3
    assert "ending" not in game.buttons


def test_each_win_takes_the_light_further_and_each_world_lights_its_terrace():
    assert len(ROAD_WORLDS) == len(TERRACES) - 1
    lengths = []
    for count in range(len(road(*ROAD_WORLDS[:3])) + 1):
        game = map_after(MAIN_ROAD[:count])
        lengths.append(lit_length(game))
        assert lit_terraces(game) == [n for n in range(3) if len(road(*ROAD_WORLDS[: n + 1])) <= count]
    assert lengths == sorted(set(lengths))


def test_the_lighthouse_burns_and_the_road_is_gold_only_after_the_last_puzzle():
    game = map_after([entry for entry in road(*WORLDS) if entry != MAIN_ROAD[-1]])
    assert (burns(game), lit_length(game, art.ROAD_GOLD)) == (False, 0)
    game = map_after(MAIN_ROAD)
    assert (burns(game), lit_length(game), lit_terraces(game)) == (True, 0, list(range(10)))
    assert lit_length(game, art.ROAD_GOLD) > 0
    assert is_at_rest(game)


def test_a_side_island_lights_a_share_of_its_windows_for_each_world():
    def windows(entries):
        shown = sprites(map_after(entries), Cutout)
        return sum(shown_width(one) for one in shown if one.art.name == "mazes-windows")

    assert 0 == windows(road(MAZES[0])[1:]) < windows(road(MAZES[0])) < windows(road(*MAZES[:2]))


def test_lit_stretches_join_up_and_leave_gaps():
    assert list(lit_stretches([1, 1, 0.5, 0, 0, 0, 0.5, 1])) == [(0, 2.5 / 8), (6 / 8, 6.5 / 8), (7 / 8, 1)]


@pytest.mark.parametrize("page", [[], ["jump:Lamplight"]], ids=["overview", "world"])
def test_new_light_flows_and_then_the_map_rests(page):
    game = win(about_to_win(3))
    game.click("leave", *page)
    lengths = []
    for _ in range(12):
        lengths.append(lit_length(game))
        game.wait(0.2)
    assert lengths == sorted(lengths)
    assert len(set(lengths)) > 3
    game.shell.dismiss_notice()
    game.shell.pointer_moved(None)
    assert is_at_rest(game)


def test_light_that_has_been_seen_does_not_flow_again():
    game = win(about_to_win(3))
    game.click("leave")
    game.wait(3)
    game.press("escape", "escape")
    assert lit_length(game) == lit_length(map_after(MAIN_ROAD[:4]))


def test_with_reduced_motion_new_light_is_there_at_once():
    game = win(about_to_win(3, reduced_motion=True))
    game.click("leave")
    assert lit_length(game) == lit_length(map_after(MAIN_ROAD[:4]))


def test_completing_a_world_shows_its_windows_coming_on():
    game = win(about_to_win(len(road(*ROAD_WORLDS[:2])) - 1))
    game.click("next")
    assert ("World complete" in game.text, lit_terraces(game)) == (True, [0])
    game.wait(3)
    assert lit_terraces(game) == [0, 1]


def test_the_gold_button_goes_on_along_the_road_even_from_a_side_island():
    game = GameDriver(MAZES[0].entries[0].path, player=having_won(MAIN_ROAD[:4]))
    game.click("leave")
    assert MAIN_ROAD[4].level.name in game.text
    game.click("onward")
    assert game.history.level == MAIN_ROAD[4].level


def test_a_level_s_footing_is_dark_until_it_is_won():
    game = about_to_win(3)
    game.click("leave", "jump:Lamplight")
    footings = [name for name in pictures(game) if name.startswith("on-")]
    assert (len(footings), sum(name.endswith("-lit") for name in footings)) == (
        len(ROAD_WORLDS[1].entries),
        2,
    )


def test_an_extra_is_a_side_path_that_needs_no_stars(monkeypatch):
    first, *rest = (world := MAZES[0]).entries
    changed = replace(world, entries=(*rest, replace(first, extra=True)))
    monkeypatch.setattr(Library, "shipped", [changed if one is world else one for one in WORLDS])
    game = map_after([])
    game.shell.pointer_moved(game.pixel_of(f"level:{first.id}"))
    assert ("Optional side path" in game.text, "challenge" in game.text) == (True, False)
    game.click(f"level:{first.id}")
    assert game.history.level == first.level


def test_the_last_puzzle_says_what_opens_it():
    game = map_after(MAIN_ROAD[:-2])
    game.click(f"level:{MAIN_ROAD[-1].id}")
    assert f"Win {MAIN_ROAD[-2].level.name} to open it." in game.text


def ending(way_out="next", **settings):
    game = win(about_to_win(len(MAIN_ROAD) - 1, **settings))
    game.click(way_out)
    game.ears.heard.clear()
    return game


@pytest.mark.parametrize("way_out", ["next", "leave"])
def test_the_ending_runs_up_the_road_lights_the_lighthouse_and_only_then_counts(way_out):
    game, firsts, beams = ending(way_out), {}, set()
    assert (lit_length(game), lit_terraces(game)) == (0, [])
    for step in range(110):
        game.wait(0.1)
        beams |= {one.art for one in sprites(game, art.Beams)}
        seen = (
            lit_length(game),
            lit_terraces(game),
            burns(game),
            lit_length(game, art.ROAD_GOLD),
            "Stars" in game.text,
        )
        firsts = {what: step for what, is_seen in enumerate(seen) if is_seen} | firsts
    assert [firsts[what] for what in range(5)] == sorted(set(firsts.values()))
    assert len(beams) > 20
    assert game.ears.heard == ["move"] * 8 + ["win"] + ["star"] * 3
    levels = sum(len(world.entries) for world in WORLDS)
    assert f"{len(MAIN_ROAD)} / {levels} Levels won {3 * len(MAIN_ROAD)} / {3 * levels} Stars" in game.text
    assert all(credit in game.text for credit in ("Thank you for playing", "Roboto", "Ursina", "Panda3D"))
    assert is_at_rest(game)
    game.click("next", "ending")
    assert (burns(game), "Stars" in game.text) == (False, False), "Credits shows it all again"


@pytest.mark.parametrize("how", ["skip", "enter", "escape"])
def test_the_ending_can_be_skipped(how):
    game = ending()
    game.click(how) if how == "skip" else game.press(how)
    assert (burns(game), "Levels won" in game.text) == (True, True)
    game.press("enter")
    assert "daily" in game.buttons


def test_next_leaves_the_ending_for_the_map_at_any_moment():
    game = ending()
    game.click("next")
    assert ("daily" in game.buttons, burns(game)) == (True, True)


def test_with_reduced_motion_the_ending_is_two_still_pictures():
    game = ending(reduced_motion=True)
    assert (burns(game), "The lighthouse burns" in game.text, "Levels won" in game.text) == (
        True,
        True,
        False,
    )
    assert is_at_rest(game)
    game.wait(2)
    assert "Levels won" in game.text
    assert is_at_rest(game)


def test_whoever_completed_release_0_2_keeps_credits_and_laurels_without_the_lighthouse():
    game = map_after([entry for world in OF_0_2 for entry in world.entries if not entry.challenge])
    assert not CampaignProgress.of(WORLDS, game.shell.player).complete
    assert len(sprites(game, Laurel)) == 8
    game.click("ending")
    assert ("Levels won" in game.text, "Roboto" in game.text, burns(game)) == (True, True, False)
