"""Arranges the folder that a player unpacks, in the manner of each system."""

import plistlib
import shutil
from pathlib import Path

from desktop import licences, macho
from desktop.targets import DATA_FILES, OLDEST_MACOS, PACKAGING, VERSION, BuildError, BuildTarget

_FILES = PACKAGING / "files"


def arrange(target: BuildTarget, frozen: Path, site: Path, folder: Path) -> None:
    folder.mkdir()
    data = {"linux": _linux, "windows": _windows, "macos": _macos}[target.system](frozen, folder)
    _copy_data(site, data)
    licences.gather(site, folder / "licences")
    parts = [(_FILES / f"readme-{part}.txt").read_text(encoding="utf-8") for part in (target.system, "end")]
    (folder / "README.txt").write_text("\n".join([f"Maze Blocks {VERSION}\n", *parts]), encoding="utf-8")


def _linux(frozen: Path, folder: Path) -> Path:
    programs = frozen.rename(folder / "lib")
    shutil.copy(programs / "mazeblocks", programs / "mazeblocks-editor")
    for name in ("mazeblocks", "mazeblocks-editor"):
        (folder / name).symlink_to(f"lib/{name}")  # a program looks for its libraries beside its real self
        shutil.copy(_FILES / f"{name}.desktop", programs)
    _save_icon(folder / "mazeblocks.png", 256)
    _copy_script(_FILES / "add-to-menu.sh", folder / "add-to-menu.sh")
    return programs / "data"


def _windows(frozen: Path, folder: Path) -> Path:
    shutil.copytree(frozen, folder, dirs_exist_ok=True)
    shutil.copy(folder / "mazeblocks.exe", folder / "mazeblocks-editor.exe")
    return folder / "data"


def _macos(frozen: Path, folder: Path) -> Path:
    game = _application(folder, "Maze Blocks", "mazeblocks")
    libraries = frozen.rename(game / "Frameworks")
    (libraries / "mazeblocks").rename(game / "MacOS" / "mazeblocks")
    shutil.copy(game / "MacOS" / "mazeblocks", game / "MacOS" / "mazeblocks-editor")
    for path in filter(macho.is_thin, game.rglob("*")):
        macho.sign_ad_hoc(path)
    editor = _application(folder, "Maze Blocks Editor", "open-editor")
    _copy_script(_FILES / "open-editor.sh", editor / "MacOS" / "open-editor")
    return game / "Resources"


def _application(folder: Path, name: str, program: str) -> Path:
    """Gives the Contents folder of a new, empty macOS application."""
    contents = folder / f"{name}.app" / "Contents"
    for part in ("MacOS", "Resources"):
        (contents / part).mkdir(parents=True)
    _save_icon(contents / "Resources" / "mazeblocks.icns", 1024)
    properties = {
        "CFBundleName": name,
        "CFBundleIdentifier": f"game.mazeblocks.{program}",
        "CFBundleExecutable": program,
        "CFBundleIconFile": "mazeblocks.icns",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        # Or an application that is a shell script, as the editor's is, is started under Rosetta.
        "LSArchitecturePriority": ["arm64"],
        "LSRequiresNativeExecution": True,
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties))
    return contents


def _copy_data(site: Path, data: Path) -> None:
    files = [path for path in site.glob("mazeblocks*/**/*") if _is_own_data(path.relative_to(site))]
    for pattern in DATA_FILES:
        if not (found := list(site.glob(pattern))):
            raise BuildError(f"no package has {pattern}")
        files += found
    for path in filter(Path.is_file, files):
        copy = data / path.relative_to(site)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    for descriptor in site.glob("mazeblocks/kinds/*/__init__.py"):
        marker = data / descriptor.relative_to(
            site
        )  # the code is frozen, but kinds are found by their folders
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.touch()


def _is_own_data(path: Path) -> bool:
    return path.suffix not in (".py", ".pyc", ".typed") and not path.parts[0].endswith(".dist-info")


def _copy_script(script: Path, copy: Path) -> None:
    shutil.copyfile(script, copy)
    copy.chmod(0o755)


def _save_icon(path: Path, pixels: int) -> None:
    from mazeblocks.engine.system.icon import paint_icon

    paint_icon(pixels).save(path)
