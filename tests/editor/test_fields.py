"""Text fields, and the other rows that a kind can put in the settings panel."""

from dataclasses import replace

import pytest

from mazeblocks.core.errors import Refused
from mazeblocks.ui.toolkit.widgets import Option
from mazeblocks_editor.model import rows
from tests.support.editing import Designing


@pytest.fixture
def designer():
    return Designing("classic")


def pixel_in(designer, field, across, down=22):
    rect = designer.buttons[field].rect
    return rect.x + across, rect.y + down


def test_typing_sets_off_no_shortcut_and_one_visit_is_one_step(designer):
    layout = designer.layout
    designer.press("f2")
    designer.type("mrx zy?[é\n")
    assert (designer.draft.name, designer.layout, designer.shell.focused) == ("mrx zy?[é", layout, None)
    designer.press("f2", "end")
    designer.type("!!")
    designer.press("ctrl+z")
    assert "mrx zy?[é" in designer.shell.canvas.texts()
    designer.press("escape", "ctrl+z")
    assert not designer.modified


@pytest.mark.parametrize("field", ["name", "notes", "width"])
@pytest.mark.parametrize("chord", ["ctrl+z", "ctrl+y", "ctrl+shift+z", "ctrl+r", "ctrl+down"])
def test_keys_in_a_field_leave_the_board_alone(designer, field, chord):
    designer.press("m", "shift+m", "ctrl+z")
    draft = designer.draft
    designer.click(field)
    designer.press(chord)
    assert designer.draft == draft


def test_undo_and_redo_in_a_field_are_for_its_text(designer):
    designer.press("f2")
    designer.type("Other")
    designer.press("ctrl+z", "ctrl+z")
    assert not designer.modified
    designer.press("ctrl+y")
    assert (designer.draft.name, designer.shell.focused) == ("Other", "name")


@pytest.mark.parametrize("button", ["save", "save as", "playtest", "scramble", "copy"])
@pytest.mark.parametrize(
    ("name", "mark", "words"), [(" ", "Needed", "needs a name"), ("n" * 300, "300 of ", "name is too long")]
)
def test_a_bad_name_is_marked_at_once_and_focused_by_what_needs_it(designer, button, name, mark, words):
    assert mark not in designer.text
    designer.press("f2")
    designer.shell.typed(name)
    assert mark in designer.text
    designer.click(button)
    assert words in designer.shell.notice
    assert designer.shell.focused == "name"
    designer.type("a")
    designer.wait(0.05)
    assert designer.shell.notice is None


@pytest.mark.parametrize(
    ("chords", "result"),
    [
        (["home", "right", "delete"], "o_e two e\u0301"),
        (["backspace"], "one two _"),
        (["left", "left", "ctrl+backspace"], "one _ e\u0301"),
        (["home", "ctrl+shift+right"], "_ two e\u0301"),
        (["home", "shift+right", "shift+right", "right"], "on_e two e\u0301"),
        (["home", "ctrl+shift+right", "ctrl+x", "end", "ctrl+v"], " two e\u0301one_"),
        (["ctrl+a"], "_"),
    ],
)
def test_caret_selection_and_clipboard(designer, chords, result, clipboard):
    designer.press("f2")
    designer.type("one two e\u0301")
    designer.press(*chords)
    designer.type("_")
    assert designer.draft.name == result


def test_the_pointer_places_the_caret_selects_by_a_drag_and_takes_a_word_by_a_double_click(designer):
    shell = designer.shell
    designer.fill_in("name", "left right")
    shell.pointer_down(pixel_in(designer, "name", 3))
    shell.pointer_up(pixel_in(designer, "name", 3))
    designer.type("far ")
    for _ in range(2):
        shell.pointer_down(pixel_in(designer, "name", 16))
        shell.pointer_up(pixel_in(designer, "name", 16))
    designer.type("top")
    assert designer.draft.name == "top left right"
    shell.pointer_down(pixel_in(designer, "name", 190))
    shell.pointer_moved(pixel_in(designer, "name", 10))
    shell.pointer_up(pixel_in(designer, "name", 10))
    designer.type("x")
    assert designer.draft.name == "x"


def test_pasted_lines_stay_lines_only_in_the_notes(designer, clipboard):
    clipboard.text = "one\r\ntwo\0\n"
    designer.press("f2", "ctrl+v")
    designer.click("notes")
    designer.press("ctrl+a", "ctrl+v", "up", "up")
    designer.type("0\n")
    assert (designer.draft.name, designer.draft.notes) == ("one two ", "0\none\ntwo \n")


@pytest.mark.parametrize("field", ["author", "notes"])
def test_a_long_text_scrolls_to_keep_the_caret_in_sight(designer, field, clipboard):
    clipboard.text = "first " + "word " * 300 + "last"
    designer.click(field)
    designer.press("ctrl+a", "ctrl+v")
    assert ("first" in designer.text, "last" in designer.text) == (False, True)
    designer.press("ctrl+home")
    assert ("first" in designer.text, "last" in designer.text) == (True, False)


def test_every_sort_of_row_hands_over_its_value(designer, monkeypatch):
    heard = []

    def change(value):
        heard.append(value)
        if value == 9:
            raise Refused("Not nine.")
        return replace(designer.layout, locked=frozenset({designer.layout.start}))

    settings = [
        rows.Row("heading", "Rules"),
        rows.Number("turns", "Turns", 3, range(1, 10), change),
        rows.Span("tall", "Tall", (2, 2), range(1, 6), change),
        rows.Switch("wet", "Wet", False, change),
        rows.Choice("way", "Way", "a", {"a": Option("A", "First"), "b": Option("B", "Second")}, change),
        rows.Text("stacks", "Stacks", "", change),
    ]
    monkeypatch.setattr(type(designer.draft.kind), "settings", lambda self, layout: settings)
    designer.shell.redraw()
    designer.fill_in("turns", "9")
    assert (designer.shell.notice, designer.modified) == ("Not nine.", False)
    designer.click("turns:more", "tall:least:more", "tall:most:less", "wet", "way:B", "stacks")
    designer.type("I")
    assert heard == [9, 4, (3, 3), (1, 1), True, "b", "I"]
    assert designer.modified


def test_a_click_on_untitled_lets_typing_replace_it():
    designer = Designing()
    designer.click("name")
    designer.type("My first\n")
    assert designer.draft.name == "My first"
