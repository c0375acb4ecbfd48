"""Measures and paints plain text. The engine's own text reads markup, leaks, and has no fallback fonts."""

import math
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from mazeblocks.gui.skin import Font
from mazeblocks.gui.text.font_files import FontFile, bundled_pair, file_of, stand_ins

LINE_HEIGHT = 1.5  # of a painted line, in font sizes: room for accents and descenders
PADDING = 2  # pixels left and right of a painted line, for glyphs that overhang
_UNASSIGNED = "\U0010fffd"
_IN_EVERY_FONT = "–—‘’“”…−"  # as Latin-1 is
_PROBE_SIZE = 16
_OVERSAMPLING = 3  # hinting at small sizes would space the letters unevenly
_BRIGHTER = [round(255 * (level / 255) ** 0.8) for level in range(256)]  # thin strokes fade on a dark ground
_HALO = [min(130, round(level * 1.7)) for level in range(256)]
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
def _file_for(character: str, usual: FontFile) -> FontFile:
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


def _runs(text: str, font: Font) -> list[tuple[ImageFont.FreeTypeFont, str]]:
    text = text.upper() if font.capitals else text
    # Line breaks, controls and lone surrogates each show as a space, so that positions in the text hold.
    plain = (" " if unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") else char for char in text)
    usual, runs = file_of(font), []
    for file, characters in groupby(plain, lambda character: _file_for(character, usual)):
        face, run = _face(file, round(font.size * _OVERSAMPLING)), "".join(characters)
        # Other scripts may join their letters, and are not pulled apart.
        runs += [(face, part) for part in (run if font.tracking and file == usual else [run])]
    return runs


@lru_cache(maxsize=2048)
def text_width(text: str, font: Font) -> float:
    runs = _runs(text, font)
    tracking = font.tracking * font.size * max(0, len(runs) - 1)
    return sum(face.getlength(run) for face, run in runs) / _OVERSAMPLING + tracking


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
        for face, run in _runs(self.text, self.font):
            pen.text((x, baseline), run, fill=255, font=face, anchor="ls")
            x += face.getlength(run) + self.font.tracking * size * _OVERSAMPLING
        letters = image.reduce(_OVERSAMPLING).point(_BRIGHTER)
        if not self._halo:
            return letters
        black, white = (Image.new("L", letters.size, level) for level in (0, 255))
        shade = letters.filter(ImageFilter.GaussianBlur(self._halo / 2)).point(_HALO)
        layers = (Image.merge("LA", bands).convert("RGBA") for bands in ((black, shade), (white, letters)))
        return Image.alpha_composite(*layers)
