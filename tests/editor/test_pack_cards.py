"""Adding levels to a pack, dragging and marking their cards, what the cards say, and the pack's author."""

import pytest

from mazeblocks import load_level, load_pack, share_code
from mazeblocks.play.jobs import Update
from mazeblocks.play.solving import inspect_job
from mazeblocks.store.library import find_level_file
from mazeblocks.store.world_files import list_world
from mazeblocks_editor.files import pack_folder
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.model.analysis import review_job
from mazeblocks_editor.screens.exporting import ExportBrowser
from mazeblocks_editor.screens.pack_panel import PackPanel
from tests.support.editing import ONE_MOVE, WORLD, Designing, at_panel, contents, names
from tests.support.runners import ManualRunner


def authors(folder):
    return [level.author for level in load_pack(folder)]


def listed(designer):
    return [name.removeprefix("file:") for name in designer.buttons if name.startswith("file:")]


def lengthen(folder, count):
    for number in range(count):
        (folder / f"z{number}.toml").write_text(f'name = "Z{number}"\n{ONE_MOVE}')


def hold_over(designer, level, other, across):
    """`across` is how far along the other card, from 0 to 1."""
    rect, scale = designer.buttons[other].rect, designer.shell.canvas.scale
    pixel = (rect.x + across * rect.width) * scale, rect.centre[1] * scale
    designer.shell.pointer_down(designer.pixel_of(level))
    designer.shell.pointer_moved(pixel)
    return pixel


@pytest.mark.parametrize("browser", [["ctrl+o"], ["ctrl+n"]])
def test_shipped_levels_are_shown_by_world_and_typing_filters_them(browser, folder):
    designer = Designing(folder / "a.toml")
    designer.press(*browser)
    designer.click("place:shipped" if browser == ["ctrl+o"] else "add shipped")
    assert "FIRST STEPS" in designer.text
    designer.type("smithy blow")
    assert listed(designer) == [str(find_level_file("first-blow"))]
    designer.type("x")
    assert "No shipped level matches" in designer.text
    designer.press("backspace", "enter")
    assert (designer.screen, designer.draft.name) == (designer.editor, "First Blow")
    assert len(names(folder)) == (3 if browser == ["ctrl+o"] else 4)


@pytest.mark.parametrize("source", ["shipped", "file", "code"])
def test_an_added_level_comes_last_with_the_packs_author_and_can_be_undone(
    source, folder, tmp_path, clipboard
):
    (file := tmp_path / "Drizzle.toml").write_text(f"# As it was\n{ONE_MOVE}")
    clipboard.text = share_code(load_level("drizzle"))
    designer, before = at_panel(folder), contents(folder)
    designer.click("add", f"add {source}")
    designer.type({"shipped": "drizzle\n", "file": f"{file}\n", "code": ""}[source])
    assert (type(designer.screen), names(folder)[-1], authors(folder)[-1]) == (PackPanel, "Drizzle", "Me")
    assert ("# As it was" in (folder / "drizzle.toml").read_text()) == (source == "file")
    designer.press("ctrl+z")
    assert contents(folder) == before


def test_what_is_no_level_is_not_added(folder, tmp_path, clipboard):
    (tmp_path / "bad.toml").write_text("rooms = 'E Q'")
    designer = at_panel(folder)
    designer.press("ctrl+v")
    assert "no share code" in designer.shell.notice
    designer.click("add", "add file")
    for file, words in ((tmp_path / "bad.toml", 'found "Q"'), (folder / "world.toml", "whole pack")):
        designer.press("ctrl+a")
        designer.type(f"{file}\n")
        assert words in designer.text
    assert names(folder) == ["C", "A", "B"]


def test_the_level_in_hand_joins_the_chosen_pack_with_its_edits(tmp_path):
    folder = PackFolder.create("Tides", "Me").folder
    (file := tmp_path / "loose.toml").write_text(ONE_MOVE)
    designer = Designing(file)
    designer.press("m", "ctrl+p")
    designer.click(f"pack:{folder}")
    (level,) = load_pack(folder)
    assert (type(designer.screen), level.start, level.author) == (PackPanel, (2, 0), "Me")
    assert file.read_text() == ONE_MOVE
    designer = Designing("drizzle")
    designer.click("new", "to pack", f"pack:{folder}")
    assert names(folder) == ["loose", "Drizzle"]


def test_each_new_pack_has_an_id_of_its_own_and_the_panel_shows_a_version(folder):
    assert len({None, *(PackFolder.create("Tides", "").listing.described.id for _ in range(2))}) == 3
    (folder / "world.toml").write_text(f"version = 4\n{WORLD}")
    assert "Version 4 · 3 levels" in at_panel(folder).text


