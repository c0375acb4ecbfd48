"""What guides the player on any board: Help's rule cards, a nudge's marks and the tutorial's pointer."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from mazeblocks.core.grid import Cell
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.board.motion import TUTORIAL_LOOP, eased
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Art, Canvas
from mazeblocks.ui.toolkit.icons import Icon, IconArt
from mazeblocks.ui.toolkit.pen import Pen, arc
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.viewpoint import Spot, Viewpoint


class Emblem(NamedTuple):
    """An icon over a rule's picture. Its place and size are shares of the picture's side."""

    icon: Icon
    place: Point = (0.5, 0.5)
    size: float = 0.3
    colour: Colour = skin.WHITE
    disc: Colour | None = None  # behind it


class RuleCard(NamedTuple):
    name: str
    meaning: str
    art: Callable[[int], Art] | None = None  # called with its side in pixels
    emblems: tuple[Emblem, ...] = ()


def move_emblem(icon: Icon, place: Point) -> Emblem:
    """In the colours that a hint marks a move with."""
    return Emblem(icon, place, 0.2, skin.INK, skin.YELLOW)


NUDGE_COLOUR = rgb(0x6FE6AC)
_MIDDLE = (12, 12)
_PIP_PITCH = 14
_ROOM_FOR_FOUR_DOTS = 56  # points to a cell
_CLEAR_OF_START, _CLEAR_OF_END = 0.24, 0.49  # cells, so that the orb and the ring round the end stay clear


def signpost(pen: Pen) -> None:
    """Dots that lead to a flag."""
    for x, y in ((3, 20.5), (7.7, 20.5)):
        pen.disc((x, y), 1.5)
    pen.line([(12.5, 21), (12.5, 3)])
    pen.outline([(12.5, 3), (22, 7.5), (12.5, 12)])


def _dot(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11.5, skin.SHADE.faded(0.85))
    pen.disc(_MIDDLE, 7.2, NUDGE_COLOUR)


def _dotted_ring(pen: Pen) -> None:
    places = arc(_MIDDLE, 10.4, 0, 360)[:-1:2]
    for radius, colour in ((1.5, skin.SHADE.faded(0.85)), (1.05, NUDGE_COLOUR)):
        for place in places:
            pen.disc(place, radius, colour)


def draw_trail(
    canvas: Canvas, viewpoint: Viewpoint, route: Sequence[Cell], moment: float, *, faint: bool = False
) -> None:
    """The dots drift towards its end."""
    steps = 4 if viewpoint.cell_size >= _ROOM_FOR_FOUR_DOTS else 2
    size = clamp(0.14 * viewpoint.cell_size, 6, 22) * (0.6 if faint else 1)
    for leg, (here, there) in enumerate(pairwise(route)):
        for fraction in ((step + 3 * moment % 1) / steps for step in range(steps)):
            if _CLEAR_OF_START < leg + fraction < len(route) - 1 - _CLEAR_OF_END:
                spot = here.x + (there.x - here.x) * fraction, here.y + (there.y - here.y) * fraction
                if viewpoint.area.holds(point := viewpoint.project(spot)):
                    canvas.icon(_dot, point, size, skin.WHITE.faded(0.75 if faint else 1))


def draw_pips(canvas: Canvas, button: Rect, progress: Sequence[bool | None]) -> None:
    """Over the Nudge button, one for each step: a ring until it is told, then a dot, and a tick once done."""
    for number, is_done in enumerate(progress):
        centre = button.centre[0] + _PIP_PITCH * (number - (len(progress) - 1) / 2), button.y - 10
        fill, side = skin.SHADE.faded(0.6) if is_done is None else NUDGE_COLOUR, 13 if is_done else 9
        canvas.panel(Rect.around(centre, side, side), fill, NUDGE_COLOUR, radius=side)
        if is_done:
            canvas.icon(icons.tick, centre, 11, skin.INK)


def draw_rings(canvas: Canvas, viewpoint: Viewpoint, points: Iterable[Point], scale: float = 1) -> None:
    """`scale` may change from frame to frame, so the rings are stretched and not painted anew."""
    for point in filter(viewpoint.area.holds, points):
        art = IconArt(_dotted_ring, max(1, round(viewpoint.cell_size * canvas.scale)))
        side = viewpoint.cell_size * scale
        canvas.stretched(art, Rect.around(point, side, side))


_HAND = 56
_FINGERTIP = (9 / 24 - 0.5, 2 / 24 - 0.5)  # from the middle of the icon, in icon sizes
# Shares of one loop
_FIRST_TOUCH, _LAST_TOUCH, _TOUCH_LASTS = 0.15, 0.62, 0.2
_STILL = _FIRST_TOUCH + _TOUCH_LASTS / 2  # the moment to show when motion is reduced


class Gesture(NamedTuple):
    """How the tutorial's pointer makes a move: a tap on each spot, or a drag through them."""

    spots: tuple[Spot, ...]
    dragged: bool = False


class TutorialPointer:
    """An animated hand that teaches a move without words."""

    def __init__(self) -> None:
        self.clock = 0.0  # seconds that it has been showing this move

    def draw(self, canvas: Canvas, viewpoint: Viewpoint, gesture: Gesture, *, animated: bool) -> None:
        moment = self.clock / TUTORIAL_LOOP % 1 if animated else _STILL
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


def _along(points: list[Point], fraction: float) -> Point:
    leg, part = divmod(fraction * (len(points) - 1), 1)
    start, end = points[int(leg)], points[min(int(leg) + 1, len(points) - 1)]
    return start[0] + (end[0] - start[0]) * part, start[1] + (end[1] - start[1]) * part
