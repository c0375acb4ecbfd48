"""Bakes the backdrops of the maze worlds: a wide and a tall plate for each module in places/."""

import io
import pkgutil
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from PIL import Image

from content.scenery import places
from content.scenery.site import TALL, WIDE, BuildingSite, Composition
from content.scenery.studio import Studio
from mazeblocks.themes.plates import PLATE_SIZES, plate_file
from mazeblocks.themes.theme import theme_named

_MOST_BYTES = {"wide": 240_000, "tall": 80_000}


def place_names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(places.__path__)]


def bake(name: str, composition: Composition, *, sketch: bool) -> Image.Image:
    place = import_module(f"{places.__name__}.{name.replace('-', '_')}")
    width, height = PLATE_SIZES[composition.name]
    site = BuildingSite(name, composition, width / height, place.LIGHTING)
    place.build(site)
    size = (width // 2, height // 2) if sketch else (width, height)
    return Studio().picture(site, theme_named(name.removesuffix("-lit")).palette, size, 1 if sketch else 2)


def compressed(image: Image.Image, most_bytes: int) -> bytes:
    """The best JPEG that fits. It is not progressive, which would be slower to load."""
    for quality in range(90, 30, -2):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()


def _save(name: str, drafts: Path | None) -> None:
    for composition in (WIDE, TALL):
        file = plate_file(name, composition.name)
        if drafts:
            drafts.mkdir(parents=True, exist_ok=True)
            file = drafts / file.name
        image = bake(name, composition, sketch=bool(drafts))
        file.write_bytes(compressed(image, _MOST_BYTES[composition.name]))


def jobs(drafts: Path | None) -> dict[str, Callable[[], None]]:
    """With `drafts`, quick half-size pictures go to that folder, and the shipped ones stay."""
    return {f"places/{name}": partial(_save, name, drafts) for name in place_names()}
