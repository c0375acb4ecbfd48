"""The real window: its loop, its pace, and what it does for the screens."""

import time
from typing import Any

from panda3d.core import EventQueue, RenderState, TransformState, WindowProperties

from mazeblocks.gui.rect import clamp
from mazeblocks.scene import engine
from mazeblocks.scene.events import EventReader
from mazeblocks.scene.renderer import Renderer
from mazeblocks.scene.sounds import Speaker
from mazeblocks.screens.desktop import Desktop
from mazeblocks.screens.shell import Shell
from mazeblocks.store.player import PlayerData
from mazeblocks.themes.sounds import Sound

_CLOSE_REQUEST = "close-request"
# Seconds between looks at the input, and between frames in which nothing but the lights move
_POLL, _IDLE_FRAME = 1 / 120, 1 / 29
_BACKGROUND_POLL, _BACKGROUND_FRAME = 1 / 20, 2.0
_BUSY_FRAME = 1 / 65
_IDLE_SHARE, _SLOWEST_IDLE_FRAME = 0.5, 1 / 12  # a slow renderer draws fewer, and keeps to half a core
_STAYS_AWAKE = 1.0  # after input, even without the focus
_LONGEST_TICK = 0.25  # a stall must not skip a whole animation, nor burn the player's time


class Window(Desktop):
    def __init__(
        self, title: str, size: tuple[int, int] | None, player: PlayerData, program: str = "mazeblocks"
    ) -> None:
        self.app = engine.start(title, size, on_screen=True, program=program)
        self._window: Any = self.app.win
        self._window.set_close_request_event(_CLOSE_REQUEST)
        self._pixels = self._size()
        self.shell = Shell(self._pixels, player, self)
        self.renderer = Renderer(self.app, self.shell)
        self._events = EventReader(self._window, self.shell)
        self._speaker = Speaker(self.app.sfxManagerList[0], self.shell)
        self._title = title
        self._full_screen = False
        self.windowed_size = self._pixels
        self._lights_clock = self._idle_frame_cost = 0.0
        self._last_step = self._last_input = time.perf_counter()
        self._last_frame = -_BACKGROUND_FRAME
        self._stale = True

    def run(self) -> None:
        while self.shell.running:
            time.sleep(self.step())

    def step(self) -> float:
        """Handles input, and draws a frame if one is due. Gives the seconds to wait before the next step."""
        now = time.perf_counter()
        seconds, self._last_step = min(_LONGEST_TICK, now - self._last_step), now
        if self.renderer.frames:  # the first frame waits for nothing, not even the worker's start
            self.shell.tick(seconds)
            self._speaker.tick(now)  # feeds the music, which runs dry if steps are over a second apart
        self._watch_window()
        if self._events.pump():
            self._last_input = now
        if not self.shell.running:
            return 0
        self._follow_size_and_title()  # after the input, which was aimed at the layout on show
        awake = self.shell.active or now - self._last_input < _STAYS_AWAKE
        lights_move = (
            awake and self.shell.canvas.board is not None and not self.shell.player.settings.reduced_motion
        )
        self._lights_clock += seconds * lights_move
        self._stale |= self.renderer.update()
        idle = clamp(self._idle_frame_cost / _IDLE_SHARE, _IDLE_FRAME, _SLOWEST_IDLE_FRAME)
        wait = _BUSY_FRAME if self._stale else idle if lights_move else _BACKGROUND_FRAME
        if now - self._last_frame >= wait and not self._window.get_properties().minimized:
            self._draw(now)
        poll = _POLL if awake else _BACKGROUND_POLL
        until_frame = self._last_frame + wait - time.perf_counter()
        return min(poll, until_frame) if until_frame > 0 else poll * (not awake)

    def play_sound(self, sound: Sound, kind: str | None, reach: float) -> None:
        self._speaker.play(sound, kind, reach)

    def toggle_full_screen(self) -> None:
        wanted = WindowProperties()
        wanted.fullscreen = self._full_screen = not self._full_screen
        if wanted.fullscreen:
            wanted.size = self.app.pipe.get_display_width(), self.app.pipe.get_display_height()
        else:
            wanted.size = self.windowed_size
        self._window.request_properties(wanted)

    def _size(self) -> tuple[int, int]:
        return max(1, self._window.get_x_size()), max(1, self._window.get_y_size())

    def _draw(self, now: float) -> None:
        self.renderer.stage.set_clock(self._lights_clock)
        frames, work = self.renderer.frames, time.process_time()
        self.renderer.draw()
        if not self._stale:
            self._idle_frame_cost += 0.2 * (time.process_time() - work - self._idle_frame_cost)
        self._last_frame, self._stale = now, self.renderer.frames == frames
        TransformState.garbage_collect()
        RenderState.garbage_collect()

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
            self._events.forget_held_keys()
        self.shell.active = active

    def _follow_size_and_title(self) -> None:
        if self._size() != self._pixels:
            self._pixels = self._size()
            self.shell.resize(self._pixels)
            if not self._full_screen:
                self.windowed_size = self._pixels
        if self.shell.title != self._title:
            self._title = self.shell.title
            self._window.request_properties(WindowProperties(title=self._title))
