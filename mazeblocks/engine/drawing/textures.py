"""Textures of painted art, kept while they are in use or were so lately."""

from functools import lru_cache

from panda3d.core import SamplerState, Texture
from PIL import Image

from mazeblocks.themes.cutouts import Cutout
from mazeblocks.themes.materials import Material
from mazeblocks.themes.plates import SceneryPlate
from mazeblocks.ui.toolkit.canvas import Art


def texture_of(art: Art, *, smooth: bool = False, shrinks: bool = False) -> Texture:
    """`smooth` is for art that is not shown pixel for pixel, and `shrinks` for art that lies on the board."""
    if isinstance(art, Cutout):
        return _cutout_texture(art)
    if isinstance(art, Material):
        return _material_texture(art)
    return _plate_texture(art) if isinstance(art, SceneryPlate) else _small_texture(art, smooth, shrinks)


@lru_cache(maxsize=192)
def _small_texture(art: Art, smooth: bool, shrinks: bool) -> Texture:
    image = art.paint()
    image = Image.merge("RGBa", [image] * 4) if image.mode == "L" else image.convert("RGBA").convert("RGBa")
    texture = _texture(image, Texture.F_rgba8, "BGRa")
    if shrinks:
        texture.minfilter = SamplerState.FT_linear_mipmap_linear
    elif not smooth:
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    return texture


@lru_cache(maxsize=1)
def _plate_texture(plate: SceneryPlate) -> Texture:
    return _texture(plate.paint(), Texture.F_rgb8, "BGR")


@lru_cache(maxsize=1)
def _material_texture(material: Material) -> Texture:
    texture = _texture(material.paint(), Texture.F_rgb8, "BGR")
    texture.wrap_u = texture.wrap_v = SamplerState.WM_repeat
    return texture


@lru_cache(maxsize=32)
def _cutout_texture(cutout: Cutout) -> Texture:
    return _texture(cutout.paint(), Texture.F_rgba8, "BGRa")


def _texture(image: Image.Image, form: int, order: str) -> Texture:
    """Panda3D's own, since Ursina's would keep a second copy of the pixels."""
    texture = Texture("picture")
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, form)
    texture.set_ram_image(image.tobytes("raw", order, 0, -1))
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
