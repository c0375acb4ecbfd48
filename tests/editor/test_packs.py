"""The pack panel, and the ways in and out of it."""

import os
import shutil

import pytest

from mazeblocks import load_level, save_pack
from mazeblocks.store.disk import home
from mazeblocks.store.packs.pack import read_pack
from mazeblocks.store.world_files import list_world
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.screens.pack_panel import PackPanel
from tests.support.editing import ONE_MOVE, WORLD, Designing, at_panel, contents, names
from tests.support.runners import ManualRunner

CHANGES = {
    "earlier": (["ctrl+left"], ["A", "C", "B"]),
    "later": (["ctrl+right"], ["C", "B", "A"]),
    "duplicate": (["ctrl+d"], ["C", "A", "A copy", "B"]),
    "delete": (["delete"], ["C", "B"]),
    "rename": (["f2", "B\n"], ["C", "B", "B"]),
}


def make(designer, steps):
    for step in steps:
        designer.type(step) if "\n" in step else designer.press(step)


@pytest.mark.parametrize("change", CHANGES)
def test_each_change_is_on_disk_at_once_and_can_be_undone_and_redone(change, folder):
    designer, before, (steps, after) = at_panel(folder), contents(folder), CHANGES[change]
    make(designer, steps)
    assert names(folder) == after
    assert "# My world" in (folder / "world.toml").read_text()
    designer.press("ctrl+z")
    assert contents(folder) == before
    designer.press("ctrl+y", "escape")
    assert names(folder) == after
    assert load_level(designer.editor.files.document.path).name == designer.draft.name


@pytest.mark.parametrize("change", CHANGES)
def test_a_kill_at_any_write_loses_no_level(change, folder, home, monkeypatch):
    snapshots, replace = [], os.replace

    def spied(*paths):
        replace(*paths)
        snapshots.append(shutil.copytree(folder, folder.with_name(f"snapshot-{len(snapshots)}")))

    designer = at_panel(folder)
    monkeypatch.setattr(os, "replace", spied)
    make(designer, CHANGES[change][0])
    assert snapshots
    for snapshot in snapshots:
        assert len(names(snapshot)) >= 3
    if change == "delete":
        assert load_level(home / "editor/deleted/a.toml").name == "A"


def test_labels_and_theme_are_saved_and_undone_and_a_bad_title_is_refused(folder):
    designer = at_panel(folder)
    designer.fill_in("pack name", "Ebb")
    designer.fill_in("pack author", "You")
    designer.click("theme", "theme:tide-mill")
    world = list_world(folder).described
    assert (world.name, world.author, world.theme != "keep") == ("Ebb", "You", True)
    designer.fill_in("pack name", "x" * 300)
    assert "Not changed" in designer.shell.notice
    designer.press(*["ctrl+z"] * 3)
    assert (folder / "world.toml").read_text() == WORLD
    assert "Tides" in designer.shell.canvas.texts()


def test_undo_in_the_panel_keeps_what_was_painted_since(folder):
    designer = at_panel(folder)
    make(designer, ["f2", "Reef\n", "enter"])
    designer.press("m", "ctrl+s", "ctrl+p", "ctrl+z")
    assert (load_level(folder / "a.toml").name, load_level(folder / "a.toml").start) == ("A", (2, 0))


def test_a_new_level_stays_in_the_pack_with_its_author_even_after_a_crash(folder):
    designer = Designing(folder / "a.toml")
    designer.press("ctrl+n", "enter")
    designer.fill_in("name", "0 Last")
    designer.editor.files.shut_down()
    designer = Designing()
    designer.click("restore", "save")
    assert names(folder) == ["C", "A", "B", "0 Last"]
    assert load_level(folder / "0-last.toml").author == "Me"
    assert list_world(folder).described.levels[-1] == "0-last"
    designer.click("new", "in pack", "kind:maze")
    assert designer.editor.packs.pack is None


def test_a_loose_level_starts_a_pack(home):
    designer = Designing(f'name = "First"\n{ONE_MOVE}')
    designer.press("ctrl+p", "enter")
    assert "Type a name" in designer.text
    designer.type("My Tides\n")
    assert isinstance(designer.screen, PackPanel)
    assert (read_pack(home / "levels/my-tides").name, names(home / "levels/my-tides")) == (
        "My Tides",
        ["First"],
    )


