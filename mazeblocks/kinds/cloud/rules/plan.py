"""What a nudge tells in the cloud: the blocks that leave next."""

from collections.abc import Iterator, Sequence

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.plan import PlanStep, only_first_told
from mazeblocks.kinds.cloud.rules.events import Left, Stepped, Swallowed
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState


def plan(cloud: Cloud, state: CloudState, solution: Sequence[str]) -> Iterator[PlanStep]:
    return only_first_told(_releases(cloud, state, solution))


def _releases(cloud: Cloud, state: CloudState, solution: Sequence[str]) -> Iterator[PlanStep]:
    """The blocks that a solution lets out, turn by turn. They are marked where they stand now."""
    blocks, any_left = cloud.blocks(state), False
    origins = {cell: cell for cell in blocks.cells() if blocks[cell]}
    for turns, move in enumerate(solution, 1):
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
            yield PlanStep("release", _words(len(cells), turns), cells, state.contents)
    if not any_left:
        yield PlanStep("release", _("nothing more has to leave the cloud"), ())


def _words(blocks: int, turns: int) -> str:
    if blocks == 0:
        words = ngettext(
            "let a block that comes back out first, {turns} turn from now",
            "let a block that comes back out first, {turns} turns from now",
            turns,
        )
    elif blocks == 1:
        words = ngettext(
            "let the ringed block out first, {turns} turn from now",
            "let the ringed block out first, {turns} turns from now",
            turns,
        )
    else:
        words = ngettext(
            "let the ringed blocks out first, {turns} turn from now",
            "let the ringed blocks out first, {turns} turns from now",
            turns,
        )
    return words.format(turns=turns)
