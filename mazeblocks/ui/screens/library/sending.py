"""Saves a player's results for a pack as one file."""

from pathlib import Path

from mazeblocks.core.errors import Refused
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.results import results_job
from mazeblocks.store.disk import expanded, free_path, is_portable
from mazeblocks.store.files import name_from, write_file
from mazeblocks.store.results import SUFFIX, PlayerResults, results_in
from mazeblocks.ui.screens.file_chooser import DownloadsChooser
from mazeblocks.ui.screens.other_programs import offer_to_show
from mazeblocks.ui.screens.progress import ProgressDialog
from mazeblocks.ui.shell import Shell


def send_results(shell: Shell, runner: JobRunner, folder: Path) -> None:
    def ended(job: Job) -> None:
        if not isinstance(results := job.result, PlayerResults):
            shell.notify(_("No results were gathered. {reason}").format(reason=job.error or results))
        elif not results.levels:
            shell.notify(
                _("You have not played “{name}” yet, so there is nothing to send.").format(name=results.pack)
            )
        else:
            SaveResults(shell, results).ask()

    dialog = ProgressDialog(shell, _("Gathering your attempts…"), runner.submit(results_job, folder), ended)
    dialog.cancellable = True
    dialog.start()


class SaveResults(DownloadsChooser):
    heading, verb, prompt = N_("Export your results"), N_("Save"), N_("Your name or nickname")
    hint = N_(
        "The file holds your attempts at this pack, and nothing else about you. "
        "It is called by the name that you type."
    )
    nothing_here = N_("No results here.")

    def __init__(self, shell: Shell, results: PlayerResults) -> None:
        super().__init__(shell)
        self._results = results

    def files_in(self, folder: Path) -> list[Path]:
        return results_in(folder)

    def choose(self, file: Path) -> None:
        self.field.show(name_from(file.stem))
        self.focus_name()

    def accept(self, typed: str) -> None:
        wanted = self.folder / expanded(typed.removesuffix(SUFFIX))
        if not typed.removesuffix(SUFFIX):
            raise Refused(_("Type a name that the designer will know you by."))
        if not is_portable(wanted.name):
            raise Refused(_("Not every system allows that file name. Use letters, digits and spaces."))
        path = free_path(wanted.parent, wanted.name, SUFFIX)
        write_file(path, self._results.as_bytes())
        self.close()
        text = ngettext(
            "Your attempt at {count} level is saved as {path}. Send that file to the pack’s designer.",
            "Your attempts at {count} levels are saved as {path}. Send that file to the pack’s designer.",
            count := len(self._results.levels),
        )
        offer_to_show(self.shell, _("Exported"), text.format(count=count, path=path), path)
