"""Prints a table of daily boards, a line a day from a Monday on. The shipped table must never be replaced."""

import argparse
from collections.abc import Iterator
from itertools import cycle, islice

from content.daily.week import WEEK, find_board
from mazeblocks.core.dice import Dice
from mazeblocks.store.daily.boards import SYMMETRIES, DailyBoard


def boards(seed: int) -> Iterator[DailyBoard]:
    """No board is another one turned or mirrored, and none looks the same in two of its symmetries."""
    dice, seen = Dice(seed), set[str]()
    for wanted in cycle(WEEK):
        views: set[str] = set()
        while len(views - seen) < SYMMETRIES:
            board = find_board(wanted, dice)
            views = {board.seen(symmetry).line for symmetry in range(SYMMETRIES)}
        seen |= views
        yield board


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m daily", description=__doc__)
    parser.add_argument("weeks", type=int, choices=range(1, 10_000), metavar="WEEKS")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    for board in islice(boards(asked.seed), asked.weeks * len(WEEK)):
        print(board.line, flush=True)


if __name__ == "__main__":
    main()
