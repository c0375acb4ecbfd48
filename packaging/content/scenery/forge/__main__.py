"""`python -m scenery.forge [NAME ...]`, with `editor` on the path, bakes those pictures, or all."""

import sys
from pathlib import Path
from typing import Any, NamedTuple

from panda3d.core import Camera, CardMaker, ColorBlendAttrib, NodePath, OmniBoundingVolume, Shader
from PIL import Image

from mazeblocks.engine import startup
from mazeblocks.engine.drawing.buffers import make_buffer
from mazeblocks.kinds.forge.play.baked import FOLDER
from mazeblocks.kinds.forge.rules.metals import METALS, NAMES

_SHADERS = Path(__file__).with_name("shaders")
_OVERSAMPLING = 2
_VERTEX = """#version 120
attribute vec4 p3d_Vertex;
varying vec2 frame;
void main() { frame = p3d_Vertex.xy; gl_Position = vec4(frame, 0.0, 1.0); }
"""


class Subject(NamedTuple):
    shaders: tuple[str, ...]  # after the common tools
    side: int
    variant: int = 0


def _still_life(model: str, side: int, variant: int = 0) -> Subject:
    return Subject((model, "workshop_light", "camera"), side, variant)


SUBJECTS = {
    **{f"{NAMES[metal]}.png": Subject(("ingot", "camera"), 256, metal) for metal in METALS},
    "anvil.png": _still_life("anvil", 560),
    "hammer.png": _still_life("hammer", 320),
    "sword.png": _still_life("sword", 768),
    "plate.png": _still_life("plate", 220),
    "chain.png": _still_life("chain", 112),
    "hearth.png": _still_life("hearth", 512),
    "barrel.png": _still_life("barrel", 288),
    "crucible.png": _still_life("crucible", 480),
    **{f"{name}.png": _still_life("flask", 240, at) for at, name in enumerate(("cog", "key", "shoe"))},
    "stones.jpg": Subject(("relief",), 640),
    "sand.jpg": Subject(("relief",), 640, 1),
}


def _rendered(app: Any, subject: Subject) -> Image.Image:
    side = subject.side * _OVERSAMPLING
    sources = [
        (_SHADERS / f"{name}.glsl").read_text(encoding="utf-8") for name in ("tools", *subject.shaders)
    ]
    fragment = "\n".join(["#version 120", f"const int VARIANT = {subject.variant};", *sources])
    maker = CardMaker("frame")
    maker.set_frame(-1, 1, -1, 1)
    studio = NodePath("studio")
    card = studio.attach_new_node(maker.generate())
    card.node().set_bounds(OmniBoundingVolume())
    card.node().set_final(True)
    card.set_two_sided(True)
    card.set_attrib(ColorBlendAttrib.make_off())
    card.set_shader(Shader.make(Shader.SL_GLSL, _VERTEX, fragment))
    buffer, texture = make_buffer(app, (side, side))
    buffer.make_display_region().set_camera(studio.attach_new_node(Camera("studio")))
    buffer.set_active(True)
    app.graphicsEngine.render_frame()
    app.graphicsEngine.extract_texture_data(texture, app.win.get_gsg())
    pixels = bytes(texture.get_ram_image_as("RGBA"))
    app.graphicsEngine.remove_window(buffer)
    image = Image.frombytes("RGBA", (side, side), pixels, "raw", "RGBA", 0, -1)
    if image.getbbox() is None:
        raise SystemExit(f"{subject.shaders[0]} drew nothing. Set MAZEBLOCKS_ENGINE_LOG=1 to see why.")
    return image.reduce(_OVERSAMPLING)


def main(names: list[str]) -> None:
    files = {Path(file).stem: file for file in SUBJECTS}
    if unknown := [name for name in names if name not in files]:
        raise SystemExit(f"No picture is called {unknown[0]}. Choose from: {', '.join(files)}.")
    app = startup.start("Forge art", (64, 64), on_screen=False)
    for file in (files[name] for name in names or files):
        image = _rendered(app, SUBJECTS[file])
        if file.endswith(".jpg"):
            image.convert("RGB").save(FOLDER / file, quality=88, subsampling=0)
        else:
            image.save(FOLDER / file)
        print(FOLDER / file)


if __name__ == "__main__":
    main(sys.argv[1:])
