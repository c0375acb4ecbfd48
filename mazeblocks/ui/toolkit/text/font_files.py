"""Finds the game's own faces, the system's sans-serif and East Asian fonts, and fallbacks for the rest."""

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


class _EastAsian(NamedTuple):
    """Fonts that are meant for a language, the best first: one character has another form in each."""

    tag: str  # fontconfig's for the language
    letter: str  # that any font for it has
    families: str
    windows: tuple[tuple[str, str], ...]  # regular and bold
    macos: tuple[tuple[str, str], ...]


_EAST_ASIAN = {
    "zh_CN": _EastAsian(
        "zh-cn",
        "这",
        "Noto Sans CJK SC,Noto Sans SC,Source Han Sans SC,Source Han Sans CN,WenQuanYi Micro Hei,"
        "WenQuanYi Zen Hei,Droid Sans Fallback,Noto Serif CJK SC,AR PL UMing CN",
        (("msyh.ttc", "msyhbd.ttc"), ("simsun.ttc", "simsun.ttc")),
        (("Hiragino Sans GB.ttc", "Hiragino Sans GB.ttc"),),
    ),
    "ja": _EastAsian(
        "ja",
        "あ",
        "Noto Sans CJK JP,Noto Sans JP,Source Han Sans JP,Source Han Sans,IPAexGothic,IPAPGothic,"
        "Noto Serif CJK JP",
        (("YuGothM.ttc", "YuGothB.ttc"), ("meiryo.ttc", "meiryob.ttc"), ("msgothic.ttc", "msgothic.ttc")),
        (("ヒラギノ角ゴシック W3.ttc", "ヒラギノ角ゴシック W6.ttc"),),
    ),
    "ko": _EastAsian(
        "ko",
        "한",
        "Noto Sans CJK KR,Noto Sans KR,Source Han Sans KR,Source Han Sans K,NanumGothic,Noto Serif CJK KR",
        (("malgun.ttf", "malgunbd.ttf"),),
        (("AppleSDGothicNeo.ttc", "AppleSDGothicNeo.ttc"),),
    ),
}
_FONTCONFIG_WEIGHTS = 80, 180  # regular and bold


def is_east_asian(language: str) -> bool:
    return language in _EAST_ASIAN


def can_show(language: str) -> bool:
    return language not in _EAST_ASIAN or _east_asian_pair(language) is not None


def east_asian_file(font: Font) -> FontFile | None:
    """For what the usual font lacks, in a language that needs one."""
    pair = _east_asian_pair(font.language) if font.language in _EAST_ASIAN else None
    return pair[font.bold] if pair else None


@cache
def _east_asian_pair(language: str) -> tuple[FontFile, ...] | None:
    wanted = _EAST_ASIAN[language]
    if sys.platform not in _SYSTEM_PAIRS:
        return _east_asian_from_fontconfig(wanted)
    folder, pairs = (_WINDOWS, wanted.windows) if sys.platform == "win32" else (_MACOS, wanted.macos)
    installed = (pair for pair in pairs if all((folder / name).is_file() for name in pair))
    return next((tuple(FontFile(str(folder / name)) for name in pair) for pair in installed), None)


def _east_asian_from_fontconfig(wanted: _EastAsian) -> tuple[FontFile, ...] | None:
    """A family that is not listed will do if it covers no other East Asian language."""
    tags = {"zh-tw", *(one.tag for one in _EAST_ASIAN.values())}
    families, found = wanted.families.split(","), []
    line_format = "--format=%{family[0]}:%{lang}:%{weight}:%{index}:%{file}\n"
    for line in _fontconfig("fc-list", f":charset={ord(wanted.letter):x}", line_format).splitlines():
        with suppress(ValueError):  # a variable font has a range of weights, and lists each again
            family, covered, weight, face, path = line.split(":", 4)
            if family in families or tags.intersection(covered.split("|")) == {wanted.tag}:
                rank = [*families, family].index(family)
                found.append(((rank, family), float(weight), FontFile(path, int(face))))
    if not found:
        return None
    nearest = (min(found, key=lambda one: (one[0], abs(one[1] - weight))) for weight in _FONTCONFIG_WEIGHTS)
    return tuple(file for _rank, _weight, file in nearest)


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
    fonts, line_format = [], "--format=%{index}:%{charset}:%{file}\n"
    for line in _fontconfig("fc-match", "sans-serif", "--sort", line_format).splitlines():
        with suppress(ValueError):
            face, charset, path = line.split(":", 2)
            ranges = (one.split("-") for one in charset.split())
            edges = [edge for ends in ranges for edge in (int(ends[0], 16), int(ends[-1], 16) + 1)]
            fonts.append((FontFile(path, int(face)), edges))
    return fonts


def _ask_fontconfig(pattern: str) -> FontFile | None:
    face, _, path = _fontconfig("fc-match", pattern, "--format=%{index}:%{file}").partition(":")
    return FontFile(path, int(face)) if face.isdecimal() else None


def _fontconfig(program: str, pattern: str, *options: str) -> str:
    command = [program, *options, f"{pattern}:scalable=true:color=false"]
    try:
        return os.fsdecode(subprocess.run(command, capture_output=True, timeout=2, check=True).stdout)
    except (OSError, subprocess.SubprocessError):
        return ""
