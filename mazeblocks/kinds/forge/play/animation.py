"""The timing of a round's animations: a blow, a win or a loss, and the hammer rising to wait."""

from collections.abc import Callable
from typing import NamedTuple

from mazeblocks.core.puzzle import Status
from mazeblocks.kinds.forge.rules.metals import Metal
from mazeblocks.kinds.forge.rules.round import Blow
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit.rect import clamp

# Seconds
FLIGHT = 0.3  # of the pieces to the anvil
LANDING = 0.42  # from the start of a blow until the hammer lands
BLOW = 1.2
_TRIUMPH = 1.7  # the sword rises, after a win
_CHILL = 0.9  # the scene turns grey, after a loss
_FLARE = 0.45  # of a stack that has just been formed
_POISE = 0.3  # the hammer rises to wait over the anvil


def share_of(moment: float, start: float, end: float) -> float:
    return clamp((moment - start) / (end - start), 0, 1)


class Swing(NamedTuple):
    blow: Blow
    metals: tuple[Metal, ...]  # that lay on its cells
    heat: float  # as it was, since the fire leaps only when the hammer lands


class RoundAnimation:
    """The game has already moved on, so cutting any of it short loses nothing."""

    def __init__(self, status: Status, on_landing: Callable[[], object]) -> None:
        self._status = status
        self._on_landing = on_landing
        self._blow, self._flare = Timer(BLOW), Timer(_FLARE)
        self._triumph, self._chill = Timer(_TRIUMPH), Timer(_CHILL)
        self.swing: Swing | None = None
        self.poise = 0.0  # 1 when the hammer waits over the anvil

    @property
    def age(self) -> float:
        """Seconds since the blow began."""
        return self._blow.progress * BLOW

    @property
    def falling(self) -> bool:
        """A blow has begun, and the hammer has not landed yet."""
        return self.age < LANDING

    @property
    def triumph(self) -> float:
        return self._triumph.progress if self._status == "won" else 0.0

    @property
    def chill(self) -> float:
        return self._chill.progress if self._status == "lost" else 0.0

    @property
    def flare(self) -> float:
        return (1 - self._flare.progress) ** 2

    def strike(self, swing: Swing) -> None:
        self.end_blow()
        self.swing = swing
        self._blow.start()

    def start_flare(self) -> None:
        self._flare.start()

    def set_status(self, status: Status) -> None:
        if status != self._status:
            self._status = status
            self._triumph.finish()
            if status != "playing":
                (self._triumph if status == "won" else self._chill).start()

    def end_blow(self) -> None:
        """A blow that is cut short is still heard."""
        was_falling, self.swing = self.falling, None
        self._blow.finish()
        if was_falling:
            self._on_landing()

    def finish(self) -> None:
        self.end_blow()
        for timer in (self._flare, self._triumph, self._chill):
            timer.finish()

    def tick(self, seconds: float, *, ready: bool) -> bool:
        was_falling, poise = self.falling, self.poise
        moved = self._blow.tick(seconds) | self._flare.tick(seconds) | self._chill.tick(seconds)
        if not was_falling:
            moved |= self._triumph.tick(seconds)
        elif not self.falling:
            self._on_landing()
        if not self._blow.running:
            self.swing = None
        wanted = ready or (self.swing is not None and self.age < BLOW - _POISE)
        self.poise = clamp(poise + seconds / _POISE * (1 if wanted else -1), 0, 1)
        return moved or self.poise != poise
