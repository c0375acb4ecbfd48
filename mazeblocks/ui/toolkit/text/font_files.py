"""Finds the game's own faces, the system's sans-serif, and fallbacks for characters that they lack."""

import os
import subprocess
import sys
from bisect import bisect_right
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

import font_roboto

from mazeblocks.ui.toolkit.skin import Font


class FontFile(NamedTuple):
    path: str
    face: int = 0  # a file may hold several


_WINDOWS = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
_MACOS = Path("/System/Library/Fonts")
_SYSTEM_PAIRS = {
    "win32": (FontFile(str(_WINDOWS / "segoeui.ttf")), FontFile(str(_WINDOWS / "segoeuib.ttf"))),
    "darwin": (FontFile(str(_MACOS / "HelveticaNeue.ttc")), FontFile(str(_MACOS / "HelveticaNeue.ttc"), 1)),
}
_SYSTEM_FALLBACKS = {
    "win32": [
        _WINDOWS / name
        for name in ("seguisym.ttf", "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "LeelawUI.ttf")
    ],
    "darwin": [_MACOS / name for name in ("Supplemental/Arial Unicode.ttf", "Apple Symbols.ttf")],
}


def file_of(font: Font) -> FontFile:
    if font.system:
        return regular_and_bold()[font.bold]
    return FontFile(
        font_roboto.font_files["RobotoMedium" if font.bold else "RobotoLight" if font.light else "Roboto"]
    )


def bundled_pair() -> tuple[FontFile, FontFile]:
    return FontFile(font_roboto.font_files["Roboto"]), FontFile(font_roboto.font_files["RobotoBold"])


@cache
def regular_and_bold() -> tuple[FontFile, FontFile]:
    if pair := _SYSTEM_PAIRS.get(sys.platform):
        return pair if all(Path(font.path).is_file() for font in pair) else bundled_pair()
    regular = _ask_fontconfig("sans-serif")
    # DejaVu is what fontconfig answers when the desktop has chosen nothing, and is too wide for a narrow HUD.
    if regular is None or "dejavu" in regular.path.lower():
        return bundled_pair()
    bold = _ask_fontconfig("sans-serif:bold")
    return (regular, bold) if bold not in (None, regular) and bold else bundled_pair()


def fallback_fonts(character: str) -> list[FontFile]:
    """Fonts that may have the character."""
    if sys.platform in _SYSTEM_FALLBACKS:
        return _installed_fallbacks()
    code = ord(character)
    return [file for file, edges in _fontconfig_fallbacks() if bisect_right(edges, code) % 2]


@cache
def _installed_fallbacks() -> list[FontFile]:
    return [FontFile(str(path)) for path in _SYSTEM_FALLBACKS[sys.platform] if path.is_file()]


@cache
def _fontconfig_fallbacks() -> list[tuple[FontFile, list[int]]]:
    """The best first, each with the codes at which its ranges of characters begin and end."""
    fonts = []
    for line in _fc_match("sans-serif", "--sort", "--format=%{index}:%{charset}:%{file}\n").splitlines():
        with suppress(ValueError):
            face, charset, path = line.split(":", 2)
            ranges = (one.split("-") for one in charset.split())
            edges = [edge for ends in ranges for edge in (int(ends[0], 16), int(ends[-1], 16) + 1)]
            fonts.append((FontFile(path, int(face)), edges))
    return fonts


def _ask_fontconfig(pattern: str) -> FontFile | None:
    face, _, path = _fc_match(pattern, "--format=%{index}:%{file}").partition(":")
    return FontFile(path, int(face)) if face.isdecimal() else None


def _fc_match(pattern: str, *options: str) -> str:
    command = ["fc-match", *options, f"{pattern}:scalable=true:color=false"]
    try:
        return os.fsdecode(subprocess.run(command, capture_output=True, timeout=2, check=True).stdout)
    except (OSError, subprocess.SubprocessError):
        return ""
