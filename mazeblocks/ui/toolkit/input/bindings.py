"""The player's own keys. An action has one key that can be changed; its others, such as the arrows, stay."""

from collections.abc import Mapping

from mazeblocks.ui.toolkit.input.keys import NAMED_KEYS, Keymap


class Bindings:
    def __init__(self, defaults: Keymap, chosen: Mapping[str, str]) -> None:
        """A choice that this release cannot follow is passed over."""
        self._defaults = defaults
        own = {action: next(filter(_is_own, chords), None) for action, chords in defaults.items()}
        self._usual = {action: key for action, key in own.items() if key}
        self.keys = dict(self._usual)  # by action
        for action, key in chosen.items():
            if action in self.keys and self.is_free(key):
                self.bind(action, key)

    @property
    def changes(self) -> dict[str, str]:
        return {action: key for action, key in self.keys.items() if key != self._usual[action]}

    def kept_for(self, chord: str) -> str | None:
        """The action that has this chord for good."""
        fixed = (
            action
            for action, chords in self._defaults.items()
            if f"typed:{chord}" in chords or (chord in chords and chord != self._usual.get(action))
        )
        return next(fixed, None)

    def is_free(self, key: str) -> bool:
        is_key = len(key) == 1 or key in NAMED_KEYS or key.startswith("place:")
        return is_key and self.kept_for(key) is None

    def bind(self, action: str, key: str) -> str | None:
        """An action that had the key gets this one's old key, so that none is left without. Gives that."""
        other = next((one for one, its in self.keys.items() if its == key and one != action), None)
        if other is not None:
            self.keys[other] = self.keys[action]
        self.keys[action] = key
        return other

    def applied_to(self, keymap: Keymap) -> Keymap:
        """A keymap that is not the game's, such as a menu's or the editor's, stays as it is."""
        if not self._usual.keys() <= keymap.keys():
            return keymap
        rebound = dict(keymap)
        for action, key in self.changes.items():
            swaps = {held + self._usual[action]: held + key for held in ("", "shift+")}
            rebound[action] = tuple(swaps.get(chord, chord) for chord in keymap[action])
        return rebound


def _is_own(chord: str) -> bool:
    return len(chord) == 1 or chord == "space"
