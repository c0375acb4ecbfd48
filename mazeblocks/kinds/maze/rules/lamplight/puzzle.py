"""The rules of a maze that is powered, or has stops, keys, gates or frost."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from mazeblocks.core.grid import Cell, row_by_row
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Moved, Puzzle, Status, Turn
from mazeblocks.core.solution import Budget, ShortestSolutions, Solution
from mazeblocks.kinds._shifting.rules.moves import Layout
from mazeblocks.kinds.maze.rules.lamplight.fields import spell_lettered
from mazeblocks.kinds.maze.rules.lamplight.lighting import Frozen, InTheDark, Lighting, LightState
from mazeblocks.kinds.maze.rules.puzzle import Maze

__all__ = ["Lamplight", "LightState"]


@dataclass(frozen=True)
class Lamplight(Lighting, Puzzle[LightState]):
    @cached_property
    def first_state(self) -> LightState:  # type: ignore[override]
        first = self.plain.first_state
        return self.settled(LightState(first if isinstance(first, Layout) else Layout(first), self.start))[0]

    @property
    def tells_dead_ends(self) -> bool:
        return self.powered or bool(self.frost)

    def legal_moves(self, state: LightState) -> list[str]:
        moves: Iterable[tuple[str, Iterable[Cell]]]
        if isinstance(self.plain, Maze):
            moves = self.plain.swaps.items()
        else:
            moves = ((str(move), move.targets) for move in self.plain.fixed_parts.moves(state.layout.links))
        lit, frozen = self.lit(state) if self.powered else None, self.frozen(state)
        return [
            move for move, cells in moves if frozen.isdisjoint(cells) and not (lit and lit.isdisjoint(cells))
        ]

    def play(self, state: LightState, move: str) -> Turn[LightState]:
        turn = self._plain_turn(state.layout, move)
        cells = tuple(event.source for event in turn.events if isinstance(event, Moved))
        if held := tuple(row_by_row(self.frozen(state).intersection(cells))):
            raise Frozen(_("The room at {cell} is frozen.").format(cell=held[0]), held_by=held)
        if self.powered and self.lit(state).isdisjoint(cells):
            if self.lamp:
                raise InTheDark(
                    _("The lamp lights none of those rooms. Only its light can move rooms."), held_by=cells
                )
            if len(cells) == 2:
                raise InTheDark(_("Both rooms are dark. Only the light can move rooms."), held_by=cells)
            raise InTheDark(_("All of those rooms are dark. Only the light can move rooms."), held_by=cells)
        after, events = self.settled(state._replace(layout=turn.state))
        return Turn(turn.move, after, turn.events + events)

    def status(self, state: LightState) -> Status:
        return "won" if self.is_won(state) else "playing"

    def board(self, state: LightState) -> list[list[str]]:
        if isinstance(self.plain, Maze):
            return self.plain.board(state.layout.pieces)
        return self.plain.board(state.layout)

    def details(self, state: LightState) -> dict[str, object]:
        details: dict[str, object] = {
            "reached": _spelt(self.reach(state)),
            "orb": str(state.orb),
            "stops": [str(stop) for stop in self.stops[state.passed :]],
            "keys": sorted(state.taken),
        }
        if self.lamp:
            details["lit"] = _spelt(self.lit(state))
        if self.frost:
            details["frozen"] = _spelt(self.frozen(state))
        return details

    def draw(self, state: LightState) -> str:
        plain, layout = self.plain, state.layout
        legend = [plain.draw(layout.pieces) if isinstance(plain, Maze) else plain.draw(layout)]
        if self.powered:
            legend.append("powered")
        left: dict[str, Iterable[object]] = {
            "orb": [state.orb] if state.passed else [],
            "stops": self.stops[state.passed :],
            "keys": [key for key in spell_lettered(self.keys) if key[-1] not in state.taken],
            "gates": [gate for gate in spell_lettered(self.gates) if gate[-1] not in state.taken],
            "lamp": [self.lamp] if self.lamp else [],
            "frost": row_by_row(self.frost),
        }
        legend += (" ".join([name, *map(str, items)]) for name, items in left.items() if items)
        return "  ".join(legend)

    def warnings(self, budget: Budget) -> list[str]:
        return [
            _('keys: "{cell}:{letter}" opens nothing; there is no gate {letter}').format(
                cell=cell, letter=letter
            )
            for cell, letter in self.keys.items()
            if letter not in self.gates.values()
        ]

    def search(self, state: LightState, budget: Budget) -> Iterator[Solution]:
        from mazeblocks.kinds.maze.rules.lamplight import solver

        return solver.search(self, state, budget)

    def shortest_solutions(
        self, state: LightState, budget: Budget, most: int | None = None
    ) -> ShortestSolutions[LightState]:
        from mazeblocks.kinds.maze.rules.lamplight import solver

        return solver.shortest_solutions(self, state, budget, most)

    def _plain_turn(self, layout: Layout, move: str) -> Turn[Layout]:
        if isinstance(self.plain, Maze):
            turn = self.plain.play(layout.pieces, move)
            return Turn(turn.move, Layout(turn.state), turn.events)
        return self.plain.play(layout, move)


def _spelt(cells: Iterable[Cell]) -> list[str]:
    return [str(cell) for cell in row_by_row(cells)]
