"""The engine sends a whole notch for each tiny movement on a trackpad, so notches are rationed."""

import math

_NOTCHES_A_SECOND = 12  # about as fast as a finger turns a wheel
_BURST = 2


class WheelBrake:
    def __init__(self) -> None:
        self._spare: float = _BURST
        self._last = -math.inf

    def share(self, now: float) -> float:
        """How much of a notch the one that arrives now is worth."""
        self._spare = min(_BURST, self._spare + (now - self._last) * _NOTCHES_A_SECOND)
        self._last, share = now, min(1, self._spare)
        self._spare -= share
        return share
