"""Imports and starts Ursina 7 or 8: quietly, safely, and without the slow parts that the game never uses."""

import inspect
import io
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from pathlib import Path
from types import FrameType, ModuleType, SimpleNamespace
from typing import Any, Literal

import panda3d.core
from panda3d.core import (
    ColorBlendAttrib,
    GraphicsEngine,
    NodePath,
    Notify,
    NS_error,
    StringStream,
    loadPrcFileData,
)

from mazeblocks.core.errors import NoDisplay
from mazeblocks.core.i18n import _

_FOLDER = Path(__file__).parent
_VERBOSE = "MAZEBLOCKS_ENGINE_LOG"
_SETTINGS = """
notify-level fatal
default-directnotify-level error
textures-power-2 none
model-cache-dir
auto-flip true
bounds-type box
print-pipe-types false
audio-music-active false
paste-emit-keystrokes false
ime-aware true
loader-support-entry-points false
want-render2dp false
want-dev false
"""
# The first two would take the window's events before we read them, and `on_each_step` replaces the third.
_UNUSED_TASKS = "dataLoop", "eventManager", "igLoop", "audioLoop", "collisionLoop", "ivalLoop"
_NO_SOUND = SimpleNamespace(update=lambda: None)

# Every shader gives colours that are already multiplied by their alpha, so alpha 0 adds light.
PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


def require_display() -> None:
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        raise NoDisplay(_("Maze Blocks needs a display to open its window, and DISPLAY is not set."))


def start(
    title: str,
    size: tuple[int, int],
    *,
    on_screen: bool,
    program: str = "mazeblocks",
    origin: tuple[int, int] = (0, 0),
) -> Any:
    """Opens the window, or a buffer in its place, and gives Ursina's app. A process can do this once."""
    loadPrcFileData("", f"win-origin {origin[0]} {origin[1]}")
    loadPrcFileData("", f"x-wm-class {program}\nx-wm-class-name {program}")  # docks group windows by this
    if not on_screen:
        loadPrcFileData("", "audio-library-name null")
    if not on_screen and sys.platform == "linux":
        # With no DISPLAY, the X11 pipe would try display :0, which may be someone else's.
        choice = "aux-display" if os.environ.get("DISPLAY") else "load-display"
        loadPrcFileData("", f"{choice} p3headlessgl")
    try:
        with silenced():
            app = _start_ursina(title, size, on_screen)
    except Exception as trouble:
        if "Could not open" not in str(trouble) and "No graphics pipe" not in str(trouble):
            raise
        raise NoDisplay(_no_opengl(on_screen)) from None
    if not app.win.get_gsg().get_supports_glsl():
        raise NoDisplay(_no_opengl(on_screen))
    return app


def on_each_step(app: Any, draw: Callable[[], None]) -> None:
    """Has Ursina's loop call `draw` after it has updated its entities."""

    def run(task: Any) -> Any:
        draw()
        return task.cont

    app.taskMgr.add(run, "draw", sort=50)


def step(app: Any, seconds: float) -> None:
    """Ursina's own `time.dt` would be the time since we last polled for input, not since the last frame."""
    time.dt = time.dt_unscaled = seconds  # type: ignore[attr-defined]
    with _replaced(ursina.application, "calculate_dt", False):
        app.step()


def draws_in_software(window: Any) -> bool:
    return any(name in window.get_gsg().driver_renderer for name in ("llvmpipe", "softpipe"))


def close_windows() -> None:
    GraphicsEngine.get_global_ptr().remove_all_windows()


def _no_opengl(on_screen: bool) -> str:
    if on_screen:
        return _("Maze Blocks could not open a window: it needs a working display with OpenGL 2.1 or newer.")
    return _(
        "Maze Blocks could not start OpenGL. With no display it needs EGL (Debian: libegl1 libgl1-mesa-dri)."
    )


def _start_ursina(title: str, size: tuple[int, int], on_screen: bool) -> Any:
    ursina.window.center_on_screen = lambda: None  # it opens in its place; a move would hold up drawing
    ursina.Entity.default_shader = None  # that of Ursina 8 does not link on OpenGL 2.1
    ursina.window.make_editor_gui = lambda: None  # its debug keys would stay live, and it is slow to build
    ursina.application.development_mode = False
    # Ursina 7 goes full screen outside development mode, whatever it is asked.
    development_mode = hasattr(ursina.window, "ready")
    with _without_extras():
        app = ursina.Ursina(
            title=title,
            icon="",
            size=size,
            borderless=False,
            fullscreen=False,
            development_mode=development_mode,
            window_type="onscreen" if on_screen else "offscreen",
        )
    ursina.application.development_mode = False
    app.ignore_all()  # Ursina's own input and resizing; `Window` takes their place
    for task in _UNUSED_TASKS:
        app.taskMgr.remove(task)
    ursina.camera.overlay.enabled = False  # invisible, but it covers the window and is drawn all the same
    for region in app.win.get_display_regions():
        region.set_active(region in (ursina.camera.display_region, ursina.camera.ui_display_region))
    return app


