"""A view turns a kind's picture into props. A new kind adds one line to `_VIEWS`."""

from collections.abc import Hashable
from pkgutil import resolve_name

from mazeblocks.scene.props import Props

_VIEWS = {
    "MazePicture": "mazeblocks.scene.views.maze:maze_props",
    "ForgePicture": "mazeblocks.scene.views.forge:forge_props",
    "CloudPicture": "mazeblocks.scene.views.cloud:cloud_props",
}


def props_for(picture: Hashable, *, fine: bool) -> Props:
    """`fine` is False where cells are too small, or the graphics set too low, for bevels and glass."""
    props: Props = resolve_name(_VIEWS[type(picture).__name__])(picture, fine)
    return props
