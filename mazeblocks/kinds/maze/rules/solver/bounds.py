"""The two lower bounds on the swaps that a route needs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import FAR, SIDES, Board, Need, fits

_COMPLEMENT = bytes(sides ^ sum(SIDES) for sides in range(256))


@dataclass(slots=True)
class Matching:
    """First bound: the least that all rooms together must travel to give some cells the openings they need.

    Any solution leaves every room on some cell, and a swap moves two rooms one step each. So twice its length
    is at least the total distance of the cheapest matching of rooms to cells, in which a cell on the route
    takes only a room that fits and any other cell takes any room. That counts the rooms pushed aside too.

    The Hungarian method keeps the matching cheapest. Each room has a price and each cell a value, and

        excess(room, cell) = distance(room, cell) + price[room] - value[cell]

    is never negative where the room fits, and is zero for matched pairs. Any other matching therefore costs
    `travel` plus the excesses of its pairs, which is what the search prunes with.

    A room is named by the cell that it stands on. Methods return a changed copy.
    """

    board: Board
    budget: Budget
    rooms: bytes
    needs: bytearray  # by cell; 0 takes any room
    travel: int
    price: list[int]  # by room; never negative
    value: list[int]  # by cell
    room_for: list[int]  # by cell
    cell_for: list[int]  # by room

    @classmethod
    def at_rest(cls, board: Board, budget: Budget) -> Matching:
        """No needs yet, so every room stays put.

        Prices that differ by at most one between neighbours are all valid. Pricing the rooms that a route
        can pass through above the rest charges a route in advance for each useless room that it must evict.
        """
        price = [int(room.bit_count() > 1) for room in board.rooms]
        cells = list(range(board.size))
        return cls(board, budget, board.rooms, bytearray(board.size), 0, price, price[:], cells, cells[:])

    def requiring(self, cell: int, need: Need, most_travel: int) -> Matching | None:
        """With one more need, or None if that takes more than `most_travel`."""
        needs = self.needs[:]
        needs[cell] = need
        room = self.room_for[cell]
        if self.rooms[room] & need == need:
            lists = self.price, self.value, self.room_for, self.cell_for  # unchanged, so shared
            return Matching(self.board, self.budget, self.rooms, needs, self.travel, *lists)
        after = self._copy(self.rooms, needs)
        return after if after._rematch(cell, [room], most_travel) else None

    def can_afford(self, cell: int, need: Need, most_excess: int) -> bool:
        """Whether some room fits the cell with no more excess than that. Far cheaper than `requiring`."""
        nearest_first, distance, _ = self.board.distances_from(cell, self.budget)
        most_offer = most_excess + self.value[cell]
        for room in nearest_first:
            if distance[room] > most_offer:
                break
            if self.rooms[room] & need == need and distance[room] + self.price[room] <= most_offer:
                return True
        return False

    def swapping(self, first: int, second: int, most_travel: int) -> Matching | None:
        """After a swap, or None if more than `most_travel` is then left to do."""
        rooms = bytearray(self.rooms)
        rooms[first], rooms[second] = rooms[second], rooms[first]
        after = self._copy(bytes(rooms), self.needs)
        after.travel -= 2
        spare_rooms, empty_cells = [], []
        for source, target in ((first, second), (second, first)):
            # A step brings a room at most one nearer to any cell, so no excess goes negative.
            after.price[target] = self.price[source] + 1
            cell = after.cell_for[target] = self.cell_for[source]
            after.room_for[cell] = target
            distance = self.board.distances_from(cell, self.budget).distance
            if distance[target] > distance[source]:
                spare_rooms.append(target)
                empty_cells.append(cell)
        rematched = all(after._rematch(cell, spare_rooms, most_travel) for cell in empty_cells)
        return after if rematched and after.travel <= most_travel else None

    def mirrored(self) -> Matching:
        """The same task with the needs moving and the rooms at rest. Its solutions are ours, backwards.

        A room has every side that a need has exactly when the need lacks every side that the room lacks. So
        the two trade places as their complements, and prices trade with values so that no excess changes.
        """
        self.budget.spend(1 + self.board.size // 100)
        rooms, needs = bytes(self.needs).translate(_COMPLEMENT), bytearray(self.rooms).translate(_COMPLEMENT)
        top = max(self.value)
        price, value = [top - value for value in self.value], [top - price for price in self.price]
        lists = price, value, self.cell_for, self.room_for
        return Matching(self.board, self.budget, rooms, needs, self.travel, *lists)

    def _copy(self, rooms: bytes, needs: bytearray) -> Matching:
        self.budget.spend(2 + self.board.size // 100)
        lists = self.price[:], self.value[:], self.room_for[:], self.cell_for[:]
        return Matching(self.board, self.budget, rooms, needs, self.travel, *lists)

    def _rematch(self, empty: int, spare_rooms: list[int], most_travel: int) -> bool:
        """Fills the empty cell by the cheapest chain of cells that each hand their room to the one before.

        This is Dijkstra's search over excesses. It ends at a spare room, which it takes off the list.
        """
        rooms, needs, price, cell_for = self.rooms, self.needs, self.price, self.cell_for
        best, last_room = most_travel - self.travel + 1, None
        cost_of, taker = [best] * len(rooms), [empty] * len(rooms)
        queue: list[tuple[int, int]] = []
        cell, cost = empty, 0
        while cost < best:
            need, base = needs[cell], cost - self.value[cell]
            nearest_first, distance, count_within = self.board.distances_from(cell, self.budget)
            for room in spare_rooms:
                if rooms[room] & need == need and base + distance[room] + price[room] < best:
                    best, last_room, taker[room] = base + distance[room] + price[room], room, cell
            near = nearest_first[: count_within[min(best - base, len(count_within)) - 1]]
            self.budget.spend(1 + len(near) // 40)
            for room in near:
                if rooms[room] & need == need:
                    offer = base + distance[room] + price[room]
                    if offer < cost_of[room] and offer < best:
                        cost_of[room], taker[room] = offer, cell
                        # From one cell without needs to the resting room of another is a dead end: whatever
                        # that cell could take next, this one can take directly for no more.
                        if need or needs[room] or cell_for[room] != room:
                            heappush(queue, (offer, room))
            cost, room = _nearest(queue, cost_of, best)
            cell = cell_for[room]
        if last_room is None:
            return False
        spare_rooms.remove(last_room)
        self._reprice(empty, cost_of, best)
        self._hand_on(empty, last_room, taker)
        return True

    def _reprice(self, empty: int, cost_of: list[int], chain_cost: int) -> None:
        self.travel += chain_cost
        self.value[empty] += chain_cost
        for room, cost in enumerate(cost_of):
            if cost < chain_cost:
                self.price[room] += chain_cost - cost
                self.value[self.cell_for[room]] += chain_cost - cost

    def _hand_on(self, empty: int, room: int, taker: list[int]) -> None:
        cell = None
        while cell != empty:
            cell = self.cell_for[room] = taker[room]
            self.room_for[cell], room = room, self.room_for[cell]


def _nearest(queue: list[tuple[int, int]], cost_of: list[int], otherwise: int) -> tuple[int, int]:
    while queue:
        cost, room = heappop(queue)
        if cost == cost_of[room]:
            return cost, room
    return otherwise, -1


CostMap = list[int]  # by cost: the (exit lane, cell) bits from which the goal costs at most that much


def _bits(cells: Iterable[int]) -> int:
    return sum(1 << cell for cell in cells)


class RemainingCost:
    """Second bound: what the part of a route that is not drawn yet must add.

    Each further cell of a route must take a room that fits, which adds at least the least excess among such
    rooms to the matching's travel (see `Matching`). The cheapest walk to the goal at those costs is
    therefore a lower bound on what the rest of the route adds. The walk may cross itself and count on one
    room twice, which can only make it cheaper.

    The walk is worked out afresh whenever prices change, so it is done on all cells at once. An int holds
    sixteen lanes with a bit for each cell, and lane `4 * entry + exit` is for entering by one side and
    leaving by another. The lanes where those are the same side are for the goal, which needs one opening
    only.
    """

    def __init__(self, board: Board, budget: Budget) -> None:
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

    def cost_map(self, matching: Matching, drawn: int, most_cost: int) -> CostMap:
        """The cheapest walks to the goal that keep off the cells in the bit set `drawn`."""
        by_cost = self._by_cost(matching, most_cost)
        passages = self._passages & ~self._in_every_lane(drawn)
        passing = [cells & passages for cells in by_cost]
        cost_map: CostMap = []
        leaving = 0
        for total in range(most_cost + 1):
            self._budget.spend(self._effort * (1 + len(passing) // 40))
            entering = by_cost[total] & self._arrivals if total < len(by_cost) else 0
            for cells, onward in zip(passing[1:], reversed(cost_map), strict=False):
                entering |= cells & onward
            while fresh := self._step_back(entering) & ~leaving:
                leaving |= fresh
                entering = fresh & passing[0]
                if not entering:
                    break
                if self._effort > 1:
                    self._budget.spend(self._effort // 2)
            cost_map.append(leaving)
        return cost_map

    def cost(self, cost_map: CostMap, cell: int, exit_side: int) -> int:
        """The least that a route adds after leaving `cell` by that side."""
        bit = 1 << (exit_side.bit_length() - 1) * self._size + cell
        for cost, leaving in enumerate(cost_map):
            if leaving & bit:
                return cost
        return FAR

    def _by_cost(self, matching: Matching, most_cost: int) -> list[int]:
        """By cost: the cells whose cheapest fitting room has that excess."""
        priced, valued = self._by_level(matching.price), self._by_level(matching.value)
        self._budget.spend(6 + self._size // 12)
        north, east, south, west = self._can_swap
        by_cost = [0] * (most_cost + 1)
        served, dearest = 0, max(priced)
        for offer in range(max(valued) + most_cost + 1):  # a room's price plus its distance
            spread = (served & north) >> self._width | (served & south) << self._width
            spread |= (served & east) << 1 | (served & west) >> 1
            fresh = (spread | priced.get(offer, 0) & self._fitting) & ~served
            if not fresh and offer >= dearest:
                break
            if self._effort > 1:
                self._budget.spend(self._effort // 2)
            served |= fresh
            for value, cells in valued.items():
                if 0 <= offer - value <= most_cost:
                    by_cost[offer - value] |= fresh & cells
        while len(by_cost) > 1 and not by_cost[-1]:
            by_cost.pop()
        return by_cost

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
