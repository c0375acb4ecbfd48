"""The recipe for a powered maze in which the light matters, and whose shortest solutions show one trick."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, product
from math import fsum
from typing import ClassVar, Literal, NamedTuple, cast

from content.campaign.climbed import DEEP_PAR, ClimbedRecipe, solutions_of
from content.campaign.recipe import FEW_SOLUTIONS, Figures
from mazeblocks.core.grid import Cell
from mazeblocks.core.level import Level, rules_of
from mazeblocks.core.puzzle import Moved
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget, ShortestSolutions
from mazeblocks.kinds.maze.rules.lamplight.lighting import KeyTaken, LightState, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.measures import forces_setback, frost_matters, lamp_matters, light_matters
from mazeblocks.kinds.maze.rules.paths import route


class Leg(NamedTuple):
    """A chain of joined rooms from the orb, at the time when it served."""

    time: int
    cells: tuple[Cell, ...]


class Playthrough:
    """A solution, played out so that a trick can be looked for in it.

    Time 0 is the start, and move `t` leads from time `t` to time `t + 1`. A room is named by its first
    cell.
    """

    def __init__(self, rules: Lamplight, moves: Sequence[str]) -> None:
        self.rules, self.moves, self.par = rules, moves, len(moves)
        self.states = [rules.first_state]
        self.shapes = rules.first_state.layout.pieces  # by room
        self.moved: list[dict[Cell, Cell]] = []  # by move: from where to where
        self.room_at = [{cell: cell for cell in self.shapes.cells()}]  # by time
        self.rolls: list[Leg] = []
        self.fetches: list[Leg] = []  # to each key that is taken
        for move in moves:
            self._play(move)
        self.last_leg = self._leg(self.par, rules.goal)
        self.legs = [*self.rolls, self.last_leg]

    def _play(self, move: str) -> None:
        turn, rooms = self.rules.play(self.states[-1], move), self.room_at[-1]
        self.states.append(turn.state)
        self.moved.append({event.source: event.target for event in turn.events if isinstance(event, Moved)})
        self.room_at.append(rooms | {target: rooms[source] for source, target in self.moved[-1].items()})
        for event in turn.events:
            if isinstance(event, Rolled):
                self.rolls.append(Leg(len(self.moved), event.route))
            elif isinstance(event, KeyTaken):
                self.fetches.append(self._leg(len(self.moved), event.cell))

    def _leg(self, time: int, end: Cell, origin: Cell | None = None) -> Leg:
        state = self.states[time]
        return Leg(time, tuple(route(state.layout.pieces, origin or state.orb, end, self.rules.shut(state))))

    @cached_property
    def lit(self) -> list[frozenset[Cell]]:
        """By time."""
        return [self.rules.lit(state) for state in self.states]

    @cached_property
    def frozen(self) -> list[frozenset[Cell]]:
        """By time."""
        return [self.rules.frozen(state) for state in self.states]

    @cached_property
    def tracks(self) -> dict[Cell, list[Cell]]:
        """By room: the cells that it stands on, one more for each time that it moves."""
        tracks = {room: [room] for room in self.room_at[0]}
        for rooms, moved in zip(self.room_at, self.moved, strict=False):
            for source, target in moved.items():
                tracks[rooms[source]].append(target)
        return tracks

    @cached_property
    def reaches(self) -> list[Leg]:
        """By move: the light's shortest chain to a room that it moves."""
        return [
            min(
                (self._leg(time, cell, self.rules.lamp) for cell in moved if cell in self.lit[time]),
                key=_length,
            )
            for time, moved in enumerate(self.moved)
        ]

    @cached_property
    def road(self) -> set[Cell]:
        """The cells that the orb rolls over."""
        return {cell for leg in self.legs for cell in leg.cells}

    @cached_property
    def road_rooms(self) -> set[Cell]:
        return {room for leg in self.legs for room in self.rooms_of(leg)}

    @cached_property
    def orb_moves(self) -> list[int]:
        """The moves that change the room under the orb or, where there is one, under the lamp."""
        return [
            time for time, moved in enumerate(self.moved) if self.rules.source(self.states[time]) in moved
        ]

    @cached_property
    def changes_of_room(self) -> int:
        """How often a move leaves behind the room that the moves before it were carrying."""
        changes, carried = -1, set[Cell]()
        for rooms, moved in zip(self.room_at, self.moved, strict=False):
            handled = {rooms[cell] for cell in moved}
            changes += not carried & handled
            carried = carried & handled or handled
        return changes

    def repeats(self, other: "Playthrough") -> bool:
        """Whether its moves are the other's, turned or mirrored, with at most one more."""
        if self.par - other.par not in (0, 1):
            return False
        return any(
            theirs in (ours, *(ours[:at] + ours[at + 1 :] for at in range(self.par)))
            for ours in self._symmetries
            for theirs in other._symmetries
        )

    @cached_property
    def _symmetries(self) -> list[list[set[tuple[tuple[int, int], ...]]]]:
        right, bottom = self.shapes.width - 1, self.shapes.height - 1

        def seen(cell: Cell, mirrored: bool, upended: bool, transposed: bool) -> tuple[int, int]:
            x, y = right - cell.x if mirrored else cell.x, bottom - cell.y if upended else cell.y
            return (y, x) if transposed else (x, y)

        return [
            [{tuple(seen(cell, *view) for cell in step) for step in moved.items()} for moved in self.moved]
            for view in product((False, True), repeat=3)
        ]

    def rooms_of(self, leg: Leg) -> dict[Cell, Cell]:
        """Each room of the leg, with its cell at that time."""
        return {self.room_at[leg.time][cell]: cell for cell in leg.cells}

    def settled_at(self, cell: Cell) -> int:
        """The time from which the cell keeps its room."""
        return max((time for time, moved in enumerate(self.moved, 1) if cell in moved), default=0)

    def relaid(self, earlier: Iterable[Leg], later: Leg) -> int:
        """How many of a leg's rooms have served in an earlier one, on another cell."""
        places = self.rooms_of(later)
        served = (item for leg in earlier for item in self.rooms_of(leg).items())
        return len({room for room, cell in served if places.get(room, cell) != cell})


