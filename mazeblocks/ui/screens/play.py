"""The screen on which a level of any kind is played. It hands input to a `Session`, and draws it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History, Step
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Status
from mazeblocks.play.session import Session
from mazeblocks.play.showings import Subject, shorter_solution, showings_of
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import theme_for, with_lighthouse_lit
from mazeblocks.ui.board.controller import Change, controller_for
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.board.guide import TutorialPointer
from mazeblocks.ui.board.motion import CELEBRATION, PLAN_AT_REST, PLAN_LOOP, Timer
from mazeblocks.ui.context import PlayContext
from mazeblocks.ui.hud.classic_arrows import draw_guide_arrows
from mazeblocks.ui.hud.hud import Hud
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.names import name_of
from mazeblocks.ui.screens.help import HelpSheet
from mazeblocks.ui.screens.settings import SettingsDialog
from mazeblocks.ui.screens.share_codes import copy_attempt, tell_if_overflowed
from mazeblocks.ui.shell import TITLE, Screen, Shell
from mazeblocks.ui.toolkit import overlays
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button, Keymap
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, Rect
from mazeblocks.ui.toolkit.viewpoint import Viewpoint
from mazeblocks.ui.toolkit.widgets import Handler


class PlayScreen(Screen):
    """It is the `Host` of the kind's `BoardController`, which turns input on the board into moves."""

    is_menu = False

    def __init__(self, shell: Shell, history: History, context: PlayContext) -> None:
        super().__init__(shell)
        history.relaxed = shell.player.settings.relaxed
        self.history, self.context = history, context
        self.theme = theme_for(history.level, context.theme)
        self.framing = Framing()
        self.controller = controller_for(self)
        self.session = Session(
            history,
            context.player,
            source=context.source,
            runner=context.runner,
            hint_source=self.controller,
            tutorial=context.tutorial,
            free_tutorial_hints=self.theme.presentation.free_tutorial_hints,
            lenient_hints=shell.desktop.has_player,
        )
        self.hud = Hud(shell, self.session, self.controller, context)
        self.status: Status = history.status  # as of the last change, to tell when the game ends
        self._board_area = NOWHERE
        self._announced_hint: str | None = None
        self._next_button_delay = Timer(CELEBRATION)
        self._tutorial_pointer = TutorialPointer()
        self._plan_clock = 0.0

    @property
    def title(self) -> str:
        return f"{TITLE} — {name_of(self.history.level)}"

    def reword(self, context: PlayContext) -> None:
        """The language has changed, and with it the context's texts."""
        self.context = context
        self.hud = Hud(self.shell, self.session, self.controller, context)
        self.session.hints.reword()

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    # For the controller

    @property
    def animated(self) -> bool:
        return not self.shell.player.settings.reduced_motion

    @property
    def viewpoint(self) -> Viewpoint:
        return self.framing.viewpoint

    @property
    def prompts(self) -> Prompts:
        return self.shell.prompts

    def play(self, move: str) -> bool:
        try:
            self.session.play(move)
        except IllegalMove as refusal:
            held_by = tuple(Cell(*cell) for cell in refusal.held_by)
            self._refuse(self.controller.refused(held_by) or str(refusal))
            return False
        self._show_change("move", self.history.now, "move")
        return True

    def say(self, message: str | None) -> None:
        self.hud.remark = message

    def sound(self, sound: Sound) -> None:
        self.shell.sound(sound, self.history.level.kind, self.controller.progress)

    def follow(self, cell: Cell) -> None:
        self.framing.follow(cell)

    # What the buttons and shortcuts do

    def undo(self, *, held: bool = False) -> None:
        """A held key stops at a reset or a scramble."""
        if self.history.at_checkpoint and not held:
            self._refuse(self.controller.cannot_undo_text)
        elif not (held and self.history.now.cause != "move") and (step := self.session.undo()):
            self._show_change("undo", step, "undo")

    def redo(self, *, held: bool = False) -> None:
        ahead = self.history.ahead
        if ahead and not (held and ahead.cause != "move") and self.session.redo():
            self._show_change("redo", ahead, "move")

    def reset(self) -> None:
        self.session.reset()
        self._show_change("reset", self.history.now, "undo")

    def scramble(self) -> None:
        if self.context.try_again:
            self.context.try_again()
            return
        try:
            self.session.scramble()
        except IllegalMove as refusal:
            self._refuse(str(refusal))
        else:
            self._show_change("scramble", self.history.now, "scramble")

    def hint(self) -> None:
        """Marks the next move, or plays the marked one, or leads back from a dead end."""
        hints = self.session.hints
        self.session.resume_clock()
        if hints.undos_to_recover:
            self.recover()
        elif self.status != "playing":
            self.say(_("Already solved — no hint needed.") if self.status == "won" else None)
        elif hints.move is not None:
            self.play(hints.move)
            self._next_button_delay.start()  # Next may take Hint's place, and must not catch a spare click
        else:
            self.controller.cancel()
            self.say(warning := self.session.ask_for_hint())
            if warning:
                self.sound("select")
            self._announce_hint()

    def nudge(self) -> None:
        if self.status == "playing":
            self.controller.cancel()
            self.say(None)
            self.sound("select")
            self.session.hints.ask_for_nudge()
            self._plan_clock = 0.0

    def recover(self) -> None:
        """Goes back to the last position that can be won; if that is unknown, by a move or to the start."""
        if not self.history.can_undo:
            (self.context.try_again or self.reset)()
            return
        for undos_left in reversed(range(self.session.hints.undos_to_recover or 1)):
            if step := self.session.undo():
                self._show_change("undo", step, None if undos_left else "undo")

    def watch(self, first: Subject | None = None) -> None:
        from mazeblocks.ui.screens.viewer import watch  # late: the first frame must not wait for it

        tell_if_overflowed(self.shell, self.history)
        showings = showings_of(self.session, self.context.player)
        watch(self.shell, sorted(showings, key=lambda showing: showing.subject != first), self.theme)

    def skip(self) -> None:
        """Every animation jumps to its end."""
        self.controller.skip()
        self.hud.skip()

    # For the shell

    def closed(self) -> None:
        self.session.solutions.stop()
        self.session.save_clock()

    def attempt_on_show(self) -> Attempt:
        return self.history.attempt()

    def may_quit(self) -> bool:
        self.session.save_clock()
        return True

    def tick(self, seconds: float) -> bool:
        shell, session = self.shell, self.session
        if switched := self.history.relaxed != shell.player.settings.relaxed:
            self.history.relaxed = shell.player.settings.relaxed
            self.say(None)
        if shell.top is not self:
            self.skip()
            session.solutions.stop()  # the screen on top may need the solver
            if not shell.top.is_overlay:
                session.pause_clock()
            return switched
        if news := session.poll_solver(seconds, window_active=shell.active):
            self._announce_hint()
        is_watched = self.animated and shell.active and not shell.resting
        if pointing := is_watched and (session.shows_tutorial or session.hints.nudge.shown is not None):
            self._tutorial_pointer.clock += seconds
            self._plan_clock += seconds
        clock_runs = shell.active and session.run_clock(seconds)
        if clock_runs and self.history.out_of_time:
            self._show_change("time", self.history.now, "lose")
        moved = [part.tick(seconds) for part in (self.controller, self.hud, self._next_button_delay)]
        return any([*moved, news, pointing, clock_runs, switched])

    def act(self, action: Action) -> bool:
        self.session.resume_clock()
        if action.name == "go on":
            return self._continue(held=action.held)
        if not action.held:
            self.skip()
            self.hud.verdict_waits = False
        if action.name == "undo":
            self.undo(held=action.held)
        elif action.name == "redo":
            self.redo(held=action.held)
        elif handler := self._shortcuts().get(action.name):
            if not action.held:
                handler()
        else:
            return self.framing.act(action) or self.controller.act(action)
        return True

    def hover(self, point: Point | None) -> None:
        on_board = point is not None and self._board_area.holds(point)
        self.controller.hover(self.viewpoint.spot_at(point) if point and on_board else None)

    def press(self, point: Point, button: Button) -> None:
        self.session.resume_clock()
        self.hud.verdict_waits = not self.hud.shows_verdict
        self.skip()
        if self._board_area.holds(point):
            if button != "left":
                self.framing.grip(point)
            if not self.framing.panning:
                self.controller.press(self.viewpoint.spot_at(point), button)

    def drag(self, point: Point) -> None:
        self.framing.pan_to(point)
        self.controller.drag(self.viewpoint.spot_at(point))

    def release(self, point: Point) -> None:
        self.framing.grip(None)
        self.controller.release(self.viewpoint.spot_at(point))
        self.hud.verdict_waits = False

    def wheel(self, point: Point, steps: float) -> None:
        self.framing.zoom(steps, point)

    def draw(self, canvas: Canvas) -> None:
        controller, hints = self.controller, self.session.hints
        hud = self.hud.lay_out(canvas, self._buttons())
        viewpoint = self._place_board(canvas, hud.area, zoomable=hud.zoomable)
        controller.shows_tutorial = self.session.shows_tutorial
        theme = with_lighthouse_lit(self.theme) if self.hud.lights_lighthouse else self.theme
        picture = replace(controller.picture(hints.move), theme=theme)
        canvas.board = BoardView(picture, viewpoint)
        if (step := hints.step_on_show) and not controller.revealing:
            moment = self._plan_clock / PLAN_LOOP % 1 if self.animated else PLAN_AT_REST
            controller.draw_step(canvas, step, moment)
        controller.draw(canvas)
        hud.draw()
        if controller.shows_tutorial and self.shell.top is self and hints.next_move:
            pointer = self._tutorial_pointer
            if self.context.guide_arrows and not self.history.now.run.scrambled and not picture.in_motion:
                rooms = self.history.puzzle.board(self.history.now.state)
                draw_guide_arrows(canvas, viewpoint, rooms, pointer.clock)
            pointer.draw(canvas, viewpoint, controller.gesture(hints.next_move), animated=self.animated)

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        if self.theme.presentation.full_hud and text == _scrambled_win_notice():
            return overlays.draw_notice(
                canvas, text, self._board_area.y
            )  # it stays long, so clear of the cards
        return super().draw_notice(canvas, text)

    def _place_board(self, canvas: Canvas, room: Rect, *, zoomable: bool) -> Viewpoint:
        size, area, pitch = self.controller.size, self.controller.arrange(room), self.controller.pitch
        self._board_area = room.joined_with(area)
        return self.framing.fit_for_play(size, area, pitch, canvas.scale, zoomable=zoomable)

    def _buttons(self) -> dict[str, Handler | None]:
        history, status = self.history, self.hud.status
        can_recover = self.session.hints.undos_to_recover and not self.controller.revealing
        next_waits = self.theme.presentation.full_hud and self._next_button_delay.running
        return {
            "leave": self.context.leave.on_click,
            "scramble": self.scramble,
            "reset": self.reset,
            "undo": self.undo if history.can_undo else None,
            "redo": self.redo if history.can_redo else None,
            "recover": self.recover if can_recover or status == "lost" else None,
            "hint": self.hint if can_recover or status == "playing" else None,
            "nudge": self.nudge if status == "playing" else None,
            "next": self.context.next_level if status == "won" and not next_waits else None,
            "share": self.context.share if status == "won" else None,
            "watch": self.watch,
            "watch shortest": partial(self.watch, "shortest") if shorter_solution(self.session) else None,
            "settings": lambda: self.shell.open(SettingsDialog(self.shell)),
            "keys": self._open_help,
        }

    def _shortcuts(self) -> dict[str, Callable[[], object] | None]:
        return {
            "back": self.controller.cancel if self.controller.busy else self.context.leave.on_click,
            "nudge": self.nudge,
            "hint": self.hint,
            "reset": self.reset,
            "scramble": self.scramble,
            "next level": self.context.next_level,
            "watch": self.watch,
            "copy attempt": self._copy_attempt,
            "mute": self.shell.toggle_sound,
            "help": self._open_help,
            **self.context.shortcuts,
        }

    def _continue(self, *, held: bool) -> bool:
        """Enter presses Next or Try Again, unless a focused button or Classic's rooms need it."""
        onward = self.context.try_again if self.history.out_of_time else self._buttons()["next"]
        if onward is None or not self.theme.presentation.enter_continues or self.shell.focused is not None:
            return False
        if not held:
            onward()
        return True

    def _copy_attempt(self) -> None:
        if copy_attempt(self.shell, self.history.attempt()):
            tell_if_overflowed(self.shell, self.history)

    def _open_help(self) -> None:
        self.shell.open(HelpSheet(self.shell, self.controller, self.session.solutions.par, self.watch))

    def _refuse(self, reason: str) -> None:
        self.say(reason)
        self.sound("refuse")

    def _announce_hint(self) -> None:
        """Sounds a new hint, and brings it into view."""
        if (move := self.session.hints.move) and self._announced_hint is None:
            self._announced_hint = move
            x, y = self.controller.gesture(move).spots[0]
            self.follow(Cell(round(x), round(y)))
            self.sound("hint")

    def _show_change(self, change: Change, step: Step, sound: Sound | None) -> None:
        before, self.status = self.status, self.history.status
        self.hud.remark, self._announced_hint, self._tutorial_pointer.clock = None, None, 0.0
        self._plan_clock = 0.0
        self.controller.changed(change, step)
        ended = self.status not in (before, "playing") and change != "undo"
        if sound and (self.controller.revealing or not ended):
            self.sound(sound)
        if ended and self.context.on_end:
            self.hud.outcome_note = self.context.on_end(self.session.stars)
        if ended and self._is_first_win_scrambled():
            self.shell.notify(_scrambled_win_notice(), seconds=12, holds=self._is_first_win_scrambled)
        self.hud.changed(ended=ended)

    def _is_first_win_scrambled(self) -> bool:
        unwon = self.session.best is None and self.shell.top is self
        return unwon and self.status == "won" and self.history.now.run.scrambled


def _scrambled_win_notice() -> str:
    return _("A scrambled board earns no stars. To win this level, press Reset and solve it from there.")
