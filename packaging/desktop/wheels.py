"""Gathers the packages for a target, at the versions in constraints.txt."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from desktop import cg, macho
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
    _uv(target, "install", "--no-deps", "--link-mode", "copy", "--target", str(site), str(wheel), *wanted)
    if target.system == "macos":
        for path in filter(macho.is_universal, site.rglob("*")):
            macho.keep_arm64(path)  # only the Intel halves use Cg
    else:
        cg.replace_with_stand_ins(target.system, site / "panda3d")
    return site


def _uv(target: BuildTarget, *arguments: str) -> str:
    command = [sys.executable, "-m", "uv", "pip", *arguments, "--python", sys.executable]
    command += ["--python-platform", target.uv_platform, "--build-constraints", "constraints.txt"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    if done.returncode:
        raise BuildError(f"could not get the packages for {target.system}:\n{done.stderr}")
    return done.stdout
