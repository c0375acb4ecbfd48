"""python -m scenery.cloud [NAME...], with editor/ on the path."""

import argparse
from collections.abc import Callable
from functools import partial

from PIL import Image

from content.scenery.cloud import blocks, coast, farmland, mountains, plain, prairie, snowfield, vapour
from mazeblocks.kinds.cloud.play.pieces.art import block_file
from mazeblocks.kinds.cloud.rules.pieces import NATURES
from mazeblocks.kinds.cloud.view.places import Baked

# These lands are mostly soft washes, which take a coarser file unharmed.
_SOFT = ("prairie", "snowfield")


def _save(name: str, paint: Callable[[], Image.Image]) -> None:
    image, baked = paint(), Baked(name)
    quality, subsampling, step = (84, 2, 5) if name in _SOFT else (91, 0, 1)
    if image.mode == "RGBA":
        outline = image.getchannel("A").point(lambda alpha: round(alpha / step) * step)
        outline.save(baked.outline_file, optimize=True)
    image.convert("RGB").save(baked.file, quality=quality, subsampling=subsampling, optimize=True)


def _save_blocks() -> None:
    for letter in NATURES:
        blocks.glossy(letter).save(block_file(letter), optimize=True)


def main() -> None:
    painters = {
        "cumulus": vapour.cumulus,
        "billows": vapour.billows,
        "cloudlet": vapour.cloudlet,
        "farmland": farmland.paint,
        "coast": coast.paint,
        "prairie": prairie.paint,
        "snowfield": snowfield.paint,
        "mountains": mountains.paint,
        "plain": plain.paint,
    }
    jobs: dict[str, Callable[[], None]] = {
        "blocks": _save_blocks,
        **{name: partial(_save, name, paint) for name, paint in painters.items()},
    }
    parser = argparse.ArgumentParser("python -m scenery.cloud", description="Bakes the cloud's pictures.")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"of {', '.join(jobs)}; all if none is named"
    )
    names = parser.parse_args().names or list(jobs)
    if unknown := [name for name in names if name not in jobs]:
        parser.error(f"there is no picture {unknown[0]!r}; choose from {', '.join(jobs)}")
    for name in names:
        jobs[name]()
        print(name, flush=True)


if __name__ == "__main__":
    main()
