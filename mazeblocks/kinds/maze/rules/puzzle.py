"""The rules of a maze whose rooms swap, and its scramble."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from mazeblocks.core.dice import Dice
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell, Grid, Side, row_by_row
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Moved, Puzzle, Status, Turn
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.maze.rules.paths import connected, reached
from mazeblocks.kinds.maze.rules.rooms import GLYPHS, NAMES, Rooms, read_swap, spell_swap, swapped


@dataclass(frozen=True)
class Maze(Puzzle[Rooms]):
    """The start, the goal and the locks belong to cells, so the state is the rooms."""

    first_state: Rooms
    start: Cell
    goal: Cell
    locked: frozenset[Cell] = frozenset()

    @cached_property
    def swaps(self) -> dict[str, tuple[Cell, Cell]]:
        """Every legal move with its two cells. They are the same in every state."""
        board = self.first_state
        pairs = ((cell, cell.step(side)) for cell in board.cells() for side in (Side.E, Side.S))
        return {
            spell_swap(*pair): pair for pair in pairs if pair[1] in board and self.locked.isdisjoint(pair)
        }

    def legal_moves(self, state: Rooms) -> list[str]:
        return list(self.swaps)

    def play(self, state: Rooms, move: str) -> Turn[Rooms]:
        first, second = read_swap(move)
        if first not in state:
            raise IllegalMove(
                _("There is no room at {first} on this {width}x{height} board.").format(
                    first=first, width=state.width, height=state.height
                )
            )
        if second not in state:
            raise IllegalMove(_("The room at {first} has no neighbor on that side.").format(first=first))
        if held_by := tuple(cell for cell in (first, second) if cell in self.locked):
            raise IllegalMove(_("The room at {cell} is locked.").format(cell=held_by[0]), held_by=held_by)
        events = (Moved(first, second), Moved(second, first))
        return Turn(spell_swap(first, second), swapped(state, first, second), events)

    def status(self, state: Rooms) -> Status:
        return "won" if connected(state, self.start, self.goal) else "playing"

    def board(self, state: Rooms) -> list[list[str]]:
        return [[NAMES[room] for room in row] for row in state.rows()]

    def details(self, state: Rooms) -> dict[str, object]:
        return {"reached": [str(cell) for cell in row_by_row(reached(state, self.start))]}

    def draw(self, state: Rooms) -> str:
        lines = [" ".join(GLYPHS[room] for room in row) for row in state.rows()]
        legend = [f"start {self.start}", f"goal {self.goal}"]
        if self.locked:
            legend.append("locked " + " ".join(map(str, row_by_row(self.locked))))
        return "\n".join([*lines, "  ".join(legend)])

    def search(self, state: Rooms, budget: Budget) -> Iterator[Solution]:
        from mazeblocks.kinds.maze.rules.solver.stages import search  # late, so that the game starts sooner

        return search(state, self.start, self.goal, self.locked, budget)

    def wins_within(self, state: Rooms, moves: int, budget: Budget) -> bool:
        from mazeblocks.kinds.maze.rules.solver.stages import connects_within

        return connects_within(state, self.start, self.goal, self.locked, moves, budget)

    def scramble(self, state: Rooms, dice: Dice) -> list[str]:
        return deal(state, self.start, self.goal, self.swaps, dice)


_MOVES_PER_NINE_ROOMS = 20
_MOST_TRIES = 200
_MOST_SWAPS_IN_ALL = 60_000  # keeps the worst case on the largest board well under a second


def deal(
    rooms: Rooms, start: Cell, goal: Cell, legal: Mapping[str, tuple[Cell, Cell]], dice: Dice
) -> list[str]:
    """Legal swaps that leave the board unconnected.

    Prefers a board that one move does not connect, then one that differs from the present one.
    """
    swaps = [(move, rooms.index(first), rooms.index(second)) for move, (first, second) in legal.items()]
    if not swaps:
        raise IllegalMove(_("Nothing to scramble — no two neighboring rooms are free to move."))
    length = _MOVES_PER_NINE_ROOMS * max(9, len(rooms.items)) // 9
    fallback: list[str] = []
    for _try in range(min(_MOST_TRIES, _MOST_SWAPS_IN_ALL // length)):
        # Odd and even lengths both, or half of all arrangements could never be dealt.
        chosen = [dice.pick(swaps) for _swap in range(length + dice.below(2))]
        items = list(rooms.items)
        for _move, first, second in chosen:
            items[first], items[second] = items[second], items[first]
        dealt = Grid(rooms.width, rooms.height, tuple(items))
        if connected(dealt, start, goal):
            continue
        moves = [move for move, _first, _second in chosen]
        if dealt != rooms and not _one_move_connects(dealt, start, goal, legal.values()):
            return moves
        if dealt != rooms or not fallback:
            fallback = moves
    if not fallback:
        raise IllegalMove(_("Could not scramble — every deal that was tried came out connected."))
    return fallback


def _one_move_connects(rooms: Rooms, start: Cell, goal: Cell, pairs: Iterable[tuple[Cell, Cell]]) -> bool:
    # To join the two ends, a swap must change something in or beside what each of them reaches.
    near_start, near_goal = _in_or_beside_reach(rooms, start), _in_or_beside_reach(rooms, goal)
    return any(
        connected(swapped(rooms, *pair), start, goal)
        for pair in pairs
        if not near_start.isdisjoint(pair) and not near_goal.isdisjoint(pair)
    )


def _in_or_beside_reach(rooms: Rooms, origin: Cell) -> frozenset[Cell]:
    inside = reached(rooms, origin)
    return inside | {
        beyond for cell in inside for side, beyond in rooms.neighbours(cell) if rooms[cell] & side
    }
