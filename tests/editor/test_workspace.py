"""Moving among a pack's levels: each keeps its edits, through the panel, a crash and a restart."""

import shutil

import pytest

from mazeblocks import load_level, load_pack
from mazeblocks.store.world_files import list_world
from mazeblocks_editor.screens.exporting import ExportBrowser
from mazeblocks_editor.screens.pack_panel import PackPanel
from tests.support.editing import Designing, names

MIRRORED = (2, 0)  # the start, once M has been pressed


@pytest.fixture
def designer(folder):
    """The pack is C, A, B. A and B have unsaved edits, and so has New, which has no file and is in hand."""
    designer = Designing(folder / "a.toml")
    designer.press("m", "page_down", "m", "ctrl+n", "enter")
    designer.drag((0, 0), (4, 0), (4, 4))
    designer.fill_in("name", "New")
    return designer


def unsaved(designer):
    return sorted(document.draft.name for document in designer.editor.files.workspace.unsaved)


def starts(folder):
    return {level.name: level.start for level in load_pack(folder)}


def test_each_level_keeps_its_edits_and_its_undo_and_the_tool_stays(designer, folder):
    drawn = designer.draft
    designer.press("l")
    designer.click("level:a")
    assert (designer.screen, designer.draft.name, designer.layout.start) == (designer.editor, "A", MIRRORED)
    assert designer.editor.draft_editor.brush.tool.name == "lock"
    designer.press("ctrl+z", "page_up", "page_up")
    assert (designer.draft.name, unsaved(designer), designer.modified) == ("C", ["B", "New"], True)
    designer.click("new level:4")
    assert designer.draft == drawn
    designer.press("ctrl+z", "page_down")
    assert (designer.draft.name, names(folder)) == ("Untitled", ["C", "A", "B"])


@pytest.mark.parametrize("kind", ["forge", "cloud"])
def test_other_kinds_take_their_turn_with_a_maze(kind, designer, folder):
    designer.click("add", f"kind:{kind}")
    designer.fill_in("name", "Other")
    draft = designer.draft
    designer.press("page_up", "page_down")
    assert (designer.draft, unsaved(designer)) == (draft, ["A", "B", "New", "Other"])


def test_a_number_being_typed_counts_for_the_level_that_is_left(designer):
    designer.click("width")
    designer.press("ctrl+a")
    designer.type("7")
    designer.press("page_up")
    assert designer.draft.size == (3, 2)
    designer.press("page_down")
    assert designer.draft.size == (7, 5)


@pytest.mark.parametrize("chords", [["ctrl+shift+a"], ["ctrl+p", "ctrl+s"]])
def test_save_all_saves_them_all(chords, designer, folder, home):
    designer.press(*chords)
    assert starts(folder) == {"C": (0, 0), "A": MIRRORED, "B": MIRRORED, "New": (0, 0)}
    assert designer.shell.notice.startswith("Saved 3 levels. “New”:")
    assert (designer.modified, list(home.glob("editor/recovery/*"))) == (False, [])


def test_save_all_saves_the_others_and_shows_the_level_that_is_not_valid(designer, folder):
    designer.click("level:a")
    designer.fill_in("name", " ")
    designer.press("page_down", "ctrl+p", "ctrl+q", "enter")
    assert "needs a name" in designer.shell.notice
    assert (designer.shell.running, designer.screen, designer.draft.name) == (True, designer.editor, " ")
    assert starts(folder) == {"C": (0, 0), "A": (0, 0), "B": MIRRORED, "New": (0, 0)}


def test_save_all_asks_about_each_file_that_has_changed_on_disk(designer, folder):
    for stem in "ab":
        (folder / f"{stem}.toml").write_text('name = "Theirs"\nrooms = "E W"')
    designer.click("save all", "overwrite")
    assert "changed b.toml" in designer.text
    designer.click("cancel")
    assert (names(folder), unsaved(designer)) == (["C", "A", "Theirs", "New"], ["B"])


