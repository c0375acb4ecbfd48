"""python -m scenery [NAME...] [--sketch FOLDER], with editor/ on the path."""

import argparse
import io
import pkgutil
from importlib import import_module
from pathlib import Path

from PIL import Image

from content.scenery import places
from content.scenery.kit.site import TALL, WIDE, BuildingSite, Composition
from content.scenery.studio import Studio
from mazeblocks.themes.plates import PLATE_SIZES, plate_file
from mazeblocks.themes.theme import theme_named

_MOST_BYTES = {"wide": 240_000, "tall": 80_000}


def place_names() -> list[str]:
    return [module.name.replace("_", "-") for module in pkgutil.iter_modules(places.__path__)]


def bake(studio: Studio, name: str, composition: Composition, *, sketch: bool) -> Image.Image:
    place = import_module(f"{places.__name__}.{name.replace('-', '_')}")
    width, height = PLATE_SIZES[composition.name]
    site = BuildingSite(name, composition, width / height, place.MOOD)
    place.build(site)
    size = (width // 2, height // 2) if sketch else (width, height)
    return studio.picture(site, theme_named(name).palette, size, 1 if sketch else 2)


def compressed(image: Image.Image, most_bytes: int) -> bytes:
    """The best JPEG that fits. It is not progressive, which would be slower to load."""
    for quality in range(90, 30, -2):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, optimize=True)
        if file.tell() <= most_bytes:
            break
    return file.getvalue()


def main() -> None:
    parser = argparse.ArgumentParser("python -m scenery", description="Bakes the maze worlds' scenery.")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a scenery; all of them if none is named")
    parser.add_argument("--sketch", type=Path, metavar="FOLDER", help="write quick half-size drafts there")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in place_names()]:
        parser.error(f"there is no scenery {unknown[0]!r}; choose from {', '.join(place_names())}")
    studio = Studio()
    for name in options.names or place_names():
        for composition in (WIDE, TALL):
            file = plate_file(name, composition.name)
            if options.sketch:
                options.sketch.mkdir(parents=True, exist_ok=True)
                file = options.sketch / file.name
            image = bake(studio, name, composition, sketch=bool(options.sketch))
            file.write_bytes(compressed(image, _MOST_BYTES[composition.name]))
            print(f"{file} {file.stat().st_size // 1000} KB", flush=True)


if __name__ == "__main__":
    main()
