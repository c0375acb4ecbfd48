"""Runs searches in other processes, so that no frame waits for them, and no search for another.

The caller's thread only ever touches a queue. Each process has a thread that starts it and talks to it,
since both can block.
"""

from __future__ import annotations

import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.i18n import _, current_language
from mazeblocks.play.jobs import Job, Update
from mazeblocks.store.languages import load_language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_SECONDS_BETWEEN_LOOKS = 0.01
_SECONDS_TO_HEED_A_CANCEL = 5.0
_CANCEL = b""
_NICENESS = 10
_WINDOWS_BELOW_NORMAL = 0x4000


class Worker:
    """Has a process for each job that runs at one time. They are started when needed, and used again."""

    def __init__(self) -> None:
        self._processes: list[_WorkerProcess] = []

    @property
    def busy(self) -> bool:
        return not all(process.free for process in self._processes)

    def submit(self, work: Callable[..., object], *args: object) -> Job:
        """`work` is a module-level function. The arguments are pickled later, so they must not change."""
        free = [process for process in self._processes if process.free]
        if not free:
            free.append(_WorkerProcess())
            self._processes += free
        job = Job(work, args)
        min(free, key=lambda process: process.still_stopping).take(job)
        return job

    def close(self) -> None:
        """Cancels every job, and ends the processes. A later job would start a new one."""
        while self._processes:
            self._processes.pop().close()


class _WorkerProcess:
    """One process, and the thread that carries jobs to it and updates back."""

    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._latest: Job | None = None
        self._closing = False
        self._process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="mazeblocks-worker", daemon=True)
        self._thread.start()

    @property
    def free(self) -> bool:
        """A cancelled job ends sooner than a new process would start, so it counts as gone."""
        return self._latest is None or self._latest.finished or self._latest.cancelled

    @property
    def still_stopping(self) -> bool:
        return self._latest is not None and not self._latest.finished

    def take(self, job: Job) -> None:
        self._latest = job
        self._jobs.put(job)

    def close(self) -> None:
        if self._latest is not None:
            self._latest.cancel()
        self._closing = True
        self._jobs.put(None)
        self._thread.join(timeout=2)

    def _run(self) -> None:
        while (job := self._jobs.get()) is not None:
            try:
                if not job.cancelled:
                    self._run_job(job)
            except Exception as trouble:
                self._stop_process()
                died = isinstance(trouble, EOFError | ConnectionError)
                reason = _("The search stopped unexpectedly.") if died else _described(trouble)
                job.post(Update(None, done=True, error=reason))
            job.finished = True
        self._stop_process()

    def _run_job(self, job: Job) -> None:
        pipe = self._live_pipe()
        pipe.send((job.work, job.args, current_language()))
        cancelled_at = None
        while not self._closing:
            if pipe.poll(_SECONDS_BETWEEN_LOOKS):
                job.post(pipe.recv())
                if job.finished:
                    return
            if job.cancelled and cancelled_at is None:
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
            job, args, language = pickle.loads(message)
            if language != current_language():
                load_language(language)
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
