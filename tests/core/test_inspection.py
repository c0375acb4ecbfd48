"""Inspect, against a brute force that knows only the rules of play."""

import random
from collections import Counter

import pytest

from mazeblocks import LevelError, inspect, load_level
from mazeblocks.core.inspection import inspections
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.level import level_as_dict, revised, rules_of
from mazeblocks.core.solution import Budget
from mazeblocks.play.solving import inspect_job

ROOMS = ["NE", "ES", "SW", "NW", "EW", "NS", "NES", "NEW", "ESW", "NSW"]


def grid(dice, pieces, width, height):
    return [dice.choices(pieces, k=width) for _ in range(height)]


def maze(dice, **keys):
    return {"rooms": grid(dice, ROOMS, 3, 2), "locked": dice.sample(["0,0", "2,0", "2,1"], 1)} | keys


def mould(dice, size, **keys):
    metals = grid(dice, "IIC", *size)
    start = rules_of(level_from_table({"kind": "forge", "metals": metals, "mould": metals} | keys))
    state = start.first_state
    for _ in range(5):
        state = start.play(state, dice.choice(start.legal_moves(state))).state
    floor = [[dice.choice([metal] * 5 + ["."]) for metal in row] for row in start.board(state)]
    return {"kind": "forge", "metals": metals, "mould": floor} | keys


def cloud(dice):
    edges = dice.sample([f"{x},{y}:{side}" for x in range(3) for y in range(2) for side in "ES"], 6)
    walls = {"solid": [*edges[1:], "0,0:N", "1,0:N", "0,0:W"], "brittle": edges[:1]}
    blocks, target = grid(dice, "RRT...", 3, 2), {"water": dice.randint(1, 3)}
    return {
        "kind": "cloud",
        "blocks": blocks,
        "walls": walls,
        "target": target,
        "diagonal": dice.random() < 0.3,
    }


KINDS = {
    "swap": maze,
    "powered": lambda dice: maze(dice, powered=True),
    "stops and gates": lambda dice: maze(dice, stops=["0,1"], keys=["1,0:A"], gates=["2,0:A"]),
    "shift": lambda dice: maze(dice, movement="shift", locked=[], fused=["0,0:E"]),
    "mould": lambda dice: mould(dice, (3, 3), pivots=["1,1"], locked=["0,0"]),
    "fused mould": lambda dice: mould(dice, (3, 2), fused=["0,0:E"]),
    "cloud": cloud,
}


def seeded(kind, count):
    return [level_from_table(KINDS[kind](random.Random(seed))) for seed in range(count)]


def brute_force(level):
    puzzle = rules_of(level)
    layer, seen, par = Counter([puzzle.first_state]), set(), 0
    while layer:
        if won := [ways for state, ways in layer.items() if puzzle.status(state) == "won"]:
            return par, sum(won), len(won)
        seen.update(layer)
        earlier, layer, par = layer, Counter(), par + 1
        for state, ways in earlier.items():
            for move in puzzle.legal_moves(state):
                if (after := puzzle.play(state, move).state) not in seen:
                    layer[after] += ways
    return None, 0, 0


def each_without_a_piece(level):
    """Made from the file's keys, and not by the hooks that are being tested."""
    table = level_as_dict(level)
    for key, what in {
        "locked": "lock",
        "pivots": "pivot",
        "fused": "pair",
        "stops": "stop",
        "gates": "gate",
    }.items():
        for item in table.get(key, []):
            yield (
                f"{what} {item.removesuffix(':A')}",
                table | {key: [one for one in table[key] if one != item]},
            )
    for wall, edges in table.get("walls", {}).items():
        for edge in edges:
            yield f"wall {edge}", table | {"walls": table["walls"] | {wall: [e for e in edges if e != edge]}}
    rows = [line.split() for line in table.get("blocks", "").splitlines()]
    for y, row in enumerate(rows):
        for x in (x for x, block in enumerate(row) if block != "."):
            yield (
                f"block {x},{y}",
                table | {"blocks": [*rows[:y], [*row[:x], ".", *row[x + 1 :]], *rows[y + 1 :]]},
            )


def ending_of(level, moves):
    puzzle = rules_of(level)
    state = puzzle.after_moves(puzzle.first_state, moves)
    assert puzzle.status(state) == "won"
    return state


@pytest.mark.parametrize("kind", KINDS)
def test_every_measure_agrees_with_brute_force(kind):
    deep = 0
    for level in seeded(kind, 12):
        known, truth = inspect(level, float("inf")), brute_force(level)
        assert (known.par, known.ways, known.endings) == truth
        without = each_without_a_piece(level)
        idle = [name for name, table in without if brute_force(level_from_table(table))[:2] == truth[:2]]
        assert sorted(known.idle) == sorted(idle)
        assert len({ending_of(level, solution) for solution in known.way_to_each_ending}) == known.endings
        assert len({tuple(solution) for solution in known.first_ways if ending_of(level, solution)}) == min(
            known.ways, 100
        )
        assert (known.setback is None) == (level.kind != "maze")
        deep += (known.par or 0) > 1
    assert deep > 1


def test_what_the_budget_does_not_settle_is_none_and_the_rest_is_true():
    level = revised(load_level("classic"), locked=["2,2", "0,2"])
    truth, partial = inspect(level).as_json(), set()
    for work in (int(1.3**step) for step in range(40)):
        *_, known = inspections(level, Budget(work))
        assert all(value in (None, truth[key]) for key, value in known.as_json().items())
        partial.add(sum(value is None for value in known.as_json().values()))
    assert partial >= {6, 5, 1, 0}


def test_the_job_reports_par_before_the_solutions_and_a_round_is_refused():
    reports = []
    last = inspect_job(load_level("classic"), 60, report=reports.append, cancelled=lambda: False)
    assert [(one.par, one.ways) for one in reports[1:]] == [(last.par, None), (last.par, last.ways)]
    with pytest.raises(LevelError, match="instead of a par"):
        inspect(level_from_table({"kind": "forge", "metals": "I C\nC I\nI I"}))
