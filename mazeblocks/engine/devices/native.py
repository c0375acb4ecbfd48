"""Finds and sets up the native libraries behind the sound and the gamepads."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import panda3d.core


def beside_the_engine(library: str) -> Path:
    suffix = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")
    return Path(panda3d.core.__file__).with_name(library + suffix)


@contextmanager
def environment(variables: Mapping[str, str]) -> Iterator[None]:
    """Sets them only while a library reads them, so that the editor and the file manager do not get them."""
    before = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables.keys() - before.keys():
            del os.environ[name]
        os.environ.update(before)
