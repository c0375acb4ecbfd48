"""Shows boards and the solver's verdicts in a terminal, with a progress bar while a search runs."""

import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from mazeblocks.cli.output import can_show, counted, plain
from mazeblocks.core.fields import write_grid
from mazeblocks.core.history import History
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.solution import Solution
from mazeblocks.play.solving import solve_from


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


def outlook(answer: Solution) -> str:
    """What is known of a position."""
    if answer.moves is None:
        return "a dead end" if answer.proved else verdict(answer)
    return f"{answer.status}: {counted(len(answer.moves), 'move')} to go" if answer.moves else "won"


def step_line(step: Mapping[str, Any]) -> str:
    cells = step.get("cells") or [" to ".join(step[key] for key in ("room", "to", "cell") if key in step)]
    return f"{step['say']:8} {' '.join([*cells, step['text']]).strip()}"


_SECONDS_BEFORE_SHOWING = 0.3


@dataclass
class Progress:
    """The work writes here, and the bar's own thread reads."""

    label: str
    fraction: float = 0.0
    note: str = ""

    def reach(self, fraction: float) -> None:
        self.fraction = fraction


@contextmanager
def progress_bar(label: str, *, seconds: float | None = None) -> Iterator[Progress]:
    """With `seconds`, the bar fills with the clock. Only a terminal gets one, and it leaves no trace."""
    progress = Progress(label)
    if sys.stderr is None or not sys.stderr.isatty():
        yield progress
        return
    from rich.console import Console
    from rich.live import Live
    from rich.progress_bar import ProgressBar
    from rich.table import Table
    from rich.text import Text

    began = time.monotonic()

    def picture() -> Table:
        elapsed = time.monotonic() - began
        bar = ProgressBar(total=1, completed=elapsed / seconds if seconds else progress.fraction, width=24)
        row = Table.grid(padding=(0, 1))
        row.add_row(Text(plain(progress.label)), bar, Text(f"{elapsed:.0f} s"), Text(progress.note))
        return row

    live = Live(console=Console(stderr=True), get_renderable=picture, transient=True, redirect_stdout=False)
    delay = threading.Timer(_SECONDS_BEFORE_SHOWING, live.start, kwargs={"refresh": True})
    delay.start()
    try:
        yield progress
    finally:
        delay.cancel()
        delay.join()
        live.stop()


def solve_with_bar(level: Level, time_limit: float, label: str) -> Solution:
    with progress_bar(label, seconds=time_limit) as progress:

        def note(answer: Solution) -> None:
            progress.note = verdict(answer)

        puzzle = rules_of(level)
        return solve_from(puzzle, puzzle.first_state, time_limit, on_progress=note)
