"""Shows a sheet's flat shapes, on a pool of quads."""

from itertools import zip_longest
from typing import Any

from mazeblocks.scene.flat import FlatLayer, place
from mazeblocks.scene.textures import texture_of
from mazeblocks.ui.sheet import Panel, Picture


class Canvas:
    def __init__(self, window: Any, sort: int) -> None:
        self.layer = FlatLayer(window, sort)
        self._quads: list[Any] = []
        self._shown: list[Panel | Picture] = []

    def show(self, shapes: list[Panel | Picture]) -> bool:
        """True if anything changed."""
        if shapes == self._shown:
            return False
        self._quads += [self.layer.add_quad() for _ in range(len(shapes) - len(self._quads))]
        for quad, shape, old in zip_longest(self._quads, shapes, self._shown):
            if shape is None:
                quad.hide()
            elif shape != old:
                quad.show()
                _paint(quad, shape)
        self._shown = shapes
        return True


def _paint(quad: Any, shape: Panel | Picture) -> None:
    if isinstance(shape, Picture):
        place(quad, "picture", shape.rect, shape.clip, art=texture_of(shape.art), tint=tuple(shape.tint))
    else:
        place(
            quad,
            "panel",
            shape.rect,
            shape.clip,
            fill=tuple(shape.fill),
            lowerFill=tuple(shape.lower_fill),
            outline=tuple(shape.outline),
            edge=(shape.radius, shape.outline_width),
        )
