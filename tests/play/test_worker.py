import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing

import psutil
import pytest

from mazeblocks import generate, load_level
from mazeblocks.core.history import History
from mazeblocks.core.kind import Difficulty
from mazeblocks.play import worker as worker_module
from mazeblocks.play.endless import PuzzleRequest, fresh_level_job
from mazeblocks.play.solving import solve_job
from mazeblocks.play.worker import Worker
from tests.support import jobs
from tests.support.folders import ROOT

PATIENCE = 30


@pytest.fixture(scope="module")
def worker():
    worker = Worker()
    yield worker
    worker.close()


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.002)
    return result


def finished(worker, work, *args):
    job = worker.submit(work, *args)
    while job.pending:
        wait_for(job.poll)
    assert not job.poll()
    return job


def outcome(job):
    return job.progress, job.result, job.error


def started(worker, work):
    """The job, and its process's id."""
    job = worker.submit(work)
    wait_for(job.poll)
    return job, job.progress


def process_of(worker):
    return finished(worker, jobs.describe_process).result


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_reports_come_in_order_and_then_the_result(worker):
    assert outcome(finished(worker, jobs.count_to, 5)) == (4, 5, None)


def test_cancelled_jobs_leave_their_process_to_the_next(worker):
    job, pid = started(worker, jobs.run_until_cancelled)
    for _ in range(50):
        job.cancel()
        job = worker.submit(jobs.run_until_cancelled)
    job.cancel()
    assert outcome(finished(worker, jobs.count_to, 0)) == (None, 0, None)
    assert process_of(worker)["pid"] == pid


def test_a_job_neither_waits_for_another_nor_ends_it():
    with closing(Worker()) as worker:
        long, first = started(worker, jobs.run_until_cancelled)
        short, second = started(worker, jobs.run_until_cancelled)
        short.cancel()
        assert process_of(worker)["pid"] == second != first
        assert finished(worker, jobs.die).error
        long.poll()
        assert wait_for(long.poll)
        assert (long.progress, long.done) == (first, False)
    assert (long.pending, has_ended(first)) == (False, True)


def test_a_cancelled_job_says_no_more(worker):
    job, _ = started(worker, jobs.run_until_cancelled)
    job.cancel()
    time.sleep(0.05)
    assert (worker.busy, job.pending, job.poll()) == (False, False, False)


def test_the_process_is_polite_and_has_no_engine(worker):
    process = process_of(worker)
    assert process["packages"].isdisjoint({"ursina", "panda3d"})
    assert psutil.Process(process["pid"]).nice() != psutil.Process().nice() or os.nice(0) == 19


def test_solving_and_generating(worker):
    history = History(load_level("classic"))
    assert finished(worker, solve_job, history.puzzle, history.now.state, PATIENCE).result.par == 2
    easy, impossible = (PuzzleRequest("swap", Difficulty(3, par)) for par in (2, 0))
    assert finished(worker, fresh_level_job, easy, 7, ()).result == generate(3, 3, 2, seed=7)
    assert finished(worker, fresh_level_job, impossible, 7, ()).error.startswith("Par must be")


@pytest.mark.parametrize(
    ("job", "cause"),
    [(jobs.divide_by_zero, "ZeroDivisionError"), (jobs.die, "stopped"), (lambda: 1, "lambda")],
)
def test_a_failed_job_gets_an_error_and_the_next_one_runs(worker, job, cause):
    failed = finished(worker, job)
    assert (failed.done, failed.progress) == (True, None)
    assert cause in failed.error
    assert outcome(finished(worker, jobs.count_to, 0)) == (None, 0, None)


def test_a_job_that_ignores_its_cancel_is_ended(worker, monkeypatch):
    job, pid = started(worker, jobs.spin_for_ever)
    job.cancel()
    monkeypatch.setattr(worker_module, "_SECONDS_TO_HEED_A_CANCEL", 0.01)
    assert process_of(worker)["pid"] != pid
    assert has_ended(pid)


@pytest.mark.skipif(sys.platform == "win32", reason="os.kill ends a process there")
def test_ctrl_c_is_left_to_the_game(worker):
    job, pid = started(worker, jobs.run_until_cancelled)
    os.kill(pid, signal.SIGINT)
    time.sleep(0.05)
    job.cancel()
    assert process_of(worker)["pid"] == pid


def test_submit_does_not_wait_for_the_job_to_be_sent(worker):
    class SlowToSend:
        def __reduce__(self):
            in_time.append(submitted.wait(PATIENCE))
            return int, (0,)

    submitted, in_time = threading.Event(), []
    job = worker.submit(jobs.count_to, SlowToSend())
    submitted.set()
    assert (wait_for(job.poll), job.result, in_time) == (True, 0, [True])


def test_closing_ends_a_running_job(worker):
    _, pid = started(worker, jobs.spin_for_ever)
    worker.close()
    assert wait_for(lambda: has_ended(pid))


GAME = """
import time
from mazeblocks.play.worker import Worker
from tests.support.jobs import spin_for_ever
worker = Worker()
job = worker.submit(spin_for_ever)
while not job.poll():
    time.sleep(0.01)
print(job.progress, flush=True)
input()
"""


@pytest.mark.parametrize("killed", [True, False])
def test_no_worker_outlives_its_game(killed):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", GAME], cwd=ROOT, **pipes) as game:
        pid = int(game.stdout.readline())
        if killed:
            game.kill()
        assert game.communicate(b"\n", timeout=PATIENCE) == (b"", b"")
    assert wait_for(lambda: has_ended(pid))
