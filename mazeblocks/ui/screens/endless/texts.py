"""What endless play says to the player."""

from mazeblocks.core.endless import EndlessMode
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.store.endless import FIRST_MODE, Standing


def lesson(mode: EndlessMode, standing: Standing) -> str | None:
    """The mode's rules until the first win, and after that the points of the current run."""
    if standing.judged is None:
        return _(mode.about)
    return _run_so_far(standing) if standing.run else None


def caption(mode: EndlessMode) -> str:
    return _("Endless") if mode.name == FIRST_MODE else _("Endless · {mode}").format(mode=_(mode.title))


def after_win(mode: EndlessMode, before: Standing, after: Standing) -> str | None:
    if not mode.scored:
        if after.par > before.par:
            return _("The next one is a little harder: par {par}.").format(par=after.par)
        if after.par < before.par:
            return _("The next one is a little easier: par {par}.").format(par=after.par)
        return None
    if after.run == before.run:
        sentences = [_("A hint or a stopped clock adds no points to the run.")]
    elif after.best_run > before.best_run:
        record = ngettext(
            "This run has {count} point; your best yet.",
            "This run has {count} points; your best yet.",
            after.run,
        )
        sentences = [record.format(count=after.run)]
    else:
        sentences = [_run_so_far(after)]
    if after.par > before.par:
        sentences.append(_("On to skill level {skill}.").format(skill=after.par))
    return " ".join(sentences)


def after_defeat(before: Standing, after: Standing) -> str:
    sentences = [_("Time is up.")]
    if before.run:
        sentences.append(
            _("Your run made {points}; your best is {best}.").format(points=before.run, best=after.best_run)
        )
    if after.par < before.par:
        sentences.append(_("Back to skill level {skill}.").format(skill=after.par))
    return " ".join(sentences)


def _run_so_far(standing: Standing) -> str:
    return ngettext(
        "This run has {count} point; your best is {best}.",
        "This run has {count} points; your best is {best}.",
        standing.run,
    ).format(count=standing.run, best=standing.best_run)
