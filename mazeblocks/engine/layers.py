"""What a backdrop is made of."""

from pathlib import Path
from typing import NamedTuple

from mazeblocks.engine.props import Inputs
from mazeblocks.ui.toolkit.canvas import Art
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint


class Framed(NamedTuple):
    """Where the board lies. The viewpoint measures in points, of `scale` pixels each."""

    window: Rect  # in pixels
    viewpoint: Viewpoint | None
    scale: float
    fine: bool


class Layer(NamedTuple):
    """A rectangle of pixels that a fragment shader paints, given `rect`, `inRect`, its inputs and `art`."""

    shader: Path
    rect: Rect
    inputs: Inputs = ()
    art: Art | None = None


Layers = list[Layer]
