"""Measures the lamplight solver and its hints. From the checkout: python -m tests.benchmarks.lamplight

Times are CPU seconds of one core. The exit status is 1 if an answer is wrong or a target is missed.
"""

import argparse
import resource
import sys
from statistics import median

from mazeblocks.core.dice import Dice
from mazeblocks.core.level import rules_of
from mazeblocks.core.search import best_answer, breadth_first
from mazeblocks.core.solution import Budget
from mazeblocks.kinds.maze.rules.measures import forces_setback
from mazeblocks.store.library import shipped_worlds
from tests.benchmarks.timing import budget_of, timed
from tests.support.lamplight import BENDS_AND_STRAIGHTS, random_level, shortest_solutions

LEAST_RATIO, MOST_MEGABYTES = 10, 500
QUICK_HINT = 0.3
LONGEST_OVERRUN = 0.25
SHAPES = [*BENDS_AND_STRAIGHTS * 4, 7, 11, 13, 14, 0]
MIXES = [
    {},
    {"stops": 1},
    {"keys": 1},
    {"locks": 1},
    {"movement": "shift"},
    {"movement": "shift", "stops": 1},
]
PIECES = {"lamp": [{"lamp": True}], "frost": [{"frost": 1}, {"frost": 2}, {"frost": 1, "lamp": True}]}


def boards(width, height, count, mixes=MIXES):
    dice = Dice(100 * width + height)
    for number in range(count):
        yield rules_of(
            random_level(dice, width, height, shapes=SHAPES, corners=True, **mixes[number % len(mixes)])
        )


def is_sound(maze, answer):
    return answer.moves is None or maze.is_won(maze.after_moves(maze.first_state, answer.moves))


def compare(options, mixes=MIXES):
    """Both searches are timed to the same point: a proof, or the last bound that the general one reached."""
    print(
        "| Board | Proved | Par, median | Median | Slowest | General search proved | Ratio |\n"
        + "|---" * 7
        + "|"
    )
    good = True
    for size in (3, 3), (4, 3), (4, 4), (5, 4), (5, 5):
        answers, waits, fast, slow, general_proofs = [], [], 0, 0, 0
        for maze in boards(*size, options.boards, mixes):
            state = maze.first_state
            plain, plain_seconds = timed(best_answer, breadth_first(maze, state, budget_of(options.patience)))
            ours, seconds = timed(best_answer, maze.search(state, budget_of(10)))
            answers.append(ours)
            waits.append(seconds)
            good &= is_sound(maze, ours)
            if plain.proved:
                good &= (ours.status, ours.par) == (plain.status, plain.par)
                general_proofs += 1
            else:
                good &= ours.moves is None or len(ours.moves) >= plain.lower_bound
                # The general search had not finished this depth, so the ratio is a lower bound.
                _, seconds = timed(maze.fewest_moves, state, Budget(), plain.lower_bound)
            fast, slow = fast + seconds, slow + plain_seconds
        print(
            f"| {size[0]}x{size[1]} | {sum(answer.proved for answer in answers)} of {len(answers)} "
            f"| {median(answer.par for answer in answers if answer.par)} | {median(waits):.3f} s "
            f"| {max(waits):.2f} s | {general_proofs} | {slow / fast:.0f}x |",
            flush=True,
        )
        good &= slow / fast >= LEAST_RATIO
    return good


def pieces(options):
    """The same for the lamp and for frost, alone and with the other mixes."""
    good = True
    for name, choices in PIECES.items():
        print(name)
        good &= compare(options, [mix | piece for piece in choices for mix in MIXES])
    return good


def large(options):
    good = True
    for side in 6, 8, 12, 32:
        for mix in (
            {},
            {"stops": 2, "keys": 1},
            {"movement": "shift"},
            {"powered": False, "stops": 2, "keys": 1},
            {"lamp": True},
            {"powered": False, "frost": 2},
        ):
            maze = rules_of(random_level(Dice(side), side, side, shapes=SHAPES, corners=True, **mix))
            answer, seconds = timed(best_answer, maze.search(maze.first_state, budget_of(options.limit)))
            found = len(answer.moves) if answer.moves else "?"
            print(f"{side}x{side} {mix}: {answer.status}, {answer.lower_bound} to {found}, {seconds:.2f} s")
            good &= is_sound(maze, answer) and seconds < options.limit + LONGEST_OVERRUN
    return good


def measures(options):
    def measured(maze):
        return forces_setback(maze, shortest_solutions(maze, Budget(), most=9))

    for size in (3, 3), (4, 3):
        waits = [timed(measured, maze)[1] for maze in boards(*size, 300)]
        print(f"Ways and setback to par 9 on {size[0]}x{size[1]}: median {1000 * median(waits):.1f} ms")
    return True


def hints(options):
    """From the end of random walks of up to twice par, which take in dead ends too."""
    dice, waits = Dice(1), []
    for entry in (entry for world in shipped_worlds() for entry in world.entries):
        if not getattr(entry.level, "powered", False):
            continue
        maze = rules_of(entry.level)
        for _ in range(options.positions):
            state = maze.first_state
            for _ in range(dice.below(2 * entry.level.par + 1)):
                after = (
                    maze.play(state, dice.pick(moves)).state if (moves := maze.legal_moves(state)) else state
                )
                state = state if maze.is_won(after) else after
            answer, seconds = timed(best_answer, maze.search_for_hint(state, budget_of(10)))
            waits.append((seconds if answer.proved else float("inf"), entry.id))
    if not waits:
        print("No shipped level is powered.")
        return False
    slow = sorted({level for seconds, level in waits if seconds > QUICK_HINT})
    share = sum(seconds <= QUICK_HINT for seconds, _ in waits) / len(waits)
    print(
        f"{len(waits)} hints in {len(waits) // options.positions} levels: {share:.1%} proved within "
        f"{QUICK_HINT} s, median {median(seconds for seconds, _ in waits):.4f} s, "
        f"slowest {max(waits)[0]:.2f} s. Slow in: {', '.join(slow) or 'none'}"
    )
    return not slow


def main():
    parts = {part.__name__: part for part in (compare, pieces, large, measures, hints)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)}; all by default")
    parser.add_argument("--boards", type=int, default=12, help="of each size")
    parser.add_argument("--patience", type=float, default=1, help="seconds for each general search")
    parser.add_argument("--limit", type=float, default=2, help="seconds for each large board")
    parser.add_argument("--positions", type=int, default=30, help="of each shipped level")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    good = [parts[name](options) for name in options.parts or parts]
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"Peak memory: {megabytes} MB")
    return int(not all(good) or megabytes > MOST_MEGABYTES)


if __name__ == "__main__":
    sys.exit(main())
