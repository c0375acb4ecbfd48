"""The maze's tools, by pointer and by keyboard."""

from unittest.mock import Mock

import pytest

from mazeblocks.core.grid import Cell
from mazeblocks.kinds.maze.rules.rooms import NAMES, read_room
from tests.support.editing import Designing


def rows(designer):
    return [" ".join(NAMES[room] for room in row) for row in designer.layout.rooms.rows()]


def blank(width=3, height=2):
    return Designing(f"rooms = {[['.'] * width] * height}")


def test_the_palette_has_all_sixteen_rooms_and_each_paints_itself():
    designer = blank()
    for name in NAMES:
        designer.click(f"tool:room:{name}", (1, 1))
        assert rows(designer) == [". . .", f". {name} ."]


def test_a_quick_drag_paints_every_cell_on_its_way_and_is_one_step():
    designer = blank()
    designer.click("tool:room:EW")
    designer.drag((-0.7, 0), (2, 0), (2, 1))
    assert rows(designer) == ["EW EW EW", ". . EW"]
    designer.click("undo")
    assert rows(designer) == [". . .", ". . ."]
    assert "undo" not in designer.buttons


def test_the_ghost_follows_the_pointer_and_r_rotates_it_and_a_right_click_picks_up():
    designer = Designing("classic")
    designer.click((2, 2), button="right")
    designer.shell.pointer_moved(designer.pixel_of((1, 0)))
    assert designer.picture.ghost == (Cell(1, 0), read_room("NES"))
    designer.press("r")
    assert designer.picture.ghost == (Cell(1, 0), read_room("ESW"))
    designer.shell.pointer_moved(designer.pixel_of("save"))
    assert designer.picture.ghost is None
    assert not designer.modified


def test_a_corridor_opens_both_sides_and_the_path_reads_yes_before_the_button_is_let_go():
    designer = blank()
    assert "PATH NO" in designer.text
    designer.drag((0, 0), (0, 1), (2, 1), release=False)
    assert rows(designer) == ["S . .", "NE EW W"]
    assert "PATH YES" in designer.text


def test_a_diagonal_corridor_is_unbroken():
    designer = blank(6, 6)
    designer.drag((0, 0), (5, 5))
    assert "PATH YES" in designer.text


def test_a_corridor_that_leaves_the_board_joins_nothing_on_its_return():
    designer = blank()
    designer.drag((0, 0), (0, -0.8), (1, -0.8), (1, 0))
    assert not designer.modified


def test_the_door_tool_toggles_one_opening():
    designer = blank()
    designer.click("tool:door", (1.4, 0), (1, -0.55), (0.6, 1))
    assert rows(designer) == [". NE .", ". W ."]
    designer.click((1.3, 0.1))
    assert rows(designer) == [". N .", ". W ."]
    designer.drag((0, 1.4), (2, 1.4))
    assert rows(designer)[1] == "S SW S"


def test_sealing_closes_the_doors_into_a_room_and_moving_trades_two_rooms():
    designer = blank()
    designer.drag((0, 0), (2, 0), (2, 1))
    designer.click("tool:seal", (1, 0), "tool:move")
    designer.drag((2, 0), (0, 1))
    assert rows(designer) == [". . .", "S . N"]


def test_start_and_goal_never_share_a_cell_and_locks_toggle():
    designer = blank()
    designer.click("tool:start", (2, 1))
    assert (designer.layout.start, designer.layout.goal) == ((2, 1), (0, 0))
    designer.click("tool:goal", (1, 0), "tool:lock")
    designer.drag((0, 1), (2, 1), (1, 1))
    designer.click((1, 1))
    assert (designer.layout.goal, designer.layout.locked) == ((1, 0), {(0, 1), (2, 1)})


def test_every_sort_of_tool_works_by_keyboard():
    designer = blank()
    designer.press("shift+right", "shift+down")
    assert rows(designer) == ["E SW .", ". N ."]
    designer.press("o", "shift+left", "q", "r", "right", "space")
    assert rows(designer) == ["E SW .", ". NW NE"]
    designer.press("w", "g", "enter", "l", "space")
    assert (designer.layout.goal, designer.layout.locked, designer.picture.cursor) == (
        (2, 0),
        {(2, 0)},
        (2, 0),
    )
    designer.press("c")
    designer.type("[")
    assert designer.editor.draft_editor.brush.tool.name == "room:W"
    designer.press(*["ctrl+z"] * 5)
    assert not designer.modified


