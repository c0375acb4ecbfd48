"""How often the window looks at its input and draws. Thinking should cost next to nothing."""

from mazeblocks.ui.toolkit.rect import clamp

# Seconds between looks at the input
_POLL, _RESTING_POLL = 1 / 120, 1 / 20
# Seconds between frames
_BUSY_FRAME, _AMBIENT_FRAME, _SLOWEST_AMBIENT_FRAME, _STILL_FRAME = 1 / 65, 1 / 29, 1 / 8, 2.0
_AMBIENT_SHARE = 0.2  # of a core; a slow renderer draws fewer frames to keep to it
# Seconds after the last input
_STAYS_AWAKE = 1.0  # even without the focus
_STAYS_BUSY = 6.0  # what still moves by then, such as a tutorial's pointer, is ambient too
_SLOWS_DOWN, _AT_REST = 40.0, 45.0


class Pace:
    def __init__(self) -> None:
        self.focused = True
        self._unattended = 0.0
        self._frame_cost = 0.0

    def tick(self, seconds: float) -> None:
        self._unattended += seconds

    def touched(self) -> None:
        self._unattended = 0.0

    def drew(self, processor_seconds: float) -> None:
        self._frame_cost += 0.2 * (min(processor_seconds, 0.1) - self._frame_cost)

    @property
    def liveliness(self) -> float:
        """How fast the lights move: 1, easing to 0 when the player has gone away."""
        if not self.focused and self._unattended > _STAYS_AWAKE:
            return 0
        return clamp((_AT_REST - self._unattended) / (_AT_REST - _SLOWS_DOWN), 0, 1)

    @property
    def poll(self) -> float:
        return _POLL if self.liveliness else _RESTING_POLL

    def frame(self, *, changed: bool, lights_move: bool) -> float:
        if changed and self._unattended < _STAYS_BUSY:
            return _BUSY_FRAME
        if changed or (lights_move and self.liveliness):
            return clamp(self._frame_cost / _AMBIENT_SHARE, _AMBIENT_FRAME, _SLOWEST_AMBIENT_FRAME)
        return _STILL_FRAME
