"""Measures the maze solver. From the checkout: python -m tests.benchmarks.solver [PART ...]

Times are CPU seconds of one core. The exit status is 1 if an answer is wrong or a target is missed.
"""

import argparse
import json
import resource
import sys
import time
import tomllib
from collections import Counter
from itertools import product
from pathlib import Path
from statistics import median

from rich.console import Console
from rich.progress import track

from mazeblocks.core.dice import Dice
from mazeblocks.core.generation import Request
from mazeblocks.core.grid import Grid
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.generator import generate
from mazeblocks.kinds.maze.rules.puzzle import Maze
from mazeblocks.store.library import shipped_worlds
from mazeblocks.store.places import load_level
from tests.support.random_mazes import MIXES, distances_from_won, mixed_maze, odd_maze, wins

BOARDS = Path(__file__).parents[1] / "fixtures" / "par-benchmark.json"
TARGETS = {0.1: 44, 1: 53, 10: 55}  # seconds: boards proved
CLASSIC_TABLE = [23_512, 101_856, 149_910, 75_909, 11_460, 233]


def progress(items, what):
    return track(items, what, console=Console(stderr=True), transient=True, auto_refresh=False)


def timed(maze, limit, state=None, *, reference=False, on_progress=None):
    state, began = state or maze.first_state, time.process_time()
    budget = Budget(stop=lambda: time.process_time() - began >= limit)
    answers = breadth_first(maze, state, budget) if reference else maze.search(state, budget)
    return best_answer(answers, on_progress), time.process_time() - began


def spread_of(seconds):
    return f"of {len(seconds)}, median {median(seconds) * 1e3:.1f} ms, worst {max(seconds) * 1e3:.0f} ms"


def proved_within(what, runs, limits=TARGETS):
    counts = {limit: sum(answer.proved and seconds <= limit for answer, seconds in runs) for limit in limits}
    print(
        f"{what}: of {len(runs)},", ", ".join(f"{count} within {limit} s" for limit, count in counts.items())
    )
    return counts


def boards(options):
    """The 60 benchmark boards, beside breadth-first search."""
    cases = json.loads(BOARDS.read_bytes())
    mazes = [rules_of(level_from_table(tomllib.loads(case["level"]))) for case in cases]
    runs = [timed(maze, 10) for maze in progress(mazes, "Solver")]
    counts = proved_within("Solver", runs)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Peak memory: {peak:.0f} MB")
    right = True
    for case, maze, (answer, seconds) in zip(cases, mazes, runs, strict=True):
        right &= wins(maze, answer.moves) and answer.lower_bound <= case["best_known"]
        right &= len(answer.moves) >= case["lower_bound"]
        if seconds > 1:
            print(f"  {case['name']}: {len(answer.moves)} moves, {answer.status}, {seconds:.1f} s")
    slow_runs = [
        timed(maze, options.reference_limit, reference=True) for maze in progress(mazes, "Reference")
    ]
    proved_within(
        "Breadth-first", slow_runs, [limit for limit in TARGETS if limit <= options.reference_limit]
    )
    both = [(fast, slow) for fast, slow in zip(runs, slow_runs, strict=True) if slow[0].proved]
    ratio = sum(slow[1] for _, slow in both) / sum(fast[1] for fast, _ in both)
    print(f"On the boards that both proved, the solver is {ratio:.0f} times as fast")
    right &= all(fast[0].par == slow[0].par for fast, slow in both)
    return right and peak < 500 and all(counts[limit] >= least for limit, least in TARGETS.items())


def fresh(options):
    """Another 60 solvable boards of the same sizes and similar mixes."""
    dice, runs = Dice(options.seed), []
    for mix, side, _ in progress(list(product(MIXES, (4, 5, 6, 8), range(5))), "Fresh boards"):
        while (run := timed(mixed_maze(mix, side, side, dice), 10))[0].status == "unsolvable":
            pass
        runs.append(run)
    counts = proved_within("Fresh boards", runs)
    return all(counts[limit] >= least for limit, least in TARGETS.items())


def small(options):
    """3x3 boards of every sort."""
    dice = Dice(options.seed)
    timed(odd_maze(3, 3, dice), 10)  # imports the solver
    seconds = sorted(timed(odd_maze(3, 3, dice), 10)[1] for _ in progress(range(5_000), "3x3"))
    over = sum(time_taken > 0.02 for time_taken in seconds)
    print(f"3x3: {spread_of(seconds)}; {over} over 20 ms")
    return not over


def large(options):
    """32x32 boards: the first working solution, and how well a time limit holds."""
    dice, firsts, overruns = Dice(options.seed), [], []
    for mix, limit in progress(list(product(MIXES, (0.25, 0.5, 1, 2))), "32x32"):
        maze, began = mixed_maze(mix, 32, 32, dice), time.process_time()
        moves = next(answer.moves for answer in maze.search(maze.first_state, Budget()) if answer.moves)
        firsts.append(time.process_time() - began)
        if not wins(maze, moves):
            return False
        overruns.append(timed(maze, limit)[1] / limit - 1)
    print(f"32x32: a solution within {max(firsts):.2f} s; time limits overrun by at most {max(overruns):.1%}")
    return max(firsts) <= 2 and max(overruns) <= 0.1


def hints(options):
    """Scrambled positions of every shipped swap maze."""
    dice, seconds = Dice(options.seed), []
    puzzles = [rules_of(entry.level) for world in shipped_worlds() for entry in world.entries]
    for maze in progress([puzzle for puzzle in puzzles if type(puzzle) is Maze], "Hints"):
        state = maze.first_state
        for _ in range(50):
            for move in maze.scramble(state, dice):
                state = maze.play(state, move).state
            seconds.append(timed(maze, 10, state)[1])
    print(f"Hints: {spread_of(seconds)}")
    return max(seconds) < 0.5


def generator(options):
    """How long a new maze takes."""
    for side, par in ((4, 4), (6, 8), (32, 8)):
        seconds = []
        for seed in progress(range(options.seed, options.seed + 20), "Generating"):
            began = time.process_time()
            generate(side, side, Request(par, seed))
            seconds.append(time.process_time() - began)
        print(f"Generating {side}x{side}, par {par}: {spread_of(seconds)}")
    return True


def classic(_):
    """Every arrangement of the classic rooms, against a full table of distances."""
    maze = rules_of(load_level("classic"))
    pars, wrong = Counter(), 0
    for rooms, distance in progress(distances_from_won(maze).items(), "Classic"):
        par = best_answer(maze.search(Grid(3, 3, rooms), Budget())).par
        pars[par] += 1
        wrong += par != distance
    table = [pars[par] for par in range(6)]
    print(f"Classic arrangements by par: {table}, {wrong} wrong")
    return table == CLASSIC_TABLE and not wrong


def main():
    parts = {part.__name__: part for part in (boards, fresh, small, large, hints, generator, classic)}
    listing = "\n".join(f"  {name:10} {part.__doc__}" for name, part in parts.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=listing, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help="as listed below; all but classic unless given"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--reference-limit", type=float, default=10, help="breadth-first's seconds for each board"
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    failed = [name for name in options.parts or list(parts)[:-1] if not parts[name](options)]
    sys.exit(f"Missed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
