"""An unexpected error in the game or the editor: writes a log, and tells the player where it is."""

import sys
from contextlib import suppress

from mazeblocks.cli.output import complain
from mazeblocks.core.i18n import _
from mazeblocks.store.disk import write_log

_LONGEST_SUMMARY = 300


def report(error: Exception) -> None:
    """There is nothing to save here: the screens did so while the error passed through them."""
    details = _details(error)
    log = write_log(details)
    summary = f"{type(error).__name__}: {error}".splitlines()[0][:_LONGEST_SUMMARY]
    paragraphs = [
        _("There was an unexpected error ({summary}).").format(summary=summary),
        _("Your progress and any unsaved level are kept for the next start."),
        _("The details are in this log:\n{path}").format(path=log) if log else _("No log could be written."),
    ]
    with suppress(OSError):
        if log is None and sys.stderr is not None:
            sys.stderr.write(details)
        complain(" ".join(paragraphs).replace("\n", " "))
    tell_without_terminal(_("Maze Blocks has stopped"), "\n\n".join(paragraphs))


def tell_without_terminal(title: str, message: str) -> None:
    """A desktop build is mostly started by a click, and then nobody sees standard error."""
    if not getattr(sys, "frozen", False) or (sys.stderr is not None and sys.stderr.isatty()):
        return
    with suppress(Exception):  # the engine may be past closing its window
        if engine := sys.modules.get("mazeblocks.engine.startup"):
            engine.close_windows()
    with suppress(Exception):  # with no display either, there is no way left to tell
        from mazeblocks.engine.system.alert import alert

        alert(title, message)


def _details(error: Exception) -> str:
    import platform
    import traceback
    from importlib.metadata import PackageNotFoundError, version

    try:
        release = version("mazeblocks")
    except PackageNotFoundError:
        release = "of unknown version"
    if getattr(sys, "frozen", False):
        release += ", desktop build"
    heading = [
        f"Maze Blocks {release}",
        f"Python {platform.python_version()} on {platform.system()} {platform.release()}",
        f"Started as {sys.argv}",
    ]
    return "\n".join([*heading, "", "".join(traceback.format_exception(error))])
