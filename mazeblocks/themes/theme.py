"""A theme is a file in `data/`: a world's palette, its scenery and its music."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mazeblocks.core.kind import kind_named
from mazeblocks.core.level import Level
from mazeblocks.themes.classic import CLASSIC, STANDARD, Presentation
from mazeblocks.themes.colour import Colour, rgb

# These mean the same in every world.
FLOOD = rgb(0x14B4FF)
GOLD = rgb(0xFFC23D)
BLAZE = rgb(0xFFAC26)  # a winning route
GRAPHITE = rgb(0x34343A)  # what is locked
LOCKED_FLOOR = rgb(0x2C3244)
LOCKED_METAL = rgb(0x9199A8)


@dataclass(frozen=True)
class Palette:
    corners: Colour  # of the window
    mist: Colour
    glow: Colour  # behind the board
    block: Colour
    rim: Colour  # where a block's edge catches the light
    floor: Colour
    shutter: Colour
    label: Colour  # the HUD's small print


_FOLDER = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Theme:
    name: str
    palette: Palette
    music: str
    scenery: str | None = None
    presentation: Presentation = STANDARD
    backdrop_light: float = 1.0  # how much of its brightness the backdrop keeps


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@cache
def theme_named(name: str) -> Theme:
    table = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    colours = {key: rgb(int(code, 16)) for key, code in table.pop("palette").items()}
    presentation = CLASSIC if table.pop("classic", False) else STANDARD
    return Theme(name, Palette(**colours), presentation=presentation, **table)


def theme_for(level: Level, wanted: str | None = None) -> Theme:
    """`wanted` is its world's. Without one that this release has, a level gets its kind's."""
    if wanted is not None and wanted in theme_names():
        return theme_named(wanted)
    return theme_named(level._theme() or kind_named(level.kind).theme)


_BLACK, _WHITE = Colour(0, 0, 0), Colour(1, 1, 1)


@cache
def in_high_contrast(theme: Theme) -> Theme:
    """It keeps its hues. Paths and blocks go to opposite ends of the scale, and the scenery fades."""
    old = theme.palette
    floor_is_lighter = sum(old.floor[:3]) > sum(old.block[:3])
    floor, block = (_WHITE, _BLACK) if floor_is_lighter else (_BLACK, _WHITE)
    palette = replace(
        old,
        block=old.block.mixed(block, 0.65),
        floor=old.floor.mixed(floor, 0.85),
        rim=old.rim.mixed(_WHITE, 0.5),
        mist=old.mist.mixed(_BLACK, 0.6),
        label=_WHITE,
    )
    return replace(theme, palette=palette, backdrop_light=0.3)
