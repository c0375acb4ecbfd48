"""What the shell draws above every screen: notices, tooltips and gamepad badges."""

import math
from collections import deque
from collections.abc import Callable, Iterable

from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import LINE_SPACING, Canvas, Control
from mazeblocks.ui.toolkit.rect import Rect, clamp

_TIP_DELAY = 0.5  # seconds
_BADGE, _BADGE_FONT = 18, skin.Font(11, bold=True)
_TALLEST_BUTTON = 160  # a notice may cover a strip of a taller control


class Notices:
    def __init__(self) -> None:
        self._queue: deque[str] = deque()
        self._seconds_left = 0.0
        self._holds: Callable[[], bool] | None = None

    @property
    def shown(self) -> str | None:
        return self._queue[0] if self._queue else None

    def show(self, text: str, seconds: float, holds: Callable[[], bool] | None = None) -> None:
        """Replaces the current notice at once. It goes early when `holds` turns false."""
        self.dismiss()
        self._queue.appendleft(text)
        self._seconds_left, self._holds = seconds, holds

    def dismiss(self) -> None:
        if self._queue:
            self._queue.popleft()
        self._seconds_left, self._holds = skin.NOTICE, None

    def tick(self, seconds: float, arrivals: Iterable[str]) -> bool:
        """Queues the new notices. True if what is shown has changed."""
        before = self.shown
        self._seconds_left -= seconds
        if before is None or self._seconds_left <= 0 or (self._holds is not None and not self._holds()):
            self.dismiss()
        self._queue.extend(arrivals)
        return self.shown != before


class TipTimer:
    def __init__(self) -> None:
        self._wait = math.inf

    @property
    def due(self) -> bool:
        return self._wait <= 0

    def restart(self, *, wanted: bool) -> None:
        self._wait = _TIP_DELAY if wanted else math.inf

    def tick(self, seconds: float) -> bool:
        """True at the moment that the tip becomes due."""
        self._wait -= seconds
        return -seconds < self._wait <= 0


def draw_notice(canvas: Canvas, text: str, head: float = skin.TOUCH + 16) -> Rect:
    """A banner over the title if that hides no button; else under the screen's `head`, or at the foot."""
    window = canvas.window
    widest = min(720, window.width - 2 * skin.GAP) - 32
    lines = canvas.wrapped(text, skin.BODY, widest, most=5)
    width = 32 + (widest if len(lines) > 1 else max(170, canvas.text_width(text, skin.BODY)))
    height = max(skin.TOUCH, len(lines) * skin.BODY.size * LINE_SPACING + 18)
    tops = (6, head, window.bottom - height - 12)
    places = [Rect(window.centre[0] - width / 2, top, width, height) for top in tops]
    if canvas.scrollers:
        places.reverse()  # the foot of a list matters less than its head
    fixed = (control.rect for control in canvas.controls if control.scroller is None)
    buttons = [rect for rect in fixed if rect.height < _TALLEST_BUTTON]
    banner = min(places, key=lambda place: sum(map(place.overlaps, buttons)))
    canvas.panel(banner, skin.SHEET._replace(alpha=0.98), skin.YELLOW.faded(0.55), radius=skin.TOUCH / 2)
    canvas.paragraph(text, banner.inset(15, 6), skin.BODY, skin.CREAM)
    return banner


def draw_badge(canvas: Canvas, control: Control, button: str) -> None:
    """The name of a gamepad's button, on the corner of the control that it presses."""
    width = max(_BADGE, canvas.text_width(button, _BADGE_FONT) + 9)
    corner = Rect.around((control.rect.right - 7, control.rect.bottom - 5), width, _BADGE)
    badge = corner._replace(x=min(corner.x, canvas.window.right - width - 2))
    opacity = 1 if control.enabled else 0.35
    canvas.panel(badge, skin.CREAM.faded(opacity), skin.SHADE.faded(opacity), radius=_BADGE)
    canvas.label(button, badge, _BADGE_FONT, skin.INK)


def draw_tip(canvas: Canvas, control: Control, text: str) -> None:
    room = canvas.window.inset(4)
    lines = canvas.wrapped(text, skin.SMALL, min(380, room.width - 20), most=4)
    width = max(canvas.text_width(line, skin.SMALL) for line in lines) + 20
    height = len(lines) * skin.SMALL.size * LINE_SPACING + 10
    below = control.rect.bottom + 6 + height <= room.bottom and control.rect.y < room.height * 0.75
    top = control.rect.bottom + 6 if below else control.rect.y - 6 - height
    tip = Rect(clamp(control.rect.centre[0] - width / 2, room.x, room.right - width), top, width, height)
    canvas.panel(tip, skin.SOLID_PANEL, skin.WHITE.faded(0.12), radius=13)
    canvas.paragraph(text, tip.inset(9, 4), skin.SMALL, skin.SOFT)
