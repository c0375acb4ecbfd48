"""The game's icon: four rooms, and a lit path from the start to the goal."""

import io
import sys

from PIL import Image

from mazeblocks.themes import classic
from mazeblocks.themes.theme import FLOOD, GOLD
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.pen import Pen

_WINDOW_PIXELS = 64
_WM_SETICON, _ICON_FORMAT = 0x80, 0x30000


def paint_icon(pixels: int) -> Image.Image:
    pen = Pen(pixels, (64, 64))
    pen.box(1, 1, 62, 62, 13, classic.BASE)
    for x in (7, 33):
        for y in (7, 33):
            pen.box(x, y, 24, 24, 6, classic.METAL)
            pen.box(x + 2, y + 2, 20, 20, 4.2, classic.FLOOR)
    path = [(19, 19), (45, 19), (45, 45)]
    pen.line([*path, (19, 45)], 11, classic.FLOOR)  # the doorways
    pen.line([(45, 45), (19, 45)], 2.5, classic.TRACK)
    pen.disc((19, 45), 3, classic.TRACK)
    pen.line(path, 7, classic.FLOOR.mixed(FLOOD, 0.35))
    pen.line(path, 4, FLOOD)
    pen.disc(path[0], 6.5, FLOOD)
    pen.disc((17.5, 17.5), 2.6, FLOOD.mixed(skin.WHITE, 0.8))
    for radius, colour in ((8, GOLD), (6.2, classic.FLOOR), (4.4, GOLD)):
        pen.disc(path[-1], radius, colour)
    return pen.picture()


def put_on_window(handle: int) -> None:
    """Panda3D takes an icon only from a file, and on X11 not at all. On macOS the application has it."""
    if sys.platform == "linux":
        from mazeblocks.engine.system import x11

        x11.set_icon(handle, paint_icon(_WINDOW_PIXELS))
    elif sys.platform == "win32":
        from ctypes import WinDLL, c_void_p

        paint_icon(_WINDOW_PIXELS).save(file := io.BytesIO(), "PNG")
        user, png = WinDLL("user32"), file.getvalue()
        user.CreateIconFromResourceEx.restype = c_void_p
        icon = user.CreateIconFromResourceEx(png, len(png), True, _ICON_FORMAT, 0, 0, 0)
        for big in (0, 1):
            user.SendMessageW(c_void_p(handle), _WM_SETICON, c_void_p(big), c_void_p(icon))
