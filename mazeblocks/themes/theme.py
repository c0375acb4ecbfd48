"""A theme is a file in `data/`: a world's palette, material, lighting, scenery and music."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from mazeblocks.core.kind import kind_named
from mazeblocks.core.level import Level, own_theme_of
from mazeblocks.themes.classic import CLASSIC, STANDARD, Presentation
from mazeblocks.themes.colour import Colour, rgb

# These mean the same in every world.
FLOOD = rgb(0x14B4FF)
GOLD = rgb(0xFFC23D)
BLAZE = rgb(0xFFAC26)  # a winning route
EMBER = rgb(0xFF9E66)  # the lamp's light
GLAZE, RIME = rgb(0x24547C), rgb(0xCCF0FF)  # a frozen block, and its floor
GRAPHITE = rgb(0x34343A)  # what is locked
LOCKED_FLOOR = rgb(0x2C3244)
LOCKED_METAL = rgb(0x9199A8)
_BLACK, _WHITE = Colour(0, 0, 0), Colour(1, 1, 1)


@dataclass(frozen=True)
class Palette:
    corners: Colour  # of the window
    mist: Colour
    glow: Colour  # behind the board
    block: Colour
    inlay: Colour  # the material's second colour: moss, brass or nails
    rim: Colour  # where a block's edge catches the light
    floor: Colour
    shutter: Colour
    label: Colour  # the HUD's small print


@dataclass(frozen=True)
class Lighting:
    """What the scene's two lights and its fog are set to."""

    key: Colour
    key_bearing: float  # where it shines from, in degrees clockwise from the board's far side
    key_elevation: float  # degrees above the board
    accent: Colour
    accent_place: tuple[float, float]  # to the right of the board's middle and nearer, in board sizes
    fog: Colour
    fog_thickness: float  # its density times the depth of the board, so that any size looks alike


_FOLDER = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Theme:
    name: str
    palette: Palette
    lighting: Lighting
    music: str
    scenery: str | None = None
    material: str = "slate"
    trimmed: bool = False  # a line of inlay follows the edge of each block
    presentation: Presentation = STANDARD
    backdrop_light: float = 1.0  # how much of its brightness the backdrop keeps


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@cache
def theme_named(name: str) -> Theme:
    table = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    colours = {key: _colour(code) for key, code in table.pop("palette").items()}
    palette = Palette(**{"inlay": colours["rim"]} | colours)
    key, accent, fog = (table.pop(part) for part in ("key_light", "accent_light", "fog"))
    lighting = Lighting(
        key=_colour(key["colour"]),
        key_bearing=key["bearing"],
        key_elevation=key["elevation"],
        accent=_BLACK.mixed(_colour(accent["colour"]), accent.get("strength", 1)),
        accent_place=tuple(accent["place"]),
        fog=_colour(fog["colour"]),
        fog_thickness=fog["thickness"],
    )
    presentation = CLASSIC if table.pop("classic", False) else STANDARD
    return Theme(name, palette, lighting, presentation=presentation, **table)


def _colour(code: str) -> Colour:
    return rgb(int(code, 16))


def theme_for(level: Level, wanted: str | None = None) -> Theme:
    """`wanted` is its world's. Without one that this release has, a level gets its kind's."""
    if wanted is not None and wanted in theme_names():
        return theme_named(wanted)
    return theme_named(own_theme_of(level) or kind_named(level.kind).theme)


def with_lighthouse_lit(theme: Theme) -> Theme:
    return replace(theme, scenery="lighthouse-lit") if theme.scenery == "lighthouse" else theme


@cache
def in_high_contrast(theme: Theme) -> Theme:
    """It keeps its hues.

    Paths and blocks go to opposite ends of the scale, the light is white and clear, and the scenery fades.
    """
    old = theme.palette
    floor_is_lighter = sum(old.floor[:3]) > sum(old.block[:3])
    floor, block = (_WHITE, _BLACK) if floor_is_lighter else (_BLACK, _WHITE)
    palette = replace(
        old,
        block=old.block.mixed(block, 0.75),
        inlay=old.inlay.mixed(block, 0.8),
        floor=old.floor.mixed(floor, 0.85),
        rim=old.rim.mixed(_WHITE, 0.5),
        mist=old.mist.mixed(_BLACK, 0.6),
        label=_WHITE,
    )
    accent = theme.lighting.accent.mixed(_BLACK, 0.7)
    lighting = replace(theme.lighting, key=_WHITE, key_elevation=65, accent=accent, fog_thickness=0)
    return replace(theme, palette=palette, lighting=lighting, backdrop_light=0.3)
