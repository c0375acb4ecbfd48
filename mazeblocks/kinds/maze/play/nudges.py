"""The routes that a way to win lights, one after another: to each key, to each stop, and to the goal."""

from collections.abc import Iterator, Sequence
from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.kinds.maze.play import texts
from mazeblocks.kinds.maze.play.show import layout_of
from mazeblocks.kinds.maze.rules.lamplight.events import KeyTaken, Rolled
from mazeblocks.kinds.maze.rules.lamplight.puzzle import Lamplight, LampState
from mazeblocks.kinds.maze.rules.level import MazeLevel
from mazeblocks.kinds.maze.rules.paths import route
from mazeblocks.ui.board.nudge import Nudge


def routes_along(history: History, way: Sequence[str]) -> Iterator[Nudge]:
    maze, level, state = history.puzzle, cast(MazeLevel, history.level), history.now.state
    for move in way:
        turn = maze.play(state, move)
        if isinstance(maze, Lamplight):
            yield from _lamp_routes(maze, state._replace(layout=turn.state.layout), turn.events)
        state = turn.state
    orb, shut = (state.orb, maze.shut(state)) if isinstance(maze, Lamplight) else (level.start, frozenset())
    yield _nudge(
        _("the winning route can follow the dots"), route(layout_of(state).pieces, orb, level.goal, shut)
    )


def _lamp_routes(maze: Lamplight, state: LampState, events: Sequence[object]) -> Iterator[Nudge]:
    """`state` has the rooms moved, and nothing taken or passed for it yet."""
    for event in events:
        if isinstance(event, KeyTaken):
            yield _nudge(
                _("bring the light to the key, along the dots"),
                route(state.layout.pieces, state.orb, event.cell, maze.shut(state)),
            )
            state = state._replace(taken=state.taken | {event.letter})
        elif isinstance(event, Rolled):
            state = state._replace(orb=event.route[-1], passed=state.passed + 1)
            yield _nudge(texts.nudge_stop(state.passed), event.route)


def _nudge(words: str, cells: Sequence[Cell]) -> Nudge:
    return Nudge(tuple(cells), words, tuple(cells))
