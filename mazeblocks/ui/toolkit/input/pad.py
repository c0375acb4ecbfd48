"""A gamepad, free of the engine: from how it is held at each moment to presses that repeat."""

import math
from typing import NamedTuple

from mazeblocks.ui.toolkit.input.keys import SIDES, Keymap
from mazeblocks.ui.toolkit.rect import Point

# By action, its buttons, named as on an Xbox pad. The left stick is the D-pad too.
PAD_BUTTONS: Keymap = {
    **{side: (f"D-pad {side}",) for side in SIDES},
    "go on": ("A",),
    "confirm": ("A",),
    "back": ("B",),
    "undo": ("X", "R-stick left"),
    "redo": ("R-stick right",),
    "nudge": ("R3",),
    "hint": ("Y",),
    "reset": ("L3",),
    "spin anticlockwise": ("LB",),
    "spin clockwise": ("RB",),
    "page up": ("LB",),
    "page down": ("RB",),
    "flip": ("LT",),
    "strike": ("RT",),
    "zoom in": ("R-stick up",),
    "zoom out": ("R-stick down",),
    "next control": ("Start",),
    "help": ("Back",),
}

# Shares of a stick's reach. Between the two it stays as it was, so that a trembling thumb presses once.
_TILTED, _DEAD_ZONE = 0.55, 0.35
_FIRST_REPEAT, _REPEAT = 0.4, 0.12  # seconds
_REPEATING = ("D-pad", "R-stick", "X")


class PadState(NamedTuple):
    buttons: frozenset[str] = frozenset()
    left_stick: Point = (0, 0)  # from -1 to 1, rightwards and upwards
    right_stick: Point = (0, 0)


class PadPress(NamedTuple):
    button: str
    held: bool = False


class PadReader:
    def __init__(self, state: PadState) -> None:
        """What is down already, such as the button that woke the pad, counts only once it has been let go."""
        self._tilts: dict[str, str | None] = {"D-pad": None, "R-stick": None}
        self._until_repeat = dict.fromkeys(self._down(state), math.inf)

    def read(self, state: PadState, seconds: float) -> list[PadPress]:
        before, self._until_repeat = self._until_repeat, {}
        presses = []
        for button in sorted(self._down(state)):
            if button not in before:
                wait = _FIRST_REPEAT if button.startswith(_REPEATING) else math.inf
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


def _tilt(point: Point, before: str | None) -> str | None:
    reach = {name: point[0] * side.offset[0] - point[1] * side.offset[1] for name, side in SIDES.items()}
    if before is not None and reach[before] > _DEAD_ZONE:
        return before
    furthest = max(reach, key=reach.__getitem__)
    return furthest if reach[furthest] > _TILTED else None
