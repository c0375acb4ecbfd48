"""Where the window is on the desktop, in pixels: its monitor, its least size, maximised, full screen."""

import ctypes
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from panda3d.core import GraphicsPipeSelection, WindowProperties

from mazeblocks.engine.system import icon
from mazeblocks.engine.system.x11 import ManagedWindow
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit.rect import Rect

LEAST_SIZE = (420, 420)
_OVERHANG = 16  # a frame's invisible border may lie off the screen
_WITH_FRAME = 0.92  # of a monitor's height, which leaves room for the title bar
_WINDOWS_MAXIMISE = 3


def monitors() -> list[Rect]:
    """The primary one first."""
    from screeninfo import get_monitors

    # Xinerama lists monitors as the window manager sees them; RandR lists the outputs.
    for source in ("xinerama", None) if sys.platform == "linux" else (None,):
        with suppress(Exception):  # each source fails in its own way
            if found := sorted(get_monitors(source), key=lambda monitor: not monitor.is_primary):
                return [Rect(monitor.x, monitor.y, monitor.width, monitor.height) for monitor in found]
    pipe = GraphicsPipeSelection.get_global_ptr().make_default_pipe()
    if pipe is not None and pipe.get_display_width() > 0:
        return [Rect(0, 0, pipe.get_display_width(), pipe.get_display_height())]
    return [Rect(0, 0, 1366, 768)]


def opening_place(
    screens: Sequence[Rect],
    asked: Sequence[int] | None,
    last_size: Sequence[int] | None,
    last_position: Sequence[int] | None,
) -> Rect:
    """A size from the command line is used as it is. A saved one is fitted to the present monitors."""
    screen, last = screens[0], None
    if last_position is not None:
        last = Rect(last_position[0], last_position[1], *(asked or last_size or _default_size(screen))[:2])
        screen = max(screens, key=lambda one: (shared := one.cut_to(last)).width * shared.height)
    width, height = asked or _fitted(last_size or _default_size(screen), screen)
    if last is not None:
        place = Rect(last.x, last.y, width, height)
        if place.cut_to(screen.inset(-_OVERHANG)) == place:
            return place
    centred = Rect.around(screen.centre, width, height)
    return Rect(max(screen.x, round(centred.x)), max(screen.y, round(centred.y)), width, height)


