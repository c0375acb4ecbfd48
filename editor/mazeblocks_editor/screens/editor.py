"""The editor's screen, for any kind of puzzle."""

from functools import partial

from mazeblocks.history import History
from mazeblocks.puzzles.errors import LevelError
from mazeblocks.puzzles.level import Level
from mazeblocks.store.files import name_from
from mazeblocks.store.player import PlayerData
from mazeblocks.ui import icons
from mazeblocks.ui.advisor import Searcher
from mazeblocks.ui.keys import Button, Key
from mazeblocks.ui.rect import Point, Rect
from mazeblocks.ui.screen import Screen
from mazeblocks.ui.screens.hud import HudButton
from mazeblocks.ui.screens.key_list import KeyList
from mazeblocks.ui.screens.play import PlayScreen, Surroundings
from mazeblocks.ui.sheet import Sheet
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.widgets import Action
from mazeblocks_editor import texts
from mazeblocks_editor.analysis import Analysis, Review
from mazeblocks_editor.bench import Bench
from mazeblocks_editor.document import Document
from mazeblocks_editor.draft import Draft
from mazeblocks_editor.filing import Filing
from mazeblocks_editor.readout import help_for, remark_on, solver_card
from mazeblocks_editor.screens import bars, shortcuts
from mazeblocks_editor.screens.board import BoardArea
from mazeblocks_editor.screens.memo import Memo
from mazeblocks_editor.screens.panels import Palette, Settings
from mazeblocks_editor.screens.scramble import ScrambleDialog
from mazeblocks_editor.walkthrough import Walkthrough

_USUAL_PAR = 6
_BRIEFLY = 5.0  # seconds


def start(shell: Shell, searcher: Searcher, document: Document | None = None) -> "EditorScreen":
    editor = EditorScreen(shell, searcher, document or Document(Draft.blank()))
    shell.open(editor)
    editor.files.offer_recovery()
    return editor


