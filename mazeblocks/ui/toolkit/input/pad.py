"""Turns a gamepad's state into button presses that repeat.

Buttons have ids as on an Xbox pad, such as `A`, `LB`, `D-pad up` and `R-stick left`. The left stick
acts as the D-pad.
"""

import math
from collections.abc import Container
from typing import NamedTuple

from mazeblocks.core.i18n import pgettext
from mazeblocks.ui.toolkit.input.keys import SIDES
from mazeblocks.ui.toolkit.rect import Point

# Shares of a stick's reach. Between the two it stays as it was, so that a trembling thumb presses once.
_TILTED, _DEAD_ZONE = 0.55, 0.35
_FIRST_REPEAT, _REPEAT = 0.4, 0.12  # seconds


class PadState(NamedTuple):
    buttons: frozenset[str] = frozenset()
    left_stick: Point = (0, 0)  # from -1 to 1, rightwards and upwards
    right_stick: Point = (0, 0)


class PadPress(NamedTuple):
    button: str
    held: bool = False


class PadReader:
    def __init__(self, state: PadState, repeating: Container[str]) -> None:
        """A button that is down already, such as the one that woke the pad, is ignored until released."""
        self._repeating = repeating
        self._tilts: dict[str, str | None] = {"D-pad": None, "R-stick": None}
        self._until_repeat = dict.fromkeys(self._down(state), math.inf)

    def read(self, state: PadState, seconds: float) -> list[PadPress]:
        before, self._until_repeat = self._until_repeat, {}
        presses = []
        for button in sorted(self._down(state)):
            if button not in before:
                wait = _FIRST_REPEAT if button in self._repeating else math.inf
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


def button_label(button: str, *, short: bool = False) -> str:
    """What the player reads for a button's id. A `short` one fits a badge."""
    if button.startswith("D-pad"):
        return pgettext("gamepad", "D-pad")
    if short and button == "R-stick right":
        return pgettext("gamepad", "R ›")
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
