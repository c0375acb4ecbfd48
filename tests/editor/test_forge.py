from mazeblocks import load_level, solve
from mazeblocks.core.grid import Side
from mazeblocks.core.level import level_as_dict
from tests.support.editing import Designing

CONNECTED = 'rooms = ["E EW SW", ". . NS", ". . N"]'


def keys_of(designer):
    return level_as_dict(designer.draft.level())


def test_every_key_of_a_round_can_be_set_and_saved(home):
    designer = Designing("forge")
    designer.click("tool:metal:G", (0, 0), "tool:lock", (4, 4), "tool:pivot", (2, 2), "tool:fuse", (0.45, 4))
    designer.click("tool:stack")
    designer.drag((0, 0), (1, 1))
    designer.click("marks:more", "slots:less", "stack_height:most:more", "stack_width:least:more")
    designer.fill_in("cooling", "0")
    designer.fill_in("seed", "12")
    assert keys_of(designer)["stacks"] == ["GC/CB"]
    designer.fill_in("stacks", "i/c, C./BS ")
    designer.save_as("mine")
    saved = level_as_dict(load_level(home / "levels" / "mine.toml"))
    assert saved.pop("metals").startswith("G  C  B")
    assert {key: saved[key] for key in list(saved)[3:]} == {
        "locked": ["4,4"],
        "pivots": ["2,2"],
        "fused": ["0,4:E"],
        "marks": 6,
        "cooling": 0,
        "slots": 2,
        "stacks": ["I/C", "C./BS"],
        "stack_height": [2, 4],
        "stack_width": [2, 2],
        "seed": 12,
    }


def test_a_stack_that_the_metals_cannot_make_gets_the_loaders_message():
    designer = Designing("forge")
    designer.fill_in("stacks", "G/G")
    designer.settle()
    assert "needs 2 gold" in designer.text


def scramble(designer):
    designer.click("scramble")
    designer.press("enter")
    designer.settle()
    level = designer.draft.level()
    par = solve(level, 600).par
    assert par > 0
    assert f"Par {par}" in designer.text
    return level


def test_a_mould_is_painted_and_scrambled_to_par():
    designer = Designing("forge")
    designer.click("game:Mould", "tool:floor:.", (0, 0))
    assert "24/24" in designer.text
    designer.click("tool:floor:G", (1, 0))
    designer.settle()
    assert "Unsolvable" in designer.text
    designer.click("tool:match", (1, 0))
    mould = designer.layout.mould
    assert scramble(designer).mould == mould


def test_a_maze_gets_shifts_pivots_and_pairs_and_is_scrambled_to_par():
    designer = Designing(CONNECTED)
    assert "tool:pivot" not in designer.buttons
    designer.click("movement:Shift", "tool:pivot", (0, 0))
    assert "rim" in designer.shell.notice
    designer.click((1, 1), "tool:fuse", (0, 1.55))
    keys = keys_of(designer)
    assert (keys["movement"], keys["pivots"], keys["fused"]) == ("shift", ["1,1"], ["0,1:S"])
    assert len(scramble(designer).fused) == 1
    designer.click("movement:Swap")
    assert (keys_of(designer)["locked"], designer.layout.fused) == (["1,1"], set())


def test_fittings_that_cannot_share_a_cell_replace_each_other_and_a_resize_drops_what_it_spoils():
    designer = Designing("forge")
    designer.click("tool:fuse", (1.45, 1), (2, 1.45))
    assert keys_of(designer)["fused"] == ["2,1:S"]
    designer.click("tool:pivot", (2, 2), (3, 3), "tool:fuse", (3.45, 0))
    assert (keys_of(designer)["pivots"], keys_of(designer)["fused"]) == (["2,2", "3,3"], ["3,0:E"])
    designer.editor.draft_editor.grow(Side.E, -1)
    assert (keys_of(designer)["pivots"], designer.layout.fused) == (["2,2"], set())


def test_a_round_and_a_mould_each_keep_their_own_while_the_other_is_chosen():
    designer = Designing("forge")
    designer.fill_in("stacks", "I/C")
    designer.click("marks:more")
    as_round = keys_of(designer)
    designer.click("game:Mould", "tool:floor:.", (0, 0))
    as_mould = keys_of(designer)
    designer.click("game:Round")
    assert keys_of(designer) == as_round
    designer.click("game:Mould")
    assert keys_of(designer) == as_mould


def test_the_stack_tool_answers_a_click_and_a_drag_that_is_too_large():
    designer = Designing("forge")
    designer.click("tool:stack", (0, 0), (1, 4))
    assert keys_of(designer)["stacks"] == ["I/C", "I/C"]
    designer.drag((0, 0), (4, 0))
    assert "at most 5 high and 3 wide" in designer.shell.notice
    assert keys_of(designer)["stacks"][2:] == ["ICB/CBS"]
