"""Clouds: a few large balls that bud smaller ones, lit as one relief."""

import math
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from content.scenery.studio import run_shader, shader_text
from mazeblocks.kinds.cloud.view.places import CLOUDLET, CUMULUS
from mazeblocks.ui.toolkit.rect import Rect

_DENSITY = 2  # pixels to a unit
_DEEPEST, _RELIEF = -60, 330  # the heights that the relief map spans


class Ball(NamedTuple):
    x: float
    y: float
    z: float
    radius: float


_HEAP = (
    (0, 0, -10, 215), (-200, 60, -14, 150), (215, 70, -14, 160), (-150, -110, 0, 125), (150, -105, -4, 125),
    (-52, -180, 26, 106), (122, -196, 6, 84), (-214, -178, 36, 82), (246, -160, 22, 74), (-280, -40, 20, 72),
    (300, -20, 34, 82), (-322, 62, 54, 70), (372, 92, 40, 70), (-384, 138, 44, 50), (-436, 168, 40, 32),
    (452, 150, 36, 44), (506, 176, 30, 24), (-284, 158, 100, 62), (306, 156, 104, 64), (-350, 186, 100, 34),
    (388, 180, 96, 36), (-170, 176, 70, 80), (176, 176, 70, 80), (0, 170, 56, 104),
    (-92, 204, 60, 58), (96, 204, 60, 58),
)  # fmt: skip
_SMALL_HEAP = (
    (-20, -12, 0, 60), (62, 10, 20, 44), (-88, 22, 24, 36), (122, 30, 10, 26), (-138, 36, 10, 20),
    (0, 34, 56, 34),
)  # fmt: skip


def _budded(ball: Ball, dice: Random, buds: tuple[int, ...]) -> Iterator[Ball]:
    yield ball
    for _ in range(buds[0] if buds and ball.radius > 7 else 0):
        around, towards = dice.uniform(-0.4, math.pi + 0.4), dice.uniform(0, 0.38 * len(buds))
        radius = ball.radius * min(dice.uniform(0.32, 0.54), 52 / ball.radius)
        out = ball.radius - radius * 0.55
        x, y = out * math.cos(around) * math.cos(towards), -out * math.sin(around) * math.cos(towards)
        yield from _budded(
            Ball(ball.x + x, ball.y + y, ball.z + out * math.sin(towards), radius), dice, buds[1:]
        )


@cache
def _dome() -> Image.Image:
    """A ball's slopes in red and green, its height in blue, and its outline."""
    image = Image.new("RGBA", (256, 256))
    for column in range(256):
        for row in range(256):
            left = 1 - ((column - 127.5) ** 2 + (row - 127.5) ** 2) / 128**2
            image.putpixel(
                (column, row), (column, row, round(255 * math.sqrt(max(0, left))), 255 * (left > 0))
            )
    return image


def _relief(balls: list[Ball], frame: Rect) -> Image.Image:
    size = int(frame.width * _DENSITY), int(frame.height * _DENSITY)
    relief = Image.new("RGBA", size, (128, 128, 0, 0))
    for x, y, z, radius in balls:
        side = max(2, round(2 * radius * _DENSITY))
        left, top = round((x - radius - frame.x) * _DENSITY), round((y - radius - frame.y) * _DENSITY)
        red, green, dome, outline = _dome().resize((side, side), Image.Resampling.NEAREST).split()
        height = dome.point(
            [round((z + radius * level / 255 - _DEEPEST) * 255 / _RELIEF) for level in range(256)]
        )
        there = relief.crop((left, top, left + side, top + side)).getchannel("B")
        nearer = ImageChops.subtract(height, there).point([0] + [255] * 255)
        relief.paste(
            Image.merge("RGBA", (red, green, height, outline)),
            (left, top),
            ImageChops.darker(nearer, outline),
        )
    return relief


def _blurred(relief: Image.Image, units: float) -> Image.Image:
    blur = ImageFilter.GaussianBlur(units * _DENSITY)
    return Image.merge("RGBA", [channel.filter(blur) for channel in relief.split()])


def _lit(
    heap: tuple[tuple[int, ...], ...], frame: Rect, base: tuple[float, ...], grain: float
) -> Image.Image:
    dice = Random(3)
    relief = _relief([bud for ball in heap for bud in _budded(Ball(*ball), dice, (12, 5, 1))], frame)
    blurs = {"fine": 0.9, "soft": 0.42 * grain, "broad": 2.2 * grain}
    maps = {name: _blurred(relief, units) for name, units in blurs.items()}
    return run_shader(
        shader_text("cloud/vapour.frag"), relief.size, frame=tuple(frame), base=base, grain=grain, **maps
    )


@cache
def _cumulus() -> Image.Image:
    return _lit(_HEAP, CUMULUS, (198, 54, 64), 8.0)


def cumulus() -> Image.Image:
    return _cumulus().convert("RGB")


def billows() -> Image.Image:
    """How far each part of the cumulus stands out, in red, and its cover, in blue."""
    _, _, cover, standing_out = _cumulus().split()
    return Image.merge("RGB", (standing_out, standing_out, cover)).reduce(4)


def cloudlet() -> Image.Image:
    return _lit(_SMALL_HEAP, CLOUDLET, (48, 0, 44), 6.0).convert("RGB")
