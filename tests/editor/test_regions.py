"""Boxes, fills and selections, for every kind."""

import random
from contextlib import suppress

import pyperclip
import pytest

from mazeblocks.core.errors import Refused
from mazeblocks.core.grid import Cell
from mazeblocks.store.disk import shipped_levels_folder
from mazeblocks.store.files import read_level
from mazeblocks.store.share import share_code_in
from mazeblocks.store.world_files import levels_under
from mazeblocks_editor.model.brush import Selection
from mazeblocks_editor.model.draft import Draft, Edits
from mazeblocks_editor.model.region_text import region_in, region_text
from mazeblocks_editor.model.regions import Region
from tests.support.editing import Designing

HALLS = 'rooms = ["E SW . .", ". NE W .", ". . . .", ". . . ."]\n'
MARKED = HALLS + 'locked = ["1,1"]\nstops = ["1,0", "3,0"]\nkeys = ["0,1:A"]\ngates = ["2,3:A"]\n'
GRIDS = {"maze": ("rooms", "room:NS"), "forge": ("metals", "metal:G"), "cloud": ("blocks", "block:I")}


def rows(designer):
    return designer.draft.table()["rooms"]


@pytest.mark.parametrize("kind", GRIDS)
@pytest.mark.parametrize("by_keys", [False, True])
def test_a_box_covers_a_rectangle_and_a_fill_its_patch_each_in_one_step(kind, by_keys):
    designer, (key, tool) = Designing(kind), GRIDS[kind]
    blank = designer.draft
    designer.click(f"tool:{tool}")
    if by_keys:
        designer.press("shift+b", *["shift+right"] * 3, "shift+down", "shift+left")
    else:
        designer.click("reach:box")
        designer.drag((0, 0), (3, 3), (2, 1))

    def changed(since):
        old, new = getattr(since.layout, key), getattr(designer.layout, key)
        return {cell for cell in old.cells() if old[cell] != new[cell]}

    box, boxed = set(Region(Cell(0, 0), (3, 2)).cells()), designer.draft
    grid = getattr(boxed.layout, key)
    assert changed(blank) <= box
    assert {grid[cell] for cell in box} == {grid[Cell(0, 0)]} != {getattr(blank.layout, key)[Cell(0, 0)]}
    designer.press("shift+f")
    designer.click({"maze": "tool:room:EW", "forge": "tool:metal:C", "cloud": "tool:block:G"}[kind])
    designer.press("space") if by_keys else designer.click((1, 1))
    assert box <= changed(boxed)
    assert {grid[cell] for cell in changed(boxed)} == {grid[Cell(0, 0)]}
    designer.press("ctrl+z")
    assert designer.draft == boxed
    designer.press("ctrl+z")
    assert designer.draft == blank


@pytest.mark.parametrize("by_keys", [False, True])
def test_a_region_moves_with_its_markers_and_spares_what_it_passes_over(by_keys):
    designer = Designing(MARKED)
    before = designer.draft
    designer.press("shift+v")
    if by_keys:
        designer.press("shift+right", "shift+down", "space", "shift+right", *["shift+down"] * 2, "shift+left")
    else:
        designer.drag((0, 0), (1, 1))
        designer.drag((1, 1), (3, 1), (1, 3))
    layout = designer.layout
    assert rows(designer) == [". . . .", ". . W .", "E SW . .", ". NE . ."]
    assert (layout.start, layout.locked, tuple(layout.marked("stop"))) == ((0, 2), {(1, 3)}, ((1, 2), (3, 0)))
    assert (layout.marked("key"), layout.marked("gate")) == ({(0, 3): "A"}, {(2, 3): "A"})
    designer.press("ctrl+z")
    assert designer.draft == before


def test_copy_and_paste_take_a_region_if_there_is_one_and_a_share_code_if_not(clipboard):
    designer = Designing(HALLS)
    designer.press("shift+v")
    designer.drag((1, 0), (2, 1))
    designer.press("ctrl+c")
    designer.click((0, 3))
    designer.press("ctrl+v")
    assert rows(designer) == ["E SW . .", ". NE W .", "SW . . .", "NE W . ."]
    assert "region" in clipboard.text
    designer.press("delete")
    assert rows(designer)[2:] == [". . . ."] * 2
    designer.press("escape", "ctrl+c")
    assert share_code_in(clipboard.text)


def test_a_region_goes_to_another_level_of_its_kind_if_it_fits():
    designer = Designing("maze")
    designer.press("ctrl+a", "ctrl+c", "ctrl+n", "enter", "ctrl+shift+right", "ctrl+a", "ctrl+v")
    assert "is 5x5, and does not fit" in designer.shell.notice
    designer.press("ctrl+z", "ctrl+n", "down", "enter", "ctrl+a", "ctrl+v")
    assert "is from a Maze level" in designer.shell.notice