def test_every_level_can_be_deleted(folder):
    designer = at_panel(folder)
    designer.press(*["delete"] * 4, "f5", "ctrl+e", "enter", "escape", "ctrl+p", *["ctrl+z"] * 3)
    assert names(folder) == ["C", "A", "B"]


def test_a_playtest_runs_on_through_the_pack_in_its_theme_and_says_what_it_is(folder):
    designer = Designing(folder / "a.toml")
    assert designer.picture.theme.name == "keep"
    designer.press("f5")
    for name in "AB":
        assert (designer.screen.history.level.name, designer.screen.theme.name) == (name, "keep")
        assert designer.screen.context.tutorial == (name == "A")
        designer.press("h", "h")
        designer.wait(4)
        assert designer.screen.status == "won"
        assert "Playtest" in designer.text
        assert designer.shell.title.startswith("Playtest")
        designer.click("next")
    assert (designer.screen, designer.draft.name) == (designer.editor, "A")


def test_open_lists_the_playing_order_and_takes_a_world_file_or_a_pack_file(folder, tmp_path):
    designer = Designing()
    designer.press("ctrl+o")
    designer.type(f"{folder}\n")
    listed = [os.path.basename(name) for name in designer.buttons if name.startswith("file:")]  # noqa: PTH119
    assert listed == ["world.toml", "c.toml", "a.toml", "b.toml"]
    designer.click(f"file:{folder / 'world.toml'}")
    assert (type(designer.screen), designer.draft.name) == (PackPanel, "C")
    save_pack(folder, tmp_path / "sent.mazepack")
    designer.press("escape", "ctrl+o")
    designer.type(f"{tmp_path / 'sent.mazepack'}\n\n")
    assert (type(designer.screen), designer.editor.packs.pack.folder) == (PackPanel, tmp_path / "sent")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("rooms = [", "b.toml"),
        ('rooms = "N N"', "Unsolvable"),
        (f"par = 4\n{ONE_MOVE}", "Wrong par"),
        (f'solution = ["0,0:S"]\n{ONE_MOVE}', "Broken solution"),
    ],
)
def test_a_fault_is_on_its_card_and_bars_the_export(text, fault, folder):
    (folder / "b.toml").write_text(text)
    designer = at_panel(folder)
    assert fault in designer.text
    designer.click("export")
    assert isinstance(designer.screen, PackPanel)
    assert designer.shell.notice.startswith("Not exported. b")


def test_export_waits_for_the_check_and_asks_before_it_replaces(folder, tmp_path):
    waiting = at_panel(folder, runner=ManualRunner())
    waiting.click("export")
    assert "Checking 1 of 3" in waiting.text
    designer, file = at_panel(folder), tmp_path / "out.mazepack"
    file.write_text("precious")
    designer.click("export")
    designer.type(f"{tmp_path / 'out'}\n\n")
    assert file.read_text() == "precious"
    designer.click("confirm", "replace")
    assert names(file) == ["C", "A", "B"]
    assert "Exported 3 levels" in designer.shell.notice


def test_a_file_too_large_to_be_a_level_is_put_by_whole_and_comes_back_whole(folder):
    (folder / "b.toml").write_bytes(data := b"# and more\n" * 30_000)
    (pack := PackFolder(folder)).delete(folder / "b.toml")
    assert (home() / "editor" / "deleted" / "b.toml").read_bytes() == data
    assert pack.undo().read_bytes() == data


def test_opening_the_level_in_hand_again_leads_from_a_recovered_draft_back_to_its_file(folder):
    crashed = Designing(folder / "a.toml")
    on_disk = crashed.draft
    crashed.press("m")
    crashed.editor.files.shut_down()
    designer = Designing()
    designer.press("enter")
    assert designer.draft == crashed.draft != on_disk
    designer.click("open", f"file:{folder / 'a.toml'}", "discard")
    assert (designer.draft, designer.modified) == (on_disk, False)


@pytest.mark.skipif(os.name == "nt", reason="Windows allows no such name")
def test_undo_brings_a_level_back_under_a_name_that_the_editor_would_not_give(folder):
    (odd := folder / "why?.TOML").write_text(ONE_MOVE)
    (pack := PackFolder(folder)).move(odd, 0)
    pack.delete(odd)
    assert (pack.undo(), pack.undo()) == (odd, odd)
    assert names(folder) == ["C", "A", "B", "why?"]


