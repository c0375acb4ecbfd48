"""The cloud's small signs, as icons."""

from mazeblocks.kinds.cloud.play import look
from mazeblocks.ui.toolkit.pen import Pen, arc, spikes

_MIDDLE = (12, 12)
_ARROW = [(8.2, 11), (12, 7.2), (15.8, 11), (12, 7.2), (12, 16.8)]
_DROP = [(12, 2), *arc((12, 15), 6.8, -32, 212)]


def marker(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11, look.PALE.faded(0.75))
    pen.disc(_MIDDLE, 10.3, look.INK.faded(0.8))
    pen.line(_ARROW, 1.4)


def lit_marker(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11)
    pen.line(_ARROW, 2, look.INK)


def dot(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11, look.INK)
    pen.disc(_MIDDLE, 8)


def dashed_ring(pen: Pen) -> None:
    for start in range(0, 360, 30):
        pen.line(arc(_MIDDLE, 11, start, start + 15), 0.8)


def arrowhead(pen: Pen) -> None:
    pen.line([(5, 17), (12, 9), (19, 17)], 4)


def cross(pen: Pen) -> None:
    for width, colour in ((7, look.INK), (3.4, look.PALE)):
        pen.line([(6, 6), (18, 18)], width, colour)
        pen.line([(6, 18), (18, 6)], width, colour)


def pause(pen: Pen) -> None:
    pen.disc(_MIDDLE, 11.5, look.PALE)
    pen.disc(_MIDDLE, 10.3, look.INK)
    for x in (9.2, 14.8):
        pen.line([(x, 8), (x, 16)], 2.6, look.PALE)


def first_visit(pen: Pen) -> None:
    """A bracket for the corner where the visits begin."""
    pen.line([(4, 20), *arc((10, 10), 6, 180, 270), (20, 4)], 2.6)
    pen.disc((13, 13), 2.8)


def drop(pen: Pen) -> None:
    pen.shape(_DROP)


def empty_drop(pen: Pen) -> None:
    pen.shape(_DROP, look.INK.faded(0.45))
    pen.outline(_DROP, 1.6)


def spare_drop(pen: Pen) -> None:
    """For a field that may have rain, but need not."""
    for point in (_DROP[0], (15, 6.6), (9, 6.6), *_DROP[1::4]):
        pen.disc(point, 1.1)


def streak(pen: Pen) -> None:
    pen.shape([(12, 0), (12.55, 22), (12, 24), (11.45, 22)])


def sparkle(pen: Pen) -> None:
    pen.shape(spikes(_MIDDLE, (12, 2.6), 4))


def ripple(pen: Pen) -> None:
    pen.outline([(x, 12 + (y - 12) * 0.3) for x, y in arc(_MIDDLE, 11, 0, 360)], 0.6)


def returning(pen: Pen) -> None:
    """Vapour on its way up."""
    for x in (6, 12, 18):
        pen.line([(x, 21), (x - 1.3, 17.5), (x + 1.3, 13), (x, 9.5), (x, 5)], 1.4)
        pen.line([(x - 2, 6.5), (x, 4), (x + 2, 6.5)], 1.4)
