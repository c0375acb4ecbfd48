"""Names the key or gamepad button of an action, as this player has it: rebound, and on their layout."""

import re
import sys
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from mazeblocks.core.i18n import _, pgettext
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.input.keys import KeyboardLayout, Keymap
from mazeblocks.ui.toolkit.input.pad import button_label


class KeyRow(NamedTuple):
    """A row of a list of keys. One with no keycaps is left out."""

    keycaps: list[str]
    meaning: str


@dataclass(frozen=True)
class Prompts:
    keymap: Keymap  # with the player's changes
    layout: KeyboardLayout
    pad: bool  # a gamepad was used last
    pad_buttons: Keymap

    def key(self, action: str) -> str:
        """For a placeholder in a sentence."""
        return (self.pad and self.button(action)) or self._keys(action)[0]

    def filled(self, text: str) -> str:
        """A designer's text, with keys for placeholders such as `{confirm}`. Other braces are kept."""
        return re.sub(
            r"{([^{}]+)}", lambda found: self.key(found[1]) if found[1] in self.keymap else found[0], text
        )

    def either(self, action: str) -> str:
        """Such as `Space or Enter`."""
        first, *others = self.keycaps(action)
        return _("{key} or {other_key}").format(key=first, other_key=others[0]) if others else first

    def button(self, action: str, *, short: bool = False) -> str | None:
        """The gamepad's button, if it has one for the action."""
        buttons = self.pad_buttons.get(action)
        return button_label(buttons[0], short=short) if buttons else None

    def keycaps(self, *actions: str) -> list[str]:
        """Every key of these actions, or on a gamepad every button, which may be none."""
        if self.pad:
            return list(dict.fromkeys(filter(None, map(self.button, actions))))
        return [key for keys in zip_longest(*map(self._keys, actions)) for key in keys if key]

    def steering_keys(self) -> str:
        """The four direction keys, for a placeholder in a sentence."""
        return self.key("up") if self.pad else pgettext("the arrow keys", "arrows")

    def steering_keycaps(self) -> list[str]:
        if self.pad:
            return self.keycaps("up")
        return [_("Arrows"), " ".join(self._keys(side)[1] for side in ("up", "left", "down", "right"))]

    def range_keycaps(self, *actions: str) -> list[str]:
        """One keycap for a series of actions: `1 to 4`, or each key once they have been rebound."""
        if self.pad:
            return self.keycaps(*actions)
        keys = [self.key(action) for action in actions]
        if "".join(keys) in "123456789":
            return [_("{first} to {last}").format(first=keys[0], last=keys[-1])]
        return [" ".join(keys)]

    def tip(self, tip: Tip | str) -> str:
        if isinstance(tip, str):
            return tip
        return _("{tip} ({key})").format(tip=tip.text, key=self.key(tip.action))

    def spelled(self, chord: str) -> str:
        """A chord of a keymap, such as `ctrl+z`, as the keys are labelled."""
        if chord.startswith("typed:"):
            return _key_label(chord.removeprefix("typed:"))
        *held, key = chord.split("+") if chord != "+" else ["+"]
        by_layout = "ctrl" not in held and (len(key) == 1 or key.startswith("place:"))
        return "+".join([*map(_key_label, held), self.layout.label(key) if by_layout else _key_label(key)])

    def _keys(self, action: str) -> list[str]:
        chords = self.keymap[action]
        # A layout may lack the character, and then has the key in its place.
        places = [chord.removeprefix("place:") for chord in chords if chord.startswith("place:")]
        if places and f"typed:{places[0]}" in chords:
            return [self.layout.label(places[0])]
        return [self.spelled(chord) for chord in chords]


def _key_label(key: str) -> str:
    names = {
        "ctrl": pgettext("key", "Cmd") if sys.platform == "darwin" else pgettext("key", "Ctrl"),
        "alt": pgettext("key", "Alt"),
        "shift": pgettext("key", "Shift"),
        "escape": pgettext("key", "Esc"),
        "space": pgettext("key", "Space"),
        "enter": pgettext("key", "Enter"),
        "tab": pgettext("key", "Tab"),
        "backspace": pgettext("key", "Backspace"),
        "delete": pgettext("key", "Delete"),
        "up": pgettext("key", "Up"),
        "right": pgettext("key", "Right"),
        "down": pgettext("key", "Down"),
        "left": pgettext("key", "Left"),
        "home": pgettext("key", "Home"),
        "end": pgettext("key", "End"),
        "page_up": pgettext("key", "Page Up"),
        "page_down": pgettext("key", "Page Down"),
        "-": "−",
    }
    return names.get(key, key.upper())
