"""Makes clouds of raindrops and solid walls with exactly the par asked for, the same for the same seed.

One search of a board gives the par of every water target at once. The board is varied, keeping each change
that does not make its hardest target easier, until some target has the par that is wanted.
"""

from collections.abc import Callable
from dataclasses import replace

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.solution import Budget, OutOfBudget
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.geometry import lattice_of
from mazeblocks.kinds.cloud.rules.level import CloudLevel, level_of
from mazeblocks.kinds.cloud.rules.pieces import RAIN, Block
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.kinds.cloud.rules.sketching import sketch, varied
from mazeblocks.kinds.cloud.rules.solver import first_reached
from mazeblocks.kinds.cloud.rules.target import Quota

_WORK = 800_000
_WORK_PER_BOARD = 20_000  # which keeps hints quick, too
_WORK_PER_CLIMB = 100_000
_MOST_DROPS = 8
_HIGHEST_PAR = 200
_MOODS = ("Autumn", "Coastal", "Distant", "Evening", "Gentle", "Highland", "Morning", "Passing", "Sudden")
_WEATHERS = ("Cloudburst", "Downpour", "Drizzle", "Front", "Mist", "Rain", "Shower", "Squall")


def generate(width: int, height: int, request: Request) -> CloudLevel:
    """A new cloud whose turn limit is its par."""
    par = request.par
    if not 1 <= par <= _HIGHEST_PAR:
        raise CannotGenerate(f"A cloud's par must be from 1 to {_HIGHEST_PAR}, not {par}.")
    dice, survey = Dice(request.seed), _Survey((width, height), par, request.stop)
    name = f"{dice.pick(_MOODS)} {dice.pick(_WEATHERS)}"
    drops = max(2, min(_MOST_DROPS, width * height // 3))
    while survey.spent < _WORK:
        board = sketch(lattice_of(width, height), [Block(RAIN)] * drops, (), dice)
        hardest, ends = 0, survey.spent + _WORK_PER_CLIMB
        candidate = board
        while survey.spent < min(ends, _WORK):
            request.report(survey.spent / _WORK)
            turns, water = survey.hardest_target(candidate)
            if turns == par:
                cloud = replace(survey.cloud_of(candidate), target=(Quota("water", water, water),))
                return level_of(cloud, name=name, par=par, turns=par)
            if turns >= hardest:
                board, hardest = candidate, turns
            candidate = varied(board, dice)
        # Fewer drops are quicker to search, and so reach higher pars.
        drops = max(min(drops, 2), drops * 2 // 3)
    advice = "a lower par or another seed" if survey.highest else "another size"
    raise CannotGenerate(
        f"No {width}x{height} cloud with par {par} was found; the highest par reached was {survey.highest}. "
        f"Try {advice}."
    )


class _Survey:
    def __init__(self, size: tuple[int, int], par: int, stop: Callable[[], bool] | None) -> None:
        self._size, self._par, self._stop = size, par, stop
        self.spent = self.highest = 0

    def cloud_of(self, board: Contents) -> Cloud:
        return Cloud(CloudState(board), self._size, ())

    def hardest_target(self, board: Contents) -> tuple[int, int]:
        """The highest par up to the one wanted, and its water. Both are 0 for a board too rich to search."""
        budget = Budget(_WORK_PER_BOARD, self._stop)
        try:
            reached = first_reached(self.cloud_of(board), self._par, budget)
        except OutOfBudget:
            reached = {}
        if self._stop is not None and self._stop():
            raise OutOfBudget
        self.spent += budget.spent + 5
        hardest = max(((turns, water) for (water, *_), turns in reached.items() if water), default=(0, 0))
        self.highest = max(self.highest, hardest[0])
        return hardest
