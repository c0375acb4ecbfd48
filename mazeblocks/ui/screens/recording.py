"""Records what the viewer shows, in another process, and says where the file went."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.i18n import _
from mazeblocks.play.jobs import Job
from mazeblocks.play.worker import Worker
from mazeblocks.store.disk import free_path, home, reason_for, stem_for
from mazeblocks.themes.theme import Theme
from mazeblocks.ui.screens.other_programs import offer_to_show
from mazeblocks.ui.screens.progress import ProgressDialog
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import skin


def start_recording(shell: Shell, attempt: Attempt, theme: Theme) -> None:
    if (work := shell.desktop.record_job) is None:
        shell.notify(_("Recording needs the game’s own window."))
        return
    try:
        (folder := home() / "recordings").mkdir(parents=True, exist_ok=True)
        file = free_path(folder, stem_for(attempt.level.name), ".gif")
    except OSError as trouble:
        _tell_failure(shell, reason_for(trouble))
    else:
        _Recording(shell, work, attempt, theme, file).start()


class _Recording(ProgressDialog):
    """It has a worker to itself, since a process can start the engine only once, and never stop it."""

    cancellable = True

    def __init__(
        self, shell: Shell, work: Callable[..., object], attempt: Attempt, theme: Theme, file: Path
    ) -> None:
        self._worker = Worker()
        job = self._worker.submit(work, attempt, theme.name, file)
        super().__init__(shell, _("Recording…"), job, partial(_tell_outcome, shell, file))

    def closed(self) -> None:
        self._worker.close()


def _tell_outcome(shell: Shell, file: Path, job: Job) -> None:
    if problem := job.error or job.result:
        _tell_failure(shell, problem)
    else:
        offer_to_show(shell, _("Recorded"), _("The recording is saved as {path}").format(path=file), file)


def _tell_failure(shell: Shell, reason: str) -> None:
    text = _("Nothing was recorded: {reason}.").format(reason=reason.removesuffix("."))
    shell.notify(text, skin.LONG_NOTICE)