def _default_size(screen: Rect) -> tuple[int, int]:
    height = round(screen.height * 0.85)
    return min(round(screen.width * 0.9), height * 3 // 2), height


def _fitted(size: Sequence[int], screen: Rect) -> tuple[int, int]:
    height = size[1] if size[1] < screen.height else round(screen.height * _WITH_FRAME)
    return max(LEAST_SIZE[0], min(size[0], int(screen.width))), max(LEAST_SIZE[1], height)


class SavedPlacement:
    """The window's saved size and position. The editor's settings for them have a prefix."""

    def __init__(self, player: PlayerData, prefix: str) -> None:
        self._player, self._prefix = player, prefix

    def get(self, name: str) -> Any:
        return getattr(self._player.settings, self._prefix + name)

    def set(self, name: str, value: object) -> None:
        if value != self.get(name):
            self._player.change_settings(**{self._prefix + name: value})

    def opening_place(self, asked: tuple[int, int] | None) -> Rect:
        return opening_place(monitors(), asked, self.get("window_size"), self.get("window_position"))


class WindowFrame:
    """On X11 it deals with the window manager, as Panda3D knows no least size and only one monitor."""

    def __init__(self, app: Any, saved: SavedPlacement, place: Rect) -> None:
        self._window, self._pipe, self._saved = app.win, app.pipe, saved
        self._opened = self._windowed = self._before_resize = place
        self._maximised: bool | None = None  # unknown until it has been seen outside full screen
        self._least = min(LEAST_SIZE[0], int(place.width)), min(LEAST_SIZE[1], int(place.height))
        self.full_screen = self._restored = False
        self._managed = None
        if sys.platform == "linux":
            self._managed = ManagedWindow(app.win.get_window_handle().get_int_handle())

    def first_drawn(self, *, restore: bool) -> None:
        """Until then Panda3D is still making requests of its own, which would undo these."""
        icon.put_on_window(self._handle)
        if self._managed is not None:
            self._managed.keep_at_least(self._least)
        if restore and self._saved.get("maximised"):
            self._maximise()
        if restore and self._saved.get("full_screen") and not self.full_screen:
            self.toggle_full_screen()
        self._restored, self._maximised = restore, None  # the window manager has yet to answer

    def rename(self, title: str) -> None:
        if self._managed is not None:  # Panda3D's own request would clear the full-screen state
            self._managed.rename(title)
        else:
            self._window.request_properties(WindowProperties(title=title))

    def toggle_full_screen(self) -> None:
        self._note_place()
        self.full_screen = not self.full_screen
        self._saved.set("full_screen", self.full_screen)
        if self._managed is not None:
            self._managed.fill_screen(self.full_screen)
        elif self.full_screen:
            size = self._pipe.get_display_width(), self._pipe.get_display_height()
            self._window.request_properties(WindowProperties(fullscreen=True, size=size))
        else:
            x, y, width, height = map(int, self._windowed)
            wanted = WindowProperties(fullscreen=False, origin=(x, y), size=(width, height))
            self._window.request_properties(wanted)

    def resized(self) -> None:
        place = self._reported()
        if self._managed is not None:
            if self._managed.fills_screen != self.full_screen:  # the window manager has a key of its own
                self.full_screen = not self.full_screen
                self._saved.set("full_screen", self.full_screen)
        elif place.width < self._least[0] or place.height < self._least[1]:
            size = max(int(place.width), self._least[0]), max(int(place.height), self._least[1])
            self._window.request_properties(WindowProperties(size=size))
        self._note_place()

    def remember(self) -> None:
        """A size that was only asked for on the command line is not kept."""
        self._note_place()
        place = [int(length) for length in self._windowed]
        if self._windowed[2:] != self._opened[2:]:
            self._saved.set("window_size", place[2:])
        if self._windowed != self._opened:
            self._saved.set("window_position", place[:2])
        if self._maximised is not None and (self._maximised or self._restored):
            self._saved.set("maximised", self._maximised)

    @property
    def _handle(self) -> int:
        return int(self._window.get_window_handle().get_int_handle())

    def _is_maximised(self) -> bool:
        """macOS has no such state: its Zoom is one more size."""
        if sys.platform == "win32":
            return bool(ctypes.windll.user32.IsZoomed(ctypes.c_void_p(self._handle)))
        return self._managed is not None and self._managed.maximised

    def _maximise(self) -> None:
        if sys.platform == "win32":
            ctypes.windll.user32.ShowWindow(ctypes.c_void_p(self._handle), _WINDOWS_MAXIMISE)
        elif self._managed is not None:
            self._managed.maximise()

    def _reported(self) -> Rect:
        now = self._window.get_properties()
        x, y = (now.get_x_origin(), now.get_y_origin()) if now.has_origin() else self._windowed[:2]
        return Rect(x, y, self._window.get_x_size(), self._window.get_y_size())

    def _note_place(self) -> None:
        now = self._window.get_properties()
        if self.full_screen or now.fullscreen or now.minimized or not now.open:
            return
        place, self._maximised = self._reported(), self._is_maximised()
        if self._managed is not None:
            x, y = self._managed.corner
            place = place._replace(x=x, y=y)
        if not self._maximised:
            if place[2:] != self._windowed[2:]:
                self._before_resize = self._windowed
            self._windowed = place
            return
        if place[2:] == self._windowed[2:]:  # some window managers tell of the size before the state
            self._windowed = self._before_resize
        if not place.holds(self._windowed.centre):  # it was moved to another monitor first
            self._windowed = Rect.around(place.centre, self._windowed.width, self._windowed.height)
