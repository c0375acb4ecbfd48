"""The one judgement of a level's `solution`, the moves that its designer means to be found."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.fields import shown
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.solution import Solution


class Judgement(NamedTuple):
    """At most one of the two phrases is set. Each can follow "solution: "."""

    broken: str | None = None  # why the moves do not win: an error
    bypassed: str | None = None  # that there is a shorter way: a warning
    shorter: tuple[str, ...] = ()  # that way


def judge_solution(puzzle: Puzzle[State], moves: Sequence[str] | None, answer: Solution | None) -> Judgement:
    """Only replays the moves, so it is quick. `answer` is the best that a search has found, if any ran."""
    if not moves:
        return Judgement()
    state, ways = puzzle.first_state, []
    for number, move in enumerate(moves, 1):
        if puzzle.status(state) == "won":
            ways.append(list(moves[: number - 1]))
        try:
            state = puzzle.play(state, move).state
        except IllegalMove as refusal:
            return Judgement(f"move {number}, {shown(move)}, is refused: {refusal}")
    if (status := puzzle.status(state)) != "won":
        outcome = "lost" if status == "lost" else "not won"
        return Judgement(f"the moves do not win; after the last of them the level is {outcome}")
    if answer is not None and answer.moves is not None:
        ways.append(answer.moves)
    shortest = min(ways, key=len, default=moves)
    if not puzzle.has_par or len(shortest) >= len(moves):
        return Judgement()
    way = " ".join(shortest) or "the level starts won"
    bypassed = f"a shorter way exists, of {len(shortest)} instead of {len(moves)} moves: {way}"
    return Judgement(None, bypassed, tuple(shortest))
