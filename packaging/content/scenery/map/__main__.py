"""python -m scenery.map [NAME...], with editor/ on the path."""

import argparse

import numpy as np
from PIL import Image

from content.scenery.kit.site import BuildingSite, Composition
from content.scenery.map import furniture, islands
from content.scenery.studio import Studio
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import CUTOUT_SIZES, cutout_file
from mazeblocks.themes.theme import Palette

_SUBJECTS = islands.SUBJECTS | furniture.SUBJECTS
_GREY = 0x60  # dark enough that a glow in front of it is seldom clipped
_HAZIEST = 0.74  # the studio's distance leaves this much of a solid at the top of a picture


def bake(studio: Studio, name: str) -> Image.Image:
    """It is taken in black air and in grey. What shows of the difference is what it lets through."""
    (units, pixels), (mood, build) = CUTOUT_SIZES[name], _SUBJECTS[name]
    site = BuildingSite(name, Composition(name, units, ((0, 0), (0, 0)), ()), 1, mood)
    build(site)
    on_black, on_grey = (
        np.asarray(studio.picture(site, Palette(*[rgb(air * 0x010101)] * 8), (pixels, pixels), 2)) / 255
        for air in (0, _GREY)
    )
    solid = np.clip(1 - (on_grey - on_black).max(axis=2, keepdims=True) * 255 / _GREY, 0, 1)
    cleared = np.minimum(1 / _HAZIEST, 1 / np.maximum(solid, 0.01))
    colours = np.minimum(1, on_black * cleared)
    opacity = np.maximum(solid * cleared, colours.max(axis=2, keepdims=True))  # a glow has no solid in it
    from_edge = np.minimum(np.arange(pixels), np.arange(pixels)[::-1])
    fade = np.clip(np.minimum.outer(from_edge, from_edge) / (pixels * 0.03), 0, 1)[..., None]
    both = np.hstack([colours * fade, (opacity * fade).repeat(3, axis=2)])
    return Image.fromarray((both * 255).round().astype(np.uint8))


def main() -> None:
    parser = argparse.ArgumentParser("python -m scenery.map", description="Bakes the map's pictures.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a picture; all of them if none is named")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in _SUBJECTS]:
        parser.error(f"there is no picture {unknown[0]!r}; choose from {', '.join(_SUBJECTS)}")
    studio = Studio()
    for name in names or _SUBJECTS:
        file = cutout_file(name)
        bake(studio, name).save(file, quality=90, subsampling=0, optimize=True)
        print(f"{file} {file.stat().st_size // 1000} KB", flush=True)


if __name__ == "__main__":
    main()
