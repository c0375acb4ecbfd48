"""What a suggestion gains and breaks, and why there is none, in words."""

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.suggestions import Aim, Depth, Suggestion, Suggestions
from mazeblocks.ui.toolkit import skin
from mazeblocks_editor import texts
from mazeblocks_editor.model.readout import Remark


def solutions_of(before: Depth, after: Depth) -> str:
    if before.par and after.solutions != before.solutions:
        text = ngettext("{count} solution, was {was}", "{count} solutions, was {was}", after.solutions)
    else:
        text = ngettext("{count} solution", "{count} solutions", after.solutions)
    return text.format(count=f"{after.solutions:,}", was=f"{before.solutions:,}")


def par_change(before: Depth, after: Depth) -> str:
    par = texts.par(after.par or 0)
    if before.par not in (None, after.par):
        par = _("Par {par}, was {was}").format(par=after.par, was=before.par)
    if after.setback == before.setback:
        return par
    return " · ".join([par, _("setback") if after.setback else _("no setback")])


def harms_of(suggestion: Suggestion) -> list[Remark]:
    """One or two lines."""
    harms, idle = [], suggestion.idle
    if suggestion.intended == "broken":
        harms.append(Remark(_("Breaks the intended solution"), skin.RED))
    elif suggestion.intended == "shortcut":
        harms.append(Remark(_("Shortcuts the intended solution"), skin.YELLOW))
    elif suggestion.present == "broken":
        harms.append(Remark(_("Breaks a present solution"), skin.SOFT))
    elif suggestion.present == "shortcut":
        harms.append(Remark(_("Shortcuts the present solution"), skin.SOFT))
    if idle:
        text = _("Makes {piece} and {more} more idle") if idle[1:] else _("Makes {piece} idle")
        harms.append(Remark(text.format(piece=idle[0].title, more=len(idle) - 1), skin.YELLOW))
    elif not suggestion.idle_settled:
        harms.append(Remark(_("May make a piece idle"), skin.SOFT))
    return harms or [Remark(_("Breaks nothing"), skin.GREEN)]


def advice_on(aim: Aim, found: Suggestions, *, searching: bool) -> Remark:
    if found.best and aim.goal == "par" and found.best[0].depth.par != aim.par:
        if found.complete:
            text = _("No single edit gives par {par}. These come nearest: take one, and ask again.")
        else:
            text = _("None with par {par} has been found. These come nearest.")
        return Remark(text.format(par=aim.par), skin.YELLOW)
    if found.best:
        text = _("Point at a suggestion to see it on the board, and click to take it.")
    elif searching:
        text = _("Looking…")
    elif found.before is None or not found.complete:
        text = _("None was found in the time.")
    else:
        text = _why_none(aim, found.before)
    return Remark(text, skin.SOFT)


def _why_none(aim: Aim, before: Depth) -> str:
    if aim.goal == "fewer" and before.par and before.solutions == 1:
        return _("This level has only one solution already.")
    if aim.keep and (aim.par > len(aim.keep) or (aim.goal == "harder" and before.par == len(aim.keep))):
        text = _("Par cannot rise above {par} while the solution is kept. Switch Keep off to go higher.")
        return text.format(par=len(aim.keep))
    if aim.keep:
        return _("No single edit does that and keeps the solution.")
    if not before.par:
        return _("No single edit makes such a puzzle of this level.")
    if aim.goal == "par" and aim.par == before.par:
        return _("Par is {par} already, and no single edit improves the level at that par.").format(
            par=aim.par
        )
    return {
        "harder": _("No single edit makes this level a little harder. For a bigger step, ask for a par."),
        "easier": _("No single edit makes this level a little easier. For a bigger step, ask for a par."),
        "fewer": _("No single edit leaves fewer solutions."),
        "par": _("No single edit comes nearer to that par."),
    }[aim.goal]
