"""The heat gauge: the seconds that are left, and a bar that shortens as it fades from red to black."""

from mazeblocks.core.i18n import _
from mazeblocks.kinds.forge.play import texts
from mazeblocks.kinds.forge.play.look import COLD, EMBER, HOT, SPARK
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import Font

_LARGE, _SMALL = Font(34, light=True, halo=True), Font(19, halo=True)
_BAR = 10
_URGENT = 10  # seconds


def draw_heat(canvas: Canvas, room: Rect, share: float, seconds: int, *, paused: bool) -> None:
    """The seconds stand over the bar in a tall room, and before it in a low one."""
    if room.height > 2 * _SMALL.size:
        font, figures = _LARGE, room._replace(height=room.height - _BAR - 6)
        bar = Rect(room.x, room.bottom - _BAR, room.width, _BAR)
    else:
        font, figures = _SMALL, room._replace(width=120 if paused else 58)
        bar = Rect.between(figures.right, room.centre[1] - _BAR / 2, room.right, room.centre[1] + _BAR / 2)
    text = texts.paused(seconds) if paused else texts.clock(seconds)
    ink = skin.RED if seconds <= _URGENT else SPARK.mixed(skin.WHITE, 0.4)
    canvas.label(text, figures, canvas.fitted(text, skin.CAPTION if paused else font, figures.width), ink)
    canvas.panel(bar, COLD, EMBER.mixed(COLD, 0.55), radius=_BAR)
    inner = bar.inset(2)
    length = round(inner.width * share / 2) * 2  # so that most ticks leave the frame as it is
    share = length / max(1.0, inner.width)
    colour = COLD.mixed(HOT, 0.25 + 0.75 * share**0.7)
    top = colour.mixed(SPARK, 0.7 * share**2)
    canvas.panel(inner._replace(width=length), top, skin.CLEAR, radius=_BAR, lower_fill=colour)


def draw_relaxed(canvas: Canvas, room: Rect) -> None:
    canvas.label(_("RELAXED"), room, skin.CAPTION, SPARK.faded(0.7))
