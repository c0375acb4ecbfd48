"""A shortcut, a dialog or another program interrupts the designer, who must find things as they were."""

import pytest

from mazeblocks import load_level
from tests.support.editing import Designing

MAZE = 'name = "Hall"\nrooms = ["E SW .", ". NE W"]\n'


@pytest.fixture
def file(tmp_path):
    (tmp_path / "hall.toml").write_text(MAZE)
    return tmp_path / "hall.toml"


@pytest.mark.parametrize("field", ["name", "notes"])
@pytest.mark.parametrize(
    "chords", ["ctrl+s", "f1 escape", "f5 escape", "ctrl+o escape", "ctrl+n escape", "ctrl+shift+s escape"]
)
def test_the_caret_comes_back_after_a_shortcut(field, chords, file):
    designer = Designing(file)
    board = designer.layout
    designer.click(field)
    designer.press("ctrl+a")
    designer.type("One!")
    designer.press("left", *chords.split())
    designer.type(" more")
    designer.press("ctrl+s")
    assert getattr(load_level(file), field) == "One more!"
    assert designer.layout == board


def test_the_caret_comes_back_after_a_first_save_and_a_typed_number_is_saved(home):
    designer = Designing(MAZE)
    designer.click("width")
    designer.press("ctrl+a")
    designer.type("1")
    designer.press("ctrl+s", "enter")
    assert load_level(home / "levels/hall.toml").rooms.width == 1
    designer.type("2\n")
    assert designer.draft.size == (12, 2)


def test_the_first_arrow_moves_in_a_dialog():
    designer = Designing()
    designer.press("ctrl+n", "down", "enter")
    assert designer.draft.kind_name != "maze"
    designer.press("m", "ctrl+right", "ctrl+n", "enter", "right")
    assert designer.shell.focused == "discard"


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        (r"\u202egnp.lmot\u007f\u009b", "gnp-lmot"),
        ("~", "level"),
        ("~root", "root"),
        (r"a\u2066b\u200f", "a-b"),
    ],
)
def test_the_name_on_offer_can_be_saved_and_is_printable(name, stem, home):
    designer = Designing(f'name = "{name}"\nrooms = "E W"')
    assert designer.shell.title.isprintable()
    designer.press("ctrl+s", "enter")
    assert [path.name for path in (home / "levels").iterdir()] == [f"{stem}.toml"]


@pytest.mark.parametrize(("odd", "stem"), [("~", "hall"), ("a\u202eb", "hall"), ("My Hall", "My Hall")])
def test_a_files_own_name_is_offered_only_if_it_can_be_saved(odd, stem, file):
    designer = Designing(file.rename(file.with_stem(odd)))
    designer.press("ctrl+shift+s", "enter")
    assert designer.editor.files.document.path == file.with_stem(stem)
    assert designer.screen is designer.editor


def test_a_direction_character_is_refused_in_a_typed_file_name():
    designer = Designing(MAZE)
    designer.save_as("a\u202eb")
    assert r"cannot contain '\u202e'" in designer.text


def come_back(designer):
    for designer.shell.active in (False, True):
        designer.wait(0.05)


def test_a_changed_file_is_reloaded_with_the_focus_and_that_can_be_undone(file):
    designer = Designing(file)
    designer.press("l")
    file.write_text(MAZE.replace("Hall", "Nave"))
    come_back(designer)
    assert (designer.draft.name, designer.modified) == ("Nave", False)
    assert designer.editor.draft_editor.brush.tool.name == "lock"
    designer.press("ctrl+z")
    assert designer.draft.name == "Hall"


def test_edits_and_a_broken_file_both_keep_the_draft(file):
    designer = Designing(file)
    file.write_text("rooms = [")
    come_back(designer)
    assert designer.draft.name == "Hall"
    assert "hall.toml" in designer.shell.notice
    designer.press("m")
    edited = designer.draft
    file.write_text(MAZE.replace("Hall", "Nave"))
    come_back(designer)
    assert designer.draft == edited
    assert "changed on disk" in designer.shell.notice


@pytest.mark.parametrize("clicks", [["save"], ["save as", "close"], ["open", "close"], ["undo", "redo"]])
def test_the_caret_stays_after_a_click_on_the_toolbar(clicks, file):
    designer = Designing(file)
    board = designer.layout
    designer.click("name")
    designer.press("ctrl+a")
    designer.type("One")
    designer.click(*clicks)
    designer.type(" more")
    designer.click("save")
    assert (load_level(file).name, designer.layout) == ("One more", board)
