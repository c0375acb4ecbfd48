"""Stands in for the worker where waiting does no harm: in screenshots and tests."""

import time
from collections.abc import Callable

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.solution import OutOfBudget
from mazeblocks.session.jobs import Job, Update


class InlineSearcher:
    """Runs each job at once, for at most `patience` seconds."""

    def __init__(self, patience: float) -> None:
        self._patience = patience

    def submit(self, work: Callable[..., object], *args: object) -> Job:
        job, deadline = Job(work, args), time.monotonic() + self._patience
        try:
            value = work(*args, report=lambda _: None, cancelled=lambda: time.monotonic() > deadline)
            job.tell(Update(value, done=True))
        except CannotGenerate as refusal:
            job.tell(Update(None, done=True, error=str(refusal)))
        except OutOfBudget:
            job.tell(Update(None, done=True, error="The search ran out of time."))
        return job
