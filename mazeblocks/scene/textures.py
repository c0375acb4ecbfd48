"""Textures of painted art, kept while they are in use or were so lately."""

from functools import lru_cache

from panda3d.core import SamplerState, Texture
from PIL import Image

from mazeblocks.ui.sheet import Art


@lru_cache(maxsize=192)
def texture_of(art: Art, *, shrinks: bool = False) -> Texture:
    """`shrinks` is for art that lies on the table, and so is not shown pixel for pixel."""
    image = art.paint()
    image = Image.merge("RGBA", [image] * 4) if image.mode == "L" else image.convert("RGBa")
    blue_first = Image.merge("RGBA", [image.split()[band] for band in (2, 1, 0, 3)])
    texture = Texture()
    texture.setup_2d_texture(image.width, image.height, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(blue_first.tobytes())  # top row first, as the shaders expect
    texture.set_minfilter(SamplerState.FT_linear_mipmap_linear if shrinks else SamplerState.FT_nearest)
    texture.set_magfilter(SamplerState.FT_linear if shrinks else SamplerState.FT_nearest)
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
