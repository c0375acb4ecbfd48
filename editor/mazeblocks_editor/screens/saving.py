"""Save, Save As and Save All, and what to do when a file has changed on disk."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.store.disk import free_path, own_levels_folder
from mazeblocks.store.files import level_text, name_from, parse_level
from mazeblocks.store.world_files import list_world
from mazeblocks.ui.screens.file_chooser import short_path
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.files import document as files
from mazeblocks_editor.files.document import Document, name_to_offer
from mazeblocks_editor.files.pack_contents import pack_folder_of
from mazeblocks_editor.files.workspace import Workspace
from mazeblocks_editor.model.analysis import Analysis
from mazeblocks_editor.model.draft import UNTITLED, in_words
from mazeblocks_editor.model.readout import judgement_of
from mazeblocks_editor.screens.browser import SaveBrowser, ask_to_replace

GOOD_NEWS = 4.0  # seconds


def _nothing() -> None: ...


def _reloaded(path: Path) -> str:
    return _("Reloaded {name}. Undo brings your own version back.").format(name=path.name)


def _usual_path(document: Document) -> Path | None:
    """Where Save puts it. None if the designer must say."""
    if (path := document.path) is not None:
        return own_levels_folder() / path.name if files.is_installed(path) else path
    if document.folder is None:
        return None
    return free_path(document.folder, name_to_offer(document.draft.name, None), files.SUFFIX)


class Saving:
    """`then` is what to do once the work is safe. After a failure or a Cancel it is not done."""

    def __init__(self, shell: Shell, analysis: Analysis, workspace: Workspace, changed: Handler) -> None:
        self._shell, self._analysis, self._workspace, self._changed = shell, analysis, workspace, changed
        self._disk_notice: str | None = None  # the last notice of a change on disk

    @property
    def _document(self) -> Document:
        return self._workspace.document

    def notify(self, text: str, seconds: float = skin.NOTICE) -> None:
        """A notice about the draft as it is now, which the next edit takes away."""
        draft = self._document.draft
        self._shell.notify(text, seconds, holds=lambda: self._document.draft == draft)

    def point_out(self, fault: LevelError, text: str) -> None:
        self.notify(text)
        if fault.file is None and fault.key is not None:
            self._shell.focus_by_name(fault.key)  # a setting's field is named after its key

    def save(self, then: Handler = _nothing) -> None:
        self._shell.dismiss_notice()  # it may be about the last try
        if (path := _usual_path(self._document)) is None:
            self.save_as(then)
        elif self._loads():
            self._save_to(path, then)

    def save_as(self, then: Handler = _nothing) -> None:
        self._shell.dismiss_notice()
        if self._browser is not None or not self._loads():
            self._back_to_browser()
            return
        path = self._document.path
        folder = (
            (self._document.folder or own_levels_folder())
            if path is None or files.is_shipped(path)
            else path.parent
        )
        name = name_to_offer(self._document.draft.name, path)
        SaveBrowser(self._shell, folder, name, partial(self._save_to, then=then)).ask()

    def save_all(self, then: Handler = _nothing) -> None:
        self.save_each(self._workspace.to_save, then)

    def save_each(self, documents: Sequence[Document], then: Handler) -> None:
        """Saves all that it can. A level with a fault or a question is then brought to the board."""
        troubled, warnings = [], []
        for document in documents:
            if (found := self._save_unasked(document)) is None:
                troubled.append(document)
            elif found:
                warning = _("“{name}”: {warning}").format(name=document.draft.name[:80], warning=found[0])
                warnings.append(warning)
        self._changed()
        if troubled:
            while len(self._shell.screens) > 1:
                self._shell.close(self._shell.top)
            self._workspace.hold(troubled[0])
            self._changed()
            self.save(partial(self.save_each, troubled[1:], then) if troubled[1:] else then)
            return
        count = len(documents)
        saved = ngettext("Saved {count} level.", "Saved {count} levels.", count).format(count=count)
        text = " ".join([saved, *warnings]) if count else _("Every level is saved already.")
        self.notify(text, 2 * GOOD_NEWS if warnings else GOOD_NEWS)
        then()

    def check_the_file(self) -> None:
        """Reloads the level in hand if another program has changed it, unless it has edits too."""
        document = self._document
        if document.path is None or not document.changed_on_disk():
            if self._disk_notice and self._shell.notice == self._disk_notice:
                self._shell.dismiss_notice()  # the file has been put back
            return
        if document.modified:
            text = _(
                "{name} has changed on disk. Your edits are kept, and Save will ask which version you want."
            )
            self._notify_disk_change(text.format(name=document.path.name))
            return
        try:
            self._take_reloaded(Document.open(document.path))
        except LevelError as fault:
            self._notify_disk_change(
                _("The file has changed, but cannot be loaded. {reason}").format(reason=fault)
            )
        else:
            self.notify(_reloaded(document.path), GOOD_NEWS)

    @property
    def _browser(self) -> SaveBrowser | None:
        return next((screen for screen in self._shell.screens if isinstance(screen, SaveBrowser)), None)

    def _back_to_browser(self) -> None:
        if self._browser is not None:
            self._browser.focus_name()

    def _close_browser(self) -> None:
        if self._browser is not None:
            self._browser.close()

    def _notify_disk_change(self, text: str) -> None:
        self._disk_notice = text
        self.notify(text)

    def _reload(self, path: Path) -> None:
        try:
            document = Document.open(path)
        except LevelError as fault:
            self._failed(fault)
            return
        self._close_browser()
        self._take_reloaded(document)
        self.notify(_reloaded(path))

    def _take_reloaded(self, document: Document) -> None:
        self._workspace.documents.remove(earlier := self._document)
        self._workspace.hold(document.following(earlier))
        self._workspace.keep()
        if self._workspace.pack is not None:
            self._workspace.pack.refresh()
        self._changed()

    def _ask(self, title: str, text: str, *answers: Answer) -> None:
        Question(self._shell, title, text, *answers, cancel(self._back_to_browser)).ask()

    def _loads(self) -> bool:
        try:
            level_text(self._document.draft.level())
        except LevelError as fault:
            self._failed(fault)
            return False
        return True

    def _failed(self, fault: LevelError) -> None:
        self._workspace.keep()
        text = _("Not saved. {reason}").format(reason=in_words(fault, self._document.draft.name))
        if self._browser is None:
            self.point_out(fault, text)
        else:
            self._browser.show_error(text)
            self._browser.focus_name()

    def _save_unasked(self, document: Document) -> list[str] | None:
        """Returns the warnings, or None if it is not saved."""
        if (path := _usual_path(document)) is None or files.lacks_folder(path):
            return None
        try:
            old = files.on_disk(path)
            return self._write(document, path, old) if document.may_replace(path, old) else None
        except LevelError:  # Save will tell
            return None

    def _save_in_new_folder(self, path: Path, then: Handler) -> None:
        try:
            files.make_folder(path.parent)
        except LevelError as fault:
            self._failed(fault)
        else:
            self._save_to(path, then)

    def _save_to(self, path: Path, then: Handler, *, agreed: bytes | None = None) -> None:
        """`agreed` is what the designer has agreed to overwrite."""
        if files.lacks_folder(path):
            make = Answer("make folder", _("Make Folder"), partial(self._save_in_new_folder, path, then))
            text = _("There is no folder {folder} yet.").format(folder=short_path(path.parent))
            self._ask(_("Make the folder?"), text, make)
            return
        try:
            old = files.on_disk(path)
        except LevelError as fault:
            self._failed(fault)
            return
        if old == agreed or self._document.may_replace(path, old):
            self._save_over(path, old, then)
            return
        again = partial(self._save_to, path, then, agreed=old)
        if self._document.is_at(path):
            self._ask(
                _("The file has changed"),
                _(
                    "Something else has changed {name} since it was opened. "
                    "Overwrite loses those changes, and Reload shows them in place of yours."
                ).format(name=path.name),
                Answer("save as", _("Save As"), partial(self.save_as, then)),
                Answer("reload", _("Reload"), partial(self._reload, path)),
                Answer("overwrite", _("Overwrite"), again, destroys=True),
            )
        else:
            ask_to_replace(self._shell, path, again, self._back_to_browser)

    def _save_over(self, path: Path, old: bytes | None, then: Handler) -> None:
        try:
            warnings = self._write(self._document, path, old)
        except LevelError as fault:
            self._failed(fault)
            return
        if warnings is None:
            self._save_to(path, then)
            return
        self._close_browser()
        self._workspace.note_recent(self._document)
        sentences = [_("Saved {name}.").format(name=path.name)]
        if path.is_relative_to(own_levels_folder()):
            sentences.append(_("It is in the game, under My Levels."))
        self.notify(" ".join([*sentences, *warnings]), 2 * GOOD_NEWS if warnings else GOOD_NEWS)
        self._changed()
        then()

    def _write(self, document: Document, path: Path, old: bytes | None) -> list[str] | None:
        """Returns the warnings, or None if the file no longer holds `old`. Raises LevelError."""
        draft, warnings = document.draft, []
        if (
            document.path is None
            and draft.name == UNTITLED
            and not path.stem.lower().startswith(UNTITLED.lower())
        ):
            draft = replace(draft, name=name_from(path.stem))  # or the level list would say Untitled
        joins = document.digest is None or not document.belongs_in(path.parent)
        if joins and not draft.author and (pack := pack_folder_of(path)):
            draft = replace(draft, author=list_world(pack).described.author or "")
        review = self._analysis.best_review_of(draft)
        data = document.contents(draft, path, review)
        if files.on_disk(path) != old:  # while the solver ran
            return None
        if data != old:
            files.write(path, data)
        document.note_saved(draft, path, data)
        try:
            self._workspace.note_saved(document)
        except (LevelError, Refused) as error:
            text = _("The level is saved, but its place in the pack is not. {reason}")
            warnings.append(text.format(reason=error))
        if review.unsolvable:
            warnings.append(_("Warning: this level is unsolvable."))
        elif review.has_par and review.par is None and parse_level(data).par is None:
            warnings.append(_("Its par is not proved yet, so it has none."))
        if review.starts_won:
            warnings.append(_(draft.kind.starts_won))
        if judgement_of(draft, review).broken:
            warnings.append(_("Warning: its intended solution is broken."))
        return warnings