@pytest.mark.parametrize(
    ("button", "chord", "after", "start", "goal"),
    [
        ("N:more", "ctrl+up", [". . .", "E SW N", ". NE W"], (0, 1), (2, 2)),
        ("W:more", "ctrl+left", [". E SW N", ". . NE W"], (1, 0), (3, 1)),
        ("E:less", "ctrl+shift+right", ["E SW", ". NE"], (0, 0), (1, 1)),
        ("N:less", "ctrl+shift+up", [". NE W"], (0, 0), (2, 0)),
        ("rotate:right", "ctrl+r", [". S", "ES NW", "N E"], (1, 0), (0, 2)),
        ("rotate:left", "ctrl+shift+r", ["W S", "ES NW", "N ."], (0, 2), (1, 0)),
        ("mirror:across", "m", ["N ES W", "E NW ."], (2, 0), (0, 1)),
        ("mirror:down", "shift+m", [". ES W", "E NW S"], (0, 1), (2, 0)),
    ],
)
def test_the_board_is_resized_rotated_and_mirrored(button, chord, after, start, goal):
    designer = Designing('rooms = ["E SW N", ". NE W"]')
    designer.click(button)
    assert (rows(designer), designer.layout.start, designer.layout.goal) == (after, start, goal)
    clicked = designer.draft
    designer.press("ctrl+z", chord)
    assert designer.draft == clicked


@pytest.mark.parametrize("typed", ["0", "33", "9" * 40, "", "wide"])
def test_a_silly_size_is_refused_in_words(typed):
    designer = blank()
    designer.fill_in("width", typed)
    assert "Width must be a whole number from 1 to 32" in designer.text
    assert not designer.modified


def test_a_typed_size_counts_and_the_limits_hold():
    designer = blank(2, 1)
    designer.click("E:less")
    assert "at least 2 cells" in designer.text
    designer.fill_in("width", "32")
    designer.click("W:more")
    assert "32 cells a side is the most" in designer.text
    assert designer.draft.size == (32, 1)


def test_a_zoomed_board_pans_by_a_right_drag_which_picks_nothing_up():
    designer = blank(32, 32)
    designer.shell.wheel(designer.pixel_of((16, 16)), 6)
    before = designer.pixel_of((16, 16))
    designer.drag((16, 16), (14, 16), button="right")
    assert designer.pixel_of((16, 16))[0] < before[0] - 50
    assert designer.editor.draft_editor.brush.tool.name == "corridor"


@pytest.mark.parametrize("size", [(420, 800), (800, 600), (1024, 640), (1920, 1080), (3440, 1440)])
def test_no_control_is_off_the_window_or_on_another_or_on_the_board(size):
    canvas = Designing("classic", size).shell.canvas
    rects = [one.rect.cut_to(one.scroller.window) if one.scroller else one.rect for one in canvas.controls]
    rects = [rect for rect in rects if rect.height] + [canvas.board.viewpoint.bounds()]
    for number, rect in enumerate(rects):
        assert rect.cut_to(canvas.window) == pytest.approx(rect)
        assert not any(rect.overlaps(other) for other in rects[:number])
    assert min(min(control.rect[2:]) for control in canvas.controls) >= 44


def test_tab_reaches_every_button_and_f1_lists_the_tools_keys():
    designer, reached = Designing("classic"), set()
    for _ in designer.buttons:
        designer.press("tab")
        reached.add(designer.shell.focused)
    assert reached == set(designer.buttons)
    designer.press("f1")
    assert "C Corridor" in designer.text


def test_a_whole_drag_within_one_slow_frame_keeps_its_corners():
    from panda3d.core import ButtonEvent, ButtonMap

    from mazeblocks.engine.devices.events import EventReader
    from mazeblocks.engine.devices.keys import DeviceEvent

    designer, device = blank(), Mock()
    first, corner, last = (designer.pixel_of(cell) for cell in ((0, 0), (0, 1), (2, 1)))
    device.get_pointer.return_value = Mock(x=last[0], y=last[1], in_window=True)
    reader = EventReader(Mock(get_input_device=lambda _: device, get_keyboard_map=ButtonMap), designer.shell)
    reader._trail = lambda: [first, first, corner, last, last]
    reader._button_events = lambda: [
        DeviceEvent(how, "mouse1", 0) for how in (ButtonEvent.T_down, ButtonEvent.T_up)
    ]
    reader.pump()
    assert rows(designer) == ["S . .", "NE EW W"]


def test_the_panels_catch_up_with_a_stroke_as_it_ends():
    designer = blank()
    designer.drag((0, 0), (1, 0), release=False)
    assert "unsaved changes" in designer.text
    designer.shell.pointer_up(designer.pixel_of((2, 0)))
    designer.click("E:more")
    assert rows(designer)[0] == "E EW W ."
    assert "4 Width" in designer.text


def test_the_zoom_tip_stands_below_a_large_board():
    designer = Designing()
    designer.fill_in("width", "32")
    designer.fill_in("height", "32")
    shapes = designer.shell.canvas.shapes
    (tip,) = (one for one in shapes if getattr(getattr(one, "art", None), "text", "").startswith("Wheel"))
    assert tip.rect.y >= designer.pixel_of((0, 31.5))[1]


def test_f1_begins_with_the_keys_for_files():
    designer = Designing(size=(960, 560))
    designer.press("f1")
    assert {"Save, Save As", "New, Open", "Undo, redo"} <= set(designer.shell.canvas.texts())
