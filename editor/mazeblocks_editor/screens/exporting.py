"""Writes the pack as one file, after saying what has changed since the last one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import N_, _, ngettext
from mazeblocks.play.jobs import Job, JobRunner
from mazeblocks.play.updating import PackUpdate, update_for_designer
from mazeblocks.store.disk import expanded
from mazeblocks.store.packs import SUFFIX as PACK_SUFFIX
from mazeblocks.store.packs.installing import is_same_pack
from mazeblocks.store.packs.pack import Pack, Report, read_pack, warnings_for_designer
from mazeblocks.store.world_files import is_file
from mazeblocks.ui.screens.file_chooser import packs_in, short_path
from mazeblocks.ui.screens.progress import ProgressDialog
from mazeblocks.ui.screens.question import Answer, ListQuestion, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks_editor.files.document import file_name_for, path_to_save
from mazeblocks_editor.files.inbox import Inbox
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.files.sent import export, last_export, next_version
from mazeblocks_editor.screens.browser import SaveBrowser, ask_to_replace


def _update_job(old: Pack, new: Pack, *, report: Report, cancelled: Callable[[], bool]) -> PackUpdate:
    return update_for_designer(old, new, Inbox(old).players, report)


class ExportBrowser(SaveBrowser):
    """Starts in the home folder, since the game would list a copy among the player's levels twice."""

    heading, verb, hint = (
        N_("Export the pack"),
        N_("Export"),
        N_("Players install this one file. Export it again to send an update."),
    )

    def __init__(self, shell: Shell, runner: JobRunner, pack: PackFolder, warned: int) -> None:
        super().__init__(shell, expanded("~"), file_name_for(pack.listing.name) + PACK_SUFFIX, self._compare)
        self._runner, self._pack, self._warned = runner, pack, warned

    def files_in(self, folder: Path) -> list[Path]:
        return packs_in(folder)

    def accept(self, typed: str) -> None:
        self._compare(path_to_save(self.folder, typed, PACK_SUFFIX))

    def _compare(self, path: Path) -> None:
        pack = read_pack(self._pack.folder)
        if (last := last_export(pack, path)) is None:
            self._export_if_free(pack, path, next_version(pack, None, changed=False))
            return

        def compared(job: Job) -> None:
            if (update := job.result) is None:
                self.show_error(_("The two versions cannot be compared. {reason}").format(reason=job.error))
            elif update.changes:
                self._ask(update, pack, path, next_version(pack, last, changed=True))
            else:
                self._export_if_free(pack, path, next_version(pack, last, changed=False))

        job = self._runner.submit(_update_job, last, pack)
        ProgressDialog(self.shell, _("Comparing with the last export…"), job, compared).start()

    def _ask(self, update: PackUpdate, pack: Pack, path: Path, version: int | None) -> None:
        # Nobody needs asking twice before an update takes the place of its own earlier version.
        write = self._export if _holds_version_of(path, pack) else self._export_if_free
        agree = Answer("export", _("Export"), partial(write, pack, path, version))
        heading = _("Export an update") if version is None else _("Export version {new}").format(new=version)
        if not update.effects:
            text = _("This has changed since the last export. Nobody’s stars are at risk.")
        elif any(effect.players for effect in update.effects):
            text = _("A win is kept if its moves still win. The players are those whose results you opened.")
        else:
            text = _(
                "A win is kept if its moves still win. Open players’ results to see whose stars this costs."
            )
        ListQuestion(self.shell, heading, text, list(update.notes()), agree, cancel(self.focus_name)).ask()

    def _export_if_free(self, pack: Pack, path: Path, version: int | None) -> None:
        if is_file(path):
            ask_to_replace(self.shell, path, partial(self._export, pack, path, version), self.focus_name)
        else:
            self._export(pack, path, version)

    def _export(self, pack: Pack, path: Path, version: int | None) -> None:
        warning, count = next(warnings_for_designer(pack), None), len(pack.levels)
        try:
            export(pack.source, path, version)
        except LevelError as fault:
            self.show_error(str(fault))
            return
        finally:
            self._pack.refresh()
        self.close()
        text = ngettext("Exported {count} level to {path}.", "Exported {count} levels to {path}.", count)
        sentences = [text.format(count=count, path=short_path(path))]
        if version is not None:
            sentences.append(_("It is version {version}.").format(version=version))
        if self._warned:
            text = ngettext("{count} level had a warning.", "{count} levels had a warning.", self._warned)
            sentences.append(text.format(count=self._warned))
        if warning is not None:
            sentences.append(f"{Path(warning.file or '').name}: {warning.problem}.")
        self.shell.notify(" ".join(sentences))


def _holds_version_of(path: Path, pack: Pack) -> bool:
    try:
        return is_same_pack(read_pack(path), pack)
    except LevelError:
        return False
