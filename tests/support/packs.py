"""Zips as other programs make them, and processes that are killed part way."""

import os
import sys
import warnings
import zipfile

import pytest

LEVELS = {
    "one.toml": 'rooms = "W E"\n',
    "two.toml": 'rooms = "W EW E"\n',
    "café.toml": 'rooms = ["N", "S"]\n',
}
WORLD = 'name = "Tides"\nauthor = "A designer"\ntheme = "night"\n'
WORLD += 'levels = ["two", "café", "one"]\ntutorial = ["café"]\n'
FILES = {"world.toml": WORLD, **LEVELS}
ORDER = ["two", "café", "one"]
_UTF_8_FLAG = 0x800

needs_fork = pytest.mark.skipif(sys.platform != "linux", reason="kills a forked copy of the test")


class RawName(zipfile.ZipInfo):
    """A name in some encoding, without the flag that says UTF-8."""

    def __init__(self, name, encoding):
        super().__init__(name)
        self.raw = name.encode(encoding)

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.raw, self.flag_bits & ~_UTF_8_FLAG  # which newer Pythons set on every name


def write_zip(path, files, encoding=None, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(RawName(name, encoding) if encoding else name, data, method)
    return path


def write_folder(folder, files):
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_bytes(text.encode())
    return folder


def tree(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def dies_at(step, work):
    """Runs `work` in a child that ends, with no cleaning up, just before its nth change to the disk."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)  # of threads, which the child never meets
        child = os.fork()
    if child == 0:
        steps = iter(range(step))

        def count(event, arguments):
            writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
            if (writes or event in ("os.rename", "os.remove", "os.rmdir", "os.mkdir")) and next(
                steps, None
            ) is None:
                os._exit(9)

        status = 1
        try:
            sys.addaudithook(count)
            work()
            status = 0
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 9)
    return status == 9
