"""New, Open, Save and share codes."""

import errno
import os
import shutil

import pyperclip
import pytest

import mazeblocks
from mazeblocks import load_level, share_code
from mazeblocks.core.solution import Solution
from mazeblocks.store.disk import shipped_levels_folder
from mazeblocks.store.library import own_worlds
from mazeblocks_editor.files import document
from mazeblocks_editor.model import analysis
from tests.support.editing import Designing

CLASSIC = (shipped_levels_folder() / "classic.toml").read_text()
PLAIN = 'name = "Plain"\npar = 2\nrooms = ["NE EW ES", "NEW NESW SW", "NW NS NES"]\n'


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "plain.toml"
    path.write_text(PLAIN)
    return path


def edited(level):
    """One swap nearer the classic board's solution."""
    designer = Designing(level)
    designer.press("v", "shift+right")
    return designer


def test_a_new_level_goes_to_the_level_list_with_its_par_and_the_files_name(home):
    designer = Designing()
    designer.drag((0, 0), (4, 0), (4, 4))
    designer.press("v")
    designer.drag((2, 0), (2, 1))
    designer.click("save")
    designer.type("Über 迷路\n")
    (entry,) = own_worlds()[0].entries
    assert (entry.path, entry.level.name, entry.level.par) == (home / "levels/Über 迷路.toml", "Über 迷路", 1)
    assert not designer.modified


@pytest.mark.parametrize(
    ("name", "file_name"),
    [("../a/b\\c", "a-b-c"), ("<red>é <", "red-é"), ("World", "world-level"), ("///", "level")],
)
def test_any_name_is_kept_as_typed_and_gives_a_safe_file_name(name, file_name, home):
    designer = Designing("rooms = 'E W'")
    designer.fill_in("name", name)
    assert name in designer.text
    designer.press("ctrl+s", "enter")
    assert load_level(home / "levels" / f"{file_name}.toml").name == name


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("a*/b", "cannot contain '*'"),
        (".a/b", "hidden from the game"),
        ("a/", "Type a name"),
        ("what?", "cannot contain '?'"),
        ("world", "is reserved"),
        (".hidden", "hidden from the game"),
        (" ", "Type a name"),
        ("é" * 130, "too long"),
    ],
)
def test_a_bad_file_name_is_refused_in_the_dialog(typed, words, home):
    designer = edited("classic")
    designer.click("save as")
    designer.type(f"{typed}\n")
    assert words in designer.text
    assert designer.modified
    assert not (home / "levels").exists()


def test_save_as_offers_the_players_own_folder_for_a_shipped_level(home):
    edited("classic").save_as("variation")
    assert load_level(home / "levels/variation.toml").par == 1


def test_the_mark_goes_when_undo_returns_to_the_saved_state(file):
    designer = edited(file)
    assert designer.shell.title == "*Plain — Maze Blocks Editor"
    designer.press("ctrl+s", "ctrl+z")
    assert designer.modified
    designer.press("ctrl+y")
    assert designer.shell.title == "Plain — Maze Blocks Editor"


def test_a_saved_par_is_proved_or_absent(file, monkeypatch):
    designer = edited(file)
    designer.press("ctrl+s")
    assert load_level(file).par == 1
    monkeypatch.setattr(analysis, "solve_from", lambda *_, **__: Solution.bounded(None, 1))
    designer.press("m", "ctrl+s")
    assert load_level(file).par is None
    assert "not proved" in designer.text


def test_a_par_that_was_wrong_in_the_file_is_put_right(file):
    file.write_text(PLAIN.replace("par = 2", "par = 5"))
    Designing(file).press("ctrl+s")
    assert load_level(file).par == 2


def test_an_unchanged_file_keeps_its_bytes_whatever_their_style(file):
    data = ("# mine\r\n" + PLAIN.replace("par = 2\n", "")).encode("utf-16")
    file.write_bytes(data)
    edited(file).press("ctrl+z", "ctrl+s")
    assert file.read_bytes() == data
    assert list(file.parent.iterdir()) == [file]


def test_a_copy_of_a_nameless_file_keeps_the_name_on_show(file):
    file.write_text("rooms = 'E W'")
    Designing(file).save_as("other")
    assert load_level(file.with_name("other.toml")).name == "plain"


def test_comments_and_the_intended_solution_outlive_an_edit_with_no_question_and_no_backup(file):
    file.write_text(PLAIN + 'solution = ["0,0:E"]  # my idea\n')
    designer = edited(file)
    designer.press("ctrl+s")
    assert not designer.modified
    assert 'solution = ["0,0:E"]  # my idea\n' in file.read_text()
    assert [path.name for path in file.parent.iterdir()] == [file.name]
    assert load_level(file).par == 1


