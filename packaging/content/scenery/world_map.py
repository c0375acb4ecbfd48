"""Bakes the map's pictures. Islands are baked with their lights off, and each group of lights by itself."""

from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache, partial
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from content.scenery.map.doors import DOORS
from content.scenery.map.footings import FOOTINGS_AND_SPANS
from content.scenery.map.islands import ISLANDS
from content.scenery.map.lights import switched_off
from content.scenery.map.mountain import mountain
from content.scenery.site import BuildingSite, Composition, Lighting
from content.scenery.studio import Studio
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.cutouts import FRAMES, MOUNTAIN, PITCH, cutout_file
from mazeblocks.themes.theme import Palette

Pixels = NDArray[np.float64]

_ISLANDS = ISLANDS | {MOUNTAIN: (mountain, 0xA8BCF0, 0x1C2450)}
_MASONRY = Lighting(light=0xF0ECF0, shade=0x48445C, mist=(-4.4, -0.1), pitch=PITCH)
_DOOR = Lighting(light=0xE8E0FF, shade=0x403868, mist=(-9, -8), pitch=PITCH)
_GREY = 0x60  # dark enough that a glow in front of it is seldom clipped
_HAZIEST = 0.74  # the studio's distance leaves this much of a solid at the top of a picture


def _built(name: str, lights: str | None) -> BuildingSite:
    """`lights` is the group of an island's that is on."""
    frame, chance = FRAMES[name], Random(7)
    lighting = _DOOR if name in DOORS else _MASONRY
    if name in _ISLANDS:
        lighting = Lighting(*_ISLANDS[name][1:], mist=(-4.6, -0.2), pitch=PITCH)
    composition = Composition(name, frame.height, ((0, 0), (0, 0)), ())
    site = BuildingSite(name, composition, frame.width / frame.height, lighting)
    origin = site.under((-frame.left - frame.width / 2, frame.top + frame.height / 2))
    match name.split("-"):
        case ["on", footing, *lit]:
            FOOTINGS_AND_SPANS[footing][0](origin if lit else switched_off(origin), chance)
        case ["between", footing]:
            FOOTINGS_AND_SPANS[footing][1](origin.turned(45), chance)
        case _ if name in DOORS:
            DOORS[name](origin)
        case _:
            _ISLANDS[name][0](lambda group: origin if group == lights else switched_off(origin), chance)
    return site


@lru_cache(maxsize=2)
def _rendered(name: str, lights: str | None, air: int) -> Pixels:
    palette = Palette(*[rgb(air * 0x010101)] * len(fields(Palette)))
    picture = Studio().picture(_built(name, lights), palette, FRAMES[name].pixels, 2)
    return np.asarray(picture, np.float64) / 255


def _fade(length: int, margin: float) -> Pixels:
    from_edge = np.minimum(np.arange(length), np.arange(length)[::-1])
    return np.asarray(np.clip(from_edge / margin, 0, 1))


def _solid(name: str) -> Pixels:
    """Renders it on black and on grey: the difference gives its opacity, which is stored to the right."""
    on_grey, on_black = _rendered(name, None, _GREY), _rendered(name, None, 0)
    solid = np.clip(1 - (on_grey - on_black).max(axis=2, keepdims=True) * 255 / _GREY, 0, 1)
    cleared = np.minimum(1 / _HAZIEST, 1 / np.maximum(solid, 0.01))
    colours = np.minimum(1, on_black * cleared)
    opacity = np.maximum(solid * cleared, colours.max(axis=2, keepdims=True))  # a glow has no solid in it
    width, height = FRAMES[name].pixels
    fade = np.outer(_fade(height, 12), _fade(width, 1 if name.startswith("between") else 8))[..., None]
    return np.hstack([colours * fade, (opacity * fade).repeat(3, axis=2)])


def _light(name: str) -> Pixels:
    """What switching it on adds to its island."""
    island, group = name.split("-")
    frame, whole = FRAMES[name], FRAMES[island]
    dark = _rendered(island, None, 0)
    added = np.clip(_rendered(island, group, 0) - dark, 0, 1)
    left, top = (round((frame[axis] - whole[axis]) * whole.detail) for axis in (0, 1))
    width, height = frame.pixels
    inside = np.pad(added, ((0, height), (0, width), (0, 0)))[top : top + height, left : left + width]
    return np.asarray(inside * np.outer(_fade(height, 24), _fade(width, 24))[..., None])


def _save(name: str) -> None:
    pixels = _light(name) if FRAMES[name].is_light else _solid(name)
    image = Image.fromarray((pixels * 255).round().astype(np.uint8))
    image.save(cutout_file(name), quality=88, optimize=True)


def jobs() -> dict[str, Callable[[], None]]:
    return {f"map/{name}": partial(_save, name) for name in FRAMES}
