"""Measures the cloud's hints, solver and generator. From the checkout: python -m tests.benchmarks.cloud

Times are CPU seconds of one core. The exit status is 1 if a hint is slower than its target, or unproved.
"""

import sys
from statistics import median

from rich.console import Console
from rich.progress import track

from mazeblocks.core.errors import CannotGenerate
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.play.solving import generate
from mazeblocks.store.library import shipped_worlds
from tests.benchmarks.timing import timed
from tests.support.clouds import random_turns

HINT_TARGET = 0.5
RANDOM_GAMES = 8
REQUESTS = ((3, 3, 4), (5, 5, 8), (8, 8, 12), (16, 16, 10), (32, 32, 6), (2, 2, 30))


def positions(rules):
    """The start, the state after each first move, and those of some random games."""
    first = rules.first_state
    states = {first, *(rules.play(first, move).state for move in rules.legal_moves(first))}
    states |= {turn.state for seed in range(RANDOM_GAMES) for _, turn in random_turns(rules, seed)}
    return [state for state in states if state.status == "playing"]


def hints():
    entries = [entry for world in shipped_worlds() for entry in world.entries if entry.level.kind == "cloud"]
    times, proved, ours, plain = [], True, 0, 0
    for entry in track(entries, "Hints", console=Console(stderr=True), transient=True, auto_refresh=False):
        rules = rules_of(entry.level)
        for state in positions(rules):
            answer, seconds = timed(best_answer, rules.search_for_hint(state, Budget()))
            times.append((seconds, entry.id))
            proved &= answer.proved
        ours += timed(best_answer, rules.search(rules.first_state, Budget()))[1]
        plain += timed(best_answer, breadth_first(rules, rules.first_state, Budget()))[1]
    slowest, level = max(times)
    print(f"{len(times)} hints in {len(entries)} levels: median {median(t for t, _ in times):.4f} s")
    print(f"slowest {slowest:.3f} s ({level}), target {HINT_TARGET} s; all proved: {proved}")
    print(f"par of every level: {ours:.2f} s, {plain / ours:.1f} times as fast as the plain search")
    return proved and slowest <= HINT_TARGET


def attempt(width, height, par):
    try:
        generate(width, height, par, kind="cloud")
    except CannotGenerate as refusal:
        return str(refusal)
    return "made"


if __name__ == "__main__":
    met = hints()
    for request in REQUESTS:
        outcome, seconds = timed(attempt, *request)
        print("generate {}x{}, par {}:".format(*request), f"{seconds:.1f} s, {outcome}")
    sys.exit(not met)
