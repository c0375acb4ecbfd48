"""Boards and answers as lines for a terminal."""

from mazeblocks.cli.output import can_show, counted
from mazeblocks.core.fields import write_grid
from mazeblocks.core.history import History
from mazeblocks.core.solution import Solution


def board_lines(history: History) -> list[str]:
    drawing = history.puzzle.draw(history.now.state)
    if can_show(drawing):
        return drawing.splitlines()
    captions = [line for line in drawing.splitlines() if can_show(line) and any(map(str.isalnum, line))]
    return [*write_grid(history.puzzle.board(history.now.state)).splitlines(), *captions]


def verdict(answer: Solution, has_par: bool = True) -> str:
    """What is known of a level's par, as a phrase."""
    if answer.status == "unsolvable":
        return "unsolvable" + (f": {answer.reason}" if answer.reason else "")
    if not has_par and answer.reason:
        return f"no win found: {answer.reason}"
    if not has_par:
        return "no win found" if answer.moves is None else f"won in {counted(len(answer.moves), 'move')}"
    if answer.moves is None:
        return f"no solution found yet; any needs at least {counted(answer.lower_bound or 0, 'move')}"
    if answer.status == "optimal":
        return f"par {len(answer.moves)}"
    return f"par is from {answer.lower_bound} to {len(answer.moves)}"
