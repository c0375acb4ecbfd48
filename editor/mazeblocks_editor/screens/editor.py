"""The editor's screen, for any kind of puzzle."""

from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.files import name_from
from mazeblocks.ui.board.walkthrough import Walkthrough
from mazeblocks.ui.screens.key_list import KeyList
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks.ui.screens.viewer import Viewer
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button, Keymap
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.files.document import Document
from mazeblocks_editor.files.pack_contents import LevelKey
from mazeblocks_editor.files.workspace import last_place
from mazeblocks_editor.keymap import LEVEL_STEPS, key_rows, keymap_with
from mazeblocks_editor.model.analysis import Analysis, Review
from mazeblocks_editor.model.brush import RegionClipboard
from mazeblocks_editor.model.draft import Draft
from mazeblocks_editor.model.draft_editor import TURNS, DraftEditor
from mazeblocks_editor.model.kind_editor import Coverage
from mazeblocks_editor.model.readout import help_for
from mazeblocks_editor.screens import bars
from mazeblocks_editor.screens.board import BoardArea, DrawCache
from mazeblocks_editor.screens.clipboard import clipboard_actions
from mazeblocks_editor.screens.file_actions import FileActions
from mazeblocks_editor.screens.insight_panel import InsightPanel
from mazeblocks_editor.screens.level_strip import LevelStrip
from mazeblocks_editor.screens.pack_actions import PackActions
from mazeblocks_editor.screens.panels import SettingsPanel, Toolbox
from mazeblocks_editor.screens.stepping import walkthrough_message

_LEVEL_STEPS = {action: step for step, action in LEVEL_STEPS.items()}


