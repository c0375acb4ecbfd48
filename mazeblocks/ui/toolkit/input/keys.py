"""Key presses, free of the engine's spelling, and the actions that they ask for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mazeblocks.core.grid import Side

Button = Literal["left", "middle", "right"]

_MOVING = ("up", "right", "down", "left", "space", "enter")
_EDITING = ("escape", "tab", "backspace", "delete", "home", "end", "page_up", "page_down")
NAMED_KEYS = (*_MOVING, *_EDITING, *(f"f{number}" for number in range(1, 13)))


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
