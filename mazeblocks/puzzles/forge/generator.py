"""Makes moulds with exactly the par that is asked for, the same for the same seed on any machine."""

from itertools import repeat
from typing import cast

from mazeblocks.grid import Grid
from mazeblocks.puzzles.dice import Dice
from mazeblocks.puzzles.forge.level import MouldLevel
from mazeblocks.puzzles.forge.metals import METALS, Metals
from mazeblocks.puzzles.forge.mould import Mould
from mazeblocks.puzzles.level import revised, rules_of
from mazeblocks.puzzles.order import Order
from mazeblocks.puzzles.shifting.climbing import MOST_CLIMBS, Climber
from mazeblocks.puzzles.shifting.frame import Frame
from mazeblocks.puzzles.shifting.layout import Layout

_FINISHES = ("Beaten", "Bright", "Burnished", "Etched", "Fluted", "Gilded", "Molten", "Tempered")
_WARES = ("Brooch", "Buckle", "Clasp", "Crest", "Inlay", "Plaque", "Seal", "Shield", "Trivet")
_TRIES_WITH_SYMMETRY = 3


def generate(width: int, height: int, order: Order) -> MouldLevel:
    """A new mould."""
    climber = Climber(order)
    name = f"{climber.dice.pick(_FINISHES)} {climber.dice.pick(_WARES)}"

    def draft(failures: int) -> Mould:
        floor = _ornament(
            width, height, 2 + order.par // 3 + failures, failures < _TRIES_WITH_SYMMETRY, climber.dice
        )
        return Mould(Layout(floor), Frame((width, height)), floor)

    mould, layout = climber.first_of(map(draft, range(MOST_CLIMBS)), f"{width}x{height} mould")
    return MouldLevel(name=name, par=order.par, metals=layout.pieces, mould=mould.floor)


def scramble_to_par(level: MouldLevel, order: Order) -> MouldLevel:
    """The level after some legal moves."""
    moulds = repeat(cast(Mould, rules_of(level)), MOST_CLIMBS)
    _, layout = Climber(order).first_of(moulds, "layout of these metals")
    return cast(MouldLevel, revised(level, metals=layout.pieces, fused=layout.links, par=order.par))


def _ornament(width: int, height: int, kinds: int, mirrored: bool, dice: Dice) -> Metals:
    """About equal parts of that many metals. Symmetry pleases, but unlike pieces allow a higher par."""
    metals = dice.shuffled(METALS)[:kinds]
    half = (width + 1) // 2 if mirrored else width
    deck = dice.shuffled(metals[place % len(metals)] for place in range(half * height))
    rows = [deck[y * half : (y + 1) * half] for y in range(height)]
    return Grid.from_rows([row + row[: width - half][::-1] for row in rows])
