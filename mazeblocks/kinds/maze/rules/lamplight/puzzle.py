"""The rules of a maze that is powered, or has stops, keys or gates."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.puzzle import Event, Moved, Puzzle, Status, Turn
from mazeblocks.core.search import breadth_first
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.maze.rules.lamplight.events import InTheDark, KeyTaken, Rolled
from mazeblocks.kinds.maze.rules.lamplight.fields import LetteredCells, spell_lettered
from mazeblocks.kinds.maze.rules.paths import reached, route
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze
from mazeblocks.kinds.shifting.rules.chassis import Chassis
from mazeblocks.kinds.shifting.rules.layout import Layout


class LampState(NamedTuple):
    layout: Layout
    orb: Cell
    passed: int = 0  # how many stops are done
    taken: frozenset[str] = frozenset()  # the letters of keys


@dataclass(frozen=True)
class Lamplight(Puzzle[LampState]):
    plain: Maze | ShiftMaze  # the same maze without the four, which says how rooms move
    powered: bool = False
    stops: tuple[Cell, ...] = ()
    keys: Mapping[Cell, str] = LetteredCells()
    gates: Mapping[Cell, str] = LetteredCells()

    @property
    def start(self) -> Cell:
        return self.plain.start

    @property
    def goal(self) -> Cell:
        return self.plain.goal

    @property
    def chassis(self) -> Chassis | None:
        """None when rooms swap."""
        return None if isinstance(self.plain, Maze) else self.plain.chassis

    @property
    def locked(self) -> frozenset[Cell]:
        return self.plain.locked if isinstance(self.plain, Maze) else self.plain.chassis.locked

    @cached_property
    def first_state(self) -> LampState:  # type: ignore[override]
        first = self.plain.first_state
        return self.settled(LampState(first if isinstance(first, Layout) else Layout(first), self.start))[0]

    @property
    def tells_dead_ends(self) -> bool:
        return self.powered

    def shut(self, state: LampState) -> frozenset[Cell]:
        """The cells of the gates that are shut."""
        return frozenset(cell for cell, letter in self.gates.items() if letter not in state.taken)

    def lit(self, state: LampState) -> frozenset[Cell]:
        return reached(state.layout.pieces, state.orb, self.shut(state))

    def settled(self, state: LampState) -> tuple[LampState, tuple[Event, ...]]:
        """Takes keys and rolls the orb until nothing more changes."""
        events: list[Event] = []
        while self.keys or state.passed < len(self.stops):
            lit = self.lit(state)
            found = [
                KeyTaken(*key) for key in self.keys.items() if key[0] in lit and key[1] not in state.taken
            ]
            if found:
                events += found
                state = state._replace(taken=state.taken | {key.letter for key in found})
            elif state.passed < len(self.stops) and (stop := self.stops[state.passed]) in lit:
                events.append(Rolled(tuple(route(state.layout.pieces, state.orb, stop, self.shut(state)))))
                state = state._replace(orb=stop, passed=state.passed + 1)
            else:
                break
        return state, tuple(events)

    def legal_moves(self, state: LampState) -> list[str]:
        moves: Iterable[tuple[str, Iterable[Cell]]]
        if isinstance(self.plain, Maze):
            moves = self.plain.swaps.items()
        else:
            moves = ((str(move), move.targets) for move in self.plain.chassis.moves(state.layout.links))
        lit = self.lit(state) if self.powered else None
        return [move for move, cells in moves if lit is None or not lit.isdisjoint(cells)]

    def play(self, state: LampState, move: str) -> Turn[LampState]:
        turn = self._plain_turn(state.layout, move)
        cells = tuple(event.source for event in turn.events if isinstance(event, Moved))
        if self.powered and self.lit(state).isdisjoint(cells):
            dark = "Both rooms are dark" if len(cells) == 2 else "All of those rooms are dark"
            raise InTheDark(f"{dark}. Only the light can move rooms.", held_by=cells)
        after, events = self.settled(state._replace(layout=turn.state))
        return Turn(turn.move, after, turn.events + events)

    def status(self, state: LampState) -> Status:
        return "won" if state.passed == len(self.stops) and self.goal in self.lit(state) else "playing"

    def board(self, state: LampState) -> list[list[str]]:
        if isinstance(self.plain, Maze):
            return self.plain.board(state.layout.pieces)
        return self.plain.board(state.layout)

    def details(self, state: LampState) -> dict[str, object]:
        return {
            "reached": [str(cell) for cell in row_by_row(self.lit(state))],
            "orb": str(state.orb),
            "stops": [str(stop) for stop in self.stops[state.passed :]],
            "keys": sorted(state.taken),
        }

    def draw(self, state: LampState) -> str:
        plain, layout = self.plain, state.layout
        legend = [plain.draw(layout.pieces) if isinstance(plain, Maze) else plain.draw(layout)]
        if self.powered:
            legend.append("powered")
        left: dict[str, Iterable[object]] = {
            "orb": [state.orb] if state.passed else [],
            "stops": self.stops[state.passed :],
            "keys": [key for key in spell_lettered(self.keys) if key[-1] not in state.taken],
            "gates": [gate for gate in spell_lettered(self.gates) if gate[-1] not in state.taken],
        }
        legend += (" ".join([name, *map(str, items)]) for name, items in left.items() if items)
        return "  ".join(legend)

    def warnings(self, budget: Budget) -> list[str]:
        return [
            f'keys: "{cell}:{letter}" opens nothing; there is no gate {letter}'
            for cell, letter in self.keys.items()
            if letter not in self.gates.values()
        ]

    def search(self, state: LampState, budget: Budget) -> Iterator[Solution]:
        return breadth_first(self, state, budget)

    def _plain_turn(self, layout: Layout, move: str) -> Turn[Layout]:
        if isinstance(self.plain, Maze):
            turn = self.plain.play(layout.pieces, move)
            return Turn(turn.move, Layout(turn.state), turn.events)
        return self.plain.play(layout, move)
