"""The blocks that a way to win lets out, turn by turn."""

from collections.abc import Iterator, Sequence

from mazeblocks.core.i18n import _
from mazeblocks.kinds.cloud.play import texts
from mazeblocks.kinds.cloud.rules.events import Left, Stepped, Swallowed
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.ui.board.nudge import Nudge


def departures_along(cloud: Cloud, state: CloudState, way: Sequence[str]) -> Iterator[Nudge]:
    """Each is marked where its blocks stand now."""
    blocks, any_left = cloud.blocks(state), False
    origins = {cell: cell for cell in blocks.cells() if blocks[cell]}
    for turns, move in enumerate(way, 1):
        turn, gone = cloud.play(state, move), []
        for event in turn.events:
            if isinstance(event, Stepped | Left | Swallowed):
                origin = origins.pop(event.cell, None)  # none for a block that has come back since
                if isinstance(event, Left):
                    gone.append(origin)
                elif isinstance(event, Stepped) and origin is not None:
                    origins[event.target] = origin
        state = turn.state
        if gone:
            cells, any_left = tuple(cell for cell in gone if cell is not None), True
            yield Nudge(state.contents, texts.nudge(len(cells), turns), cells)
    if not any_left:
        yield Nudge(None, _("nothing more has to leave the cloud"), ())
