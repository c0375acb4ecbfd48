"""One level in play, of any kind: turns input into moves, and keeps the game and its score."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from secrets import randbits

from mazeblocks.core.errors import IllegalMove
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History, Step
from mazeblocks.core.puzzle import Status
from mazeblocks.gui.canvas import Canvas, Shot
from mazeblocks.gui.input.actions import Action
from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import Point
from mazeblocks.gui.widgets import Card
from mazeblocks.screens import texts
from mazeblocks.screens.hud.ceremony import Ceremony
from mazeblocks.screens.hud.contents import HudButton, HudContents, Verdict
from mazeblocks.screens.hud.founding import FoundingHud
from mazeblocks.screens.hud.quiet import QuietHud
from mazeblocks.screens.key_list import KeyList
from mazeblocks.screens.settings import SettingsDialog
from mazeblocks.screens.shell import Shell
from mazeblocks.screens.table_screen import TableScreen
from mazeblocks.session import texts as coach_texts
from mazeblocks.session.coach import Coach
from mazeblocks.session.jobs import Searcher
from mazeblocks.session.scorekeeper import Scorekeeper
from mazeblocks.session.timekeeper import Timekeeper
from mazeblocks.store.player import PlayerData
from mazeblocks.tabletop import timings, tutorial
from mazeblocks.tabletop.motion import Timer
from mazeblocks.tabletop.table import Change, table_for
from mazeblocks.themes.choosing import theme_for
from mazeblocks.themes.sounds import Sound


@dataclass(frozen=True)
class Surroundings:
    """What a game is part of: the campaign, or an editor's playtest."""

    player: PlayerData  # where the game and its score are kept
    searcher: Searcher
    leave: HudButton  # the way out, which Escape takes too
    next_level: Callable[[], object] | None = None
    caption: str = ""  # under the level's name
    source: str | None = None  # saved with the game
    tutorial: bool = False
    theme: str | None = None  # the one that the level's world picks
    shortcuts: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # by action


