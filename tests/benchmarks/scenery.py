"""Measures loading each scenery's plate. From the checkout: python -m tests.benchmarks.scenery

Times are CPU milliseconds, from the file to a texture's pixels. The exit status is 1 if the target is missed.
"""

import sys
import time
from statistics import median

from mazeblocks.engine.drawing.textures import texture_of
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.themes.theme import theme_named, theme_names

WINDOWS = [(420, 800), (1280, 720), (1920, 1080), (3440, 1440)]
TARGET = 60  # milliseconds, at 1280x720


def load(scenery, window):
    began = time.process_time()
    texture = texture_of(SceneryPlate.covering(scenery, *window))
    return 1000 * (time.process_time() - began), texture.get_ram_image_size()


def main():
    sceneries = sorted({theme_named(name).scenery for name in theme_names()} - {None})
    slowest = {}
    for window in WINDOWS:
        times, sizes = zip(*(load(scenery, window) for scenery in sceneries), strict=True)
        slowest[window] = max(times)
        name = "x".join(map(str, window))
        print(
            f"{name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms, {max(sizes) / 1e6:.1f} MB"
        )
    return slowest[1280, 720] > TARGET


if __name__ == "__main__":
    sys.exit(main())
