"""The mark on the Hint button while a hint would cost a star."""

from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect


def draw_price_tag(canvas: Canvas, button: Rect) -> None:
    tag = Rect(button.right - 23, button.y - 4, 29, 16)
    canvas.panel(tag, skin.SOLID_PANEL, skin.YELLOW.faded(0.45), radius=tag.height)
    canvas.icon(icons.minus, (tag.x + 8.5, tag.centre[1]), 11, skin.CREAM)
    canvas.icon(icons.star, (tag.x + 19.5, tag.centre[1] - 0.5), 12, skin.YELLOW)
