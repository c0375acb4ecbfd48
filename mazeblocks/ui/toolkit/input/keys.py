"""Key presses, the actions that they ask for, keyboard layouts, and the keys that a player has rebound."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from string import ascii_lowercase, digits
from typing import Literal, NamedTuple

from mazeblocks.core.grid import Side

Button = Literal["left", "middle", "right"]

_MOVING = ("up", "right", "down", "left", "space", "enter")
_EDITING = ("escape", "tab", "backspace", "delete", "home", "end", "page_up", "page_down")
NAMED_KEYS = (*_MOVING, *_EDITING, *(f"f{number}" for number in range(1, 13)))
PLACES = (*ascii_lowercase, *digits, *"`-=[]\\;',./")
_STEERING = "wasd"


@dataclass(frozen=True)
class Key:
    name: str  # such as "z", "left", "enter", "escape", "page_up" or "f1"
    ctrl: bool = False  # or Cmd
    shift: bool = False
    alt: bool = False
    repeat: bool = False  # it is being held down

    @classmethod
    def parse(cls, chord: str) -> "Key":
        """Reads a chord such as `ctrl+shift+z`."""
        *held, name = chord.lower().split("+") if chord != "+" else ["+"]
        return cls(name, "ctrl" in held, "shift" in held, "alt" in held)

    @property
    def chord(self) -> str:
        modifiers = {"ctrl": self.ctrl, "alt": self.alt, "shift": self.shift}
        return "+".join([*(name for name, held in modifiers.items() if held), self.name])


SIDES = {"up": Side.N, "right": Side.E, "down": Side.S, "left": Side.W}

# From an action to its chords. `typed:?` means that character, whichever keys type it.
Keymap = Mapping[str, tuple[str, ...]]

MENU_KEYS: Keymap = {
    **{name: (name,) for name in SIDES},
    "confirm": ("space", "enter"),
    "back": ("escape",),
    "next control": ("tab",),
    "previous control": ("shift+tab",),
    "page up": ("page_up",),
    "page down": ("page_down",),
    "top": ("home",),
    "bottom": ("end",),
    "help": ("f1", "typed:?"),
    "full screen": ("f11", "alt+enter"),  # macOS takes F11
}


class Action(NamedTuple):
    name: str
    held: bool = False  # it repeats because its key is still down


def actions_for(keymap: Keymap, chord: str, *, held: bool = False) -> list[Action]:
    """One chord may mean several things. They are offered in the keymap's order, until one is taken."""
    return [Action(name, held) for name, chords in keymap.items() if chord in chords]


@dataclass(frozen=True)
class KeyboardLayout:
    """What the keys of the player's keyboard are called.

    A key's place is what a US keyboard has there, and its cap is what is printed on it. WASD and the digits
    go by place. Other letters go by cap, or by place if the layout has no such letter.
    """

    # From place to cap, or "" for a dead key. A place that is left out is as in the US.
    caps: Mapping[str, str] = field(default_factory=dict)

    def cap_at(self, place: str) -> str:
        return self.caps.get(place, place)

    def place_of(self, cap: str) -> str | None:
        return next((place for place in PLACES if self.cap_at(place) == cap), None)

    def name_at(self, place: str, *, ctrl: bool = False) -> str:
        """As keymaps spell it. With Ctrl there is no steering, so Ctrl+Z is on the Z wherever that lies."""
        cap = self.cap_at(place)
        if place in digits or (place in _STEERING and not ctrl):
            return place
        if not _is_letter(cap) and _is_letter(place) and self.place_of(place) is None:
            return place
        if not (cap and cap.isascii()):
            return f"place:{place}"
        # Steering has taken this key's letter, so it gets the one that steering has put out of use.
        for _ in _STEERING:
            if cap in _STEERING and not ctrl:
                cap = self.cap_at(cap) or f"place:{cap}"
        return cap

    def label(self, name: str) -> str:
        """What the player sees on the key of that name."""
        place = self._places.get(name) or self._places.get(f"place:{name}")
        cap = self.cap_at(place) if place and name not in digits else ""
        cap = cap or name.removeprefix("place:")
        return cap.upper() if len(cap.upper()) == 1 else cap

    @cached_property
    def _places(self) -> dict[str, str]:
        return {self.name_at(place): place for place in PLACES}


def _is_letter(cap: str) -> bool:
    return len(cap) == 1 and cap in ascii_lowercase


class Bindings:
    """The player's own keys. An action has one key that can be changed; others, such as the arrows, stay."""

    setting = "own_keys"  # where they are stored

    def __init__(self, defaults: Keymap, chosen: Mapping[str, str]) -> None:
        """An unknown action or an unusable key in `chosen` is ignored."""
        self._defaults = defaults
        keys = {
            action: next(filter(self._is_rebindable, chords), None) for action, chords in defaults.items()
        }
        self.default_keys = {action: key for action, key in keys.items() if key}
        self.keys = dict(self.default_keys)  # by action
        self.bind(chosen)

    @property
    def changes(self) -> dict[str, str]:
        return {action: key for action, key in self.keys.items() if key != self.default_keys[action]}

    def revised(self, stored: Mapping[str, str], wanted: Mapping[str, str]) -> dict[str, str]:
        """What to store once the `wanted` keys are bound. The actions of other releases keep theirs."""
        bindings = type(self)(self._defaults, stored)
        bindings.bind(wanted)
        return {action: key for action, key in stored.items() if action not in self.keys} | bindings.changes

    def action_on(self, key: str) -> str | None:
        return next((action for action, its in self.keys.items() if its == key), None)

    def reserved_for(self, chord: str) -> str | None:
        """The action that this chord is reserved for, if any."""
        fixed = (
            action
            for action, chords in self._defaults.items()
            if f"typed:{chord}" in chords or (chord in chords and chord != self.default_keys.get(action))
        )
        return next(fixed, None)

    def is_free(self, key: str) -> bool:
        is_key = len(key) == 1 or key in NAMED_KEYS or key.startswith("place:")
        return is_key and self.reserved_for(key) is None

    def allows(self, action: str, key: str) -> bool:
        return self.is_free(key)

    def bind(self, wanted: Mapping[str, str]) -> None:
        """If another action has a key, the two trade keys. What is not allowed is left out."""
        for action, key in wanted.items():
            if action in self.keys and self.allows(action, key):
                self.keys[self.action_on(key) or action] = self.keys[action]
                self.keys[action] = key

    def applied_to(self, keymap: Keymap) -> Keymap:
        """A keymap that lacks some of these actions, such as a menu's, is left as it is."""
        if not self.default_keys.keys() <= keymap.keys():
            return keymap
        rebound = dict(keymap)
        for action, key in self.changes.items():
            swaps = {held + self.default_keys[action]: held + key for held in ("", "shift+")}
            rebound[action] = tuple(swaps.get(chord, chord) for chord in keymap[action])
        return rebound

    @staticmethod
    def _is_rebindable(chord: str) -> bool:
        return len(chord) == 1 or chord == "space"
