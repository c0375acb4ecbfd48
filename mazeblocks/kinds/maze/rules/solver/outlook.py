"""The bound on the part of a route that is not drawn yet.

Each further cell of a route must take a room that fits, which adds at least the least excess among such rooms
to the matching's travel (see `matching`). The cheapest walk to the goal at those tolls is therefore a lower
bound on what the rest of the route adds. The walk may cross itself and count on one room twice, which can
only make it cheaper.

The walk is worked out afresh whenever prices change, so it is done on all cells at once. An int holds sixteen
lanes with a bit for each cell, and lane `4 * entry + exit` is for entering by one side and leaving by
another. The lanes where those are the same side are for the goal, which needs one opening only.
"""

from collections.abc import Iterable, Sequence

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import FAR, SIDES, Floorplan, fits
from mazeblocks.kinds.maze.rules.solver.matching import Matching

Outlook = list[int]  # by toll: the (exit lane, cell) bits from which the goal costs at most that much


def _bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


class Lookout:
    """Makes and reads the outlooks of one board."""

    def __init__(self, board: Floorplan, budget: Budget) -> None:
        self._budget, self._width, self._size = budget, board.width, board.size
        self._effort = 1 + board.size // 150  # how much slower its long ints are than a small board's
        budget.spend(4 + board.size // 3)
        cells, lane = range(board.size), board.size
        needs = [entry | exit_side for entry in SIDES for exit_side in SIDES]
        fitting = {
            need: _bits(cell for cell in cells if fits(board.rooms[cell], need)) for need in set(needs)
        }
        self._fitting = sum(fitting[need] << number * lane for number, need in enumerate(needs))
        one_sided = sum((1 << lane) - 1 << 5 * side * lane for side in range(4))
        self._arrivals = self._in_every_lane(1 << board.goal) & one_sided
        self._passages = self._in_every_lane(_bits(cells) ^ 1 << board.goal) & ~one_sided
        self._has_exit = [_bits(cell for cell in cells if side in board.exits[cell]) for side in SIDES]
        self._can_swap = [
            self._in_every_lane(
                _bits(cell for cell in cells if board.exits[cell].get(side) in board.partners[cell])
            )
            for side in SIDES
        ]

    def survey(self, matching: Matching, drawn: int, most_toll: int) -> Outlook:
        """The cheapest walks to the goal that keep off the cells in the bit set `drawn`."""
        by_toll = self._tolls(matching, most_toll)
        passages = self._passages & ~self._in_every_lane(drawn)
        passing = [cells & passages for cells in by_toll]
        outlook: Outlook = []
        leaving = 0
        for total in range(most_toll + 1):
            self._budget.spend(self._effort * (1 + len(passing) // 40))
            entering = by_toll[total] & self._arrivals if total < len(by_toll) else 0
            for cells, onward in zip(passing[1:], reversed(outlook), strict=False):
                entering |= cells & onward
            while fresh := self._step_back(entering) & ~leaving:
                leaving |= fresh
                entering = fresh & passing[0]
                if not entering:
                    break
                if self._effort > 1:
                    self._budget.spend(self._effort // 2)
            outlook.append(leaving)
        return outlook

    def toll(self, outlook: Outlook, cell: int, exit_side: int) -> int:
        """The least that a route adds after leaving `cell` by that side."""
        bit = 1 << (exit_side.bit_length() - 1) * self._size + cell
        for toll, leaving in enumerate(outlook):
            if leaving & bit:
                return toll
        return FAR

    def _tolls(self, matching: Matching, most_toll: int) -> list[int]:
        """By toll: the cells whose cheapest fitting room has that excess."""
        priced, valued = self._by_level(matching.price), self._by_level(matching.value)
        self._budget.spend(6 + self._size // 12)
        north, east, south, west = self._can_swap
        by_toll = [0] * (most_toll + 1)
        served, dearest = 0, max(priced)
        for offer in range(max(valued) + most_toll + 1):  # a room's price plus its distance
            spread = (served & north) >> self._width | (served & south) << self._width
            spread |= (served & east) << 1 | (served & west) >> 1
            fresh = (spread | priced.get(offer, 0) & self._fitting) & ~served
            if not fresh and offer >= dearest:
                break
            if self._effort > 1:
                self._budget.spend(self._effort // 2)
            served |= fresh
            for value, cells in valued.items():
                if 0 <= offer - value <= most_toll:
                    by_toll[offer - value] |= fresh & cells
        while len(by_toll) > 1 and not by_toll[-1]:
            by_toll.pop()
        return by_toll

    def _by_level(self, levels: Sequence[int]) -> dict[int, int]:
        cells = dict.fromkeys(levels, 0)
        for cell, level in enumerate(levels):
            cells[level] |= 1 << cell
        return {level: self._in_every_lane(bits) for level, bits in cells.items()}

    def _step_back(self, entering: int) -> int:
        """From cells entered by some side to their neighbours there, leaving by the facing side."""
        lane, width = self._size, self._width
        north, east, south, west = self._has_exit
        entering |= entering >> 2 * lane
        entering |= entering >> lane  # lanes 0, 4, 8 and 12 now hold each entry, whatever its exit
        leaving = (
            (entering >> 8 * lane & south) << width
            | (entering >> 12 * lane & west) >> 1 << lane
            | (entering & north) >> width << 2 * lane
            | (entering >> 4 * lane & east) << 1 << 3 * lane
        )
        leaving |= leaving << 4 * lane
        return leaving | leaving << 8 * lane

    def _in_every_lane(self, cells: int) -> int:
        lane = self._size
        cells |= cells << lane
        cells |= cells << 2 * lane
        cells |= cells << 4 * lane
        return cells | cells << 8 * lane
