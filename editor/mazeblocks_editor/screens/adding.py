"""The ways to a new level or a new pack, and to add a level that exists to a pack."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from mazeblocks.core.errors import LevelError, Refused
from mazeblocks.core.i18n import _
from mazeblocks.store.disk import own_levels_folder
from mazeblocks.store.files import level_text
from mazeblocks.store.packs.members import read_file
from mazeblocks.store.world_files import WorldListing, folders_from, is_folder, list_world
from mazeblocks.ui.screens.share_codes import level_in, pasted_text
from mazeblocks.ui.shell import Shell
from mazeblocks_editor.files.document import Document, is_installed, is_shipped
from mazeblocks_editor.files.pack_contents import LevelKey, pack_folder_of
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.screens.browser import AddBrowser
from mazeblocks_editor.screens.dialogs import Choice, NameDialog, NewDialog, PackChooser
from mazeblocks_editor.screens.file_actions import FileActions
from mazeblocks_editor.screens.pack_panel import PackPanel
from mazeblocks_editor.screens.saving import GOOD_NEWS


class _Packs(Protocol):
    @property
    def panel(self) -> PackPanel | None: ...

    def enter(self, folder: Path) -> None: ...

    def open_panel(self) -> None: ...

    def close_panel(self) -> None: ...


class Adding:
    def __init__(self, shell: Shell, files: FileActions, packs: _Packs) -> None:
        self._shell, self._files, self._workspace, self._packs = shell, files, files.workspace, packs

    def new(self) -> None:
        """Someone who has only looked at a shipped level does not mean to add to its world."""
        self.ask(stay=self._own_pack is not None)

    def paste_code(self) -> None:
        """As with a new level, it joins the present pack unless that is a shipped world."""
        self._files.paste_code(self._own_pack)

    def ask(self, *, stay: bool) -> None:
        pack = self._workspace.pack
        pack = None if pack is None or is_installed(pack.folder) else pack

        def begin(kind: str, staying: bool) -> None:
            joined = pack if staying else None
            self._files.when_safe(partial(self._begin, kind, joined), joined.folder if joined else None)

        copies = [
            Choice("add shipped", _("A shipped level…"), _("Any of the game's own"), self._add_shipped),
            Choice(
                "add file", _("A level file…"), _("One of yours, or one that you were sent"), self._add_file
            ),
            Choice("add code", _("A share code"), _("The one on the clipboard"), self.add_code),
        ]
        new_pack = partial(self._files.when_safe, partial(self._ask_title, None))
        others = [
            Choice("new pack", _("A new pack…"), _("Several levels in order, to share as one file"), new_pack)
        ]
        if self._drawn is not None:
            about = _("“{name}” goes into a pack of yours too").format(name=self._drawn.name[:80])
            others.append(Choice("to pack", _("Copy to a pack…"), about, self.choose_pack))
        NewDialog(
            self._shell,
            self._files.document.draft.kind_name,
            pack.listing.name if pack else None,
            stay,
            begin,
            copies if pack and stay else [],
            others,
        ).ask()

    def choose_pack(self) -> None:
        """For a copy of the level in hand. With nothing drawn, it just opens the pack."""
        draft = self._drawn

        def when_safe(then: Callable[[], object], folder: Path | None = None) -> None:
            lost = self._workspace.lost_by_going_to(folder)
            if draft is not None and self._workspace.pack is None:  # its edits go on in the copy
                lost = [document for document in lost if document is not self._files.document]
            self._files.ask_about(lost, then)

        def join(folder: Path) -> None:
            when_safe(partial(self._join, folder, draft), folder)

        new = partial(when_safe, partial(self._ask_title, draft))
        if packs := self._own_packs():
            PackChooser(self._shell, draft.name if draft else None, packs, join, new).ask()
        else:
            new()

    def add_code(self) -> None:
        if (text := pasted_text(self._shell)) is not None and (level := level_in(self._shell, text)):
            self._add(lambda pack: pack.add(level_text(level).encode()))

    @property
    def _own_pack(self) -> PackFolder | None:
        pack = self._workspace.pack
        return None if pack is None or is_shipped(pack.folder) else pack

    @property
    def _drawn(self) -> Draft | None:
        """The level in hand, unless it is still blank."""
        draft = self._files.document.draft
        return None if replace(draft, author="") == Draft.blank(draft.kind_name) else draft

    def _own_packs(self) -> list[WorldListing]:
        """Those lately worked on come first, wherever they are."""
        top = own_levels_folder()
        recent = filter(None, map(pack_folder_of, self._workspace.recent.paths()))
        folders = dict.fromkeys([*recent, *folders_from(top)])
        if self._workspace.pack is not None:
            folders.pop(self._workspace.pack.folder, None)
        listings = (
            list_world(one) for one in folders if one != top and is_folder(one) and not is_shipped(one)
        )
        return [listing for listing in listings if listing.files or listing.has_world_file]

    def _add_shipped(self) -> None:
        self._add_file(shipped=True)

    def _add_file(self, *, shipped: bool = False) -> None:
        def add(file: Path) -> None:
            self._add(lambda pack: pack.add(read_file(file), str(file)))

        AddBrowser(self._shell, self._workspace.recent.paths(), add, shipped=shipped).ask()

    def _add(self, add: Callable[[PackFolder], LevelKey | None]) -> None:
        if (pack := self._workspace.pack) is None:
            return
        try:
            if (key := add(pack)) is None:
                return
        except (LevelError, Refused) as error:
            self._shell.notify(_("Not added. {reason}").format(reason=error))
            return
        if (panel := self._packs.panel) is not None:
            panel.choose(key)
        else:
            self._files.switch_to(key)
        self._shell.notify(_("Added “{name}” to the pack.").format(name=pack.name_of(key)), GOOD_NEWS)

    def _begin(self, kind: str, pack: PackFolder | None) -> None:
        author = "" if pack is None else pack.listing.described.author or self._files.document.draft.author
        self._packs.close_panel()
        self._files.show(
            Document(replace(Draft.blank(kind), author=author), folder=pack.folder if pack else None)
        )

    def _ask_title(self, first: Draft | None) -> None:
        def start(title: str) -> None:
            self._join(PackFolder.create(title, first.author if first else "").folder, first)

        about = [_("A pack is a world of your own, which you can share as one file. What is its title?")]
        if first is not None:
            about.append(_("A copy of this level will be its first."))
        NameDialog(self._shell, _("Start a pack"), " ".join(about), _("Start"), "", start).ask()

    def _join(self, folder: Path, draft: Draft | None) -> None:
        self._packs.close_panel()
        if draft is None:
            self._packs.enter(folder)
            return
        self._files.show(Document.unsaved(draft, folder=folder))
        self._files.saving.save(then=self._packs.open_panel)
