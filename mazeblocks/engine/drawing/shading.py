"""Shaders, all in GLSL 1.20. A kind's own lie in its `view/shaders`."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ursina import Shader

from mazeblocks.core.i18n import _, paragraph_of
from mazeblocks.engine import startup

COMMON_SHADERS = Path(__file__).parents[1] / "shaders"
_untried: dict[tuple[str, Path], Shader] = {}


class ShaderFault(NamedTuple):
    name: str
    details: str

    def message(self, log: Path | None) -> str:
        refused = _("The graphics driver refused the shader {name}, so part of the picture is wrong.")
        sentences = [refused.format(name=self.name)]
        if log:
            sentences.append(_("The details are in {log}").format(log=log))
        return paragraph_of(sentences)


def sources_of(vertex: str, fragment: Path) -> tuple[str, str]:
    """A fragment shader comes after the common libraries, and after any `.glsl` file in its own folder."""
    libraries = [COMMON_SHADERS / "shapes.glsl"]
    if vertex == "board":
        libraries.append(COMMON_SHADERS / "lighting.glsl")
    if fragment.parent != COMMON_SHADERS:
        libraries += sorted(fragment.parent.glob("*.glsl"))
    return _joined(COMMON_SHADERS / f"{vertex}.vert"), _joined(*libraries, fragment)


def _joined(*files: Path) -> str:
    return "#version 120\n" + "\n".join(file.read_text(encoding="utf-8") for file in files)


@cache
def shader_of(vertex: str, fragment: Path) -> Shader:
    _untried[vertex, fragment] = startup.compiled_shader(fragment.stem, *sources_of(vertex, fragment))
    return _untried[vertex, fragment]


@contextmanager
def watching_shaders(window: Any, faults: list[ShaderFault]) -> Iterator[None]:
    """Goes round a frame, and notes the shaders that the driver refuses. Panda3D would just draw white."""
    if not _untried:
        yield
        return
    with startup.driver_messages() as messages:
        yield
    for (vertex, fragment), shader in list(_untried.items()):
        if (state := startup.shader_state(shader, window)) != "untried":
            del _untried[vertex, fragment]
        if state == "failed":
            gsg = window.get_gsg()
            driver = f"{gsg.driver_vendor}, {gsg.driver_renderer}, OpenGL {gsg.driver_version}"
            faults.append(ShaderFault(fragment.name, f"{fragment} failed on {driver}\n{messages()}\n"))
