"""How pivots, links and locks are shown: to the scene, as icons, in thumbnails and in Help."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _, pgettext
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Links
from mazeblocks.themes.colour import rgb
from mazeblocks.ui.board.guide import Emblem, RuleCard, move_emblem
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.pen import Pen, arc

PIVOT = rgb(0xC9A2FF)
LINK = rgb(0xFF7AC8)
HELD = rgb(0xFF5F52)  # marks what blocks a refused move


class Marked(NamedTuple):
    """A move to point out."""

    cell: Cell
    verb: str


@dataclass(frozen=True)
class Fittings:
    """Everything that the scene is told of a shifting board, apart from its pieces."""

    fixed_parts: FixedParts
    links: Links = frozenset()
    hinted: Marked | None = None
    offered: Marked | None = None  # the move that a click would make
    holding: tuple[Cell, ...] = ()  # what holds a refused move


def _ring_of_arrows(pen: Pen, radius: float, width: float, head: float, *, clockwise: bool = True) -> None:
    facing = 1 if clockwise else -1

    def at(degrees: float, far: float) -> tuple[float, float]:
        angle = math.radians(degrees)
        return 12 + facing * far * math.cos(angle), 12 + far * math.sin(angle)

    for tip in range(75, 360, 90):
        pen.line([at(tip - 66 + step * 4, radius) for step in range(13)], width)
        pen.shape([at(tip - 20, radius - head), at(tip + 4, radius), at(tip - 20, radius + head)])


def pivot(pen: Pen) -> None:
    _ring_of_arrows(pen, 9.6, 1.6, 2.3)


def orbit(pen: Pen) -> None:
    _ring_of_arrows(pen, 10.5, 0.45, 1.3)


def orbit_back(pen: Pen) -> None:
    _ring_of_arrows(pen, 10.5, 0.45, 1.3, clockwise=False)


def chevron(pen: Pen) -> None:
    """It points east. Its dark edge shows it against any scenery."""
    pen.line([(9, 4), (16, 12), (9, 20)], 7.5, skin.SHADE)
    pen.line([(9, 4), (16, 12), (9, 20)], 3.6)


def link(pen: Pen) -> None:
    for x in (2, 14):
        pen.box(x, 6, 8, 12, 2)
    pen.line([(8, 12), (16, 12)], 3)


def draw_fittings(pen: Pen, fixed_parts: FixedParts, links: Links) -> None:
    """Pivots and links, over a picture with one unit to a cell."""
    for x, y in fixed_parts.pivots:
        pen.line(arc((x + 0.5, y + 0.5), 0.42, 0, 360), 0.1, PIVOT)
    for (x, y), side in links:
        dx, dy = side.offset
        pen.line([(x + 0.5 + dx * along, y + 0.5 + dy * along) for along in (0.36, 0.64)], 0.26, LINK)


_DARK = skin.SHADE.faded(0.85)


def shifting_rules(fixed_parts: FixedParts, links: Links, pieces: Callable[[int], Art]) -> list[RuleCard]:
    """The cards for Help. `pieces` draws a sample of the kind's pieces, three by three."""
    slide = tuple(move_emblem(icons.arrow, (x, 0.5)) for x in (0.04, 0.96))
    meaning = _("Drag a row or a column, or click its arrow. What leaves one edge returns on the other.")
    rules = [RuleCard(pgettext("a move", "Slide"), meaning, pieces, slide)]
    if fixed_parts.locked - fixed_parts.pivots:
        padlock = Emblem(icons.padlock, size=0.26, disc=_DARK)
        meaning = _("It never moves, and it holds its row and its column.")
        rules.append(RuleCard(_("Locked piece"), meaning, pieces, (padlock,)))
    if fixed_parts.pivots:
        ring = Emblem(pivot, size=0.38, colour=PIVOT, disc=_DARK)
        meaning = _("Click its ring of arrows to spin its four neighbors. It holds its row and column.")
        rules.append(RuleCard(_("Pivot"), meaning, pieces, (ring,)))
    if links:
        joint = Emblem(link, (1 / 3, 0.5), 0.28, LINK, _DARK)
        meaning = _("The two move together, and tie their lines. Click the pink link to flip them.")
        rules.append(RuleCard(_("Fused pair"), meaning, pieces, (joint,)))
    return rules
