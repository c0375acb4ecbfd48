from itertools import islice

import pytest

from mazeblocks.core.generation import Candidate, climb


def climbed(scores, *arguments, **options):
    """The boards that a climb from score 0 passes through. Each edit's board is its number, from 1."""
    edits = (None if score is None else Candidate(number, score) for number, score in enumerate(scores, 1))
    steps = climb(Candidate(0, 0), lambda _here: next(edits), *arguments, **options)
    return [board for board, _score in islice(steps, len(scores))]


def test_a_climb_keeps_edits_that_are_no_worse():
    assert climbed([1, 0, None, 1, 2]) == [1, 1, 1, 4, 5]


@pytest.mark.parametrize(("patience", "steps"), [(1, 1), (2, 4), (lambda score: 2 + score, 5)])
def test_a_climb_ends_after_so_many_edits_without_a_gain(patience, steps):
    assert len(climbed([0, 1, 1, 1, 1, 1, 1], patience)) == steps


def test_a_climb_that_keeps_worse_edits_counts_from_its_best():
    assert climbed([3, 1, 2, 3, 4], 3, keep_worse=True) == [1, 2, 3, 4]
