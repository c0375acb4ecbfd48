"""Takes the intended solution along when the board is rotated, mirrored or resized."""

from contextlib import suppress

from mazeblocks.core.errors import IllegalMove, LevelError
from mazeblocks.core.fields import read_cell
from mazeblocks.core.grid import Side
from mazeblocks.core.level import rules_of
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.remap import Remap

_OTHER_SPIN = {"CW": "ccw", "CCW": "cw"}


def carried_solution(draft: Draft, remap: Remap) -> tuple[str, ...]:
    """For a draft whose layout has been remapped. Moves that would not win that way stay as they were."""
    with suppress(LevelError, IllegalMove):
        moves = tuple(_carried(move, remap) for move in draft.solution)
        if moves != draft.solution:
            puzzle = rules_of(draft.unlabelled.level())
            state, spelt = puzzle.first_state, []
            for move in moves:
                turn = puzzle.play(state, move)
                state = turn.state
                spelt.append(turn.move)
            if puzzle.status(state) == "won":
                return tuple(spelt)
    return draft.solution


def _carried(move: str, remap: Remap) -> str:
    """Every kind spells a move as a word, or as a cell and a word."""
    cell, colon, word = move.rpartition(":")
    name = word.strip().upper()
    if set(name) <= Side.__members__.keys():  # a side, or a diagonal such as NE
        sides = [remap.side(Side[letter]).name for letter in name]
        word = "".join(sorted(sides, key="NSEW".index))
    elif remap.mirrors:
        word = _OTHER_SPIN.get(name, word)
    return f"{remap.cell(read_cell(cell))}:{word}" if colon else word
