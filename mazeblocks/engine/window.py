"""The real window and its loop, which rests while the player thinks."""

import gc
import math
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any

from panda3d.core import EventQueue

from mazeblocks.engine import startup
from mazeblocks.engine.audio import AudioPlayer
from mazeblocks.engine.devices.events import EventReader
from mazeblocks.engine.devices.gamepads import Gamepads
from mazeblocks.engine.placement import SavedPlacement, WindowFrame
from mazeblocks.engine.renderer import Renderer
from mazeblocks.store.disk import write_log
from mazeblocks.store.player import PlayerData
from mazeblocks.themes.sounds import Sound
from mazeblocks.ui.screens.share_codes import attempts_for_log
from mazeblocks.ui.shell import Desktop, Shell
from mazeblocks.ui.toolkit.rect import clamp

_CLOSE_REQUEST = "close-request"
_LONGEST_TICK = 0.25  # a stall must not skip a whole animation, nor burn the player's time
# Seconds between reads of the input
_POLL, _IDLE_POLL, _RESTING_POLL = 1 / 120, 1 / 40, 1 / 20
# Seconds between frames
_BUSY_FRAME, _AMBIENT_FRAME, _SLOWEST_AMBIENT_FRAME, _STILL_FRAME = 1 / 65, 1 / 29, 1 / 5, 2.0
_AMBIENT_SHARE = 0.1  # of a core; a slow renderer draws fewer frames to keep to it
# Seconds after the last input
_STAYS_AWAKE = 1.0  # even without the focus
_STAYS_BUSY = 6.0  # what still moves by then, such as a tutorial's pointer, is ambient too
_SLOWS_DOWN, _AT_REST = 40.0, 45.0


class FramePacer:
    """Decides how often the window reads its input and draws."""

    def __init__(self) -> None:
        self.focused = True
        self._seconds_since_input = 0.0
        self._frame_cost = 0.0

    def tick(self, seconds: float) -> None:
        self._seconds_since_input += seconds

    def touched(self) -> None:
        self._seconds_since_input = 0.0

    def drew(self, processor_seconds: float) -> None:
        self._frame_cost += 0.2 * (min(processor_seconds, 0.1) - self._frame_cost)

    @property
    def idle_speed(self) -> float:
        """How fast the lights move: 1, easing to 0 when the player has gone away."""
        if not self.focused and self._seconds_since_input > _STAYS_AWAKE:
            return 0
        return clamp((_AT_REST - self._seconds_since_input) / (_AT_REST - _SLOWS_DOWN), 0, 1)

    @property
    def poll(self) -> float:
        """The seconds between reads of the input."""
        if self._seconds_since_input < _STAYS_AWAKE:
            return _POLL
        return _IDLE_POLL if self.idle_speed else _RESTING_POLL

    def frame(self, *, changed: bool, lights_move: bool) -> float:
        """The seconds between frames."""
        if changed and self._seconds_since_input < _STAYS_BUSY:
            return _BUSY_FRAME
        if changed or (lights_move and self.idle_speed):
            return clamp(self._frame_cost / _AMBIENT_SHARE, _AMBIENT_FRAME, _SLOWEST_AMBIENT_FRAME)
        return _STILL_FRAME


