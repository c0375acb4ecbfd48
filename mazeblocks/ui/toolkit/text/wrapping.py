"""Word wrapping, for paragraphs and for text fields."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.text.lettering import fitting

Span = tuple[int, int]  # a line's start and end, without the space or line break that ends it

_CHUNK = 1000  # a longer paragraph is broken about this often, so that it need not be read from its start
_LONGEST_WORD = 40


def wrap(text: str, count_fitting: Callable[[str], int], break_after: str = " ") -> Iterator[str]:
    """Yields the lines one by one. Each keeps its trailing space, so that they add up to the text.

    `count_fitting` tells how many of a text's first characters fit a line. A longer word is cut.
    """
    while (fits := max(1, count_fitting(text))) < len(text):
        end = max(text.rfind(character, 0, fits) for character in break_after) + 1 or fits
        yield text[:end]
        text = text[end:]
    yield text


class WrappedText(NamedTuple):
    """A field's text as lines. It is wrapped only near the place that is asked about, as it may be huge."""

    text: str
    font: Font
    width: float

    def line_at(self, place: int) -> Span:
        start, end, paragraph_end = self._chunk_at(place)
        offsets = _line_starts(self.text[start:end], self.font, self.width)
        starts = [*(start + offset for offset in offsets), end]
        row = bisect_right(starts, place, hi=len(starts) - 1) - 1
        following = starts[row + 1]
        return starts[row], following - (following < paragraph_end and self.text[following - 1] == " ")

    def before(self, line: Span) -> Span | None:
        return self.line_at(line[0] - 1) if line[0] else None

    def after(self, line: Span) -> Span | None:
        if line[1] == len(self.text):
            return None
        return following if (following := self.line_at(line[1])) != line else self.line_at(line[1] + 1)

    def moved(self, line: Span, rows: int) -> Span:
        """The line that many rows down, or up if negative. It stops at the ends of the text."""
        for _ in range(abs(rows)):
            line = (self.after(line) if rows > 0 else self.before(line)) or line
        return line

    def _chunk_at(self, place: int) -> tuple[int, int, int]:
        """The chunk's start and end, and the end of its paragraph."""
        first, last = self.text.rfind("\n", 0, place) + 1, self.text.find("\n", place)
        last = len(self.text) if last < 0 else last
        near = place - (place - first) % _CHUNK
        marks = (mark for mark in (near, near + _CHUNK, near + 2 * _CHUNK) if first < mark < last)
        cuts = [self.text.rfind(" ", mark - _LONGEST_WORD, mark) + 1 or mark for mark in marks]
        if near == last > first:
            cuts += [self._chunk_at(place - 1)[0]]
        start = max((cut for cut in cuts if cut <= place), default=first)
        return start, min((cut for cut in cuts if cut > place), default=last), last


@lru_cache(maxsize=64)
def _line_starts(chunk: str, font: Font, width: float) -> tuple[int, ...]:
    lengths = [len(line) for line in wrap(chunk, lambda rest: fitting(rest, font, width))]
    return tuple(accumulate(lengths[:-1], initial=0))
