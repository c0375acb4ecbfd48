"""The editor's screen, for any kind of puzzle."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.files import name_from
from mazeblocks.ui.screens.key_list import KeyList
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button, Keymap
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.readout import help_for
from mazeblocks_editor.model.selection import Tray
from mazeblocks_editor.model.tools import Coverage
from mazeblocks_editor.model.walkthrough import Walkthrough
from mazeblocks_editor.model.workbench import Workbench
from mazeblocks_editor.screens import bars, shortcuts
from mazeblocks_editor.screens.board import BoardArea
from mazeblocks_editor.screens.caret import Caret
from mazeblocks_editor.screens.filing import Filing
from mazeblocks_editor.screens.insight.partner import Partner
from mazeblocks_editor.screens.keymap import keymap_with
from mazeblocks_editor.screens.memo import Memo
from mazeblocks_editor.screens.pack.desk import PackDesk
from mazeblocks_editor.screens.panels import SettingsPanel, Toolbox

_BRIEFLY = 5.0  # seconds


def start(shell: Shell, runner: JobRunner, document: Document | None = None) -> "EditorScreen":
    editor = EditorScreen(shell, runner, document or Document(Draft.blank()))
    shell.audible = lambda: any(isinstance(screen, PlayScreen) for screen in shell.screens)
    shell.open(editor)
    editor.files.offer_recovery()
    return editor


class EditorScreen(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE

    def __init__(self, shell: Shell, runner: JobRunner, document: Document) -> None:
        super().__init__(shell)
        self._analysis, self._tray = Analysis(runner), Tray()
        self.files = Filing(shell, self._analysis, document, self._replaced)
        self.desk = PackDesk(shell, runner, self.files)
        self.partner = Partner(shell, runner, self._analysis, self.files)
        self._readout = Memo()
        self._set_up()

    @property
    def draft(self) -> Draft:
        return self.workbench.draft

    @property
    def review(self) -> Review:
        return self.partner.review

    @property
    def keymap(self) -> Keymap:
        return keymap_with(self.workbench.hand.tools)

    @property
    def title(self) -> str:
        return texts.window_title(self.draft.name, modified=self.files.document.modified)

    @property
    def walkthrough(self) -> Walkthrough | None:
        return stepping.walkthrough if (stepping := self.partner.stepping) else None

    def playtest(self) -> None:
        if level := self.partner.level_for("play"):
            self.partner.end_stepping()
            self.desk.playtest(level, self.partner.note_win)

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
        return self.partner.tick(seconds, in_view=self.shell.top is self)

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
        elif (stepping := self.partner.stepping) is not None:
            return stepping.act(action) or self._board.framing.act(action)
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
            self.partner.end_stepping()  # the board on show is not the draft, so this click paints nothing
        else:
            self._board.framing.grip(point)

    def drag(self, point: Point) -> None:
        self._board.drag(point)

    def release(self, point: Point) -> None:
        self._board.release(point)

    def wheel(self, point: Point, steps: float) -> None:
        self._board.framing.zoom(steps, point)

    def draw(self, canvas: Canvas) -> None:
        places, draft = bars.Places.within(canvas.window), self.draft
        if (walkthrough := self.walkthrough) is None:
            self._board.draw(canvas, places.board, self.partner.idle if self.shell.top is self else ())
        else:
            self._board.draw_walkthrough(canvas, places.board, walkthrough)
        self._controls.draw(canvas, self._look_of_controls(), partial(self._draw_controls, canvas, places))
        cards = draft.kind.cards(draft.layout) if walkthrough is None else walkthrough.controller.cards()
        cards = [*cards, *self.partner.cards]
        message = walkthrough.message if walkthrough else help_for(draft, self.workbench.hand)
        readout = cards, message, self.partner.remark
        self._readout.draw(canvas, readout, partial(bars.draw_readout, canvas, places, *readout))

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        return bars.draw_notice(canvas, bars.Places.within(canvas.window).message, text)

    def _replaced(self) -> None:
        self.desk.follow()
        if self.files.document.edits is not self.workbench.edits:  # after a reload, the tool stays in hand
            self._set_up()

    def _set_up(self) -> None:
        """For the document that has just been opened."""
        edits = self.files.document.edits
        self.workbench: Workbench = Workbench(edits, partial(self.shell.notify, seconds=_BRIEFLY), self._tray)
        self._board, self._controls, self._caret = (
            BoardArea(self.workbench, self.desk.theme),
            Memo(),
            Caret(self.shell),
        )
        self._toolbox, self._settings = (
            Toolbox(self._take, self._take_reach),
            SettingsPanel(self.shell, self.workbench),
        )
        self.partner.end_stepping()

    def _look_of_controls(self) -> object:
        """All that they depend on. None can be used during a drag, so the draft's changes can wait."""
        document, hand, stepping = self.files.document, self.workbench.hand, self.partner.stepping
        if hand.drag_in_progress:
            return hand.drag_in_progress, document.modified, self.review.starts_won
        return (
            (self.draft, self.review.starts_won, stepping and (stepping.walkthrough, stepping.captions)),
            [(name, bool(handler)) for name, handler in self.partner.handlers(self._board).items()],
            (document.path, document.modified, document.edits.can_undo, document.edits.can_redo),
            (hand.tool.name, hand.reach, self._toolbox.scroller.offset, self._settings.scroller.offset),
        )

    def _draw_controls(self, canvas: Canvas, places: bars.Places) -> None:
        handlers, hand, document = self._handlers(), self.workbench.hand, self.files.document
        file = _("Not saved yet") if document.path is None else name_from(document.path.name)
        bars.draw_toolbar(canvas, places.toolbar, handlers, file, modified=document.modified)
        self._toolbox.draw(canvas, places.toolbox, hand)
        if (stepping := self.partner.stepping) is None:
            bars.draw_tests(canvas, places.buttons, handlers, urge_scramble=self.review.starts_won)
        else:
            bars.draw_steps(canvas, places.buttons, handlers, stepping.captions)
        self._settings.draw(canvas, places.settings)

    def _handlers(self) -> dict[str, Handler | None]:
        edits = self.workbench.edits
        return {
            **shortcuts.for_files(self.files, self.desk),
            **self.partner.handlers(self._board),
            "undo": self.workbench.undo if edits.can_undo else None,
            "redo": self.workbench.redo if edits.can_redo else None,
            "playtest": self.playtest,
            "keys": self._list_keys,
        }

    def _shortcuts(self) -> dict[str, Handler]:
        hand = self.workbench.hand
        tools = {f"tool:{tool.name}": partial(self._take, tool.name) for tool in hand.tools}
        tools |= {reach.value: partial(self._take_reach, reach) for reach in Coverage}
        own: dict[str, Handler] = {
            "solution": partial(self.partner.step, self._board),
            "other tour": partial(self.partner.next_tour, self._board),
            "scramble": self.partner.scramble,
            "suggest": self.partner.suggest,
            "keep solution": self.partner.keep_solution,
            "back": self.partner.end_stepping if self.walkthrough else hand.deselect,
            "help": self._list_keys,
            "rename": partial(self.shell.focus_by_name, "name"),
            "playtest": self.playtest,
            "next tool": lambda: self._take(hand.tool_beside(1)),
            "previous tool": lambda: self._take(hand.tool_beside(-1)),
        }
        edits = shortcuts.for_edits(self.workbench)
        edits |= shortcuts.for_clipboard(self.shell, self.workbench, self.desk)
        if self.shell.typing:  # eyes are on the field
            edits = {}
        return tools | shortcuts.for_files(self.files, self.desk) | edits | own

    def _take(self, tool: str) -> None:
        self.partner.end_stepping()
        self.workbench.hand.take(tool)
        for control in self.shell.canvas.controls:
            if control.name == f"tool:{tool}" and not self._toolbox.scroller.window.holds(
                control.rect.centre
            ):
                self._toolbox.scroller.reveal(control.rect)
        self.shell.focused = None  # the keyboard goes back to the board, where the tool is wanted

    def _take_reach(self, reach: Coverage) -> None:
        self.partner.end_stepping()
        self.workbench.hand.reach_for(reach)
        self.shell.focused = None

    def _list_keys(self) -> None:
        self.shell.open(KeyList(self.shell, lambda: shortcuts.listed(self.workbench)))

    def _close_screens_above(self) -> None:
        while self.shell.top is not self:
            self.shell.close(self.shell.top)
