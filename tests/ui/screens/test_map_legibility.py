"""In any window the map's parts keep clear of each other, and the arrows follow the road."""

from itertools import combinations, pairwise, product

import pytest

from mazeblocks.play.progress import ROAD
from mazeblocks.themes.cutouts import Cutout
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.screens.map import art
from mazeblocks.ui.screens.map.world_layout import level_button
from mazeblocks.ui.screens.map.world_shapes import SHAPES
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Panel, Sprite
from mazeblocks.ui.toolkit.ornaments import StarRow
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.text.lettering import Lettering
from tests.support.campaign import WORLDS, having_won, road
from tests.support.screens import GameDriver

WINDOWS = [(420, 420), (560, 420), (480, 854), (800, 600), (1280, 720)]
MODES = "daily", "endless", "library", "editor"


def map_of(window, won=(), **settings):
    player = having_won(won)
    player.change_settings(**{"played_before_the_road": False} | settings)
    game = GameDriver(size=window, player=player)
    return game, game.navigator.open_map()


def pages(game, overview, *regions):
    """Shows each world in turn."""
    for region in regions or overview.progress.regions:
        page = overview.open_region(region)
        for index, world in enumerate(page.worlds):
            page.turn_to(index)
            game.shell.focus_on(None)
            game.shell.redraw()
            yield world
        page.close()


def sprites(game, kind):
    return [one for one in game.shell.canvas.shapes if isinstance(one, Sprite) and isinstance(one.art, kind)]


def panels(game):
    return [one for one in game.shell.canvas.shapes if isinstance(one, Panel)]


def ink(text):
    return Rect.around(text.rect.centre, text.rect.width - 2 * text.art.padding, text.art.font.size)


def scroller(game):
    return game.shell.canvas.scrollers[0]


def of_0_2():
    progress = map_of((800, 600), played_before_the_road=True)[1].progress
    return [at.entry for one in progress.worlds for at in one.levels if at not in progress.added_to(one)]


@pytest.mark.parametrize("size", [100, 120, 150])
@pytest.mark.parametrize("window", [*WINDOWS, (1060, 480), (1024, 768), (1920, 1080)])
def test_the_overview_s_names_touch_no_button_and_no_other_name(window, size):
    game, _overview = map_of(window, of_0_2(), interface_size=size, played_before_the_road=True)
    texts = [ink(one) for one in sprites(game, Lettering)]
    assert not [pair for pair in combinations(texts, 2) if pair[0].overlaps(pair[1])]
    buttons = [game.buttons[name].rect.in_pixels(game.shell.canvas.scale) for name in ("onward", *MODES)]
    for text, button in product(texts, buttons):
        assert not text.overlaps(button) or button.y < text.y


@pytest.mark.parametrize("window", [(480, 854), (800, 600), (1280, 720)])
def test_every_world_fits_an_ordinary_window(window):
    game, overview = map_of(window)
    assert not [world.world.name for world in pages(game, overview) if scroller(game).most]


def test_a_world_that_must_scroll_fades_where_there_is_more():
    def misty_edges():
        room = scroller(game).window
        bands = [one for one in panels(game) if one.rect.width == room.width and not one.radius]
        tops = [one.rect.y for one in bands if (one.fill.alpha, one.lower_fill.alpha) == (1, 0)]
        return room.y in tops, room.bottom in tops

    game, _overview = map_of((560, 420))
    game.pixel_of("level:zenith")
    scroller(game).scroll(-1000)
    game.shell.redraw()
    seen = [misty_edges()]
    for _ in range(2):
        scroller(game).scroll(scroller(game).most / 2)
        game.shell.redraw()
        seen.append(misty_edges())
    assert seen == [(False, True), (True, True), (True, False)]


