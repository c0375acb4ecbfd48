"""Measures and paints plain text. The engine's own text reads markup, leaks, and has no fallback fonts."""

import math
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from mazeblocks.gui.text.font_files import FontFile, bundled_pair, regular_and_bold, stand_ins

LINE_HEIGHT = 1.5  # of a painted line, in font sizes: room for accents and descenders
PADDING = 2  # pixels left and right of a painted line, for glyphs that overhang
_UNASSIGNED = "\U0010fffd"
_IN_EVERY_FONT = "–—‘’“”…−"  # as Latin-1 is
_PROBE_SIZE = 16
_OVERSAMPLING = 3  # hinting at small sizes would space the letters unevenly
_BRIGHTER = [round(255 * (level / 255) ** 0.8) for level in range(256)]  # thin strokes fade on a dark ground
_stand_ins_in_use: list[FontFile] = []


@lru_cache(maxsize=64)
def _face(file: FontFile, size: int) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(file.path, size, index=file.face)
    except OSError:
        return ImageFont.truetype(bundled_pair()[0].path, size)


def _has_glyph(file: FontFile, character: str) -> bool:
    face = _face(file, _PROBE_SIZE)
    return bytes(face.getmask(character)) != bytes(face.getmask(_UNASSIGNED))


@lru_cache(maxsize=4096)
def _file_for(character: str, bold: bool) -> FontFile:
    usual = regular_and_bold()[bold]
    if character < "\u0100" or character in _IN_EVERY_FONT or _has_glyph(usual, character):
        return usual
    for file in _stand_ins_in_use:  # asking the system is slow, and one font mostly serves a whole script
        if _has_glyph(file, character):
            return file
    for file in stand_ins(character):
        if _has_glyph(file, character):
            _stand_ins_in_use.append(file)
            return file
    return usual


def _runs(text: str, size: int, bold: bool) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    # Line breaks, controls and lone surrogates each show as a space, so that positions in the text hold.
    plain = (" " if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") else char for char in text)
    runs = groupby(plain, lambda character: _file_for(character, bold))
    return [(_face(file, size * _OVERSAMPLING), "".join(run)) for file, run in runs]


@lru_cache(maxsize=2048)
def text_width(text: str, size: int, bold: bool) -> float:
    return sum(face.getlength(run) for face, run in _runs(text, size, bold)) / _OVERSAMPLING


@dataclass(frozen=True)
class Lettering:
    """One line of text, `size` pixels to the em, with its capitals centred in the picture's height."""

    text: str
    size: int
    bold: bool

    @property
    def pixels(self) -> tuple[int, int]:
        width = math.ceil(text_width(self.text, self.size, self.bold)) + 2 * PADDING
        return width, 2 * math.ceil(self.size * LINE_HEIGHT / 2)

    def paint(self) -> Image.Image:
        width, height = self.pixels
        image = Image.new("L", (width * _OVERSAMPLING, height * _OVERSAMPLING))
        pen = ImageDraw.Draw(image)
        x, baseline = float(PADDING * _OVERSAMPLING), round(height / 2 + 0.36 * self.size) * _OVERSAMPLING
        for face, run in _runs(self.text, self.size, self.bold):
            pen.text((x, baseline), run, fill=255, font=face, anchor="ls")
            x += face.getlength(run)
        return image.reduce(_OVERSAMPLING).point(_BRIGHTER)
