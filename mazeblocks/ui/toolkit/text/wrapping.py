"""Breaks a field's text into lines, but only near the place that is asked about."""

from bisect import bisect_right
from functools import lru_cache
from typing import NamedTuple

from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.text.lettering import MOST_CHARACTERS, fitting

Span = tuple[int, int]  # a line's start and end, without the space or line break that ends it

_STRETCH = (
    1000  # a longer paragraph gets a break about this often, so that it need not be read from its start
)
_LONGEST_WORD = 40


class WrappedText(NamedTuple):
    text: str
    font: Font
    width: float

    def line_at(self, place: int) -> Span:
        start, end, paragraph_end = self._stretch_at(place)
        starts = [*(start + offset for offset in _starts(self.text[start:end], self.font, self.width)), end]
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
        """So many lines down, or up, as far as the text goes."""
        for _ in range(abs(rows)):
            line = (self.after(line) if rows > 0 else self.before(line)) or line
        return line

    def _stretch_at(self, place: int) -> tuple[int, int, int]:
        """Its start and end, and the end of its paragraph."""
        first, last = self.text.rfind("\n", 0, place) + 1, self.text.find("\n", place)
        last = len(self.text) if last < 0 else last
        near = place - (place - first) % _STRETCH
        marks = (mark for mark in (near, near + _STRETCH, near + 2 * _STRETCH) if first < mark < last)
        cuts = [self.text.rfind(" ", mark - _LONGEST_WORD, mark) + 1 or mark for mark in marks]
        if near == last > first:
            cuts += [self._stretch_at(place - 1)[0]]
        start = max((cut for cut in cuts if cut <= place), default=first)
        return start, min((cut for cut in cuts if cut > place), default=last), last


@lru_cache(maxsize=64)
def _starts(stretch: str, font: Font, width: float) -> tuple[int, ...]:
    starts = [0]
    while True:
        start = starts[-1]
        end = start + max(1, fitting(stretch[start : start + MOST_CHARACTERS], font, width))
        if end >= len(stretch):
            return tuple(starts)
        starts.append(stretch.rfind(" ", start, end) + 1 or end)
