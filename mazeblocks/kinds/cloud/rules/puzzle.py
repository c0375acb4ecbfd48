"""The rules of a cloud: its moves, who has won, and its drawing in text."""

from collections.abc import Iterator, Mapping

from mazeblocks.core.errors import IllegalMove, MalformedMove
from mazeblocks.core.fields import shown
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.puzzle import Puzzle, Status, Turn
from mazeblocks.core.solution import Budget, Solution
from mazeblocks.kinds.cloud.rules.events import CloudEvent
from mazeblocks.kinds.cloud.rules.fall import CloudSetup, CloudState, Fall
from mazeblocks.kinds.cloud.rules.geometry import Direction, Edge
from mazeblocks.kinds.cloud.rules.pieces import BLOCKS, COUNTERS, Block, Wall, spell_block
from mazeblocks.kinds.cloud.rules.solver import search

__all__ = ["Cloud", "CloudState"]

# What becomes of the blocks and walls that tell straight from tilted, on a board that never tilts
_INERT_BLOCKS = {
    "D": N_("A slant drop (D) never moves while diagonals are off."),
    "O": N_("A square drop (O) is never held still while diagonals are off."),
}
_INERT_WALLS = {
    Wall.DIAGONAL: N_("A diagonal wall is never a wall while diagonals are off."),
    Wall.STRAIGHT: N_("A straight wall is always a wall while diagonals are off."),
}


class Cloud(CloudSetup, Puzzle[CloudState]):
    @property
    def tells_dead_ends(self) -> bool:
        return self.first_state.turns_left is None  # under a limit, the notice would give the answer away

    @property
    def move_limit(self) -> int | None:
        return self.first_state.turns_left

    def legal_moves(self, state: CloudState) -> list[str]:
        return [
            direction.name
            for direction in self.directions
            if direction != state.down and state.status == "playing"
        ]

    def play(self, state: CloudState, move: str) -> Turn[CloudState]:
        down = self._read_move(move)
        if state.status == "won":
            raise IllegalMove(_("The level is won. Undo or reset to play on."))
        if state.status == "lost":
            raise IllegalMove(_("The level is lost. Undo or reset to play on."))
        if down not in self.directions:
            raise IllegalMove(
                _("This board cannot be tilted, so {direction} cannot point down.").format(
                    direction=down.name
                )
            )
        if down == state.down:
            raise IllegalMove(
                _("{direction} points down already. A move must turn the board.").format(direction=down.name)
            )
        log: list[CloudEvent] = []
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
        inert = [text for letter, text in _INERT_BLOCKS.items() if letter in letters]
        inert += [text for wall, text in _INERT_WALLS.items() if wall in walls]
        return [_(text) for text in inert]

    def _read_move(self, move: object) -> Direction:
        name = move.strip().upper() if isinstance(move, str) else ""
        if name not in Direction.__members__:
            names = ", ".join(direction.name for direction in self.directions)
            raise MalformedMove(
                _("{move} is not a move. Name what is to point down: {names}.").format(
                    move=shown(move), names=names
                )
            )
        return Direction[name]


_SIGNS = {
    Wall.STRAIGHT: "=",
    Wall.DIAGONAL: "/",
    Wall.BRITTLE: ":",
    Wall.GATE: "o",
    Wall.TRAMPOLINE: "~",
    Wall.SPONGE: "%",
}


def drawn(blocks: Grid[Block | None], walls: Mapping[Edge, Wall]) -> list[str]:
    """The board with N at the top, and a key to its special walls."""

    def sign(cell: Cell, side: Side) -> str:
        wall = walls.get(Edge.at(cell, side))
        return " " if wall is None else _SIGNS.get(wall, "─" if side in (Side.N, Side.S) else "│")

    def across(y: int, side: Side) -> str:
        return "·" + "".join(sign(Cell(x, y), side) * 3 + "·" for x in range(blocks.width))

    lines = [across(0, Side.N)]
    for y, row in enumerate(blocks.rows()):
        cells = (f" {spell_block(block):2}{sign(Cell(x, y), Side.E)}" for x, block in enumerate(row))
        lines += [(sign(Cell(0, y), Side.W) + "".join(cells)).rstrip(), across(y, Side.S)]
    key = "  ".join(f"{mark} {wall.key}" for wall, mark in _SIGNS.items() if wall in walls.values())
    return [*lines, key] if key else lines
