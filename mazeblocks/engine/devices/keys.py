"""Turns the engine's key events into keys and typed characters, on any keyboard layout.

The engine reports a key twice, in an order that depends on the system: by its place (a raw event, which never
repeats), and by what it bears. It has no name for a key such as й or é, which then comes only by its place.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from panda3d.core import ButtonEvent

from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import PLACES, Key, KeyboardLayout

_MODIFIERS = {"control", "meta", "shift", "alt"}
_DOWN = (ButtonEvent.T_down, ButtonEvent.T_repeat, ButtonEvent.T_resume_down)
# The keypad's digits have the same places as the number row's.
_KEYPAD = {
    "insert",
    "end",
    "arrow_down",
    "page_down",
    "arrow_left",
    "arrow_right",
    "home",
    "arrow_up",
    "page_up",
}
_FIRST_HALVES, _SECOND_HALVES = range(0xD800, 0xDC00), range(0xDC00, 0xE000)


class DeviceEvent(NamedTuple):
    type: int
    name: str
    keycode: int = 0


def layout_of(window: Any) -> KeyboardLayout:
    keys, caps = window.get_keyboard_map(), {}
    for index in range(keys.get_num_buttons()):
        place, name = keys.get_raw_button(index).name, keys.get_mapped_button(index).name
        if place in PLACES and place not in caps:
            label = keys.get_mapped_button_label(index).lower()
            caps[place] = name if len(name) == 1 else label if len(label) == 1 else ""
    return KeyboardLayout({place: cap for place, cap in caps.items() if cap != place})


class KeyReader:
    def __init__(self, shell: Shell, layout: Callable[[], KeyboardLayout]) -> None:
        self._shell, self._layout = shell, layout
        self._held: set[str] = set()
        self._nameless: str | None = None  # the place of such a key, while it is the last one down
        self._nameless_has_typed = False
        self._first_half = ""

    def follow_layout(self) -> None:
        """No event tells of a change."""
        self._shell.use_layout(self._layout())

    def forget_held_keys(self) -> None:
        """Their release may go to another window."""
        self._held.clear()
        self._nameless = None

    def read(self, event: DeviceEvent, batch: Sequence[DeviceEvent]) -> None:
        if event.type == ButtonEvent.T_keystroke:
            self._keystroke(event.keycode)
        elif event.type == ButtonEvent.T_raw_down:
            self._down_at(event.name, batch)
        elif event.type == ButtonEvent.T_raw_up and event.name == self._nameless:
            self._nameless = None
        elif event.type == ButtonEvent.T_up:
            self._held.discard(event.name)
        elif event.type in _DOWN:
            self._down(event)

    def _down(self, event: DeviceEvent) -> None:
        name, repeat = event.name, event.name in self._held
        self._held.add(name)
        if name in _MODIFIERS or name[1:] in _MODIFIERS or event.type == ButtonEvent.T_resume_down:
            return
        if len(name) == 1 and not name.isascii():
            return  # it has come by its place
        place = None if name.isdigit() else self._shell.layout.place_of(name)
        self._press(self._name_at(place) if place else name.removeprefix("arrow_"), repeat=repeat)

    def _down_at(self, place: str, batch: Sequence[DeviceEvent]) -> None:
        self._nameless = None
        if place not in PLACES or ((cap := self._shell.layout.cap_at(place)) and cap.isascii()):
            return
        twins = {place, *_KEYPAD} if place.isdigit() else {place}
        if not any(event.type in _DOWN and event.name in twins for event in batch):
            self._nameless, self._nameless_has_typed = place, False
            self._press(self._name_at(place), repeat=False)

    def _keystroke(self, code: int) -> None:
        if self._nameless is not None:  # only its typing shows that it repeats
            if self._nameless_has_typed:
                self._press(self._name_at(self._nameless), repeat=True)
            self._nameless_has_typed = True
        # Windows sends UTF-16, so a rare ideograph or an emoji comes in two halves.
        character, first_half = chr(code), self._first_half
        self._first_half = character if code in _FIRST_HALVES else ""
        if first_half and code in _SECOND_HALVES:
            character = (first_half + character).encode("utf-16", "surrogatepass").decode("utf-16")
        # Some systems report AltGr as Ctrl with Alt, and that does type.
        shortcut = self._ctrl and "alt" not in self._held
        if not shortcut and (character.isprintable() or character in "\xa0\u3000"):
            self._shell.typed(character)

    @property
    def _ctrl(self) -> bool:
        return bool(self._held & {"control", "meta"})

    def _name_at(self, place: str) -> str:
        return self._shell.layout.name_at(place, ctrl=self._ctrl)

    def _press(self, name: str, *, repeat: bool) -> None:
        self._shell.key(Key(name, self._ctrl, "shift" in self._held, "alt" in self._held, repeat))