class SavedCaret:
    """Keeps a field's caret across a shortcut, or the next letters would be taken for shortcuts too."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._lifted: tuple[str, TextField, int, int] | None = None

    def lift(self) -> None:
        """Leaves the field, so that a number typed there counts."""
        name = self._shell.focused
        for control in self._shell.canvas.controls:
            if control.name == name and isinstance(field := control.field, TextField):
                self._lifted = control.name, field, field.buffer.anchor, field.buffer.caret
        self._shell.focused = None

    def put_back(self) -> TextField | None:
        """Unless something else has taken the keyboard meanwhile."""
        lifted, self._lifted = self._lifted, None
        if lifted is None or self._shell.focused is not None:
            return None
        name, field, anchor, caret = lifted
        self._shell.focus_by_name(name)
        field.buffer.move_to(anchor)
        field.buffer.move_to(caret, selecting=True)
        return field


def start(
    shell: Shell, runner: JobRunner, document: Document | None = None, *, resume: bool = False
) -> "EditorScreen":
    """With `resume`, it opens where the last editor was left."""
    editor = EditorScreen(shell, runner, document or Document(Draft.blank()))
    shell.audible = lambda: any(isinstance(screen, PlayScreen | Viewer) for screen in shell.screens)
    shell.open(editor)
    if resume:
        editor.packs.resume(last_place())
    editor.files.offer_recovery()
    return editor


class EditorScreen(Screen):
    is_menu = False
    least_size = bars.LEAST_SIZE

    def __init__(self, shell: Shell, runner: JobRunner, document: Document) -> None:
        super().__init__(shell)
        self._analysis, self._clipboard = Analysis(runner), RegionClipboard()
        self.files = FileActions(shell, self._analysis, document, self._changed)
        self.packs = PackActions(shell, runner, self._analysis, self.files, self._changed)
        self.insight = InsightPanel(shell, runner, self._analysis, self.files)
        self._readout, self._strip = DrawCache(), LevelStrip(self._switch_to, self.packs.add)
        self._set_up()

    @property
    def draft(self) -> Draft:
        return self.draft_editor.draft

    @property
    def review(self) -> Review:
        return self.insight.review

    @property
    def keymap(self) -> Keymap:
        return keymap_with(self.draft_editor.brush.tools)

    @property
    def title(self) -> str:
        return texts.window_title(self.draft.name, modified=bool(self.files.workspace.unsaved))

    @property
    def walkthrough(self) -> Walkthrough | None:
        return stepping.walkthrough if (stepping := self.insight.stepping) else None

    def playtest(self) -> None:
        if draft := self.insight.begin_playtest():
            self.packs.playtest(draft)

    def may_quit(self) -> bool:
        self.shell.focused = None  # a number that is being typed counts too
        if not self.files.workspace.unsaved:
            return True
        self._close_screens_above()
        self.files.quit()
        return False

    def tick(self, seconds: float) -> bool:
        self.files.tick(seconds)
        if self.shell.top is self:
            self._caret.put_back()
        return self.insight.tick(seconds, in_view=self.shell.top is self)

    def act(self, action: Action) -> bool:
        if self._caret.put_back():  # a dialog has closed within this frame
            return True
        if action.name == "undo":  # this and redo go on while the key is held
            self.draft_editor.undo()
        elif action.name == "redo":
            self.draft_editor.redo()
        elif action.name in _LEVEL_STEPS:
            if self.packs.pack is None or (self.shell.focused and not self.shell.typing):
                return False  # the keys scroll a panel, as in any list
            self._let_go()
            self.packs.step(_LEVEL_STEPS[action.name])
        elif shortcut := self._shortcuts().get(action.name):
            if not action.held:
                self._keeping_caret(shortcut)
        elif (stepping := self.insight.stepping) is not None:
            return stepping.act(action) or self._board.framing.act(action)
        else:
            return self._board.act(action)
        return True

    def keeps_caret(self, control: str) -> bool:
        return control in self._toolbar_handlers()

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
            self.insight.end_stepping()  # the board on show is not the draft, so this click paints nothing
        else:
            self._board.framing.grip(point)

    def drag(self, point: Point) -> None:
        self._board.drag(point)

    def release(self, point: Point) -> None:
        self._board.release(point)

    def wheel(self, point: Point, steps: float) -> None:
        self._board.framing.zoom(steps, point)

    def draw(self, canvas: Canvas) -> None:
        places, draft = bars.Places.within(canvas.window, in_pack=self.packs.pack is not None), self.draft
        if (walkthrough := self.walkthrough) is None:
            self._board.draw(canvas, places.board, self.insight.idle if self.shell.top is self else ())
        else:
            self._board.draw_walkthrough(canvas, places.board, walkthrough)
        self._controls.draw(canvas, self._look_of_controls(), partial(self._draw_controls, canvas, places))
        cards = draft.kind.cards(draft.layout) if walkthrough is None else walkthrough.controller.cards()
        cards = [*cards, *self.insight.cards]
        message = (
            walkthrough_message(walkthrough)
            if walkthrough
            else help_for(draft, self.draft_editor.brush, self.shell.prompts)
        )
        readout = cards, message, self.insight.remark
        self._readout.draw(canvas, readout, partial(bars.draw_readout, canvas, places, *readout))

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        return bars.draw_notice(canvas, bars.Places.within(canvas.window).message, text)

    def _keeping_caret(self, handler: Handler) -> None:
        self._caret.lift()
        self.draft_editor.brush.lift()
        handler()
        if self.shell.top is self:
            self._caret.put_back()

    def _let_go(self) -> None:
        """Of the level in hand: a number that is being typed counts for it, and a stroke ends."""
        self.shell.focused = None
        self.draft_editor.brush.lift()

    def _switch_to(self, key: LevelKey) -> None:
        self._let_go()
        self.files.switch_to(key)

    def _changed(self) -> None:
        if (panel := self.packs.panel) is not None and panel.pack is not self.packs.pack:
            panel.close()
        self._controls = DrawCache()
        if self.files.document.edits is self.draft_editor.edits:
            return
        brush, pack = self.draft_editor.brush, self._pack
        self._set_up()
        if pack is not None and pack is self._pack and brush.tool in self.draft_editor.brush.tools:
            self.draft_editor.brush.take(brush.tool.name)
            self.draft_editor.brush.set_coverage(brush.coverage)

    def _tell_until_edited(self, text: str) -> None:
        draft = self.draft
        self.shell.notify(text, skin.BRIEF_NOTICE, holds=lambda: self.draft == draft)

    def _set_up(self) -> None:
        """For the document that has just been opened."""
        edits, self._pack = self.files.document.edits, self.packs.pack
        self.draft_editor: DraftEditor = DraftEditor(edits, self._tell_until_edited, self._clipboard)
        self._board, self._controls, self._caret = (
            BoardArea(self.draft_editor, self.packs.theme),
            DrawCache(),
            SavedCaret(self.shell),
        )
        self._toolbox, self._settings = (
            Toolbox(self._take, self._set_coverage),
            SettingsPanel(self.shell, self.draft_editor),
        )
        self.insight.end_stepping()

    def _look_of_controls(self) -> object:
        """The key of their DrawCache. None can be used during a drag, so the draft's changes can wait."""
        document, brush, stepping = self.files.document, self.draft_editor.brush, self.insight.stepping
        if brush.drag_in_progress:
            return brush.drag_in_progress, document.modified, self.review.starts_won
        return (
            (self.draft, self.review.starts_won, stepping and (stepping.walkthrough, stepping.captions)),
            [(name, bool(handler)) for name, handler in self.insight.handlers(self._board).items()],
            (document.path, document.modified, document.edits.can_undo, document.edits.can_redo),
            (brush.tool.name, brush.coverage, self._toolbox.scroller.offset, self._settings.scroller.offset),
            self._strip.scroller.offset,
        )

    def _draw_controls(self, canvas: Canvas, places: bars.Places) -> None:
        handlers, brush, document = self._handlers(), self.draft_editor.brush, self.files.document
        file = _("Not saved yet") if document.path is None else name_from(document.path.name)
        bars.draw_toolbar(canvas, places.toolbar, handlers, file, modified=document.modified)
        self._toolbox.draw(canvas, places.toolbox, brush)
        if (stepping := self.insight.stepping) is None:
            bars.draw_insight_buttons(canvas, places.buttons, handlers, urge_scramble=self.review.starts_won)
        else:
            bars.draw_steps(canvas, places.buttons, handlers, stepping.captions, self.shell.prompts)
        self._settings.draw(canvas, places.settings)
        if (pack := self.packs.pack) is not None:
            self._strip.draw(canvas, places.strip, pack, document)

    def _handlers(self) -> dict[str, Handler | None]:
        toolbar = self._toolbar_handlers().items()
        return {
            **{name: handler and partial(self._keeping_caret, handler) for name, handler in toolbar},
            **self.insight.handlers(self._board),
        }

    def _toolbar_handlers(self) -> dict[str, Handler | None]:
        edits, unsaved = self.draft_editor.edits, self.files.workspace.to_save
        handlers: dict[str, Handler | None] = {**_file_actions(self.files, self.packs)}
        if self.packs.pack is None and unsaved in ([], [self.files.document]):
            del handlers["save all"]
        elif not unsaved:
            handlers["save all"] = None
        return {
            **handlers,
            "undo": self.draft_editor.undo if edits.can_undo else None,
            "redo": self.draft_editor.redo if edits.can_redo else None,
            "playtest": self.playtest,
            "keys": self._list_keys,
        }

    def _shortcuts(self) -> dict[str, Handler]:
        brush = self.draft_editor.brush
        tools = {f"tool:{tool.name}": partial(self._take, tool.name) for tool in brush.tools}
        tools |= {coverage.value: partial(self._set_coverage, coverage) for coverage in Coverage}
        own: dict[str, Handler] = {
            "solution": partial(self.insight.step, self._board),
            "plan": partial(self.insight.watch_plan, self._board),
            "next list": partial(self.insight.next_list, self._board),
            "scramble": self.insight.scramble,
            "suggest": self.insight.suggest,
            "keep solution": self.insight.keep_solution,
            "back": self.insight.end_stepping if self.walkthrough else brush.deselect,
            "help": self._list_keys,
            "rename": partial(self.shell.focus_by_name, "name"),
            "playtest": self.playtest,
            "next tool": lambda: self._take(brush.tool_beside(1)),
            "previous tool": lambda: self._take(brush.tool_beside(-1)),
        }
        edits = _edit_actions(self.draft_editor)
        edits |= clipboard_actions(self.shell, self.draft_editor, self.packs.adding.paste_code)
        if self.shell.typing:  # these keys belong to the field
            edits = {}
        return tools | _file_actions(self.files, self.packs) | edits | own

    def _take(self, tool: str) -> None:
        self.insight.end_stepping()
        self.draft_editor.brush.take(tool)
        for control in self.shell.canvas.controls:
            if control.name == f"tool:{tool}" and not self._toolbox.scroller.window.holds(
                control.rect.centre
            ):
                self._toolbox.scroller.reveal(control.rect)
        self.shell.focused = None  # the keyboard goes back to the board, where the tool is wanted

    def _set_coverage(self, coverage: Coverage) -> None:
        self.insight.end_stepping()
        self.draft_editor.brush.set_coverage(coverage)
        self.shell.focused = None

    def _list_keys(self) -> None:
        self.shell.open(
            KeyList(self.shell, lambda: key_rows(self.shell.prompts, self.draft_editor.brush.tools))
        )

    def _close_screens_above(self) -> None:
        while self.shell.top not in (self, self.packs.panel):
            self.shell.close(self.shell.top)


def _file_actions(files: FileActions, packs: PackActions) -> dict[str, Handler]:
    return {
        "pack": packs.show_panel,
        "new": packs.adding.new,
        "open": packs.browse,
        "save": files.saving.save,
        "save as": files.saving.save_as,
        "save all": files.saving.save_all,
        "copy": files.copy_code,
        "paste": packs.adding.paste_code,
        "quit": files.quit,
    }


def _edit_actions(draft_editor: DraftEditor) -> dict[str, Handler]:
    handlers: dict[str, Handler] = {
        **{action: partial(draft_editor.remap, remap) for action, remap in TURNS.items()},
        "turn brush": draft_editor.brush.turn,
        "pick up": draft_editor.brush.pick_up,
        "select all": draft_editor.brush.select_all,
    }
    if draft_editor.brush.selection.region is not None:
        handlers["clear"] = draft_editor.brush.selection.clear
    for name, side in SIDES.items():
        handlers[f"grow {name}"] = partial(draft_editor.grow, side, 1)
        handlers[f"shrink {name}"] = partial(draft_editor.grow, side, -1)
    return handlers
