"""A search is a job. Whoever submits one gets its handle, and nobody else can poll or cancel it."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.i18n import _
from mazeblocks.core.solution import OutOfBudget


@dataclass(frozen=True)
class Update:
    """Something that a job reported; or, once `done`, what it returned or why it failed."""

    value: Any
    done: bool = False
    error: str | None = None


class Job:
    """Its owner calls `poll` each tick, and reads its attributes. A runner may `post` it from any thread."""

    def __init__(self, work: Callable[..., object], args: tuple[object, ...]) -> None:
        self.work, self.args = work, args
        self.progress: Any = None  # the last thing that it reported
        self.result: Any = None
        self.error: str | None = None
        self.done = False
        self.cancelled = False
        self.finished = False  # for the runner: its last update has been posted, though perhaps not polled
        self._updates: deque[Update] = deque()

    @property
    def pending(self) -> bool:
        return not (self.cancelled or self.done)

    @property
    def latest(self) -> Any:
        """For work that reports ever better results."""
        return self.progress if self.result is None else self.result

    def poll(self) -> bool:
        """True if there is news. None comes after a cancel."""
        news = bool(self._updates) and not self.cancelled
        while news and self._updates:
            update = self._updates.popleft()
            if update.done:
                self.result, self.error, self.done = update.value, update.error, True
            else:
                self.progress = update.value
        return news

    def cancel(self) -> None:
        self.cancelled = True

    def post(self, update: Update) -> None:
        self.finished = update.done  # first, so that an owner who sees the end finds the process free
        self._updates.append(update)


class JobRunner(Protocol):
    """A `Worker`, or something that stands in for one."""

    def submit(self, work: Callable[..., object], *args: object) -> Job:
        """Has `work(*args, report=..., cancelled=...)` called, beside any other jobs."""


class InlineRunner:
    """Runs each job at once, for at most `patience` seconds."""

    def __init__(self, patience: float) -> None:
        self._patience = patience

    def submit(self, work: Callable[..., object], *args: object) -> Job:
        job, deadline = Job(work, args), time.monotonic() + self._patience
        try:
            value = work(*args, report=lambda _progress: None, cancelled=lambda: time.monotonic() > deadline)
            job.post(Update(value, done=True))
        except CannotGenerate as refusal:
            job.post(Update(None, done=True, error=str(refusal)))
        except OutOfBudget:
            job.post(Update(None, done=True, error=_("The search ran out of time.")))
        return job
