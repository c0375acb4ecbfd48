"""The baked pictures of a scenery, called plates: a wide one and a tall one."""

import math
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

_FOLDER = Path(__file__).with_name("scenery")

PLATE_SIZES = {"wide": (3456, 1440), "tall": (864, 1536)}
_WIDEST_FOR_TALL = 0.85  # a window's width over its height
_UNFOLDED = 1.7  # the same
_DEEPEST_FOLD = 0.14  # of the window's height
_CROP_STEP = 192  # pixels, so that dragging a window's edge seldom loads a plate again


def plate_file(scenery: str, shape: str) -> Path:
    return _FOLDER / f"{scenery}-{shape}.jpg"


def fold_for(width: float, height: float) -> float:
    """How far each half of a wide plate moves in, so that a narrow window keeps both landmarks."""
    if width < _WIDEST_FOR_TALL * height:
        return 0.0
    return min(max((_UNFOLDED * height - width) / 2, 0.0), _DEEPEST_FOLD * height)


@dataclass(frozen=True)
class SceneryPlate:
    """As much of a picture as a window shows, with no more pixels than it needs."""

    scenery: str
    shape: str
    width: int  # of the middle part that is kept, before it is reduced
    reduction: int

    @classmethod
    def covering(cls, scenery: str, width: float, height: float) -> "SceneryPlate":
        shape = "tall" if width < _WIDEST_FOR_TALL * height else "wide"
        whole = PLATE_SIZES[shape]
        zoom = max(width / whole[0], height / whole[1])
        kept = min(
            whole[0], math.ceil((width + 2 * fold_for(width, height)) / zoom / _CROP_STEP) * _CROP_STEP
        )
        return cls(scenery, shape, kept, next((step for step in (4, 2) if zoom * step <= 1.05), 1))

    def size_over(self, width: float, height: float) -> tuple[float, float]:
        """How large it is shown, to cover that window without being stretched."""
        whole = PLATE_SIZES[self.shape]
        zoom = max(width / whole[0], height / whole[1])
        return self.width * zoom, whole[1] * zoom

    def paint(self) -> Image.Image:
        with Image.open(plate_file(self.scenery, self.shape)) as image:
            width, height = (length // self.reduction for length in PLATE_SIZES[self.shape])
            image.draft("RGB", (width, height))
            spare = (width - self.width // self.reduction) // 2
            return image.crop((spare, 0, width - spare, height))
