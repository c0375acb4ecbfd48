"""The editor's screen, for any kind of puzzle."""

from functools import partial

from mazeblocks.core.errors import LevelError
from mazeblocks.core.history import History
from mazeblocks.core.level import Level
from mazeblocks.gui import icons
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.input.actions import Action, Keymap
from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import Point, Rect
from mazeblocks.gui.widgets import Handler
from mazeblocks.screens.hud.contents import HudButton
from mazeblocks.screens.key_list import KeyList
from mazeblocks.screens.play import PlayScreen
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.shell import Shell
from mazeblocks.screens.surroundings import Surroundings
from mazeblocks.session.jobs import Searcher
from mazeblocks.store.files import name_from
from mazeblocks.store.player import PlayerData
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.readout import help_for, remark_on, solver_card
from mazeblocks_editor.model.selection import Tray
from mazeblocks_editor.model.tools import Reach
from mazeblocks_editor.model.walkthrough import Walkthrough
from mazeblocks_editor.model.workbench import Workbench
from mazeblocks_editor.screens import bars, shortcuts
from mazeblocks_editor.screens.board import BoardArea
from mazeblocks_editor.screens.caret import Caret
from mazeblocks_editor.screens.filing import Filing
from mazeblocks_editor.screens.keymap import keymap_with
from mazeblocks_editor.screens.memo import Memo
from mazeblocks_editor.screens.panels import SettingsPanel, Toolbox
from mazeblocks_editor.screens.scramble import ScrambleDialog

_USUAL_PAR = 6
_BRIEFLY = 5.0  # seconds


