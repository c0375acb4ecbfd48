"""The rules of a mould and of a round, for Help."""

from functools import partial

from mazeblocks.core.grid import Grid
from mazeblocks.kinds._shifting.play.guide import shifting_rules
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds.forge.play import texts
from mazeblocks.kinds.forge.play.baked import SizedArt
from mazeblocks.kinds.forge.play.look import EMBER, SLAB, SPARK
from mazeblocks.kinds.forge.play.smithy.glow import glint
from mazeblocks.kinds.forge.play.thumbnail import MouldArt, StackArt
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.forge.rules.round import Round, RoundState
from mazeblocks.ui.board.guide import Emblem, RuleCard
from mazeblocks.ui.toolkit.pen import Pen, arc

_CHAIN = tuple(
    Emblem(glint, place, size, SPARK) for place, size in (((0.3, 0.66), 0.5), ((0.64, 0.38), 0.75))
)


def mould_rules(mould: Mould) -> list[RuleCard]:
    aim = RuleCard(*texts.MOULD_RULE, partial(MouldArt, mould.floor))
    return [aim, *_moves(mould.fixed_parts, mould.first_state)]


def round_rules(round_: Round, state: RoundState) -> list[RuleCard]:
    rules = [
        RuleCard(*texts.STACK_RULE, partial(StackArt, state.stacks[0].pattern)),
        RuleCard(*texts.marks_rule(round_.marks), partial(SizedArt, "hammer.png", 30)),
        *_moves(round_.fixed_parts, round_.origin),
    ]
    if round_.cooling:
        rules.append(RuleCard(*texts.heat_rule(round_.cooling), None, (Emblem(_cooling, size=0.85),)))
    if round_.marks > 1:
        rules.append(RuleCard(*texts.CHAIN_RULE, None, _CHAIN))
    return rules


def _moves(fixed_parts: FixedParts, layout: Layout) -> list[RuleCard]:
    metals = sorted(set(layout.pieces.items))
    sample = Grid.from_rows([[metals[(x + y) % len(metals)] for x in range(3)] for y in range(3)])
    return shifting_rules(fixed_parts, layout.links, partial(StackArt, sample))


def _cooling(pen: Pen) -> None:
    pen.line(arc((12, 12), 10, 0, 360), 2.6, SLAB)
    pen.line(arc((12, 12), 10, -90, 150), 2.6, EMBER)
    pen.line([(12, 6.5), (12, 12), (8.5, 14)], 1.5, SPARK)
