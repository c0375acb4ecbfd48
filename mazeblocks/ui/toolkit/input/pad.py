"""Turns a gamepad's state into button presses that repeat, and knows the buttons that a player has rebound.

Buttons have ids as on an Xbox pad, such as `A`, `LB`, `D-pad up` and `R-stick left`. The left stick
acts as the D-pad.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

from mazeblocks.core.i18n import pgettext
from mazeblocks.ui.toolkit.input.keys import SIDES, Bindings, Keymap
from mazeblocks.ui.toolkit.rect import Point

# Shares of a stick's reach. Between the two it stays as it was, so that a trembling thumb presses once.
_TILTED, _DEAD_ZONE = 0.55, 0.35
_FIRST_REPEAT, _REPEAT = 0.4, 0.12  # seconds

# With these and the D-pad a player can always get back to the settings.
ESSENTIAL_ACTIONS = ("confirm", "back", "next control")
COMMON_BUTTONS = ("A", "B", "X", "Y", "Start")  # a small pad has no sticks or triggers


class PadState(NamedTuple):
    buttons: frozenset[str] = frozenset()
    left_stick: Point = (0, 0)  # from -1 to 1, rightwards and upwards
    right_stick: Point = (0, 0)


class PadPress(NamedTuple):
    button: str
    held: bool = False


class PadReader:
    def __init__(self, state: PadState, repeats: Callable[[str], bool]) -> None:
        """A button that is down already, such as the one that woke the pad, is ignored until released."""
        self._repeats = repeats
        self._tilts: dict[str, str | None] = {"D-pad": None, "R-stick": None}
        self._until_repeat = dict.fromkeys(self._down(state), math.inf)

    def read(self, state: PadState, seconds: float) -> list[PadPress]:
        before, self._until_repeat = self._until_repeat, {}
        presses = []
        for button in sorted(self._down(state)):
            if button not in before:
                wait = _FIRST_REPEAT if self._repeats(button) else math.inf
                presses.append(PadPress(button))
            elif (wait := before[button] - seconds) <= 0:
                wait = _REPEAT
                presses.append(PadPress(button, held=True))
            self._until_repeat[button] = wait
        return presses

    def _down(self, state: PadState) -> set[str]:
        for stick, point in (("D-pad", state.left_stick), ("R-stick", state.right_stick)):
            self._tilts[stick] = _tilt(point, self._tilts[stick])
        return {*state.buttons, *(f"{stick} {side}" for stick, side in self._tilts.items() if side)}


class PadBindings(Bindings):
    """The player's own buttons. Every button has a job, so each change is a trade."""

    setting = "own_buttons"

    def is_free(self, key: str) -> bool:
        return key in self.default_keys.values()

    def allows(self, action: str, key: str) -> bool:
        """No trade may push an essential action on to a button that the pad lacks."""
        if action in ESSENTIAL_ACTIONS:
            return key in COMMON_BUTTONS
        return self.is_free(key) and self.action_on(key) not in ESSENTIAL_ACTIONS

    def bind(self, wanted: Mapping[str, str]) -> None:
        """The essential actions go first, which frees their buttons for the others."""
        super().bind(dict(sorted(wanted.items(), key=lambda pair: pair[0] not in ESSENTIAL_ACTIONS)))

    def applied_to(self, keymap: Keymap) -> Keymap:
        """Actions that share a button move together."""
        moved = {self.default_keys[action]: button for action, button in self.keys.items()}
        return {action: tuple(moved.get(one, one) for one in buttons) for action, buttons in keymap.items()}

    @staticmethod
    def _is_rebindable(chord: str) -> bool:
        return not chord.startswith("D-pad")


def button_label(button: str, *, short: bool = False) -> str:
    """What the player reads for a button's id. A `short` one fits a badge."""
    if button.startswith("D-pad"):
        return pgettext("gamepad", "D-pad")
    if short and button.startswith("R-stick"):
        return {
            "R-stick up": pgettext("gamepad", "R up"),
            "R-stick right": pgettext("gamepad", "R ›"),
            "R-stick down": pgettext("gamepad", "R down"),
            "R-stick left": pgettext("gamepad", "R ‹"),
        }[button]
    return {
        "A": pgettext("gamepad", "A"),
        "B": pgettext("gamepad", "B"),
        "X": pgettext("gamepad", "X"),
        "Y": pgettext("gamepad", "Y"),
        "LB": pgettext("gamepad", "LB"),
        "RB": pgettext("gamepad", "RB"),
        "LT": pgettext("gamepad", "LT"),
        "RT": pgettext("gamepad", "RT"),
        "L3": pgettext("gamepad", "L3"),
        "R3": pgettext("gamepad", "R3"),
        "Start": pgettext("gamepad", "Start"),
        "Back": pgettext("gamepad", "Back"),
        "R-stick up": pgettext("gamepad", "R-stick up"),
        "R-stick right": pgettext("gamepad", "R-stick right"),
        "R-stick down": pgettext("gamepad", "R-stick down"),
        "R-stick left": pgettext("gamepad", "R-stick left"),
    }[button]


def _tilt(point: Point, before: str | None) -> str | None:
    reach = {name: point[0] * side.offset[0] - point[1] * side.offset[1] for name, side in SIDES.items()}
    if before is not None and reach[before] > _DEAD_ZONE:
        return before
    furthest = max(reach, key=reach.__getitem__)
    return furthest if reach[furthest] > _TILTED else None
