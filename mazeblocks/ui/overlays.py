"""What the shell draws above every screen: notices and tips."""

from mazeblocks.ui import theme
from mazeblocks.ui.rect import Rect, clamp
from mazeblocks.ui.sheet import LINE_SPACING, Control, Sheet


def draw_notice(sheet: Sheet, text: str) -> Rect:
    """A banner over the title if that hides no button; else under the top buttons, or at the foot."""
    window = sheet.window
    widest = min(720, window.width - 2 * theme.GAP) - 32
    lines = sheet.wrapped(text, theme.BODY, widest)[:5]
    width = 32 + (widest if len(lines) > 1 else max(170, sheet.text_width(text, theme.BODY)))
    height = max(theme.TOUCH, len(lines) * theme.BODY.size * LINE_SPACING + 18)
    tops = (6, theme.TOUCH + 16, window.bottom - height - 12)
    places = [Rect(window.centre[0] - width / 2, top, width, height) for top in tops]
    if sheet.scrollers:
        places.reverse()  # the foot of a list matters less than its head
    buttons = [control.rect for control in sheet.controls if control.scroller is None]
    banner = min(places, key=lambda place: sum(map(place.overlaps, buttons)))
    sheet.panel(banner, theme.SOLID_PANEL, theme.YELLOW)
    sheet.paragraph(text, banner.inset(15, 6), theme.BODY)
    return banner


def draw_tip(sheet: Sheet, control: Control) -> None:
    if not control.tip:
        return
    room = sheet.window.inset(4)
    lines = sheet.wrapped(control.tip, theme.SMALL, min(380, room.width - 20))[:4]
    width = max(sheet.text_width(line, theme.SMALL) for line in lines) + 20
    height = len(lines) * theme.SMALL.size * LINE_SPACING + 10
    below = control.rect.bottom + 6 + height <= room.bottom and control.rect.y < room.height * 0.75
    top = control.rect.bottom + 6 if below else control.rect.y - 6 - height
    tip = Rect(clamp(control.rect.centre[0] - width / 2, room.x, room.right - width), top, width, height)
    sheet.panel(tip, theme.SOLID_PANEL, radius=8)
    sheet.paragraph(control.tip, tip.inset(9, 4), theme.SMALL, theme.SOFT)
