"""What a turn would do, for showing while the player aims, and why it leaves a block hanging."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from mazeblocks.core.grid import Cell, Grid
from mazeblocks.kinds.cloud.play.placement import middle_of
from mazeblocks.kinds.cloud.rules import events
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import Block
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.ui.toolkit.rect import Point

Fate = Literal["rests", "hangs", "leaves", "swallowed"]


class Course(NamedTuple):
    block: Block  # as it is at the end
    path: tuple[Point, ...]  # from its cell to where it ends
    fate: Fate = "rests"


class Hang(NamedTuple):
    cell: Cell
    cause: Literal["block", "corner", "wall"]  # one that moved on; the tip of two walls; one that broke
    place: Point  # of that cause


class Forecast(NamedTuple):
    courses: tuple[Course, ...]  # in the order of the visits
    counters: tuple[int, ...] | None


NO_FORECAST = Forecast((), None)


@lru_cache(maxsize=8)
def forecast_of(cloud: Cloud, state: CloudState, down: Direction) -> Forecast:
    turn, blocks = cloud.play(state, down.name), cloud.blocks(state)
    cells = sorted(blocks.cells(), key=down.place_on_screen)
    courses = [Course(block, (cell,)) for cell in cells if (block := blocks[cell])]
    standing = {course.path[0]: number for number, course in enumerate(courses)}
    happenings = [event for event in turn.events if isinstance(event, events.CloudEvent)]

    def extend(cell: Cell, place: Point, fate: Fate) -> int:
        number = standing.pop(cell)
        courses[number] = Course(courses[number].block, (*courses[number].path, place), fate)
        return number

    for event in happenings:
        match event:
            case events.Stepped(cell=cell, target=target):
                standing[target] = extend(cell, target, "rests")
            case events.Left(cell=cell, target=target):
                extend(cell, ((cell.x + target.x) / 2, (cell.y + target.y) / 2), "leaves")
            case events.Swallowed(cell=cell, edge=edge):
                extend(cell, middle_of(edge)[0], "swallowed")
            case events.Reversed(cell=cell):
                course = courses[standing[cell]]
                courses[standing[cell]] = course._replace(block=course.block.turned)
    for hang in left_hanging(cloud.blocks(turn.state), happenings):
        courses[standing[hang.cell]] = courses[standing[hang.cell]]._replace(fate="hangs")
    return Forecast(tuple(courses), turn.state.contents.counters)


def left_hanging(after: Grid[Block | None], happenings: Sequence[events.CloudEvent]) -> tuple[Hang, ...]:
    """The blocks that have stopped with nothing to be seen under them."""
    hangs: dict[Cell, Hang] = {}
    for event in happenings:
        match event:
            case events.Blocked(cell=cell, by=other) if after[other] is None:
                hangs[cell] = Hang(cell, "block", other)
            case events.Cornered(cell=cell, target=target):
                hangs[cell] = Hang(cell, "corner", ((cell.x + target.x) / 2, (cell.y + target.y) / 2))
            case events.WallChanged(cell=cell, edge=edge, wall=None) if _stayed(cell, happenings):
                hangs.setdefault(cell, Hang(cell, "wall", middle_of(edge)[0]))
    return tuple(hang for hang in hangs.values() if after[hang.cell])


def _stayed(cell: Cell, happenings: Sequence[events.CloudEvent]) -> bool:
    moves = events.Stepped, events.Left, events.Swallowed
    return not any(event.cell == cell and isinstance(event, moves) for event in happenings)