@pytest.mark.parametrize("leaving", ["quit", "open"])
@pytest.mark.parametrize("answer", ["save", "discard", "cancel"])
def test_leaving_asks_once_about_them_all(leaving, answer, designer, folder, home):
    designer.click("level:c")
    if leaving == "quit":
        designer.shell.ask_to_quit()
    else:
        designer.press("ctrl+o")
        designer.type("classic\n")
    assert "3 levels have changes that are not saved: “A”, “B”, “New”" in designer.text
    designer.click(answer)
    designer.editor.files.shut_down()
    assert (designer.screen, len(names(folder))) == (designer.editor, 4 if answer == "save" else 3)
    assert (designer.shell.running and designer.draft.name == "C") == (answer == "cancel")
    assert bool(list(home.glob("editor/recovery/*.json"))) == (answer == "cancel")


def test_save_as_out_of_the_pack_keeps_the_other_drafts(designer, folder, tmp_path):
    designer.save_as(tmp_path / "loose")
    assert (designer.editor.packs.pack, unsaved(designer)) == (None, ["A", "B"])
    designer.press("ctrl+o")
    designer.type(f"{folder / 'b.toml'}\n")
    assert (designer.screen, designer.layout.start) == (designer.editor, MIRRORED)


def test_drafts_outlast_the_packs_world_file(designer, folder):
    (folder / "world.toml").unlink()
    designer.click("level:c")
    assert (designer.draft.name, unsaved(designer)) == ("C", ["A", "B", "New"])


def test_a_level_saved_into_a_pack_gets_its_author(folder):
    Designing("rooms = 'E W'").save_as(folder / "guest")
    assert load_level(folder / "guest.toml").author == "Me"


def test_save_as_over_a_level_with_a_draft_keeps_that_draft(designer, folder):
    designer.save_as("a")
    designer.click("replace", "save all")
    assert sorted(names(folder)) == ["A", "B", "C", "New"]


def test_a_level_that_changed_on_disk_while_it_was_left_is_reloaded(folder):
    designer = Designing(folder / "a.toml")
    designer.press("page_down")
    (folder / "a.toml").write_text('name = "Theirs"\nrooms = "E W"')
    designer.press("page_up")
    assert (designer.draft.name, designer.modified) == ("Theirs", False)


def test_one_restore_brings_them_all_back(designer, folder):
    designer.wait(0.6)
    designer.editor.files.workspace.recovery.release()
    restarted = Designing(resume=True)
    restarted.click("restore")
    assert (restarted.draft, unsaved(restarted)) == (designer.draft, ["A", "B", "New"])
    restarted.click("save all")
    assert starts(folder) == {"C": (0, 0), "A": MIRRORED, "B": MIRRORED, "New": (0, 0)}


def test_the_panel_opens_unasked_and_marks_the_drafts_and_plays_them(designer):
    designer.click("level:c", "pack")
    assert designer.shell.canvas.texts().count("Unsaved") == 3
    designer.press("right", "f5")
    assert designer.screen.history.level.start == MIRRORED
    designer.press("escape", "escape", "f5")
    assert [(one.level.name, one.level.start) for one in designer.screen._levels] == [
        ("C", (0, 0)),
        ("A", MIRRORED),
        ("B", MIRRORED),
        ("New", (0, 0)),
    ]


@pytest.mark.parametrize("level", ["level:a", "new level:4"])
@pytest.mark.parametrize(
    ("steps", "after"),
    [(["f2", "Reef\n"], ["Reef"]), (["delete"], []), (["ctrl+d"], ["{}", "{} copy"])],
    ids=["rename", "delete", "duplicate"],
)
def test_no_change_in_the_panel_or_its_undo_loses_a_draft(level, steps, after, designer, folder):
    designer.click(level)
    draft, before = designer.draft, unsaved(designer)
    others = [name for name in before if name != draft.name]
    designer.press("ctrl+p")
    for step in steps:
        designer.type(step) if "\n" in step else designer.press(step)
    for _ in range(2):
        assert unsaved(designer) == sorted(others + [name.format(draft.name) for name in after])
        designer.press("ctrl+z")
        if "remove" in designer.buttons:
            designer.click("remove")
        assert unsaved(designer) == before
        designer.press("ctrl+y")
        if "remove" in designer.buttons:
            designer.click("remove")
    designer.press("ctrl+s")
    assert (type(designer.screen), unsaved(designer)) == (PackPanel, [])
    saved = {level.name: level for level in load_pack(folder)}
    for name in after:
        assert saved[name.format(draft.name)].rooms == draft.level().rooms