@pytest.mark.parametrize(
    ("level", "other", "across", "after"),
    [("c", "b", 0.9, "ABC"), ("c", "b", 0.1, "ACB"), ("b", "c", 0.1, "BCA"), ("a", "c", 0.9, "CAB")],
)
def test_a_card_is_dropped_into_the_nearest_gap(level, other, across, after, folder):
    designer = at_panel(folder)
    designer.shell.pointer_up(hold_over(designer, f"level:{level}", f"level:{other}", across))
    assert (type(designer.screen), "".join(names(folder))) == (PackPanel, after)
    assert ("undo" in designer.buttons) == (after != "CAB")
    designer.press("ctrl+z")
    assert (folder / "world.toml").read_text() == WORLD


def test_escape_or_a_drop_beside_the_cards_moves_nothing(folder):
    designer = at_panel(folder)
    pixel = hold_over(designer, "level:b", "level:c", 0.1)
    designer.press("escape")
    designer.shell.pointer_up(pixel)
    designer.drag("level:b", "pack name")
    assert (type(designer.screen), names(folder)) == (PackPanel, ["C", "A", "B"])


def test_a_card_held_at_the_foot_scrolls_to_the_end_and_the_long_list_keeps_its_comments(folder):
    lengthen(folder, 60)
    designer = at_panel(folder)
    designer.press("ctrl+right")
    designer.shell.pointer_down(designer.pixel_of("level:c"))
    designer.shell.pointer_moved(foot := (1200, 700))
    designer.wait(3)
    designer.shell.pointer_up(foot)
    assert names(folder)[:2] + names(folder)[-2:] == ["B", "A", "Z59", "C"]
    assert designer.editor.packs.pack.listing == list_world(folder)
    assert (folder / "world.toml").read_text().startswith("# My world")


def test_roles_are_marked_on_the_card_and_undone(folder):
    def roles():
        world = list_world(folder).described
        return world.tutorial, world.challenges, world.extras

    designer = at_panel(folder)
    designer.click("level:b:challenges", "level:c:tutorial", "level:a:tutorial")
    assert roles() == (("c",), ("b",), ())
    designer.press("right", "x")
    assert roles() == (("c",), (), ("b",))
    designer.press("delete", "ctrl+z")
    assert roles() == (("c",), (), ("b",))
    designer.press(*["ctrl+z"] * 4)
    assert (folder / "world.toml").read_text() == WORLD


def test_cards_show_par_solutions_twins_and_idle_pieces(folder):
    (folder / "b.toml").write_text('rooms = ["E . W .", ". EW . N"]\ngoal = "2,0"\nlocked = ["3,1"]')
    designer = at_panel(folder)
    assert {"Par 1 · 1 solution", "Same as level 1", "1 idle piece"} <= set(designer.shell.canvas.texts())
    designer.press("escape", "m", "ctrl+p")
    assert "same puzzle as level 1, mirrored" in designer.text


def test_cards_in_view_are_solved_first_and_export_waits_for_no_inspection(folder):
    lengthen(folder, 60)
    designer = Designing(folder / "z59.toml", runner=(runner := ManualRunner()))
    designer.click("pack")
    assert designer.text
    solved = []
    for step in range(70):
        designer.shell.tick(0)
        for job in runner.running:
            if job.work is review_job and not job.finished:
                solved.append(job.args[0].name)
                job.post(Update(review_job(*job.args, report=id, cancelled=bool), done=True))
        designer.shell.tick(0)
        if step == 5:
            assert inspect_job in [job.work for job in runner.running]
            designer.click("export")
    assert all(int(name[1:]) > 40 for name in solved[:5])
    assert isinstance(designer.screen, ExportBrowser)


def test_the_author_reaches_files_and_drafts_that_have_none_and_follows_a_correction(folder):
    (folder / "world.toml").write_text(WORLD.replace('author = "Me"\n', ""))
    (folder / "c.toml").write_text(f'name = "C"\nauthor = "Guest"\n{ONE_MOVE}')
    designer, before = Designing(folder / "a.toml"), contents(folder)
    designer.press("m", "ctrl+n", "enter", "ctrl+right", "ctrl+p")
    workspace = designer.editor.files.workspace
    for author in ("Mee", "Me"):
        designer.fill_in("pack author", author)
        assert authors(folder) == ["Guest", author, author]
        assert [document.draft.author for document in workspace.unsaved] == [author, author]
    designer.press("ctrl+z", "ctrl+z")
    assert (contents(folder), [document.draft.author for document in workspace.unsaved]) == (before, ["", ""])
    designer.press("ctrl+y", "ctrl+s")
    assert (type(designer.screen), authors(folder)) == (PackPanel, ["Guest", "Mee", "Mee", "Mee"])
    assert load_level(folder / "a.toml").start == (2, 0)


def test_a_file_that_the_author_cannot_reach_is_named_and_the_others_get_it(folder, monkeypatch):
    write = pack_folder.write_file
    monkeypatch.setattr(
        pack_folder, "write_file", lambda path, data: write(path / "x" if path.stem == "a" else path, data)
    )
    designer = at_panel(folder)
    designer.fill_in("pack author", "You")
    assert authors(folder) == ["You", None, "You"]
    assert "author of 1 level is not changed" in designer.shell.notice
    assert "a.toml" in designer.shell.notice
