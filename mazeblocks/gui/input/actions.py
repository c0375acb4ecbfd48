"""What the player asks for, whatever key or button was used."""

from collections.abc import Mapping
from typing import NamedTuple

from mazeblocks.core.grid import Side

SIDES = {"up": Side.N, "right": Side.E, "down": Side.S, "left": Side.W}

# By action, its chords. `typed:?` is that character, on whatever keys the layout has it.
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
