"""Gathers the packages for a target, at the versions in constraints.txt."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from desktop import macho
from desktop.targets import LEFT_OUT_DISTRIBUTIONS, OLDEST_MACOS, ROOT, BuildError, BuildTarget


def require_tools() -> None:
    needed = ("direct", "hatchling", "mazeblocks", "setuptools", "uv", "ziglang")
    if missing := [name for name in needed if find_spec(name) is None]:
        raise BuildError(f"{', '.join(missing)} not installed; use: uv run --group build packaging/build.py")


def build_own(folder: Path) -> Path:
    from hatchling.builders.wheel import WheelBuilder

    return Path(next(iter(WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"]))))


def install(target: BuildTarget, wheel: Path, site: Path) -> Path:
    """A site-packages folder for the target, with nothing of Nvidia's Cg in use."""
    pinned = _uv(target, "compile", "pyproject.toml", "--constraint", "constraints.txt", "--no-annotate")
    wanted = [line for line in pinned.splitlines() if not line.startswith(("#", *LEFT_OUT_DISTRIBUTIONS))]
    # Copies, since files are changed below and a link would carry that into uv's cache.
    options = ["--no-deps", "--link-mode", "copy", "--target", str(site)]
    options += ["--only-binary", "python-bidi"]  # built here from source, it would be for the wrong system
    _uv(target, "install", *options, str(wheel), *wanted)
    _keep_only_sdl_itself(target, site)
    if target.system == "macos":
        for path in filter(macho.is_universal, site.rglob("*")):
            macho.keep_arm64(path)  # only the Intel halves use Cg
    else:
        _replace_cg(target.system, site / "panda3d")
    return site


def _keep_only_sdl_itself(target: BuildTarget, site: Path) -> None:
    """Its package also has libraries for images, fonts and music. SDL's licence is in packaging/licences."""
    (site / "sdl2dll" / "dll" / target.sdl_file).rename(site / "panda3d" / target.sdl_name)
    for folder in (site / "sdl2dll", *site.glob("pysdl2_dll-*.dist-info")):
        shutil.rmtree(folder)


def _uv(target: BuildTarget, *arguments: str) -> str:
    command = [sys.executable, "-m", "uv", "pip", *arguments, "--python", sys.executable]
    command += ["--python-platform", target.uv_platform, "--build-constraints", "constraints.txt"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"could not get the packages for {target.system}:\n{done.stderr}")
    return done.stdout


_CG_FUNCTION = re.compile(rb"\0(cg[A-Z]\w+)(?=\0)")
_CG_LIBRARIES = {"linux": ("libCg.so", "libCgGL.so"), "windows": ("cg.dll", "cgGL.dll")}
_CG_USERS = ("libpanda.*", "libpandagl.*", "libp3headlessgl.*")
_ZIG_TARGETS = {"linux": "x86_64-linux-none", "windows": "x86_64-windows-gnu"}


def _replace_cg(system: str, engine: Path) -> None:
    """Panda3D's wheels link to Nvidia's Cg, which is not free software and which the game never uses.

    The engine does not load without those libraries, so a build has stand-ins whose functions all return
    zero. To the engine, that is a graphics card with no Cg profile.
    """
    users = [path for pattern in _CG_USERS for path in engine.glob(pattern)]
    functions = sorted({name.decode() for path in users for name in _CG_FUNCTION.findall(path.read_bytes())})
    export = "__declspec(dllexport) " if system == "windows" else ""
    lines = [f"{export}long long {name}(void) {{ return 0; }}" for name in functions]
    if system == "windows":
        lines.append("int DllMainCRTStartup(void) { return 1; }")
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "cg.c").write_text("\n".join(lines), encoding="ascii")
        for library in _CG_LIBRARIES[system]:
            compiler = [sys.executable, "-m", "ziglang", "cc", "-target", _ZIG_TARGETS[system]]
            options = ["-shared", "-nostdlib", "-O2", "-s", "-o", library, "cg.c"]
            subprocess.run([*compiler, *options], cwd=scratch, check=True)
            (engine / library).write_bytes(Path(scratch, library).read_bytes())
