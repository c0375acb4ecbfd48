"""What guides the player in a cloud: Help's rule cards and the legend of its pieces."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.core.i18n import N_, _, paragraph_of
from mazeblocks.kinds.cloud.play import drawing, look, texts
from mazeblocks.kinds.cloud.play.drawing import Piece, PieceArt
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES, RAIN, Block, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud
from mazeblocks.ui.board.controller import Host
from mazeblocks.ui.board.guide import Emblem, RuleCard, move_emblem
from mazeblocks.ui.board.picture import Thumbnail
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect

_PLAIN_PIECES = (Block(RAIN), Wall.SOLID)  # they need no words


_FIELDS = tuple(
    Emblem(drop, (x, 0.5), 0.4, colour)
    for x, drop, colour in (
        (0.17, drawing.drop, look.WATER),
        (0.5, drawing.drop, look.WATER),
        (0.83, drawing.empty_drop, look.PALE),
    )
)
_ORDER = (
    Emblem(drawing.first_visit, (0.24, 0.24), 0.5, look.PALE),
    Emblem(icons.arrow, (0.7, 0.27), 0.32, look.PALE),
    Emblem(drawing.drop, (0.27, 0.72), 0.34, look.WATER),
    Emblem(drawing.drop, (0.7, 0.72), 0.34, look.WATER),
)
_HANGING = (
    Emblem(drawing.drop, (0.5, 0.24), 0.4, look.WATER),
    Emblem(drawing.pause, (0.74, 0.33), 0.24),
    Emblem(drawing.dashed_ring, (0.5, 0.73), 0.46, skin.YELLOW),
    Emblem(drawing.onwards, (0.5, 0.73), 0.22, skin.YELLOW),
)
_CORNERED = (
    Emblem(drawing.drop, (0.5, 0.27), 0.4, look.WATER),
    Emblem(drawing.pause, (0.76, 0.33), 0.24),
    Emblem(drawing.tip_of_walls, (0.5, 0.8), 0.8, look.PALE),
)


class Description(NamedTuple):
    """Untranslated. `LegendLine` translates it."""

    name: str
    meaning: str  # under the name, in Help
    sentence: str  # both in one line, for a tip or a message


BLOCKS = {
    "R": Description(
        N_("Raindrop"), N_("Falls, and counts as water."), N_("Raindrop: falls, and counts as water.")
    ),
    "O": Description(
        N_("Square drop"),
        N_("Holds still while a corner points down."),
        N_("Square drop: holds still while a corner points down."),
    ),
    "D": Description(
        N_("Slant drop"),
        N_("Moves only while a corner points down."),
        N_("Slant drop: moves only while a corner points down."),
    ),
    "T": Description(
        N_("Thick drop"), N_("Moves one cell a turn."), N_("Thick drop: moves one cell a turn.")
    ),
    "K": Description(
        N_("Sticky drop"),
        N_("Holds still beside a raindrop."),
        N_("Sticky drop: holds still beside a raindrop."),
    ),
    "P": Description(
        N_("Pressed drop"),
        N_("Moves only with a raindrop right above it."),
        N_("Pressed drop: moves only with a raindrop right above it."),
    ),
    "L": Description(
        N_("Slider"),
        N_("Slips round a block: left first, then right."),
        N_("Slider: slips round a block: left first, then right."),
    ),
    "I": Description(
        N_("Ice"), N_("Falls, but never leaves the cloud."), N_("Ice: falls, but never leaves the cloud.")
    ),
    "X": Description(
        N_("Pollutant"),
        N_("If it leaves the cloud, you lose."),
        N_("Pollutant: if it leaves the cloud, you lose."),
    ),
    "G": Description(
        N_("CO2"),
        N_("Rises one cell a turn; counts when it leaves."),
        N_("CO2: rises one cell a turn; counts when it leaves."),
    ),
    "H": Description(
        N_("Warm air"),
        N_("Rises one cell a turn; counts as heat."),
        N_("Warm air: rises one cell a turn; counts as heat."),
    ),
}
WALLS = {
    "solid": Description(
        N_("Solid wall"), N_("Always stops a block."), N_("Solid wall: always stops a block.")
    ),
    "straight": Description(
        N_("Straight wall"),
        N_("Fades while a corner points down."),
        N_("Straight wall: fades while a corner points down."),
    ),
    "diagonal": Description(
        N_("Diagonal wall"),
        N_("Stands only while a corner points down."),
        N_("Diagonal wall: stands only while a corner points down."),
    ),
    "brittle": Description(
        N_("Brittle wall"),
        N_("Stops one block, and breaks."),
        N_("Brittle wall: stops one block, and breaks."),
    ),
    "gate": Description(
        N_("Gate"),
        N_("Lets one block pass, then turns solid."),
        N_("Gate: lets one block pass, then turns solid."),
    ),
    "trampoline": Description(
        N_("Trampoline"),
        N_("Swaps a block's falling and rising."),
        N_("Trampoline: swaps a block's falling and rising."),
    ),
    "sponge": Description(
        N_("Sponge"),
        N_("Swallows a block, which is not counted."),
        N_("Sponge: swallows a block, which is not counted."),
    ),
}
_REVERSED = Description(
    N_("Reversed"),
    N_("Goes the way of its arrow from now on."),
    N_("Reversed: goes the way of its arrow from now on."),
)
_RETURNS = Description(
    N_("Returns"),
    N_("What leaves comes back, and takes 1 off its counter."),
    N_("Returns: what leaves comes back, and takes 1 off its counter."),
)


class LegendLine(NamedTuple):
    piece: Piece | None  # None for the rule that blocks come back
    description: Description

    @property
    def name(self) -> str:
        return _(self.description.name)

    @property
    def sentence(self) -> str:
        return _(self.description.sentence)


def entry_for(piece: Piece) -> LegendLine:
    return LegendLine(piece, WALLS[piece.key] if isinstance(piece, Wall) else BLOCKS[piece.letter])


def _entries_of(cloud: Cloud) -> list[LegendLine]:
    """Every piece that the level has, or can come to have."""
    blocks = [block for block in cloud.blocks(cloud.first_state).items if block]
    letters, walls = {block.letter for block in blocks}, set(cloud.walls(cloud.first_state).values())
    pieces: list[Piece] = [Block(letter) for letter in BLOCK_TYPES if letter in letters]
    entries = [entry_for(piece) for piece in (*pieces, *sorted(walls))]
    if Wall.TRAMPOLINE in walls or any(block.reversed for block in blocks):
        entries.append(LegendLine(Block(RAIN, reversed=True), _REVERSED))
    if cloud.returns:
        entries.append(LegendLine(None, _RETURNS))
    return entries


class Legend:
    """An icon for each of the level's special pieces, which explains itself when clicked."""

    def __init__(self, cloud: Cloud, explain: Callable[[str], object]) -> None:
        self._entries = [line for line in _entries_of(cloud) if line.piece not in _PLAIN_PIECES]
        self._explain = explain

    def __len__(self) -> int:
        return len(self._entries)

    def draw(self, canvas: Canvas, places: Sequence[Point], pointed_at: Piece | None) -> None:
        for line, centre in zip(self._entries, places, strict=True):
            piece, button, sentence = line.piece, f"legend:{line.description.name}", line.sentence
            chip = Rect.around(centre, skin.TOUCH, skin.TOUCH)
            canvas.control(button, chip, partial(self._explain, sentence), tip=sentence)
            lit = button in canvas.attention or (piece is not None and piece == pointed_at)
            canvas.panel(chip, look.INK.faded(0.6), look.PALE.faded(0.95 if lit else 0.2), radius=skin.TOUCH)
            if piece is None:
                canvas.icon(drawing.returning, centre, 24, look.WATER)
            else:
                canvas.picture(partial(PieceArt, piece), centre, 42 if isinstance(piece, Wall) else 30)


