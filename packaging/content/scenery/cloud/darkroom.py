"""Runs a fragment shader over a whole picture."""

from functools import cache
from pathlib import Path
from typing import Any

from panda3d.core import Camera, CardMaker, GraphicsOutput, NodePath, SamplerState, Shader, Texture
from PIL import Image

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import make_buffer

_SHADERS = Path(__file__).with_name("shaders")


@cache
def _app() -> Any:
    return startup.start("Cloud pictures", (64, 64), on_screen=False)


def develop(shader: str, size: tuple[int, int], **inputs: object) -> Image.Image:
    """The shader is given `here`, from 0,0 at the top left to 1,1. Images become textures."""
    app, root, maker = _app(), NodePath("darkroom"), CardMaker("sheet")
    maker.set_frame(-1, 1, -1, 1)
    sheet = root.attach_new_node(maker.generate())
    sheet.set_two_sided(True)
    sheet.set_depth_test(False)
    sheet.node().set_final(True)
    sources = ((_SHADERS / name).read_text("utf-8") for name in ("sheet.vert", f"{shader}.frag"))
    sheet.set_shader(Shader.make(Shader.SL_GLSL, *sources))
    for name, value in inputs.items():
        sheet.set_shader_input(name, _texture(value) if isinstance(value, Image.Image) else value)
    buffer, _ = make_buffer(app, size)
    buffer.clear_render_textures()
    buffer.add_render_texture(result := Texture(), GraphicsOutput.RTM_copy_ram)
    camera = root.attach_new_node(Camera("darkroom"))
    camera.node().set_cull_bounds(sheet.get_bounds())
    buffer.make_display_region().set_camera(camera)
    buffer.set_active(True)
    app.graphicsEngine.render_frame()
    app.graphicsEngine.remove_window(buffer)
    return Image.frombytes("RGBA", size, bytes(result.get_ram_image_as("RGBA")))


def _texture(image: Image.Image) -> Texture:
    texture = Texture()
    texture.setup_2d_texture(*image.size, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image_as(image.convert("RGBA").tobytes(), "RGBA")
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture
