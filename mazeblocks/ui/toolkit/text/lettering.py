"""Measures and paints plain text. The engine's own text reads markup, leaks, and has no fallback fonts."""

import math
import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Literal, NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from mazeblocks.core.fields import CONTROLS, DIRECTION_MARKS, visible
from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.text import direction
from mazeblocks.ui.toolkit.text.font_files import (
    FontFile,
    bundled_pair,
    east_asian_file,
    fallback_fonts,
    file_of,
)

LINE_HEIGHT = 1.5  # of a painted line, in font sizes: room for accents and descenders
PADDING = 2  # pixels left and right of a painted line, for glyphs that overhang
MOST_CHARACTERS = 400  # more than any line can show; measuring is slow
_UNASSIGNED = "\U0010fffd"
_IN_EVERY_FONT = "–—‘’“”…−"  # as Latin-1 is
_PROBE_SIZE = 10
_OVERSAMPLING = 3  # hinting at small sizes would space the letters unevenly
_BRIGHTER = [round(255 * (level / 255) ** 0.8) for level in range(256)]  # thin strokes fade on a dark ground
_HALO = [min(130, round(level * 1.7)) for level in range(256)]
_UNSEEN = re.compile(f"[{DIRECTION_MARKS}]")
_BLANKS = re.compile(rf"[{CONTROLS}\ud800-\udfff]")


@lru_cache(maxsize=64)
def _face(file: FontFile, size: int, layout: ImageFont.Layout | None = None) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(file.path, size, index=file.face, layout_engine=layout)
    except OSError:
        return ImageFont.truetype(bundled_pair()[0].path, size, layout_engine=layout)


@lru_cache(maxsize=256)
def _glyph(file: FontFile, character: str) -> bytes:
    """Unshaped, since shaping may split one missing letter into two boxes, which differ from one."""
    return bytes(_face(file, _PROBE_SIZE, ImageFont.Layout.BASIC).getmask(character))


def _has_glyph(file: FontFile, character: str) -> bool:
    return _glyph(file, character) != _glyph(file, _UNASSIGNED)


@lru_cache(maxsize=16384)
def _file_for(character: str, usual: FontFile, east_asian: FontFile | None) -> FontFile:
    if character < "\u0100" or character in _IN_EVERY_FONT or _has_glyph(usual, character):
        return usual
    if east_asian is not None and _has_glyph(east_asian, character):
        return east_asian
    return next((file for file in fallback_fonts(character) if _has_glyph(file, character)), usual)


class _Run(NamedTuple):
    """Characters that are painted in one go: they share a face and a direction."""

    face: ImageFont.FreeTypeFont
    text: str
    start: int  # its place in the line
    right_to_left: bool

    def for_pillow(self, count: int | None = None) -> tuple[str, Literal["rtl"] | None]:
        text = self.text[:count]
        # Pillow shapes text only where the system has FriBiDi, which Windows and macOS lack.
        if self.face.layout_engine == ImageFont.Layout.RAQM:
            return _UNSEEN.sub("", text), "rtl" if self.right_to_left else None
        return visible(direction.shaped(text) if self.right_to_left else text), None

    def length(self, count: int | None = None) -> float:
        return _length(self.face, *self.for_pillow(count))


@lru_cache(maxsize=4096)
def _length(face: ImageFont.FreeTypeFont, text: str, writing_direction: Literal["rtl"] | None) -> float:
    return face.getlength(text, direction=writing_direction)


def _runs(text: str, font: Font) -> list[_Run]:
    """The line's runs, from left to right."""
    # Line breaks, controls and lone surrogates each show as a space, so that positions in the text hold.
    text, usual = _BLANKS.sub(" ", text.upper() if font.capitals else text), file_of(font)
    files: list[FontFile] = []
    east_asian = east_asian_file(font)
    for character in text:  # an accent or a joiner stays with its letter
        file, category = _file_for(character, usual, east_asian), unicodedata.category(character)
        if files and (
            category == "Cf" or (category[0] == "M" and (file == usual or _has_glyph(files[-1], character)))
        ):
            file = files[-1]
        files.append(file)
    runs, levels, start = [], [], 0
    for (file, level), group in groupby(zip(files, direction.embedding_levels(text), strict=True)):
        face, span = _face(file, round(font.size * _OVERSAMPLING)), text[start : start + len(list(group))]
        # Other scripts may join their letters, and are not pulled apart.
        for part in span if font.tracking and file == usual and not level % 2 else [span]:
            runs.append(_Run(face, part, start, level % 2 == 1))
            levels.append(level)
            start += len(part)
    return [runs[place] for place in direction.visual_order(levels)]


