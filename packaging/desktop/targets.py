"""The systems that we build for, and what goes into every build."""

import sys
import tomllib
from dataclasses import dataclass
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
OLDEST_MACOS = "11.0"


class BuildError(Exception):
    """Ends the build with this message."""


@dataclass(frozen=True)
class BuildTarget:
    system: str
    label: str
    archive_suffix: str
    uv_platform: str
    panda_platform: str
    sdl_file: str  # in the package pysdl2-dll
    sdl_name: str  # in the build
    plugins: tuple[str, ...] = ("pandagl", "p3openal_audio")


TARGETS = {
    target.system: target
    for target in (
        BuildTarget(
            "linux",
            "linux-x86_64",
            ".tar.xz",
            "x86_64-manylinux_2_28",
            "manylinux2014_x86_64",
            "libSDL2-2.0.so",
            "SDL2.so",
            plugins=("pandagl", "p3headlessgl", "p3openal_audio"),
        ),
        BuildTarget(
            "windows", "windows-x86_64", ".zip", "x86_64-pc-windows-msvc", "win_amd64", "SDL2.dll", "SDL2.dll"
        ),
        BuildTarget(
            "macos",
            "macos-arm64",
            ".zip",
            "aarch64-apple-darwin",
            "macosx_11_0_arm64",
            "SDL2.framework/Versions/A/SDL2",
            "SDL2.dylib",
        ),
    )
}

# These import their own modules by name, where no scan of the code can follow.
WHOLE_PACKAGES = ["mazeblocks", "mazeblocks_editor", "pydantic", "rich._unicode_data", "screeninfo"]

# Imported only when first needed, so a build that lacked one would start, and fail later.
LATE_MODULES = ["arabic_reshaper", "bidi", "bidi.algorithm", "filelock"]

LEFT_OUT_MODULES = [
    # For developers
    *("mazeblocks.testing", "mazeblocks.__main__", "screeninfo.__main__", "pydantic.mypy", "pydantic.v1"),
    *("pdb", "pydoc", "pydoc_data", "test", "tkinter", "_tkinter", "unittest"),
    # Each brings a native library that the game has no use for, and that may hide the system's own from Mesa.
    *("_bz2", "_curses", "_decimal", "_hashlib", "_lzma", "_sqlite3", "_ssl", "_uuid", "_wmi", "readline"),
    *("PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp"),
    *("panda3d.egg", "panda3d.ode", "panda3d.physics", "panda3d.rocket", "panda3d.vision"),
]
if sys.version_info >= (3, 12):  # Ursina 7 cannot be imported without it
    LEFT_OUT_MODULES.append("panda3d.bullet")

# Ursina's site generator; and the macOS bridge, without which screeninfo and pyperclip have other ways.
LEFT_OUT_DISTRIBUTIONS = ("sswg", "pyobjc")

# Patterns in site-packages. All of our own packages' data goes in too.
DATA_FILES = [
    "mazeblocks-*.dist-info/METADATA",
    *(f"font_roboto/files/Roboto-{weight}.ttf" for weight in ("Light", "Regular", "Medium", "Bold")),
]
