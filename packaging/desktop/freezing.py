"""Has Panda3D's build_apps make the programs and gather their native libraries."""

import io
import shutil
import sys
import sysconfig
import zipfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from pathlib import Path
from typing import Any
from warnings import catch_warnings

from desktop.targets import LATE_MODULES, LEFT_OUT_MODULES, PACKAGING, WHOLE_PACKAGES, BuildError, BuildTarget

# Every desktop has these. A copy of ours would be loaded in place of the one that its graphics driver needs.
_SYSTEM_LIBRARIES = ["libxcb.so.*", "libXau.so.*", "api-ms-win-*", "bcryptprimitives.dll", "/usr/lib/*"]
# The macOS wheel chooses FMOD.
_ENGINE_SETTINGS = "audio-library-name p3openal_audio\n"


def freeze(target: BuildTarget, site: Path, scratch: Path) -> Path:
    """Returns a flat folder with `mazeblocks` and its libraries. Windows has a console program too."""
    from direct.dist.commands import build_apps
    from setuptools import Distribution

    wheel = _zipped(site, scratch / "panda3d-and-the-rest.whl")
    library_folders = [*site.glob("*.libs"), *site.glob("*/.dylibs"), site / "panda3d", site / "deploy_libs"]
    warnings: list[str] = []

    class BuildApps(build_apps):  # type: ignore[misc]
        def download_wheels(self, platform: str) -> list[str]:
            return [str(wheel)]  # by itself it would choose the dependencies of this system, not the target's

        def add_dependency(self, name: str, folder: str, search_path: list[str], needed_by: str) -> None:
            super().add_dependency(name, folder, [*search_path, *map(str, library_folders)], needed_by)

        def bundle_macos_app(self, folder: str) -> None:
            """Left to `archives.arrange`."""

        def warn(self, message: str) -> None:
            warnings.append(message)

    (scratch / "empty").mkdir()
    with chdir(scratch / "empty"):  # it searches the working folder for assets
        command = BuildApps(Distribution({"name": "mazeblocks"}))
        _describe(command, target, site, scratch)
        command.ensure_finalized()
        quietly = catch_warnings(action="ignore")  # the compiler has remarks on other packages' source
        with _only_the_standard_library(), redirect_stdout(io.StringIO()) as chatter, quietly:
            command.run()
    warnings += [line for line in chatter.getvalue().splitlines() if line.startswith("Unknown module")]
    if faults := [warning for warning in warnings if "p3fmod_audio" not in warning]:
        raise BuildError("\n".join([f"the build for {target.system} would be incomplete:", *faults]))
    frozen = scratch / "frozen" / target.panda_platform
    shutil.copy(site / "panda3d" / target.sdl_name, frozen)  # loaded by ctypes, which no scan can follow
    return frozen


def _describe(command: Any, target: BuildTarget, site: Path, scratch: Path) -> None:
    from mazeblocks.engine.system.icon import paint_icon

    launcher = str(PACKAGING / "launcher.py")
    command.gui_apps = {"mazeblocks": launcher}
    if target.system == "windows":
        command.console_apps = {"mazeblocks-console": launcher}
        icons = {pixels: str(scratch / f"icon-{pixels}.png") for pixels in (16, 32, 48, 128, 256)}
        for pixels, path in icons.items():
            paint_icon(pixels).save(path)
        command.icons = {"*": list(icons.values())}
    command.platforms = [target.panda_platform]
    command.plugins = list(target.plugins)
    whole = [name for package in WHOLE_PACKAGES for name in _modules_in(site, package)]
    command.include_modules = {"*": [*whole, *LATE_MODULES]}
    command.exclude_modules = {"*": LEFT_OUT_MODULES}
    command.exclude_dependencies += _SYSTEM_LIBRARIES
    command.extra_prc_data = _ENGINE_SETTINGS
    command.strip_docstrings = False  # they are the commands' help
    command.use_optimized_wheels = False
    command.requirements_path = str(PACKAGING.parent / "constraints.txt")  # it must exist, and goes unread
    command.build_base = str(scratch / "frozen")


def _modules_in(site: Path, package: str) -> Iterator[str]:
    for path in sorted(site.joinpath(*package.split(".")).rglob("*.py")):
        name = ".".join(path.relative_to(site).with_suffix("").parts).removesuffix(".__init__")
        if not any(f"{name}.".startswith(f"{left_out}.") for left_out in LEFT_OUT_MODULES):
            yield name


def _zipped(site: Path, wheel: Path) -> Path:
    """build_apps reads only wheels."""
    with zipfile.ZipFile(wheel, "w", strict_timestamps=False) as archive:
        for path in sorted(site.rglob("*")):
            if path.is_file() and (path.parent.name != "panda3d_tools" or "deploy-stub" in path.name):
                archive.write(path, path.relative_to(site))
    return wheel


@contextmanager
def _only_the_standard_library() -> Iterator[None]:
    """Or it would bundle whatever optional packages and native modules this Python happens to have."""
    whole = sys.path[:]
    sys.path[:] = [sysconfig.get_path("stdlib")]
    try:
        yield
    finally:
        sys.path[:] = whole
