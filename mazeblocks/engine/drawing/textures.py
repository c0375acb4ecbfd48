"""Textures of painted art, kept while they are in use or were so lately."""

from functools import lru_cache

from panda3d.core import SamplerState
from panda3d.core import Texture as EngineTexture
from PIL import Image
from ursina import Texture

from mazeblocks.themes.cutouts import Cutout
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.ui.toolkit.canvas import Art


def texture_of(art: Art, *, smooth: bool = False, shrinks: bool = False) -> Texture | EngineTexture:
    """`smooth` is for art that is not shown pixel for pixel, and `shrinks` for art that lies on the board."""
    if isinstance(art, Cutout):
        return _cutout_texture(art)
    return _plate_texture(art) if isinstance(art, SceneryPlate) else _small_texture(art, smooth, shrinks)


@lru_cache(maxsize=192)
def _small_texture(art: Art, smooth: bool, shrinks: bool) -> Texture:
    image = art.paint()
    premultiplied = [image] * 4 if image.mode == "L" else image.convert("RGBA").convert("RGBa").split()
    texture = Texture(Image.merge("RGBA", premultiplied), filtering="bilinear" if smooth or shrinks else None)
    if shrinks:
        texture.filtering = "mipmap"
    texture.repeat = SamplerState.WM_clamp
    return texture


@lru_cache(maxsize=1)
def _plate_texture(plate: SceneryPlate) -> EngineTexture:
    """A plate is as large as the window. Ursina's texture would keep a second copy of it."""
    return _engine_texture(plate.paint(), EngineTexture.F_rgb8, "BGR")


@lru_cache(maxsize=20)
def _cutout_texture(cutout: Cutout) -> EngineTexture:
    return _engine_texture(cutout.paint(), EngineTexture.F_rgba8, "BGRa")


def _engine_texture(image: Image.Image, form: int, order: str) -> EngineTexture:
    texture = EngineTexture("picture")
    texture.setup_2d_texture(*image.size, EngineTexture.T_unsigned_byte, form)
    texture.set_ram_image(image.tobytes("raw", order, 0, -1))
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
