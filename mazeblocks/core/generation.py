"""What is asked of any generator."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Request:
    """A generator raises CannotGenerate if it fails, and OutOfBudget once `stop` says so."""

    par: int
    seed: int
    stop: Callable[[], bool] | None = None
    on_progress: Callable[[float], None] | None = None  # told a share from 0 to 1

    def report(self, work_used: float, highest_par: int = 0) -> None:
        """The end is near when the work runs out or the par is close. The last moves of par cost most."""
        if self.on_progress is not None:
            self.on_progress(min(1.0, max((highest_par / self.par) ** 3, work_used)))
