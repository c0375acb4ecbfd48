"""One frame of a screen: flat shapes in drawing order, the controls among them, and the board.

A screen draws a fresh canvas whenever anything may have changed, and the scene updates what differs.
Screens measure in points; shapes come out in pixels.
"""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import reduce
from itertools import islice
from typing import Literal, NamedTuple, Protocol

from PIL import Image

from mazeblocks.core.i18n import current_language
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.icons import Icon, IconArt
from mazeblocks.ui.toolkit.input.keys import Key
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.text.font_files import is_east_asian
from mazeblocks.ui.toolkit.text.lettering import MOST_CHARACTERS, Lettering, fitting, text_width
from mazeblocks.ui.toolkit.text.wrapping import rejoined, splits_a_word, wrap
from mazeblocks.ui.toolkit.viewpoint import Viewpoint

Align = Literal["left", "centre", "right"]
LINE_SPACING = 1.3
_MOST_GAIN_FROM_SHRINKING = 8  # a smaller font never fits more than this many times the characters
_MOST_GAIN_FROM_SQUEEZING = 4
_LEAST_ON_ONE_LINE = 0.8  # of a font's size, where two lines would fit
_LEAST_SQUEEZED = 0.6  # so that a title stays one


class Art(Hashable, Protocol):
    """A picture that is painted once and cached by its value. A greyscale one is used as a stencil."""

    def paint(self) -> Image.Image: ...


class Panel(NamedTuple):
    rect: Rect
    clip: Rect
    fill: Colour
    lower_fill: Colour
    outline: Colour
    outline_width: float
    radius: float


class Sprite(NamedTuple):
    rect: Rect
    clip: Rect
    art: Art
    tint: Colour
    smooth: bool = False  # its art is not shown pixel for pixel


class BoardView(NamedTuple):
    picture: Hashable  # each kind of puzzle has its own type, and the scene a view of it
    viewpoint: Viewpoint


@dataclass
class Scroller:
    """How far a list is scrolled. Its screen keeps it from frame to frame."""

    offset: float = 0.0
    most: float = 0.0
    window: Rect = NOWHERE

    def scroll(self, points: float) -> None:
        self.offset = clamp(self.offset + points, 0, self.most)

    @property
    def thumb(self) -> Rect:
        window = self.window
        length = max(24, window.height**2 / (window.height + self.most))
        return Rect(
            window.right - 8, window.y + (window.height - length) * self.offset / self.most, 6, length
        )

    def bar_holds(self, point: Point) -> bool:
        return self.most > 0 and point[0] > self.window.right - skin.TOUCH

    def put_thumb_at(self, y: float) -> None:
        travel = max(1, self.window.height - self.thumb.height)
        self.scroll((y - self.thumb.centre[1]) / travel * self.most)

    def reveal(self, rect: Rect) -> None:
        margin = clamp((self.window.height - rect.height) / 2, 0, 64)
        self.scroll(
            min(0, rect.y - margin - self.window.y) or max(0, rect.bottom + margin - self.window.bottom)
        )


class Field(Protocol):
    """A control that takes the keyboard while it has the focus, and follows the pointer within itself."""

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def press(self, point: Point) -> None: ...

    def drag(self, point: Point) -> None: ...

    def key(self, key: Key) -> bool: ...

    def typed(self, text: str) -> None: ...


class Tip(NamedTuple):
    """A tooltip that ends with the player's key for an action."""

    text: str
    action: str


@dataclass(frozen=True)
class Control:
    name: str  # stays the same from frame to frame
    rect: Rect
    on_click: Callable[[], object]
    enabled: bool = True
    tip: Tip | str | None = None
    scroller: Scroller | None = None
    field: Field | None = None

    def holds(self, point: Point) -> bool:
        return self.rect.holds(point) and (self.scroller is None or self.scroller.window.holds(point))


class Attention(NamedTuple):
    """The names of the controls that are under the pointer, held down, and focused by the keyboard."""

    hovered: str | None = None
    pressed: str | None = None
    focused: str | None = None


