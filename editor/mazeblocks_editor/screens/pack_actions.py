"""Knows which pack the open level is in, and leads between the board, the pack panel and a playtest."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.packs.installing import unpack
from mazeblocks.store.packs.members import is_in_pack, is_pack_file
from mazeblocks.store.world_files import is_file, is_world_file, stem_of
from mazeblocks.ui.screens.question import Answer, LongQuestion, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks_editor.files.document import Document, is_installed, is_shipped
from mazeblocks_editor.files.pack_folder import PackFolder, pack_folder_of
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.pack_checker import PackChecker
from mazeblocks_editor.screens.browser import OpenBrowser
from mazeblocks_editor.screens.dialogs import NameDialog, NewDialog
from mazeblocks_editor.screens.file_actions import FileActions
from mazeblocks_editor.screens.pack_panel import PackPanel
from mazeblocks_editor.screens.playtest import PlaytestLevel, PlaytestScreen


class PackActions:
    """The panel opens only once the draft is safe, so nothing that is done there can cost unsaved work."""

    def __init__(self, shell: Shell, runner: JobRunner, files: FileActions) -> None:
        self._shell, self._runner, self._files = shell, runner, files
        self._checker = PackChecker(runner)
        self.pack: PackFolder | None = None
        self.follow()

    def theme(self) -> str | None:
        return self.pack.listing.described.theme if self.pack else None

    def follow(self) -> None:
        """After a level is opened or saved. The pack's undo history lasts while its levels are edited."""
        document = self._files.document
        folder = document.folder if document.path is None else pack_folder_of(document.path)
        if folder is None:
            self.pack = None
        elif self.pack is None or self.pack.folder != folder:
            self.pack = PackFolder(folder)
        else:
            self.pack.refresh()
        if self.pack and document.path and document.folder == folder:
            document.folder = None
            try:
                self.pack.append(document.path)
            except (LevelError, Refused) as error:
                self._shell.notify(
                    _("The level is saved, but its place in the pack is not. {reason}").format(reason=error)
                )

    def new(self) -> None:
        """Someone who has only looked at a shipped level does not mean to add to its world."""
        self._ask_new(stay=self.pack is not None and not is_shipped(self.pack.folder))

    def paste_code(self) -> None:
        """As with a new level, it joins the present pack unless that is a shipped world."""
        self._files.paste_code(self.pack.folder if self.pack and not is_shipped(self.pack.folder) else None)

    def browse(self) -> None:
        OpenBrowser(self._shell, self._files.recent(), self.open).ask()

    def tell_cannot_open(self, problem: str) -> None:
        other = Answer("open another", _("Open Another…"), self.browse)
        blank = Answer("new level", _("New Level"), lambda: None)
        LongQuestion(self._shell, _("The file cannot be opened"), problem, other, blank).ask()

    def open(self, path: Path) -> None:
        """A level, a world.toml or a pack's file."""
        if is_pack_file(path) or is_in_pack(path):
            file = path.parent if is_in_pack(path) else path
            agree = Answer("unpack", _("Unpack"), partial(self._files.when_safe, partial(self._unpack, file)))
            text = _("The levels of {name} go into a new folder beside it. The file itself stays as it is.")
            Question(self._shell, _("Unpack it to edit?"), text.format(name=file.name), agree, cancel()).ask()
        elif is_world_file(path):
            self._files.when_safe(partial(self._enter, path.absolute().parent))
        else:
            self._files.open(path)

    def show_panel(self) -> None:
        if self.pack is None:
            self._ask_title(self._files.document.draft)
        else:
            self._files.when_safe(self._open_panel)

    def playtest(self, draft: PlaytestLevel) -> None:
        """The draft, and then the rest of its pack."""
        path, playlist = self._files.document.path, self._playlist()
        later = list(playlist)[list(playlist).index(path) + 1 :] if path in playlist else []
        first = draft._replace(theme=self.theme())
        if path in playlist:
            first = first._replace(caption=playlist[path].caption, tutorial=playlist[path].tutorial)
        self._play([first, *map(playlist.__getitem__, later)])

    def play_from(self, path: Path) -> None:
        playlist, files = self._playlist(), self.pack.listing.files if self.pack else ()
        self._play(
            [playlist[file] for file in files[files.index(path) :] if file in playlist]
            if path in files
            else []
        )

    def edit(self, path: Path) -> None:
        self._close_panel()
        if not self._files.document.is_at(path):
            self._files.open(path)

    def add(self) -> None:
        self._ask_new(stay=True)

    def panel_closed(self, chosen: Path | None) -> None:
        """The open level may have been renamed or deleted there."""
        document = self._files.document
        if (
            self.pack is None
            or document.path is None
            or (is_file(document.path) and not document.changed_on_disk())
        ):
            return
        readable = [entry.path for entry in self.pack.levels if entry.level]
        if path := next((one for one in (document.path, chosen, *readable) if one in readable), None):
            self._files.open(path)
        else:
            self._begin(document.draft.kind_name, self.pack)

    def _ask_new(self, *, stay: bool) -> None:
        pack = self.pack if self.pack and not is_installed(self.pack.folder) else None

        def begin(kind: str | None, staying: bool) -> None:
            self._close_panel()
            then = (
                partial(self._begin, kind, pack if staying else None)
                if kind
                else partial(self._ask_title, None)
            )
            self._files.when_safe(then)

        NewDialog(
            self._shell,
            self._files.document.draft.kind_name,
            pack.listing.name if pack else None,
            stay,
            begin,
        ).ask()

    def _begin(self, kind: str, pack: PackFolder | None) -> None:
        author = "" if pack is None else pack.listing.described.author or self._files.document.draft.author
        self._files.show(
            Document(replace(Draft.blank(kind), author=author), folder=pack.folder if pack else None)
        )

    def _ask_title(self, first: Draft | None) -> None:
        drawn = first is not None and first != Draft.blank(first.kind_name)

        def start(title: str) -> None:
            pack, draft = PackFolder.create(title, first.author if first else ""), first or Draft.blank()
            self._files.show(Document(draft, folder=pack.folder))
            if drawn:
                self._files.document.saved = None
                self._files.save(then=self._open_panel)
            else:
                self._open_panel()

        about = [_("A pack is a world of your own, which you can share as one file. What is its title?")]
        if drawn:
            about.append(_("A copy of this level will be its first."))
        NameDialog(self._shell, _("Start a pack"), " ".join(about), _("Start"), "", start).ask()

    def _unpack(self, file: Path) -> None:
        try:
            self._enter(unpack(file.absolute()))
        except LevelError as fault:
            self._shell.notify(str(fault))

    def _enter(self, folder: Path) -> None:
        pack = PackFolder(folder)
        first = next((entry.path for entry in pack.levels if entry.level), None)
        self._files.show(Document(Draft.blank(), folder=folder))
        if first is not None and pack_folder_of(first):
            self._files.open(first)
        self._open_panel()

    def _open_panel(self) -> None:
        if self._files.document.modified:  # and the designer chose to discard that
            self._discard_edits()
        document = self._files.document
        if self.pack is not None:
            self.pack.refresh()
            self._shell.dismiss_notice()
            self._shell.open(PackPanel(self._shell, self, self.pack, self._checker, document.path))

    def _discard_edits(self) -> None:
        """A recovered draft does not know what its file holds, and no blank may take that file's place."""
        document = self._files.document
        if document.saved is not None:
            document.edits.make(document.saved)
            return
        blank = Draft.blank(document.draft.kind_name)
        kept = Document(blank, folder=self.pack.folder if self.pack else None)
        if document.path is not None:
            with suppress(LevelError):  # the panel reports it
                kept = Document.open(document.path)
        self._files.show(kept.following(document))

    def _close_panel(self) -> None:
        if isinstance(panel := self._shell.top, PackPanel):
            panel.close()

    def _playlist(self) -> dict[Path, PlaytestLevel]:
        """Of the levels that load, in playing order."""
        if (pack := self.pack) is None:
            return {}
        pack.refresh()
        world, total = pack.listing.described, len(pack.levels)
        return {
            path: PlaytestLevel(
                level,
                _("{pack} · {number} of {total}").format(pack=pack.listing.name, number=number, total=total),
                world.theme,
                stem_of(path) in world.tutorial,
            )
            for number, (path, level, _fault) in enumerate(pack.levels, 1)
            if level is not None
        }

    def _play(self, playlist: list[PlaytestLevel]) -> None:
        self._shell.dismiss_notice()
        if playlist:
            self._shell.open(PlaytestScreen(self._shell, self._runner, playlist))
