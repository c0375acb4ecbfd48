from types import SimpleNamespace

import pytest
import screeninfo

from mazeblocks.engine import placement
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit.rect import Rect

PRIMARY, LEFT = Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)


@pytest.mark.parametrize(
    ("asked", "size", "position", "place"),
    [
        pytest.param(None, None, None, (272, 81, 1377, 918), id="a first start"),
        pytest.param(None, [800, 600], [-1000, 50], (-1000, 50, 800, 600), id="as it was"),
        pytest.param(None, [800, 600], [-700, 50], (-1040, 212, 800, 600), id="across two"),
        pytest.param(None, [800, 600], [4000, 50], (560, 240, 800, 600), id="its monitor has gone"),
        pytest.param(None, [3000, 2000], None, (0, 43, 1920, 994), id="too large"),
        pytest.param(None, [10, 10], [5, 5], (5, 5, 420, 420), id="too small"),
        pytest.param((320, 240), [800, 600], None, (800, 420, 320, 240), id="asked for"),
    ],
)
def test_a_window_opens_on_one_monitor(asked, size, position, place):
    assert placement.opening_place([PRIMARY, LEFT], asked, size, position) == place


def test_the_engine_is_asked_where_no_monitor_can_be_listed(monkeypatch):
    def fail(_source):
        raise screeninfo.ScreenInfoError

    pipe = SimpleNamespace(get_display_width=lambda: 1512, get_display_height=lambda: 982)
    selection = SimpleNamespace(get_global_ptr=lambda: SimpleNamespace(make_default_pipe=lambda: pipe))
    monkeypatch.setattr(screeninfo, "get_monitors", fail)
    monkeypatch.setattr(placement, "GraphicsPipeSelection", selection)
    assert placement.monitors() == [Rect(0, 0, 1512, 982)]


def test_away_from_x11_the_engine_is_asked_for_the_least_size_and_the_old_place(monkeypatch):
    from panda3d.core import WindowProperties

    monkeypatch.setattr(placement, "sys", SimpleNamespace(platform="darwin"))
    now = WindowProperties(origin=(70, 90), size=(300, 700), open=True, fullscreen=False, minimized=False)
    window = SimpleNamespace(
        get_properties=lambda: now,
        request_properties=now.add_properties,
        get_x_size=now.get_x_size,
        get_y_size=now.get_y_size,
    )
    pipe = SimpleNamespace(get_display_width=lambda: 1512, get_display_height=lambda: 982)
    memory = placement.SavedPlacement(PlayerData.in_memory(), "")
    layout = placement.WindowFrame(SimpleNamespace(win=window, pipe=pipe), memory, Rect(0, 0, 800, 600))
    layout.resized()
    assert tuple(now.size) == (420, 700)
    layout.toggle_full_screen()
    now.origin = (0, 0)
    layout.resized()
    assert (now.fullscreen, tuple(now.size)) == (True, (1512, 982))
    layout.toggle_full_screen()
    assert (now.fullscreen, tuple(now.origin), tuple(now.size)) == (False, (70, 90), (420, 700))


def test_full_screen_is_remembered_when_the_window_manager_switches_it(monkeypatch):
    from panda3d.core import WindowProperties

    managed = SimpleNamespace(fills_screen=False, maximised=False, corner=(0, 0))
    monkeypatch.setattr(placement, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(placement, "ManagedWindow", lambda _handle: managed)
    now = WindowProperties(origin=(0, 0), size=(800, 600), open=True, fullscreen=False, minimized=False)
    window = SimpleNamespace(
        get_window_handle=lambda: SimpleNamespace(get_int_handle=int),
        get_properties=lambda: now,
        get_x_size=now.get_x_size,
        get_y_size=now.get_y_size,
    )
    (player := PlayerData.in_memory()).change_settings(full_screen=True)
    app = SimpleNamespace(win=window, pipe=None)
    layout = placement.WindowFrame(app, placement.SavedPlacement(player, ""), Rect(0, 0, 800, 600))
    layout.resized()  # as one that was opened with a size, which leaves the setting alone
    assert player.settings.full_screen
    for filled in (True, False, True):
        managed.fills_screen = filled
        layout.resized()
        assert (layout.full_screen, player.settings.full_screen) == (filled, filled)


@pytest.mark.parametrize("state_comes_late", [False, True])
def test_maximising_keeps_the_old_size_on_the_monitor_that_is_filled(monkeypatch, state_comes_late):
    from panda3d.core import WindowProperties

    managed = SimpleNamespace(fills_screen=False, maximised=False, corner=(0, 0))
    monkeypatch.setattr(placement, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(placement, "ManagedWindow", lambda _handle: managed)
    now = WindowProperties(origin=(0, 0), size=(900, 700), open=True, fullscreen=False, minimized=False)
    window = SimpleNamespace(
        get_properties=lambda: now,
        get_x_size=now.get_x_size,
        get_y_size=now.get_y_size,
        get_window_handle=lambda: SimpleNamespace(get_int_handle=int),
    )
    saved = placement.SavedPlacement(player := PlayerData.in_memory(), "")
    frame = placement.WindowFrame(SimpleNamespace(win=window, pipe=None), saved, Rect(0, 0, 800, 600))
    frame.resized()
    now.size, managed.corner, managed.maximised = (1280, 1000), (-1280, 0), not state_comes_late
    frame.resized()
    managed.maximised = True
    frame.remember()
    settings = player.settings
    assert (settings.maximised, settings.window_size, settings.window_position) == (
        True,
        [900, 700],
        [-1090, 150],
    )
