"""The parts that full-window menus share: the scenery, the header and the Play button."""

from mazeblocks.core.i18n import _
from mazeblocks.themes.colour import Colour
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Rect, clamp
from mazeblocks.ui.toolkit.skin import TOUCH, Font

_TITLE = Font(28, light=True, halo=True)
_PLAY = Font(19, bold=True)


def draw_scenery_plate(canvas: Canvas, scenery: str, tint: Colour = skin.WHITE) -> None:
    """Covers the window."""
    window, plate = canvas.window, SceneryPlate.covering(scenery, *canvas.pixels)
    canvas.stretched(plate, Rect.around(window.centre, *plate.size_over(window.width, window.height)), tint)


def play_button(canvas: Canvas, name: str, rect: Rect, on_click: widgets.Handler, text: str) -> None:
    """The large yellow button that starts a game."""
    style = widgets.PRIMARY._replace(radius=rect.height)
    widgets.button(canvas, name, rect, on_click, text, style=style, font=_PLAY)


def draw_page(canvas: Canvas, theme: Theme, caption: str, title: str, close: widgets.Handler) -> Rect:
    """Draws the background, the title and a back button named `close`. Returns the rect beside them."""
    window, palette = canvas.window, theme.palette
    canvas.panel(window, palette.corners, skin.CLEAR, radius=0, lower_fill=palette.mist)
    if theme.scenery is not None:
        draw_scenery_plate(canvas, theme.scenery)
    if window.width < window.height:  # the landmarks lie under the menu
        canvas.panel(window, palette.corners.faded(0.4), skin.CLEAR, radius=0)
    canvas.stretched(Haze(1.3), Rect.around(window.centre, 1100, 1000), palette.corners.faded(0.5))
    roominess = clamp(min((window.width - 420) / 700, (window.height - 480) / 240), 0, 1)
    margin, top = round(14 + 16 * roominess), round(12 + 12 * roominess)
    back = Rect(margin - 14, top + 4, TOUCH, TOUCH)
    widgets.round_button(canvas, "close", back, close, icons.back, widgets.BARE, Tip(_("Back"), "back"))
    name = Rect(back.right - 1, top + 19, canvas.text_width(title, _TITLE) + 1, 32)
    small_print = skin.CAPITALS._replace(halo=True)
    canvas.label(
        caption,
        Rect(back.right, top, window.width / 2 - back.right + 80, 23),
        small_print,
        palette.label,
        "left",
    )
    canvas.label(title, name, _TITLE, skin.CREAM, "left")
    return Rect.between(name.right, top, window.right - margin - 4, name.bottom)
