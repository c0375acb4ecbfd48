"""The animated pointer that teaches a move without words."""

from mazeblocks.ui.board import motion
from mazeblocks.ui.board.controller import Gesture
from mazeblocks.ui.board.motion import eased
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

_HAND = 56
_FINGERTIP = (9 / 24 - 0.5, 2 / 24 - 0.5)  # from the middle of the icon, in icon sizes
# Shares of one loop
_FIRST_TOUCH, _LAST_TOUCH, _TOUCH_LASTS = 0.15, 0.62, 0.2
_STILL = _FIRST_TOUCH + _TOUCH_LASTS / 2  # the moment to show when motion is reduced


class TutorialPointer:
    def __init__(self) -> None:
        self.clock = 0.0  # seconds that it has been showing this move

    def draw(self, canvas: Canvas, viewpoint: Viewpoint, gesture: Gesture, *, animated: bool) -> None:
        moment = self.clock / motion.TUTORIAL_LOOP % 1 if animated else _STILL
        _draw_pointer(canvas, viewpoint, gesture, moment)


def _draw_pointer(canvas: Canvas, viewpoint: Viewpoint, gesture: Gesture, moment: float) -> None:
    """`moment` runs from 0 to 1 and starts again."""
    points = [viewpoint.project(spot) for spot in gesture.spots]
    sets_out = _FIRST_TOUCH + _TOUCH_LASTS * (0.5 if gesture.dragged else 1)
    x, y = _along(points, eased(clamp((moment - sets_out) / (_LAST_TOUCH - sets_out), 0, 1)))
    opacity = clamp(min(moment, 1 - moment) / 0.1, 0, 1)
    ripples = [(moment - touch) / _TOUCH_LASTS for touch in (_FIRST_TOUCH, _LAST_TOUCH)]
    if gesture.dragged:
        ripples = [0.3] if _FIRST_TOUCH < moment < _LAST_TOUCH + _TOUCH_LASTS / 2 else []
    pressing = False
    for ripple in ripples:
        if 0 < ripple < 1:
            pressing, across = ripple < 0.6, 22 + 56 * ripple
            ring = skin.WHITE.faded(1 - ripple)
            canvas.panel(
                Rect.around((x, y), across, across), ring.faded(0.25), ring, radius=across, outline_width=3
            )
    raised = 0 if pressing else 6
    x, y = x - _FINGERTIP[0] * _HAND, y - _FINGERTIP[1] * _HAND
    canvas.icon(icons.hand, (x + 2, y + 3), _HAND, skin.SHADE.faded(0.7 * opacity))
    canvas.icon(icons.hand, (x - raised / 2, y - raised), _HAND, skin.WHITE.faded(opacity))


def _along(points: list[Point], share: float) -> Point:
    leg, part = divmod(share * (len(points) - 1), 1)
    start, end = points[int(leg)], points[min(int(leg) + 1, len(points) - 1)]
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
