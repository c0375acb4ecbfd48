"""How soon Inspect and Suggest answer, in CPU time: python -m tests.benchmarks.insight"""

import statistics
import time

from mazeblocks import generate
from mazeblocks.core.inspection import inspections
from mazeblocks.core.solution import Budget
from mazeblocks.core.suggestions import suggestions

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


if __name__ == "__main__":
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
