"""Where the light and the frost go in a lamplight maze, and the events that the light causes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.puzzle import Event
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout
from mazeblocks.kinds.maze.rules.lamplight.fields import LetteredCells
from mazeblocks.kinds.maze.rules.paths import reached, route
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.kinds.maze.rules.shift_puzzle import ShiftMaze


class Rolled(NamedTuple):
    """The orb rolled to its next stop."""

    route: tuple[Cell, ...]  # from the orb's cell to the stop, both included


class KeyTaken(NamedTuple):
    """The light reached a key, and the gates of its letter are open."""

    cell: Cell
    letter: str


class InTheDark(IllegalMove):
    """A move in a powered maze that moves no lit room. `held_by` is the cells that it would move."""


class Frozen(IllegalMove):
    """A move that would shift a frozen room. `held_by` is those rooms."""


class LightState(NamedTuple):
    layout: Layout
    orb: Cell
    passed: int = 0  # how many stops are done
    taken: frozenset[str] = frozenset()  # the letters of keys


@dataclass(frozen=True)
class Lighting:
    plain: Maze | ShiftMaze  # the same maze without the rest, which says how rooms move
    powered: bool = False
    stops: tuple[Cell, ...] = ()
    keys: Mapping[Cell, str] = LetteredCells()
    gates: Mapping[Cell, str] = LetteredCells()
    lamp: Cell | None = None
    frost: frozenset[Cell] = frozenset()

    @property
    def start(self) -> Cell:
        return self.plain.start

    @property
    def goal(self) -> Cell:
        return self.plain.goal

    @property
    def fixed_parts(self) -> FixedParts | None:
        """None when rooms swap."""
        return None if isinstance(self.plain, Maze) else self.plain.fixed_parts

    @property
    def locked(self) -> frozenset[Cell]:
        return self.plain.locked if isinstance(self.plain, Maze) else self.plain.fixed_parts.locked

    def shut(self, state: LightState) -> frozenset[Cell]:
        """The cells of the gates that are shut."""
        return frozenset(cell for cell, letter in self.gates.items() if letter not in state.taken)

    def reach(self, state: LightState) -> frozenset[Cell]:
        """The cells that are joined to the orb. They take keys, pass stops and win."""
        return reached(state.layout.pieces, state.orb, self.shut(state))

    def source(self, state: LightState) -> Cell:
        """Where the light that moves rooms comes from."""
        return self.lamp or state.orb

    def lit(self, state: LightState) -> frozenset[Cell]:
        return reached(state.layout.pieces, self.source(state), self.shut(state))

    def frozen(self, state: LightState) -> frozenset[Cell]:
        """These never move and gates never shut, so the frost needs no memory to stay where it has been."""
        joined = (reached(state.layout.pieces, cell, self.shut(state)) for cell in self.frost)
        return frozenset[Cell]().union(*joined)

    def frozen_as_locks(self, state: LightState) -> Self:
        """With locks on what is frozen, which the plain maze's solver can count. Only for rooms that swap."""
        if not isinstance(self.plain, Maze):
            return self
        return replace(self, plain=replace(self.plain, locked=self.locked | self.frozen(state)))

    def target(self, state: LightState) -> Cell:
        """The next stop, or else the goal."""
        return self.stops[state.passed] if state.passed < len(self.stops) else self.goal

    def is_won(self, state: LightState) -> bool:
        return state.passed == len(self.stops) and self.goal in self.reach(state)

    def settled(self, state: LightState) -> tuple[LightState, tuple[Event, ...]]:
        """Takes keys and rolls the orb until nothing more changes."""
        events: list[Event] = []
        while self.keys or state.passed < len(self.stops):
            reach = self.reach(state)
            found = [
                KeyTaken(*key) for key in self.keys.items() if key[0] in reach and key[1] not in state.taken
            ]
            if found:
                events += found
                state = state._replace(taken=state.taken | {key.letter for key in found})
            elif state.passed < len(self.stops) and (stop := self.stops[state.passed]) in reach:
                events.append(Rolled(tuple(route(state.layout.pieces, state.orb, stop, self.shut(state)))))
                state = state._replace(orb=stop, passed=state.passed + 1)
            else:
                break
        return state, tuple(events)
