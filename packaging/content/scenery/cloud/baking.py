"""Bakes the cloud puzzle's pictures: its blocks, the clouds and the lands."""

from collections.abc import Callable
from functools import partial

from PIL import Image, ImageFilter

from content.scenery.cloud import flatlands, vapour, wilds
from content.scenery.studio import run_shader, shader_text
from mazeblocks.kinds.cloud.play import look
from mazeblocks.kinds.cloud.play.drawing import block_file
from mazeblocks.kinds.cloud.play.forms import BLOCK_FORMS, PiecePen
from mazeblocks.kinds.cloud.rules.pieces import BLOCK_TYPES
from mazeblocks.kinds.cloud.view.places import Baked
from mazeblocks.ui.toolkit.pen import Pen

_PIXELS = 256
# How glassy each is, and how flat its top
_FINISHES = {"R": (1, 1), "G": (0, 1), "H": (0.45, 1), "I": (0.8, 3), "O": (1, 1.8), "P": (0.9, 2.2)}
_USUAL = 0.9, 1.3


def glossy(letter: str) -> Image.Image:
    """Inflates a block's flat form into a lit body."""
    pen = Pen(2 * _PIXELS, (2, 2))
    BLOCK_FORMS[letter](PiecePen(pen, (1, 1), 1, look.BLOCKS[letter]))
    flat = pen.picture()
    outline = flat.getchannel("A")
    paint = Image.alpha_composite(Image.new("RGBA", flat.size, look.BLOCKS[letter].as_bytes), flat)
    paint.putalpha(outline.filter(ImageFilter.GaussianBlur(2)))
    lit = run_shader(
        shader_text("cloud/block.frag"), (_PIXELS, _PIXELS), paint=paint, finish=_FINISHES.get(letter, _USUAL)
    )
    lit.putalpha(outline.reduce(2))
    return lit


# These lands are mostly soft washes, which take a coarser file unharmed.
_SOFT = ("prairie", "snowfield")


def _save(name: str, paint: Callable[[], Image.Image]) -> None:
    image, baked = paint(), Baked(name)
    quality, subsampling, step = (84, 2, 5) if name in _SOFT else (91, 0, 1)
    if image.mode == "RGBA":
        outline = image.getchannel("A").point(lambda alpha: round(alpha / step) * step)
        outline.save(baked.outline_file, optimize=True)
    image.convert("RGB").save(baked.file, quality=quality, subsampling=subsampling, optimize=True)


def _save_blocks() -> None:
    for letter in BLOCK_TYPES:
        glossy(letter).save(block_file(letter), optimize=True)


def jobs() -> dict[str, Callable[[], None]]:
    """Each picture is named after the function that paints it."""
    clouds = vapour.cumulus, vapour.billows, vapour.cloudlet
    lands = (
        flatlands.farmland,
        flatlands.prairie,
        flatlands.plain,
        wilds.coast,
        wilds.mountains,
        wilds.snowfield,
    )
    pictures = {f"cloud/{paint.__name__}": partial(_save, paint.__name__, paint) for paint in clouds + lands}
    return {"cloud/blocks": _save_blocks, **pictures}
