"""Hypothesis strategies for levels."""

from hypothesis import strategies as st

from mazeblocks.core.kind import level_from_table
from mazeblocks.kinds.maze.rules.rooms import NAMES

_AWKWARD = st.sampled_from("\"'\\\r\n\t\0\x7f\u00a0\u202f\ufeff\u2028#[]. ")
_TEXT = st.text(st.characters(codec="utf-8") | _AWKWARD, max_size=20)


@st.composite
def mazes(draw, longest_side=4, labelled=False):
    width = draw(st.integers(1, longest_side))
    height = draw(st.integers(2 if width == 1 else 1, longest_side))
    cells = st.sampled_from([[x, y] for y in range(height) for x in range(width)])
    row = st.lists(st.sampled_from(NAMES), min_size=width, max_size=width)
    start, goal = draw(st.lists(cells, min_size=2, max_size=2, unique_by=tuple))
    table = {
        "rooms": draw(st.lists(row, min_size=height, max_size=height)),
        "start": start,
        "goal": goal,
        "locked": draw(st.lists(cells, max_size=3, unique_by=tuple)),
    }
    if labelled:
        table |= {
            "name": draw(_TEXT.filter(str.strip)),
            "author": draw(st.none() | _TEXT),
            "notes": draw(st.none() | _TEXT),
            "par": draw(st.none() | st.integers(0, 99)),
        }
    return level_from_table(table)
