"""Reads the keyboard and the pointer straight from the window, in order, and hands them to the shell."""

import math
import time
from functools import partial
from typing import Any

from panda3d.core import ButtonEvent

from mazeblocks.engine.devices.keys import DeviceEvent, KeyReader, layout_of
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import Button
from mazeblocks.ui.toolkit.rect import Point

_BUTTONS: dict[str, Button] = {"mouse1": "left", "mouse2": "middle", "mouse3": "right"}
_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_POINTER_BUTTONS = {*_BUTTONS, *_WHEEL, "wheel_left", "wheel_right", "mouse4", "mouse5"}
_NOTCHES_A_SECOND = 12  # about as fast as a finger turns a wheel
_BURST = 2


class WheelBrake:
    """The engine sends a whole notch for each tiny movement on a trackpad, so notches are rationed."""

    def __init__(self) -> None:
        self._spare: float = _BURST
        self._last = -math.inf

    def share(self, now: float) -> float:
        """How much of a notch the one that arrives now is worth."""
        self._spare = min(_BURST, self._spare + (now - self._last) * _NOTCHES_A_SECOND)
        self._last, share = now, min(1, self._spare)
        self._spare -= share
        return share


def places_of_buttons(trail: list[Point], before: Point, buttons: int, last: Point) -> list[Point]:
    """Where the pointer was at each of a frame's button events.

    The engine keeps no position with a button event, so in a slow frame two clicks would both land where
    the second did. But each one notes the pointer again, which shows in its trail as a point that repeats.
    """
    repeats = [point for point, previous in zip(trail, [before, *trail], strict=False) if point == previous]
    # Keys note the pointer too, and mostly come before a click or at the same place.
    return repeats[len(repeats) - buttons :] if len(repeats) >= buttons else [last] * buttons


class EventReader:
    def __init__(self, window: Any, shell: Shell) -> None:
        self._device = window.get_input_device(0)
        self._device.enable_pointer_events()
        self._shell = shell
        self._pointer: Point = (-1, -1)
        self._inside = False
        self._brake = WheelBrake()
        self.keys = KeyReader(shell, partial(layout_of, window))
        self.keys.follow_layout()
        self._dragging = False

    def pump(self) -> bool:
        """True if the player did anything."""
        trail = self._trail()
        events = self._button_events()
        pointer = self._device.get_pointer()  # asking the window instead would add to the trail
        last = (pointer.x, pointer.y) if pointer.in_window or not trail else trail[-1]
        clicks = sum(event.name in _POINTER_BUTTONS for event in events)
        places = iter(places_of_buttons(trail, self._pointer, clicks, last))
        ahead = trail
        if events and not clicks:  # a key may act on what is under the pointer
            ahead = self._follow(ahead, last)
            self._arrive(last, pointer.in_window)
        if len(events) > clicks:
            self.keys.follow_layout()
        for event in events:
            if event.name in _POINTER_BUTTONS:
                place = next(places)
                ahead = self._follow(ahead, place)
                self._button(event, place)
            else:
                self.keys.read(event, events)
        self._follow(ahead, last)
        self._arrive(last, pointer.in_window)
        return bool(events or trail)

    def _arrive(self, point: Point, inside: bool) -> None:
        # Keys note the pointer too, which is no move and must not take the cursor's turn.
        if (point, inside) != (self._pointer, self._inside):
            self._pointer, self._inside = point, inside
            self._shell.pointer_moved(point if inside else None)

    def _button_events(self) -> list[DeviceEvent]:
        if not self._device.has_button_event():
            return []
        batch = self._device.get_button_events()  # its events are freed with it, so they are copied out
        return [DeviceEvent(one.type, one.button.name, one.keycode) for one in batch.events]

    def _trail(self) -> list[Point]:
        if not self._device.has_pointer_event():
            return []
        events = self._device.get_pointer_events()
        return [(events.get_xpos(at), events.get_ypos(at)) for at in range(events.get_num_events())]

    def _follow(self, trail: list[Point], goal: Point) -> list[Point]:
        """Takes a drag along the trail, so that a slow frame cuts no corner. Gives the rest of the trail."""
        repeats = (
            at for at, point in enumerate(trail) if point == goal and trail[at + 1 : at + 2] in ([], [goal])
        )
        count = next(repeats, 0)
        if self._dragging:
            for point in trail[:count]:
                self._shell.pointer_moved(point)
        return trail[count:]

    def _button(self, event: DeviceEvent, place: Point) -> None:
        name, down = event.name, event.type == ButtonEvent.T_down
        if name in _WHEEL and down:
            self._shell.wheel(place, _WHEEL[name] * self._brake.share(time.perf_counter()))
        elif name in _BUTTONS:
            self._dragging = down
            self._shell.pointer_moved(place)
            if down:
                self._shell.pointer_down(place, _BUTTONS[name], from_user=True)
            else:
                self._shell.pointer_up(place, _BUTTONS[name])