def start(shell: Shell, searcher: Searcher, document: Document | None = None) -> "EditorScreen":
    editor = EditorScreen(shell, searcher, document or Document(Draft.blank()))
    shell.audible = lambda: any(isinstance(screen, PlayScreen) for screen in shell.screens)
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
        self._wanted_par, self._tray = _USUAL_PAR, Tray()
        self._walkthrough: tuple[object, Walkthrough] | None = None  # with the layout that it solves
        self.files = Filing(shell, self._analysis, document, self._replaced)
        self._set_up()

    @property
    def draft(self) -> Draft:
        return self.workbench.draft

    @property
    def review(self) -> Review:
        return self._analysis.review_of(self.draft)

    @property
    def keymap(self) -> Keymap:
        return keymap_with(self.workbench.hand.tools)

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
            self._open_above(PlayScreen(self.shell, History(level), around))

    def scramble(self) -> None:
        if (scrambler := self.draft.kind.scrambler(self.draft.layout)) is None:
            self.files.tell(texts.NO_SCRAMBLE, _BRIEFLY)
        elif level := self._level("scramble"):
            self._open_above(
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
        if self.shell.top is self:
            self._caret.put_back()
        news = self._analysis.tick(self.draft, seconds)
        return (self.walkthrough is not None and self.walkthrough.table.tick(seconds)) or news

    def act(self, action: Action) -> bool:
        if self._caret.put_back():  # a dialog has closed within this frame
            return True
        if repeating := shortcuts.repeating(self.workbench).get(action.name):
            repeating()
        elif shortcut := self._shortcuts().get(action.name):
            if not action.held:
                self._caret.lift()
                self.workbench.hand.lift()
                shortcut()
                if self.shell.top is self:
                    self._caret.put_back()
        elif self.walkthrough is not None:
            return self._step_through(self.walkthrough, action)
        else:
            return self._board.act(action)
        return True

    def typed(self, character: str) -> None:
        if field := self._caret.put_back():
            field.typed(character)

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

    def wheel(self, point: Point, steps: float) -> None:
        self._board.framing.zoom(steps, point)

    def draw(self, canvas: Canvas) -> None:
        places, draft, review = bars.Places.within(canvas.window), self.draft, self.review
        if (walkthrough := self.walkthrough) is None:
            self._board.draw(canvas, places.board)
        else:
            self._board.draw_walkthrough(canvas, places.board, walkthrough)
        self._controls.draw(canvas, self._look_of_controls(), partial(self._draw_controls, canvas, places))
        cards = draft.kind.cards(draft.layout) if walkthrough is None else walkthrough.table.cards()
        blank = draft.kind.is_blank(draft.layout)  # which is no mistake
        bars.draw_cards(canvas, places.cards, [*cards, solver_card(review, blank=blank)])
        message = walkthrough.message if walkthrough else help_for(draft, self.workbench.hand)
        bars.draw_message(
            canvas, places.message, message, None if walkthrough or blank else remark_on(draft, review)
        )

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        return bars.draw_notice(canvas, bars.Places.within(canvas.window).message, text)

    def _replaced(self) -> None:
        if self.files.document.edits is not self.workbench.edits:  # after a reload, the tool stays in hand
            self._set_up()

    def _set_up(self) -> None:
        """For the document that has just been opened."""
        edits = self.files.document.edits
        self.workbench: Workbench = Workbench(edits, partial(self.shell.notify, seconds=_BRIEFLY), self._tray)
        self._board, self._controls, self._caret = BoardArea(self.workbench), Memo(), Caret(self.shell)
        self._toolbox, self._settings = (
            Toolbox(self._take, self._take_reach),
            SettingsPanel(self.shell, self.workbench),
        )
        self._end_walkthrough()

    def _look_of_controls(self) -> object:
        """All that they depend on. None can be used during a drag, so the draft's changes can wait."""
        document, hand, walkthrough = self.files.document, self.workbench.hand, self.walkthrough
        return (
            hand.drag_in_progress or self.draft,
            (document.path, document.modified, document.edits.can_undo, document.edits.can_redo),
            (hand.tool.name, hand.reach, self._toolbox.scroller.offset, self._settings.scroller.offset),
            (
                self.review.starts_won,
                bool(self.review.moves),
                walkthrough,
                walkthrough and walkthrough.position,
            ),
        )

    def _draw_controls(self, canvas: Canvas, places: bars.Places) -> None:
        handlers, hand, document = self._handlers(), self.workbench.hand, self.files.document
        file = texts.NOT_SAVED_YET if document.path is None else name_from(document.path.name)
        bars.draw_toolbar(canvas, places.toolbar, handlers, file, modified=document.modified)
        self._toolbox.draw(canvas, places.toolbox, hand)
        if (walkthrough := self.walkthrough) is None:
            bars.draw_tests(canvas, places.buttons, handlers, urge_scramble=self.review.starts_won)
        else:
            position = texts.position(walkthrough.position, len(walkthrough.moves))
            bars.draw_steps(canvas, places.buttons, handlers, position)
        self._settings.draw(canvas, places.settings)

    def _handlers(self) -> dict[str, Handler | None]:
        files, edits, walkthrough = self.files, self.workbench.edits, self.walkthrough
        return {
            "new": files.new,
            "open": files.browse,
            "save": files.save,
            "save as": files.save_as,
            "undo": self.workbench.undo if edits.can_undo else None,
            "redo": self.workbench.redo if edits.can_redo else None,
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

    def _shortcuts(self) -> dict[str, Handler]:
        hand = self.workbench.hand
        tools = {f"tool:{tool.name}": partial(self._take, tool.name) for tool in hand.tools}
        tools |= {reach.value: partial(self._take_reach, reach) for reach in Reach}
        own: dict[str, Handler] = {
            "solution": self.show_solution,
            "scramble": self.scramble,
            "back": self._end_walkthrough if self.walkthrough else hand.deselect,
            "help": self._list_keys,
            "rename": partial(self.shell.focus_by_name, "name"),
            "playtest": self.playtest,
            "next tool": lambda: self._take(hand.tool_beside(1)),
            "previous tool": lambda: self._take(hand.tool_beside(-1)),
        }
        edits = {} if self.shell.typing else shortcuts.for_edits(self.workbench)  # eyes are on the field
        return tools | shortcuts.for_files(self.files) | edits | own

    def _step_through(self, walkthrough: Walkthrough, action: Action) -> bool:
        if action.name in ("right", "confirm"):
            walkthrough.forward()
        elif action.name == "left":
            walkthrough.back()
        else:
            return self._board.framing.act(action)
        return True

    def _take(self, tool: str) -> None:
        self._end_walkthrough()
        self.workbench.hand.take(tool)
        for control in self.shell.canvas.controls:
            if control.name == f"tool:{tool}" and not self._toolbox.scroller.window.holds(
                control.rect.centre
            ):
                self._toolbox.scroller.reveal(control.rect)
        self.shell.focused = None  # the keyboard goes back to the board, where the tool is wanted

    def _take_reach(self, reach: Reach) -> None:
        self._end_walkthrough()
        self.workbench.hand.reach_for(reach)
        self.shell.focused = None

    def _end_walkthrough(self) -> None:
        self._walkthrough = None

    def _list_keys(self) -> None:
        self.shell.open(KeyList(self.shell, shortcuts.listed(self.workbench)))

    def _level(self, purpose: str) -> Level | None:
        try:
            return self.draft.level(self.review.par)
        except LevelError as fault:
            self.files.tell_invalid(purpose, fault)
            return None

    def _open_above(self, screen: Screen) -> None:
        self._end_walkthrough()
        self.shell.dismiss_notice()
        self.shell.open(screen)

    def _close_screens_above(self) -> None:
        while self.shell.top is not self:
            self.shell.close(self.shell.top)

    def _scrambled(self, level: Level) -> None:
        self.workbench.reshape(lambda: Draft.of(level).layout)
        if level.par is not None:
            self._wanted_par = level.par
            self._analysis.note_proved(self.draft, level.par)
            self.files.tell(texts.scrambled(level.par), _BRIEFLY)
