"""The little that is asked of X11 directly: a window's icon and frame, and a picture with no OpenGL."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ctypes import byref, c_char_p, c_int, c_long, c_uint, c_ulong, c_void_p
from typing import Any

from PIL import Image

from mazeblocks.core.errors import NoDisplay

_KEY_PRESS, _BUTTON_RELEASE, _EXPOSE, _CLIENT_MESSAGE = 2, 5, 12, 33
_KEYS_BUTTONS_AND_EXPOSURE = 1 | 1 << 2 | 1 << 3 | 1 << 15
_RETURN_AND_ESCAPE = 0xFF0D, 0xFF1B
_ATOM, _CARDINAL, _SIZE_HINTS = 4, 6, 41
_HAS_LEAST_SIZE, _LEAST_SIZE_AT, _HINTS_LENGTH = 1 << 4, 5, 18
_TO_THE_MANAGER = 1 << 19 | 1 << 20
_PIXEL_ROWS = 2
_FULL_SCREEN = ("_NET_WM_STATE_FULLSCREEN",)
_MAXIMISED = "_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ"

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
    "XFlush": (c_int,),
    "XGetWindowProperty": (c_int, c_ulong, c_ulong, c_long, c_long, c_int, c_ulong, *[c_void_p] * 5),
    "XInternAtom": (c_ulong, c_char_p, c_int),
    "XMapRaised": (c_int, c_ulong),
    "XNextEvent": (c_int, c_void_p),
    "XPutImage": (c_int, c_ulong, c_void_p, c_void_p, c_int, c_int, c_int, c_int, c_uint, c_uint),
    "XSelectInput": (c_int, c_ulong, c_long),
    "XSendEvent": (c_int, c_ulong, c_int, c_long, c_void_p),
    "XStoreName": (c_int, c_ulong, c_char_p),
    "XTranslateCoordinates": (c_int, c_ulong, c_ulong, c_int, c_int, c_void_p, c_void_p, c_void_p),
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

    def numbers_in(self, window: int, name: str) -> list[int]:
        """Empty if the window has no such property."""
        kind, bits, count, left, values = c_ulong(), c_int(), c_ulong(), c_ulong(), ctypes.POINTER(c_ulong)()
        answers = map(byref, (kind, bits, count, left, values))
        self.call("XGetWindowProperty", window, self.atom(name), 0, 64, False, 0, *answers)
        numbers = list(values[: count.value]) if bits.value == 32 else []
        self.library.XFree(values)
        return numbers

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


class ManagedWindow:
    """What the window manager knows of a window, and does for it."""

    def __init__(self, window: int) -> None:
        self._window, self._x = window, _Connection()
        self._root = self._x.call("XDefaultRootWindow")

    @property
    def corner(self) -> tuple[int, int]:
        """Of its frame, which is what a new window's position means."""
        x, y, child = c_int(), c_int(), c_ulong()
        self._x.call("XTranslateCoordinates", self._window, self._root, 0, 0, *map(byref, (x, y, child)))
        left, _, top, _ = self._x.numbers_in(self._window, "_NET_FRAME_EXTENTS") or (0, 0, 0, 0)
        return x.value - left, y.value - top

    @property
    def fills_screen(self) -> bool:
        return self._has_states(_FULL_SCREEN)

    @property
    def maximised(self) -> bool:
        return self._has_states(_MAXIMISED)

    def fill_screen(self, wanted: bool) -> None:
        """The manager takes the monitor that the window is on, and later puts the window back."""
        self._ask_for_states(_FULL_SCREEN, wanted)

    def maximise(self) -> None:
        self._ask_for_states(_MAXIMISED, True)

    def _has_states(self, names: Sequence[str]) -> bool:
        return set(map(self._x.atom, names)) <= set(self._x.numbers_in(self._window, "_NET_WM_STATE"))

    def _ask_for_states(self, names: Sequence[str], wanted: bool) -> None:
        x = self._x
        first, second = [*map(x.atom, names), 0][:2]
        details = (c_long * 24)(wanted, first, second, 1)
        message = _XMessage(
            _CLIENT_MESSAGE, 0, True, None, self._window, x.atom("_NET_WM_STATE"), 32, details
        )
        x.call("XSendEvent", self._root, False, _TO_THE_MANAGER, byref(message))
        x.call("XFlush")

    def rename(self, title: str) -> None:
        x, text = self._x, title.encode(errors="replace")
        for name in ("WM_NAME", "_NET_WM_NAME"):
            x.call(
                "XChangeProperty", self._window, x.atom(name), x.atom("UTF8_STRING"), 8, 0, text, len(text)
            )
        x.call("XFlush")

    def keep_at_least(self, size: tuple[int, int]) -> None:
        hints = (self._x.numbers_in(self._window, "WM_NORMAL_HINTS") + [0] * _HINTS_LENGTH)[:_HINTS_LENGTH]
        hints[0] |= _HAS_LEAST_SIZE
        hints[_LEAST_SIZE_AT : _LEAST_SIZE_AT + 2] = size
        self._x.set_property(self._window, "WM_NORMAL_HINTS", _SIZE_HINTS, hints)
        self._x.call("XFlush")


class _XMessage(ctypes.Structure):
    """An XClientMessageEvent, with room for any other."""

    _fields_ = (
        *(("kind", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p), ("window", c_ulong)),
        *(("subject", c_ulong), ("bits", c_int), ("details", c_long * 24)),
    )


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
