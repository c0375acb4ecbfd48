"""Bakes the forge's pictures: its pieces, its tools, and the stone and sand behind them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from content.scenery.studio import run_shader, shader_text
from mazeblocks.kinds.forge.play.drawing import FOLDER
from mazeblocks.kinds.forge.rules.metals import METALS, NAMES

_OVERSAMPLING = 2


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


def _rendered(subject: Subject) -> Image.Image:
    side = subject.side * _OVERSAMPLING
    sources = [shader_text(f"forge/{name}.glsl") for name in ("tools", *subject.shaders)]
    fragment = "\n".join(["#version 120", f"const int VARIANT = {subject.variant};", *sources])
    image = run_shader(fragment, (side, side)).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    if image.getbbox() is None:
        raise SystemExit(f"{subject.shaders[0]} drew nothing. Set MAZEBLOCKS_ENGINE_LOG=1 to see why.")
    return image.reduce(_OVERSAMPLING)


def _save(file: str) -> None:
    image = _rendered(SUBJECTS[file])
    if file.endswith(".jpg"):
        image.convert("RGB").save(FOLDER / file, quality=88, subsampling=0)
    else:
        image.save(FOLDER / file)


def jobs() -> dict[str, Callable[[], None]]:
    return {f"forge/{Path(file).stem}": partial(_save, file) for file in SUBJECTS}
