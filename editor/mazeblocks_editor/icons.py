"""The editor's icons, drawn as those of the game are."""

from mazeblocks.ui.toolkit.pen import Pen, arc, spikes
from mazeblocks.ui.toolkit.skin import CLEAR


def page(pen: Pen) -> None:
    pen.outline([(5, 2.5), (14, 2.5), (19, 7.5), (19, 21.5), (5, 21.5)])
    pen.line([(13.5, 3), (13.5, 8), (18.5, 8)], 1.6)


def disk(pen: Pen) -> None:
    pen.outline([(3.5, 3.5), (16.5, 3.5), (20.5, 7.5), (20.5, 20.5), (3.5, 20.5)])
    pen.line([(8, 20), (8, 13.5), (16, 13.5), (16, 20)], 1.8)
    pen.line([(8, 4), (8, 8), (14, 8)], 1.8)


def disks(pen: Pen) -> None:
    pen.outline([(7, 2.5), (18, 2.5), (21.5, 6), (21.5, 17), (7, 17)], 1.8)
    pen.line([(11, 16.5), (11, 11), (17.5, 11), (17.5, 16.5)], 1.6)
    pen.line([(2.5, 7), (2.5, 21.5), (17, 21.5)], 1.8)


def eraser(pen: Pen) -> None:
    pen.outline([(14, 3.5), (21.5, 11), (12, 20.5), (7, 20.5), (2, 15.5)])
    pen.shape([(14, 3.5), (21.5, 11), (15.5, 17), (8, 9.5)])
    pen.line([(12, 20.5), (21, 20.5)])


def dice(pen: Pen) -> None:
    pen.box(2.5, 2.5, 19, 19, 4)
    for spot in ((7.5, 7.5), (16.5, 7.5), (12, 12), (7.5, 16.5), (16.5, 16.5)):
        pen.disc(spot, 1.8, CLEAR)


def _round_arrow(pen: Pen, facing: int) -> None:
    for stroke in ([*arc((12, 12.5), 8, 25, 320), (20.5, 9)], [(20.5, 3.5), (20.5, 9), (15, 9)]):
        pen.line([(12 + facing * (x - 12), y) for x, y in stroke], 2.1)


def rotate_right(pen: Pen) -> None:
    _round_arrow(pen, 1)


def rotate_left(pen: Pen) -> None:
    _round_arrow(pen, -1)


def _mirror(pen: Pen, order: int) -> None:
    def placed(*points: tuple[float, float]) -> list[tuple[float, float]]:
        return [(point[::order][0], point[::order][1]) for point in points]

    pen.line(placed((12, 2), (12, 22)), 1.4)
    pen.shape(placed((1.5, 5.5), (9.5, 12), (1.5, 18.5)))
    pen.outline(placed((21.5, 7), (15.5, 12), (21.5, 17)), 1.6)


def mirror_left_right(pen: Pen) -> None:
    _mirror(pen, 1)


def mirror_up_down(pen: Pen) -> None:
    _mirror(pen, -1)


def pencil(pen: Pen) -> None:
    pen.outline([(3.5, 20.5), (4.5, 15), (16, 3.5), (20.5, 8), (9, 19.5)], 1.8)
    pen.line([(13.5, 6.5), (17.5, 10.5)], 1.6)


def box(pen: Pen) -> None:
    pen.box(2.5, 4.5, 19, 15, 2)


def bucket(pen: Pen) -> None:
    pen.outline([(10, 3), (18, 11), (10, 19), (2, 11)], 1.8)
    pen.shape([(2, 11), (18, 11), (10, 19)])
    pen.disc((20.5, 18.5), 2.4)


def marquee(pen: Pen) -> None:
    for x, inward in ((3, 5), (21, -5)):
        for y, downward in ((4, 5), (20, -5)):
            pen.line([(x + inward, y), (x, y), (x, y + downward)])


def spark(pen: Pen) -> None:
    pen.shape(spikes((10, 14), (9.5, 3), 4))
    pen.shape(spikes((19, 5), (4.5, 1.5), 4))


def dustbin(pen: Pen) -> None:
    pen.line([(6, 7), (7, 21), (17, 21), (18, 7)], 1.8)
    pen.line([(3.5, 6.5), (20.5, 6.5)], 1.8)
    pen.line([(9, 6), (9, 3), (15, 3), (15, 6)], 1.6)
