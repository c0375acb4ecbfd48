"""Makes clouds of raindrops and solid walls with exactly the par asked for, the same for the same seed.

One search of a board gives the par of every water target at once. The board is varied, keeping each change
that does not make its hardest target easier, until some target has the par that is wanted.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import HIGHEST_PAR, Candidate, Request, climb
from mazeblocks.core.i18n import _
from mazeblocks.core.solution import Budget, ShareSpent
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.geometry import Lattice, lattice_of
from mazeblocks.kinds.cloud.rules.level import CloudLevel, level_of
from mazeblocks.kinds.cloud.rules.pieces import CODES, RAIN, Block, Quota, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.kinds.cloud.rules.solver import first_reached

_WORK = 800_000
_WORK_PER_BOARD = 20_000  # which keeps hints quick, too
_WORK_PER_CLIMB = 100_000
_MOST_DROPS = 8
MOODS = ("Autumn", "Coastal", "Distant", "Evening", "Gentle", "Highland", "Morning", "Passing", "Sudden")
WEATHERS = ("Cloudburst", "Downpour", "Drizzle", "Front", "Mist", "Rain", "Shower", "Squall")


def generate(width: int, height: int, request: Request) -> CloudLevel:
    """A new cloud whose turn limit is its par."""
    par = request.par
    if not 1 <= par <= HIGHEST_PAR:
        raise CannotGenerate(
            _("A cloud's par must be from 1 to {most}, not {par}.").format(most=HIGHEST_PAR, par=par)
        )
    dice, budget = Dice(request.seed), Budget(stop=request.stop)
    name = f"{dice.pick(MOODS)} {dice.pick(WEATHERS)}"
    drops, highest = max(2, min(_MOST_DROPS, width * height // 3)), 0

    def scored(board: Contents) -> Candidate[Cloud]:
        request.report(budget.spent / _WORK)
        return _with_hardest_target(Cloud(CloudState(board), (width, height), ()), par, budget)

    while budget.spent < _WORK:
        ends = min(budget.spent + _WORK_PER_CLIMB, _WORK)
        start = scored(sketch(lattice_of(width, height), [Block(RAIN)] * drops, (), dice))
        steps = climb(start, lambda here: scored(varied(here.board.first_state.contents, dice)))
        for cloud, turns in chain([start], steps):
            if turns == par:
                return level_of(cloud, name=name, par=par, turns=par)
            highest = max(highest, turns)
            if budget.spent >= ends:
                varied(cloud.first_state.contents, dice)  # unused, but released seeds depend on its rolls
                break
        # Fewer drops are quicker to search, and so reach higher pars.
        drops = max(min(drops, 2), drops * 2 // 3)

    failure = _(
        "No {width}x{height} cloud with par {par} was found; the highest par reached was {highest}."
    ).format(width=width, height=height, par=par, highest=highest)
    advice = _("Try a lower par or another seed.") if highest else _("Try another size.")
    raise CannotGenerate(f"{failure} {advice}")


def _with_hardest_target(cloud: Cloud, most_turns: int, budget: Budget) -> Candidate[Cloud]:
    """The cloud with the water target of the highest par, and that par. It is 0 if the search is too long."""
    reached = {}
    with suppress(ShareSpent):
        reached = first_reached(cloud, most_turns, budget.share(_WORK_PER_BOARD))
    budget.spend(5)
    turns, water = max(((turns, water) for (water, *_), turns in reached.items() if water), default=(0, 0))
    return Candidate(replace(cloud, target=(Quota("water", water, water),)), turns)


_RIM_WALLS, _INNER_WALLS = 78, 22  # in a hundred edges


def sketch(lattice: Lattice, blocks: Sequence[Block], special_walls: Sequence[Wall], dice: Dice) -> Contents:
    """Those blocks and walls anywhere, and solid walls on most of the rim and on some inner edges."""
    cells = dice.shuffled([CODES[block] for block in blocks] + [0] * (len(lattice.cells) - len(blocks)))
    walls = [
        Wall.SOLID if dice.below(100) < (_RIM_WALLS if lattice.on_rim(edge) else _INNER_WALLS) else 0
        for edge in lattice.edges
    ]
    for number, wall in zip(dice.shuffled(range(len(walls))), special_walls, strict=False):
        walls[number] = wall
    return Contents(bytes(cells), bytes(walls))


def varied(contents: Contents, dice: Dice) -> Contents:
    """With one block or wall moved, or solid walls put up or taken down. A large board gets more of those."""
    blocks, walls = bytearray(contents.blocks), bytearray(contents.walls)
    change = dice.below(4)
    if change < 2:
        codes = walls if change else blocks
        source = dice.pick([number for number, code in enumerate(codes) if code] or [0])
        target = dice.below(len(codes))
        codes[source], codes[target] = codes[target], codes[source]
    else:
        for _change in range(1 + len(walls) // 150):
            number = dice.below(len(walls))
            if walls[number] in (0, Wall.SOLID):
                walls[number] ^= Wall.SOLID
    return Contents(bytes(blocks), bytes(walls))