class PlayScreen(TableScreen):
    is_menu = False

    def __init__(self, shell: Shell, history: History, surroundings: Surroundings) -> None:
        super().__init__(shell)
        self.history = history
        history.relaxed = shell.player.settings.relaxed
        self.surroundings = surroundings
        self.theme = theme_for(history.level, surroundings.theme)
        self.table = table_for(self)
        self.coach = Coach(history, surroundings.searcher, self.table.hint_patience)
        self.status: Status = history.status
        self._said: str | None = None
        self._scorekeeper = Scorekeeper(history, surroundings.player)
        self._timekeeper = Timekeeper(history, self.save)
        self._next_held_back = Timer(timings.CELEBRATION)
        self._ceremony = Ceremony()
        self._tutorial_clock = 0.0
        self._hinted: str | None = None
        self._caption = ""
        self._verdict_sound: Sound | None = None  # until the table has shown the move

    @property
    def title(self) -> str:
        return f"{texts.TITLE} — {self.history.level.name}"

    @property
    def animated(self) -> bool:
        return not self.shell.player.settings.reduced_motion

    @property
    def message(self) -> str:
        return self._remark() or self.table.message()

    def _remark(self) -> str | None:
        if self._said is not None or (self.table.busy and not self.coach.thinking):
            return self._said
        advice = self.table.advice(self.coach.hint) if self.coach.hint else ""
        return self.coach.hint_message(advice) or self.coach.unsolvable_message()

    @property
    def cards(self) -> list[Card]:
        return [Card(texts.MOVES, str(self.history.now.moves), note=self.coach.par_text), *self.table.cards()]

    @property
    def stars(self) -> int | None:
        return self._scorekeeper.stars(self.coach.least_par)

    def play(self, move: str) -> bool:
        try:
            self.history.play(move)
        except IllegalMove as refusal:
            held_by = tuple(Cell(*cell) for cell in refusal.held_by)
            self._refuse(self.table.refused(held_by) or str(refusal))
            return False
        self._changed("move", self.history.now, "move")
        return True

    def say(self, message: str | None) -> None:
        self._said = message

    def sound(self, sound: Sound) -> None:
        self.shell.sound(sound, self.history.level.kind, self.table.reach)

    def undo(self, *, held: bool = False) -> None:
        step = self.history.now
        if self.history.at_checkpoint and not held:
            self._refuse(self.table.undo_barred)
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
        try:
            self.history.scramble(randbits(64))
        except IllegalMove as refusal:
            self._refuse(str(refusal))
        else:
            self._changed("scramble", self.history.now, "scramble")

    def hint(self) -> None:
        self._timekeeper.release()
        if self.status != "playing":
            self.say(texts.NO_HINT_NEEDED if self.status == "won" else None)
        elif self.coach.hint is not None:
            self.play(self.coach.hint)
            self._next_held_back.start()  # Next may take Hint's place, and must not catch one click too many
        else:
            self.table.cancel()
            self.say(None)
            was_hinted = self.history.now.attempt.hinted
            self.coach.ask()
            self._show_hint(was_hinted)

    def settle(self) -> None:
        """Brings the stars to rest."""
        self._ceremony.finish()

    def save(self) -> None:
        self.surroundings.player.save_game(self.history, self.surroundings.source)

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
            self.coach.pause()  # the screen on top may need the searcher
            if not self.shell.top.sees_through:
                self._timekeeper.hold()
            return switched
        was_hinted = self.history.now.attempt.hinted
        if news := self.coach.tick(seconds, wants_way=self._teaching):
            self._show_hint(was_hinted)
            self._scorekeeper.record(self.coach.least_par)  # par may have come after the win
        pointing = self._teaching and self.animated and self.shell.active
        self._tutorial_clock += seconds * pointing
        cooling = self.shell.active and self._timekeeper.tick(seconds)
        if cooling and self.history.out_of_time:
            self._changed("time", self.history.now, "lose")
        moved = self.table.tick(seconds)
        if self._ceremony.running and not (self.table.revealing or self.table.celebrating):
            moved = True
            self._ceremony.tick(seconds)
        self._sound_verdict()
        return moved | self._next_held_back.tick(seconds) | news | pointing | cooling | switched

    def act(self, action: Action) -> bool:
        self._timekeeper.release()
        if action.name == "go on":
            onward = self.surroundings.next_level
            if self.theme.founding or self.status != "won" or self.table.revealing or self.table.busy:
                return False
            if onward is None or self.shell.focused is not None or action.held:
                return False
            onward()
        elif action.name == "undo":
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
        super().press(point, button)

    def draw(self, canvas: Canvas) -> None:
        hud = (FoundingHud if self.theme.founding else QuietHud)(canvas, self.table, self._hud())
        viewpoint = self.place_table(canvas, hud.area, zoomable=hud.zoomable)
        self.table.teaching = self._teaching
        canvas.board = Shot(replace(self.table.picture(self.coach.hint), theme=self.theme), viewpoint)
        self.table.draw(canvas)
        hud.draw()
        if self._teaching and self.shell.top is self and (move := self.coach.next_move()):
            moment = self._tutorial_clock / timings.TUTORIAL_LOOP % 1 if self.animated else tutorial.STILL
            tutorial.draw_pointer(canvas, viewpoint, self.table.gesture(move), moment)

    @property
    def _teaching(self) -> bool:
        return self.surroundings.tutorial and self._scorekeeper.best is None and self.status == "playing"

    def _hud(self) -> HudContents:
        around, table = self.surroundings, self.table
        status: Status = "playing" if table.revealing else self.status
        if not table.revealing:  # a new best would give the outcome away
            self._caption = self._scorekeeper.caption(around.caption)
        moves, par, verdict = self.history.now.moves, self.coach.par_text, None
        if status == "won" and not table.celebrating:
            detail = " · ".join(filter(None, [coach_texts.moves(moves), par]))
            verdict = Verdict(texts.VERDICTS[self.stars], self.stars, detail, "", self._ceremony.age)
        news = self._remark() or table.news() or (table.message() if status == "lost" else None)
        if news is None and status == "playing" and self._scorekeeper.best is None:
            news = self.history.level.lesson or (table.message() if around.tutorial else None)
        attempt, stars = self.history.now.attempt, self.stars
        if stars is None and not attempt.scrambled:
            timed = attempt.time_left is not None and not attempt.relaxed
            stars = self.history.puzzle.stars(
                moves + 1, self.coach.least_par, hinted=attempt.hinted, timed=timed
            )
        held_back = self.theme.founding and self._next_held_back.running
        return HudContents(
            name=self.history.level.name,
            caption=self._caption,
            tint=self.theme.palette.label,
            status=status,
            message=self.message,
            news=news,
            cards=self.cards,
            tally=table.tally() or Card(texts.MOVES, str(moves), note=texts.moves_unit(moves, par)),
            stars=stars,
            verdict=verdict,
            recover_text=texts.TAKE_BACK if self.history.can_undo else texts.TRY_AGAIN,
            undo_tip=table.undo_barred if self.history.at_checkpoint else texts.UNDO,
            leave=around.leave,
            actions={
                "leave": around.leave.on_click,
                "scramble": self.scramble,
                "reset": self.reset,
                "undo": self.undo if self.history.can_undo else None,
                "recover": (self.undo if self.history.can_undo else self.reset) if status == "lost" else None,
                "redo": self.redo if self.history.can_redo else None,
                "hint": self.hint if self.status == "playing" else None,
                "next": around.next_level if status == "won" and not held_back else None,
                "settings": lambda: self.shell.open(SettingsDialog(self.shell)),
                "keys": self._list_keys,
            },
        )

    def _shortcuts(self) -> dict[str, Callable[[], object] | None]:
        return {
            "back": self.table.cancel if self.table.busy else self.surroundings.leave.on_click,
            "hint": self.hint,
            "reset": self.reset,
            "scramble": self.scramble,
            "next level": self.surroundings.next_level,
            "mute": self._toggle_sound,
            "help": self._list_keys,
            **self.surroundings.shortcuts,
        }

    def _list_keys(self) -> None:
        shared = (row for row in texts.KEY_LIST if self.table.scramble_text or row != texts.SCRAMBLE_KEY)
        self.shell.open(KeyList(self.shell, (*self.table.keys, *shared)))

    def _toggle_sound(self) -> None:
        player = self.shell.player
        player.change_settings(sound=not player.settings.sound)
        self.shell.notify(texts.SOUND_ON if player.settings.sound else texts.SOUND_OFF, seconds=1.5)

    def _refuse(self, reason: str) -> None:
        self.say(reason)
        self.sound("refuse")

    def _changed(self, change: Change, step: Step, sound: Sound) -> None:
        before, self.status = self.status, self.history.status
        self._said, self._hinted, self._tutorial_clock = None, None, 0.0
        self._timekeeper.release()
        self.coach.changed()
        self.table.changed(change, step)
        ended = self.status != before and self.status != "playing" and change != "undo"
        if ended and self.animated:
            self._ceremony.start()
        self._verdict_sound = ("win" if self.status == "won" else "lose") if ended else None
        if self.table.revealing or not ended:
            self.sound(sound)
        self._scorekeeper.record(self.coach.least_par)
        self._sound_verdict()
        self.save()

    def _sound_verdict(self) -> None:
        if self._verdict_sound is not None and not self.table.revealing:
            self.sound(self._verdict_sound)
            self._verdict_sound = None

    def _show_hint(self, was_hinted: bool) -> None:
        if self.coach.hint is not None and self._hinted is None:
            self._hinted = self.coach.hint
            x, y = self.table.gesture(self._hinted).spots[0]
            self.follow(Cell(round(x), round(y)))
            self.sound("hint")
        if self.history.now.attempt.hinted and not was_hinted:
            self.save()  # a restart must not wipe the hint from the record
