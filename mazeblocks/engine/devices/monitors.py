"""Where on the monitors a window opens. All is in pixels."""

import sys
from collections.abc import Sequence
from contextlib import suppress

from panda3d.core import GraphicsPipeSelection

from mazeblocks.ui.toolkit.rect import Rect

LEAST_SIZE = (420, 420)
_OVERHANG = 16  # a frame's invisible border may lie off the screen
_WITH_FRAME = 0.92  # of a monitor's height, which leaves room for the title bar


def monitors() -> list[Rect]:
    """The primary one first."""
    from screeninfo import get_monitors

    # Xinerama lists monitors as the window manager sees them; RandR lists the outputs.
    for source in ("xinerama", None) if sys.platform == "linux" else (None,):
        with suppress(Exception):  # each source fails in its own way
            if found := sorted(get_monitors(source), key=lambda monitor: not monitor.is_primary):
                return [Rect(monitor.x, monitor.y, monitor.width, monitor.height) for monitor in found]
    pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    if pipe is not None and pipe.get_display_width() > 0:
        return [Rect(0, 0, pipe.get_display_width(), pipe.get_display_height())]
    return [Rect(0, 0, 1366, 768)]


def opening_place(
    screens: Sequence[Rect],
    asked: Sequence[int] | None,
    last_size: Sequence[int] | None,
    last_position: Sequence[int] | None,
) -> Rect:
    """A size that is asked for is kept. One from another day gives way to today's monitors."""
    screen, last = screens[0], None
    if last_position is not None:
        last = Rect(last_position[0], last_position[1], *(asked or last_size or _comfortable(screen))[:2])
        screen = max(screens, key=lambda one: (shared := one.cut_to(last)).width * shared.height)
    width, height = asked or _fitted(last_size or _comfortable(screen), screen)
    if last is not None:
        place = Rect(last.x, last.y, width, height)
        if place.cut_to(screen.inset(-_OVERHANG)) == place:
            return place
    centred = Rect.around(screen.centre, width, height)
    return Rect(max(screen.x, round(centred.x)), max(screen.y, round(centred.y)), width, height)


def _comfortable(screen: Rect) -> tuple[int, int]:
    height = round(screen.height * 0.85)
    return min(round(screen.width * 0.9), height * 3 // 2), height


def _fitted(size: Sequence[int], screen: Rect) -> tuple[int, int]:
    height = size[1] if size[1] < screen.height else round(screen.height * _WITH_FRAME)
    return max(LEAST_SIZE[0], min(size[0], int(screen.width))), max(LEAST_SIZE[1], height)
