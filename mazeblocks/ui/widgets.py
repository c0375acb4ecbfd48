"""Buttons, cards and the other parts that screens are drawn from."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from mazeblocks.ui import icons, texts, theme
from mazeblocks.ui.icons import Icon
from mazeblocks.ui.rect import Point, Rect
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.theme import Colour, Font

T = TypeVar("T")
Action = Callable[[], object]


class Style(NamedTuple):
    fill: Colour
    outline: Colour
    ink: Colour


PRIMARY = Style(theme.YELLOW, theme.YELLOW.mixed(theme.WHITE, 0.45), theme.INK)
SUCCESS = Style(theme.GREEN, theme.GREEN.mixed(theme.WHITE, 0.45), theme.INK)
PLAIN = Style(theme.BUTTON, theme.OUTLINE, theme.WHITE)
QUIET = Style(theme.PANEL, theme.OUTLINE.faded(0.6), theme.SOFT)
CHOSEN = Style(theme.BUTTON, theme.YELLOW, theme.YELLOW)
_DISABLED = Style(theme.PANEL.faded(0.6), theme.OUTLINE.faded(0.3), theme.FAINT)


class Card(NamedTuple):
    title: str
    value: str
    colour: Colour = theme.WHITE
    note: str = ""


def plate(
    sheet: Sheet,
    name: str,
    rect: Rect,
    action: Action,
    style: Style = PLAIN,
    *,
    enabled: bool = True,
    tip: str | None = None,
) -> Colour:
    """A blank button that answers to hover, press and focus. Gives the colour to write on it with."""
    sheet.control(name, rect, action, enabled=enabled, tip=tip)
    fill, outline, ink = style if enabled else _DISABLED
    if enabled and name == sheet.attention.pressed:
        fill = fill.mixed(theme.NIGHT, 0.22)
    elif enabled and name == sheet.attention.hovered:
        fill, outline = fill.mixed(theme.WHITE, 0.1), outline.mixed(theme.WHITE, 0.3)
    sheet.panel(rect, fill, outline, lower_fill=fill.mixed(theme.NIGHT._replace(alpha=fill.alpha), 0.14))
    if name == sheet.attention.focused:
        sheet.panel(rect.inset(-3), theme.CLEAR, theme.WHITE, radius=theme.RADIUS + 3, outline_width=2)
    return ink


def button(
    sheet: Sheet,
    name: str,
    rect: Rect,
    action: Action,
    text: str = "",
    icon: Icon | None = None,
    style: Style = PLAIN,
    *,
    enabled: bool = True,
    tip: str | None = None,
    font: Font = theme.STRONG,
) -> None:
    ink = plate(sheet, name, rect, action, style, enabled=enabled, tip=tip)
    icon_width = (theme.ICON + 6 * bool(text)) if icon else 0
    room = rect.width - icon_width - 12
    while text and font.size > theme.SMALLEST_FONT and sheet.text_width(text, font) > room:
        font = font._replace(size=font.size - 1)
    text_width = min(sheet.text_width(text, font), max(0, room))
    left = rect.centre[0] - (icon_width + text_width) / 2
    if icon:
        sheet.icon(icon, (left + theme.ICON / 2, rect.centre[1]), colour=ink)
    sheet.label(text, Rect(left + icon_width, rect.y, text_width, rect.height), font, ink, "left")


def card(sheet: Sheet, rect: Rect, shown: Card) -> None:
    sheet.panel(rect)
    inner = rect.inset(6, 0)
    sheet.label(shown.title, Rect(inner.x, rect.y + 5, inner.width, 14), theme.CAPTION, theme.QUIET)
    line = Rect.between(inner.x, rect.y + 18, inner.right, rect.bottom - 3)
    value_width = min(line.width, sheet.text_width(shown.value, theme.VALUE))
    note_width = (
        min(line.width - value_width, sheet.text_width(shown.note, theme.SMALL) + 7) if shown.note else 0
    )
    left = line.centre[0] - (value_width + note_width) / 2
    sheet.label(shown.value, line._replace(x=left, width=value_width), theme.VALUE, shown.colour)
    note = Rect(left + value_width, line.y + 3, note_width, line.height)
    sheet.label(shown.note, note, theme.SMALL, theme.SOFT, "right")


def stars(sheet: Sheet, centre: Point, earned: int, size: float) -> None:
    """Three stars. The earned ones are filled, so they differ in more than colour."""
    for place in range(3):
        icon, colour = (icons.star, theme.YELLOW) if place < earned else (icons.empty_star, theme.FAINT)
        sheet.icon(icon, (centre[0] + (place - 1) * size * 1.08, centre[1]), size, colour)


def progress_bar(sheet: Sheet, rect: Rect, done: float) -> None:
    sheet.panel(rect, theme.BUTTON, theme.CLEAR)
    sheet.panel(rect._replace(width=max(rect.height, rect.width * done)), theme.YELLOW, theme.CLEAR)


def choice(
    sheet: Sheet, name: str, rect: Rect, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """A row of buttons, of which one is ticked. Each is named `name:text`."""
    for (value, text), place in zip(options.items(), rect.columns(len(options), 6), strict=True):
        icon, style = (icons.tick, CHOSEN) if value == chosen else (None, QUIET)
        button(sheet, f"{name}:{text}", place, partial(choose, value), text, icon, style)


def stepper(
    sheet: Sheet,
    name: str,
    rect: Rect,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    text: str | None = None,
) -> None:
    """A number between two buttons, which are named `name:less` and `name:more`."""
    less = rect._replace(width=theme.TOUCH)
    more = less._replace(x=rect.right - theme.TOUCH)
    for suffix, place, icon, target in (
        ("less", less, icons.minus, value - 1),
        ("more", more, icons.plus, value + 1),
    ):
        button(
            sheet, f"{name}:{suffix}", place, partial(change, target), icon=icon, enabled=target in allowed
        )
    sheet.label(text or str(value), rect.inset(theme.TOUCH, 0), theme.HEADING)


def dialog(sheet: Sheet, title: str, width: float, height: float, close: Action) -> Rect:
    """Veils what is behind, and draws a titled box. Gives the room inside: the size asked for, if it fits."""
    padding, head = 20, 64
    sheet.panel(sheet.window, theme.VEIL, theme.CLEAR, radius=0)
    box = Rect.around(sheet.window.centre, width + 2 * padding, height + head + padding)
    box = box.cut_to(sheet.window.inset(theme.GAP))
    sheet.panel(box, theme.SOLID_PANEL, radius=18)
    corner = Rect(box.right - theme.TOUCH - 10, box.y + 10, theme.TOUCH, theme.TOUCH)
    sheet.label(
        title, Rect.between(box.x + padding, corner.y, corner.x, corner.bottom), theme.HEADING, align="left"
    )
    button(sheet, "close", corner, close, icon=icons.close, style=QUIET, tip=f"{texts.CLOSE} (Esc)")
    return Rect.between(box.x + padding, box.y + head, box.right - padding, box.bottom - padding)


def form_row(sheet: Sheet, inside: Rect, number: int, title: str, control_width: float = 184) -> Rect:
    """Writes the title of a form's row, and gives the place for its control."""
    row = Rect(inside.x, inside.y + number * FORM_ROW, inside.width, theme.TOUCH)
    sheet.label(title, row._replace(width=row.width - control_width), theme.BODY, theme.SOFT, "left")
    return row._replace(x=row.right - control_width, width=control_width)


FORM_ROW = theme.TOUCH + 12
