"""Where the keyboard's focus goes next."""

from collections.abc import Sequence

from mazeblocks.core.grid import Side
from mazeblocks.gui.canvas import Control, Scroller


def next_in_order(controls: Sequence[Control], focused: Control | None, step: int) -> Control | None:
    """The next enabled control in drawing order, round the ends."""
    start = controls.index(focused) if focused else (-1 if step > 0 else 0)
    onward = (controls[(start + step * count) % len(controls)] for count in range(1, len(controls) + 1))
    return next((control for control in onward if control.enabled), None)


def next_towards(controls: Sequence[Control], focused: Control, side: Side) -> Control | None:
    """The nearest enabled control on that side. Those in line, and in the same list, come first."""
    dx, dy = side.offset

    def rank(control: Control) -> tuple[bool, float] | None:
        across, down = (control.rect.centre[axis] - focused.rect.centre[axis] for axis in (0, 1))
        ahead, aside = across * dx + down * dy, abs(across * dy + down * dx)
        if not control.enabled or ahead < 1 or (dx and aside > focused.rect.height):
            return None
        return control.scroller is not focused.scroller, ahead + aside / 8

    ranked = [(order, place) for place, control in enumerate(controls) if (order := rank(control))]
    return controls[min(ranked)[1]] if ranked else None


def first_in_view(controls: Sequence[Control], scroller: Scroller) -> Control | None:
    window = scroller.window
    listed = (control for control in controls if control.scroller is scroller and control.enabled)
    return next((one for one in listed if window.y <= one.rect.y and one.rect.bottom <= window.bottom), None)
