"""Stands in for the worker where waiting does no harm: in screenshots and tests."""

import time
from collections.abc import Callable

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.session.worker import Update


class InlineSearcher:
    """Runs each job at once, for at most `patience` seconds."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._updates: list[Update] = []

    def submit(self, job: Callable[..., object], *args: object) -> None:
        deadline = time.monotonic() + self._patience
        try:
            value = job(*args, report=lambda _: None, cancelled=lambda: time.monotonic() > deadline)
            self._updates = [Update(value, done=True)]
        except CannotGenerate as refusal:
            self._updates = [Update(None, done=True, error=str(refusal))]

    def poll(self) -> list[Update]:
        updates, self._updates = self._updates, []
        return updates

    def cancel(self) -> None:
        self._updates = []