@contextmanager
def _without_extras() -> Iterator[None]:
    """Leaves out what Ursina's app would load for nothing."""
    with (
        _stand_in_module("gltf"),
        _stand_in_module("ursina.gamepad"),  # `Gamepads` reads them
        _stand_in_module("ursina.prefabs.hot_reloader", HotReloader=_nothing),
        _stand_in_module("direct.showbase.Transitions", Transitions=_nothing),  # it imports all of DirectGUI
        _replaced(sys.modules["ursina.window"], "get_monitors", list),  # the window's place is already chosen
        _replaced(ShowBase, "createBaseAudioManagers", _nothing),  # `AudioPlayer` does that later
    ):
        yield


def _import_ursina() -> Any:
    with (
        silenced(),
        _quick_stack(),
        _stand_in_module("gltf"),  # for model files, and it loads a physics engine
        # It takes the program's folder for its assets, searches it, and would run a ursina_settings.py there.
        _replaced(sys, "argv", [str(_FOLDER / "shaders" / "none")]),
        # Ursina 8 runs `which` to look for Blender, and fails on a system without that program.
        _replaced(subprocess, "run", partial(_run_all_but_which, subprocess.run)),
        # It also opens the sound device a second time, for the clips that it loads by name. We give it none.
        _replaced(panda3d.core, "AudioManager", SimpleNamespace(create_AudioManager=lambda: _NO_SOUND)),
    ):
        import ursina
    return ursina


@contextmanager
def _replaced(owner: object, name: str, stand_in: object) -> Iterator[None]:
    original = getattr(owner, name)
    setattr(owner, name, stand_in)
    try:
        yield
    finally:
        setattr(owner, name, original)


@contextmanager
def _stand_in_module(name: str, **contents: object) -> Iterator[None]:
    """Whoever imports it meanwhile gets an all but empty module. Later imports get the real one."""
    if name in sys.modules:
        yield
        return
    sys.modules[name] = module = ModuleType(name)
    vars(module).update(contents)
    try:
        yield
    finally:
        del sys.modules[name]


def _nothing(*_arguments: object, **_options: object) -> None:
    pass


@contextmanager
def _quick_stack() -> Iterator[None]:
    """Ursina inspects the whole stack for each shader, only to name a file: half a second for its own."""
    with _replaced(inspect, "stack", _nearest_callers), _replaced(inspect, "getframeinfo", _file_of):
        yield


def _file_of(frame: FrameType) -> SimpleNamespace:
    return SimpleNamespace(filename=frame.f_code.co_filename)


def _nearest_callers() -> list[tuple[FrameType]]:
    return [(sys._getframe(1),), (sys._getframe(2),)]


def _run_all_but_which(run: Callable[..., Any], command: Any, **options: Any) -> Any:
    return subprocess.CompletedProcess(command, 1) if command[0] == "which" else run(command, **options)


@contextmanager
def silenced() -> Iterator[None]:
    """Ursina prints as it starts, and sound drivers complain straight to the error stream's descriptor."""
    saved = None
    if not os.environ.get(_VERBOSE):
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:  # a windowed build has no streams
            saved = os.dup(2)
            os.dup2(nowhere.fileno(), 2)
    try:
        with redirect_stdout(io.StringIO()):
            yield
    finally:
        if saved is not None:
            os.dup2(saved, 2)
            os.close(saved)


def compiled_shader(name: str, vertex: str, fragment: str) -> Any:
    with _quick_stack():
        shader = ursina.Shader(name=name, vertex=vertex, fragment=fragment)
    shader.compile(shader_includes=False)
    return shader


def shader_state(shader: Any, window: Any) -> Literal["untried", "works", "failed"]:
    """The driver sees a shader only when something is first drawn with it."""
    if shader._shader.get_error_flag():
        return "failed"
    return "works" if shader._shader.is_prepared(window.get_gsg().get_prepared_objects()) else "untried"


@contextmanager
def driver_messages() -> Iterator[Callable[[], str]]:
    """Gives a way to read what the graphics driver has complained of meanwhile."""
    notify, heard = Notify.ptr(), StringStream()
    category = notify.get_category(":display:gsg:glgsg")
    stream, severity = notify.get_ostream_ptr(), category.get_severity()
    if not os.environ.get(_VERBOSE):
        notify.set_ostream_ptr(heard, False)
        category.set_severity(NS_error)
    try:
        yield lambda: heard.data.decode(errors="replace")
    finally:
        category.set_severity(severity)
        notify.set_ostream_ptr(stream, False)


def apply_shader(node: NodePath, shader: Any) -> None:
    """`Entity.shader` is for entities with a model of their own, and ours share theirs."""
    node.set_shader(shader._shader)


def when_drawn(region: Any, tell: Callable[[], None]) -> None:
    """The engine may skip a frame without a word, as it does while a window is being moved."""

    def draw(drawing: Any) -> None:
        drawing.upcall()
        tell()

    region.set_draw_callback(draw)


loadPrcFileData("", _SETTINGS + ("notify-level info" if os.environ.get(_VERBOSE) else ""))
# ShowBase comes after the settings, and before Ursina so that it sees the real AudioManager.
from direct.showbase.ShowBase import ShowBase  # noqa: E402

ursina = _import_ursina()