def test_every_world_keeps_its_shape_at_800_by_600():
    game, overview = map_of((800, 600))
    for world in pages(game, overview):
        spots = [game.buttons[level_button(level)].rect.centre for level in world.main_levels]
        course = SHAPES[world.world.theme].course(len(spots)) if len(spots) > 1 else spots
        for (a, b), (c, d) in zip(pairwise(spots), pairwise(course), strict=True):
            assert (a[0] < b[0], a[1] < b[1] - 1e-6) == (c[0] < d[0], c[1] < d[1] - 1e-6), world.world.name


@pytest.mark.parametrize("window", WINDOWS)
def test_right_and_left_walk_the_road_in_order_and_up_and_down_reach_every_branch(window):
    def step(name, key):
        game.shell.focus_by_name(name)
        game.press(key)
        return game.shell.focused

    game, overview = map_of(window)
    for world in pages(game, overview):
        reached = [level_button(level) for level in world.main_levels]
        assert [step(name, "right") for name in reached] == reached[1:] + reached[-1:]
        assert [step(name, "left") for name in reached] == reached[:1] + reached[:-1]
        names = {level_button(level) for level in world.levels}
        for name in reached:
            for branch in ({step(name, "up"), step(name, "down")} & names) - set(reached):
                assert step(branch, "left") == step(branch, "right") != branch
                reached.append(branch)
        assert set(reached) == names


@pytest.mark.parametrize("window", WINDOWS)
def test_the_name_tag_hides_no_stars_and_no_stone(window):
    (game, overview), tagged = map_of(window, road(*WORLDS)), []
    for _world in pages(game, overview):
        game.shell.tick(0)
        tags = [one.rect for one in panels(game) if one.fill == skin.YELLOW and one.rect.height > 20]
        marks = [Rect.around(one.rect.centre, 26, 14) for one in sprites(game, (StarRow, art.SteppingStone))]
        assert not any(tag.overlaps(mark) for tag in tags for mark in marks)
        tagged.append(bool(tags))
    assert all(tagged) if window[0] >= 800 else any(tagged)


@pytest.mark.parametrize("window", WINDOWS)
def test_a_card_hides_neither_the_world_s_name_nor_its_own_stone(window):
    game, overview = map_of(window)
    for world in pages(game, overview):
        for name in map(level_button, world.levels):
            game.shell.focus_by_name(name)
            (thumbnail,) = sprites(game, Thumbnail)
            card = [one.rect for one in panels(game) if one.rect.holds(thumbnail.rect.centre)][-1]
            assert card.y >= scroller(game).window.y
            assert not card.holds(game.buttons[name].rect.centre), name


@pytest.mark.parametrize("window", WINDOWS)
def test_classic_stands_before_the_mountain(window):
    game, overview = map_of(window)
    overview.open_region(ROAD)
    (mountain,) = [one.rect for one in sprites(game, Cutout) if one.art.name == "lamplight"]
    assert mountain.centre[0] == pytest.approx(window[0] / 2, abs=8)
    assert mountain.centre[1] < game.buttons["level:classic"].rect.y


def test_whoever_finished_release_0_2_is_shown_what_is_new():
    old = of_0_2()
    new = [entry for world in WORLDS for entry in world.entries if entry not in old]
    game, overview = map_of((1280, 720), old, played_before_the_road=True)
    assert f"The road has grown by {len(new)} new levels." in game.text
    texts = {world.world.name: game.shell.canvas.texts() for world in pages(game, overview)}
    assert sum(one.count("New") for one in texts.values()) == len(new)
    assert "World complete  ·  4 new levels" in texts["Waystones"]
    assert "Lamplight  ·  World complete" in texts["The Keep"]

    game, overview = map_of((1280, 720), [*old, new[0]], played_before_the_road=True)
    assert "grown" not in game.text
    assert sum(game.shell.canvas.texts().count("New") for _ in pages(game, overview)) == len(new) - 1


def test_nothing_is_new_to_a_new_player():
    game, overview = map_of((1280, 720))
    assert "grown" not in game.text
    assert not any("New" in game.shell.canvas.texts() for _ in pages(game, overview, ROAD))
