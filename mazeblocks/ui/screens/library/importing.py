"""The dialogs that add to My Levels: the file chooser, the questions, and the progress bar."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from mazeblocks.core.errors import Refused
from mazeblocks.core.i18n import N_, _, ngettext, paragraph_of, with_separators
from mazeblocks.play.importing import Imported, SameName, faults_told, import_file_job, keep_codes_job
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.updating import PackUpdate
from mazeblocks.store.disk import expanded
from mazeblocks.store.packs.installing import Namesake
from mazeblocks.store.packs.pack import Pack, warnings_for_player
from mazeblocks.store.world_files import is_folder, level_files
from mazeblocks.ui.screens.file_chooser import DownloadsChooser, packs_in
from mazeblocks.ui.screens.library.sending import send_results
from mazeblocks.ui.screens.progress import ProgressDialog
from mazeblocks.ui.screens.question import Answer, Confirmation, ListQuestion, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import skin


class Importer:
    """`show` is called with the new folder or file."""

    def __init__(self, shell: Shell, runner: JobRunner, show: Callable[[Path], object]) -> None:
        self._shell, self._runner, self._show = shell, runner, show

    def choose_file(self) -> None:
        ImportDialog(self._shell, self.install).ask()

    def offer(self, pack: Pack) -> None:
        count = len(pack.levels)
        text = ngettext(
            "“{name}” has {count} level. Install it to keep it in My Levels, or just play it for now.",
            "“{name}” has {count} levels. Install it to keep it in My Levels, or just play it for now.",
            count,
        ).format(name=pack.name, count=with_separators(count))
        install = Answer("install", _("Install"), partial(self.install, pack.source.absolute()))
        play = Answer("just play", _("Just Play"), lambda: None)
        Question(self._shell, _("Install this pack?"), text, install, play).ask()
        if told := faults_told([*pack.faults, *warnings_for_player(pack)], pack.source):
            self._shell.notify(paragraph_of(told), skin.LONG_NOTICE)

    def install(self, file: Path, namesake: Namesake = "update", *, agreed: bool = False) -> None:
        def ended(result: Imported | SameName | PackUpdate) -> None:
            if isinstance(result, SameName):
                self._ask_about(file, result)
            elif isinstance(result, PackUpdate):
                self._ask_to_update(result, partial(self.install, file, namesake, agreed=True))
            else:
                self._finish(result)

        self._wait_for(self._runner.submit(import_file_job, file, namesake, agreed), ended)

    def keep_codes(self, codes: list[str]) -> None:
        self._wait_for(self._runner.submit(keep_codes_job, codes), self._finish)

    def send_results(self, folder: Path) -> None:
        send_results(self._shell, self._runner, folder)

    def _wait_for(self, job: Job, ended: Callable[[Any], object]) -> None:
        """It cannot be cancelled, since its result must be told. A quit is safe at any step."""

        def tell(job: Job) -> None:
            ended(job.result or Imported(None, _("The import stopped. {reason}").format(reason=job.error)))

        ProgressDialog(self._shell, _("Adding to My Levels…"), job, tell).start()

    def _ask_about(self, file: Path, same: SameName) -> None:
        text = _("You have a different pack called “{name}”. If you replace it, its files are set aside.")
        if same.is_own_copy:
            text = _("This is an export of your own “{name}”, which may be newer. Replace sets yours aside.")
        replace = Answer("replace", _("Replace"), partial(self.install, file, "replace"))
        keep = Answer("keep both", _("Keep both"), partial(self.install, file, "keep"))
        self._shell.open(
            Confirmation(self._shell, _("Same name"), text.format(name=same.name), replace, keep)
        )

    def _ask_to_update(self, update: PackUpdate, install: Callable[[], object]) -> None:
        if update.is_older:
            heading = _("An older version")
            agree = Answer("go back", _("Go back to it"), install, destroys=True)
        else:
            heading, agree = _("Update this pack?"), Answer("update", _("Update"), install)
        ListQuestion(self._shell, heading, update.versions_told, list(update.notes()), agree, cancel()).ask()

    def _finish(self, result: Imported) -> None:
        if result.path is not None:
            self._show(result.path)
        self._shell.notify(result.notice, skin.LONG_NOTICE if len(result.notice) > 80 else skin.NOTICE)


class ImportDialog(DownloadsChooser):
    heading = verb = N_("Import")
    prompt = N_("Type or paste a path")
    hint = N_("Choose a pack or a level, or press Import for this whole folder.")
    field_name = "path"

    def __init__(self, shell: Shell, install: Callable[[Path], object]) -> None:
        super().__init__(shell)
        self._install = install

    @property
    def first_focus(self) -> str | None:  # type: ignore[override]
        """Enter takes what is typed. Only the button itself takes a whole folder."""
        return "confirm" if self.field.text.strip() else None

    def row_name(self, path: Path) -> str:
        return f"file:{path.name}"

    def leads_into(self, path: Path) -> bool:
        """A folder of levels is imported at once, unless it looks like a place where downloads gather."""
        return is_folder(path) and (
            not level_files(path) or bool(packs_in(path)) or path in self.locations.values()
        )

    def choose(self, file: Path) -> None:
        self._install(file)

    def accept(self, typed: str) -> None:
        if not (typed or level_files(self.folder)):
            raise Refused(_("Type a file name or a path, or choose from the list."))
        self._install(self.folder / expanded(typed))