def test_pairs_and_walls_go_along():
    forge = Designing("forge")
    forge.click("tool:fuse", (0.45, 0), "reach:select")
    forge.drag((0, 0), (1, 0))
    forge.drag((0, 0), (2, 2))
    assert list(map(str, forge.layout.fused)) == ["2,2:E"]
    cloud = Designing("cloud")
    cloud.click("tool:wall:solid", (0, -0.45), (0.45, 0), "reach:select", (0, 0))
    cloud.drag((0, 0), (2, 2))
    assert sorted(str(edge) for edge, _ in cloud.layout.walls) == ["2,1:S", "2,2:E"]


def test_a_level_still_loads_wherever_a_region_is_put():
    dice = random.Random(5)
    for path in levels_under(shipped_levels_folder()):
        edits = Edits(Draft.of(read_level(path)))
        selection, cells = Selection(edits), Region(Cell(0, 0), edits.draft.size).cells()
        for _ in range(3):
            selection.choose(Region.between(dice.choice(cells), dice.choice(cells)))
            copied = selection.copied
            assert region_in(region_text(copied)) == copied._replace(draft=copied.draft.unlabelled)
            selection.move_to(dice.choice(cells), None)
            selection.choose(Region(dice.choice(cells), (1, 1)))
            with suppress(Refused):  # too many stops
                selection.paste(copied)
            assert Draft.from_table(edits.draft.table()) == edits.draft


def test_erase_leaves_the_neighbours_and_the_cell_under_the_pointer_is_named():
    designer = Designing(HALLS)
    designer.click("tool:erase", (1, 0))
    assert rows(designer)[:2] == ["E . . .", ". NE W ."]
    designer.shell.pointer_moved(designer.pixel_of((3, 2)))
    assert "0 1 2 3 0 1 2 3 3 , 2" in designer.text


def test_the_latest_copy_wins_and_the_advice_goes_with_the_paste():
    designer = Designing(HALLS)
    document = designer.editor.files.document
    designer.press("ctrl+c", "ctrl+a", "ctrl+c", "escape", "ctrl+v")
    assert designer.editor.files.document is document
    assert "Select where the copied region should go" in designer.shell.notice
    designer.press("ctrl+a", "ctrl+c")
    assert "Copied" in designer.shell.notice
    designer.press("ctrl+v")
    assert not designer.shell.notice
    designer.click("copy")
    designer.press("ctrl+v")
    assert "from the share code" in designer.shell.notice


@pytest.mark.parametrize("level", [HALLS, "hallmark", "rain-barrel"])
def test_a_region_goes_to_another_editor_even_inside_a_message(level, clipboard):
    one, other = Designing(level), Designing(level)
    other.press("ctrl+a", "delete")
    assert other.layout != one.layout
    one.press("ctrl+a", "ctrl+c")
    clipboard.text = f"Try this: {clipboard.text} Good luck!"
    other.press("ctrl+v")
    assert other.layout == one.layout


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:-9], "damaged or cut short"),
        (lambda text: text.replace('"3,3"', '"3,9"'), "damaged or cut short"),
        (lambda text: text.replace("SW", "QQ"), "damaged or cut short"),
        (lambda text: text.replace('"maze"', '"a.b"'), "newer Maze Blocks"),
        (lambda text: text.replace('"board": ', '"board": 1, "x": '), "damaged or cut short"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer Maze Blocks"),
        (lambda text: "milk, eggs", "holds no region or share code"),
    ],
)
def test_what_is_no_region_is_named_and_the_earlier_copy_is_not_pasted_instead(spoil, words, clipboard):
    designer = Designing(HALLS)
    designer.press("ctrl+a", "ctrl+x")
    before, clipboard.text = designer.draft, spoil(clipboard.text)
    designer.press("ctrl+v")
    assert (words in designer.shell.notice, designer.draft) == (True, before)


def test_a_region_is_still_copied_with_no_clipboard(monkeypatch):
    def lacking(*_text):
        raise pyperclip.PyperclipException

    monkeypatch.setattr(pyperclip, "copy", lacking)
    monkeypatch.setattr(pyperclip, "paste", lacking)
    designer = Designing(HALLS)
    before = designer.layout
    designer.press("ctrl+a", "ctrl+x")
    assert ("this editor only" in designer.shell.notice, designer.layout != before) == (True, True)
    designer.press("ctrl+v")
    assert designer.layout == before
