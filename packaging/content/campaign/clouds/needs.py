"""Tests by search whether a level needs an idea.

For most ideas that means that every shortest way fails once the idea is taken out of the level. For those
that only forbid something, it means that the level gets shorter without them.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.puzzle import Turn
from mazeblocks.core.search import best_answer
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.cloud.rules.events import Blocked, Bumped, Happening, Left, Returned, Stepped
from mazeblocks.kinds.cloud.rules.pieces import CODES, NATURES, RAIN, Block, Wall
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState

Way = tuple[Turn[CloudState], ...]


def shortest_solutions(cloud: Cloud, par: int, budget: Budget) -> list[Way]:
    return [
        _played(cloud, moves, budget) for moves in cloud.shortest_solutions(cloud.first_state, budget, par)
    ]


def one_shortest_way(cloud: Cloud, budget: Budget) -> Way:
    return _played(cloud, best_answer(cloud.search(cloud.first_state, budget)).moves or (), budget)


def _played(cloud: Cloud, moves: Sequence[str], budget: Budget) -> Way:
    turns: list[Turn[CloudState]] = []
    for move in moves:
        budget.spend(5)
        turns.append(cloud.play(turns[-1].state if turns else cloud.first_state, move))
    return tuple(turns)


def decides_par(idea: str, cloud: Cloud, par: int, budget: Budget) -> bool:
    """Whether par changes without the idea. `needs` alone lets other moves win as soon."""
    plainer = [freer] if (freer := _freer(idea, cloud)) is not None else _without(idea, cloud)
    return all(plain.fewest_moves(plain.first_state, budget, par) != par for plain in plainer)


def needs(idea: str, cloud: Cloud, ways: list[Way], budget: Budget) -> bool:
    if idea == "any turn":
        first = cloud.first_state
        return all(cloud.play(first, move).state.status == "won" for move in cloud.legal_moves(first))
    if (freer := _freer(idea, cloud)) is not None:
        limited = freer.first_state._replace(turns_left=len(ways[0]) - 1)
        return best_answer(freer.search(limited, budget)).moves is not None
    if idea in _SIGNS and not all(any(map(_SIGNS[idea], way)) for way in ways):
        return False
    return not any(_wins(plain, way) for plain in _without(idea, cloud) for way in ways)


def _freer(idea: str, cloud: Cloud) -> Cloud | None:
    if idea == "X":
        return _exchanged(cloud, "blocks", CODES[Block("X")], 0)
    if idea == "sponge":
        return _exchanged(cloud, "walls", Wall.SPONGE, Wall.SOLID)
    if idea == "exactness":
        return replace(cloud, target=tuple(quota._replace(most=999) for quota in cloud.target))
    if idea == "restraint":  # with the gases
        loose = (quota if quota.counter == "water" else quota._replace(most=999) for quota in cloud.target)
        return replace(cloud, target=tuple(loose))
    return None


def _without(idea: str, cloud: Cloud) -> list[Cloud]:
    """The level with the idea taken out, in each way that it can be."""
    if idea in NATURES:
        return [_exchanged(cloud, "blocks", CODES[Block(idea)], plain) for plain in (CODES[Block(RAIN)], 0)]
    if idea.upper() in Wall.__members__:
        wall = Wall[idea.upper()]
        if wall is Wall.SOLID:  # with no walls at all, the first turn would do
            return [_exchanged(cloud, "walls", wall, 0)]
        return [_exchanged(cloud, "walls", wall, plain) for plain in (Wall.SOLID, 0)]
    others = {"tilting": [replace(cloud, diagonal=False)], "returning": [replace(cloud, returns=False)]}
    return (others | {"blocking": [], "gliding": []})[idea]


def _exchanged(cloud: Cloud, part: str, old: int, new: int) -> Cloud:
    contents = cloud.first_state.contents
    codes = getattr(contents, part).replace(bytes([old]), bytes([new]))
    return replace(cloud, first_state=cloud.first_state._replace(contents=contents._replace(**{part: codes})))


def _wins(cloud: Cloud, way: Way) -> bool:
    """Whether the same moves win, and only with the last of them."""
    state = cloud.first_state
    try:
        for turn in way:
            state = cloud.play(state, turn.move).state
    except IllegalMove:
        return False
    return state.status == "won"


def _cells(turn: Turn[CloudState], *kinds: type[Happening]) -> set[object]:
    return {event.cell for event in turn.events if isinstance(event, kinds)}


def _leaves_a_drop_hanging(turn: Turn[CloudState]) -> bool:
    moved = _cells(turn, Stepped, Left)
    return any(isinstance(event, Blocked) and event.by in moved for event in turn.events)


# What every shortest way must show in one of its turns
_SIGNS: dict[str, Callable[[Turn[CloudState]], bool]] = {
    "blocking": _leaves_a_drop_hanging,
    "gliding": lambda turn: bool(_cells(turn, Bumped) & _cells(turn, Stepped)),
    "returning": lambda turn: bool(_cells(turn, Returned)),
}
