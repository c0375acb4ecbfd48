"""The forge's endless modes, and the rounds that it deals by skill level.

Each can be won: a round draws every stack from a grid a few moves away, and every move can be taken back.
"""

from typing import NamedTuple

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.kind import Difficulty, EndlessMode
from mazeblocks.kinds._shifting.rules.moves import Link
from mazeblocks.kinds.forge.rules.level import RoundLevel
from mazeblocks.kinds.forge.rules.metals import METALS
from mazeblocks.kinds.forge.rules.stacks import Span


class Skill(NamedTuple):
    title: str
    side: int
    metals: int
    marks: int
    cooling: int
    stack_height: Span
    stack_width: Span
    pivots: int = 0
    pairs: int = 0


SKILLS = (
    Skill("Sweeper", 4, 3, 3, 90, (2, 3), (1, 1)),
    Skill("Bellows Hand", 4, 4, 4, 85, (2, 3), (1, 2)),
    Skill("Apprentice", 4, 4, 4, 80, (3, 3), (1, 2)),
    Skill("Striker", 5, 4, 5, 75, (3, 3), (1, 2), pivots=1),
    Skill("Nail Maker", 5, 5, 5, 70, (3, 4), (1, 2), pivots=1),
    Skill("Journeyman", 5, 5, 5, 65, (3, 4), (1, 2), pivots=1, pairs=1),
    Skill("Farrier", 5, 5, 6, 60, (3, 4), (2, 2), pivots=1, pairs=1),
    Skill("Locksmith", 6, 5, 6, 56, (3, 4), (2, 3), pivots=1, pairs=2),
    Skill("Armourer", 6, 6, 6, 52, (4, 4), (2, 3), pivots=1, pairs=2),
    Skill("Bladesmith", 6, 6, 7, 48, (4, 5), (2, 3), pivots=1, pairs=2),
    Skill("Goldsmith", 6, 6, 7, 44, (4, 5), (2, 3), pivots=2, pairs=3),
    Skill("Master Smith", 6, 6, 8, 40, (5, 5), (2, 3), pivots=2, pairs=3),
)
ROUND_NAMES = tuple(f"Skill {rank}: {skill.title}" for rank, skill in enumerate(SKILLS, 1))
_MOST_DEALS = 200


def deal_round(width: int, height: int, request: Request) -> RoundLevel:
    """The request's par is the skill level, which decides the size too. No stack is formed at the start."""
    if not 1 <= request.par <= len(SKILLS):
        raise CannotGenerate(
            _("The skill level must be from 1 to {most}, not {par}.").format(
                most=len(SKILLS), par=request.par
            )
        )
    dice = Dice(request.seed)
    for _deal in range(_MOST_DEALS):
        level = _dealt(request.par, dice)
        rules = level._rules()
        if not rules.blows(rules.first_state):
            return level
    raise CannotGenerate(_("Found no round at skill level {par}. Try again.").format(par=request.par))


def _dealt(rank: int, dice: Dice) -> RoundLevel:
    skill = SKILLS[rank - 1]
    side, stock = skill.side, dice.shuffled(METALS)[: skill.metals]
    metals = Grid(side, side, tuple(dice.shuffled(stock[place % len(stock)] for place in range(side**2))))
    # Pivots at opposite corners of the inner square leave the most room for stacks.
    near, far = 1, side - 2
    corners = dice.pick([(Cell(near, near), Cell(far, far)), (Cell(far, near), Cell(near, far))])
    pivots = dice.shuffled(corners)[: skill.pivots]
    free = {cell for cell in metals.cells() if all(_apart(cell, pivot) for pivot in pivots)}
    pairs: list[Link] = []
    for cell in dice.shuffled(metals.cells()):
        towards = dice.pick((Side.E, Side.S))
        if len(pairs) < skill.pairs and (ends := {cell, cell.step(towards)}) <= free:
            pairs.append(Link.towards(cell, towards))
            free -= ends
    return RoundLevel(
        name=ROUND_NAMES[rank - 1],
        metals=metals,
        pivots=frozenset(pivots),
        fused=frozenset(pairs),
        marks=skill.marks,
        cooling=skill.cooling,
        stack_height=skill.stack_height,
        stack_width=skill.stack_width,
        seed=dice.below(10**9),
    )


def _apart(cell: Cell, pivot: Cell) -> bool:
    """A pair beside a pivot could keep it from spinning."""
    return max(abs(cell.x - pivot.x), abs(cell.y - pivot.y)) > 1


MODES = (
    EndlessMode(
        "mould",
        N_("Moulds"),
        N_("Slide every metal onto the floor of its own colour and shape."),
        "rules.generator:generate",
        first=Difficulty(3, 2),
        highest_par={3: 5, 4: 7, 5: 8},
        grows_at=(4, 7),
        themes=("foundry",),
        sample={"kind": "forge", "metals": "C G C\nG G G\nC C G", "mould": "C G C\nG G G\nC G C"},
    ),
    EndlessMode(
        "round",
        N_("Smithing"),
        N_("Form each stack and hammer it while it is hot. Points add up until you lose."),
        "rules.endless:deal_round",
        first=Difficulty(SKILLS[0].side, 1),
        highest_par={SKILLS[0].side: len(SKILLS)},
        grows_at=(),
        themes=("smithy",),
        sample={"kind": "forge", "metals": "I G S\nC G I\nS C B"},
        scored=True,
    ),
)
