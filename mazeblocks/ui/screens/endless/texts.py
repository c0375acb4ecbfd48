"""What endless play says to the player."""

from mazeblocks.core.endless import EndlessMode
from mazeblocks.core.i18n import _
from mazeblocks.store.endless import FIRST_MODE, Standing


def lesson(mode: EndlessMode, standing: Standing) -> str | None:
    """What to do, until the first win. Then the state of a run."""
    if standing.judged is None:
        return mode.about
    return f"This run has {standing.run} points; your best is {standing.best_run}." if standing.run else None


def caption(mode: EndlessMode) -> str:
    return _("Endless") if mode.name == FIRST_MODE else f"{_('Endless')} · {mode.title}"


def after_win(mode: EndlessMode, before: Standing, after: Standing) -> str | None:
    if not mode.scored:
        change = "harder" if after.par > before.par else "easier"
        return None if after.par == before.par else f"The next one is a little {change}: par {after.par}."
    rise = f" On to skill level {after.par}." if after.par > before.par else ""
    if after.run == before.run:
        return _("A hint or a stopped clock adds no points to the run.") + rise
    best = "your best yet" if after.best_run > before.best_run else f"your best is {after.best_run}"
    return f"This run has {after.run} points; {best}.{rise}"


def after_defeat(before: Standing, after: Standing) -> str:
    run = f" Your run made {before.run}; your best is {after.best_run}." if before.run else ""
    eased = f" Back to skill level {after.par}." if after.par < before.par else ""
    return f"Time is up.{run}{eased}"
