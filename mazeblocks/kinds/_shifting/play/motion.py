"""How far the pieces of a shifting board are from their cells while they slide, spin and flip."""

import math
from collections.abc import Iterable, Mapping

from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Moved
from mazeblocks.kinds._shifting.rules.moves import CLOCKWISE, SHIFTS, SPINS, Move
from mazeblocks.ui.board import motion
from mazeblocks.ui.board.motion import LIFT, Motion, Offset, Timer, eased


class ShiftMotion(Motion):
    """An offset may carry a piece off the board. The view brings it back on the other side."""

    def __init__(self) -> None:
        super().__init__()
        self._spin = Timer(1.5 * motion.GLIDE)
        self._spun: Move | None = None

    @property
    def gliding(self) -> bool:
        return super().gliding or self._spin.running

    def show(self, move: Move) -> None:
        if move.verb in SHIFTS:
            dx, dy = SHIFTS[move.verb].offset
            self.settle(dict.fromkeys(move.targets, Offset(-dx, -dy)))
        elif move.verb in SPINS:
            self.finish()
            self._spun = move
            self._spin.start()
        else:
            self.glide(move.events, {}, carried=move.cell)

    def settle(self, offsets: Mapping[Cell, Offset]) -> None:
        """The pieces glide home from there."""
        self.glide(_in_place(offsets), offsets, carried=None)

    def finish(self) -> None:
        super().finish()
        self._spin.finish()

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | self._spin.tick(seconds)

    def offsets(self) -> dict[Cell, Offset]:
        if self._spun is None or not self._spin.running:
            return super().offsets()
        progress, pivot = self._spin.progress, self._spun.cell
        angle = (1 - eased(progress)) * math.pi / 2 * (-1 if self._spun.verb == CLOCKWISE else 1)
        lift = LIFT * min(1.0, 2.5 * math.sin(math.pi * progress))
        sin, cos = math.sin(angle), math.cos(angle)
        arms = {cell: (cell.x - pivot.x, cell.y - pivot.y) for cell in self._spun.targets}
        return {
            cell: Offset(x * cos - y * sin - x, x * sin + y * cos - y, lift) for cell, (x, y) in arms.items()
        }


def _in_place(cells: Iterable[Cell]) -> list[Moved]:
    return [Moved(cell, cell) for cell in cells]