class EditorScreen(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE

    def __init__(self, shell: Shell, searcher: Searcher, document: Document) -> None:
        super().__init__(shell)
        self._searcher = searcher
        self._analysis = Analysis(searcher)
        self._lent = False  # a screen on top is using the searcher
        self._wanted_par = _USUAL_PAR
        self._walkthrough: tuple[object, Walkthrough] | None = None  # with the layout that it solves
        self.files = Filing(shell, self._analysis, document, self._set_up)
        self._set_up()

    @property
    def draft(self) -> Draft:
        return self.bench.draft

    @property
    def review(self) -> Review:
        return self._analysis.review_of(self.draft)

    @property
    def title(self) -> str:
        return texts.window_title(self.draft.name, modified=self.files.document.modified)

    @property
    def walkthrough(self) -> Walkthrough | None:
        """Any edit ends it."""
        if self._walkthrough is not None and self._walkthrough[0] != self.draft.layout:
            self._walkthrough = None
        return self._walkthrough[1] if self._walkthrough else None

    def playtest(self) -> None:
        if level := self._level("play"):
            leave = HudButton(icons.back, texts.END_PLAYTEST_TIP, self._close_screens_above)
            around = Surroundings(PlayerData.in_memory(), self._searcher, leave, caption=texts.PLAYTESTING)
            self._lend_searcher_to(PlayScreen(self.shell, History(level), around))

    def scramble(self) -> None:
        if (scrambler := self.draft.kind.scrambler(self.draft.layout)) is None:
            self.files.tell(texts.NO_SCRAMBLE, _BRIEFLY)
        elif level := self._level("scramble"):
            self._lend_searcher_to(
                ScrambleDialog(
                    self.shell, self._searcher, scrambler, level, self._wanted_par, self._scrambled
                )
            )
            self.shell.focus_by_name("par")

    def show_solution(self) -> None:
        """Begins at the first move, or goes on to the next."""
        if self.walkthrough is not None:
            self.walkthrough.forward()
        elif moves := self.review.moves:
            level = self.draft.unlabelled.level()
            self._walkthrough = self.draft.layout, Walkthrough(self.shell, self._board.framing, level, moves)
            self.shell.focused = None
            self.shell.dismiss_notice()
        else:
            self.files.tell(texts.NO_SOLUTION_YET, _BRIEFLY)

    def may_quit(self) -> bool:
        self.shell.focused = None  # a number that is being typed counts too
        if not self.files.document.modified:
            return True
        self._close_screens_above()
        self.files.quit()
        return False

    def tick(self, seconds: float) -> bool:
        self.files.tick(seconds)
        self._lent &= self.shell.top is not self
        news = not self._lent and self._analysis.tick(self.draft, seconds)
        return (self.walkthrough is not None and self.walkthrough.table.tick(seconds)) or news

    def key(self, key: Key) -> bool:
        if action := shortcuts.repeating(self.bench).get(key.chord):
            action()
        elif shortcut := self._shortcuts().get(key.chord):
            if not key.repeat:
                self.shell.focused = None
                self.bench.hand.lift()
                shortcut()
        elif self.walkthrough is not None:
            return self._walkthrough_key(self.walkthrough, key)
        else:
            return self._board.key(key)
        return True

    def typed(self, character: str) -> None:
        if character == "?":
            self._list_keys()
        elif character in "+=-":
            self._board.framing.zoom(-1 if character == "-" else 1, self._board.area.centre)
        elif character in "[]":
            self._take(self.bench.hand.tool_beside(1 if character == "]" else -1))

    def hover(self, point: Point | None) -> None:
        self._board.hover(point)

    def press(self, point: Point, button: Button) -> None:
        if not self._board.area.holds(point):
            return
        if self.walkthrough is None:
            self._board.press(point, button)
        elif button == "left":
            self._end_walkthrough()  # the board on show is not the draft, so this click paints nothing
        else:
            self._board.framing.grip(point)

    def drag(self, point: Point) -> None:
        self._board.drag(point)

    def release(self, point: Point) -> None:
        self._board.release(point)

    def wheel(self, point: Point, steps: int) -> None:
        self._board.framing.zoom(steps, point)

    def draw(self, sheet: Sheet) -> None:
        places, draft, review = bars.Places.within(sheet.window), self.draft, self.review
        if (walkthrough := self.walkthrough) is None:
            self._board.draw(sheet, places.board)
        else:
            self._board.draw_walkthrough(sheet, places.board, walkthrough)
        self._controls.draw(sheet, self._look_of_controls(), partial(self._draw_controls, sheet, places))
        cards = draft.kind.cards(draft.layout) if walkthrough is None else walkthrough.table.cards()
        blank = draft.kind.is_blank(draft.layout)  # which is no mistake
        bars.draw_cards(sheet, places.cards, [*cards, solver_card(review, blank=blank)])
        message = walkthrough.message if walkthrough else help_for(draft, self.bench.hand.marks)
        bars.draw_message(
            sheet, places.message, message, None if walkthrough or blank else remark_on(draft, review)
        )

    def draw_notice(self, sheet: Sheet, text: str) -> Rect:
        return bars.draw_notice(sheet, bars.Places.within(sheet.window).message, text)

    def _set_up(self) -> None:
        """For the document that has just been opened."""
        self.bench = Bench(self.files.document.edits, partial(self.shell.notify, seconds=_BRIEFLY))
        self._board, self._controls = BoardArea(self.bench), Memo()
        self._palette, self._settings = Palette(self._take), Settings(self.shell, self.bench)
        self._end_walkthrough()

    def _look_of_controls(self) -> object:
        """All that they depend on. None can be used during a drag, so the draft's changes can wait."""
        document, hand, walkthrough = self.files.document, self.bench.hand, self.walkthrough
        return (
            hand.drag_in_progress or self.draft,
            (document.path, document.modified, document.edits.can_undo, document.edits.can_redo),
            (hand.tool.name, self._palette.scroller.offset, self._settings.scroller.offset),
            (
                self.review.starts_won,
                bool(self.review.moves),
                walkthrough,
                walkthrough and walkthrough.position,
            ),
        )

    def _draw_controls(self, sheet: Sheet, places: bars.Places) -> None:
        actions, hand, document = self._actions(), self.bench.hand, self.files.document
        file = texts.NOT_SAVED_YET if document.path is None else name_from(document.path.name)
        bars.draw_toolbar(sheet, places.toolbar, actions, file, modified=document.modified)
        self._palette.draw(sheet, places.palette, hand.tools, hand.tool)
        if (walkthrough := self.walkthrough) is None:
            bars.draw_tests(sheet, places.buttons, actions, urge_scramble=self.review.starts_won)
        else:
            position = texts.position(walkthrough.position, len(walkthrough.moves))
            bars.draw_steps(sheet, places.buttons, actions, position)
        self._settings.draw(sheet, places.settings)

    def _actions(self) -> dict[str, Action | None]:
        files, edits, walkthrough = self.files, self.bench.edits, self.walkthrough
        return {
            "new": files.new,
            "open": files.browse,
            "save": files.save,
            "save as": files.save_as,
            "undo": self.bench.undo if edits.can_undo else None,
            "redo": self.bench.redo if edits.can_redo else None,
            "copy": files.copy_code,
            "paste": files.paste_code,
            "playtest": self.playtest,
            "keys": self._list_keys,
            "scramble": self.scramble if self.draft.kind.scrambler(self.draft.layout) else None,
            "solution": self.show_solution if self.review.moves else None,
            "step back": walkthrough.back if walkthrough and walkthrough.position else None,
            "step on": walkthrough.forward if walkthrough and walkthrough.next_move else None,
            "end solution": self._end_walkthrough,
        }

    def _shortcuts(self) -> dict[str, Action]:
        tools = {tool.key: partial(self._take, tool.name) for tool in self.bench.hand.tools if tool.key}
        own: dict[str, Action] = {
            "h": self.show_solution,
            "x": self.scramble,
            "escape": self._end_walkthrough,
            "f1": self._list_keys,
            "f2": partial(self.shell.focus_by_name, "name"),
            "f5": self.playtest,
        }
        edits = {} if self.shell.typing else shortcuts.for_edits(self.bench)  # eyes are on the field
        return tools | shortcuts.for_files(self.files) | edits | own

    def _walkthrough_key(self, walkthrough: Walkthrough, key: Key) -> bool:
        if key.chord in ("right", "space", "enter"):
            walkthrough.forward()
        elif key.chord == "left":
            walkthrough.back()
        else:
            return False
        return True

    def _take(self, tool: str) -> None:
        self._end_walkthrough()
        self.bench.hand.take(tool)
        for control in self.shell.sheet.controls:
            if control.name == f"tool:{tool}" and not self._palette.scroller.window.holds(
                control.rect.centre
            ):
                self._palette.scroller.reveal(control.rect)
        self.shell.focused = None  # the keyboard goes back to the board, where the tool is wanted

    def _end_walkthrough(self) -> None:
        self._walkthrough = None

    def _list_keys(self) -> None:
        self.shell.open(KeyList(self.shell, shortcuts.listed(self.bench)))

    def _level(self, purpose: str) -> Level | None:
        try:
            return self.draft.level(self.review.par)
        except LevelError as fault:
            self.files.tell_invalid(purpose, fault)
            return None

    def _lend_searcher_to(self, screen: Screen) -> None:
        self._end_walkthrough()
        self.shell.dismiss_notice()
        self._analysis.pause()
        self._lent = True
        self.shell.open(screen)

    def _close_screens_above(self) -> None:
        while self.shell.top is not self:
            self.shell.close(self.shell.top)

    def _scrambled(self, level: Level) -> None:
        self.bench.reshape(lambda: Draft.of(level).layout)
        if level.par is not None:
            self._wanted_par = level.par
            self._analysis.note_proved(self.draft, level.par)
            self.files.tell(texts.scrambled(level.par), _BRIEFLY)
