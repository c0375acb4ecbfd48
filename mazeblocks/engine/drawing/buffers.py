"""Textures that are drawn into."""

from typing import Any

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    SamplerState,
    Texture,
    WindowProperties,
)

from mazeblocks.ui.toolkit.rect import Rect


def make_buffer(
    app: Any, size: tuple[int, int], *, samples: int = 0, depth: bool = False, texture: Texture | None = None
) -> tuple[Any, Texture]:
    """A texture to draw into. It keeps its pixels, and is drawn only while active.

    Buffers may share a texture.
    """
    wanted = FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 8)
    wanted.set_depth_bits(24 if depth else 0)
    wanted.set_multisamples(samples)
    flags, window = GraphicsPipe.BF_refuse_window, app.win
    buffer = app.graphicsEngine.make_output(
        app.pipe, "cache", -10, wanted, WindowProperties.size(*size), flags, window.get_gsg(), window
    )
    if buffer is None and samples:
        return make_buffer(app, size, depth=depth, texture=texture)
    buffer.disable_clears()
    buffer.set_active(False)
    texture = Texture("cache") if texture is None else texture
    texture.set_minfilter(SamplerState.FT_nearest)
    texture.set_magfilter(SamplerState.FT_nearest)
    buffer.add_render_texture(texture, GraphicsOutput.RTM_bind_or_copy)
    return buffer, texture


def fractions_of(part: Rect, whole: Rect) -> tuple[float, float, float, float]:
    """Left, right, bottom and top, from 0 to 1, which is how Panda3D takes a part of its output."""
    return (
        (part.x - whole.x) / whole.width,
        (part.right - whole.x) / whole.width,
        (whole.bottom - part.bottom) / whole.height,
        (whole.bottom - part.y) / whole.height,
    )
