"""The screen on which an attempt is watched, in the game and in the editor. It saves nothing."""

from collections.abc import Callable, Sequence
from functools import partial

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext, pgettext
from mazeblocks.core.level import Level
from mazeblocks.play import texts
from mazeblocks.play.showings import Showing
from mazeblocks.store.places import theme_of_world
from mazeblocks.themes.theme import Theme, theme_for
from mazeblocks.ui.board.framing import Framing
from mazeblocks.ui.board.motion import PLAN_AT_REST, PLAN_LOOP
from mazeblocks.ui.board.walkthrough import DeadEnd, ExplainedWalkthrough, Walkthrough
from mazeblocks.ui.hud.transport import Transport, TransportButton, position_at
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.names import name_of
from mazeblocks.ui.screens.key_list import KeyList
from mazeblocks.ui.screens.recording import start_recording
from mazeblocks.ui.screens.share_codes import copy_attempt, level_in, pasted_text, tell_unwatchable
from mazeblocks.ui.shell import TITLE, Screen, Shell
from mazeblocks.ui.toolkit import icons
from mazeblocks.ui.toolkit.canvas import BoardView, Canvas, Tip
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import NOWHERE, Point, clamp
from mazeblocks.ui.toolkit.widgets import Handler

# Seconds from one step to the next. Between these two, it is the time that the player took.
_SHORTEST_WAIT, _LONGEST_WAIT = 0.9, 2.0
_TIME_TO_SEE_A_MARK = 0.4  # seconds after an animation
_SOUNDS = {
    "move": "move",
    "redo": "move",
    "undo": "undo",
    "reset": "undo",
    "scramble": "scramble",
    "hint": "hint",
}


def watch_sent(shell: Shell, attempt: Attempt, take_level: Callable[[Level], object]) -> None:
    theme = theme_for(attempt.level, theme_of_world(attempt.level))
    watch(shell, [Showing("sent", attempt)], theme, take_level)


def watch(
    shell: Shell,
    showings: Sequence[Showing],
    theme: Theme,
    take_level: Callable[[Level], object] | None = None,
) -> None:
    """Opens the viewer, or says why not."""
    try:
        shell.open(Viewer(shell, showings, theme, take_level))
    except LevelError as fault:
        tell_unwatchable(shell, fault)


