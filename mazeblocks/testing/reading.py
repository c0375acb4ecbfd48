"""Reads the texts off a frame, from the very shapes that the renderer is given."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazeblocks.ui.toolkit.canvas import LINE_SPACING, Panel, Sprite
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.text.lettering import Lettering
from mazeblocks.ui.toolkit.text.wrapping import rejoined

_HIDING = 0.9  # a panel of this opacity leaves nothing under it to read
_ROUNDING = 2  # pixels


class _Line(NamedTuple):
    order: int  # among the shapes
    sprite: Sprite
    art: Lettering

    @property
    def letters(self) -> Rect:
        """Without the picture's margins."""
        rect = self.sprite.rect
        return Rect.around(rect.centre, rect.width - 2 * self.art.padding, self.art.font.size / 2)

    def continues(self, above: "_Line") -> bool:
        """Whether it is the next line of the same paragraph."""
        pitch = self.art.font.size * LINE_SPACING
        drop = self.letters.y - above.letters.y
        return (
            (self.order - 1, self.art.font, self.sprite.tint)
            == (above.order, above.art.font, above.sprite.tint)
            and abs(drop - pitch) < _ROUNDING
            and self.letters.overlaps(above.letters.moved(0, drop))
        )


def visible_texts(shapes: Sequence[Panel | Sprite]) -> list[str]:
    """In drawing order, with the lines of each paragraph joined again."""
    texts: list[str] = []
    above = None
    for line in _legible_lines(shapes):
        if above is not None and line.continues(above):
            texts[-1] = rejoined(texts[-1], line.art.text)
        else:
            texts.append(line.art.text)
        above = line
    return texts


def _legible_lines(shapes: Sequence[Panel | Sprite]) -> Iterator[_Line]:
    covers = {
        order: shape.rect.cut_to(shape.clip)
        for order, shape in enumerate(shapes)
        if isinstance(shape, Panel) and shape.fill.alpha >= _HIDING
    }
    for order, shape in enumerate(shapes):
        if isinstance(shape, Sprite) and isinstance(shape.art, Lettering) and shape.tint.alpha > 0:
            line = _Line(order, shape, shape.art)
            covered = any(cover.overlaps(line.letters) for later, cover in covers.items() if later > order)
            if shape.clip.holds(line.letters.centre) and not covered:
                yield line
