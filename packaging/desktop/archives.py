"""Arranges the folder that a player unpacks, as each system expects and with the licences, and packs it."""

import hashlib
import os
import plistlib
import re
import shutil
import sys
import sysconfig
import tarfile
import zipfile
from importlib.metadata import Distribution
from pathlib import Path

from desktop import macho
from desktop.targets import DATA_FILES, OLDEST_MACOS, PACKAGING, TARGETS, VERSION, BuildError, BuildTarget

_FILES = PACKAGING / "files"
_PACK_TYPE = "game.mazeblocks.pack"
_MACOS_FILE_TYPES = {
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _PACK_TYPE,
            "UTTypeDescription": "Maze Blocks level pack",
            "UTTypeConformsTo": ["public.data"],
            "UTTypeTagSpecification": {"public.filename-extension": ["mazepack"]},
        }
    ],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeName": "Maze Blocks level pack",
            "CFBundleTypeRole": "Viewer",
            "LSItemContentTypes": [_PACK_TYPE],
            "LSHandlerRank": "Owner",
        },
        {
            "CFBundleTypeName": "Level or zipped levels",
            "CFBundleTypeRole": "Viewer",
            "CFBundleTypeExtensions": ["toml", "zip"],
            "LSHandlerRank": "None",  # taken when dropped on the icon, and never by a double click
        },
    ],
}


def arrange(target: BuildTarget, frozen: Path, site: Path, folder: Path) -> None:
    folder.mkdir()
    data = {"linux": _linux, "windows": _windows, "macos": _macos}[target.system](frozen, folder)
    _copy_data(site, data)
    _gather_licences(site, folder / "licences")
    parts = [(_FILES / f"readme-{part}.txt").read_text(encoding="utf-8") for part in (target.system, "end")]
    (folder / "README.txt").write_text("\n".join([f"Maze Blocks {VERSION}\n", *parts]), encoding="utf-8")


def _linux(frozen: Path, folder: Path) -> Path:
    programs = frozen.rename(folder / "lib")
    shutil.copy(programs / "mazeblocks", programs / "mazeblocks-editor")
    for name in ("mazeblocks", "mazeblocks-editor"):
        (folder / name).symlink_to(f"lib/{name}")  # a program looks for its libraries beside its real self
        shutil.copy(_FILES / f"{name}.desktop", programs)
    shutil.copy(_FILES / "mime-type.xml", programs)
    _save_icon(folder / "mazeblocks.png", 256)
    _copy_script(_FILES / "add-to-menu.sh", folder / "add-to-menu.sh")
    return programs / "resources"


def _windows(frozen: Path, folder: Path) -> Path:
    shutil.copytree(frozen, folder, dirs_exist_ok=True)
    shutil.copy(folder / "mazeblocks.exe", folder / "mazeblocks-editor.exe")
    return folder / "resources"  # a folder named data is the player's


def _macos(frozen: Path, folder: Path) -> Path:
    game = _application(folder, "Maze Blocks", "mazeblocks", **_MACOS_FILE_TYPES)
    libraries = frozen.rename(game / "Frameworks")
    (libraries / "mazeblocks").rename(game / "MacOS" / "mazeblocks")
    shutil.copy(game / "MacOS" / "mazeblocks", game / "MacOS" / "mazeblocks-editor")
    for path in filter(macho.is_thin, game.rglob("*")):
        macho.sign_ad_hoc(path)
    editor = _application(folder, "Maze Blocks Editor", "open-editor")
    _copy_script(_FILES / "open-editor.sh", editor / "MacOS" / "open-editor")
    return game / "Resources"


def _application(folder: Path, name: str, program: str, **more: object) -> Path:
    """Returns the Contents folder of a new, empty macOS application."""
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
    (contents / "Info.plist").write_bytes(plistlib.dumps(properties | more))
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
    # The code is frozen, but kinds are found by their folders.
    for descriptor in site.glob("mazeblocks/kinds/*/__init__.py"):
        marker = data / descriptor.relative_to(site)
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


_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)


def _gather_licences(site: Path, folder: Path) -> None:
    """A folder for each package, beside those for the libraries that are compiled into the packages."""
    shutil.copytree(PACKAGING / "licences", folder)
    index = (folder / "README.txt").read_text(encoding="utf-8")
    (folder / "README.txt").write_text(
        index.replace("OPENAL_VERSION", _openal_version(site)), encoding="utf-8"
    )
    for about in site.glob("*.dist-info"):
        texts = [path for path in about.rglob("*") if path.is_file() and _LICENCE.match(path.name)]
        if not texts:
            raise BuildError(f"{about.stem} comes with no licence, so it cannot be shipped")
        texts += about.glob("sboms/*")
        package = Distribution.at(about)
        _copy_texts(texts, folder / f"{package.name.lower().replace('_', '-')}-{package.version}")
    _copy_texts([site / "font_roboto" / "files" / "LICENSE"], folder / "roboto")
    _copy_texts([_python_licence()], folder / f"python-{sysconfig.get_python_version()}")


def _openal_version(site: Path) -> str:
    """Panda3D's wheels do not have the same one on every system."""
    for library in site.glob("panda3d/libp3openal_audio.*"):
        if found := re.search(rb"ALSOFT (\d[\d.]+)", library.read_bytes()):
            return found[1].decode()
    raise BuildError("Panda3D's audio library does not say which OpenAL Soft it has")


def _python_licence() -> Path:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(place, "LICENSE.txt")).is_file():
            return path
    raise BuildError("this Python has no LICENSE.txt to ship; build with another")


def _copy_texts(texts: list[Path], folder: Path) -> None:
    folder.mkdir()
    for text in texts:
        shutil.copyfile(text, folder / text.name)


def pack(folder: Path, archive: Path) -> Path:
    """An interrupted build leaves no half of an archive under the archive's name."""
    unfinished = archive.with_name(f".{archive.name}.part")
    try:
        (_zip if archive.suffix == ".zip" else _tar)(folder, unfinished)
        return unfinished.replace(archive)
    finally:
        unfinished.unlink(missing_ok=True)


def write_checksums(output: Path) -> None:
    """For each archive of this version in the folder, in the form that `sha256sum --check` reads."""
    names = sorted(f"mazeblocks-{VERSION}-{each.label}{each.archive_suffix}" for each in TARGETS.values())
    lines = [
        f"{hashlib.sha256((output / name).read_bytes()).hexdigest()}  {name}\n"
        for name in names
        if (output / name).is_file()
    ]
    (output / "SHA256SUMS").write_text("".join(lines), encoding="ascii", newline="\n")


def _tar(folder: Path, archive: Path) -> None:
    def for_anyone(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    with tarfile.open(archive, "w:xz") as tar:
        tar.add(folder, folder.name, filter=for_anyone)


def _zip(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
        for path in sorted(folder.rglob("*")):
            path.chmod(0o755 if os.access(path, os.X_OK) else 0o644)
            zipped.write(path, path.relative_to(folder.parent))
