"""Measures the shift solver and hints. From the checkout: python -m tests.benchmarks.shifting

Times are CPU seconds of one core. The exit status is 1 if an answer is wrong or a target is missed.
"""

import argparse
import sys
from statistics import median

from mazeblocks import Game
from mazeblocks.core.dice import Dice
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds._shifting.rules.puzzle import ShiftPuzzle
from mazeblocks.play.solving import generate
from mazeblocks.store.library import shipped_worlds
from tests.benchmarks.timing import budget_of, timed

LEAST_RATIO, SLOWEST_HINT = 3, 1.0


def compare(boards, patience):
    """A general search that is cut off counts with the time that it had, so the ratio is a lower bound."""
    print(
        "| Par | Shift solver, median | General search, median | Cut off | Least ratio |",
        "|---" * 5 + "|",
        sep="\n",
    )
    good = True
    for par in (5, 6, 7):
        times, cut_off = [], 0
        for seed in range(boards):
            maze = rules_of(generate(4, 4, par, seed=seed, movement="shift"))
            ours, fast = timed(best_answer, maze.search(maze.first_state, Budget()))
            plain, slow = timed(best_answer, breadth_first(maze, maze.first_state, budget_of(patience)))
            good &= ours.par == par and (plain.par == par if plain.proved else plain.lower_bound <= par)
            cut_off += not plain.proved
            times.append((fast, slow))
        fast, slow = (median(column) for column in zip(*times, strict=True))
        ratio = min(slow / fast for fast, slow in times)
        print(f"| {par} | {fast:.3f} s | {slow:.2f} s | {cut_off} of {boards} | {ratio:.0f}x |", flush=True)
        good &= ratio >= LEAST_RATIO
    return good


def shifting_levels():
    entries = (entry for world in shipped_worlds() for entry in world.entries)
    return [entry for entry in entries if isinstance(rules_of(entry.level), ShiftPuzzle)]


def hints():
    """Every hint on the way from each shipped level's start to its win."""
    waits = []
    for entry in shifting_levels():
        game = Game(entry.level)
        while game.status == "playing":
            move, seconds = timed(game.hint, 600)
            game.play(move)
            waits.append((seconds, entry.id))
    return report("hints", waits)


def first_way(puzzle, state):
    return next(answer.moves for answer in puzzle.search_for_hint(state, Budget()) if answer.moves)


def scrambles(count):
    """The first way that works, which is what a hint falls back on."""
    waits, longest, good = [], 0, True
    for entry in shifting_levels():
        puzzle = rules_of(entry.level)
        for seed in range(count):
            state = puzzle.after_moves(puzzle.first_state, puzzle.scramble(puzzle.first_state, Dice(seed)))
            solution, seconds = timed(first_way, puzzle, state)
            waits.append((seconds, entry.id))
            longest = max(longest, len(solution))
            good &= not puzzle.has_par or puzzle.status(puzzle.after_moves(state, solution)) == "won"
    return report(f"scrambles, with ways of up to {longest} moves", waits) and good


def report(what, waits):
    slowest, where = max(waits)
    middle = median(seconds for seconds, _ in waits)
    print(f"{len(waits)} {what}: median {middle:.4f} s, slowest {slowest:.2f} s ({where})")
    return slowest <= SLOWEST_HINT


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=3, help="for each par")
    parser.add_argument("--patience", type=float, default=5, help="seconds for each general search")
    parser.add_argument("--scrambles", type=int, default=30, help="of each shipped level")
    options = parser.parse_args()
    return int(not all([hints(), scrambles(options.scrambles), compare(options.boards, options.patience)]))


if __name__ == "__main__":
    sys.exit(main())
