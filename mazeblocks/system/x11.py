"""The little that is asked of X11 directly: a window's icon, and a picture in a window with no OpenGL."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ctypes import byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from typing import Any

from PIL import Image

from mazeblocks.gui.errors import NoDisplay

_KEY_PRESS, _BUTTON_RELEASE, _EXPOSE, _CLIENT_MESSAGE = 2, 5, 12, 33
_KEYS_BUTTONS_AND_EXPOSURE = 1 | 1 << 2 | 1 << 3 | 1 << 15
_RETURN_AND_ESCAPE = 0xFF0D, 0xFF1B
_ATOM, _CARDINAL = 4, 6
_PIXEL_ROWS = 2

# The result, then the arguments after the display
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "XChangeProperty": (c_int, c_ulong, c_ulong, c_ulong, c_int, c_int, c_void_p, c_int),
    "XCloseDisplay": (c_int,),
    "XCreateImage": (c_void_p, c_void_p, c_uint, c_int, c_int, c_char_p, c_uint, c_uint, c_int, c_int),
    "XCreateSimpleWindow": (c_ulong, c_ulong, c_int, c_int, c_uint, c_uint, c_uint, c_ulong, c_ulong),
    "XDefaultDepth": (c_int, c_int),
    "XDefaultGC": (c_void_p, c_int),
    "XDefaultRootWindow": (c_ulong,),
    "XDefaultScreen": (c_int,),
    "XDefaultVisual": (c_void_p, c_int),
    "XInternAtom": (c_ulong, c_char_p, c_int),
    "XMapRaised": (c_int, c_ulong),
    "XNextEvent": (c_int, c_void_p),
    "XPutImage": (c_int, c_ulong, c_void_p, c_void_p, c_int, c_int, c_int, c_int, c_uint, c_uint),
    "XSelectInput": (c_int, c_ulong, c_long),
    "XStoreName": (c_int, c_ulong, c_char_p),
}


class _Connection:
    def __init__(self) -> None:
        try:
            self.library = ctypes.CDLL("libX11.so.6")
        except OSError as lack:
            raise NoDisplay(str(lack)) from None
        self.library.XOpenDisplay.restype = c_void_p
        self._display = self.library.XOpenDisplay(None)
        if not self._display:
            raise NoDisplay

    def call(self, name: str, *arguments: object) -> Any:
        function, (result, *types) = getattr(self.library, name), _FUNCTIONS[name]
        function.restype, function.argtypes = result, [c_void_p, *types]
        return function(self._display, *arguments)

    def atom(self, name: str) -> int:
        return int(self.call("XInternAtom", name.encode(), False))

    def set_property(self, window: int, name: str, kind: int, values: Sequence[int]) -> None:
        array = (c_ulong * len(values))(*values)
        self.call("XChangeProperty", window, self.atom(name), kind, 32, 0, array, len(values))

    def set_icon(self, window: int, icon: Image.Image) -> None:
        pixels = memoryview(icon.tobytes("raw", "BGRA")).cast("I")
        self.set_property(window, "_NET_WM_ICON", _CARDINAL, [*icon.size, *pixels])


@contextmanager
def _connected() -> Iterator[_Connection]:
    connection = _Connection()
    try:
        yield connection
    finally:
        connection.call("XCloseDisplay")


def set_icon(window: int, icon: Image.Image) -> None:
    with suppress(NoDisplay), _connected() as x:
        x.set_icon(window, icon)


def show_picture(title: str, picture: Image.Image, icon: Image.Image, button: Sequence[int]) -> None:
    """Returns after Return, Escape, the window's closing, or a click in the box `button`."""
    with _connected() as x:
        screen, root = x.call("XDefaultScreen"), x.call("XDefaultRootWindow")
        window = x.call("XCreateSimpleWindow", root, 0, 0, *picture.size, 0, 0, 0)
        x.call("XStoreName", window, title.encode("latin-1", "replace"))
        x.set_property(window, "_NET_WM_WINDOW_TYPE", _ATOM, [x.atom("_NET_WM_WINDOW_TYPE_DIALOG")])
        x.set_property(window, "WM_PROTOCOLS", _ATOM, [x.atom("WM_DELETE_WINDOW")])
        x.set_icon(window, icon)
        x.call("XSelectInput", window, _KEYS_BUTTONS_AND_EXPOSURE)
        x.call("XMapRaised", window)
        pixels = picture.convert("RGB").tobytes("raw", "BGRX")
        visual, depth = x.call("XDefaultVisual", screen), x.call("XDefaultDepth", screen)
        image = x.call("XCreateImage", visual, depth, _PIXEL_ROWS, 0, pixels, *picture.size, 32, 0)
        event = _XEvent()
        while True:
            x.call("XNextEvent", byref(event))
            if event.kind == _EXPOSE:
                x.call("XPutImage", window, x.call("XDefaultGC", screen), image, 0, 0, 0, 0, *picture.size)
            elif _dismisses(x, event, button):
                return


class _XEvent(ctypes.Structure):
    """An XButtonEvent, with room for any other."""

    _fields_ = (("kind", c_int), ("_head", c_long * 7), ("x", c_int), ("y", c_int), ("_rest", c_long * 16))


def _dismisses(x: _Connection, event: _XEvent, button: Sequence[int]) -> bool:
    if event.kind == _KEY_PRESS:
        return x.library.XLookupKeysym(byref(event), 0) in _RETURN_AND_ESCAPE
    if event.kind == _BUTTON_RELEASE:
        left, top, right, bottom = button
        return bool(left <= event.x <= right and top <= event.y <= bottom)
    return bool(event.kind == _CLIENT_MESSAGE)
