"""Recovery files and the list of recent files."""

import json
import shutil
from pathlib import Path

import pytest

from mazeblocks import load_level
from mazeblocks.store.files import parse_level
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks_editor.files.document import RecentFiles
from mazeblocks_editor.files.workspace import last_place
from tests.support.editing import Designing

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "editor-format-1"
KEPT = json.loads(next(FORMAT_1.rglob("recovery/*.json")).read_text())


def kept(home):
    return list(home.glob("editor/recovery/*.json"))


def working(level=None):
    designer = Designing(level)
    designer.press("m")
    designer.wait(0.6)
    return designer


def crash(designer):
    """The system lets go of the lock, and nothing more is written."""
    designer.editor.files.workspace.recovery.release()


def test_format_1_is_still_read(home, tmp_path, monkeypatch):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for name in ("first.toml", "second.toml"):
        Path(name).touch()
    assert RecentFiles().paths() == [Path("second.toml"), Path("first.toml")]
    designer = Designing()
    assert "Half done" in designer.text
    designer.press("enter")
    assert designer.modified
    assert designer.draft.level() == parse_level(
        'name = "Half done"\nnotes = "Two\\nlines"\nrooms = ["E SW .", ". NE W"]\nlocked = ["1,1"]'
    )


def test_format_2_is_still_read(home, tmp_path, monkeypatch):
    shutil.copytree(FORMAT_1.with_name("editor-format-2"), home, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    assert last_place() == (Path("tides/reef.toml"), Path("tides"), True)
    designer = Designing()
    assert "“Not filed” and 1 other level" in designer.text
    designer.press("enter")
    restored = [(one.draft.name, one.path, one.folder) for one in designer.editor.files.workspace.unsaved]
    assert restored == [("Reef", Path("tides/reef.toml"), None), ("Not filed", None, Path("tides"))]


def test_edits_that_never_pause_are_kept_all_the_same(home):
    designer = Designing()
    for _ in range(10):
        designer.press("ctrl+right")
        designer.wait(0.1)
    assert len(json.loads(kept(home)[0].read_text())["draft"]["rooms"][0].split()) > 5


@pytest.mark.parametrize("chords", [["ctrl+z"], ["ctrl+s", "enter"], ["ctrl+n", "enter", "tab", "enter"]])
def test_nothing_is_left_once_the_work_is_undone_saved_or_discarded(chords, home):
    designer = working()
    assert len(kept(home)) == 1
    designer.press(*chords)
    assert list((home / "editor/recovery").iterdir()) == []


def test_quitting_without_saving_leaves_nothing(home):
    designer = working()
    designer.shell.ask_to_quit()
    designer.click("discard")
    designer.editor.files.shut_down()
    assert kept(home) == []


def test_a_running_editors_work_is_not_offered_and_each_crash_is_offered_once(home):
    first, second = working(), working("classic")
    assert second.screen is second.editor
    crash(first)
    crash(second)
    third, fourth, fifth = Designing(), Designing(), Designing()
    assert fifth.screen is fifth.editor
    third.click("restore")
    fourth.click("restore")
    assert {third.draft, fourth.draft} == {first.draft, second.draft}
    assert len(kept(home)) == 2


def test_an_offer_is_only_dropped_by_discard(home):
    crash(working())
    Designing().press("escape")
    Designing().click("not now")
    Designing().click("discard")
    assert kept(home) == []


@pytest.mark.parametrize("meddled", [False, True])
def test_restored_work_knows_its_file_and_whether_that_has_changed(meddled, tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("rooms = 'E W .'")
    crash(working(file))
    if meddled:
        file.write_text("rooms = 'E W'")
    designer = Designing()
    designer.press("enter", "ctrl+s")
    assert ("has changed" in designer.text) == meddled
    assert load_level(file).start == ((0, 0) if meddled else (2, 0))


@pytest.mark.parametrize(
    "text",
    ["", "[]", '{"format": 1', "[" * 100_000, '{"format": "1"}', json.dumps(KEPT | {"time": 1e99})]
    + [json.dumps(KEPT | {"draft": KEPT["draft"] | fault}) for fault in ({"rooms": 3}, {"goal": "9,9"})],
    ids=range(8),
)
def test_a_damaged_file_is_set_aside_and_the_others_are_offered(text, home):
    shutil.copytree(FORMAT_1, home, dirs_exist_ok=True)
    (home / "editor/recovery/bad.json").write_text(text)
    (home / "editor/recent.json").write_text(text)
    designer = Designing()
    designer.click("not now")
    assert "damaged" in designer.shell.notice
    assert (home / "editor/recovery/bad.damaged").read_text() == text
    assert RecentFiles().paths() == []


@pytest.mark.parametrize("newer", [{"format": 3}, {"draft": {"kind": "hexagons"}}])
def test_a_newer_editors_file_is_left_alone(newer, home):
    (home / "editor/recovery").mkdir(parents=True)
    (home / "editor/recovery/new.json").write_text(json.dumps(KEPT | newer))
    assert "newer" in Designing().shell.notice
    assert len(kept(home)) == 1


def test_a_recovery_folder_that_cannot_be_written_is_told_of_and_tried_again(home):
    (home / "editor").write_text("in the way")
    designer = working()
    assert "recovery file cannot be written" in designer.shell.notice
    (home / "editor").unlink()
    designer.wait(0.6)
    assert len(kept(home)) == 1


def test_two_editors_add_to_one_list_of_recent_files(tmp_path):
    one, other = RecentFiles(), RecentFiles()
    for recent, name in ((one, "a"), (other, "b"), (one, "c"), (other, "a")):
        (tmp_path / name).touch()
        recent.add(tmp_path / name)
    assert [path.name for path in one.paths()] == ["a", "c", "b"]


def test_a_double_click_on_discard_drops_one_draft(home):
    for designer in (working(), working("classic")):
        crash(designer)
    Designing().double_click("discard")
    assert len(kept(home)) == 1


def test_the_offer_shows_the_drafts_board_size_and_file(tmp_path):
    file = tmp_path / "mine.toml"
    file.write_text("rooms = 'E W .'")
    crash(working(file))
    designer = Designing()
    assert "Maze, 3x1" in designer.text
    assert "mine.toml" in "".join(designer.shell.canvas.texts())
    arts = [getattr(shape, "art", None) for shape in designer.shell.canvas.shapes]
    assert [art.level.rooms.width for art in arts if isinstance(art, Thumbnail)] == [3]
