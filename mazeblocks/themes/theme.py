"""A theme is a file in `data/`: a world's palette, its scenery and its music."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mazeblocks.gui.colour import rgb
from mazeblocks.themes.palette import Palette

_FOLDER = Path(__file__).with_name("data")


@dataclass(frozen=True)
class Theme:
    name: str
    palette: Palette
    music: str
    scenery: str | None = None
    founding: bool = False  # it has the walled rooms and the full HUD of the Classic level
    backdrop_light: float = 1.0  # how much of its brightness the backdrop keeps


@cache
def theme_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))


@cache
def theme_named(name: str) -> Theme:
    table = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    colours = {key: rgb(int(code, 16)) for key, code in table.pop("palette").items()}
    return Theme(name, Palette(**colours), **table)
