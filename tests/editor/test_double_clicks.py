"""The second half of a double click acts on what the first did, or not at all."""

import math

import pytest

from tests.support.editing import Designing
from tests.support.runners import ManualRunner
from tests.support.screens import GameDriver


def over_discard():
    """A designer with unsaved work in Open, and the pixel of a file where Discard will appear."""
    designer = Designing()
    designer.press("m", "ctrl+q")
    x, y = designer.pixel_of("discard")
    designer.press("escape", "ctrl+o")
    rows = [control.rect for name, control in designer.buttons.items() if name.startswith("file:")]
    near = ((x + across, y + down) for across in (0, 12) for down in range(-18, 19, 6))
    return designer, next(pixel for pixel in near if any(row.inset(2).holds(pixel) for row in rows))


@pytest.mark.parametrize(("pause", "kept"), [(0, True), (0.3, True), (0.5, False)])
def test_a_file_in_open_does_not_answer_the_question_that_it_raises(pause, kept):
    designer, pixel = over_discard()
    designer.double_click(pixel, pause)
    assert ("Unsaved work" in designer.text, designer.modified) == (kept, kept)


def test_a_scramble_is_not_cancelled():
    designer = Designing("classic", runner=ManualRunner())
    designer.click("scramble")
    designer.double_click("go")
    assert "cancel" in designer.buttons


def test_nothing_falls_through_to_the_board_as_a_dialog_closes():
    designer = Designing()
    designer.click("tool:lock", "scramble")
    designer.double_click("close")
    assert (designer.screen, designer.modified) == (designer.editor, False)


def test_nothing_falls_through_to_a_field_as_save_as_closes():
    designer = Designing(size=(960, 640))
    fields = [control.rect for control in designer.buttons.values() if control.field]
    designer.click("save as")
    confirm = designer.buttons["confirm"].rect
    pixel = confirm.cut_to(next(filter(confirm.overlaps, fields))).centre
    designer.double_click(pixel)
    assert (designer.screen, designer.shell.focused) == (designer.editor, None)


def test_quick_clicks_on_one_button_or_on_the_board_all_land():
    designer = Designing()
    designer.double_click("E:more")
    assert designer.draft.size == (7, 5)
    designer.double_click("undo")
    assert designer.draft.size == (5, 5)
    designer.click("tool:lock")
    designer.double_click(designer.pixel_of((2, 2)))
    assert not designer.layout.locked
    designer.press("ctrl+z")
    assert designer.layout.locked == {(2, 2)}


def test_a_quick_click_elsewhere_lands():
    designer = Designing()
    for name in ("new", "kind:cloud"):
        pixel = designer.pixel_of(name)
        designer.shell.pointer_down(pixel, from_user=True)
        designer.shell.pointer_up(pixel)
    assert designer.draft.kind_name == "cloud"


def test_the_game_is_guarded_too():
    game = GameDriver()
    game.shell.player.change_settings(open_everything=True)
    game.press("escape")
    game.click("level:classic")
    board = game.pixel_of((1, 1))
    game.click("leave", "jump:Maze", "world:2")
    cards = (control for name, control in game.buttons.items() if name.startswith("level:"))
    card = min(cards, key=lambda control: math.dist(control.rect.centre, board))
    game.double_click(card.rect.centre)
    assert game.shell.top is game.screen
    assert game.picture.selected is None
