"""Explaining against solving, in the shipped mazes: python -m tests.benchmarks.explaining [WALKS]

The positions are those along each maze's solution, and those of random walks of up to four moves from them.
"""

import sys
import time
from collections import Counter
from random import Random

from mazeblocks import solve
from mazeblocks.core.history import History
from mazeblocks.core.plan import explanation
from mazeblocks.play.hints import HINT_TIME_LIMIT
from mazeblocks.play.solving import solve_from
from tests.support.campaign import WORLDS

MOST_RATIO, MOST_SECONDS, LEAST_SHARE = 1.5, 0.3, 0.99


def positions(level, walks, luck):
    history = History(level)
    for move in solve(level).moves:
        yield history
        for _ in range(walks):
            walk = History.replayed(level, history.record())
            for _ in range(luck.randint(1, 4)):
                if walk.status == "playing" and (legal := walk.puzzle.legal_moves(walk.now.state)):
                    walk.play(luck.choice(legal))
            if walk.status == "playing":
                yield walk
        history.play(move)


def main(walks=1):
    times, said, luck = [], Counter(), Random(1)
    for entry in (entry for world in WORLDS for entry in world.entries if entry.level.kind == "maze"):
        for history in positions(entry.level, walks, luck):
            began = time.process_time()
            answer = solve_from(history.puzzle, history.now.state, HINT_TIME_LIMIT)
            solved = time.process_time()
            steps = explanation(history, answer)
            times.append((time.process_time() - began, solved - began, entry.id))
            said.update({answer.status, *(step["say"] for step in steps)})
    ratio = sum(whole for whole, _, _ in times) / sum(solving for _, solving, _ in times)
    share = sum(whole <= MOST_SECONDS for whole, _, _ in times) / len(times)
    print(f"{len(times)} positions: {dict(said)}")
    print(f"explaining takes {ratio:.2f} times as long as solving; {share:.1%} are within {MOST_SECONDS} s")
    print("slowest: {:.2f} s, of which solving {:.2f} s, in {}".format(*max(times)))
    print(
        "longest after the solver: {:.3f} s, in {}".format(
            *max((whole - part, at) for whole, part, at in times)
        )
    )
    return ratio <= MOST_RATIO and share >= LEAST_SHARE


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