def cloud_rules(host: Host, cloud: Cloud) -> list[RuleCard]:
    board = partial(Thumbnail, host.history.level, host.theme.palette)
    target = paragraph_of([texts.wanted(cloud.target), _("Too much is as wrong as too little.")])
    if cloud.diagonal:
        turn = _("Drag it round, or click an arrow. A side or a corner may point down.")
    else:
        turn = _("Drag it round, or click an arrow to turn that side down. Then everything falls.")
    order = _("Blocks move in this order: top first, left to right. One may have to wait.")
    hanging = _("A drop that lands on another waits a turn, even if that one then falls away.")
    rules = [
        RuleCard(_("The target"), target, None, _FIELDS),
        RuleCard(_("Turn the cloud"), turn, board, (move_emblem(icons.reset, (0.86, 0.14)),)),
        RuleCard(_("The numbers"), order, None, _ORDER),
    ]
    if sum(map(bool, cloud.first_state.contents.blocks)) > 2:  # the first lessons are kept short
        rules.append(RuleCard(_("A hanging drop"), hanging, None, _HANGING))
    if cloud.diagonal:
        cornered = _("A drop that falls onto the tip of two walls stays there. It does not slide off.")
        rules.append(RuleCard(_("The tip of two walls"), cornered, None, _CORNERED))
    if (turns := cloud.first_state.turns_left) is not None:
        limit = _("You have {turns} in all. If the last one misses the target, you lose.").format(turns=turns)
        rules.append(RuleCard(_("Turns"), limit, None, (Emblem(icons.reset, size=0.6, colour=look.PALE),)))
    return rules + [_piece_rule(line) for line in _entries_of(cloud)]


def _piece_rule(line: LegendLine) -> RuleCard:
    meaning = _(line.description.meaning)
    if line.piece is None:
        return RuleCard(line.name, meaning, None, (Emblem(drawing.returning, size=0.7, colour=look.WATER),))
    return RuleCard(line.name, meaning, partial(PieceArt, line.piece))
