"""Texts name the default keys of a US keyboard. This respells them as the player's own keys or gamepad."""

import re
import sys
from collections.abc import Iterable
from dataclasses import dataclass

from mazeblocks.ui.toolkit.input.keys import SIDES, Keymap
from mazeblocks.ui.toolkit.input.layout import KeyboardLayout
from mazeblocks.ui.toolkit.input.pad import PAD_BUTTONS

_NAMES = {"escape": "Esc", "-": "−", "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl"}
_CHORDS = {"esc": "escape", "−": "-", "cmd": "ctrl"}
_KEY_OF_TIP = re.compile(r" \((\S+)\)$")
# No more than these, since a level's lesson may use the same words in earnest.
_KEY_IN_SENTENCE = re.compile(
    r"\bSpace or Enter\b|(?:(?<=press )|(?<=then ))Space\b|\bSpace(?= lets)|\bEsc\b"
)
_ARROWS_IN_SENTENCE = re.compile(r"(?:(?<=use the )|(?<=with the ))arrows\b")
_ARROWS, _D_PAD = "Arrows", "D-pad"


@dataclass(frozen=True)
class Prompts:
    defaults: Keymap
    keymap: Keymap  # with the player's changes
    layout: KeyboardLayout
    pad: bool  # a gamepad was used last

    def spelled(self, chord: str) -> str:
        if chord.startswith("typed:"):
            return _NAMES.get(character := chord.removeprefix("typed:"), character)
        *held, key = chord.split("+") if chord != "+" else ["+"]
        if "ctrl" not in held and (len(key) == 1 or key.startswith("place:")):
            key = self.layout.label(key)
        else:
            key = _NAMES.get(key) or key.replace("_", " ").title()
        return "+".join([*(_NAMES.get(one, one.title()) for one in held), key])

    def button_in(self, tip: str) -> str | None:
        """The gamepad's button for the key that a tip ends with."""
        key = _KEY_OF_TIP.search(tip)
        return self._button_for(key[1]) if key else None

    def tip(self, tip: str) -> str:
        """Such as `Undo (Z)`."""
        if (key := _KEY_OF_TIP.search(tip)) is None:
            return tip
        return f"{tip[: key.start()]} ({self._respelled(key[1])})"

    def sentence(self, text: str) -> str:
        def respell(keys: re.Match[str]) -> str:
            return " or ".join(dict.fromkeys(map(self._respelled, keys[0].split(" or "))))

        text = _KEY_IN_SENTENCE.sub(respell, text)
        return _ARROWS_IN_SENTENCE.sub(_D_PAD, text) if self.pad else text

    def keycaps(self, keys: str) -> list[str]:
        """For a row of a list of keys, such as `Arrows, W A S D` or `1 to 4`.

        A gamepad has none for a row that is only for the keyboard.
        """
        caps = keys.split(", ")
        if self.pad and (buttons := [button for cap in caps if (button := self._button_for_cap(cap))]):
            return list(dict.fromkeys(buttons))
        if self.pad and any(self._actions_of(key) for cap in caps for key in _keys_on(cap)):
            return []
        return [self._respelled_cap(cap) for cap in caps]

    def legend(self, rows: Iterable[tuple[str, str]]) -> str:
        """Rows of a list of keys, as one line."""
        return " · ".join(f"{' '.join(self.keycaps(keys))}: {meaning}" for keys, meaning in rows)

    def _respelled_cap(self, cap: str) -> str:
        keys = _keys_on(cap)
        own = [self._key_for(key) for key in keys]
        return cap if own == keys else " ".join(own)

    def _button_for_cap(self, cap: str) -> str | None:
        return _D_PAD if cap == _ARROWS else self._button_for(_keys_on(cap)[0])

    def _respelled(self, key: str) -> str:
        return (self._button_for(key) if self.pad else None) or self._key_for(key)

    def _key_for(self, key: str) -> str:
        for action, place in self._actions_of(key):
            chord = self.keymap[action][place]
            # A layout may lack the character, and then has the key in its place.
            if chord.startswith("typed:") and f"place:{key}" in self.keymap[action]:
                return self.layout.label(key)
            return self.spelled(chord)
        return key

    def _button_for(self, key: str) -> str | None:
        for action, _ in self._actions_of(key):
            if action in SIDES:
                return _D_PAD
            # One button strikes whichever stack is ready.
            if buttons := PAD_BUTTONS.get("strike" if action.startswith("choose ") else action):
                return buttons[0]
        return None

    def _actions_of(self, key: str) -> list[tuple[str, int]]:
        """That have it by default, each with its place among their chords."""
        chord = "+".join(_CHORDS.get(part, part) for part in key.lower().split("+"))
        return [
            (action, place)
            for action, chords in self.defaults.items()
            for place, one in enumerate(chords)
            if one.removeprefix("typed:") == chord
        ]


def _keys_on(cap: str) -> list[str]:
    """One keycap may stand for several keys of one character each."""
    if run := re.fullmatch(r"(\d) to (\d)", cap):
        return [str(number) for number in range(int(run[1]), int(run[2]) + 1)]
    keys = cap.replace(" and ", " ").split(" ")
    return keys if all(len(key) == 1 for key in keys) else [cap]
