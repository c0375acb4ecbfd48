"""The HUD: a canvas's flat shapes, on a pool of quads under `camera.ui`."""

from itertools import zip_longest

from ursina import camera

from mazeblocks.engine.drawing.flat import FlatLayer, FlatQuad
from mazeblocks.engine.drawing.shading import COMMON_SHADERS
from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.ui.toolkit.canvas import Panel, Sprite


class HudShape(FlatQuad):
    """A panel, an icon or a line of text."""

    def paint(self, shape: Panel | Sprite) -> None:
        if isinstance(shape, Sprite):
            self.place(COMMON_SHADERS / "sprite.frag", shape.rect, shape.clip, tint=tuple(shape.tint))
            self.set_shader_input("art", texture_of(shape.art, smooth=shape.smooth))
        else:
            self.place(
                COMMON_SHADERS / "panel.frag",
                shape.rect,
                shape.clip,
                fill=tuple(shape.fill),
                lowerFill=tuple(shape.lower_fill),
                outline=tuple(shape.outline),
                edge=(shape.radius, shape.outline_width),
            )


class Hud(FlatLayer):
    def __init__(self) -> None:
        super().__init__(camera.ui)
        self._quads: list[HudShape] = []
        self._shown: list[Panel | Sprite] = []

    def present(self, shapes: list[Panel | Sprite]) -> bool:
        """True if anything changed."""
        if shapes == self._shown:
            return False
        self._quads += [HudShape(self, order) for order in range(len(self._quads), len(shapes))]
        for quad, shape, old in zip_longest(self._quads, shapes, self._shown):
            if shape is None:
                quad.hide()
            elif shape != old:
                quad.show()
                quad.paint(shape)
        self._shown = shapes
        return True
