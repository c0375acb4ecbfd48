"""The engine's camera for a viewpoint, showing one rectangle of the screen."""

from typing import Any

from panda3d.core import Camera, NodePath, PerspectiveLens

from mazeblocks.ui.rect import Rect
from mazeblocks.ui.viewpoint import Viewpoint


class TableCamera:
    def __init__(self, layer: NodePath) -> None:
        self._lens = PerspectiveLens()
        self.node = layer.attach_new_node(Camera("table", self._lens))
        self.node.node().set_scene(layer)

    def aim(self, viewpoint: Viewpoint, scale: float, region: Any, shown: Rect, surface: Rect) -> None:
        """Draws the `shown` pixels of the screen into `region`, of an output that covers `surface`."""
        region.set_dimensions(
            (shown.x - surface.x) / surface.width,
            (shown.right - surface.x) / surface.width,
            (surface.bottom - shown.bottom) / surface.height,
            (surface.bottom - shown.y) / surface.height,
        )
        self._lens.set_film_size(shown.width, shown.height)
        self._lens.set_focal_length(viewpoint.focal_length * scale)
        x, y = (along * scale for along in viewpoint.centre)
        self._lens.set_film_offset(shown.centre[0] - x, y - shown.centre[1])
        self._lens.set_near_far(viewpoint.distance / 2, viewpoint.distance * 2)
        eye_x, eye_y, eye_height = viewpoint.eye
        self.node.set_pos(eye_x, eye_height, -eye_y)
        self.node.look_at(viewpoint.middle[0], 0, -viewpoint.middle[1])