class Window(Desktop):
    has_player = True

    def __init__(
        self, title: str, size: tuple[int, int] | None, player: PlayerData, program: str = "mazeblocks"
    ) -> None:
        """With no size, it opens as it was left."""
        startup.require_display()
        saved = SavedPlacement(player, "editor_" if program.endswith("editor") else "")
        x, y, width, height = map(int, place := saved.opening_place(size))
        self.app = startup.start(title, (width, height), on_screen=True, program=program, origin=(x, y))
        self.zoom = max(1.0, self.app.pipe.get_display_zoom())
        self._frame = WindowFrame(self.app, saved, place)
        self._restore = size is None
        self._window: Any = self.app.win
        self._window.set_close_request_event(_CLOSE_REQUEST)
        self._pixels = self._size()
        self.shell = Shell(self._pixels, player, self)
        self.renderer = Renderer(self.app, self.shell)
        self.renderer.stage.board.cache.quick_in_motion = startup.draws_in_software(self._window)
        self._events = EventReader(self._window, self.shell)
        self._title = title
        self.pace = FramePacer()
        self._last_step = time.perf_counter()
        self._last_frame = -math.inf
        self._stale = True

    @cached_property
    def _audio(self) -> AudioPlayer:
        return AudioPlayer(self.shell)

    @cached_property
    def _gamepads(self) -> Gamepads:
        return Gamepads(self.shell)

    def run(self) -> None:
        try:
            while self.shell.running:
                time.sleep(self.step())
        except Exception as error:
            for line in attempts_for_log(self.shell):
                error.add_note(line)
            raise
        self._frame.remember()
        self.shell.player.saves.try_again()

    def step(self) -> float:
        """Handles input, and draws a frame if one is due. Gives the seconds to wait before the next step."""
        now = time.perf_counter()
        seconds, self._last_step = min(_LONGEST_TICK, now - self._last_step), now
        if self.renderer.frames:  # the first frame waits for nothing, not even the worker's start
            self._audio.tick(now)  # feeds the music, which runs dry if steps are over a second apart
            if self._gamepads.pump(seconds):
                self.pace.touched()
            self.shell.tick(seconds)
        self._watch_window()
        self.pace.tick(seconds)
        if self._events.pump():
            self.pace.touched()
        if not self.shell.running:
            return 0
        self._follow_size_and_title()  # after the input, which was aimed at the layout on show
        shell, pace = self.shell, self.pace
        shell.resting = not pace.idle_speed
        lights_move = shell.canvas.board is not None and not shell.player.settings.reduced_motion
        self.renderer.idle_speed = pace.idle_speed
        self._stale |= self.renderer.update()
        wait = pace.frame(changed=self._stale, lights_move=lights_move)
        if self._window.get_properties().minimized:
            return pace.poll
        if now - self._last_frame >= wait:
            self._draw(now)
        until_frame = self._last_frame + wait - time.perf_counter()
        if until_frame > 0:
            return min(pace.poll, until_frame)
        return pace.poll if shell.resting else 0

    def play_sound(self, sound: Sound, kind: str | None, progress: float) -> None:
        self._audio.play(sound, kind, progress)

    @property
    def record_job(self) -> Callable[..., object]:
        from mazeblocks.engine.recording import record_job  # late: the first frame must not wait for it

        return record_job

    @property
    def full_screen(self) -> bool:
        return self._frame.full_screen

    def toggle_full_screen(self) -> None:
        self._frame.toggle_full_screen()

    def _size(self) -> tuple[int, int]:
        return max(1, self._window.get_x_size()), max(1, self._window.get_y_size())

    def _draw(self, now: float) -> None:
        frames, work = self.renderer.frames, time.process_time()
        self.renderer.draw(min(_LONGEST_TICK, now - self._last_frame))
        self.pace.drew(time.process_time() - work)
        self._last_frame, self._stale = now, self.renderer.frames == frames
        self._stale |= self.renderer.stage.board.cache.unfinished
        if frames == 0 < self.renderer.frames:
            gc.freeze()
            gc.enable()
            self._frame.first_drawn(restore=self._restore)
        while self.renderer.faults:
            fault = self.renderer.faults.pop(0)
            self.shell.notify(
                fault.message(write_log("\n".join([fault.details, *attempts_for_log(self.shell)])))
            )

    def _watch_window(self) -> None:
        self.renderer.poll_engine()
        queue = EventQueue.get_global_event_queue()
        while not queue.is_queue_empty():
            self._stale = True  # it may have been uncovered
            if queue.dequeue_event().name == _CLOSE_REQUEST:
                self.shell.ask_to_quit()
        properties = self._window.get_properties()
        self.shell.running &= properties.open
        active = not properties.minimized and (not properties.has_foreground() or properties.foreground)
        if self.shell.active and not active:
            self._events.keys.forget_held_keys()
        if active and not self.shell.active:
            self._events.keys.follow_layout()
            self.pace.touched()
        self.shell.active = self.pace.focused = active

    def _follow_size_and_title(self) -> None:
        if self._size() != self._pixels:
            self._pixels = self._size()
            self.shell.resize(self._pixels)
            self._frame.resized()
        if self.shell.title != self._title:
            self._title = self.shell.title
            self._frame.rename(self._title)
