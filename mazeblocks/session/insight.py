"""Inspect and Suggest against the clock: as a function, and as jobs for a `Searcher`."""

import time
from collections.abc import Callable

from mazeblocks.core.level import Level
from mazeblocks.core.measuring.inspection import Inspection, inspections
from mazeblocks.core.measuring.suggesting import Suggestions, suggestions
from mazeblocks.session.solving import TIME_LIMIT, budget_of, require_time_limit

_SECONDS_BETWEEN_REPORTS = 0.1


def inspect(level: Level, time_limit: float = TIME_LIMIT) -> Inspection:
    """Par, ways, endings, setback and idle pieces. What `time_limit` seconds did not settle is None.

    Raises LevelError for a level that has no par.
    """
    return inspect_job(level, time_limit, report=lambda _: None, cancelled=lambda: False)


def inspect_job(
    level: Level, time_limit: float, *, report: Callable[[Inspection], None], cancelled: Callable[[], bool]
) -> Inspection:
    """Reports par, then the ways, then each idle piece, and returns all that is known."""
    require_time_limit(time_limit)
    known = Inspection()
    for known in inspections(level, budget_of(time_limit, cancelled)):
        report(known)
    return known


def suggest_job(
    level: Level, time_limit: float, *, report: Callable[[Suggestions], None], cancelled: Callable[[], bool]
) -> Suggestions:
    """Reports whenever the best few change, and a few times a second for progress. Returns the last."""
    told, told_at = Suggestions(), 0.0
    latest = told
    for latest in suggestions(level, budget_of(time_limit, cancelled)):
        if latest.best != told.best or time.perf_counter() - told_at > _SECONDS_BETWEEN_REPORTS:
            report(latest)
            told, told_at = latest, time.perf_counter()
    return latest
