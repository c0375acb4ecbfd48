"""The main script of every program in a desktop build. The program's name says which one it is.

Until its first two steps are done no native module can be loaded, so the top imports none.
"""

# pathlib loads native modules.
# ruff: noqa: PTH111, PTH112, PTH117, PTH118, PTH119, PTH120

import os
import sys
from importlib.machinery import FrozenImporter, ModuleSpec

_UTF_8 = "C.UTF-8"


def restart_in_utf_8() -> None:
    """Unlike Python itself, the stub keeps to ASCII where no locale is set, and then fails on accents."""
    if sys.platform == "linux" and sys.getfilesystemencoding() != "utf-8" and os.getenv("LC_ALL") != _UTF_8:
        # LC_ALL would hide the player's language, so that goes in the variable that outranks it.
        if named := list(filter(None, map(os.getenv, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")))):
            os.environ["LANGUAGE"] = named[0]
        os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": _UTF_8})


def look_beside_the_real_program() -> None:
    """It may have been started through a link."""
    sys.executable = os.path.realpath(sys.executable)
    folder = os.path.dirname(sys.executable)
    if sys.platform == "darwin":
        sys.path[:] = [os.path.join(os.path.dirname(folder), part) for part in ("Frameworks", "Resources")]
    else:
        sys.path[:] = [folder, os.path.join(folder, "resources")]


def return_to_the_users_folder() -> None:
    """The macOS stub has moved into the application. A shell leaves word of where it was; Finder does not."""
    if sys.platform == "darwin":
        for folder in (os.getenv("PWD", ""), os.path.expanduser("~")):
            if os.path.isabs(folder) and os.access(folder, os.X_OK) and os.path.isdir(folder):
                os.chdir(folder)
                return


def place_modules_in(resources: str) -> None:
    """Gives each frozen module the `__file__` that it would have if that folder were site-packages."""
    find_spec = FrozenImporter.find_spec

    def find_placed_spec(name: str, path: None = None, target: None = None) -> ModuleSpec | None:
        spec = find_spec(name, path, target)
        if spec is not None:
            ending = ".py" if spec.submodule_search_locations is None else f"{os.sep}__init__.py"
            spec.origin = spec.loader_state.filename = os.path.join(resources, *name.split(".")) + ending
            if name == "mazeblocks.kinds":  # its folder is listed to find the kinds
                spec.submodule_search_locations = [os.path.dirname(spec.origin)]
        return spec

    FrozenImporter.find_spec = find_placed_spec  # type: ignore[assignment,method-assign]


def serve_multiprocessing() -> None:
    """It starts the worker and its own tracker by running this program as if it were Python."""
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    if "-c" in sys.argv and sys.argv[-1].startswith("from multiprocessing.resource_tracker import main"):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(sys.argv[-1].rpartition("(")[2].rstrip(")")))
        sys.exit()


def take_finders_file() -> None:
    """Finder names the file to open in an Apple event, which Panda3D ignores. This makes it an argument."""
    from contextlib import suppress

    if sys.platform == "darwin" and not sys.argv[1:] and os.getppid() == 1:
        with suppress(Exception):  # the game starts all the same
            sys.argv += _file_in_opening_event()


def _file_in_opening_event() -> list[str]:
    import ctypes
    from ctypes import byref, c_double, c_long, c_uint32, c_void_p
    from urllib.parse import unquote, urlsplit

    code = int.from_bytes  # of four letters
    carbon = ctypes.CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
    apple_events, event, kind = (c_uint32 * 2)(code(b"eppc"), 1), c_void_p(), c_uint32()
    url, room = ctypes.create_string_buffer(4096), c_long(4095)

    def receive(*, remove: bool) -> bool:
        return not carbon.ReceiveNextEvent(c_long(1), apple_events, c_double(1), remove, byref(event))

    @ctypes.CFUNCTYPE(ctypes.c_int16, c_void_p, c_void_p, c_void_p)  # type: ignore[untyped-decorator]
    def read_first_url(message: int, _reply: int, _context: int) -> int:
        files, keyword, form, size = (c_void_p * 2)(), c_uint32(), c_uint32(), c_long()
        return int(
            carbon.AEGetParamDesc(c_void_p(message), code(b"----"), code(b"list"), files)
            or carbon.AEGetNthPtr(
                files, c_long(1), code(b"furl"), byref(keyword), byref(form), url, room, byref(size)
            )
        )

    # Any other event stays in the queue, so an ordinary start is as Cocoa expects.
    if receive(remove=False):
        carbon.GetEventParameter(event, code(b"evti"), code(b"type"), None, c_long(4), None, byref(kind))
    if kind.value == code(b"odoc") and receive(remove=True):
        handler = code(b"aevt"), code(b"odoc"), read_first_url
        carbon.AEInstallEventHandler(*handler, None, False)
        try:
            carbon.AEProcessEvent(event)
        finally:
            carbon.AERemoveEventHandler(*handler, False)
    return [unquote(urlsplit(url.value.decode()).path)] if url.value else []


def main() -> None:
    restart_in_utf_8()
    look_beside_the_real_program()
    return_to_the_users_folder()
    place_modules_in(sys.path[-1])
    serve_multiprocessing()
    if "editor" in os.path.basename(sys.executable).lower():
        from mazeblocks_editor.launch import main as edit

        edit()
    else:
        from mazeblocks.cli import main as play

        take_finders_file()
        play()


if __name__ == "__main__":
    main()
