"""Buttons, cards and the other parts that screens are drawn from."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple, TypeVar

from mazeblocks.gui import icons, skin, texts
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.colour import Colour
from mazeblocks.gui.icons import Icon
from mazeblocks.gui.rect import Point, Rect
from mazeblocks.gui.skin import Font

T = TypeVar("T")
Handler = Callable[[], object]


class Style(NamedTuple):
    fill: Colour
    outline: Colour
    ink: Colour


PRIMARY = Style(skin.YELLOW, skin.YELLOW.mixed(skin.WHITE, 0.45), skin.INK)
SUCCESS = Style(skin.GREEN, skin.GREEN.mixed(skin.WHITE, 0.45), skin.INK)
PLAIN = Style(skin.BUTTON, skin.OUTLINE, skin.WHITE)
QUIET = Style(skin.PANEL, skin.OUTLINE.faded(0.6), skin.SOFT)
CHOSEN = Style(skin.BUTTON, skin.YELLOW, skin.YELLOW)
_DISABLED = Style(skin.PANEL.faded(0.6), skin.OUTLINE.faded(0.3), skin.FAINT)


class Card(NamedTuple):
    title: str
    value: str
    colour: Colour = skin.WHITE
    note: str = ""


def plate(
    canvas: Canvas,
    name: str,
    rect: Rect,
    on_click: Handler,
    style: Style = PLAIN,
    *,
    enabled: bool = True,
    tip: str | None = None,
) -> Colour:
    """A blank button that answers to hover, press and focus. Gives the colour to write on it with."""
    canvas.control(name, rect, on_click, enabled=enabled, tip=tip)
    fill, outline, ink = style if enabled else _DISABLED
    if enabled and name == canvas.attention.pressed:
        fill = fill.mixed(skin.SHADE, 0.22)
    elif enabled and name == canvas.attention.hovered:
        fill, outline = fill.mixed(skin.WHITE, 0.1), outline.mixed(skin.WHITE, 0.3)
    canvas.panel(rect, fill, outline, lower_fill=fill.mixed(skin.SHADE._replace(alpha=fill.alpha), 0.14))
    if name == canvas.attention.focused:
        canvas.panel(rect.inset(-3), skin.CLEAR, skin.WHITE, radius=skin.RADIUS + 3, outline_width=2)
    return ink


def button(
    canvas: Canvas,
    name: str,
    rect: Rect,
    on_click: Handler,
    text: str = "",
    icon: Icon | None = None,
    style: Style = PLAIN,
    *,
    enabled: bool = True,
    tip: str | None = None,
    font: Font = skin.STRONG,
) -> None:
    ink = plate(canvas, name, rect, on_click, style, enabled=enabled, tip=tip)
    icon_width = (skin.ICON + 6 * bool(text)) if icon else 0
    room = rect.width - icon_width - 12
    while text and font.size > skin.SMALLEST_FONT and canvas.text_width(text, font) > room:
        font = font._replace(size=font.size - 1)
    text_width = min(canvas.text_width(text, font), max(0, room))
    left = rect.centre[0] - (icon_width + text_width) / 2
    if icon:
        canvas.icon(icon, (left + skin.ICON / 2, rect.centre[1]), colour=ink)
    canvas.label(text, Rect(left + icon_width, rect.y, text_width, rect.height), font, ink, "left")


def card(canvas: Canvas, rect: Rect, shown: Card) -> None:
    canvas.panel(rect)
    inner = rect.inset(6, 0)
    canvas.label(shown.title, Rect(inner.x, rect.y + 5, inner.width, 14), skin.CAPTION, skin.QUIET)
    line = Rect.between(inner.x, rect.y + 18, inner.right, rect.bottom - 3)
    value_width = min(line.width, canvas.text_width(shown.value, skin.VALUE))
    note_width = (
        min(line.width - value_width, canvas.text_width(shown.note, skin.SMALL) + 7) if shown.note else 0
    )
    left = line.centre[0] - (value_width + note_width) / 2
    canvas.label(shown.value, line._replace(x=left, width=value_width), skin.VALUE, shown.colour)
    note = Rect(left + value_width, line.y + 3, note_width, line.height)
    canvas.label(shown.note, note, skin.SMALL, skin.SOFT, "right")


def stars(canvas: Canvas, centre: Point, earned: int, size: float) -> None:
    """Three stars. The earned ones are filled, so they differ in more than colour."""
    for place in range(3):
        icon, colour = (icons.star, skin.YELLOW) if place < earned else (icons.empty_star, skin.FAINT)
        canvas.icon(icon, (centre[0] + (place - 1) * size * 1.08, centre[1]), size, colour)


def progress_bar(canvas: Canvas, rect: Rect, done: float) -> None:
    canvas.panel(rect, skin.BUTTON, skin.CLEAR)
    canvas.panel(rect._replace(width=max(rect.height, rect.width * done)), skin.YELLOW, skin.CLEAR)


def choice(
    canvas: Canvas, name: str, rect: Rect, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> None:
    """A row of buttons, of which one is ticked. Each is named `name:text`."""
    for (value, text), place in zip(options.items(), rect.columns(len(options), 6), strict=True):
        icon, style = (icons.tick, CHOSEN) if value == chosen else (None, QUIET)
        button(canvas, f"{name}:{text}", place, partial(choose, value), text, icon, style)


def stepper(
    canvas: Canvas,
    name: str,
    rect: Rect,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    text: str | None = None,
) -> None:
    """A number between two buttons, which are named `name:less` and `name:more`."""
    less = rect._replace(width=skin.TOUCH)
    more = less._replace(x=rect.right - skin.TOUCH)
    for suffix, place, icon, target in (
        ("less", less, icons.minus, value - 1),
        ("more", more, icons.plus, value + 1),
    ):
        button(
            canvas, f"{name}:{suffix}", place, partial(change, target), icon=icon, enabled=target in allowed
        )
    canvas.label(text or str(value), rect.inset(skin.TOUCH, 0), skin.HEADING)


def dialog(canvas: Canvas, title: str, width: float, height: float, close: Handler) -> Rect:
    """Veils what is behind, and draws a titled box. Gives the room inside: the size asked for, if it fits."""
    padding, head = 20, 64
    canvas.panel(canvas.window, skin.VEIL, skin.CLEAR, radius=0)
    box = Rect.around(canvas.window.centre, width + 2 * padding, height + head + padding)
    box = box.cut_to(canvas.window.inset(skin.GAP))
    canvas.panel(box, skin.SOLID_PANEL, radius=18)
    corner = Rect(box.right - skin.TOUCH - 10, box.y + 10, skin.TOUCH, skin.TOUCH)
    canvas.label(
        title, Rect.between(box.x + padding, corner.y, corner.x, corner.bottom), skin.HEADING, align="left"
    )
    button(canvas, "close", corner, close, icon=icons.close, style=QUIET, tip=f"{texts.CLOSE} (Esc)")
    return Rect.between(box.x + padding, box.y + head, box.right - padding, box.bottom - padding)


def form_row(canvas: Canvas, inside: Rect, number: int, title: str, control_width: float = 184) -> Rect:
    """Writes the title of a form's row, and gives the place for its control."""
    row = Rect(inside.x, inside.y + number * FORM_ROW, inside.width, skin.TOUCH)
    canvas.label(title, row._replace(width=row.width - control_width), skin.BODY, skin.SOFT, "left")
    return row._replace(x=row.right - control_width, width=control_width)


FORM_ROW = skin.TOUCH + 12
