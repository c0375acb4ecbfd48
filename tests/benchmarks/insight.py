"""How soon Inspect and Suggest answer, in CPU time: python -m tests.benchmarks.insight [aims]

With `aims`: how often each of Suggest's aims finds something in the shipped levels, and how soon.
"""

import statistics
import sys
import time
from functools import partial

from mazeblocks import generate, solve
from mazeblocks.core.inspection import inspections
from mazeblocks.core.level import revised
from mazeblocks.core.solution import Budget
from mazeblocks.core.suggestions import Aim, suggestions
from mazeblocks.store.disk import shipped_levels_folder
from mazeblocks.store.files import read_level
from mazeblocks.store.world_files import levels_under

FIRST_SUGGESTION_TARGET = 2.0
LIMIT = 5.0
FAMILIES = {
    "powered 3x3": ([3, 4, 5, 6, 7, 8], {"powered": True}),
    "swap 3x3": ([3, 4], {}),
    "shift 3x3": ([3], {"movement": "shift"}),
    "mould 3x3": ([3], {"kind": "forge"}),
    "cloud 3x3": ([3], {"kind": "cloud"}),
}


def timed(work, level):
    began = time.process_time()
    for report in work(level, Budget(stop=lambda: time.process_time() - began > LIMIT)):
        yield time.process_time() - began, report


def measure(level):
    *_, (inspected, _) = timed(inspections, level)
    reports = list(timed(suggestions, level))
    first = next((seconds for seconds, report in reports if report.best), float("inf"))
    seconds, last = reports[-1]
    return inspected, first, seconds, last.tried / last.edits


def aims_for(level):
    return {
        "harder": Aim("harder"),
        "easier": Aim("easier"),
        "fewer solutions": Aim("fewer"),
        "par + 1": Aim("par", level.par + 1),
        "par - 1": Aim("par", level.par - 1),
        "harder, kept": Aim("harder", keep=level.solution),
        "easier, kept": Aim("easier", keep=level.solution),
        "fewer, kept": Aim("fewer", keep=level.solution),
    }


def measure_aims(count=36):
    shipped = [one for one in map(read_level, levels_under(shipped_levels_folder())) if (one.par or 0) > 1]
    outcomes = {}
    for level in (shipped[number * len(shipped) // count] for number in range(count)):
        level = revised(level, solution=level.solution or solve(level).moves)
        for name, aim in aims_for(level).items():
            reports = timed(partial(suggestions, aim=aim), level)
            first = next(((seconds, report) for seconds, report in reports if serves(aim, report)), None)
            if first or aim.goal != "fewer" or not has_one_solution(level):
                outcomes.setdefault(name, []).append(first and first[0])
    for name, firsts in outcomes.items():
        found = sorted(seconds for seconds in firsts if seconds is not None)
        print(
            f"{name}: found in {len(found)} of {len(firsts)} levels within {LIMIT:g} s; "
            f"median {statistics.median(found):.2f} s, at most {found[-1]:.2f} s"
        )


def serves(aim, report):
    """A par that is only nearer does not count."""
    return any(aim.goal != "par" or one.depth.par == aim.par for one in report.best)


def has_one_solution(level):
    return next((known.solutions for _, known in timed(inspections, level) if known.solutions), None) == 1


def measure_families():
    for family, (pars, options) in FAMILIES.items():
        levels = [generate(3, 3, par, seed=seed, **options) for par in pars for seed in range(2)]
        inspected, first, whole, share = zip(*map(measure, levels), strict=True)
        print(
            f"{family}, {len(levels)} boards: inspect at most {max(inspected):.2f} s; first suggestion "
            f"median {statistics.median(first):.2f} s, at most {max(first):.2f} s; every edit median "
            f"{statistics.median(whole):.1f} s, and at least {min(share):.0%} of them within {LIMIT:g} s",
            flush=True,
        )
        assert not options.get("powered") or max(first) < FIRST_SUGGESTION_TARGET


if __name__ == "__main__":
    measure_aims() if "aims" in sys.argv else measure_families()
