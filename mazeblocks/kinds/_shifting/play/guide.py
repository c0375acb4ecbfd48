"""The rules of any shifting board, for Help."""

from collections.abc import Callable

from mazeblocks.kinds._shifting.play import icons as signs
from mazeblocks.kinds._shifting.play import look, texts
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.layout import Links
from mazeblocks.ui.board.guide import Emblem, RuleCard, move_emblem
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Art

_DARK = skin.SHADE.faded(0.85)


def shifting_rules(fixed_parts: FixedParts, links: Links, pieces: Callable[[int], Art]) -> list[RuleCard]:
    """`pieces` pictures three by three of the kind's own."""
    slide = tuple(move_emblem(icons.arrow, (x, 0.5)) for x in (0.04, 0.96))
    rules = [RuleCard(*texts.SLIDE_RULE, pieces, slide)]
    if fixed_parts.locked - fixed_parts.pivots:
        padlock = Emblem(icons.padlock, size=0.26, disc=_DARK)
        rules.append(RuleCard(*texts.LOCK_RULE, pieces, (padlock,)))
    if fixed_parts.pivots:
        ring = Emblem(signs.pivot, size=0.38, colour=look.PIVOT, disc=_DARK)
        rules.append(RuleCard(*texts.PIVOT_RULE, pieces, (ring,)))
    if links:
        link = Emblem(signs.link, (1 / 3, 0.5), 0.28, look.LINK, _DARK)
        rules.append(RuleCard(*texts.PAIR_RULE, pieces, (link,)))
    return rules
