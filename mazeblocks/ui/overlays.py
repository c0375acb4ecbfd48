"""What the shell draws above every screen: notices and tips."""

from mazeblocks.ui import theme
from mazeblocks.ui.rect import Rect, clamp
from mazeblocks.ui.sheet import LINE_SPACING, Control, Sheet


def draw_notice(sheet: Sheet, text: str) -> Rect:
    """A banner at the very top, where it hides the title and never the board."""
    widest = min(720, sheet.window.width - 2 * theme.GAP) - 32
    lines = sheet.wrapped(text, theme.BODY, widest)[:5]
    width = widest if len(lines) > 1 else sheet.text_width(text, theme.BODY)
    height = max(theme.TOUCH, len(lines) * theme.BODY.size * LINE_SPACING + 18)
    banner = Rect(sheet.window.centre[0] - width / 2 - 16, 6, width + 32, height)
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
