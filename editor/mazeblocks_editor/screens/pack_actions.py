"""Leads into a pack, and between its levels, its panel and a playtest."""

from functools import partial
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.packs.installing import unpack
from mazeblocks.store.packs.members import is_in_pack, is_pack_file
from mazeblocks.store.world_files import is_file, is_folder, is_world_file
from mazeblocks.ui.screens.question import Answer, LongQuestion, Question, cancel
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.pack_contents import LevelKey, pack_folder_of
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.files.workspace import LastPlace
from mazeblocks_editor.model.analysis import Analysis
from mazeblocks_editor.model.pack_checker import PackChecker
from mazeblocks_editor.screens.adding import Adding
from mazeblocks_editor.screens.browser import OpenBrowser
from mazeblocks_editor.screens.file_actions import FileActions
from mazeblocks_editor.screens.pack_panel import PackPanel
from mazeblocks_editor.screens.playtest import PlaytestLevel, PlaytestScreen


class PackActions:
    def __init__(
        self, shell: Shell, runner: JobRunner, analysis: Analysis, files: FileActions, changed: Handler
    ) -> None:
        self.runner = runner
        self.adding = Adding(shell, files, self)
        self._shell, self._analysis, self._files, self._changed = shell, analysis, files, changed
        self._workspace, self._checker = files.workspace, PackChecker(runner)

    @property
    def pack(self) -> PackFolder | None:
        return self._workspace.pack

    @property
    def panel(self) -> PackPanel | None:
        return next((screen for screen in self._shell.screens if isinstance(screen, PackPanel)), None)

    def theme(self) -> str | None:
        return self.pack.listing.described.theme if self.pack else None

    def browse(self) -> None:
        OpenBrowser(self._shell, self._workspace.recent.paths(), self.open).ask()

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
            folder = path.absolute().parent
            self._files.when_safe(partial(self.enter, folder), folder)
        else:
            self._files.open(path)

    def resume(self, place: LastPlace) -> None:
        """Goes back to where the last editor was left, or as near to it as is still there."""
        file, problem = place.file, None
        if file is not None and not is_file(file):
            problem = _("{name}, which you last had open, is no longer there.").format(name=file.name)
        elif file is not None and not self._files.switch_to(file):
            problem = self._shell.notice
        if (file is None or problem) and place.pack is not None and is_folder(place.pack):
            self._take_a_level(place.pack)
        if place.panel_open:
            self.open_panel()
        if problem:
            self._shell.notify(problem)

    def enter(self, folder: Path) -> None:
        if self.pack is None or self.pack.folder != folder:
            self._take_a_level(folder)
        self.open_panel()

    def step(self, step: int) -> None:
        """To the next level that can be opened, or the one before."""
        if (pack := self.pack) is None:
            return
        order, key = pack.order, pack.key_of(self._files.document)
        place = order.index(key) if key in order else len(order)
        others = order[place + 1 :] if step > 0 else order[:place][::-1]
        if beside := next((one for one in others if pack.entries([one])[0].can_be_edited), None):
            self._files.switch_to(beside)

    def show_panel(self) -> None:
        if self.pack is None:
            self.adding.choose_pack()
        else:
            self.open_panel()

    def open_panel(self) -> None:
        if (pack := self.pack) is not None and self.panel is None:
            pack.refresh()
            self._workspace.panel_open = True
            self._shell.dismiss_notice()
            chosen = pack.key_of(self._files.document)
            self._shell.open(PackPanel(self._shell, self, pack, self._checker, chosen))

    def close_panel(self) -> None:
        if (panel := self.panel) is not None:
            panel.close()

    def playtest(self, draft: PlaytestLevel) -> None:
        """The draft, and then the rest of its pack."""
        first, later = draft._replace(theme=self.theme()), []
        if self.pack is not None and (later := self._playlist(self.pack.key_of(self._files.document))):
            first = first._replace(caption=later[0].caption, tutorial=later[0].tutorial)
        self._play([first, *later[1:]])

    def play_from(self, key: LevelKey) -> None:
        self._play(self._playlist(key))

    def edit(self, key: LevelKey) -> None:
        if self._files.switch_to(key):
            self.close_panel()

    def add(self) -> None:
        self.adding.ask(stay=True)

    def paste(self) -> None:
        self.adding.add_code()

    def save(self, documents: list[Document], then: Handler) -> None:
        """With any par that the panel has proved meanwhile."""
        for document in documents if self.pack else ():
            level = self.pack and self.pack.entries([document])[0].level
            if level and (status := self._checker.of(level)) and status.par is not None:
                self._analysis.note_proved(document.draft, status.par)
        self._files.saving.save_each(documents, then)

    def pack_changed(self, chosen: LevelKey | None) -> None:
        """The level in hand may have been deleted, here or by another program."""
        document = self._files.document
        is_gone = document.digest is not None and document.path is not None and not is_file(document.path)
        if self.pack and (document not in self._workspace.documents or (is_gone and not document.modified)):
            self._take_a_level(self.pack.folder, chosen)
        self._workspace.keep()

    def panel_closed(self, chosen: LevelKey | None) -> None:
        self._workspace.panel_open = False
        self.pack_changed(chosen)
        self._files.saving.check_the_file()
        self._changed()

    def _unpack(self, file: Path) -> None:
        try:
            self.enter(unpack(file.absolute()))
        except LevelError as fault:
            self._shell.notify(str(fault))

    def _take_a_level(self, folder: Path, wanted: LevelKey | None = None) -> None:
        """That one or the first that opens. In an empty pack, a blank stands in."""
        self._files.show(Document.stand_in(self._files.document.draft.kind_name, folder))
        if (pack := self.pack) is not None:
            for key in [wanted, *pack.order] if wanted else pack.order:
                is_ours = not isinstance(key, Path) or pack_folder_of(key)
                if is_ours and pack.entries([key])[0].can_be_edited and self._files.switch_to(key):
                    return

    def _playlist(self, first: LevelKey) -> list[PlaytestLevel]:
        """Of the levels that load, with their unsaved edits, from that one on."""
        if (pack := self.pack) is None:
            return []
        pack.refresh()
        order, caption = pack.order, _("{pack} · {number} of {total}")
        place = order.index(first) if first in order else len(order)
        return [
            PlaytestLevel(
                entry.level,
                caption.format(pack=pack.listing.name, number=number, total=len(order)),
                pack.listing.described.theme,
                "tutorial" in pack.roles_of(entry.key),
            )
            for number, entry in enumerate(pack.entries(order[place:]), place + 1)
            if entry.level is not None
        ]

    def _play(self, playlist: list[PlaytestLevel]) -> None:
        self._shell.dismiss_notice()
        if playlist:
            self._shell.open(PlaytestScreen(self._shell, self.runner, playlist))
