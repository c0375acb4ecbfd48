"""A text field, of one line or of several. Its screen keeps it from frame to frame."""

import re
import time
import unicodedata
from collections.abc import Callable

from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Align, Canvas
from mazeblocks.ui.toolkit.input.keys import Key
from mazeblocks.ui.toolkit.input.pointer import DOUBLE_CLICK_SECONDS
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard, write_clipboard
from mazeblocks.ui.toolkit.text.lettering import (
    MOST_CHARACTERS,
    caret_x,
    fitting,
    place_near,
    spans,
    text_width,
)
from mazeblocks.ui.toolkit.text.wrapping import Span, WrappedText

Listener = Callable[[str], object]

_FONT = skin.BODY
_LINE_HEIGHT = 20
_PADDING = 10
_UNPRINTABLE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f\ud800-\udfff]")
_FOR_THE_SCREEN = re.compile(r"tab|escape|page_up|page_down|f[0-9]+")
_WORD = re.compile(r"\w+")


class TextBuffer:
    """A text that is being edited. The selection lies between the anchor and the caret."""

    def __init__(self, text: str = "") -> None:
        self.text = text
        self.caret = self.anchor = len(text)

    @property
    def selection(self) -> tuple[int, int]:
        return min(self.caret, self.anchor), max(self.caret, self.anchor)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.selection)]

    def move_to(self, place: int, *, selecting: bool = False) -> None:
        self.caret = max(0, min(len(self.text), place))
        if not selecting:
            self.anchor = self.caret

    def select_all(self) -> None:
        self.anchor, self.caret = 0, len(self.text)

    def select_word(self) -> None:
        words = (word.span() for word in _WORD.finditer(self.text))
        around = (span for span in words if span[0] <= self.caret <= span[1])
        self.anchor, self.caret = next(around, (self.caret, self.caret))

    def beside_caret(self, step: int, *, by_word: bool = False) -> int:
        """The place one character, or one word, after (1) or before (-1) the caret."""
        if by_word and step > 0:
            word = _WORD.search(self.text, self.caret)
            return word.end() if word else len(self.text)
        if by_word:
            word = _WORD.search(self.text[: self.caret][::-1])
            return self.caret - word.end() if word else 0
        place = self.caret + step
        while 0 < place < len(self.text) and unicodedata.combining(self.text[place]):
            place += step  # an accent stays with its letter
        return max(0, min(len(self.text), place))

    def insert(self, text: str) -> None:
        """In place of the selection."""
        start, end = self.selection
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))


