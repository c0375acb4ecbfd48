"""What a turn would do, for showing while the player aims. It is the rules' own turn, played ahead."""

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
    for cell in left_hanging(cloud.blocks(turn.state), happenings):
        courses[standing[cell]] = courses[standing[cell]]._replace(fate="hangs")
    return Forecast(tuple(courses), turn.state.contents.counters)


def left_hanging(after: Grid[Block | None], happenings: Sequence[events.CloudEvent]) -> tuple[Cell, ...]:
    """The blocks that were stopped by one that then moved on."""
    stops = (event for event in happenings if isinstance(event, events.Blocked))
    return tuple(stop.cell for stop in stops if after[stop.cell] and after[stop.by] is None)
