"""A message box that works when the engine does not."""

import subprocess
import sys
from bisect import bisect_right
from collections.abc import Iterator

from PIL import Image, ImageDraw, ImageFont

from mazeblocks.core.i18n import _
from mazeblocks.ui.toolkit import skin

_WINDOWS_ERROR_ON_TOP = 0x10 | 0x10000
_MACOS_SCRIPT = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
# In pixels
_WIDTH, _MARGIN, _ICON, _LINE, _BUTTON_WIDTH = 720, 28, 64, 24, 120
_TEXT_LEFT = 2 * _MARGIN + _ICON

_Font = ImageFont.FreeTypeFont | ImageFont.ImageFont


def alert(title: str, message: str) -> None:
    """Returns once the player has closed it."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.user32.MessageBoxW(None, message, title, _WINDOWS_ERROR_ON_TOP)
    elif sys.platform == "darwin":
        subprocess.run(["/usr/bin/osascript", "-e", _MACOS_SCRIPT, title, message], capture_output=True)
    else:
        _alert_on_x11(title, message)


def _alert_on_x11(title: str, message: str) -> None:
    """No dialog program is sure to be installed, so the box is a picture."""
    from mazeblocks.engine.system import x11
    from mazeblocks.engine.system.icon import paint_icon

    body, heading = _fonts()
    readable = message.encode(errors="replace").decode()
    lines = [line for paragraph in readable.split("\n") for line in _wrapped(paragraph, body)]
    text_top = _MARGIN + 2 * _LINE
    button_top = text_top + _LINE * (len(lines) + 1)
    picture = Image.new("RGB", (_WIDTH, button_top + skin.TOUCH + _MARGIN), skin.SOLID_PANEL.as_bytes)
    icon = paint_icon(_ICON)
    picture.paste(icon, (_MARGIN, _MARGIN), icon)
    draw = ImageDraw.Draw(picture)
    draw.text((_TEXT_LEFT, _MARGIN), title, skin.WHITE.as_bytes, heading)
    for number, line in enumerate(lines):
        draw.text((_TEXT_LEFT, text_top + number * _LINE), line, skin.SOFT.as_bytes, body)
    button = (_WIDTH - _MARGIN - _BUTTON_WIDTH, button_top, _WIDTH - _MARGIN, button_top + skin.TOUCH)
    draw.rounded_rectangle(button, skin.RADIUS, skin.BUTTON.as_bytes, skin.OUTLINE.as_bytes)
    middle = (button[0] + button[2]) / 2, (button[1] + button[3]) / 2
    draw.text(middle, _("Close"), skin.WHITE.as_bytes, body, anchor="mm")
    x11.show_picture(title, picture, icon, button)


def _fonts() -> tuple[_Font, _Font]:
    from mazeblocks.ui.toolkit.text.font_files import bundled_pair

    body, heading = skin.STRONG.size, skin.HEADING.size
    try:
        regular, bold = bundled_pair()
        return ImageFont.truetype(regular.path, body), ImageFont.truetype(bold.path, heading)
    except (KeyError, OSError):  # lost fonts may be the very trouble
        return ImageFont.load_default(body), ImageFont.load_default(heading)


def _wrapped(paragraph: str, font: _Font) -> Iterator[str]:
    """Breaks after a slash too, so that a long path shows whole."""
    from mazeblocks.ui.toolkit.text.wrapping import wrap

    def count_fitting(text: str) -> int:
        room: float = _WIDTH - _TEXT_LEFT - _MARGIN
        return bisect_right(range(1, len(text) + 1), room, key=lambda count: font.getlength(text[:count]))

    return wrap(paragraph, count_fitting, break_after=" /")
