"""Open, Save and share codes, and the questions that keep them from losing work."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.store.disk import free_path, own_levels_folder
from mazeblocks.store.files import level_text, name_from, parse_level
from mazeblocks.store.share import is_attempt_code, share_code
from mazeblocks.ui.screens.file_chooser import short_path
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.screens.share_codes import attempt_in, level_in, pasted_text
from mazeblocks.ui.screens.viewer import watch_sent
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.text.clipboard import write_clipboard
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.files import document as files
from mazeblocks_editor.files.document import Document, RecentFiles, name_to_offer
from mazeblocks_editor.files.recovery import Abandoned, Recovery
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.draft import UNTITLED, Draft, in_words
from mazeblocks_editor.model.readout import judgement_of
from mazeblocks_editor.screens.browser import SaveBrowser, ask_to_replace
from mazeblocks_editor.screens.dialogs import offer_recovery

_NOTICE_SECONDS = 4.0  # seconds for good news


def _nothing() -> None: ...


def _reloaded(path: Path) -> str:
    return _("Reloaded {name}. Undo brings your own version back.").format(name=path.name)


class FileActions:
    """`then` is what to do once the work is safe. After a failure or a Cancel it is not done."""

    def __init__(self, shell: Shell, analysis: Analysis, document: Document, replaced: Handler) -> None:
        self.document = document
        self._shell, self._analysis, self._replaced = shell, analysis, replaced
        self._recovery, self._recent = Recovery(), RecentFiles()
        self._away = False  # another program has had the keyboard, and may have changed the file
        self._disk_notice: str | None = None  # the last notice of a change on disk
        self._note_recent()

    def tick(self, seconds: float) -> None:
        if not self._shell.active:
            self._away = True
        elif self._away and len(self._shell.screens) == 1:  # never under a dialog or a playtest
            self._away = False
            self._check_the_file()
            self._replaced()  # its pack may have changed too
        self._recovery.tick(self.document, seconds)
        if self._recovery.notices:
            # A full disk fails a save too, and that notice must stay.
            notices = filter(None, [self._shell.notice, *self._recovery.notices])
            self._shell.notify(" ".join(dict.fromkeys(notices)))
            self._recovery.notices.clear()

    def shut_down(self) -> None:
        """However the editor ends, work that was neither saved nor discarded is left to be recovered."""
        self._recovery.keep(self.document)
        self._recovery.release()

    def offer_recovery(self) -> None:
        offer_recovery(self._shell, self._recovery.abandoned(), self._restore)

    def notify(self, text: str, seconds: float = skin.NOTICE) -> None:
        """A notice about the draft as it is now, which the next edit takes away."""
        draft = self.document.draft
        self._shell.notify(text, seconds, holds=lambda: self.document.draft == draft)

    def notify_invalid(self, text: str, fault: LevelError) -> None:
        """`text` has the placeholder {reason}."""
        self._point_out(fault, text.format(reason=in_words(fault, self.document.draft.name)))

    def recent(self) -> list[Path]:
        return self._recent.paths()

    def open(self, path: Path) -> None:
        self.when_safe(partial(self._open_now, path))

    def save(self, then: Handler = _nothing) -> None:
        self._shell.dismiss_notice()  # it may be about the last try
        path, folder = self.document.path, self.document.folder
        if path is None and folder is not None:
            path = free_path(folder, name_to_offer(self.document.draft.name, None), files.SUFFIX)
        if path is None:
            self.save_as(then)
        elif self._loads():
            self._save_to(own_levels_folder() / path.name if files.is_installed(path) else path, then)

    def save_as(self, then: Handler = _nothing) -> None:
        self._shell.dismiss_notice()
        if self._browser is not None or not self._loads():
            self._back_to_browser()
            return
        path = self.document.path
        folder = (
            (self.document.folder or own_levels_folder())
            if path is None or files.is_shipped(path)
            else path.parent
        )
        name = name_to_offer(self.document.draft.name, path)
        SaveBrowser(self._shell, folder, name, partial(self._save_to, then=then)).ask()

    def copy_code(self) -> None:
        draft = self.document.draft
        try:
            write_clipboard(share_code(draft.level(self._analysis.best_review_of(draft).par)))
        except LevelError as fault:
            self.notify_invalid(_("Cannot share this level. {reason}"), fault)
        except NoClipboard as lack:
            self._shell.notify(str(lack))
        else:
            self._shell.notify(_("Copied the share code of {name}.").format(name=draft.name), _NOTICE_SECONDS)

    def paste_code(self, folder: Path | None) -> None:
        """`folder` is that of the pack that the level is to join. An attempt is watched first."""

        def begin(draft: Draft) -> None:
            closed = self.document.path if self.document.digest else None
            document = Document.unsaved(draft)
            document.folder = folder
            self.show(document)
            sentences = [_("Opened “{name}” from the share code, as a new level.").format(name=draft.name)]
            if closed is not None:
                sentences.append(_("To go back, open {name} from Recent.").format(name=closed.name))
            self.notify(" ".join(sentences))

        def take(level: Level) -> None:
            self.when_safe(partial(begin, Draft.of(level)))

        if (text := pasted_text(self._shell)) is None:
            return
        if is_attempt_code(text):
            if attempt := attempt_in(self._shell, text):
                watch_sent(self._shell, attempt, take)
        elif level := level_in(self._shell, text):
            take(level)

    def quit(self) -> None:
        def end() -> None:
            self.document.saved, self._shell.running = self.document.draft, False

        self.when_safe(end)

    @property
    def _browser(self) -> SaveBrowser | None:
        return next((screen for screen in self._shell.screens if isinstance(screen, SaveBrowser)), None)

    def _back_to_browser(self) -> None:
        if self._browser is not None:
            self._browser.focus_name()

    def _close_browser(self) -> None:
        if self._browser is not None:
            self._browser.close()

    def when_safe(self, then: Handler) -> None:
        if not self.document.modified:
            then()
            return
        self._ask(
            _("Unsaved work"),
            _("“{name}” has changes that are not saved.").format(name=self.document.draft.name[:80]),
            Answer("save", _("Save"), partial(self.save, then)),
            Answer("discard", _("Discard"), then, destroys=True),
        )

    def _open_now(self, path: Path) -> None:
        try:
            self.show(Document.open(path))  # afresh, as it may be the file that has just been saved
        except LevelError as fault:
            self._shell.notify(str(fault))

    def _check_the_file(self) -> None:
        document = self.document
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
            self.show(Document.open(document.path).following(document))
        except LevelError as fault:
            self._notify_disk_change(
                _("The file has changed, but cannot be loaded. {reason}").format(reason=fault)
            )
        else:
            self.notify(_reloaded(document.path), _NOTICE_SECONDS)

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
        self.show(document.following(self.document))
        self.notify(_reloaded(path))

    def _restore(self, found: Abandoned) -> None:
        self._recovery.adopt(found)
        self.show(found.document)
        self.notify(_("Restored. It is not saved yet."), _NOTICE_SECONDS)

    def show(self, document: Document) -> None:
        self._shell.dismiss_notice()  # it was about another level
        self.document = document
        self._recovery.keep(document)
        self._note_recent()
        self._replaced()

    def _note_recent(self) -> None:
        if self.document.path is not None and self.document.digest is not None:
            self._recent.add(self.document.path)

    def _ask(self, title: str, text: str, *answers: Answer) -> None:
        Question(self._shell, title, text, *answers, cancel(self._back_to_browser)).ask()

    def _loads(self) -> bool:
        try:
            level_text(self.document.draft.level())
        except LevelError as fault:
            self._failed(fault)
            return False
        return True

    def _failed(self, fault: LevelError) -> None:
        self._recovery.keep(self.document)
        text = _("Not saved. {reason}").format(reason=in_words(fault, self.document.draft.name))
        if self._browser is None:
            self._point_out(fault, text)
        else:
            self._browser.show_error(text)
            self._browser.focus_name()

    def _point_out(self, fault: LevelError, text: str) -> None:
        self.notify(text)
        if fault.file is None and fault.key is not None:
            self._shell.focus_by_name(fault.key)  # a setting's field is named after its key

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
        own = self.document.is_at(path)
        if old is None or old == agreed or (own and self.document.has_read(old)):
            self._save_over(path, old, then)
            return
        again = partial(self._save_to, path, then, agreed=old)
        if own:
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
        document, draft = self.document, self.document.draft
        if (
            document.path is None
            and draft.name == UNTITLED
            and not path.stem.lower().startswith(UNTITLED.lower())
        ):
            draft = replace(draft, name=name_from(path.stem))  # or the level list would say Untitled
        review = self._analysis.best_review_of(draft)
        try:
            data = document.contents(draft, path, review)
            if files.on_disk(path) != old:  # while a question was open
                self._save_to(path, then)
                return
            if data != old:
                files.write(path, data)
        except LevelError as fault:
            self._failed(fault)
            return
        self._close_browser()
        document.note_saved(draft, path, data)
        self._after_saving(path, data, review)
        self._replaced()
        then()

    def _after_saving(self, path: Path, data: bytes, review: Review) -> None:
        self._recovery.keep(self.document)
        self._note_recent()
        draft, warnings = self.document.draft, []
        if review.unsolvable:
            warnings.append(_("Warning: this level is unsolvable."))
        elif review.has_par and review.par is None and parse_level(data).par is None:
            warnings.append(_("Its par is not proved yet, so it has none."))
        if review.starts_won:
            warnings.append(_(draft.kind.starts_won))
        if judgement_of(draft, review).broken:
            warnings.append(_("Warning: its intended solution is broken."))
        sentences = [_("Saved {name}.").format(name=path.name)]
        if path.is_relative_to(own_levels_folder()):
            sentences.append(_("It is in the game, under My Levels."))
        self.notify(" ".join([*sentences, *warnings]), 2 * _NOTICE_SECONDS if warnings else _NOTICE_SECONDS)
