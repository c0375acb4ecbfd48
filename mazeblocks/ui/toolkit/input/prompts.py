"""Names the key or gamepad button of an action, as this player has it: rebound, and on their layout."""

import sys
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from mazeblocks.core.i18n import N_, _
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.input.keys import SIDES, Keymap
from mazeblocks.ui.toolkit.input.layout import KeyboardLayout
from mazeblocks.ui.toolkit.input.pad import PAD_BUTTONS

_KEY_NAMES = {
    "ctrl": N_("Cmd") if sys.platform == "darwin" else N_("Ctrl"),
    "alt": N_("Alt"),
    "shift": N_("Shift"),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "enter": N_("Enter"),
    "tab": N_("Tab"),
    "backspace": N_("Backspace"),
    "delete": N_("Delete"),
    "up": N_("Up"),
    "right": N_("Right"),
    "down": N_("Down"),
    "left": N_("Left"),
    "home": N_("Home"),
    "end": N_("End"),
    "page_up": N_("Page Up"),
    "page_down": N_("Page Down"),
}


class KeyRow(NamedTuple):
    """A row of a list of keys. One with no keycaps is left out."""

    keycaps: list[str]
    meaning: str


@dataclass(frozen=True)
class Prompts:
    keymap: Keymap  # with the player's changes
    layout: KeyboardLayout
    pad: bool  # a gamepad was used last

    def key(self, action: str) -> str:
        """For a placeholder in a sentence."""
        return (self.pad and self.button(action)) or self._keys(action)[0]

    def either(self, action: str) -> str:
        """Such as `Space or Enter`."""
        first, *others = self.keycaps(action)
        return _("{key} or {other_key}").format(key=first, other_key=others[0]) if others else first

    def button(self, action: str) -> str | None:
        """The gamepad's, if it has one for the action."""
        if action in SIDES:
            return _("D-pad")
        # One button strikes whichever stack is ready.
        buttons = PAD_BUTTONS.get("strike" if action.startswith("choose ") else action)
        return buttons[0] if buttons else None

    def keycaps(self, *actions: str) -> list[str]:
        """Every key of these actions, or on a gamepad every button, which may be none."""
        if self.pad:
            return list(dict.fromkeys(filter(None, map(self.button, actions))))
        return [key for keys in zip_longest(*map(self._keys, actions)) for key in keys if key]

    def steering_keycaps(self) -> list[str]:
        if self.pad:
            return [_("D-pad")]
        return [_("Arrows"), " ".join(self._keys(side)[1] for side in ("up", "left", "down", "right"))]

    def number_keycaps(self) -> list[str]:
        keys = [self.key(action) for action in self.keymap if action.startswith("choose ")]
        if self.pad:
            return keys[:1]
        in_a_row = "".join(keys) in "123456789"
        return [_("{first} to {last}").format(first=keys[0], last=keys[-1]) if in_a_row else " ".join(keys)]

    def tip(self, tip: Tip | str) -> str:
        if isinstance(tip, str):
            return tip
        return _("{tip} ({key})").format(tip=tip.text, key=self.key(tip.action))

    def spelled(self, chord: str) -> str:
        """A chord of a keymap, such as `ctrl+z`, as the keys are labelled."""
        if chord.startswith("typed:"):
            return _name_of(chord.removeprefix("typed:"))
        *held, key = chord.split("+") if chord != "+" else ["+"]
        by_layout = "ctrl" not in held and (len(key) == 1 or key.startswith("place:"))
        return "+".join([*map(_name_of, held), self.layout.label(key) if by_layout else _name_of(key)])

    def _keys(self, action: str) -> list[str]:
        chords = self.keymap[action]
        # A layout may lack the character, and then has the key in its place.
        places = [chord.removeprefix("place:") for chord in chords if chord.startswith("place:")]
        if places and f"typed:{places[0]}" in chords:
            return [self.layout.label(places[0])]
        return [self.spelled(chord) for chord in chords]


def _name_of(key: str) -> str:
    if key in _KEY_NAMES:
        return _(_KEY_NAMES[key])
    return "−" if key == "-" else key.upper()
