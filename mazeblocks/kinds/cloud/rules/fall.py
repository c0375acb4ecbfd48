"""A cloud's state, and one turn: the single visit of every cell, and then the returns."""

from dataclasses import dataclass
from typing import NamedTuple

from mazeblocks.core.puzzle import Status
from mazeblocks.kinds.cloud.rules import events
from mazeblocks.kinds.cloud.rules.geometry import OFF_BOARD, Direction, Hop, Lattice, directions, lattice_of
from mazeblocks.kinds.cloud.rules.pieces import BLOCKS, CODES, COUNTERS, RAIN, BlockType, Hold, Target, Wall

# By a block's or a wall's code
_KINDS = {code: block.nature for code, block in BLOCKS.items()}
_RISING = frozenset(code for code, block in BLOCKS.items() if block.rises)
_RAIN = frozenset(code for code, block in BLOCKS.items() if block.letter == RAIN)
_COUNTER = {code: COUNTERS.index(kind.counter) for code, kind in _KINDS.items() if kind.counter}
_STANDING = {tilted: frozenset(int(wall) for wall in Wall if wall.stands(tilted)) for tilted in (False, True)}
_BRITTLE, _GATE, _TRAMPOLINE, _SPONGE = map(int, (Wall.BRITTLE, Wall.GATE, Wall.TRAMPOLINE, Wall.SPONGE))
_BESIDE = directions(diagonal=False)


class Contents(NamedTuple):
    """All that a turn can change, in a form that is quick to copy and to compare."""

    blocks: bytes  # a code for each cell
    walls: bytes  # a code for each edge
    counters: tuple[int, ...] = (0,) * len(COUNTERS)
    queue: tuple[tuple[int, int], ...] = ()  # each block's cell and code
    escaped: bool = False  # a block that must not leave has left


