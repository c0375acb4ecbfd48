"""Jobs for the worker's tests. They live here because the worker process must be able to import them."""

import os
import sys
import time


def count_to(last, *, report, cancelled):
    for number in range(last):
        report(number)
    return last


def run_until_cancelled(*, report, cancelled):
    while not cancelled():
        report(os.getpid())
        time.sleep(0.005)
    return "stale"


def spin_for_ever(*, report, cancelled):
    report(os.getpid())
    while True:
        pass


def describe_process(*, report, cancelled):
    return {"pid": os.getpid(), "packages": {name.partition(".")[0] for name in sys.modules}}


def die(*, report, cancelled):
    os._exit(3)


def divide_by_zero(*, report, cancelled):
    return 1 / 0


def pretend_to_record(attempt, theme, file, *, report, cancelled):
    file.write_text(" ".join([theme, *attempt.steps]))


def fail_to_record(attempt, theme, file, *, report, cancelled):
    return "the film is out."


def record_for_ever(attempt, theme, file, *, report, cancelled):
    report(0.5)
    time.sleep(600)
