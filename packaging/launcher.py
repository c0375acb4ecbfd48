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
        os.execve(sys.executable, sys.argv, os.environ | {"LC_ALL": _UTF_8})


def look_beside_the_real_program() -> None:
    """It may have been started through a link."""
    sys.executable = os.path.realpath(sys.executable)
    folder = os.path.dirname(sys.executable)
    if sys.platform == "darwin":
        sys.path[:] = [os.path.join(os.path.dirname(folder), part) for part in ("Frameworks", "Resources")]
    else:
        sys.path[:] = [folder, os.path.join(folder, "data")]


def return_to_the_users_folder() -> None:
    """The macOS stub has moved into the application. A shell leaves word of where it was; Finder does not."""
    if sys.platform == "darwin":
        for folder in (os.getenv("PWD", ""), os.path.expanduser("~")):
            if os.path.isabs(folder) and os.access(folder, os.X_OK) and os.path.isdir(folder):
                os.chdir(folder)
                return


def place_modules_in(data: str) -> None:
    """Gives each frozen module the `__file__` that it would have if that folder were site-packages."""
    find_spec = FrozenImporter.find_spec

    def find_placed_spec(name: str, path: None = None, target: None = None) -> ModuleSpec | None:
        spec = find_spec(name, path, target)
        if spec is not None:
            ending = ".py" if spec.submodule_search_locations is None else f"{os.sep}__init__.py"
            spec.origin = spec.loader_state.filename = os.path.join(data, *name.split(".")) + ending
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

        play()


if __name__ == "__main__":
    main()
