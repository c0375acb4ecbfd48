"""Draws rows of settings, and keeps their text fields from frame to frame."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, cast

from mazeblocks.core.i18n import _
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import TOUCH
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks_editor import texts
from mazeblocks_editor.model.draft import UNTITLED
from mazeblocks_editor.model.rows import Choice, Number, Row, Span, Switch, Text

# Takes a function that returns the changed value, and the run of edits that the change belongs to.
Edit = Callable[[Callable[[], Any], Hashable], object]

CAPTION_HEIGHT = 22
_SPACING = 6


def draw_caption(canvas: Canvas, text: str, rect: Rect) -> Rect:
    """Returns the rest of the rect."""
    line = rect._replace(height=CAPTION_HEIGHT).inset(2, 0)
    fits = canvas.text_width(text.upper(), skin.CAPTION) <= line.width
    canvas.label(
        text.upper(), line, skin.CAPTION if fits else skin.CAPTION._replace(tracking=0), skin.QUIET, "left"
    )
    return Rect.between(rect.x, rect.y + CAPTION_HEIGHT, rect.right, rect.bottom)


def draw_stepper(
    canvas: Canvas,
    name: str,
    rect: Rect,
    field: TextField,
    value: int,
    allowed: range,
    change: Callable[[int], object],
    tip: str | None = None,
) -> None:
    less = rect._replace(width=TOUCH)
    widgets.button(
        canvas, f"{name}:less", less, partial(change, value - 1), icon=icons.minus, enabled=value > allowed[0]
    )
    field.draw(canvas, name, rect.inset(TOUCH + 4, 0), tip=tip)
    more = less._replace(x=rect.right - TOUCH)
    widgets.button(
        canvas, f"{name}:more", more, partial(change, value + 1), icon=icons.plus, enabled=value < allowed[-1]
    )


def height_of(row: Row) -> float:
    match row:
        case Switch():
            return TOUCH + _SPACING
        case Text():
            return CAPTION_HEIGHT + max(TOUCH, 20 * row.lines + 16) + _SPACING
        case Span():
            return CAPTION_HEIGHT + 2 * (TOUCH + _SPACING)
        case Number() | Choice():
            return CAPTION_HEIGHT + TOUCH + _SPACING
    return 34


class Form:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._fields: dict[str, TextField] = {}
        self._visits = 0  # what is typed in one visit to a field is one step to undo

    def draw(self, canvas: Canvas, row: Row, rect: Rect, edit: Edit) -> None:
        """`rect` is `height_of` the row."""
        rect = rect._replace(height=rect.height - _SPACING)

        def change(value: Any, run: Hashable = None) -> None:
            edit(partial(cast(Text[Any], row).change, value), run)

        match row:
            case Switch():
                draw_switch(canvas, row, rect, partial(change, not row.value))
            case Text():
                field = self._field(row.name, multiline=row.lines > 1)
                field.show(row.value)
                field.changed = partial(change, run=(row.name, self._visits))
                field.finished = self._end_visit
                caption, below = rect._replace(height=CAPTION_HEIGHT), draw_caption(canvas, row.title, rect)
                canvas.label(row.fault or "", caption.inset(2, 0), skin.SMALL, skin.RED, "right")
                field.draw(canvas, row.name, below, row.prompt, row.tip, faulty=row.fault is not None)
            case Number():
                self._draw_number(
                    canvas, row, row.name, draw_caption(canvas, row.title, rect), row.value, change
                )
            case Span():
                self._draw_span(canvas, row, draw_caption(canvas, row.title, rect), change)
            case Choice():
                widgets.choice(
                    canvas, row.name, draw_caption(canvas, row.title, rect), row.options, row.value, change
                )
            case _:
                canvas.label(row.title, rect.moved(2, 4), skin.STRONG, align="left")

    def number_field(
        self, name: str, title: str, value: int, allowed: range, change: Callable[[int], object]
    ) -> TextField:
        """What is typed into it counts once the keyboard leaves it."""

        def finished(typed: str) -> None:
            if not typed or len(typed) > 18 or int(typed) not in allowed:
                self._shell.notify(texts.bad_number(title, typed[:20], allowed))
            elif int(typed) != value:
                change(int(typed))

        field = self._field(name, digits=True)
        field.finished = finished
        if self._shell.focused != name:
            field.show(str(value))
        return field

    def _end_visit(self, _text: str) -> None:
        self._visits += 1

    def _field(self, name: str, *, multiline: bool = False, digits: bool = False) -> TextField:
        if name not in self._fields:
            self._fields[name] = TextField(multiline=multiline, digits=digits, stand_in=UNTITLED)
        return self._fields[name]

    def _draw_number(
        self,
        canvas: Canvas,
        row: Number[Any] | Span[Any],
        name: str,
        rect: Rect,
        value: int,
        change: Callable[[int], object],
    ) -> None:
        field = self.number_field(name, row.title, value, row.allowed, change)
        draw_stepper(canvas, name, rect, field, value, row.allowed, change, row.tip)

    def _draw_span(
        self, canvas: Canvas, row: Span[Any], rect: Rect, change: Callable[[tuple[int, int]], object]
    ) -> None:
        least, most = row.value
        ends: tuple[tuple[str, str, int, Callable[[int], object]], ...] = (
            ("least", _("from"), least, lambda value: change((value, max(value, most)))),
            ("most", _("to"), most, lambda value: change((min(value, least), value))),
        )
        for number, (end, title, value, change_end) in enumerate(ends):
            line = Rect(rect.x, rect.y + number * (TOUCH + _SPACING), rect.width, TOUCH)
            canvas.label(title, line.moved(2, 0), skin.SMALL, skin.SOFT, "left")
            place = Rect.between(line.x + 40, line.y, line.right, line.bottom)
            self._draw_number(canvas, row, f"{row.name}:{end}", place, value, change_end)


def draw_switch(canvas: Canvas, row: Switch[Any], rect: Rect, flip: widgets.Handler) -> None:
    widgets.plate(canvas, row.name, rect, flip, widgets.QUIET, tip=row.tip)
    track = Rect.around((rect.right - 28, rect.centre[1]), 36, 20)
    words = Rect.between(rect.x + 10, rect.y, track.x - 4, rect.bottom)
    canvas.paragraph(row.title, words, skin.BODY, skin.WHITE if row.value else skin.SOFT, "left")
    canvas.panel(track, skin.YELLOW if row.value else skin.FAINT, skin.CLEAR)
    knob = Rect.around((track.centre[0] + (8 if row.value else -8), track.centre[1]), 14, 14)
    canvas.panel(knob, skin.INK, skin.CLEAR)
