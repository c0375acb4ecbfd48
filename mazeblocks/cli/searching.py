"""A search that shows how it is getting on."""

from mazeblocks.cli.progress import progress_bar
from mazeblocks.cli.wording import verdict
from mazeblocks.core.level import Level
from mazeblocks.core.solution import Solution
from mazeblocks.play.solving import solve


def solve_with_bar(level: Level, time_limit: float, label: str) -> Solution:
    with progress_bar(label, seconds=time_limit) as progress:

        def note(answer: Solution) -> None:
            progress.note = verdict(answer)

        return solve(level, time_limit, on_progress=note)
