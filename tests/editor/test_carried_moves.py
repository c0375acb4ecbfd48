"""The intended solution, when the board is rotated, mirrored or resized."""

from dataclasses import replace

import pytest

from mazeblocks import solve
from mazeblocks.core.inspection import judge_solution
from mazeblocks.core.level import rules_of
from mazeblocks.store.disk import shipped_levels_folder
from tests.support.editing import Designing

TURNS = ["m", "shift+m", "ctrl+r", "ctrl+shift+r"]
SWAP = 'rooms = ["E . W", ". EW ."]\ngoal = "2,0"\nsolution = ["1,0:S"]\n'
SHIFT = 'movement = "shift"\nrooms = ["E . W", ". EW .", ". . ."]\ngoal = "2,0"\n'
LEVELS = {
    "swap": (SWAP, [*TURNS, "ctrl+left", "ctrl+up"]),
    "shift": (SHIFT + 'solution = ["1,0:N"]', [*TURNS, "ctrl+left"]),
    "spin": (SHIFT.replace(". EW .", "EW . .") + 'pivots = ["1,1"]\nsolution = ["1,1:cw"]', TURNS),
    "mould": (
        'kind = "forge"\nmetals = ["C I I", "I I I"]\nmould = ["I C I", "I I I"]\nsolution = ["0,0:E"]',
        TURNS,
    ),
}


def wins(draft):
    return bool(draft.solution) and not judge_solution(rules_of(draft.level()), draft.solution, None).broken


@pytest.mark.parametrize("name", LEVELS)
def test_the_solution_follows_the_board_in_the_same_step(name):
    text, chords = LEVELS[name]
    designer = Designing(text)
    first = designer.draft
    assert wins(first)
    for chord in chords:
        designer.press(chord)
        assert wins(designer.draft), chord
    designer.press(*["ctrl+z"] * len(chords))
    assert designer.draft == first


def test_moves_that_would_not_win_stay_as_they_were():
    designer = Designing(SWAP.replace("1,0:S", "0,1:E"))
    designer.press("m")
    assert designer.draft.solution == ("0,1:E",)


def test_a_cloud_keeps_its_solution_in_a_mirror():
    designer = Designing(next(shipped_levels_folder().rglob("*anvil-top.toml")))
    moves = tuple(solve(designer.draft.level()).moves)
    designer.editor.draft_editor.edits.make(replace(designer.draft, solution=moves))
    designer.press("m")
    assert wins(designer.draft)
    assert designer.draft.solution != moves
