import gc
import os
import re
import sys
import tempfile
from ctypes.util import find_library
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import translations
from mazeblocks.store.languages import load_language
from tests.support.desktop import Desktop, Program, missing_packages

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

pytest_plugins = ["pytester"]


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real player's data, or speaks their language."""
    folder = Path(tempfile.mkdtemp(dir=tmp_path_factory.getbasetemp()))  # `mktemp` slows with each folder
    monkeypatch.setenv("MAZEBLOCKS_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    yield folder
    load_language("en")


@pytest.fixture(scope="session")
def opengl():
    """For tests that draw with no display."""
    if sys.platform == "linux" and not (find_library("EGL") and find_library("GL")):
        pytest.skip("needs OpenGL and EGL; on Debian: apt-get install libgl1 libegl1 libgl1-mesa-dri")


@pytest.fixture(scope="session")
def desktop():
    """An X server of its own for each xdist worker, so that no two tests share a pointer or a focus."""
    if missing := missing_packages():
        pytest.skip(
            f"needs an X desktop; on Debian: apt-get install {' '.join(missing)} libgl1-mesa-dri libegl1"
        )
    started = Desktop()
    yield started
    started.close()


@pytest.fixture
def launch(desktop):
    """Starts the game, or with `module=` another entry point, in a real window."""
    programs = []

    def start(*arguments, **options):
        programs.append(Program(desktop, *arguments, **options))
        return programs[-1]

    yield start
    for program in programs:
        if not program.process.stdout.closed:
            output = program.output
            program.close()
            assert output == "", "the program printed something"


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """A few named files are quicker without workers, and each worker would build the release anew."""
    usual = yield
    only_files = not any(os.path.isdir(argument) for argument in config.args)  # noqa: PTH112
    return 0 if only_files or _asks_for_release(config) else usual


def _asks_for_release(config):
    return re.search(r"(?<!not )\brelease\b", config.option.markexpr) is not None


@pytest.hookimpl(tryfirst=True)  # before `-m` looks at the markers
def pytest_collection_modifyitems(config, items):
    """Away from Linux, leaves out what needs X11, Mesa or another system. A skip would fail in CI."""

    def applies(item):
        if item.get_closest_marker("release") and not _asks_for_release(config):
            return False
        unsuited = any(mark.args[0] is True for mark in item.iter_markers("skipif"))
        return sys.platform == "linux" or not (unsuited or item.get_closest_marker("window"))

    for item in items:
        if not {"desktop", "opengl"}.isdisjoint(item.fixturenames):
            item.add_marker("window")
    config.hook.pytest_deselected(items=[item for item in items if not applies(item)])
    items[:] = filter(applies, items)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI everything is installed, so a skip means that something went untested."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"skipped in CI: {report.longrepr}"
    return report


def pytest_sessionstart():
    translations.compile_catalogues()


def pytest_collection_finish():
    gc.freeze()  # the collected tests stay, and every full collection would walk them all