def test_a_number_sign_in_a_name_is_no_comment(file):
    file.write_text(PLAIN.replace("Plain", "No. #1"))
    designer = edited(file)
    designer.press("ctrl+s")
    assert not designer.modified


def test_another_file_is_replaced_only_when_asked(file):
    other = file.with_name("other.toml")
    other.write_text("theirs")
    designer = edited(file)
    designer.save_as("other")
    designer.press("enter")
    assert other.read_text() == "theirs"
    assert (type(designer.screen).__name__, designer.shell.focused) == ("SaveBrowser", "file")
    designer.press("enter")
    designer.click("replace")
    assert designer.screen is designer.editor
    assert (load_level(other).par, file.read_text()) == (1, PLAIN)


def test_a_file_that_changed_on_disk_is_never_overwritten_unasked(file):
    designer = edited(file)
    file.write_text("theirs")
    designer.press("ctrl+s")
    assert "has changed" in designer.text
    file.write_text("theirs again")
    designer.click("overwrite")
    assert file.read_text() == "theirs again"
    designer.click("overwrite")
    assert load_level(file).par == 1


def test_a_failed_save_says_why_and_keeps_the_draft_and_the_window(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    designer = edited(file)
    monkeypatch.setattr(os, "fsync", full)
    designer.shell.ask_to_quit()
    designer.press("enter")
    assert "Not saved" in designer.text
    assert "no space left" in designer.text
    designer.wait(1)
    assert "no space left" in designer.text
    assert (designer.shell.running, designer.modified, file.read_text()) == (True, True, PLAIN)


def test_a_levels_folder_that_cannot_be_made_is_named(home):
    (home / "levels").write_text("in the way")
    designer = Designing()
    designer.save_as("mine")
    assert "levels: cannot be made" in designer.text


def test_an_unsolvable_level_is_saved_with_a_warning(home):
    designer = Designing()
    designer.save_as("closed")
    assert "unsolvable" in designer.shell.notice
    assert load_level(home / "levels/closed.toml").par is None


def test_a_draft_that_would_not_load_is_named_by_save_and_kept_for_recovery(file):
    designer = edited(file)
    designer.fill_in("name", " ")
    designer.press("ctrl+s")
    assert "needs a name" in designer.shell.notice
    assert file.read_text() == PLAIN
    designer.editor.files.workspace.recovery.release()
    restarted = Designing()
    restarted.click("restore")
    assert restarted.draft == designer.draft


def test_a_shipped_level_of_an_installed_game_is_saved_as_a_copy(home, tmp_path, monkeypatch):
    (tmp_path / "levels").mkdir()
    shipped = shutil.copy(shipped_levels_folder() / "classic.toml", tmp_path / "levels")
    monkeypatch.setattr(mazeblocks, "__file__", str(tmp_path / "__init__.py"))
    monkeypatch.setattr(document, "shipped_levels_folder", lambda: tmp_path / "levels")
    edited(shipped).press("ctrl+s")
    assert (tmp_path / "levels/classic.toml").read_text() == CLASSIC
    assert load_level(home / "levels/classic.toml").par == 1


@pytest.mark.parametrize("action", ["close", "new", "open"])
@pytest.mark.parametrize("answer", ["save", "discard", "cancel"])
def test_closing_new_and_open_ask_about_unsaved_work(action, answer, file):
    designer = edited(file)
    draft = designer.draft
    if action == "close":
        designer.press("f5")
        designer.shell.ask_to_quit()
        designer.shell.ask_to_quit()
    elif action == "new":
        designer.press("ctrl+n", "enter")
    else:
        designer.press("ctrl+o")
        designer.type("classic\n")
    designer.click(answer)
    assert designer.screen is designer.editor
    assert (designer.shell.running and designer.draft == draft) == (answer == "cancel")
    assert load_level(file).par == (1 if answer == "save" else 2)


def test_open_lists_recent_files_and_shipped_levels_and_goes_through_folders(file):
    Designing(file)
    designer = Designing()
    designer.click("open", "place:shipped", f"file:{shipped_levels_folder() / 'classic.toml'}")
    assert designer.draft.name == "Classic"
    designer.click("open", f"file:{file}")
    assert designer.draft.name == "Plain"
    designer.press("ctrl+o")
    (inner := file.parent / "inner").mkdir()
    designer.type(f"{file.parent}\n")
    designer.click(f"file:{inner}")
    assert f"file:{file}" not in designer.buttons
    designer.click("up")
    assert f"file:{file}" in designer.buttons


def test_a_broken_file_gets_the_loaders_message_and_the_draft_stays(file):
    designer = edited("classic")
    draft = designer.draft
    file.write_text("rooms = 'E Q'")
    designer.press("ctrl+o")
    designer.type(f"{file}\n")
    assert 'row 1, column 2: found "Q"' in designer.text
    designer.press("escape")
    assert (designer.screen, designer.draft) == (designer.editor, draft)


def test_a_file_that_is_yet_to_be_is_made_by_the_first_save(tmp_path):
    designer = Designing(tmp_path / "Fresh.toml")
    assert not (tmp_path / "Fresh.toml").exists()
    designer.press("ctrl+s")
    assert load_level(tmp_path / "Fresh.toml").name == "Fresh"


def test_share_codes_are_copied_and_pasted(clipboard):
    Designing("classic").click("copy")
    assert clipboard.text == share_code(load_level("classic"))
    designer = Designing()
    designer.press("ctrl+v")
    assert "Opened “Classic” from the share code" in designer.shell.notice
    assert (designer.draft.level(2), designer.modified) == (load_level("classic"), True)
    for text, words in (
        (clipboard.text[:-3], "damaged"),
        ("hello", "no share code"),
        ("", "no share code"),
    ):
        clipboard.text = text
        designer.click("paste")
        assert words in designer.text
    assert designer.draft.name == "Classic"


@pytest.mark.parametrize("chords", [["ctrl+c"], ["ctrl+v"], ["f2", "ctrl+v"], ["f2", "ctrl+x"]])
def test_without_a_clipboard_it_says_so(chords, monkeypatch):
    def lacking(*_):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", lacking)
    monkeypatch.setattr(pyperclip, "paste", lacking)
    designer = Designing("classic")
    designer.press(*chords)
    assert "clipboard cannot be reached" in designer.text
    assert not designer.modified


def test_save_as_stays_open_with_its_name_and_folder_after_a_failure(file, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    designer = Designing(file)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        designer.save_as("other")
    assert "no space left" in designer.text
    designer.press("enter")
    assert (designer.screen, file.with_name("other.toml").exists()) == (designer.editor, True)


def test_a_missing_folder_is_made_when_asked_and_is_a_world(home):
    designer = edited("classic")
    designer.save_as("castle/keep")
    designer.click("cancel")
    assert not (home / "levels").exists()
    designer.click("confirm", "make folder")
    assert [entry.path for world in own_worlds() for entry in world.entries] == [
        home / "levels/castle/keep.toml"
    ]


def test_space_on_save_as_keeps_the_name_on_offer(home):
    designer = Designing()
    designer.shell.focus_by_name("save as")
    designer.type(" \n")
    assert (home / "levels/untitled.toml").exists()


def test_down_and_enter_open_the_latest_file(file):
    Designing("classic")
    Designing(file)
    designer = Designing()
    designer.press("ctrl+o", "down", "enter")
    assert designer.draft.name == "Plain"
    designer.press("ctrl+o", "down", "down", "enter")
    assert designer.draft.name == "Classic"


def test_a_changed_file_can_be_reloaded_and_that_undone(file):
    designer = edited(file)
    mine = designer.draft
    file.write_text("broken")
    designer.press("ctrl+s")
    designer.click("reload")
    assert ("bad TOML" in designer.shell.notice, designer.draft) == (True, mine)
    file.write_text(PLAIN.replace("Plain", "Theirs"))
    designer.press("ctrl+s")
    designer.click("reload")
    assert (designer.draft.name, designer.modified) == ("Theirs", False)
    designer.press("ctrl+z")
    assert (designer.draft, designer.modified) == (mine, True)


@pytest.mark.parametrize("chords", [["ctrl+n", "enter"], ["ctrl+o", "down", "enter"], ["ctrl+shift+s"]])
def test_an_old_notice_goes_with_the_next_file_or_save(chords, file):
    designer = Designing(file)
    designer.shell.notify("Old news.")
    designer.press(*chords)
    assert designer.shell.notice is None


def test_a_save_warns_of_a_broken_solution(tmp_path):
    (path := tmp_path / "a.toml").write_text(
        'rooms = ["E . W", ". EW ."]\ngoal = "2,0"\nsolution = ["0,1:E"]'
    )
    designer = Designing(path)
    designer.press("ctrl+s")
    assert "Saved" in designer.shell.notice
    assert "intended solution is broken" in designer.shell.notice


def test_the_notice_of_a_broken_file_goes_when_the_file_is_put_back(file):
    designer, sound = Designing(file), file.read_bytes()
    for data, told in ((b"rooms = [", True), (sound, False)):
        designer.shell.active = False
        designer.wait(0.05)
        file.write_bytes(data)
        designer.shell.active = True
        designer.wait(0.05)
        assert ("cannot be loaded" in designer.text) == told


def test_left_and_right_do_not_strand_the_focus_in_the_new_dialog():
    designer = Designing()
    designer.press("ctrl+n", "right")
    assert designer.shell.focused == "kind:maze"
    designer.press("up")
    assert designer.shell.focused == "close"
    designer.press("left")
    assert designer.shell.focused == "kind:maze"
