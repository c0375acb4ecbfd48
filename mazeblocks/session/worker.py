"""Runs one search at a time in another process, so that no frame waits for it.

The caller's thread only ever touches a queue. A thread of the worker's own starts the process and talks to
it, since both can block.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.level import Level
from mazeblocks.core.puzzle import Puzzle, State
from mazeblocks.core.solution import Solution
from mazeblocks.session.generating import generate
from mazeblocks.session.solving import solve_from

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_SECONDS_BETWEEN_LOOKS = 0.01
_SECONDS_TO_HEED_A_CANCEL = 5.0
_CANCEL = b""
_NICENESS = 10
_WINDOWS_BELOW_NORMAL = 0x4000


@dataclass(frozen=True)
class Update:
    """Something that a job reported; or, once `done`, what it returned or why it failed."""

    value: Any
    done: bool = False
    error: str | None = None


@dataclass
class _Order:
    job: Callable[..., object]
    args: tuple[object, ...]
    updates: deque[Update] = field(default_factory=deque)
    cancelled: bool = False


class Worker:
    """Its process starts with the first job, and again with the next job if it has died."""

    def __init__(self) -> None:
        self._order: _Order | None = None
        self._courier: _Courier | None = None

    @property
    def busy(self) -> bool:
        """True from `submit` until the job is cancelled or `poll` has given its last update."""
        return self._order is not None

    def submit(self, job: Callable[..., object], *args: object) -> None:
        """Cancels the present job, and has `job(*args, report=..., cancelled=...)` called.

        `job` is a module-level function. The arguments are pickled later, so they must not change.
        """
        self.cancel()
        self._order = _Order(job, args)
        self._courier = self._courier or _Courier()
        self._courier.orders.put(self._order)

    def poll(self) -> list[Update]:
        """The present job's new updates, oldest first."""
        updates: list[Update] = []
        while self._order is not None and self._order.updates:
            updates.append(self._order.updates.popleft())
            if updates[-1].done:
                self._order = None
        return updates

    def cancel(self) -> None:
        if self._order is not None:
            self._order.cancelled = True
            self._order = None

    def close(self) -> None:
        """Ends the process. A later job would start a new one."""
        self.cancel()
        if self._courier is not None:
            self._courier.close()
            self._courier = None


class _Courier:
    """The thread that owns the process: it carries orders there and updates back."""

    def __init__(self) -> None:
        self.orders: SimpleQueue[_Order | None] = SimpleQueue()
        self._closing = False
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="mazeblocks-worker", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._closing = True
        self.orders.put(None)
        self._thread.join(timeout=2)

    def _run(self) -> None:
        while (order := self.orders.get()) is not None:
            if order.cancelled:
                continue
            try:
                self._carry_out(order)
            except Exception as trouble:
                self._stop_process()
                died = isinstance(trouble, EOFError | ConnectionError)
                reason = "The search stopped unexpectedly." if died else _described(trouble)
                order.updates.append(Update(None, done=True, error=reason))
        self._stop_process()

    def _carry_out(self, order: _Order) -> None:
        pipe = self._live_pipe()
        pipe.send((order.job, order.args))
        cancelled_at = None
        while not self._closing:
            if pipe.poll(_SECONDS_BETWEEN_LOOKS):
                update = pipe.recv()
                order.updates.append(update)
                if update.done:
                    return
            if order.cancelled and cancelled_at is None:
                cancelled_at = time.monotonic()
                pipe.send_bytes(_CANCEL)
            if cancelled_at is not None and time.monotonic() - cancelled_at > _SECONDS_TO_HEED_A_CANCEL:
                self._stop_process()
                return

    def _live_pipe(self) -> Connection:
        if self._pipe is not None and self._process is not None and self._process.is_alive():
            return self._pipe
        import multiprocessing

        self._stop_process()
        _shield_children_from_ctrl_c()
        spawn = multiprocessing.get_context("spawn")  # a fork would copy the engine's threads and window
        self._pipe, far_end = spawn.Pipe()
        process = spawn.Process(target=_serve, args=(far_end,), name="mazeblocks-worker", daemon=True)
        with far_end:
            process.start()
        self._process = process
        return self._pipe

    def _stop_process(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
        if self._pipe is not None:
            self._pipe.close()
        self._process = self._pipe = None


def _shield_children_from_ctrl_c() -> None:
    """A child inherits this thread's signal mask, which covers the moments before it can ignore Ctrl+C."""
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        resource_tracker.ensure_running()  # left until later, this would clear the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _serve(pipe: Connection) -> None:
    """The worker process."""
    import pickle

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _lower_priority()
    jobs: SimpleQueue[tuple[bytes, threading.Event]] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, jobs), daemon=True).start()
    while True:
        message, cancel = jobs.get()
        try:
            job, args = pickle.loads(message)
            value = job(*args, report=lambda value: pipe.send(Update(value)), cancelled=cancel.is_set)
            pipe.send(Update(value, done=True))
        except Exception as trouble:
            with suppress(OSError):  # the game has gone, and the listener is about to end this process
                pipe.send(Update(None, done=True, error=_described(trouble)))


def _listen(pipe: Connection, jobs: SimpleQueue[tuple[bytes, threading.Event]]) -> None:
    """Runs beside the job, so that the process ends with its pipe even in the middle of a search."""
    cancel = threading.Event()
    with suppress(EOFError, OSError):
        while True:
            if (message := pipe.recv_bytes()) == _CANCEL:
                cancel.set()
            else:
                cancel = threading.Event()
                jobs.put((message, cancel))
    os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        this_process = c_void_p(-1)
        windll.kernel32.SetPriorityClass(this_process, _WINDOWS_BELOW_NORMAL)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)


def _described(trouble: Exception) -> str:
    return str(trouble) if isinstance(trouble, CannotGenerate) else f"{type(trouble).__name__}: {trouble}"


def solve_job(
    puzzle: Puzzle[State],
    state: State,
    time_limit: float,
    for_hint: bool = False,
    *,
    report: Callable[[Solution], None],
    cancelled: Callable[[], bool],
) -> Solution:
    """Reports each better answer, and returns the last."""
    return solve_from(puzzle, state, time_limit, on_progress=report, cancelled=cancelled, for_hint=for_hint)


def generate_job(
    width: int,
    height: int,
    par: int,
    seed: int,
    kind: str = "maze",
    movement: str | None = None,
    *,
    report: Callable[[float], None],
    cancelled: Callable[[], bool],
) -> Level:
    """Reports how much is done, from 0 to 1, and returns the level."""
    return generate(
        width, height, par, seed=seed, kind=kind, movement=movement, on_progress=report, cancelled=cancelled
    )
