"""Makes moulds with exactly the par that is asked for, the same for the same seed on any machine."""

from itertools import repeat
from typing import cast

from mazeblocks.core.dice import Dice
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Grid
from mazeblocks.core.i18n import _
from mazeblocks.core.level import revised, rules_of
from mazeblocks.kinds._shifting.rules.generator import MOST_CLIMBS, ShiftClimber
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout
from mazeblocks.kinds.forge.rules.level import MouldLevel
from mazeblocks.kinds.forge.rules.metals import METALS, Metals
from mazeblocks.kinds.forge.rules.mould import Mould

FINISHES = ("Beaten", "Bright", "Burnished", "Etched", "Fluted", "Gilded", "Molten", "Tempered")
WARES = ("Brooch", "Buckle", "Clasp", "Crest", "Inlay", "Plaque", "Seal", "Shield", "Trivet")
_TRIES_WITH_SYMMETRY = 3


def generate(width: int, height: int, request: Request) -> MouldLevel:
    """A new mould."""
    climber = ShiftClimber(request)
    name = f"{climber.dice.pick(FINISHES)} {climber.dice.pick(WARES)}"

    def draft(failures: int) -> Mould:
        floor = _ornament(
            width, height, 2 + request.par // 3 + failures, failures < _TRIES_WITH_SYMMETRY, climber.dice
        )
        return Mould(Layout(floor), FixedParts((width, height)), floor)

    failure = _("Found no {width}x{height} mould with par {par}.").format(
        width=width, height=height, par=request.par
    )
    mould, layout = climber.first_of(map(draft, range(MOST_CLIMBS)), failure)
    return MouldLevel(name=name, par=request.par, metals=layout.pieces, mould=mould.floor)


def scramble_to_par(level: MouldLevel, request: Request) -> MouldLevel:
    """The level after some legal moves."""
    moulds = repeat(cast(Mould, rules_of(level)), MOST_CLIMBS)
    failure = _("Found no layout of these metals with par {par}.").format(par=request.par)
    _mould, layout = ShiftClimber(request).first_of(moulds, failure)
    return cast(MouldLevel, revised(level, metals=layout.pieces, fused=layout.links, par=request.par))


def _ornament(width: int, height: int, kinds: int, mirrored: bool, dice: Dice) -> Metals:
    """About equal parts of that many metals. Symmetry pleases, but unlike pieces allow a higher par."""
    metals = dice.shuffled(METALS)[:kinds]
    half = (width + 1) // 2 if mirrored else width
    deck = dice.shuffled(metals[place % len(metals)] for place in range(half * height))
    rows = [deck[y * half : (y + 1) * half] for y in range(height)]
    return Grid.from_rows([row + row[: width - half][::-1] for row in rows])
