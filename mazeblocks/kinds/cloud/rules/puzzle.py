"""The rules of a cloud: which moves there are, and who has won."""

from collections.abc import Iterator

from mazeblocks.core.errors import IllegalMove, MalformedMove
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Cell, Grid
from mazeblocks.core.puzzle import Puzzle, Status, Turn
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.cloud.rules.drawing import drawn
from mazeblocks.kinds.cloud.rules.events import Happening
from mazeblocks.kinds.cloud.rules.fall import Fall
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.kinds.cloud.rules.pieces import BLOCKS, COUNTERS, Block, Wall, spell_block
from mazeblocks.kinds.cloud.rules.solver import search
from mazeblocks.kinds.cloud.rules.terms import CloudState, CloudTerms

__all__ = ["Cloud", "CloudState"]

# What becomes of the blocks and walls that tell straight from tilted, on a board that never tilts
_INERT_BLOCKS = {"D": "A slant drop (D) never moves", "O": "A square drop (O) is never held still"}
_INERT_WALLS = {Wall.DIAGONAL: "is never a wall", Wall.STRAIGHT: "is always a wall"}


class Cloud(CloudTerms, Puzzle[CloudState]):
    @property
    def tells_dead_ends(self) -> bool:
        return self.first_state.turns_left is None  # under a limit, the notice would give the answer away

    def legal_moves(self, state: CloudState) -> list[str]:
        return [way.name for way in self.directions if way != state.down and state.status == "playing"]

    def play(self, state: CloudState, move: str) -> Turn[CloudState]:
        down = self._read_move(move)
        if state.status != "playing":
            raise IllegalMove(f"The level is {state.status}. Undo or reset to play on.")
        if down not in self.directions:
            raise IllegalMove(f"This board cannot be tilted, so {down.name} cannot point down.")
        if down == state.down:
            raise IllegalMove(f"{down.name} points down already. A move must turn the board.")
        log: list[Happening] = []
        contents = Fall(self.lattice, state.contents, down, log).run(self.returns)
        turns_left = None if state.turns_left is None else state.turns_left - 1
        status: Status = "lost" if contents.escaped or turns_left == 0 else "playing"
        after = CloudState(contents, down, turns_left, "won" if self.wins(contents) else status)
        return Turn(down.name, after, tuple(log))

    def status(self, state: CloudState) -> Status:
        return state.status

    def blocks(self, state: CloudState) -> Grid[Block | None]:
        return Grid(*self.size, tuple(BLOCKS.get(code) for code in state.contents.blocks))

    def walls(self, state: CloudState) -> dict[Edge, Wall]:
        codes = zip(self.lattice.edges, state.contents.walls, strict=True)
        return {edge: Wall(code) for edge, code in codes if code}

    def queue(self, state: CloudState) -> list[tuple[Cell, Block]]:
        return [(self.lattice.cells[home], BLOCKS[code]) for home, code in state.contents.queue]

    def board(self, state: CloudState) -> list[list[str]]:
        return [list(map(spell_block, row)) for row in self.blocks(state).rows()]

    def details(self, state: CloudState) -> dict[str, object]:
        return {
            "counters": dict(zip(COUNTERS, state.contents.counters, strict=True)),
            "down": state.down.name,
            "turns_left": state.turns_left,
            "walls": {str(edge): wall.key for edge, wall in self.walls(state).items()},
            "queue": [[str(cell), str(block)] for cell, block in self.queue(state)],
        }

    def draw(self, state: CloudState) -> str:
        facts = [f"{state.down.name} down"]
        for quota in self.target:
            facts.append(f"{quota.counter} {quota.count_in(state.contents.counters)} of {quota.wanted}")
        if state.turns_left is not None:
            facts.append(f"turns left {state.turns_left}")
        if queue := self.queue(state):
            facts.append("queue " + " ".join(f"{block}@{cell}" for cell, block in queue))
        return "\n".join([*drawn(self.blocks(state), self.walls(state)), "  ".join(facts)])

    def search(self, state: CloudState, budget: Budget) -> Iterator[Solution]:
        return search(self, state, budget)

    def warnings(self, budget: Budget) -> list[str]:
        if self.diagonal:
            return []
        letters = {block.letter for block in self.blocks(self.first_state).items if block}
        walls = set(self.walls(self.first_state).values())
        inert = [fate for letter, fate in _INERT_BLOCKS.items() if letter in letters]
        inert += [f"A {wall.key} wall {fate}" for wall, fate in _INERT_WALLS.items() if wall in walls]
        return [f"{piece} while diagonals are off." for piece in inert]

    def _read_move(self, move: object) -> Direction:
        name = move.strip().upper() if isinstance(move, str) else ""
        if name not in Direction.__members__:
            names = ", ".join(way.name for way in self.directions)
            raise MalformedMove(f"{shown(move)} is not a move. Name what is to point down: {names}.")
        return Direction[name]
