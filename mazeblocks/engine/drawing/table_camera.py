"""Puts Ursina's camera where a viewpoint says."""

from panda3d.core import PerspectiveLens
from ursina import camera

from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint


def aim_camera(viewpoint: Viewpoint, scale: float, window: Rect) -> None:
    x, y, height = viewpoint.eye
    camera.position = x, height, -y
    camera.rotation_x = viewpoint.pitch
    fit_lens(camera.lens, viewpoint, scale, window)


def fit_lens(lens: PerspectiveLens, viewpoint: Viewpoint, scale: float, shown: Rect) -> None:
    """Makes the lens show just those pixels of the window."""
    lens.set_film_size(shown.width, shown.height)
    lens.set_focal_length(viewpoint.focal_length * scale)
    x, y = (along * scale for along in viewpoint.centre)
    lens.set_film_offset(shown.centre[0] - x, y - shown.centre[1])
    lens.set_near_far(viewpoint.distance / 2, viewpoint.distance * 2)


def shares_of(part: Rect, whole: Rect) -> tuple[float, float, float, float]:
    """Left, right, bottom and top, from 0 to 1, as the engine takes a part of its output."""
    return (
        (part.x - whole.x) / whole.width,
        (part.right - whole.x) / whole.width,
        (whole.bottom - part.bottom) / whole.height,
        (whole.bottom - part.y) / whole.height,
    )
