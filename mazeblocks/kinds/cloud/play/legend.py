"""The legend: an icon for each of the level's special pieces, which explains itself when asked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from mazeblocks.kinds.cloud.play import look, texts
from mazeblocks.kinds.cloud.play.pieces import signs
from mazeblocks.kinds.cloud.play.pieces.art import Piece, PieceArt
from mazeblocks.kinds.cloud.rules.pieces import NATURES, RAIN, Block, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect

_PLAIN_PIECES = (Block(RAIN), Wall.SOLID)  # they need no words


class LegendLine(NamedTuple):
    piece: Piece
    name: str
    meaning: str

    @property
    def sentence(self) -> str:
        return texts.explained(self.name, self.meaning)


def entry_for(piece: Piece) -> LegendLine:
    words = texts.WALLS[piece.key] if isinstance(piece, Wall) else texts.BLOCKS[piece.letter]
    return LegendLine(piece, *words)


def entries_of(cloud: Cloud) -> list[LegendLine]:
    """Every piece that the level has, or can come to have."""
    blocks = [block for block in cloud.blocks(cloud.first_state).items if block]
    letters, walls = {block.letter for block in blocks}, set(cloud.walls(cloud.first_state).values())
    pieces: list[Piece] = [Block(letter) for letter in NATURES if letter in letters]
    entries = [entry_for(piece) for piece in (*pieces, *sorted(walls))]
    if Wall.TRAMPOLINE in walls or any(block.reversed for block in blocks):
        entries.append(LegendLine(Block(RAIN, reversed=True), *texts.REVERSED))
    return entries


class Legend:
    def __init__(self, cloud: Cloud, explain: Callable[[str], object]) -> None:
        lines = (line for line in entries_of(cloud) if line.piece not in _PLAIN_PIECES)
        self._entries: list[tuple[Piece | None, str, str]] = [
            *lines,
            *[(None, *texts.RETURNS)] * cloud.returns,
        ]
        self._explain = explain

    def __len__(self) -> int:
        return len(self._entries)

    def draw(self, canvas: Canvas, places: Sequence[Point], pointed_at: Piece | None) -> None:
        for (piece, name, meaning), centre in zip(self._entries, places, strict=True):
            button, sentence = f"legend:{name}", texts.explained(name, meaning)
            chip = Rect.around(centre, skin.TOUCH, skin.TOUCH)
            canvas.control(button, chip, partial(self._explain, sentence), tip=sentence)
            lit = button in canvas.attention or (piece is not None and piece == pointed_at)
            canvas.panel(chip, look.INK.faded(0.6), look.PALE.faded(0.95 if lit else 0.2), radius=skin.TOUCH)
            if piece is None:
                canvas.icon(signs.returning, centre, 24, look.WATER)
            else:
                canvas.picture(partial(PieceArt, piece), centre, 42 if isinstance(piece, Wall) else 30)
