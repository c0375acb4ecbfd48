"""A view turns a kind's picture into props. A new kind adds one line to `_VIEWS`."""

from collections.abc import Callable, Hashable
from typing import Any

from mazeblocks.scene.props import Props
from mazeblocks.scene.views.maze import maze_props
from mazeblocks.ui.maze.picture import MazePicture

_VIEWS: dict[type, Callable[[Any, bool], Props]] = {MazePicture: maze_props}


def props_for(picture: Hashable, *, fine: bool) -> Props:
    """`fine` is False where cells are too small, or the graphics set too low, for bevels and glass."""
    return _VIEWS[type(picture)](picture, fine)
