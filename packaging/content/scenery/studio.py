"""Renders off screen: a built site, or one fragment shader over a whole picture."""

import math
from array import array
from functools import cache
from pathlib import Path
from typing import Any

from panda3d.core import (
    Camera,
    CardMaker,
    ColorWriteAttrib,
    DepthTestAttrib,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    PTA_LVecBase4f,
    RenderAttrib,
    SamplerState,
    Shader,
    Texture,
    Vec4,
    WindowProperties,
)
from PIL import Image

from content.scenery.pen import Coat, Finish, Position, Triangles
from content.scenery.site import BuildingSite, axes_towards
from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import make_buffer
from mazeblocks.themes.colour import rgb
from mazeblocks.themes.theme import Palette

_SHADERS = Path(__file__).with_name("shaders")
_MOST_LAMPS = 24  # as in solid.frag
Size = tuple[int, int]


class Studio:
    """Renders a site in passes: depths for creases and edges, shadows, a reflection, then the colours."""

    def __init__(self) -> None:
        self._app = _app()
        self._buffers: list[Any] = []

    def picture(self, site: BuildingSite, palette: Palette, size: Size, supersampling: int) -> Image.Image:
        large = size[0] * supersampling, size[1] * supersampling
        small = size[0] // 2, size[1] // 2
        if site.lighting.water:
            site.origin.coated(Coat(0xFFFFFF, Finish.WATER)).box(180, 180, -0.001)
        solids = site.diorama.solids.node()

        root = _root(site, palette)
        root.set_shader_input("air", self._colours(_only(root, _sheet(), "air"), small))
        outlines = _only(root, solids, "depth")
        root.set_shader_input("depths", self._depths(outlines, large))
        outlines.set_shader_inputs(**_lens("view", site.lighting.sun, _sun_reach(site)))
        root.set_shader_input("shadows", self._depths(outlines, (min(4096, 2 * max(size)),) * 2))
        root.set_shader_input("reflection", Texture())
        if site.lighting.water:
            mirrored = _only(root, solids, "solid")
            mirrored.set_shader_input("mirror", -1.0)
            root.set_shader_input("reflection", self._colours(mirrored, small))

        _only(root, _sheet(), "sky").set_depth_write(False)
        _add(root, solids, "depth").set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        _add(root, solids, "solid")  # only what the pass before left in front is shaded
        _add(root, site.diorama.halos.node(), "halo").set_depth_write(False)
        texture = self._draw(root, large, GraphicsOutput.RTM_copy_ram, GraphicsOutput.RTP_color)
        image = Image.frombuffer("RGB", large, bytes(texture.get_ram_image()), "raw", "BGRX", 0, -1)
        while self._buffers:
            self._app.graphicsEngine.remove_window(self._buffers.pop())
        return image.reduce(supersampling)

    def _colours(self, part: NodePath, size: Size) -> Texture:
        return self._draw(part.get_top(), size, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_color)

    def _depths(self, part: NodePath, size: Size) -> Texture:
        texture = self._draw(part.get_top(), size, GraphicsOutput.RTM_bind_or_copy, GraphicsOutput.RTP_depth)
        texture.minfilter = texture.magfilter = SamplerState.FT_nearest
        return texture

    def _draw(self, root: NodePath, size: Size, mode: int, plane: int) -> Texture:
        wanted, window = FrameBufferProperties(), self._app.win
        wanted.set_rgba_bits(8, 8, 8, 8)
        wanted.set_depth_bits(24)
        shape, flags = WindowProperties.size(*size), GraphicsPipe.BF_refuse_window
        buffer = self._app.graphicsEngine.make_output(
            self._app.pipe, "bake", -10, wanted, shape, flags, window.get_gsg(), window
        )
        texture = Texture()
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        buffer.add_render_texture(texture, mode, plane)
        buffer.set_clear_color((0, 0, 0, 0))
        buffer.make_display_region().set_camera(root.attach_new_node(Camera("bake")))
        self._app.graphicsEngine.render_frame()
        buffer.set_active(False)
        self._buffers.append(buffer)
        return texture


