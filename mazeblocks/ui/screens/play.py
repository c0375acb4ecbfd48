"""One level in play, of any kind: turns input into moves, and keeps the game and its score."""

from collections.abc import Callable
from dataclasses import replace
from secrets import randbits

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History, Step
from mazeblocks.core.i18n import _
from mazeblocks.core.puzzle import Status
from mazeblocks.play.coach import Coach
from mazeblocks.play.scorekeeper import Scorekeeper
from mazeblocks.play.timekeeper import Timekeeper
from mazeblocks.themes.sounds import Sound
from mazeblocks.themes.theme import theme_for
from mazeblocks.ui import texts
from mazeblocks.ui.board import motion
from mazeblocks.ui.board.controller import Change, controller_for
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.board.tutorial import TutorialPointer
from mazeblocks.ui.hud.classic import ClassicHud
from mazeblocks.ui.hud.herald import Herald
from mazeblocks.ui.hud.narrator import Narrator
from mazeblocks.ui.hud.prompting import in_own_keys
from mazeblocks.ui.hud.quiet import QuietHud
from mazeblocks.ui.screens.context import PlayContext
from mazeblocks.ui.screens.help.mentor import Mentor
from mazeblocks.ui.screens.help.sheet import HelpSheet
from mazeblocks.ui.screens.playing.table_screen import TableScreen
from mazeblocks.ui.screens.settings import SettingsDialog
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import overlays
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.input.prompts import Prompts
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.widgets import Card, Handler