@pytest.mark.parametrize("name", ["twice.toml.toml", "spaced .toml"])
def test_a_file_whose_stem_could_be_misread_does_not_break_the_world(name, folder):
    (odd := folder / name).write_text(f'name = "Odd"\n{ONE_MOVE}')
    (pack := PackFolder(folder)).move(folder / "a.toml", 0)
    assert names(folder) == ["A", "C", "B", "Odd"]
    pack.move(odd, 1)
    assert names(folder) == ["A", "Odd", "C", "B"]


COMMENTED = """levels = [
    # Openers
    "a",  # the gentle one
    "c",
    # Finale
    'b'
]
"""


@pytest.mark.parametrize("change", CHANGES)
def test_undo_and_redo_say_what_they_did_and_restore_the_world_file_exactly(change, folder):
    (world := folder / "world.toml").write_text(COMMENTED)
    designer = at_panel(folder)
    designer.press(*["right"] * (change == "earlier"))
    make(designer, CHANGES[change][0])
    changed = world.read_text()
    for _ in range(2):
        designer.press("ctrl+z")
        assert world.read_text() == COMMENTED
        assert (said := designer.shell.notice).startswith("Undid ")
        assert ("“C”" if change == "earlier" else "“A") in said
        designer.press("ctrl+y")
        assert (world.read_text(), designer.shell.notice) == (changed, said.replace("Undid", "Redid"))


def test_a_heading_stays_when_its_first_level_goes_and_undo_keeps_an_outside_edit(folder):
    (world := folder / "world.toml").write_text(COMMENTED)
    designer = at_panel(folder)
    designer.press("delete")
    assert '# Openers\n    "c",' in world.read_text()
    world.write_text('author = "You"\n' + world.read_text())
    designer.press("ctrl+z")
    assert (names(folder), list_world(folder).described.author) == (["A", "C", "B"], "You")


@pytest.mark.parametrize(
    "adding", [["ctrl+n", "enter", "shift+right"], ["ctrl+p", "ctrl+d", "enter", "m"]], ids=["new", "copy"]
)
def test_undo_asks_before_it_removes_a_level_that_was_worked_on(adding, folder):
    designer = Designing(folder / "a.toml")
    designer.press(*adding, "ctrl+s", "ctrl+p")
    finished = contents(folder)
    designer.press("ctrl+z")
    assert "Remove the level?" in designer.text
    designer.press("enter")
    assert (contents(folder), len(names(folder))) == (finished, 4)
    designer.press("ctrl+z")
    designer.click("remove")
    assert names(folder) == ["C", "A", "B"]
    assert designer.shell.notice.startswith("Undid adding")
    designer.press("ctrl+y")
    assert contents(folder) == finished


@pytest.mark.parametrize("by_key", [False, True])
def test_a_pasted_code_is_a_new_level_of_the_pack(by_key, folder):
    Designing("classic").click("copy")
    designer = Designing(folder / "a.toml")
    designer.press("ctrl+v") if by_key else designer.click("paste")
    designer.press("ctrl+s")
    assert names(folder) == ["C", "A", "B", "Classic"]


@pytest.mark.parametrize("gone", ["c", "b", "abc"])
@pytest.mark.parametrize("keys", ["f5 escape", "ctrl+left", "delete", "left right enter"])
def test_the_panel_survives_its_folder_changing(folder, gone, keys):
    designer = at_panel(folder)
    designer.press("right")
    for stem in gone:
        (folder / f"{stem}.toml").unlink()
    for key in keys.split():
        designer.press(key)
        assert designer.text
    if keys == "f5 escape" and gone == "c":
        assert designer.screen._chosen.stem == "b"


def test_export_tells_of_a_sync_programs_copy(folder, tmp_path):
    shutil.copy(folder / "a.toml", folder / "a (conflicted copy).toml")
    designer = at_panel(folder)
    designer.click("export")
    designer.type(f"{tmp_path / 'out'}\n")
    assert "a (conflicted copy).toml: this looks like a sync conflict" in designer.shell.notice