def _root(site: BuildingSite, palette: Palette) -> NodePath:
    lighting, root = site.lighting, NodePath("site")
    root.set_two_sided(True)
    root.set_attrib(startup.PREMULTIPLIED)
    root.set_attrib(DepthTestAttrib.make(RenderAttrib.M_less_equal))
    root.set_shader_inputs(
        **_lens("view", site.towards_eye, site.half_size),
        **_lens("sun", lighting.sun, _sun_reach(site)),
        **_lamps(site),
        mirror=1.0,
        halfSize=site.half_size,
        water=float(lighting.water),
        mistHeights=lighting.mist,
        light=rgb(lighting.light)[:3],
        shade=rgb(lighting.shade)[:3],
        corners=palette.corners[:3],
        mist=palette.mist[:3],
        glow=palette.glow[:3],
    )
    return root


def _lens(name: str, towards: Position, half_size: tuple[float, float]) -> dict[str, object]:
    right, up, back = axes_towards(towards)
    return {f"{name}Right": right / half_size[0], f"{name}Up": up / half_size[1], f"{name}Back": back}


def _sun_reach(site: BuildingSite) -> tuple[float, float]:
    reach = math.hypot(site.half_size[0], site.half_size[1] / site.towards_eye[2]) + 3
    return reach, reach


def _lamps(site: BuildingSite) -> dict[str, object]:
    """Those that reach furthest."""
    lamps = [lamp for lamp in site.diorama.lamps if site.shows(site.origin.at(*lamp.position), 0)]
    lamps = sorted(lamps, key=lambda lamp: -lamp.reach)[:_MOST_LAMPS]
    places, colours = PTA_LVecBase4f.empty_array(_MOST_LAMPS), PTA_LVecBase4f.empty_array(_MOST_LAMPS)
    for index, lamp in enumerate(lamps):
        places[index], colours[index] = Vec4(*lamp.position, lamp.reach), Vec4(*rgb(lamp.colour))
    return {"lampPlaces": places, "lampColours": colours, "lampCount": float(len(lamps))}


def _sheet() -> Any:
    triangles = Triangles()
    corners = ((-1, -1), (3, -1), (-1, 3))  # one triangle covers the picture
    triangles.add(
        array("f", [part for corner in corners for part in (*corner, 0, 0, 0, 1)]).tobytes(), Coat(0)
    )
    return triangles.node()


def _only(root: NodePath, node: Any, shader: str) -> NodePath:
    root.get_children().detach()
    return _add(root, node, shader)


def _add(root: NodePath, node: Any, shader: str) -> NodePath:
    """It is drawn after what is there already."""
    part = root.attach_new_node(shader)
    part.attach_new_node(node)
    part.set_bin("fixed", root.get_num_children())
    vertex = "sheet" if shader in ("air", "sky") else "world"
    part.set_shader(Shader.make(Shader.SL_GLSL, _source(f"{vertex}.vert"), _source(f"{shader}.frag")))
    return part


def _source(name: str) -> str:
    return "#version 120\n" + shader_text("common.glsl") + shader_text(name)


def shader_text(name: str) -> str:
    return (_SHADERS / name).read_text("utf-8")


@cache
def _app() -> Any:
    """A process can start the engine only once."""
    app = startup.start("Scenery", (64, 64), on_screen=False)
    app.win.set_active(False)
    return app


def run_shader(fragment: str, size: tuple[int, int], **inputs: object) -> Image.Image:
    """Runs a fragment shader over a picture, with `here` at 0,0 in the top left. Images become textures."""
    app, root, maker = _app(), NodePath("picture"), CardMaker("sheet")
    maker.set_frame(-1, 1, -1, 1)
    sheet = root.attach_new_node(maker.generate())
    sheet.set_two_sided(True)
    sheet.set_depth_test(False)
    sheet.node().set_final(True)
    sheet.set_shader(Shader.make(Shader.SL_GLSL, shader_text("picture.vert"), fragment))
    for name, value in inputs.items():
        sheet.set_shader_input(name, _texture(value) if isinstance(value, Image.Image) else value)
    buffer, _ = make_buffer(app, size)
    buffer.clear_render_textures()
    buffer.add_render_texture(result := Texture(), GraphicsOutput.RTM_copy_ram)
    camera = root.attach_new_node(Camera("picture"))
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