class PlayScreen(TableScreen):
    is_menu = False

    def __init__(self, shell: Shell, history: History, context: PlayContext) -> None:
        super().__init__(shell)
        self.history = history
        history.relaxed = shell.player.settings.relaxed
        self.context = context
        self.theme = theme_for(history.level, context.theme)
        self.controller = controller_for(self)
        self.coach = Coach(history, context.runner, self.controller.hint_patience, self._hints_are_free)
        self.status: Status = history.status
        self._scorekeeper = Scorekeeper(history, context.player)
        self.mentor = Mentor(shell, self.controller, self.coach, self.save)
        self._narrator = Narrator(self.controller, self.coach, self.mentor, self._scorekeeper, context)
        self._herald = Herald(shell, self.controller, self._narrator)
        self._timekeeper = Timekeeper(history, context.player.save_clock)
        self._next_held_back = Timer(motion.CELEBRATION)
        self._tutor = TutorialPointer()

    @property
    def title(self) -> str:
        return f"{texts.TITLE} — {self.history.level.name}"

    @property
    def animated(self) -> bool:
        return not self.shell.player.settings.reduced_motion

    @property
    def prompts(self) -> Prompts:
        return self.shell.prompts

    @property
    def message(self) -> str:
        return self._narrator.message

    @property
    def cards(self) -> list[Card]:
        return self._narrator.cards

    @property
    def stars(self) -> int | None:
        return self._narrator.stars

    def play(self, move: str) -> bool:
        try:
            self.history.play(move)
        except IllegalMove as refusal:
            held_by = tuple(Cell(*cell) for cell in refusal.held_by)
            self._refuse(self.controller.refused(held_by) or str(refusal))
            return False
        self._changed("move", self.history.now, "move")
        return True

    def say(self, message: str | None) -> None:
        self._narrator.said = message

    def sound(self, sound: Sound) -> None:
        self.shell.sound(sound, self.history.level.kind, self.controller.reach)

    def undo(self, *, held: bool = False) -> None:
        step = self.history.now
        if self.history.at_checkpoint and not held:
            self._refuse(self.controller.undo_barred)
        elif not (held and step.cause != "move") and self.history.undo():
            self._changed("undo", step, "undo")

    def redo(self, *, held: bool = False) -> None:
        step = self.history.ahead
        if step is not None and not (held and step.cause != "move") and self.history.redo():
            self._changed("redo", step, "move")

    def reset(self) -> None:
        self.history.reset()
        self._changed("reset", self.history.now, "undo")

    def scramble(self) -> None:
        if self.context.try_again:
            self.context.try_again()
            return
        try:
            self.history.scramble(randbits(64))
        except IllegalMove as refusal:
            self._refuse(str(refusal))
        else:
            self._changed("scramble", self.history.now, "scramble")

    def hint(self) -> None:
        self._timekeeper.release()
        if self.coach.moves_back_to_win:
            self.go_back()
        elif self.status != "playing":
            self.say(_("Already solved — no hint needed.") if self.status == "won" else None)
        elif self.coach.hint is not None:
            self.play(self.coach.hint)
            self._next_held_back.start()  # Next may take Hint's place, and must not catch one click too many
        else:
            self.mentor.hint()

    def go_back(self) -> None:
        """To the last position that can be won. If that is not known, by one move or to the start."""
        if not self.history.can_undo:
            (self.context.try_again or self.reset)()
            return
        for left in reversed(range(self.coach.moves_back_to_win or 1)):
            step = self.history.now
            self.history.undo()
            self._changed("undo", step, None if left else "undo")

    def skip(self) -> None:
        """Whatever is being shown jumps to its end."""
        self.controller.skip()
        self._herald.skip()

    def save(self) -> None:
        self.context.player.save_game(self.history, self.context.source)

    def closed(self) -> None:
        self.coach.pause()
        self._timekeeper.save()

    def may_quit(self) -> bool:
        self._timekeeper.save()
        return True

    def tick(self, seconds: float) -> bool:
        switched = self.history.relaxed != self.shell.player.settings.relaxed
        self.history.relaxed = self.shell.player.settings.relaxed
        if switched:
            self.say(None)
        if self.shell.top is not self:
            self.skip()
            self.coach.pause()  # the screen on top may need the searcher
            if not self.shell.top.sees_through:
                self._timekeeper.hold()
            return switched
        if news := self.mentor.tick(seconds, wants_way=self._teaching):
            self._scorekeeper.record(self.coach.least_par)  # par may have come after the win
        pointing = self._teaching and self.animated and self.shell.active and not self.shell.resting
        self._tutor.clock += seconds * pointing
        cooling = self.shell.active and self._timekeeper.tick(seconds)
        if cooling and self.history.out_of_time:
            self._changed("time", self.history.now, "lose")
        moved = self.controller.tick(seconds) | self._herald.tick(seconds)
        return moved | self._next_held_back.tick(seconds) | news | pointing | cooling | switched

    def act(self, action: Action) -> bool:
        self._timekeeper.release()
        if action.name == "go on":
            return self._go_on(held=action.held)
        if not action.held:
            self.skip()
            self._herald.held_back = False
        if action.name == "undo":
            self.undo(held=action.held)
        elif action.name == "redo":
            self.redo(held=action.held)
        elif handler := self._shortcuts().get(action.name):
            if not action.held:
                handler()
        else:
            return super().act(action)
        return True

    def press(self, point: Point, button: Button) -> None:
        self._timekeeper.release()
        self._herald.held_back = self._herald.verdict_age is None
        self.skip()
        super().press(point, button)

    def release(self, point: Point) -> None:
        super().release(point)
        self._herald.held_back = False

    def draw(self, canvas: Canvas) -> None:
        contents = self._narrator.contents(self._buttons(), self._herald.verdict_age)
        contents = in_own_keys(contents, self.controller, self.shell.prompts)
        hud = (ClassicHud if self.theme.presentation.full_hud else QuietHud)(
            canvas, self.controller, contents
        )
        viewpoint = self.place_table(canvas, hud.area, zoomable=hud.zoomable)
        self.controller.teaching = self._teaching
        canvas.board = BoardView(
            replace(self.controller.picture(self.coach.hint), theme=self.theme), viewpoint
        )
        if (nudge := self.mentor.nudger.shown) and not self.controller.revealing:
            self.controller.draw_nudge(canvas, nudge)
        self.controller.draw(canvas)
        hud.draw()
        if self._teaching and self.shell.top is self and (move := self.coach.next_move()):
            if self.context.draw_aim and not self.history.now.attempt.scrambled:
                self.context.draw_aim(canvas, viewpoint, self._tutor.clock)
            self._tutor.draw(canvas, viewpoint, self.controller.gesture(move), animated=self.animated)

    def draw_notice(self, canvas: Canvas, text: str) -> Rect:
        if (
            text
            == _("A scrambled board earns no stars. To win this level, press Reset and solve it from there.")
            and self.theme.presentation.full_hud
        ):  # it stays long, so it keeps off the cards
            return overlays.draw_notice(canvas, text, self._table_area.y)
        return super().draw_notice(canvas, text)

    @property
    def _teaching(self) -> bool:
        return self.context.tutorial and self._scorekeeper.best is None and self.status == "playing"

    def _hints_are_free(self) -> bool:
        """The hand gives the move away already. Classic and scripts keep the price of release 0.1."""
        return self._teaching and self.shell.desktop.attended and self.theme.presentation.free_tutorial_hints

    def _won_for_nothing(self) -> bool:
        unwon = self._scorekeeper.best is None and self.shell.top is self
        return unwon and self.status == "won" and self.history.now.attempt.scrambled

    def _go_on(self, *, held: bool) -> bool:
        """Enter presses Next or Try Again, unless it is wanted for a focused button or Classic's rooms."""
        onward = self.context.try_again if self.history.out_of_time else self._buttons()["next"]
        if onward is None or not self.theme.presentation.enter_goes_on or self.shell.focused is not None:
            return False
        if not held:
            onward()
        return True

    def _buttons(self) -> dict[str, Handler | None]:
        history, status = self.history, self._narrator.status
        way_back = bool(self.coach.moves_back_to_win) and not self.controller.revealing
        held_back = self.theme.presentation.full_hud and self._next_held_back.running
        return {
            "leave": self.context.leave.on_click,
            "scramble": self.scramble,
            "reset": self.reset,
            "undo": self.undo if history.can_undo else None,
            "redo": self.redo if history.can_redo else None,
            "recover": self.go_back if way_back or status == "lost" else None,
            "hint": self.hint if way_back or status == "playing" else None,
            "nudge": self.mentor.nudge if status == "playing" else None,
            "next": self.context.next_level if status == "won" and not held_back else None,
            "share": self.context.share if status == "won" else None,
            "settings": lambda: self.shell.open(SettingsDialog(self.shell)),
            "keys": self._open_help,
        }

    def _shortcuts(self) -> dict[str, Callable[[], object] | None]:
        return {
            "back": self.controller.cancel if self.controller.busy else self.context.leave.on_click,
            "nudge": self.mentor.nudge,
            "hint": self.hint,
            "reset": self.reset,
            "scramble": self.scramble,
            "next level": self.context.next_level,
            "mute": self.shell.toggle_sound,
            "help": self._open_help,
            **self.context.shortcuts,
        }

    def _open_help(self) -> None:
        self.shell.open(HelpSheet(self.shell, self.controller, self.coach.par))

    def _refuse(self, reason: str) -> None:
        self.say(reason)
        self.sound("refuse")

    def _changed(self, change: Change, step: Step, sound: Sound | None) -> None:
        before, self.status = self.status, self.history.status
        self._narrator.said, self._tutor.clock = None, 0.0
        self._timekeeper.release()
        self.mentor.changed(change, step)
        self.controller.changed(change, step)
        ended = self.status != before and self.status != "playing" and change != "undo"
        if sound and (self.controller.revealing or not ended):
            self.sound(sound)
        self._scorekeeper.record(self.coach.least_par)
        if ended and (on_end := self.context.on_end):
            self._narrator.epilogue = on_end(self.stars)
        if ended and self._won_for_nothing():
            self.shell.notify(
                _(
                    "A scrambled board earns no stars. To win this level, press Reset and solve it from there."
                ),
                seconds=12,
                holds=self._won_for_nothing,
            )
        self._herald.changed(ended=ended)
        if change == "time":
            self._timekeeper.save()
        else:
            self.save()
