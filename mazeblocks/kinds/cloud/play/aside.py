"""What lies beside the board: the legend of the level's pieces, and the queue of returning blocks."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from mazeblocks.gui import skin, widgets
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.rect import NOWHERE, Rect
from mazeblocks.kinds.cloud.play import look, texts
from mazeblocks.kinds.cloud.play.art import Piece, icon_of
from mazeblocks.kinds.cloud.rules.pieces import NATURES, RAIN, Block, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud

_RING_SHAPE = 0.9  # the ring's height on the screen, to its width
# The camera keeps room for a square with a thick base, and a ring needs less: these shares of its area.
_SLACK = 0.04, 0.018
_SLACK_BELOW = 0.025  # more of it, where the base would be
_LEAST_RING = 0.8  # the share of its width that the ring keeps when it makes room for words
_CHIP = skin.TOUCH + 4
_QUEUE_HEAD = 22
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


def _ring_width(area: Rect) -> float:
    return min(area.width, area.height / _RING_SHAPE)


class Aside:
    """The legend and the queue go to either side of the board or under it, whichever leaves it larger."""

    def __init__(self, cloud: Cloud, explain: Callable[[str], object]) -> None:
        self._entries = [entry for entry in entries_of(cloud) if entry.piece not in _PLAIN_PIECES]
        self._has_queue = cloud.returns
        self._explain = explain
        self._legend = self._queue = NOWHERE
        # Rows and lines have words. Chips are only icons, which explain themselves when asked.
        self._form: Literal["rows", "lines", "chips"] = "rows"

    def arrange(self, area: Rect) -> Rect:
        """Gives the board's area."""
        narrowest, widest = look.LEGEND_WIDTHS
        margin = max(narrowest, (area.width - _ring_width(area)) / 2)
        board = self._underneath(area)
        if area.width - 2 * margin >= _ring_width(board):
            board = self._beside(area, min(widest, margin - skin.GAP), margin)
        return board.inset(-_SLACK[0] * board.width, -_SLACK[1] * board.height)

    def draw(self, canvas: Canvas, queue: Sequence[Block], pointed_at: Piece | None) -> None:
        if self._form == "rows":
            self._draw_rows(canvas, pointed_at)
        elif self._form == "lines":
            self._draw_lines(canvas, pointed_at)
        else:
            self._draw_chips(canvas, pointed_at)
        if self._has_queue:
            self._draw_queue(canvas, queue)

    def _beside(self, area: Rect, width: float, margin: float) -> Rect:
        gap = min(3 * skin.GAP, margin - width - skin.GAP / 2)
        self._form = "rows" if len(self._entries) * look.LEGEND_ROW <= area.height else "chips"
        height, middle = self._legend_height(width), area.centre[1]
        self._legend = Rect(area.x + margin - gap - width, middle - height / 2, width, height)
        height = _QUEUE_HEAD + 2 * look.QUEUE_ICON + skin.GAP
        self._queue = Rect(area.right - margin + gap, middle - height / 2, min(width, 176), height)
        return area.inset(margin, 0)._replace(height=area.height * (1 + _SLACK_BELOW))

    def _underneath(self, area: Rect) -> Rect:
        inner = area.inset(skin.GAP, 0)
        queue_height = (_QUEUE_HEAD + look.QUEUE_ICON + skin.GAP) * self._has_queue
        self._queue = Rect(inner.x, inner.bottom - queue_height, inner.width, queue_height - 4)
        room, ring = area.height - queue_height, area.width * _RING_SHAPE
        if len(self._entries) * look.LEGEND_ROW <= max(0, room - ring):
            self._form = "rows"
        elif len(self._entries) * look.LEGEND_LINE <= max(room - _LEAST_RING * ring, look.LEGEND_ROW):
            self._form = "lines"
        else:
            self._form = "chips"
        height = self._legend_height(inner.width)
        self._legend = Rect(inner.x, self._queue.y - height, inner.width, height)
        return Rect.between(area.x, area.y, area.right, self._legend.y - skin.GAP)

    def _legend_height(self, width: float) -> float:
        if self._form != "chips":
            return len(self._entries) * (look.LEGEND_ROW if self._form == "rows" else look.LEGEND_LINE)
        return math.ceil(len(self._entries) / max(1, width // _CHIP)) * _CHIP

    def _draw_rows(self, canvas: Canvas, pointed_at: Piece | None) -> None:
        for number, (piece, name, meaning) in enumerate(self._entries):
            row = self._legend._replace(height=look.LEGEND_ROW - 4).moved(0, number * look.LEGEND_ROW)
            canvas.panel(row, outline=skin.YELLOW if piece == pointed_at else skin.OUTLINE.faded(0.5))
            canvas.icon(icon_of(piece), (row.x + 24, row.centre[1]), 34)
            words = Rect.between(row.x + 47, row.y + 5, row.right - 5, row.bottom - 2)
            title = words._replace(height=15)
            canvas.label(name, title, skin.SMALL._replace(bold=True), align="left")
            rest = Rect.between(words.x, title.bottom, words.right, words.bottom)
            canvas.paragraph(meaning, rest, skin.SMALL, skin.SOFT, "left")

    def _draw_lines(self, canvas: Canvas, pointed_at: Piece | None) -> None:
        bold = skin.SMALL._replace(bold=True)
        names_width = max(canvas.text_width(entry.name, bold) for entry in self._entries)
        canvas.panel(self._legend.inset(0, -2).moved(0, -4), outline=skin.OUTLINE.faded(0.5))
        for number, (piece, name, meaning) in enumerate(self._entries):
            line = self._legend._replace(height=look.LEGEND_LINE).moved(0, number * look.LEGEND_LINE - 4)
            canvas.icon(icon_of(piece), (line.x + 19, line.centre[1]), 22)
            title = line._replace(x=line.x + 36, width=names_width)
            canvas.label(name, title, bold, skin.YELLOW if piece == pointed_at else skin.WHITE, "left")
            rest = Rect.between(title.right + skin.GAP, line.y, line.right - 4, line.bottom)
            canvas.paragraph(meaning, rest, skin.SMALL, skin.SOFT, "left")

    def _draw_chips(self, canvas: Canvas, pointed_at: Piece | None) -> None:
        across = max(1, min(len(self._entries), int(self._legend.width // _CHIP)))
        left = self._legend.centre[0] - (across * _CHIP - 4) / 2
        for number, entry in enumerate(self._entries):
            row, column = divmod(number, across)
            chip = Rect(left + column * _CHIP, self._legend.y + row * _CHIP, skin.TOUCH, skin.TOUCH)
            style = widgets.CHOSEN if entry.piece == pointed_at else widgets.QUIET
            explain = partial(self._explain, entry.sentence)
            widgets.plate(canvas, f"legend:{entry.name}", chip, explain, style, tip=entry.name)
            canvas.icon(icon_of(entry.piece), chip.centre, 32)

    def _draw_queue(self, canvas: Canvas, queue: Sequence[Block]) -> None:
        box, size = self._queue, look.QUEUE_ICON
        canvas.panel(box, outline=skin.OUTLINE.faded(0.5))
        canvas.label(texts.QUEUE, Rect(box.x, box.y + 5, box.width, 14), skin.CAPTION, skin.QUIET)
        if not queue:
            rest = Rect.between(box.x + skin.GAP, box.y + 18, box.right - skin.GAP, box.bottom - 4)
            canvas.paragraph(texts.RETURNS[1], rest, skin.SMALL, skin.QUIET)
        across = max(1, int((box.width - skin.GAP) // size))
        room = across * int((box.height - _QUEUE_HEAD) // size)
        left = box.centre[0] - size * min(across, len(queue)) / 2
        for number, block in enumerate(queue[:room]):
            row, column = divmod(number, across)
            place = Rect(left + column * size, box.y + _QUEUE_HEAD + row * size, size, size)
            if number == room - 1 and len(queue) > room:
                canvas.label(f"+{len(queue) - number}", place.inset(-4, 0), skin.SMALL)
            else:
                canvas.icon(icon_of(block), place.centre, size)
