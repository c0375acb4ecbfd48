"""The iron plates that show the stacks to form and a mould's pattern, and the chains that they hang by."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product

from PIL import Image

from mazeblocks.core.i18n import _
from mazeblocks.kinds.forge.play.drawing import MouldArt, StackArt, draw_glow, resized
from mazeblocks.kinds.forge.play.picture import EMBER, SPARK
from mazeblocks.kinds.forge.play.screen_layout import inside_of, piece_size
from mazeblocks.kinds.forge.rules.metals import Metals
from mazeblocks.kinds.forge.rules.stacks import Stack
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.rect import Point, Rect

# In points
_PLATE_ART, _PLATE_CORNER = 110, 20
_CHAIN_ART, _CHAIN_WIDTH, _EYELET = 56, 14, 11
_CHAIN_FADES = 120


@dataclass(frozen=True)
class _PlateArt:
    width: int
    height: int
    scale: float

    def paint(self) -> Image.Image:
        """The corners keep their size, and the rest is stretched."""
        source = resized("plate.png", round(_PLATE_ART * self.scale))
        image = Image.new("RGBA", (self.width, self.height))
        corner = min(round(_PLATE_CORNER * self.scale), self.width // 2, self.height // 2)

        def thirds(length: int, whole: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
            cuts = (pairwise((0, corner, end - corner, end)) for end in (length, whole))
            return [(to, off) for to, off in zip(*cuts, strict=True) if to[0] < to[1]]

        for (x, from_x), (y, from_y) in product(
            thirds(self.width, source.width), thirds(self.height, source.height)
        ):
            part = source.crop((from_x[0], from_y[0], from_x[1], from_y[1]))
            image.paste(part.resize((x[1] - x[0], y[1] - y[0]), Image.Resampling.BILINEAR), (x[0], y[0]))
        return image


@dataclass(frozen=True)
class _ChainArt:
    width: int
    height: int
    scale: float
    fades: bool  # into the dark overhead

    def paint(self) -> Image.Image:
        links = resized("chain.png", round(_CHAIN_ART * self.scale))
        image = Image.new("RGBA", (self.width, self.height))
        for top in range(self.height - links.height, -links.height, -links.height):
            image.paste(links, ((self.width - links.width) // 2, top))
        if not self.fades:
            return image
        faded = image.copy()
        faded.putalpha(0)
        return Image.composite(image, faded, Image.linear_gradient("L").resize(image.size))


def _pixels(canvas: Canvas, rect: Rect) -> tuple[Rect, int, int]:
    """A rect of whole pixels keeps its size as it moves, and so keeps its picture."""
    x, y, width, height = (round(part * canvas.scale) for part in rect)
    width, height = max(1, width), max(1, height)
    return Rect(*(part / canvas.scale for part in (x, y, width, height))), width, height


def _draw_plate(canvas: Canvas, plate: Rect, tint: Colour) -> None:
    rect, width, height = _pixels(canvas, plate)
    canvas.stretched(_PlateArt(width, height, canvas.scale), rect, tint)


def draw_chains(canvas: Canvas, plates: Sequence[Rect], ceiling: float, hoist: float, tint: Colour) -> None:
    """A plate hangs from the one above it, if there is one."""
    for plate in plates:
        over = [other.bottom for other in plates if other.bottom < plate.y]
        top = max(over) - _EYELET if over else max(plate.y - _CHAIN_FADES, min(ceiling, plate.y) - 20)
        for x in (plate.x + _EYELET, plate.right - _EYELET):
            chain = Rect(x - _CHAIN_WIDTH / 2, top - hoist, _CHAIN_WIDTH, plate.y + _EYELET - top)
            rect, width, height = _pixels(canvas, chain)
            canvas.stretched(_ChainArt(width, height, canvas.scale, fades=not over), rect, tint)


def draw_stack_plate(
    canvas: Canvas,
    plate: Rect,
    caption: str,
    stack: Stack | None,
    *,
    formed: bool,
    ring: Colour | None = None,
    tint: Colour = skin.WHITE,
    arrival: float = 1.0,
) -> None:
    """A stack that the grid shows gets a word and a bright edge as well as a glow."""
    if formed:
        draw_glow(canvas, plate.inset(-0.35 * plate.width, -0.25 * plate.height), EMBER, 1.6)
    _draw_plate(canvas, plate, tint)
    if formed or ring:
        canvas.panel(
            plate,
            EMBER.faded(0.05 if formed else 0),
            ring or SPARK,
            radius=7,
            outline_width=2,
            lower_fill=EMBER.faded(0.3 if formed else 0),
        )
    header = Rect(plate.x, plate.y + 6, plate.width, 14)
    canvas.label(caption, header, skin.CAPTION, SPARK if formed else SPARK.mixed(EMBER, 0.3).faded(0.8))
    if stack is not None:
        size = stack.pattern.width, stack.pattern.height
        room, piece = inside_of(plate), piece_size(plate, size)
        _draw_stack(canvas, stack, room.centre, piece, tint.faded(arrival))


def plate_caption(slot: int, plate: Rect, *, formed: bool) -> str:
    return _("STRIKE {number}").format(number=slot + 1) if formed and plate.width >= 92 else str(slot + 1)


def draw_in_hand(canvas: Canvas, stack: Stack, centre: Point, piece: float) -> None:
    """On a plate of its own, so that it stands out from the grid under it."""
    plate = Rect.around(centre, piece * stack.pattern.width + 24, piece * stack.pattern.height + 24)
    _draw_plate(canvas, plate, skin.WHITE.faded(0.94))
    _draw_stack(canvas, stack, centre, piece, skin.WHITE)


def draw_pattern(canvas: Canvas, plate: Rect, floor: Metals, opacity: float) -> None:
    tint, inner = skin.WHITE.faded(opacity), plate.inset(12)
    _draw_plate(canvas, plate, tint)
    canvas.picture(partial(MouldArt, floor), plate.centre, max(inner.width, inner.height), tint)


def _draw_stack(canvas: Canvas, stack: Stack, centre: Point, piece: float, tint: Colour) -> None:
    width, height = piece * stack.pattern.width, piece * stack.pattern.height
    with canvas.clipped(Rect.around(centre, width + 2, height + 2)):  # empty pixels cost as much as any
        canvas.picture(partial(StackArt, stack.pattern), centre, max(width, height), tint)
