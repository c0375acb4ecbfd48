"""What holds for every kind of puzzle in the editor's registry, and for every shipped level."""

import json
import shutil
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks.core.errors import LevelError
from mazeblocks.core.grid import Side
from mazeblocks.core.level import revised
from mazeblocks.core.remap import Remap
from mazeblocks.store.disk import shipped_levels_folder
from mazeblocks.store.files import read_level
from mazeblocks.store.player import PlayerData
from mazeblocks.store.world_files import levels_under
from mazeblocks.ui.shell import Shell
from mazeblocks_editor.files import document as files
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.model import rows
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.draft import Draft, Edits
from mazeblocks_editor.model.draft_editor import DraftEditor
from mazeblocks_editor.model.kind_editor import listings
from mazeblocks_editor.screens.file_actions import FileActions
from tests.support.editing import Designing

every_kind = pytest.mark.parametrize("kind", listings())
every_shipped_level = pytest.mark.parametrize(
    "shipped", levels_under(shipped_levels_folder()), ids=lambda path: path.stem
)
TURNS = [
    partial(Remap.rotated, clockwise=True),
    partial(Remap.rotated, clockwise=False),
    partial(Remap.mirrored, left_right=True),
    partial(Remap.mirrored, left_right=False),
]
TEXTS = st.text(st.characters(codec="utf-8") | st.sampled_from("\"'\\\n\r#<>/ \u00a0"), max_size=12)


def values_for(row):
    numbers = st.sampled_from(getattr(row, "allowed", [0])[:12])
    return {
        rows.Number: numbers,
        rows.Span: st.tuples(numbers, numbers).map(lambda pair: tuple(sorted(pair))),
        rows.Switch: st.booleans(),
        rows.Choice: st.sampled_from(list(getattr(row, "options", [0]))),
        rows.Text: TEXTS,
    }[type(row)]


def edit_somehow(draft_editor, draw):
    """Makes one edit, of any sort that the kind offers."""
    draft, (width, height) = draft_editor.draft, draft_editor.draft.size
    settable = [row for row in draft.kind.settings(draft.layout) if type(row) is not rows.Row]
    match draw(st.sampled_from(["stroke"] * 3 + ["resize", "turn", "label"] + ["setting"] * bool(settable))):
        case "stroke":
            spots = st.tuples(st.integers(-7, 10 * width - 3), st.integers(-7, 10 * height - 3))
            first, *others = ((x / 10, y / 10) for x, y in draw(st.lists(spots, min_size=1, max_size=3)))
            draft_editor.brush.take(draw(st.sampled_from([tool.name for tool in draft_editor.brush.tools])))
            with draft_editor.showing_refusals():
                draft_editor.brush.press(first)
                for spot in others:
                    draft_editor.brush.drag(spot)
            draft_editor.brush.lift()
        case "resize":
            draft_editor.grow(draw(st.sampled_from(Side)), draw(st.integers(-4, 2)))
        case "turn":
            draft_editor.remap(draw(st.sampled_from(TURNS)))
        case "label":
            draft_editor.relabel(
                partial(dict, {draw(st.sampled_from(["name", "author", "notes", "lesson"])): draw(TEXTS)})
            )
        case "setting":
            row = settable[draw(st.integers(0, len(settable) - 1))]
            draft_editor.reshape(partial(row.change, draw(values_for(row))))


def edited(kind, data):
    """A DraftEditor, and each different draft that it has had."""
    draft_editor = DraftEditor(Edits(Draft.blank(kind)), notify=lambda _: None)
    drafts = [draft_editor.draft]
    for _ in range(data.draw(st.integers(1, 12))):
        edit_somehow(draft_editor, data.draw)
        if draft_editor.draft != drafts[-1]:
            drafts.append(draft_editor.draft)
    return draft_editor, drafts


@every_kind
@settings(max_examples=25)
@given(data=st.data())
def test_any_edits_undo_one_by_one_to_the_start_and_redo_to_the_end(kind, data):
    draft_editor, drafts = edited(kind, data)
    for earlier in reversed(drafts[:-1]):
        draft_editor.undo()
        assert draft_editor.draft == earlier
    assert not draft_editor.edits.can_undo
    for later in drafts[1:]:
        draft_editor.redo()
        assert draft_editor.draft == later
    assert not draft_editor.edits.can_redo


@every_kind
@settings(max_examples=25)
@given(data=st.data())
def test_any_draft_is_recovered_equal_and_if_it_saves_loads_back_equal(kind, data):
    draft = edited(kind, data)[0].draft
    assert Draft.from_table(json.loads(json.dumps(draft.table()))) == draft
    level = None
    with suppress(LevelError):
        level = draft.level()
    if level is not None:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "level.toml"
            files.write(path, Document(draft).contents(draft, path, Review()))
            assert read_level(path) == level
            assert Document.open(path).draft.level() == level


@every_kind
def test_new_offers_the_kind_and_its_blank_level_can_be_painted_with_every_tool(kind):
    designer = Designing()
    designer.click("new", f"kind:{kind}")
    assert designer.draft == Draft.blank(kind)
    for tool in designer.editor.draft_editor.brush.tools:
        if f"tool:{tool.name}" in designer.buttons:
            designer.click(f"tool:{tool.name}")
            designer.press("space", "shift+right", "shift+down")
    assert designer.modified
    designer.hold("ctrl+z", 200)
    assert not designer.modified


@every_kind
def test_tools_have_names_and_keys_of_their_own(kind):
    draft = Draft.blank(kind)
    tools = draft.kind.tools(draft.layout)
    names, keys = [tool.name for tool in tools], [tool.key for tool in tools if tool.key]
    assert len(set(names)) == len(names)
    assert len(set(keys) - set("wasdhmqrxyz")) == len(keys)
    assert {tool.turned for tool in tools} <= {None, *names}


@every_shipped_level
def test_a_shipped_level_opened_and_saved_is_byte_for_byte_the_same(shipped, tmp_path):
    path = Path(shutil.copy(shipped, tmp_path))
    shell, document = Shell((1280, 720), PlayerData.in_memory()), Document.open(path)
    analysis = Analysis(runner=None)
    if (par := read_level(path).par) is not None:
        analysis.note_proved(document.draft, par)  # the campaign's own tests prove it
    actions = FileActions(shell, analysis, document, lambda: None)
    actions.saving.save()
    assert shell.notice.startswith("Saved")
    path.unlink()  # so that this time the bytes have to be written
    actions.saving.save()
    assert path.read_bytes() == shipped.read_bytes()


@every_shipped_level
def test_a_draft_loses_nothing_of_a_shipped_level_however_it_is_turned(shipped):
    level = read_level(shipped)
    draft_editor = DraftEditor(Edits(Draft.of(level)), notify=pytest.fail)
    for turn in [TURNS[0]] * 4 + [TURNS[2], TURNS[0], TURNS[3], TURNS[1]]:
        draft_editor.remap(turn)
    assert draft_editor.draft.level() == revised(level, par=None)
