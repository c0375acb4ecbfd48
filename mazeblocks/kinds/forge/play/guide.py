"""What guides the player in the forge: Help's rule cards, and the places that nudges ring."""

from functools import partial
from typing import cast

from mazeblocks.core.grid import Grid
from mazeblocks.core.i18n import _, ngettext, pgettext
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds._shifting.play.drawing import shifting_rules
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout
from mazeblocks.kinds.forge.play.drawing import MouldArt, SizedArt, StackArt, glint, ingot_file
from mazeblocks.kinds.forge.play.picture import EMBER, SLAB, SPARK
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.forge.rules.plan import Wanted
from mazeblocks.kinds.forge.rules.round import Round, RoundState
from mazeblocks.ui.board.guide import NUDGE_COLOUR, Emblem, RuleCard, draw_rings
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_CHAIN = tuple(
    Emblem(glint, place, size, SPARK) for place, size in (((0.3, 0.66), 0.5), ((0.64, 0.38), 0.75))
)


def mould_rules(mould: Mould) -> list[RuleCard]:
    meaning = _("Bring every piece onto its own metal. Bare sand takes any.")
    aim = RuleCard(_("Fill the mould"), meaning, partial(MouldArt, mould.floor))
    return [aim, *_moves(mould.fixed_parts, mould.first_state)]


def round_rules(round_: Round, state: RoundState) -> list[RuleCard]:
    form = _("Slide the metals until the grid shows the stack on a plate, anywhere.")
    strike = _("Click a formed stack, its plate or the anvil. Each blow earns a mark, and you need {marks}.")
    hammer = partial(SizedArt, "hammer.png", 30)
    rules = [
        RuleCard(_("Form a stack"), form, partial(StackArt, state.stacks[0].pattern)),
        RuleCard(pgettext("a move", "Strike"), strike.format(marks=round_.marks), hammer),
        *_moves(round_.fixed_parts, round_.origin),
    ]
    if round_.cooling:
        meaning = ngettext(
            "From your first move, the metal goes cold in {seconds} second. Each blow heats it again.",
            "From your first move, the metal goes cold in {seconds} seconds. Each blow heats it again.",
            round_.cooling,
        ).format(seconds=round_.cooling)
        rules.append(RuleCard(pgettext("the forge", "Heat"), meaning, None, (Emblem(_cooling, size=0.85),)))
    if round_.marks > 1:
        meaning = _("Strike again without a move to score double, then triple.")
        rules.append(RuleCard(pgettext("blows in a row", "Chain"), meaning, None, _CHAIN))
    return rules


def _moves(fixed_parts: FixedParts, layout: Layout) -> list[RuleCard]:
    metals = sorted(set(layout.pieces.items))
    sample = Grid.from_rows([[metals[(x + y) % len(metals)] for x in range(3)] for y in range(3)])
    return shifting_rules(fixed_parts, layout.links, partial(StackArt, sample))


def _cooling(pen: Pen) -> None:
    pen.line(arc((12, 12), 10, 0, 360), 2.6, SLAB)
    pen.line(arc((12, 12), 10, -90, 150), 2.6, EMBER)
    pen.line([(12, 6.5), (12, 12), (8.5, 14)], 1.5, SPARK)


def draw_wanted(canvas: Canvas, viewpoint: Viewpoint, step: PlanStep) -> None:
    """Rings the cells, each with a badge of the metal that belongs there."""
    metals, size = dict(cast(Wanted, step.aim).metals), 0.34 * viewpoint.cell_size
    draw_rings(canvas, viewpoint, map(viewpoint.project, step.cells))
    for cell in step.cells:
        if viewpoint.area.holds(point := viewpoint.project((cell.x + 0.3, cell.y - 0.3))):
            canvas.panel(Rect.around(point, size, size), skin.SHADE.faded(0.9), NUDGE_COLOUR, radius=size)
            canvas.picture(partial(SizedArt, ingot_file(metals[cell]), 0), point, 0.8 * size)
