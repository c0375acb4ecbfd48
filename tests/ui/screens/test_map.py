import math
import sys
from itertools import combinations, pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks.core.grid import Side
from mazeblocks.play.progress import main_road
from mazeblocks.store.player import PlayerData
from mazeblocks.themes.cutouts import FRAMES, Cutout
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.hud.classic_arrows import ROUTE
from mazeblocks.ui.screens import other_programs
from mazeblocks.ui.screens.map.world_shapes import SHAPES, STONE_ROOM, place_levels
from mazeblocks.ui.toolkit import icons
from mazeblocks.ui.toolkit.canvas import Panel
from mazeblocks.ui.toolkit.icons import IconArt
from mazeblocks.ui.toolkit.input.keyboard import next_towards
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.rect import Rect
from tests.support.campaign import FIRST, SECOND, WORLDS, having_won, road, settle
from tests.support.screens import GameDriver

WINDOWS = [(420, 420), (420, 800), (800, 600), (1060, 480), (1280, 720), (3440, 1440)]


def arts(game):
    return [shape.art for shape in game.shell.canvas.shapes if not isinstance(shape, Panel)]


def shows_pointer(game):
    return any(isinstance(art, IconArt) and art.icon is icons.hand for art in arts(game))


def assert_usable(game):
    """Every control can be hit, and reached with the arrows from where the keyboard starts."""
    canvas = game.shell.canvas
    controls = [control for control in canvas.controls if control.enabled]
    for control in controls:
        assert min(control.rect.width, control.rect.height) >= 44, control.name
        inside = control.rect.cut_to(canvas.window)
        assert inside.width == pytest.approx(control.rect.width), control.name
        assert control.scroller or inside.height == pytest.approx(control.rect.height), control.name
    for first, second in combinations(controls, 2):
        if first.name != second.name and first.scroller is second.scroller:
            assert not first.rect.overlaps(second.rect), (first.name, second.name)
    by_name = {control.name: control for control in reversed(controls)}
    reached = [game.shell.top.first_focus]
    for name in reached:
        for side in Side:
            nearest = next_towards(controls, by_name[name], side)
            step = game.shell.top.neighbour_of(name, side) or (nearest.name if nearest else name)
            reached += {step} - set(reached)
    assert set(reached) == by_name.keys()


@pytest.mark.parametrize("window", WINDOWS)
def test_every_page_is_usable_by_pointer_and_by_arrows(window):
    game = GameDriver(size=window, player=having_won(road(*WORLDS) if window[0] in (420, 1280) else []))
    overview = game.navigator.open_map()
    assert_usable(game)
    for region, worlds in overview.progress.regions.items():
        page = overview.open_region(region)
        for world in worlds:
            assert {f"level:{entry.id}" for entry in world.world.entries} <= game.buttons.keys()
            assert world.world.name in game.shell.canvas.texts()
            assert_usable(game)
            game.shell.act(Action("page down"))
        page.close()


@settings(max_examples=150, deadline=None)
@given(st.lists(st.booleans(), min_size=1, max_size=24), st.sampled_from(list(SHAPES)), st.floats(4.5, 14))
def test_any_world_in_any_shape_is_one_tree_with_room_for_each_level(optional, theme, width):
    slots = place_levels(tuple(optional), SHAPES[theme].course, width)
    assert sum(slot.comes_from is None for slot in slots) == 1
    for first, second in combinations((Rect.around(slot.spot, *STONE_ROOM) for slot in slots), 2):
        assert not first.overlaps(second)
    for ((x, y), before), is_optional in zip(slots, optional, strict=True):
        assert 0 <= x <= width + 1e-9
        assert y >= 0
        if before is not None:
            assert math.dist((x, y), slots[before].spot) < 2
            assert is_optional or (not optional[before] and abs(x - slots[before].spot[0]) > 0.8)


@pytest.mark.parametrize("theme", SHAPES)
def test_six_side_levels_each_branch_from_the_road_and_cross_nothing(theme):
    slots = place_levels((False,) * 6 + (True,) * 6, SHAPES[theme].course, 14)
    assert all(slot.comes_from < 6 for slot in slots[6:])

    def is_left(point, start, end):
        return (end[0] - start[0]) * (point[1] - start[1]) < (end[1] - start[1]) * (point[0] - start[0])

    for one, other in combinations([(slot.spot, slots[slot.comes_from].spot) for slot in slots[1:]], 2):
        crossed = [is_left(a[0], *b) != is_left(a[1], *b) for a, b in ((one, other), (other, one))]
        assert set(one) & set(other) or not all(crossed)


