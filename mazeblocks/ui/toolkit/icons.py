"""Icons, each a function that draws on a grid of 24 by 24 units. Fonts cannot be trusted to have them."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from mazeblocks.ui.toolkit.pen import Pen, arc, spikes
from mazeblocks.ui.toolkit.skin import CLEAR

Icon = Callable[[Pen], None]
_MIDDLE = (12, 12)


@dataclass(frozen=True)
class IconArt:
    icon: Icon
    size: int

    def paint(self) -> Image.Image:
        pen = Pen(self.size, (24, 24))
        self.icon(pen)
        return pen.picture()


def _hooked_arrow(pen: Pen, facing: int) -> None:
    for stroke in ([(4, 9), *arc((14.5, 14.5), 5.5, -90, 90), (10, 20)], [(9, 4), (4, 9), (9, 14)]):
        pen.line([(12 + facing * (12 - x), y) for x, y in stroke], 2)


def undo(pen: Pen) -> None:
    _hooked_arrow(pen, -1)


def redo(pen: Pen) -> None:
    _hooked_arrow(pen, 1)


def folder(pen: Pen) -> None:
    pen.outline([(2.5, 5), (9, 5), (11.5, 8), (21.5, 8), (21.5, 19.5), (2.5, 19.5)])


def up(pen: Pen) -> None:
    pen.line([(12, 20), (12, 5)], 2.4)
    pen.line([(5.5, 11), (12, 4.5), (18.5, 11)], 2.4)


def reset(pen: Pen) -> None:
    pen.line(arc((12.3, 12.3), 8.7, -148, 160))
    pen.line([(4, 2.6), (4.2, 8.4), (10, 8.4)])


def shuffle(pen: Pen) -> None:
    for flip in (1, -1):
        for stroke in ([(4, 5), (7.5, 5), (15, -5), (20, -5)], [(17.5, -7.8), (20.3, -5), (17.5, -2.2)]):
            pen.line([(x, 12 + flip * y) for x, y in stroke], 1.7)


def arrow(pen: Pen) -> None:
    pen.line([(3, 12), (21, 12)])
    pen.line([(14.5, 5.5), (21, 12), (14.5, 18.5)])


def copy(pen: Pen) -> None:
    pen.outline([(9, 9), (21, 9), (21, 21), (9, 21)])
    pen.line([(5, 15), (3, 15), (3, 3), (15, 3), (15, 5)])


def paste(pen: Pen) -> None:
    pen.outline([(5, 4.5), (19, 4.5), (19, 21.5), (5, 21.5)])
    pen.box(8, 1.5, 8, 6, 1.5)


def peak(pen: Pen) -> None:
    pen.shape([(0, 20), (9, 2), (14, 12), (17, 8), (24, 20)])


def hint(pen: Pen) -> None:
    pen.outline([(9, 17), *arc((12, 9.5), 6.5, 130, 410), (15, 17)])
    pen.line([(9.8, 21), (14.2, 21)])


def levels(pen: Pen) -> None:
    for x in (3, 13.5):
        for y in (3, 13.5):
            pen.box(x, y, 7.5, 7.5, 1.8)


def settings(pen: Pen) -> None:
    pen.shape(spikes(_MIDDLE, (10.8, 10.8, 8, 7.8, 8, 10.8), 7))
    pen.disc(_MIDDLE, 3.8, CLEAR)


def globe(pen: Pen) -> None:
    rim = arc(_MIDDLE, 9.5, 0, 360)
    for line in rim, [(12 + 0.45 * (x - 12), y) for x, y in rim], [(2.5, 12), (21.5, 12)]:
        pen.line(line, 1.6)


def question(pen: Pen) -> None:
    pen.line([*arc((12, 8), 4.8, 185, 410), (12, 14), (12, 15.2)], 1.9)
    pen.disc((12, 19.8), 1.3)


def star(pen: Pen) -> None:
    corners = spikes((12, 12.8), (10.5, 4.8), 5)
    pen.shape(corners)
    pen.outline(corners, 1.5)


def empty_star(pen: Pen) -> None:
    pen.outline(spikes((12, 12.8), (10.5, 4.8), 5), 1.5)


def back(pen: Pen) -> None:
    pen.line([(15, 5), (8, 12), (15, 19)], 2)


def onward(pen: Pen) -> None:
    pen.line([(9, 5), (16, 12), (9, 19)], 2)


def close(pen: Pen) -> None:
    pen.line([(6, 6), (18, 18)], 2)
    pen.line([(18, 6), (6, 18)], 2)


def minus(pen: Pen) -> None:
    pen.line([(5, 12), (19, 12)], 2)


def plus(pen: Pen) -> None:
    minus(pen)
    pen.line([(12, 5), (12, 19)], 2)


def tick(pen: Pen) -> None:
    pen.line([(4.5, 12.5), (9.5, 17.5), (19.5, 6.5)], 2.2)


def warning(pen: Pen) -> None:
    pen.outline([(12, 3.5), (22, 20.5), (2, 20.5)])
    pen.line([(12, 10), (12, 14)])
    pen.disc((12, 17.3), 1.2)


def padlock(pen: Pen) -> None:
    pen.line([(7.5, 11), *arc((12, 7.5), 4.5, 180, 360), (16.5, 11)], 2.6)
    pen.box(4, 10.5, 16, 12, 2.5)
    pen.disc((12, 15.3), 1.9, CLEAR)
    pen.line([(12, 16), (12, 18.8)], 1.6, CLEAR)


def exchange(pen: Pen) -> None:
    pen.line([(3, 12), (21, 12)], 2.6)
    pen.line([(8, 7), (3, 12), (8, 17)], 2.6)
    pen.line([(16, 7), (21, 12), (16, 17)], 2.6)


def hand(pen: Pen) -> None:
    """Its fingertip is at 9, 2."""
    pen.line([(9, 3), (9, 15)], 3.2)
    for x, top in ((12.3, 9.5), (15.5, 10.3), (18.6, 11.6)):
        pen.line([(x, top), (x, 16)], 2.9)
    pen.line([(4, 13), (9, 19.5)], 3)
    pen.box(7.4, 13, 12.7, 9.5, 4)


def play(pen: Pen) -> None:
    corners = [(8, 5), (19.5, 12), (8, 19)]
    pen.shape(corners)
    pen.outline(corners, 1.5)


def pause(pen: Pen) -> None:
    for x in (6, 14):
        pen.box(x, 4.5, 4, 15, 1.2)


def _step(pen: Pen, facing: int) -> None:
    pen.shape([(12 + facing * across, y) for across, y in ((-6, 5.5), (4, 12), (-6, 18.5))])
    pen.line([(12 + facing * 6, 6), (12 + facing * 6, 18)], 2)


def step_back(pen: Pen) -> None:
    _step(pen, -1)


def step_on(pen: Pen) -> None:
    _step(pen, 1)


def camera(pen: Pen) -> None:
    pen.outline([(2.5, 6.5), (15.5, 6.5), (15.5, 17.5), (2.5, 17.5)])
    pen.outline([(15.5, 12), (21.5, 7.5), (21.5, 16.5)])
