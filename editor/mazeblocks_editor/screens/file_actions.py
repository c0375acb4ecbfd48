"""Changes the level in hand, by Open, a share code or recovery, and asks before that would lose work."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.level import Level
from mazeblocks.store.share import is_attempt_code, share_code
from mazeblocks.ui.screens.question import Answer, Question, cancel
from mazeblocks.ui.screens.share_codes import attempt_in, level_in, pasted_text
from mazeblocks.ui.screens.viewer import watch_sent
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.text.clipboard import write_clipboard
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.pack_contents import LevelKey, pack_folder_of
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.files.recovery import Abandoned
from mazeblocks_editor.files.workspace import Workspace
from mazeblocks_editor.model.analysis import Analysis
from mazeblocks_editor.model.draft import Draft, in_words
from mazeblocks_editor.screens.dialogs import offer_recovery, unsaved_in_words
from mazeblocks_editor.screens.saving import GOOD_NEWS, Saving


class FileActions:
    """`changed` is told whenever the level in hand, its file or its pack may be another."""

    def __init__(self, shell: Shell, analysis: Analysis, document: Document, changed: Handler) -> None:
        self.workspace = Workspace(document)
        self.saving = Saving(shell, analysis, self.workspace, changed)
        self._shell, self._analysis, self._changed = shell, analysis, changed
        self._away = False  # another program has had the keyboard, and may have changed the file

    @property
    def document(self) -> Document:
        return self.workspace.document

    def tick(self, seconds: float) -> None:
        workspace = self.workspace
        if not self._shell.active:
            self._away = True
        elif self._away and len(self._shell.screens) == 1:  # never under a dialog or a playtest
            self._away = False
            self.saving.check_the_file()
            workspace.follow()
            if workspace.pack is not None:
                workspace.pack.refresh()
            self._changed()
        workspace.tick(seconds)
        if workspace.recovery.notices:
            # A full disk fails a save too, and that notice must stay.
            notices = filter(None, [self._shell.notice, *workspace.recovery.notices])
            self._shell.notify(" ".join(dict.fromkeys(notices)))
            workspace.recovery.notices.clear()

    def shut_down(self) -> None:
        self.workspace.shut_down()

    def offer_recovery(self) -> None:
        offer_recovery(self._shell, self.workspace.recovery.abandoned(), self._restore)

    def notify(self, text: str, seconds: float = skin.NOTICE) -> None:
        """A notice about the draft as it is now, which the next edit takes away."""
        self.saving.notify(text, seconds)

    def notify_invalid(self, text: str, fault: LevelError) -> None:
        """`text` has the placeholder {reason}."""
        self.saving.point_out(fault, text.format(reason=in_words(fault, self.document.draft.name)))

    def open(self, path: Path) -> None:
        """Opening the level in hand once more is the way back to its file."""
        pack = pack_folder_of(path := path.absolute())
        again = self.document.path == path and self.document.modified

        def open_now() -> None:
            known = None if again or pack is None else self.workspace.document_at(path)
            if document := known or self._read(path):
                self.show(document)
                self.workspace.note_recent(document)
                self.saving.check_the_file()

        lost = self.workspace.lost_by_going_to(pack)
        self.ask_about([self.document, *lost] if again and self.document not in lost else lost, open_now)

    def switch_to(self, key: LevelKey) -> bool:
        """With its edits and its undo, if it has been open. It drops no draft. False if it cannot be read."""
        document = key if isinstance(key, Document) else self.workspace.document_at(key) or self._read(key)
        if document is not None:
            self.workspace.hold(document)
            self._show_anew()
            self.saving.check_the_file()
        return document is not None

    def show(self, document: Document) -> None:
        """Call it `when_safe`, unless the level is of the present pack."""
        self.workspace.go_to(document)
        self.workspace.keep()
        self._show_anew()

    def copy_code(self) -> None:
        draft = self.document.draft
        try:
            write_clipboard(share_code(draft.level(self._analysis.best_review_of(draft).par)))
        except LevelError as fault:
            self.notify_invalid(_("Cannot share this level. {reason}"), fault)
        except NoClipboard as lack:
            self._shell.notify(str(lack))
        else:
            self._shell.notify(_("Copied the share code of {name}.").format(name=draft.name), GOOD_NEWS)

    def paste_code(self, pack: PackFolder | None) -> None:
        """The level is to join that pack. An attempt is watched first."""
        folder, author = (pack.folder, pack.listing.described.author) if pack else (None, None)

        def begin(draft: Draft) -> None:
            closed = self.document.path if self.document.digest and pack is None else None
            self.show(Document.unsaved(replace(draft, author=draft.author or author or ""), folder=folder))
            sentences = [_("Opened “{name}” from the share code, as a new level.").format(name=draft.name)]
            if closed is not None:
                sentences.append(_("To go back, open {name} from Recent.").format(name=closed.name))
            self.notify(" ".join(sentences))

        def take(level: Level) -> None:
            self.when_safe(partial(begin, Draft.of(level)), folder)

        if (text := pasted_text(self._shell)) is None:
            return
        if is_attempt_code(text):
            if attempt := attempt_in(self._shell, text):
                watch_sent(self._shell, attempt, take)
        elif level := level_in(self._shell, text):
            take(level)

    def quit(self) -> None:
        def end() -> None:
            for document in self.workspace.unsaved:
                document.saved = document.draft
            self._shell.running = False

        self.when_safe(end)

    def when_safe(self, then: Handler, pack: Path | None = None) -> None:
        """Before going to a level of that pack, or of none."""
        self.ask_about(self.workspace.lost_by_going_to(pack), then)

    def ask_about(self, unsaved: Sequence[Document], then: Handler) -> None:
        """One question for them all. After a failure or a Cancel, `then` is not done."""
        if not unsaved:
            then()
            return
        alone = list(unsaved) == [self.document] and not self.workspace.panel_open
        save = partial(self.saving.save, then) if alone else partial(self.saving.save_each, unsaved, then)
        Question(
            self._shell,
            _("Unsaved work"),
            unsaved_in_words(unsaved),
            Answer("save", _("Save") if len(unsaved) == 1 else _("Save All"), save),
            Answer("discard", _("Discard"), then, destroys=True),
            cancel(),
        ).ask()

    def _read(self, path: Path) -> Document | None:
        try:
            return Document.open(path)
        except LevelError as fault:
            self._shell.notify(str(fault))
            return None

    def _show_anew(self) -> None:
        self._shell.dismiss_notice()  # it was about another level
        self._changed()

    def _restore(self, found: Abandoned) -> None:
        self.workspace.recovery.adopt(found)
        self.workspace.documents.clear()  # nothing has been edited yet
        for document in (*found.documents, found.document):
            self.workspace.hold(document)
        self.workspace.note_recent(found.document)
        self._changed()
        count = len(found.documents)
        text = _("Restored. It is not saved yet.")
        if count > 1:
            text = ngettext(
                "Restored {count} level. It is not saved yet.",
                "Restored {count} levels. They are not saved yet.",
                count,
            )
        self.notify(text.format(count=count), GOOD_NEWS)
