"""Word wrapping, for paragraphs and for text fields."""

import re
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
# Chinese and Japanese have no spaces, and break between any two characters but these. Korean has spaces.
_UNSPACED = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff9f"
_NEVER_FIRST = re.escape(
    "、。，．・：；？！）］｝」』】〕〉》”’…—～ー々ぁぃぅぇぉっゃゅょゎ"
    "ァィゥェォッャュョヮヵヶ,.:;?!)]%·\xa0 "
)
_NEVER_LAST = re.escape("（［｛「『【〔〈《“‘([\xa0")
# A line may end early to end at punctuation, or else where a Japanese word begins after a particle.
_PAUSES, _SHORTEST_LINE = (re.compile("(?<=[、。，：；！？）])"), re.compile("(?<=[ぁ-ん])[^ぁ-ん]")), 0.6
_NEEDS_NO_SPACE = re.compile(f"[{_UNSPACED}]")
_BETWEEN_CHARACTERS = re.compile(
    f"(?:(?<=[{_UNSPACED}])|(?=[{_UNSPACED}]))"
    f"(?<![{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"
    "(?<![0-9])(?![0-9])"  # a number stays with what stands beside it
    "(?!(?<=[ァ-ー])[ァ-ー])"  # and a borrowed word in one piece
)


def wrap(text: str, count_fitting: Callable[[str], int], break_after: str = " ") -> Iterator[str]:
    """Yields the lines one by one. Each keeps its trailing space, so that they add up to the text.

    `count_fitting` tells how many of a text's first characters fit a line. A longer word is cut.
    """
    while (fits := max(1, count_fitting(text))) < len(text):
        ends = [text.rfind(character, 0, fits) + 1 for character in break_after]
        if not text.isascii():
            ends += (found.start() for found in _BETWEEN_CHARACTERS.finditer(text, 1, fits + 1))
            near = [end for end in ends if end >= _SHORTEST_LINE * fits]
            ends = next(filter(None, ([end for end in near if at.match(text, end)] for at in _PAUSES)), ends)
        end = max(ends) or fits
        yield text[:end]
        text = text[end:]
    yield text


def rejoined(above: str, below: str) -> str:
    """Two lines of one paragraph, with the space that the break took."""
    return above + below if _NEEDS_NO_SPACE.search(above[-1:] + below[:1]) else f"{above} {below}"


def splits_a_word(text: str, lines: list[str]) -> bool:
    """Whether one of the text's words was too long for a line. A path or a code is no word."""
    halves = zip((line.rpartition(" ")[2] for line in lines), lines[1:], strict=False)
    return any(
        word.isalpha() and below[:1].isalpha() and not _NEEDS_NO_SPACE.search(word + below[0])
        for word, below in halves
        if word + below in text
    )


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
