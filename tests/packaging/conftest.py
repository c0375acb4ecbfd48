import os
import shutil
import tempfile
from functools import cache
from pathlib import Path

import pytest

from tests.support.desktop import Desktop
from tests.support.releases import ARCHIVES, build_archives


@pytest.fixture(scope="session")
def desktop():
    """A small one, since a program with no arguments fills most of it and is drawn in software."""
    started = Desktop((1280, 860))
    yield started
    started.close()


@pytest.fixture(scope="session")
def archive_for(tmp_path_factory):
    """Builds a system's archive once. MAZEBLOCKS_ARCHIVES names a folder of finished ones to try instead."""
    finished = os.environ.get("MAZEBLOCKS_ARCHIVES")
    folder = Path(finished).resolve() if finished else tmp_path_factory.mktemp("dist")

    @cache
    def archive(system):
        if not finished:
            build_archives(folder, system)
        return folder / ARCHIVES[system]

    return archive


@pytest.fixture(scope="session")
def open_folder():
    """Makes folders that any user can reach, which pytest's own are not."""
    top = Path(tempfile.mkdtemp())
    top.chmod(0o755)

    def make(name):
        folder = Path(tempfile.mkdtemp(prefix=f"{name} ", dir=top))
        folder.chmod(0o755)
        return folder

    yield make
    for folder, _, _ in os.walk(top):
        Path(folder).chmod(0o755)
    shutil.rmtree(top)


@pytest.fixture(scope="session")
def unpacked(archive_for, open_folder):
    """The one folder in a system's archive, read-only, at a path with spaces and accents."""

    @cache
    def unpack(system):
        place = open_folder("Mes jeux préférés 日本")
        options = {"filter": "tar"} if system == "linux" else {}
        shutil.unpack_archive(archive_for(system), place, **options)
        for path in [*place.rglob("*"), place]:
            path.chmod(path.stat().st_mode & ~0o222)
        [folder] = place.iterdir()
        return folder

    return unpack
