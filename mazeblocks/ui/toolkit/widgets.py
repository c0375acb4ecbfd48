"""Buttons, cards and the other parts that screens are drawn from."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, TypeVar

from mazeblocks.core.i18n import _
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import icons, skin
from mazeblocks.ui.toolkit.canvas import Canvas, Scroller, Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.ornaments import IconDisc, StarRow
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import Font

T = TypeVar("T")
Handler = Callable[[], object]

FORM_ROW = skin.TOUCH + 12
_COLUMN_ROW = skin.TOUCH + 10
_DIALOG_MARGINS = 56  # a dialog's padding and margin, on both sides
_FOCUS_RING, _SCROLL_BAR = 5, 14


class Style(NamedTuple):
    fill: Colour
    outline: Colour
    ink: Colour
    radius: float = skin.TOUCH / 2
    shading: float = 0  # how much darker its bottom is


PRIMARY = Style(skin.YELLOW, skin.CLEAR, skin.INK)
PLAIN = Style(skin.WHITE.faded(0.1), skin.WHITE.faded(0.14), skin.CREAM)
QUIET = Style(skin.SHADE.faded(0.5), skin.WHITE.faded(0.16), skin.SOFT)
BARE = Style(skin.CLEAR, skin.CLEAR, skin.SOFT)
CHOSEN = Style(skin.YELLOW.faded(0.1), skin.YELLOW.faded(0.85), skin.YELLOW)


class Option(NamedTuple):
    name: str  # for scripts, so never translated
    label: str


class Card(NamedTuple):
    name: str  # for scripts, so never translated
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
    tip: Tip | str | None = None,
) -> Colour:
    """A blank button that shows hover, press and focus. Returns the colour for its label."""
    canvas.control(name, rect, on_click, enabled=enabled, tip=tip)
    fill, outline, ink, radius, shading = _style_for_state(style, canvas, name, enabled=enabled)
    if fill.alpha or outline.alpha:
        lower_fill = fill.mixed(skin.SHADE._replace(alpha=fill.alpha), shading)
        canvas.panel(rect, fill, outline, radius=radius, lower_fill=lower_fill)
    _ring_if_focused(canvas, name, rect, radius)
    return ink


def round_button(
    canvas: Canvas, name: str, rect: Rect, on_click: Handler | None, icon: Icon, style: Style, tip: Tip | str
) -> None:
    """Disabled if `on_click` is None."""
    canvas.control(name, rect, on_click or (lambda: None), enabled=on_click is not None, tip=tip)
    fill, outline, ink = _style_for_state(style, canvas, name, enabled=on_click is not None)[:3]
    canvas.picture(partial(IconDisc, icon, fill, outline, ink), rect.centre, rect.width)
    _ring_if_focused(canvas, name, rect, rect.width / 2)


def _style_for_state(style: Style, canvas: Canvas, name: str, *, enabled: bool) -> Style:
    fill, outline, ink = style[:3]
    if not enabled:
        fill = skin.SHADE.faded(0.3 if fill.alpha else 0)
        outline, ink = outline.faded(0.4), skin.SOFT.faded(0.32)
    elif name == canvas.attention.pressed:
        fill = fill.under(skin.SHADE.faded(0.25))
    elif name == canvas.attention.hovered:
        fill, outline = fill.under(skin.WHITE.faded(0.14)), outline.under(skin.WHITE.faded(0.25))
    return style._replace(fill=fill, outline=outline, ink=ink)


def _ring_if_focused(canvas: Canvas, name: str, rect: Rect, radius: float) -> None:
    if name == canvas.attention.focused:
        canvas.panel(rect.inset(-3), skin.CLEAR, skin.WHITE, radius=radius + 3, outline_width=2)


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
    tip: Tip | str | None = None,
    font: Font = skin.STRONG,
) -> None:
    ink = plate(canvas, name, rect, on_click, style, enabled=enabled, tip=tip)
    gap = 6 if text else 0
    icon_width = skin.ICON + gap if icon else 0
    room = rect.width - icon_width - 12
    if text and canvas.text_width(text, font) > room:
        if not canvas.fits(text, font, rect._replace(width=room - 8)):
            icon, icon_width, room = None, 0, room + icon_width  # the word matters more
        if canvas.fits(text, font, rect._replace(width=room - 8)):
            room -= 8  # a text that must shrink anyway keeps clear of the round ends
    lines, font = canvas.squeezed(text, font, rect._replace(width=room))
    text_width = min(max(canvas.text_width(line, font) for line in lines), max(0, room))
    left = rect.centre[0] - (icon_width + text_width) / 2
    if icon:
        canvas.icon(icon, (left + skin.ICON / 2, rect.centre[1]), colour=ink)
    place = Rect(left + icon_width, rect.y, text_width, rect.height)
    canvas.draw_lines(lines, font, place, ink, "centre" if len(lines) > 1 else "left")


def card(canvas: Canvas, rect: Rect, shown: Card) -> None:
    """A value under its title, with no panel."""
    canvas.label(shown.title, rect._replace(height=18), skin.CAPTION._replace(halo=True), skin.SOFT)
    line = Rect.between(rect.x, rect.y + 17, rect.right, rect.bottom)
    large, small = skin.HEADING._replace(halo=True), skin.SMALL._replace(halo=True)
    note_width = min(line.width / 2, canvas.text_width(shown.note, small) + 7) if shown.note else 0
    large = canvas.fitted(shown.value, large, line.width - note_width, 16)
    value_width = min(line.width - note_width, canvas.text_width(shown.value, large))
    value = line._replace(x=line.centre[0] - (value_width + note_width) / 2, width=value_width)
    canvas.label(shown.value, value, large, shown.colour)
    canvas.label(
        shown.note, Rect(value.right, line.y + 4, note_width, line.height), small, skin.SOFT, "right"
    )


def sheet(canvas: Canvas, rect: Rect) -> None:
    """A dark, translucent panel behind a group of controls."""
    canvas.panel(rect, skin.SHEET._replace(alpha=0.8), skin.WHITE.faded(0.08), radius=skin.TOUCH / 2)


def stars(canvas: Canvas, centre: Point, earned: int, size: float, unearned: Colour = skin.FAINT) -> None:
    row = StarRow(earned, unearned, max(1, round(size * canvas.scale)))
    left, top = (
        round(along * canvas.scale - side / 2) for along, side in zip(centre, row.pixels, strict=True)
    )
    canvas.stretched(row, Rect(*(length / canvas.scale for length in (left, top, *row.pixels))), smooth=False)


def progress_bar(canvas: Canvas, rect: Rect, done: float) -> None:
    canvas.panel(rect, skin.BUTTON, skin.CLEAR)
    canvas.panel(rect._replace(width=max(rect.height, rect.width * done)), skin.YELLOW, skin.CLEAR)


def choice(
    canvas: Canvas,
    name: str,
    rect: Rect,
    options: Mapping[T, Option],
    chosen: T,
    choose: Callable[[T], object],
) -> None:
    """A row of buttons, of which one is ticked. Each is named `name:option`."""
    for (value, option), place in zip(options.items(), rect.columns(len(options), 6), strict=True):
        icon, style = (icons.tick, CHOSEN) if value == chosen else (None, QUIET)
        button(canvas, f"{name}:{option.name}", place, partial(choose, value), option.label, icon, style)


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
        ("less", less, icons.minus, value - allowed.step),
        ("more", more, icons.plus, value + allowed.step),
    ):
        button(
            canvas, f"{name}:{suffix}", place, partial(change, target), icon=icon, enabled=target in allowed
        )
    canvas.label(text or str(value), rect.inset(skin.TOUCH, 0), skin.HEADING, skin.CREAM)


def dialog(canvas: Canvas, title: str, width: float, height: float, close: Handler | None) -> Rect:
    """Dims the screen and draws a titled box. Returns the rect inside: the size asked for, if it fits."""
    padding, head = 20, 64
    canvas.panel(canvas.window, skin.VEIL, skin.CLEAR, radius=0)
    box = Rect.around(canvas.window.centre, width + 2 * padding, height + head + padding)
    box = box.cut_to(canvas.window.inset(skin.GAP))
    canvas.panel(box, skin.SHEET, skin.WHITE.faded(0.1), radius=26)
    corner = Rect(box.right - skin.TOUCH - 10, box.y + 10, skin.TOUCH, skin.TOUCH)
    canvas.label(
        title,
        Rect.between(box.x + padding, corner.y, corner.x, corner.bottom),
        skin.HEADING,
        skin.CREAM,
        "left",
    )
    if close is not None:
        button(canvas, "close", corner, close, icon=icons.close, style=BARE, tip=Tip(_("Close"), "back"))
    return Rect.between(box.x + padding, box.y + head, box.right - padding, box.bottom - padding)


def form_row(canvas: Canvas, inside: Rect, number: int, title: str, control_width: float = 184) -> Rect:
    """Writes the title of a form's row, and returns the rect for its control."""
    row = Rect(inside.x, inside.y + number * FORM_ROW, inside.width, skin.TOUCH)
    canvas.label(title, row._replace(width=row.width - control_width), skin.BODY, skin.SOFT, "left")
    return row._replace(x=row.right - control_width, width=control_width)


class ColumnLayout:
    """Lays a dialog's rows out in as many columns as the window has room for. What does not fit scrolls."""

    def __init__(self, count: int, column: float, gap: float, window: Rect, most_columns: int = 2) -> None:
        self._count, self._gap = count, gap
        self._columns = int(clamp((window.width - _DIALOG_MARGINS + gap) // (column + gap), 1, most_columns))
        self._rows = -(-count // self._columns)
        self.width = self._columns * (column + gap) - gap
        self.height = self._rows * _COLUMN_ROW - (_COLUMN_ROW - skin.TOUCH)

    @contextmanager
    def rows(self, canvas: Canvas, scroller: Scroller, inside: Rect) -> Iterator[list[Rect]]:
        """Down the first column, and then down the next."""
        window = inside.inset(-_SCROLL_BAR, -_FOCUS_RING)
        with canvas.scrolling(scroller, window, self.height + 2 * _FOCUS_RING - 0.01) as top:
            first = Rect(inside.x, top + _FOCUS_RING, inside.width, skin.TOUCH)
            columns = first.columns(self._columns, self._gap)
            places = (divmod(number, self._rows) for number in range(self._count))
            yield [columns[column].moved(0, row * _COLUMN_ROW) for column, row in places]