def test_undo_on_the_board_does_not_take_back_a_rename_in_the_panel(designer):
    designer.click("level:a", "pack", "rename")
    designer.type("Reef\n")
    designer.press("escape", "ctrl+z")
    assert (designer.draft.name, unsaved(designer)) == ("Reef", ["B", "New"])


def test_a_deleted_draft_is_put_by_too(designer, home):
    designer.click("level:a", "pack", "delete")
    assert load_level(home / "editor/deleted/a-unsaved.toml").start == MIRRORED


def test_a_draft_whose_file_has_gone_is_still_in_the_pack(designer, folder):
    (folder / "a.toml").unlink()
    designer.click("pack")
    assert designer.shell.canvas.texts().count("Unsaved") == 3
    designer.press("ctrl+s")
    assert names(folder) == ["C", "A", "B", "New"]


def test_a_new_level_is_saved_when_it_is_given_a_place(designer, folder):
    designer.press("ctrl+p", "ctrl+left", "c")
    assert (names(folder), unsaved(designer)) == (["C", "A", "New", "B"], ["A", "B"])
    assert list_world(folder).described.challenges == ("new",)


def test_levels_with_no_file_keep_their_places_among_the_others(designer, folder):
    def shown():
        return [entry.name for entry in designer.editor.packs.pack.levels]

    designer.click("add", "add shipped")
    designer.type("drizzle\n")
    for name in ("Late", "Last"):
        designer.click("add", "kind:maze")
        designer.fill_in("name", name)
    designer.press("page_up", "ctrl+s", "ctrl+p", "left", "left", "left", "delete")
    assert shown() == ["C", "A", "New", "Drizzle", "Late", "Last"]
    designer.press("ctrl+z", "right", "right", "ctrl+right")
    assert (shown(), unsaved(designer)) == (
        ["C", "A", "B", "New", "Late", "Drizzle", "Last"],
        ["A", "B", "Last", "New"],
    )
    designer.editor.files.shut_down()
    Designing().click("restore", "save all")
    assert names(folder) == shown()


def test_export_does_not_pass_over_a_new_level_that_is_still_blank(folder):
    designer = Designing(folder / "a.toml")
    designer.click("add", "kind:cloud", "pack", "export", "save")
    assert names(folder) == ["C", "A", "B", "Untitled"]


def test_export_offers_save_all_first(designer, folder):
    designer.click("pack", "export", "cancel")
    assert (type(designer.screen), len(unsaved(designer))) == (PackPanel, 3)
    designer.click("export", "save")
    designer.wait(0.5)
    assert isinstance(designer.screen, ExportBrowser)
    assert len(names(folder)) == 4


@pytest.mark.parametrize("in_panel", [False, True])
@pytest.mark.parametrize("gone", ["nothing", "level", "pack"])
def test_the_editor_reopens_where_it_was_left(in_panel, gone, folder):
    designer = Designing(folder / "a.toml")
    designer.press("page_down", *["ctrl+p"] * in_panel, "ctrl+q")
    designer.editor.files.shut_down()
    if gone != "nothing":
        shutil.rmtree(folder) if gone == "pack" else (folder / "b.toml").unlink()
    designer = Designing(resume=True)
    assert designer.draft.name == {"nothing": "B", "level": "C", "pack": "Untitled"}[gone]
    assert isinstance(designer.screen, PackPanel) == (in_panel and gone != "pack")
    assert ("b.toml, which you last had open, is no longer there" in designer.text) == (gone != "nothing")


def test_a_damaged_place_gives_a_blank_level(home):
    (home / "editor").mkdir()
    (home / "editor/place.json").write_text('{"format": 1, "file": 3}')
    assert Designing(resume=True).draft.name == "Untitled"


def test_opening_a_loose_level_again_asks_about_the_packs_drafts_too(designer, folder, tmp_path):
    designer.save_as(tmp_path / "loose")
    designer.press("m", "ctrl+o")
    designer.type(f"{tmp_path / 'loose.toml'}\n")
    designer.click("save")
    assert (starts(folder)["A"], starts(folder)["B"]) == (MIRRORED, MIRRORED)
