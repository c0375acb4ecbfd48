"""Collects the licences of everything in a build."""

import re
import shutil
import sys
import sysconfig
from importlib.metadata import Distribution
from pathlib import Path

from desktop.targets import PACKAGING, BuildError

_LICENCE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|AUTHORS", re.IGNORECASE)


def gather(site: Path, folder: Path) -> None:
    """A folder for each package, beside those for the libraries that are compiled into the packages."""
    shutil.copytree(PACKAGING / "licences", folder)
    for about in site.glob("*.dist-info"):
        texts = [path for path in about.rglob("*") if path.is_file() and _LICENCE.match(path.name)]
        if not texts:
            raise BuildError(f"{about.stem} comes with no licence, so it cannot be shipped")
        package = Distribution.at(about)
        _copy(texts, folder / f"{package.name.lower().replace('_', '-')}-{package.version}")
    _copy([site / "font_roboto" / "files" / "LICENSE"], folder / "roboto")
    _copy([_python_licence()], folder / f"python-{sysconfig.get_python_version()}")


def _python_licence() -> Path:
    for place in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(place, "LICENSE.txt")).is_file():
            return path
    raise BuildError("this Python has no LICENSE.txt to ship; build with another")


def _copy(texts: list[Path], folder: Path) -> None:
    folder.mkdir()
    for text in texts:
        shutil.copyfile(text, folder / text.name)