class Canvas:
    def __init__(self, pixels: tuple[int, int], scale: float, attention: Attention) -> None:
        self.pixels = pixels
        self.scale = scale
        self.window = Rect(0, 0, pixels[0] / scale, pixels[1] / scale)
        self.attention = attention
        self.shapes: list[Panel | Sprite] = []
        self.controls: list[Control] = []
        self.scrollers: list[Scroller] = []
        self.board: BoardView | None = None
        self.thin_letters = True  # False sets every light font in the regular weight
        self._clip = Rect(0, 0, *pixels)
        self._scroller: Scroller | None = None

    def panel(
        self,
        rect: Rect,
        fill: Colour = skin.PANEL,
        outline: Colour = skin.OUTLINE,
        *,
        radius: float = skin.RADIUS,
        outline_width: float = 1,
        lower_fill: Colour | None = None,
    ) -> None:
        width = max(1, round(outline_width * self.scale)) if outline.alpha else 0
        radius = min(radius, rect.width / 2, rect.height / 2) * self.scale
        self._add(
            Panel(rect.in_pixels(self.scale), self._clip, fill, lower_fill or fill, outline, width, radius)
        )

    def picture(
        self, art: Callable[[int], Art], centre: Point, size: float, tint: Colour = skin.WHITE
    ) -> None:
        """A square picture. `art` is told its side in pixels."""
        side = max(1, round(size * self.scale))
        left, top = (round(along * self.scale - side / 2) for along in centre)
        self._add(Sprite(Rect(left, top, side, side), self._clip, art(side), tint))

    def stretched(self, art: Art, rect: Rect, tint: Colour = skin.WHITE, *, smooth: bool = True) -> None:
        self._add(Sprite(rect.in_pixels(self.scale), self._clip, art, tint, smooth))

    def icon(self, icon: Icon, centre: Point, size: float = skin.ICON, colour: Colour = skin.WHITE) -> None:
        self.picture(lambda side: IconArt(icon, side), centre, size, colour)

    def label(
        self, text: str, rect: Rect, font: Font, colour: Colour = skin.WHITE, align: Align = "centre"
    ) -> None:
        """In the middle of the rect's height, and `squeezed` into it. An ellipsis is the last resort."""
        if text and self.shows(rect.inset(0, -font.size)):
            self.draw_lines(*self.squeezed(text, font, rect), rect, colour, align)

    def squeezed(self, text: str, font: Font, rect: Rect) -> tuple[list[str], Font]:
        """One line if a slightly smaller font allows. Else two, where the rect has the height for them."""
        fits = self._fitting(text, font, rect.width)
        if fits == len(text) or len(text) > _MOST_GAIN_FROM_SQUEEZING * max(1, fits):
            return [text], font
        smaller = self.fitted(text, font, rect.width, max(skin.SMALLEST_FONT, _LEAST_SQUEEZED * font.size))
        least_on_one = _LEAST_ON_ONE_LINE * font.size
        if smaller.size >= least_on_one and self._is_whole(text, smaller, rect.width):
            return [text], smaller
        most_on_two = int(min(least_on_one + 1, rect.height / 2 / LINE_SPACING))
        for size in range(most_on_two, math.ceil(smaller.size) - 1, -1):
            lines = self.wrapped(text, font._replace(size=size), rect.width, 3)
            if len(lines) == 2 and not splits_a_word(text, lines):
                return lines, font._replace(size=size)
        return [text], smaller

    def fits(self, text: str, font: Font, rect: Rect) -> bool:
        """Whether a label there would be whole."""
        lines, font = self.squeezed(text, font, rect)
        return all(self._is_whole(line, font, rect.width) for line in lines)

    def _is_whole(self, text: str, font: Font, width: float) -> bool:
        return self._fitting(text, font, width) == len(text)

    def draw_lines(self, lines: list[str], font: Font, rect: Rect, colour: Colour, align: Align) -> None:
        pitch = font.size * LINE_SPACING
        for number, line in enumerate(lines):
            place = rect.moved(0, (number - (len(lines) - 1) / 2) * pitch)
            if line and self.shows(Rect.around(place.centre, place.width, pitch).inset(0, -font.size)):
                self._draw_line(line, place, font, colour, align)

    def _draw_line(self, text: str, rect: Rect, font: Font, colour: Colour, align: Align) -> None:
        text = self._shortened(text, font, rect.width)
        art = Lettering(text, self._in_pixels(font))
        spare = rect.width - self.text_width(text, font)
        left = rect.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
        width, height = art.pixels
        place = Rect(
            round(left * self.scale) - art.padding,
            round(rect.centre[1] * self.scale - height / 2),
            width,
            height,
        )
        self._add(Sprite(place, self._clip, art, colour))

    def paragraph(
        self, text: str, rect: Rect, font: Font, colour: Colour = skin.WHITE, align: Align = "centre"
    ) -> None:
        """Wrapped lines in the middle of the rect's height, in a smaller font where that makes them fit."""
        while True:
            pitch = font.size * LINE_SPACING
            room = max(1, int(rect.height / pitch))
            lines = self.wrapped(text, font, rect.width, room + 1)
            if (len(lines) <= room and not splits_a_word(text, lines)) or font.size <= skin.SMALLEST_FONT:
                break
            hopeless = len(text) > _MOST_GAIN_FROM_SHRINKING * sum(map(len, lines))
            font = font._replace(size=skin.SMALLEST_FONT if hopeless else font.size - 1)
        if len(lines) > room:
            lines[room - 1 :] = [reduce(rejoined, lines[room - 1 :])]
        self.draw_lines(lines, font, rect, colour, align)

    def control(
        self,
        name: str,
        rect: Rect,
        on_click: Callable[[], object],
        *,
        enabled: bool = True,
        tip: Tip | str | None = None,
        field: Field | None = None,
    ) -> None:
        self.controls.append(Control(name, rect, on_click, enabled, tip, self._scroller, field))

    def shows(self, rect: Rect) -> bool:
        """False for what is scrolled out of sight, and so not worth drawing."""
        return rect.in_pixels(self.scale).overlaps(self._clip)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer, self._clip = self._clip, self._clip.cut_to(rect.in_pixels(self.scale))
        yield
        self._clip = outer

    @contextmanager
    def scrolling(self, scroller: Scroller, window: Rect, content_height: float) -> Iterator[float]:
        """Clips to the window, and gives the y at which the content begins."""
        scroller.window, scroller.most = window, max(0, content_height - window.height)
        scroller.scroll(0)
        self.scrollers.append(scroller)
        self._scroller = scroller
        with self.clipped(window):
            yield window.y - scroller.offset
        self._scroller = None
        if scroller.most:
            self.panel(scroller.thumb, skin.WHITE.faded(0.3), skin.CLEAR)

    def text_width(self, text: str, font: Font) -> float:
        return text_width(text[:MOST_CHARACTERS], self._in_pixels(font)) / self.scale

    def fitted(self, text: str, font: Font, width: float, least: float = skin.SMALLEST_FONT) -> Font:
        """The font, made smaller until the text fits the width. Last, its letters close up."""
        while font.size > least and not self._is_whole(text, font, width):
            font = font._replace(size=font.size - 1)
        if font.tracking and not self._is_whole(text, font, width):
            return font._replace(tracking=0)
        return font

    def wrapped(self, text: str, font: Font, width: float, most: int = 8) -> list[str]:
        """The first `most` lines. The rest are never measured, so that a long text costs no more."""

        def count_fitting(rest: str) -> int:
            """Spaces may hang over the edge, since they are not drawn."""
            overflow = rest[max(1, self._fitting(rest, font, width)) :]
            return len(rest) - len(overflow.lstrip(" "))

        lines = wrap(text[: most * MOST_CHARACTERS], count_fitting)
        return [line.rstrip(" ") for line in islice(lines, most)]

    def texts(self) -> list[str]:
        """Every line that is shown."""
        arts = (shape.art for shape in self.shapes if isinstance(shape, Sprite))
        return [art.text for art in arts if isinstance(art, Lettering)]

    def _shortened(self, text: str, font: Font, width: float) -> str:
        if self._fitting(text, font, width) == len(text):
            return text
        return text[: self._fitting(text, font, width - self.text_width("…", font))].rstrip() + "…"

    def _fitting(self, text: str, font: Font, width: float) -> int:
        return fitting(text, self._in_pixels(font), (width + 0.01) * self.scale)

    def _in_pixels(self, font: Font) -> Font:
        language = font.language or current_language()
        if font.tracking and font.size <= skin.SMALL.size and is_east_asian(language):
            font = font._replace(size=font.size + 1, tracking=0)  # they have no capitals to carry small print
        return font._replace(
            size=max(1, round(font.size * self.scale)),
            light=font.light and self.thin_letters,
            language=language,
        )

    def _add(self, shape: Panel | Sprite) -> None:
        if shape.rect.overlaps(shape.clip):
            self.shapes.append(shape)