@lru_cache(maxsize=2048)
def text_width(text: str, font: Font) -> float:
    runs = _runs(text, font)
    tracking = font.tracking * font.size * max(0, len(runs) - 1)
    return sum(run.length() for run in runs) / _OVERSAMPLING + tracking


@lru_cache(maxsize=2048)
def _fitting(text: str, font: Font, width: float) -> int:
    fits, too_many = 0, len(text) + 1
    guess = max(1, int(width / font.size))
    while too_many - fits > 1:  # widths grow nearly evenly, so a few guesses do
        guess = min(too_many - 1, max(fits + 1, guess))
        taken = text_width(text[:guess], font)
        fits, too_many = (guess, too_many) if taken <= width else (fits, guess)
        guess = int(guess * width / taken) if taken else 2 * guess
    return fits


def fitting(text: str, font: Font, width: float) -> int:
    """How many characters fit the width."""
    return _fitting(text[:MOST_CHARACTERS], font, width)


def spans(text: str, font: Font, start: int, end: int) -> list[tuple[float, float]]:
    """Where those characters lie in the line: for each run, the x at which it begins and at which it ends."""
    found, x = [], 0.0
    for run in _runs(text, font):
        length = run.length()
        first, last = max(0, start - run.start), min(len(run.text), end - run.start)
        if first < last:
            edges = run.length(first), run.length(last)
            begins, ends = (x + (length - edge if run.right_to_left else edge) for edge in edges)
            found.append((begins / _OVERSAMPLING, ends / _OVERSAMPLING))
        x += length
    return found


def caret_x(text: str, font: Font, place: int) -> float:
    """At the end of the character before that place, in either direction of writing."""
    if not direction.has_right_to_left(text):
        return text_width(text[:place], font)
    return spans(text, font, place - 1, place)[0][1] if place else spans(text, font, 0, 1)[0][0]


def place_near(text: str, font: Font, x: float) -> int:
    """The place between characters that is nearest to x."""
    if not direction.has_right_to_left(text):
        before = fitting(text, font, x)
        return min((before, min(len(text), before + 1)), key=lambda at: abs(caret_x(text, font, at) - x))
    x, runs = x * _OVERSAMPLING, _runs(text, font)
    for run in runs:
        if x <= (length := run.length()) or run is runs[-1]:
            break
        x -= length
    along = length - x if run.right_to_left else x
    return run.start + min(range(len(run.text) + 1), key=lambda at: abs(run.length(at) - along))


@dataclass(frozen=True)
class Lettering:
    """One line of text, with its capitals centred in the picture's height. The font's size is in pixels."""

    text: str
    font: Font

    @property
    def padding(self) -> int:
        return PADDING + self._halo

    @property
    def pixels(self) -> tuple[int, int]:
        width = math.ceil(text_width(self.text, self.font)) + 2 * self.padding
        return width, 2 * math.ceil(self.font.size * LINE_HEIGHT / 2 + self._halo / 2)

    @property
    def _halo(self) -> int:
        return round(5 + self.font.size / 5) if self.font.halo else 0

    def paint(self) -> Image.Image:
        (width, height), size = self.pixels, self.font.size
        image = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        pen = ImageDraw.Draw(image)
        x, baseline = float(self.padding * _OVERSAMPLING), round(height / 2 + 0.36 * size) * _OVERSAMPLING
        for run in _runs(self.text, self.font):
            text, writing_direction = run.for_pillow()
            pen.text((x, baseline), text, fill=255, font=run.face, anchor="ls", direction=writing_direction)
            x += run.length() + self.font.tracking * size * _OVERSAMPLING
        letters = image.reduce(_OVERSAMPLING).point(_BRIGHTER)
        if not self._halo:
            return letters
        black, white = (Image.new("L", letters.size, level) for level in (0, 255))
        shade = letters.filter(ImageFilter.GaussianBlur(self._halo / 2)).point(_HALO)
        layers = (Image.merge("LA", bands).convert("RGBA") for bands in ((black, shade), (white, letters)))
        return Image.alpha_composite(*layers)
