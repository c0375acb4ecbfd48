"""Random shifting boards, and the three moves written out again as plainly as possible."""

from hypothesis import reject
from hypothesis import strategies as st

from mazeblocks import LevelError
from mazeblocks.core.kind import level_from_table
from mazeblocks.kinds.maze.rules.rooms import NAMES

OFFSETS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def forge(metals, **keys):
    """Rows are written with spaces between them, and nothing between their letters."""
    grids = {"metals": metals} | ({"mould": keys.pop("mould")} if "mould" in keys else {})
    rows = {key: [list(row) for row in grid.split()] for key, grid in grids.items()}
    return level_from_table({"kind": "forge", **rows, **keys})


@st.composite
def _boards(draw, pieces, longest, shortest=1):
    width, height = draw(st.integers(2, longest)), draw(st.integers(shortest, longest))
    grid = [[draw(st.sampled_from(pieces)) for _ in range(width)] for _ in range(height)]
    cells = [(x, y) for y in range(height) for x in range(width)]
    inner = [(x, y) for x, y in cells if 0 < x < width - 1 and 0 < y < height - 1]
    locked = draw(st.sets(st.sampled_from(cells), max_size=2))
    pivots = draw(st.sets(st.sampled_from(inner), max_size=2)) if inner else set()
    free, fused = set(cells) - locked - pivots, []
    for (x, y), side in draw(
        st.lists(st.tuples(st.sampled_from(cells), st.sampled_from("NESW")), max_size=5)
    ):
        if (pair := {(x, y), (x + OFFSETS[side][0], y + OFFSETS[side][1])}) <= free:
            free -= pair
            fused.append(f"{x},{y}:{side}")
    return grid, {"locked": sorted(locked), "pivots": sorted(pivots), "fused": fused}


@st.composite
def shift_mazes(draw, longest=5):
    rooms, fittings = draw(_boards([name for name in NAMES if len(name) > 1], longest))
    return level_from_table({"movement": "shift", "rooms": rooms, **fittings})


@st.composite
def moulds(draw, longest=5):
    metals, fittings = draw(_boards("ICB", longest))
    deck = iter(draw(st.permutations([metal for row in metals for metal in row])))
    mould = [[draw(st.sampled_from([next(deck), "."])) for _ in row] for row in metals]
    return level_from_table({"kind": "forge", "metals": metals, "mould": mould, **fittings})


@st.composite
def rounds(draw):
    metals, fittings = draw(_boards("ICBSGT", 6, shortest=3))
    letters = draw(st.permutations([metal for row in metals for metal in row]))
    keys = {
        "stacks": [f"{letters[at]}/{letters[at + 1]}" for at in range(draw(st.integers(0, 5)))],
        "slots": draw(st.integers(1, 4)),
        "stack_height": [2, draw(st.integers(2, 5))],
        "stack_width": [1, draw(st.integers(1, 3))],
        "seed": draw(st.integers(0, 999)),
        "marks": 6,
    }
    try:
        return level_from_table({"kind": "forge", "metals": metals, **fittings, **keys})
    except LevelError:
        reject()


class NaiveBoard:
    """Pieces are known by the cell that they start on, and pairs by their two pieces."""

    def __init__(self, level, size):
        self.width, self.height = size
        self.place = {(x, y): (x, y) for y in range(self.height) for x in range(self.width)}
        self.pivots, self.fixed = level.pivots, level.locked | level.pivots
        ends = [(link.cell, link.cell.step(link.side)) for link in level.fused]
        self.partner = {**dict(ends), **{second: first for first, second in ends}}

    def play(self, cell, verb):
        """False if the move is refused."""
        at = {place: piece for piece, place in self.place.items()}
        if verb == "flip":
            other = self.partner.get(at[cell])
            moved = {} if other is None else {at[cell]: self.place[other], other: cell}
        elif verb in OFFSETS:
            moved = self._shifted(at[cell], *OFFSETS[verb])
        else:
            ring = [(cell[0] + dx, cell[1] + dy) for dx, dy in OFFSETS.values()][:: 1 if verb == "cw" else -1]
            if cell not in self.pivots or any(at[arm] in self.partner for arm in ring):
                return False
            moved = {at[arm]: ring[(place + 1) % 4] for place, arm in enumerate(ring)}
        if not moved or self.fixed & moved.keys():
            return False
        self.place |= moved
        return True

    def _shifted(self, piece, dx, dy):
        carried, axis = {piece}, 1 if dx else 0
        for _ in self.place:
            lines = {self.place[one][axis] for one in carried}
            carried = {one for one, place in self.place.items() if place[axis] in lines}
            carried |= {self.partner[one] for one in carried if one in self.partner}
        places = {one: self.place[one] for one in carried}
        return {one: ((x + dx) % self.width, (y + dy) % self.height) for one, (x, y) in places.items()}
