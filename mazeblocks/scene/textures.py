"""Textures of painted art, kept while they are in use or were so lately."""

from functools import lru_cache

from panda3d.core import SamplerState
from PIL import Image
from ursina import Texture

from mazeblocks.gui.canvas import Art


@lru_cache(maxsize=192)
def texture_of(art: Art, *, smooth: bool = False, shrinks: bool = False) -> Texture:
    """`smooth` is for art that is not shown pixel for pixel, and `shrinks` for art that lies on the table."""
    image = art.paint()
    premultiplied = [image] * 4 if image.mode == "L" else image.convert("RGBA").convert("RGBa").split()
    texture = Texture(Image.merge("RGBA", premultiplied), filtering="bilinear" if smooth or shrinks else None)
    if shrinks:
        texture.filtering = "mipmap"
    texture.repeat = SamplerState.WM_clamp
    return texture