@pytest.mark.parametrize("theme", SHAPES)
@pytest.mark.parametrize("count", range(5, 12))
def test_a_road_keeps_its_shape_where_there_is_room(theme, count):
    course = SHAPES[theme].course
    (x, y), placed = Rect.holding(course(count))[:2], place_levels((False,) * count, course, 14)
    assert [slot.spot for slot in placed] == [(across - x, down - y) for across, down in course(count)]


def test_no_two_worlds_of_a_region_have_the_same_shape():
    for worlds in GameDriver().navigator.progress().regions.values():
        shapes = [SHAPES[world.world.theme] for world in worlds if not world.is_prologue]
        assert len(set(shapes)) == len(shapes)


@pytest.mark.parametrize("name", FRAMES)
def test_a_cutout_fills_its_frame_and_is_a_solid_or_a_light(name):
    picture, frame = Cutout(name, 4).paint(), FRAMES[name]
    assert tuple(4 * length for length in picture.size) == frame.pixels
    *colours, opacity = (brightest for _darkest, brightest in picture.getextrema())
    assert max(colours) > 100
    assert opacity == 0 if frame.is_light else opacity > 240
    assert max(picture.getpixel((0, 0))) < 4


@pytest.mark.parametrize("by", ["pointer", "focus"])
def test_a_level_shows_its_thumbnail_par_and_best(by):
    entry = road(FIRST)[3]
    game = GameDriver(player=having_won([entry]))
    game.click("leave")
    pixel = game.pixel_of(f"level:{entry.id}")
    assert not any(isinstance(art, Thumbnail) for art in arts(game))
    game.shell.pointer_moved(pixel) if by == "pointer" else game.shell.focus_by_name(f"level:{entry.id}")
    assert [art.level for art in arts(game) if isinstance(art, Thumbnail)] == [entry.level]
    assert f"{entry.level.name} par {entry.level.par} · best 9" in game.text


def test_a_locked_level_says_what_opens_it_and_play_opens_it_regardless():
    game, entry = GameDriver(player=having_won(road(FIRST)[:2])), SECOND.entries[0]
    game.click("leave", f"level:{entry.id}")
    assert game.text.count(f"Win 1 more level in {FIRST.name} to open this world.") == 2, "head and card"
    assert game.shell.notice is None
    assert game.history.level.name == "Classic"
    assert GameDriver(entry.path).history.level == entry.level


def test_the_map_opens_where_the_player_is_and_escape_leads_back():
    entry = road(max(WORLDS, key=lambda world: len(world.entries)))[2]  # at the bottom of the spiral
    game = GameDriver(entry.path, (420, 480), having_won([entry]))
    game.press("escape", "enter")
    stone = settle(game).buttons[f"level:{entry.id}"]
    assert stone.scroller.offset > 0
    assert stone.scroller.window.holds(stone.rect.centre)
    game.press("escape", "escape")
    assert game.shell.top is game.screen


def test_the_first_start_teaches_classic_until_it_is_won():
    def launched():
        game = GameDriver(None, player=PlayerData.open())
        game.wait(0.5)
        return game

    plain, game = GameDriver("classic"), launched()
    assert (shows_pointer(game), shows_pointer(plain), shows_pointer(launched())) == (True, False, True)
    assert game.text == plain.text
    while move := game.screen.status == "playing" and game.screen.session.hints.next_move:
        game.click(*game.screen.controller.gesture(move).spots)
        game.wait(0.5)
    for (x, y), (to_x, to_y) in pairwise(ROUTE):
        out, back = ("E", "W") if to_x > x else ("S", "N")
        assert out in game.board[y][x]
        assert back in game.board[to_y][to_x]
    assert game.screen.session.stars == 3
    game.click("next")
    assert launched().history.level == main_road(WORLDS)[1].level


def test_the_editor_is_started_once_and_a_failure_is_told(monkeypatch):
    started, game = [], GameDriver()
    process = SimpleNamespace(poll=lambda: None)
    monkeypatch.setattr(other_programs, "start_program", lambda command: started.append(command) or process)
    game.click("leave", "editor", "editor")
    assert (started, "open already" in game.shell.notice) == (
        [[sys.executable, "-m", "mazeblocks", "edit"]],
        True,
    )
    monkeypatch.undo()
    process.poll = lambda: 0
    monkeypatch.setattr(other_programs, "editor_command", lambda: [str(Path(__file__).with_name("missing"))])
    game.click("editor")
    assert "cannot be started" in game.shell.notice


@pytest.mark.parametrize("suffix", ["", ".exe"])
def test_a_desktop_build_starts_the_editor_beside_it(monkeypatch, tmp_path, suffix):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / f"mazeblocks{suffix}"))
    assert other_programs.editor_command() == [str(tmp_path / f"mazeblocks-editor{suffix}")]
