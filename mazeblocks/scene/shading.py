"""Shaders, all in GLSL 1.20. A kind's own lie in its `view/shaders`."""

from functools import cache
from pathlib import Path

from ursina import Shader

from mazeblocks.scene import engine

COMMON_SHADERS = Path(__file__).with_name("shaders")


def sources_of(vertex: str, fragment: Path) -> tuple[str, str]:
    """A fragment shader comes after the common libraries, and after any `.glsl` file in its own folder."""
    libraries = [COMMON_SHADERS / "shapes.glsl"]
    if vertex == "table":
        libraries.append(COMMON_SHADERS / "lighting.glsl")
    if fragment.parent != COMMON_SHADERS:
        libraries += sorted(fragment.parent.glob("*.glsl"))
    return _joined(COMMON_SHADERS / f"{vertex}.vert"), _joined(*libraries, fragment)


def _joined(*files: Path) -> str:
    return "#version 120\n" + "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def shader_of(vertex: str, fragment: Path) -> Shader:
    return engine.compiled_shader(fragment.stem, *sources_of(vertex, fragment))