class Viewer(Screen):
    """`take_level` opens the level itself, to play or to edit. Raises LevelError, as `Walkthrough` does."""

    is_menu = False
    keymap = GAME_KEYS

    def __init__(
        self,
        shell: Shell,
        showings: Sequence[Showing],
        theme: Theme,
        take_level: Callable[[Level], object] | None = None,
        *,
        has_buttons: bool = True,  # a recording has none
    ) -> None:
        super().__init__(shell)
        self._has_buttons = has_buttons
        self._showings, self._theme, self._take_level = showings, theme, take_level
        self._framing = Framing()
        self._track, self._scrubbing = NOWHERE, False
        self.playing = False
        self._moving = False  # an animation runs on the board
        self._waited = self._settled = 0.0  # seconds since the last step, and since the board came to rest
        self._show(showings[0])

    @property
    def title(self) -> str:
        return f"{TITLE} — {name_of(self.attempt.level)}"

    @property
    def attempt(self) -> Attempt:
        return self.showing.attempt

    @property
    def finished(self) -> bool:
        return self.walkthrough.next_step is None and not self._moving

    @property
    def caption(self) -> str:
        """The one line under the board."""
        walkthrough, history = self.walkthrough, self.walkthrough.history
        step, controller = walkthrough.last_step, walkthrough.controller
        if controller.revealing or controller.celebrating:
            return ""
        if not walkthrough.steps:
            return _("Nothing has been played yet.")
        if isinstance(walkthrough, ExplainedWalkthrough) and (told := walkthrough.plan_step):
            number, total = walkthrough.place_in_plan
            text = _("The plan: {step}.") if total == 1 else _("The plan, {number} of {total}: {step}.")
            return text.format(step=told.words, number=number, total=total)
        if history.out_of_time:
            return _("Time ran out.")
        if history.status == "won":
            won = ngettext("Won in {count} move.", "Won in {count} moves.", history.now.moves)
            points = history.puzzle.points(history.now.state)
            if points is not None:
                won = ngettext("Won with {count} point.", "Won with {count} points.", points)
            return won.format(count=history.now.moves if points is None else points)
        if step and step.action == "hint" and step.moves:
            return _("Took a hint: {advice}.").format(advice=controller.hint_text(step.moves[0]))
        if step and step.action != "move":
            return {
                "undo": _("Undo"),
                "redo": _("Redo"),
                "reset": _("Reset"),
                "scramble": _("Scramble"),
                "hint": _("Took a hint."),
                "relaxed": _("The clock was switched off."),
            }.get(step.action, _("The clock was switched on."))
        if history.status == "lost" or self._dead_end:
            return _("No way to win is left.")
        if walkthrough.next_step is None:
            return _("The attempt ends here.")
        move = None if self.playing else self._marked_move
        return _("Next: {move}.").format(move=controller.hint_text(move)) if move else ""

    # What the buttons and keys do

    def play_or_pause(self) -> None:
        if not self.playing and self.walkthrough.next_step is None:
            self.jump_to(0)
        self.playing = not self.playing and self.walkthrough.next_step is not None

    def step_on(self) -> None:
        self.playing = False
        self._advance()

    def step_back(self) -> None:
        self.playing = False
        self.walkthrough.back()
        self._stepped()

    def jump_to(self, position: int) -> None:
        self.playing = False
        self.walkthrough.jump_to(position)
        self._stepped()

    def _leap(self, direction: int) -> None:
        self.jump_to(self.walkthrough.position + direction * max(2, len(self.attempt.steps) // 10))

    def _other(self, direction: int) -> Showing:
        return self._showings[(self._showings.index(self.showing) + direction) % len(self._showings)]

    def _switch(self, direction: int) -> None:
        if (other := self._other(direction)) is not self.showing:
            try:
                self._show(other)
            except LevelError as fault:
                self._showings = [one for one in self._showings if one is not other]
                tell_unwatchable(self.shell, fault)

    def _copy(self) -> None:
        copy_attempt(self.shell, self.attempt)

    def _copy_own(self) -> None:
        """With its undos and hints, though only the moves that won may be on show."""
        attempts = {showing.subject: showing.attempt for showing in self._showings}
        copy_attempt(self.shell, attempts.get("attempt") or attempts.get("solution") or self.attempt)

    def _paste(self) -> None:
        """The screen underneath knows what to do with a code."""
        if (text := pasted_text(self.shell)) is not None and level_in(self.shell, text):
            self.close()
            self.shell.act(Action("paste"))

    def _open_level(self) -> None:
        self.close()
        if self._take_level:
            self._take_level(self.attempt.level)

    # For the shell

    def tick(self, seconds: float) -> bool:
        if self.shell.top is not self:
            return False
        walkthrough, was = self.walkthrough, (self._moving, self.playing)
        self._moving = walkthrough.controller.tick(seconds)
        self._settled = 0.0 if self._moving else self._settled + seconds
        if walkthrough.plan_step:
            if self.playing and self._settled >= PLAN_LOOP:
                self._advance()
                return True
            return self._moving or was[0] or (walkthrough.animated and not self.shell.resting)
        if not self.playing:
            return self._moving or was[0]
        self._waited += seconds
        step, last = walkthrough.next_step, walkthrough.last_step
        taken = step.seconds - (last.seconds if last else 0) if step else 0
        wait = clamp(taken, _SHORTEST_WAIT, _LONGEST_WAIT)
        clock_runs = walkthrough.run_clock(min(1, self._waited / wait))
        if self._waited >= wait and self._settled >= _TIME_TO_SEE_A_MARK:
            self._advance()
        return clock_runs or self._moving or was != (self._moving, self.playing)

    def act(self, action: Action) -> bool:
        repeating: dict[str, Handler] = {
            **dict.fromkeys(("right", "redo"), self.step_on),
            **dict.fromkeys(("left", "undo"), self.step_back),
            "page up": partial(self._leap, -1),
            "page down": partial(self._leap, 1),
        }
        once: dict[str, Handler] = {
            "confirm": self.play_or_pause,
            **dict.fromkeys(("top", "reset"), partial(self.jump_to, 0)),
            "bottom": partial(self.jump_to, len(self.attempt.steps)),
            "up": partial(self._switch, -1),
            "down": partial(self._switch, 1),
            "copy": self._copy,
            "copy attempt": self._copy_own,
            **dict.fromkeys(("back", "watch"), self.close),
            "paste": self._paste,
            "mute": self.shell.toggle_sound,
            "help": lambda: self.shell.open(KeyList(self.shell, self._key_rows)),
        }
        if (handler := (repeating | once).get(action.name)) is None:
            return self._framing.act(action)
        if action.name in repeating or not action.held:
            handler()
        return True

    def press(self, point: Point, button: Button) -> None:
        self._scrubbing = button == "left" and self._track.holds(point)
        if not self._scrubbing:
            self._framing.grip(point)
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._scrubbing:
            self.jump_to(position_at(self._track, point, len(self.attempt.steps)))
        self._framing.pan_to(point)

    def release(self, point: Point) -> None:
        self._scrubbing = False
        self._framing.grip(None)

    def wheel(self, point: Point, steps: float) -> None:
        self._framing.zoom(steps, point)

    def draw(self, canvas: Canvas) -> None:
        controller = self.walkthrough.controller
        transport = Transport(canvas, self.walkthrough, self._buttons() if self._has_buttons else {})
        self._track = transport.track
        size, area, pitch = controller.size, controller.arrange(transport.area), controller.pitch
        viewpoint = self._framing.fit_for_play(size, area, pitch, canvas.scale)
        canvas.board = BoardView(self.walkthrough.picture(self._marked_move), viewpoint)
        self._draw_plan(canvas)
        controller.draw(canvas)
        transport.draw(self._heading, self.caption)

    def attempt_on_show(self) -> Attempt:
        return self.attempt

    def _draw_plan(self, canvas: Canvas) -> None:
        walkthrough = self.walkthrough
        told, controller = walkthrough.plan_step, walkthrough.controller
        why_stuck = dead_end.why if (dead_end := self._dead_end) else None
        if (step := told or walkthrough.aim or why_stuck) and not controller.revealing:
            moment = self._settled / PLAN_LOOP % 1 if told and walkthrough.animated else PLAN_AT_REST
            controller.draw_step(canvas, step, moment)

    @property
    def _dead_end(self) -> DeadEnd | None:
        """Only on a board at rest, so that scrubbing waits for no search."""
        if self._moving or self._scrubbing or self.showing.is_explained:
            return None
        return self.walkthrough.dead_end()

    @property
    def _heading(self) -> str:
        par = self.attempt.level.par
        title = self.showing.title if self._has_buttons else TITLE
        return " · ".join(filter(None, [title, "" if par is None else texts.par(par, par)]))

    @property
    def _marked_move(self) -> str | None:
        """The one that was hinted, or else the one that comes next, once the board is still."""
        last = self.walkthrough.last_step
        if last and last.action == "hint":
            return next(iter(last.moves), None)
        return None if self._moving or self.walkthrough.plan_step else self.walkthrough.next_move

    def _buttons(self) -> dict[str, TransportButton]:
        walkthrough, own = self.walkthrough, self.showing.subject in ("solution", "attempt")
        steps = walkthrough.steps
        record = partial(start_recording, self.shell, self.attempt, self._theme)
        buttons = {
            "leave": TransportButton(self.close, icons.back, Tip(_("Stop watching"), "back")),
            "step back": TransportButton(
                self.step_back if walkthrough.can_go_back else None,
                icons.step_back,
                Tip(_("Step back"), "left"),
            ),
            "play": TransportButton(
                self.play_or_pause if steps else None,
                icons.pause if self.playing else icons.play,
                Tip(_("Pause") if self.playing else pgettext("a recording", "Play"), "confirm"),
            ),
            "step on": TransportButton(
                self.step_on if walkthrough.next_step else None, icons.step_on, Tip(_("Step on"), "right")
            ),
        }
        if (other := self._other(1)) is not self.showing:
            tip = Tip(_("Watch next: {title}").format(title=other.title), "down")
            buttons["switch"] = TransportButton(partial(self._switch, 1), icons.exchange, tip)
        if self._take_level:
            buttons["open level"] = TransportButton(self._open_level, icons.arrow, _("Open this level"))
        copy, label = (self._copy_own, _("Copy my attempt")) if own else (self._copy, _("Copy what is shown"))
        return buttons | {
            "copy": TransportButton(copy, icons.copy, label),
            "record": TransportButton(record if steps else None, icons.camera, _("Record it as a GIF")),
        }

    def _key_rows(self) -> list[KeyRow]:
        meanings = {
            ("confirm",): _("Play or pause"),
            ("left",): _("Step back"),
            ("right",): _("Step on"),
            ("page up", "page down"): _("Leap back or on"),
            ("top", "bottom"): _("Go to the start or the end"),
            ("down",): _("Watch the next solution or attempt"),
            ("copy",): _("Copy what is shown"),
            ("next control",): _("Go through the buttons"),
            ("back",): _("Stop watching"),
        }
        return [KeyRow(self.shell.prompts.keycaps(*actions), text) for actions, text in meanings.items()]

    def _show(self, showing: Showing) -> None:
        begin = ExplainedWalkthrough if showing.is_explained else Walkthrough
        self.walkthrough: Walkthrough = begin(self.shell, self._framing, showing.attempt, self._theme)
        self.showing: Showing = showing
        self.playing = bool(showing.attempt.steps)
        self._stepped()

    def _advance(self) -> None:
        walkthrough = self.walkthrough
        if (step := walkthrough.next_step) is not None:
            sound = "select" if walkthrough.plan_step else _SOUNDS.get(step.action)
            walkthrough.forward()
            if sound:
                walkthrough.sound(sound)
            self._stepped()
        self.playing &= walkthrough.next_step is not None

    def _stepped(self) -> None:
        self._waited = self._settled = 0.0
        self._moving = True  # until a tick says otherwise
