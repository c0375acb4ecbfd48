"""The bound: the least that all rooms together must travel to give some cells the openings they need.

Any solution leaves every room on some cell, and a swap moves two rooms one step each. So twice its length
is at least the total distance of the cheapest matching of rooms to cells, in which a cell on the route takes
only a room that fits and any other cell takes any room. That counts the rooms pushed out of the way too.

The matching is kept cheapest by the Hungarian method. Each room has a price and each cell a value, and

    excess(room, cell) = distance(room, cell) + price[room] - value[cell]

is never negative where the room fits, and is zero for matched pairs. Any other matching therefore costs
`travel` plus the excesses of its pairs, which is what the later stages prune with.
"""

from __future__ import annotations

from dataclasses import dataclass
from heapq import heappop, heappush

from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.solver.board import Floorplan, Need


@dataclass(slots=True)
class Matching:
    """A room is named by the cell that it stands on. Methods return a changed copy."""

    board: Floorplan
    budget: Budget
    rooms: bytes
    needs: bytearray  # by cell; 0 takes any room
    travel: int
    price: list[int]  # by room; never negative
    value: list[int]  # by cell
    room_for: list[int]  # by cell
    cell_for: list[int]  # by room

    @classmethod
    def at_rest(cls, board: Floorplan, budget: Budget) -> Matching:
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
        nearest_first, distance, _ = self.board.context(cell, self.budget)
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
            distance = self.board.context(cell, self.budget).distance
            if distance[target] > distance[source]:
                spare_rooms.append(target)
                empty_cells.append(cell)
        rematched = all(after._rematch(cell, spare_rooms, most_travel) for cell in empty_cells)
        return after if rematched and after.travel <= most_travel else None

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
            nearest_first, distance, count_within = self.board.context(cell, self.budget)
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