def _length(leg: Leg) -> int:
    return len(leg.cells)


class Feature(NamedTuple):
    """Something that a solution can show. It is a count, so that a climb can tell when it is closer."""

    counted: Callable[[Playthrough], int]
    least: int = 1

    def at_least(self, least: int) -> "Feature":
        return self._replace(least=least)

    def shortfall(self, play: Playthrough) -> float:
        """From 0, when the solution shows it, to 1."""
        return max(0, 1 - self.counted(play) / self.least)


class BlindPlay(NamedTuple):
    """Model-labelled: how an AI model got on with the level's picture, the rules, and no solver."""

    how: Literal["reasoned", "mixed", "search"]  # mixed: an argument, and then a few tries
    insight: bool  # at some moment it saw what it had not seen at first


class Trick(NamedTuple):
    line: str
    features: frozenset[Feature]

    def shortfall(self, play: Playthrough) -> float:
        """0 when the solution shows every feature."""
        return fsum(feature.shortfall(play) for feature in self.features)


def trick(line: str, *features: Feature) -> Trick:
    return Trick(line, frozenset(features))


@dataclass(frozen=True)
class TrickRecipe(ClimbedRecipe):
    trick: Trick
    blind: BlindPlay | None = None  # None for a level that was not tried
    powered: ClassVar[bool] = True

    def figures(self, level: Level) -> Figures:
        return super().figures(level) | {
            "Matters": all(what_matters(solutions_of(level)[0], self.par, Budget())),
            "Blind play": self.blind.how if self.blind else "",
            "Insight": self.blind.insight if self.blind else "",
            "Trick": self.trick.line,
        }

    def _own_faults(
        self, maze: Lamplight, solutions: ShortestSolutions[LightState], budget: Budget
    ) -> Iterator[float]:
        if maze.first_state.passed or maze.first_state.taken:
            yield 2
        plays = [Playthrough(maze, moves) for moves in islice(solutions, FEW_SOLUTIONS)]
        yield 1.5 * max(map(self.trick.shortfall, plays))
        yield 0.4 * max(0, _orb_swaps(plays[0]) - self.par // 2)
        if self.par >= DEEP_PAR and not all(what_matters(maze, cast(int, solutions.par), budget)):
            yield 1

    def _minor_faults(
        self, level: MazeLevel, solutions: ShortestSolutions[LightState], budget: Budget
    ) -> float:
        """A board can be reasoned out when its road is plain to see, and the puzzle is to get light to it.

        It should open with some light, and so with a choice. One that teaches should not feel wrong.
        """
        maze = cast(Lamplight, rules_of(level))
        play, unpowered = Playthrough(maze, next(iter(solutions))), replace(maze, powered=False, lamp=None)
        repairs = best_answer(unpowered.search(unpowered.first_state, budget)).moves or []
        other_road = Playthrough(unpowered, repairs).road != play.road
        misleads = self.lesson is not None and self.par < DEEP_PAR and forces_setback(maze, solutions)
        opening = min(len(play.lit[0]), 3)
        faults = solutions.count + len(repairs) + _orb_swaps(play) + 3 * sum([other_road, misleads])
        return faults - opening + (_bystanders(play) if maze.lamp or maze.frost else 0)


def what_matters(maze: Lamplight, par: int, budget: Budget) -> Iterator[bool | None]:
    """Whether the lamp and the frost's spreading each change par by 2. With neither, whether power does."""
    if maze.lamp:
        yield lamp_matters(maze, par, budget)
    if maze.frost:
        yield frost_matters(maze, par, budget)
    if not (maze.lamp or maze.frost):
        yield light_matters(maze, par, budget)


def _bystanders(play: Playthrough) -> int:
    """Rooms that never move, and carry no road, light or frost."""
    used = play.road.union(*play.moved, *play.lit, play.frozen[-1])
    return len(play.shapes.items) - len(used)


def _orb_swaps(play: Playthrough) -> int:
    """Swaps of the orb's own room. They are always legal, so a player finds them only by trial."""
    return len(play.orb_moves) if play.rules.fixed_parts is None else 0