class Fall:
    """Plays one turn. Its events are added to `log`, if there is one."""

    def __init__(
        self, lattice: Lattice, before: Contents, down: Direction, log: list[events.CloudEvent] | None = None
    ) -> None:
        self._lattice = lattice
        self._before = before
        self._down = down
        self._log = log
        self._tilted = down % 2 == 1
        self._standing = _STANDING[self._tilted]
        self._blocks = bytearray(before.blocks)
        self._walls = before.walls  # seldom changed, so states share them
        self._counters = list(before.counters)
        self._escaped = before.escaped
        self._counted: list[tuple[int, int]] = []
        self._arrivals: set[int] = set()

    def run(self, returns: bool) -> Contents:
        blocks, steps = self._blocks, self._lattice.steps
        downwards, upwards = steps[self._down], steps[self._down - 4]
        for here in self._lattice.visits[self._down]:
            if code := blocks[here]:
                kind = _KINDS[code]
                if kind.hold is None or not self._held(here, kind.hold):
                    self._visit(here, kind, (upwards if code in _RISING else downwards)[here])
        queue = (*self._still_waiting(), *self._counted) if returns else ()
        return Contents(bytes(blocks), self._walls, tuple(self._counters), queue, self._escaped)

    def _held(self, here: int, hold: Hold) -> bool:
        match hold:
            case Hold.WHILE_TILTED:
                return self._tilted
            case Hold.WHILE_STRAIGHT:
                return not self._tilted
            case Hold.ONCE_STEPPED:
                return here in self._arrivals
            case Hold.BESIDE_RAIN:
                return any(self._rain_towards(here, direction) for direction in _BESIDE)
            case Hold.UNLESS_UNDER_RAIN:
                return not self._rain_towards(here, self._down - 4)

    def _rain_towards(self, here: int, direction: int) -> bool:
        target = self._lattice.steps[direction][here].target
        return target != OFF_BOARD and self._blocks[target] in _RAIN

    def _visit(self, here: int, kind: BlockType, ahead: Hop) -> None:
        walls, standing = self._walls, self._standing
        bumped = [edge for edge in ahead.exits if walls[edge] in standing]
        if not bumped:
            self._advance(here, kind, ahead, ahead)
            return
        if not self._caught(here, bumped) and len(bumped) < len(ahead.exits):
            first, second = self._either_side(here, ahead)
            self._advance(here, kind, second if first.exits[0] in bumped else first, ahead)
        for edge in bumped:
            if walls[edge] == _BRITTLE:
                self._change_wall(here, edge, None)

    def _caught(self, here: int, bumped: list[int]) -> bool:
        """Bumps the walls. True if a sponge or a trampoline has ended the visit."""
        log, lattice = self._log, self._lattice
        met = [self._walls[edge] for edge in bumped]
        if log is not None:
            log += [events.Bumped(lattice.cells[here], lattice.edges[edge]) for edge in bumped]
        if _SPONGE in met:
            self._blocks[here] = 0
            if log is not None:
                log.append(events.Swallowed(lattice.cells[here], lattice.edges[bumped[met.index(_SPONGE)]]))
            return True
        if _TRAMPOLINE in met:
            self._blocks[here] = CODES[BLOCKS[self._blocks[here]].turned]
            if log is not None:
                log.append(events.Reversed(lattice.cells[here]))
            return True
        return False

    def _either_side(self, here: int, ahead: Hop) -> tuple[Hop, Hop]:
        """The steps 45° off a block's way: to the screen's left, and to its right."""
        steps, to_left = self._lattice.steps, 1 if ahead.direction == self._down else -1
        return steps[(ahead.direction + to_left) % 8][here], steps[(ahead.direction - to_left) % 8][here]

    def _advance(self, here: int, kind: BlockType, step: Hop, ahead: Hop) -> None:
        if self._try_step(here, kind, step):
            return
        if kind.slides:
            for slide in self._either_side(here, ahead):
                walled = any(self._walls[edge] in self._standing for edge in slide.exits)
                if not walled and self._try_step(here, kind, slide):
                    return
        if self._log is not None:
            self._tell_failure(here, step, self._log)

    def _try_step(self, here: int, kind: BlockType, step: Hop) -> bool:
        blocks, walls = self._blocks, self._walls
        _, target, exits, entries = step
        if target == OFF_BOARD:
            if kind.stays_aboard:
                return False
            self._leave(here, kind, step.direction)
        elif blocks[target] or (
            entries and walls[entries[0]] in self._standing and walls[entries[1]] in self._standing
        ):
            return False
        else:
            blocks[target] = blocks[here]
            self._arrivals.add(target)
            if self._log is not None:
                self._log.append(events.Stepped(self._lattice.cells[here], self._lattice.cells[target]))
        blocks[here] = 0
        for edge in exits:
            if walls[edge] == _GATE:
                self._change_wall(here, edge, Wall.SOLID)
        return True

    def _leave(self, here: int, kind: BlockType, direction: Direction) -> None:
        code = self._blocks[here]
        self._escaped |= kind.must_not_leave
        if code in _COUNTER:
            self._counters[_COUNTER[code]] += 1
            self._counted.append((here, code))
        if self._log is not None:
            cell = self._lattice.cells[here]
            self._log.append(events.Left(cell, direction.from_cell(cell)))

    def _tell_failure(self, here: int, step: Hop, log: list[events.CloudEvent]) -> None:
        if step.target != OFF_BOARD:
            failure = events.Blocked if self._blocks[step.target] else events.Cornered
            log.append(failure(self._lattice.cells[here], self._lattice.cells[step.target]))

    def _change_wall(self, here: int, edge: int, wall: Wall | None) -> None:
        self._walls = self._walls[:edge] + bytes([wall or 0]) + self._walls[edge + 1 :]
        if self._log is not None:
            self._log.append(events.WallChanged(self._lattice.cells[here], self._lattice.edges[edge], wall))

    def _still_waiting(self) -> list[tuple[int, int]]:
        """Sends back every block of an earlier turn whose cell is empty, and gives the others."""
        waiting = []
        for home, code in self._before.queue:
            if self._blocks[home]:
                waiting.append((home, code))
                continue
            self._blocks[home] = code
            self._counters[_COUNTER[code]] -= 1
            if self._log is not None:
                self._log.append(events.Returned(self._lattice.cells[home], BLOCKS[code]))
        return waiting


class CloudState(NamedTuple):
    contents: Contents
    down: Direction = Direction.S
    turns_left: int | None = None
    status: Status = "playing"


@dataclass(frozen=True)
class CloudSetup:
    first_state: CloudState
    size: tuple[int, int]
    target: Target
    diagonal: bool = False
    returns: bool = False

    @property
    def lattice(self) -> Lattice:
        return lattice_of(*self.size)

    @property
    def directions(self) -> tuple[Direction, ...]:
        return directions(self.diagonal)

    def wins(self, contents: Contents) -> bool:
        return not contents.escaped and not any(quota.miss(contents.counters) for quota in self.target)
