"""Open, Save and share codes, with every question that stands between them and lost work."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.store.files import level_text, name_from, parse_level
from mazeblocks.store.folders import own_levels_folder
from mazeblocks.store.share import share_code
from mazeblocks.store.text.file_names import free_path
from mazeblocks.ui.screens.share_codes import pasted_level
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.texts import code_copied
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.text.clipboard import write_clipboard
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files import document as files
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.names import name_to_offer
from mazeblocks_editor.files.recent import RecentFiles
from mazeblocks_editor.files.recovery import Abandoned, Recovery
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.draft import UNTITLED, Draft
from mazeblocks_editor.model.faults import in_words
from mazeblocks_editor.model.readout import judgement_of
from mazeblocks_editor.screens.browser import SaveBrowser
from mazeblocks_editor.screens.dialogs import Answer, Question
from mazeblocks_editor.screens.offer import offer

_BRIEFLY = 4.0  # seconds for good news


def _nothing() -> None: ...


class Filing:
    """`then` is what to do once the work is safe. After a failure or a Cancel it is not done."""

    def __init__(self, shell: Shell, analysis: Analysis, document: Document, replaced: Handler) -> None:
        self.document = document
        self._shell, self._analysis, self._replaced = shell, analysis, replaced
        self._recovery, self._recent = Recovery(), RecentFiles()
        self._away = False  # another program has had the keyboard, and may have changed the file
        self._about_the_file: str | None = None  # the last notice of a change on disk
        self._note_recent()

    def tick(self, seconds: float) -> None:
        if not self._shell.active:
            self._away = True
        elif self._away and len(self._shell.screens) == 1:  # never under a dialog or a playtest
            self._away = False
            self._follow_the_file()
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
        offer(self._shell, self._recovery.abandoned(), self._restore)

    def tell(self, text: str, seconds: float = skin.NOTICE) -> None:
        """A notice about the draft as it is now, which the next edit takes away."""
        draft = self.document.draft
        self._shell.notify(text, seconds, holds=lambda: self.document.draft == draft)

    def tell_invalid(self, purpose: str, fault: LevelError) -> None:
        self._point_out(fault, texts.not_valid(purpose, in_words(fault, self.document.draft.name)))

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
        self._shell.open(SaveBrowser(self._shell, folder, name, partial(self._save_to, then=then)))
        self._shell.focus_by_name("file")

    def copy_code(self) -> None:
        draft = self.document.draft
        try:
            write_clipboard(share_code(draft.level(self._analysis.best_review_of(draft).par)))
        except LevelError as fault:
            self.tell_invalid("share", fault)
        except NoClipboard as lack:
            self._shell.notify(str(lack))
        else:
            self._shell.notify(code_copied(draft.name), _BRIEFLY)

    def paste_code(self, folder: Path | None) -> None:
        """`folder` is that of the pack that the level is to join."""

        def begin(draft: Draft) -> None:
            closed = self.document.path if self.document.digest else None
            document = Document.unsaved(draft)
            document.folder = folder
            self.show(document)
            self.tell(texts.pasted(draft.name, closed))

        if level := pasted_level(self._shell):
            self.when_safe(partial(begin, Draft.of(level)))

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
            texts.ask_unsaved(self.document.draft.name),
            Answer(_("Save"), partial(self.save, then)),
            Answer(_("Discard"), then, destroys=True),
        )

    def _open_now(self, path: Path) -> None:
        try:
            self.show(Document.open(path))  # afresh, as it may be the file that has just been saved
        except LevelError as fault:
            self._shell.notify(str(fault))

    def _follow_the_file(self) -> None:
        document = self.document
        if document.path is None or not document.changed_on_disk():
            if self._about_the_file and self._shell.notice == self._about_the_file:
                self._shell.dismiss_notice()  # the file has been put back
            return
        if document.modified:
            self._tell_of_the_file(texts.changed_on_disk(document.path))
            return
        try:
            self.show(Document.open(document.path).following(document))
        except LevelError as fault:
            self._tell_of_the_file(texts.not_reloaded(str(fault)))
        else:
            self.tell(texts.reloaded(document.path), _BRIEFLY)

    def _tell_of_the_file(self, text: str) -> None:
        self._about_the_file = text
        self.tell(text)

    def _reload(self, path: Path) -> None:
        try:
            document = Document.open(path)
        except LevelError as fault:
            self._failed(fault)
            return
        self._close_browser()
        self.show(document.following(self.document))
        self.tell(texts.reloaded(path))

    def _restore(self, found: Abandoned) -> None:
        self._recovery.adopt(found)
        self.show(found.document)
        self.tell(_("Restored. It is not saved yet."), _BRIEFLY)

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
        Question(self._shell, title, text, (*answers, Answer(_("Cancel"), self._back_to_browser))).ask()

    def _loads(self) -> bool:
        try:
            level_text(self.document.draft.level())
        except LevelError as fault:
            self._failed(fault)
            return False
        return True

    def _failed(self, fault: LevelError) -> None:
        self._recovery.keep(self.document)
        text = texts.not_saved(in_words(fault, self.document.draft.name))
        if self._browser is None:
            self._point_out(fault, text)
        else:
            self._browser.tell(text)
            self._browser.focus_name()

    def _point_out(self, fault: LevelError, text: str) -> None:
        self.tell(text)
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
            make = Answer(_("Make Folder"), partial(self._save_in_new_folder, path, then))
            self._ask(_("Make the folder?"), texts.ask_folder(path.parent), make)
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
                texts.ask_changed(path),
                Answer(_("Save As"), partial(self.save_as, then)),
                Answer(_("Reload"), partial(self._reload, path)),
                Answer(_("Overwrite"), again, destroys=True),
            )
        else:
            self._ask(
                _("Replace the file?"), texts.ask_replace(path), Answer(_("Replace"), again, destroys=True)
            )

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
        self._tell_saved(path, data, review)
        self._replaced()
        then()

    def _tell_saved(self, path: Path, data: bytes, review: Review) -> None:
        self._recovery.keep(self.document)
        self._note_recent()
        unproved = review.has_par and review.par is None and parse_level(data).par is None
        caveats = [
            _("Warning: this level is unsolvable.")
            if review.unsolvable
            else _("Its par is not proved yet, so it has none.") * unproved,
            self.document.draft.kind.starts_won * review.starts_won,
            _("Warning: its intended solution is broken.")
            if judgement_of(self.document.draft, review).broken
            else "",
        ]
        listed = _("It is in the game, under My Levels.") * path.is_relative_to(own_levels_folder())
        notice = " ".join(filter(None, [texts.saved(path), listed, *caveats]))
        self.tell(notice, _BRIEFLY * (2 if any(caveats) else 1))
