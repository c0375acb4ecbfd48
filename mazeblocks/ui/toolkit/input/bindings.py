"""The player's own keys. An action has one key that can be changed; its others, such as the arrows, stay."""

from collections.abc import Mapping

from mazeblocks.ui.toolkit.input.keys import NAMED_KEYS, Keymap


class Bindings:
    """The player's own keys. An action has one key that can be changed; others, such as the arrows, stay."""

    def __init__(self, defaults: Keymap, chosen: Mapping[str, str]) -> None:
        """An unknown action or an unusable key in `chosen` is ignored."""
        self._defaults = defaults
        keys = {action: next(filter(_is_rebindable, chords), None) for action, chords in defaults.items()}
        self._default_keys = {action: key for action, key in keys.items() if key}
        self.keys = dict(self._default_keys)  # by action
        for action, key in chosen.items():
            if action in self.keys and self.is_free(key):
                self.bind(action, key)

    @property
    def changes(self) -> dict[str, str]:
        return {action: key for action, key in self.keys.items() if key != self._default_keys[action]}

    def reserved_for(self, chord: str) -> str | None:
        """The action that this chord is reserved for, if any."""
        fixed = (
            action
            for action, chords in self._defaults.items()
            if f"typed:{chord}" in chords or (chord in chords and chord != self._default_keys.get(action))
        )
        return next(fixed, None)

    def is_free(self, key: str) -> bool:
        is_key = len(key) == 1 or key in NAMED_KEYS or key.startswith("place:")
        return is_key and self.reserved_for(key) is None

    def bind(self, action: str, key: str) -> str | None:
        """If another action had the key, the two trade keys, and that action is returned."""
        other = next((one for one, its in self.keys.items() if its == key and one != action), None)
        if other is not None:
            self.keys[other] = self.keys[action]
        self.keys[action] = key
        return other

    def applied_to(self, keymap: Keymap) -> Keymap:
        """A keymap that lacks some of these actions, such as a menu's, is left as it is."""
        if not self._default_keys.keys() <= keymap.keys():
            return keymap
        rebound = dict(keymap)
        for action, key in self.changes.items():
            swaps = {held + self._default_keys[action]: held + key for held in ("", "shift+")}
            rebound[action] = tuple(swaps.get(chord, chord) for chord in keymap[action])
        return rebound


def _is_rebindable(chord: str) -> bool:
    return len(chord) == 1 or chord == "space"