class TextField:
    """`changed` is called on every change, and `finished` when the field loses the focus."""

    def __init__(
        self, text: str = "", *, multiline: bool = False, digits: bool = False, stand_in: str | None = None
    ) -> None:
        self._stand_in = stand_in  # a default, which a click selects whole
        self.buffer = TextBuffer(text)
        self.changed: Listener = lambda _: None
        self.finished: Listener = lambda _: None
        self._multiline, self._digits = multiline, digits
        self._inner, self._scale = NOWHERE, 1.0
        self._first = 0  # the first visible character
        self._last_press: tuple[float, Point] = (0.0, (-1, -1))
        self._focused = False
        self._original = text  # undo takes back all the typing since the field got the focus
        self._undone: str | None = None

    @property
    def text(self) -> str:
        return self.buffer.text

    def show(self, text: str) -> None:
        if text != self.text:
            self.buffer, self._original, self._undone = TextBuffer(text), text, None

    def enter(self) -> None:
        self._focused, self._original, self._undone = True, self.text, None
        if not self._multiline:
            self.buffer.select_all()

    def leave(self) -> None:
        self._focused, self._first = False, 0
        self.finished(self.text)

    def press(self, point: Point) -> None:
        (then, there), now = self._last_press, time.monotonic()
        self._last_press = now, point
        self.buffer.move_to(self._place_at(point))
        if self._replaced_whole:
            self.buffer.select_all()
        elif now - then < DOUBLE_CLICK_SECONDS and there == point:
            self.buffer.select_word()

    def drag(self, point: Point) -> None:
        if point != self._last_press[1] and not self._replaced_whole:
            self.buffer.move_to(self._place_at(point), selecting=True)

    def typed(self, text: str) -> None:
        text = _UNPRINTABLE.sub(" ", re.sub(r"\r\n?", "\n", text))
        if self._digits:
            text = re.sub("[^0-9]", "", text)[:12]
        elif not self._multiline:
            text = text.strip("\n").replace("\n", " ")
        if text:
            self._insert(text)

    def key(self, key: Key) -> bool:
        """False for a key that the screen should have. Raises NoClipboard."""
        buffer = self.buffer
        if (place := self._destination(key)) is not None:
            buffer.move_to(place, selecting=key.shift)
        elif key.name in ("backspace", "delete"):
            if not buffer.selected:
                step = 1 if key.name == "delete" else -1
                buffer.move_to(buffer.beside_caret(step, by_word=key.ctrl), selecting=True)
            self._insert("")
        elif key.chord == "ctrl+z":
            self._undo()
        elif key.chord in ("ctrl+y", "ctrl+shift+z"):
            self._redo()
        elif key.chord == "ctrl+a":
            buffer.select_all()
        elif key.chord in ("ctrl+c", "ctrl+x"):
            self._copy(cut=key.name == "x")
        elif key.chord in ("ctrl+v", "shift+insert"):
            self.typed(read_clipboard())
        elif key.name == "enter" and self._multiline:
            self._insert("\n")
        else:  # a key that types is taken here, so that it sets off no shortcut
            shortcut = key.ctrl and not key.alt
            return not (
                shortcut or key.name in ("enter", "up", "down") or _FOR_THE_SCREEN.fullmatch(key.name)
            )
        return True

    def draw(
        self,
        canvas: Canvas,
        name: str,
        rect: Rect,
        prompt: str = "",
        tip: str | None = None,
        *,
        faulty: bool = False,
    ) -> None:
        """`prompt` is shown while the field is empty."""
        canvas.control(name, rect, lambda: None, tip=tip, field=self)
        if faulty:
            outline = skin.RED
        elif self._focused:
            outline = skin.YELLOW
        elif name == canvas.attention.hovered:
            outline = skin.OUTLINE.mixed(skin.WHITE, 0.3)
        else:
            outline = skin.OUTLINE
        canvas.panel(rect, skin.SHADE.faded(0.6), outline, radius=skin.RADIUS)
        rows = max(1, int((rect.height - _PADDING) / _LINE_HEIGHT)) if self._multiline else 1
        self._inner = Rect.around(rect.centre, rect.width - 2 * _PADDING, rows * _LINE_HEIGHT)
        self._scale = canvas.scale
        if not self.text:
            canvas.label(prompt, self._inner._replace(height=_LINE_HEIGHT), _FONT, skin.FAINT, "left")
        if not self._focused and not self._multiline:
            align: Align = "centre" if self._digits else "left"
            canvas.draw_lines([self.text], _FONT, self._inner, skin.WHITE, align)  # a label would shrink
            return
        with canvas.clipped(rect.inset(_PADDING / 2, 1)):
            for row, (start, end) in enumerate(self._visible_lines(rows)):
                self._draw_line(
                    canvas, start, end, self._inner._replace(height=_LINE_HEIGHT).moved(0, row * _LINE_HEIGHT)
                )

    def _draw_line(self, canvas: Canvas, start: int, end: int, line: Rect) -> None:
        text, font, scale = self.text[start:end], self._font, self._scale
        if self._digits:
            line = line.moved(max(0, line.width - text_width(text, font) / scale) / 2, 0)
        if self._focused:
            for edges in spans(text, font, *(place - start for place in self.buffer.selection)):
                band = line._replace(x=line.x + min(edges) / scale, width=(max(edges) - min(edges)) / scale)
                canvas.panel(band, skin.SELECTION, skin.CLEAR, radius=2)
            if start <= self.buffer.caret <= end and not self.buffer.selected:
                caret = line._replace(x=line.x + self._caret_x((start, end)), width=1.5)
                canvas.panel(caret, skin.YELLOW, skin.CLEAR, radius=0)
        unbounded = line._replace(width=2 * line.width + 40)
        canvas.draw_lines([self.text[start:end]], _FONT, unbounded, skin.WHITE, "left")

    def _insert(self, text: str) -> None:
        before = self.text
        self.buffer.insert(text)
        if self.text != before:
            self._undone = None
            self.changed(self.text)

    def _undo(self) -> None:
        if (typed := self.text) != self._original:
            self.buffer.select_all()
            self._insert(self._original)
            self._undone = typed

    def _redo(self) -> None:
        if self._undone is not None:
            self.buffer.select_all()
            self._insert(self._undone)

    def _copy(self, *, cut: bool) -> None:
        if self.buffer.selected:
            write_clipboard(self.buffer.selected)
            if cut:
                self._insert("")

    def _destination(self, key: Key) -> int | None:
        buffer = self.buffer
        if key.name in ("left", "right"):
            if buffer.selected and not (key.shift or key.ctrl):
                return max(buffer.selection) if key.name == "right" else min(buffer.selection)
            return buffer.beside_caret(1 if key.name == "right" else -1, by_word=key.ctrl)
        if key.name not in (("home", "end", "up", "down") if self._multiline else ("home", "end")):
            return None
        whole = key.ctrl or not self._multiline
        line = (0, len(self.text)) if whole else self._wrapped.line_at(buffer.caret)
        if key.name in ("home", "end"):
            return line[1] if key.name == "end" else line[0]
        onward = self._wrapped.after(line) if key.name == "down" else self._wrapped.before(line)
        if onward is None:
            return len(self.text) if key.name == "down" else 0
        return self._place_in(onward, self._caret_x(line))

    @property
    def _replaced_whole(self) -> bool:
        return self._digits or self.text == self._stand_in  # a number is usually retyped, not edited

    @property
    def _font(self) -> skin.Font:
        """In pixels."""
        return skin.Font(max(1, round(_FONT.size * self._scale)))

    @property
    def _wrapped(self) -> WrappedText:
        return WrappedText(self.text, self._font, self._inner.width * self._scale)

    def _caret_x(self, line: Span) -> float:
        return caret_x(self.text[slice(*line)], self._font, self.buffer.caret - line[0]) / self._scale

    def _visible_lines(self, rows: int) -> list[Span]:
        """Scrolls just enough to keep the caret in sight."""
        if not self._multiline:
            self._first = self._first_of_one_line()
            return [self._one_line()]
        wrapped = self._wrapped
        caret = wrapped.line_at(self.buffer.caret if self._focused else 0)
        top = max(wrapped.moved(caret, 1 - rows), wrapped.line_at(min(self._first, caret[0])))
        bottom = wrapped.moved(top, rows - 1)
        lines = sorted({wrapped.moved(bottom, -row) for row in range(rows)})
        self._first = lines[0][0]
        return lines

    def _first_of_one_line(self) -> int:
        room, caret = self._inner.width * self._scale, self.buffer.caret
        earliest, latest = (
            end - fitting(self.text[max(0, end - MOST_CHARACTERS) : end][::-1], self._font, room)
            for end in (caret, len(self.text))
        )
        return max(earliest, min(self._first, caret, latest))

    def _one_line(self) -> Span:
        shown = fitting(self.text[self._first :], self._font, self._inner.width * self._scale) + 1
        return self._first, min(len(self.text), self._first + shown)

    def _place_at(self, point: Point) -> int:
        across = point[0] - self._inner.x
        if self._multiline:
            top = self._wrapped.line_at(min(self._first, len(self.text)))
            return self._place_in(
                self._wrapped.moved(top, int((point[1] - self._inner.y) // _LINE_HEIGHT)), across
            )
        if across < 0:
            return self._first - 1
        place = self._place_in(self._one_line(), across)
        return place + 1 if across > self._inner.width + _PADDING else place  # a drag past the edge scrolls

    def _place_in(self, line: Span, across: float) -> int:
        return line[0] + place_near(self.text[slice(*line)], self._font, across * self._scale)
