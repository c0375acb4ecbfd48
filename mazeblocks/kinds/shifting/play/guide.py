"""The rules of any shifting board, for Help."""

from collections.abc import Callable

from mazeblocks.gui import icons, skin
from mazeblocks.gui.canvas import Art
from mazeblocks.kinds.shifting.play import icons as signs
from mazeblocks.kinds.shifting.play import look, texts
from mazeblocks.kinds.shifting.rules.chassis import Chassis
from mazeblocks.kinds.shifting.rules.layout import Links
from mazeblocks.tabletop.guide import Emblem, RuleCard, move_emblem

_DARK = skin.SHADE.faded(0.85)


def shifting_rules(chassis: Chassis, links: Links, pieces: Callable[[int], Art]) -> list[RuleCard]:
    """`pieces` pictures three by three of the kind's own."""
    slide = tuple(move_emblem(icons.arrow, (x, 0.5)) for x in (0.04, 0.96))
    rules = [RuleCard(*texts.SLIDE_RULE, pieces, slide)]
    if chassis.locked - chassis.pivots:
        padlock = Emblem(icons.padlock, size=0.26, disc=_DARK)
        rules.append(RuleCard(*texts.LOCK_RULE, pieces, (padlock,)))
    if chassis.pivots:
        ring = Emblem(signs.pivot, size=0.38, colour=look.PIVOT, disc=_DARK)
        rules.append(RuleCard(*texts.PIVOT_RULE, pieces, (ring,)))
    if links:
        link = Emblem(signs.link, (1 / 3, 0.5), 0.28, look.LINK, _DARK)
        rules.append(RuleCard(*texts.PAIR_RULE, pieces, (link,)))
    return rules
