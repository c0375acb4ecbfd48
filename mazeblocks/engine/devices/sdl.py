"""Loads SDL 2, of which the game uses only the part that reads gamepads."""

import ctypes
import sys
from ctypes import c_bool, c_int, c_int16, c_int32, c_uint8, c_uint32, c_void_p
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from mazeblocks.engine.devices.native import beside_the_engine, environment

AXIS_MOVED, BUTTON_DOWN, PLUGGED_IN, UNPLUGGED = 0x650, 0x651, 0x653, 0x654
_GAMEPADS = 0x2000
_IN_THE_PACKAGE = {"win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}  # of pysdl2-dll
_HINTS = (
    b"SDL_NO_SIGNAL_HANDLERS",
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS",  # it has no window that could have the focus
    b"SDL_JOYSTICK_THREAD",  # nor one through which Windows could tell of a new pad
)
_SIGNATURES = {
    "SDL_GameControllerOpen": (c_void_p, [c_int]),
    "SDL_GameControllerClose": (None, [c_void_p]),
    "SDL_GameControllerGetButton": (c_bool, [c_void_p, c_int]),
    "SDL_GameControllerGetAxis": (c_int16, [c_void_p, c_int]),
}


class Event(ctypes.Structure):
    """An SDL_Event, with the fields that a gamepad's have."""

    _fields_ = (
        ("type", c_uint32),
        ("time", c_uint32),
        ("pad", c_int32),
        ("control", c_uint8),  # the button or the axis
        ("padding", c_uint8 * 3),
        ("value", c_int16),
        ("rest", c_uint8 * 38),
    )


def library_file() -> Path:
    """The package is not imported, as that would set an environment variable."""
    if package := find_spec("sdl2dll"):
        return Path(str(package.origin)).parent / "dll" / _IN_THE_PACKAGE.get(sys.platform, "libSDL2-2.0.so")
    return beside_the_engine("SDL2")  # in a desktop build


@cache
def start() -> ctypes.CDLL | None:
    """None where SDL cannot run, and the game then goes without gamepads."""
    try:
        sdl = ctypes.CDLL(str(library_file()))
    except OSError:
        return None
    for name, (result, arguments) in _SIGNATURES.items():
        function = getattr(sdl, name)
        function.restype, function.argtypes = result, arguments
    for hint in _HINTS:
        sdl.SDL_SetHint(hint, b"1")
    # Gamepads need no D-Bus, but SDL would start one on a desktop that has none.
    with environment({"DBUS_SESSION_BUS_ADDRESS": "disabled:"}):
        return sdl if sdl.SDL_Init(_GAMEPADS) == 0 else None
