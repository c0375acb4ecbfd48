"""Processor time, which other work on the machine disturbs less than the clock."""

import time

from mazeblocks.core.solution import Budget


def timed(work, *arguments, **options):
    began = time.process_time()
    return work(*arguments, **options), time.process_time() - began


def budget_of(seconds):
    deadline = time.process_time() + seconds
    return Budget(stop=lambda: time.process_time() > deadline)
