"""Blows each block's flat form up into a lit body."""

from PIL import Image, ImageFilter

from content.scenery.cloud.darkroom import develop
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.pieces.forms import BLOCK_FORMS, Nib
from mazeblocks.ui.toolkit.pen import Pen

_PIXELS = 256
# How glassy each is, and how flat its top
_FINISHES = {"R": (1, 1), "G": (0, 1), "H": (0.45, 1), "I": (0.8, 3), "O": (1, 1.8), "P": (0.9, 2.2)}
_USUAL = 0.9, 1.3


def glossy(letter: str) -> Image.Image:
    pen = Pen(2 * _PIXELS, (2, 2))
    BLOCK_FORMS[letter](Nib(pen, (1, 1), 1, look.BLOCKS[letter]))
    flat = pen.picture()
    outline = flat.getchannel("A")
    paint = Image.alpha_composite(Image.new("RGBA", flat.size, look.BLOCKS[letter].as_bytes), flat)
    paint.putalpha(outline.filter(ImageFilter.GaussianBlur(2)))
    lit = develop("block", (_PIXELS, _PIXELS), paint=paint, finish=_FINISHES.get(letter, _USUAL))
    lit.putalpha(outline.reduce(2))
    return lit
