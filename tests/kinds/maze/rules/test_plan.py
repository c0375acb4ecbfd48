"""Each step of a plan is checked against plain replay and brute force, as `Game.explain` gives it."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from mazeblocks import Game, load_level
from mazeblocks.core.grid import Cell
from mazeblocks.core.history import History
from mazeblocks.core.kind import level_from_table
from mazeblocks.core.plan import explanation
from mazeblocks.core.puzzle import Moved
from mazeblocks.core.solution import Solution
from mazeblocks.kinds.maze.rules.lamplight import stranded
from tests.support.campaign import WORLDS
from tests.support.commands import run

ROOMS = ["N", "E", "NS", "EW", "NE", "ES", "SW", "NW", "NES", "ESW", "NSW", "NEW"]
SMALL_MAZES = [
    entry.level
    for world in WORLDS
    for entry in world.entries
    if entry.level.kind == "maze" and len(entry.level.rooms.items) <= 12 and entry.level.par <= 7
]


def milestones(puzzle, state):
    details = puzzle.details(state)
    return puzzle.status(state), details.get("stops"), details.get("keys")


class Replay:
    """The solution as far as its first milestone, with every room followed."""

    def __init__(self, game):
        self.level, self.puzzle = game.level, game._history.puzzle
        self.states, self.moved = [game._history.now.state], []
        self.solution = game._session.solutions.get(self.states[0]).moves
        self.trails = {str(cell): [str(cell)] for cell in game.level.rooms.cells()}
        for move in self.solution or ():
            turn = self.puzzle.play(self.states[-1], move)
            goes = {str(one.source): str(one.target) for one in turn.events if isinstance(one, Moved)}
            for trail in self.trails.values():
                trail.append(goes.get(trail[-1], trail[-1]))
            self.states.append(turn.state)
            self.moved.append(set(goes))
            if milestones(self.puzzle, turn.state) != milestones(self.puzzle, self.states[0]):
                break

    def details(self, number):
        return self.puzzle.details(self.states[number])

    def after(self, states):
        return {self.puzzle.play(one, move).state for one in states for move in self.puzzle.legal_moves(one)}

    def has_reached(self, state, cell):
        details, letter = self.puzzle.details(state), self.level.gate_keys.get(cell_named(cell))
        if letter and letter not in self.details(0)["keys"]:
            return letter in details["keys"]
        return len(details["stops"]) < len(self.details(0)["stops"]) and self.details(0)["stops"][0] == cell

    def route(self, cells):
        board, now = self.puzzle.board(self.states[-1]), self.details(0)
        assert cells[0] == now.get("orb", str(self.level.start))
        for here, there in pairwise(map(cell_named, cells)):
            assert here.side_towards(there).name in board[here.y][here.x]
            assert there.side_towards(here).name in board[there.y][there.x]
            assert self.level.gates.get(there) in (None, *now.get("keys", ()))
        is_win = cells[-1] == str(self.level.goal) and self.puzzle.status(self.states[-1]) == "won"
        assert is_win or self.has_reached(self.states[-1], cells[-1])
        self.cells = cells

    def bring(self, room, to):
        assert room != to == self.trails[room][-1]
        assert to in self.cells

    def borrow(self, room):
        assert (room in self.cells, self.trails[room][-1], len(set(self.trails[room])) > 1) == (
            True,
            room,
            True,
        )

    def light(self, cell):
        assert self.level.powered
        lit = "lit" if self.level.lamp else "reached"
        assert cell not in self.details(0)[lit]
        assert any(cell in moved and cell in self.details(at)[lit] for at, moved in enumerate(self.moved))

    def ice(self, cell):
        assert len(set(self.trails[cell])) > 1
        for move in self.puzzle.legal_moves(self.states[0]):
            turn = self.puzzle.play(self.states[0], move)
            goes = {str(one.source): str(one.target) for one in turn.events if isinstance(one, Moved)}
            if self.trails[cell][-1] != goes.get(cell, cell) in self.puzzle.details(turn.state)["frozen"]:
                return
        pytest.fail("no move freezes it in the wrong place")

    def wait(self, cell):
        assert self.has_reached(self.states[-1], cell)
        layer = {self.states[0]}
        for _ in range(len(self.moved) - 1):
            layer = self.after(layer)
            if any(self.has_reached(state, cell) for state in layer):
                return
        pytest.fail("it cannot be reached sooner")

    def move(self, move):
        assert move == self.solution[0]

    def stranded(self, cells):
        seen, layer = set(), {self.states[0]}
        while layer and len(seen) < 500:
            seen |= layer
            for state in layer:
                assert self.puzzle.status(state) == "playing"
                for move in self.puzzle.legal_moves(state):
                    events = self.puzzle.play(state, move).events
                    assert not {str(one.source) for one in events if isinstance(one, Moved)} & set(cells)
            layer = self.after(layer) - seen


def cell_named(name):
    return Cell(*map(int, name.split(",")))


def check(game):
    steps = game.explain()
    replay, said = Replay(game), [step["say"] for step in steps]
    for step in steps:
        getattr(replay, step["say"])(**{key: step[key] for key in step.keys() - {"say", "text"}})
    if replay.solution:
        assert (said[0], said[-1], len(said) <= 5) == ("route", "move", True)
    else:
        assert said in ([], ["stranded"])
    return said


@pytest.mark.parametrize("part", range(4))
def test_every_step_is_true_after_any_moves_undos_and_resets(part):
    luck, said = Random(part), Counter()
    for level in SMALL_MAZES[part::4]:
        game = Game(level)
        for _ in range(7):
            said.update(check(game))
            if (roll := luck.random()) < 0.1 or not game.legal_moves():
                game.reset()
            elif roll < 0.25:
                game.undo()
            else:
                game.play((roll < 0.55 and game.hint()) or luck.choice(game.legal_moves()))
    assert set(said) >= {"route", "bring", "light", "borrow", "wait", "ice", "move"}


def random_maze(luck):
    width, height = luck.choice([(3, 2), (3, 3), (4, 2)])
    cells = luck.sample([f"{x},{y}" for x in range(width) for y in range(height)], 6)
    rooms = [" ".join(luck.choices(ROOMS, k=width)) for _ in range(height)]
    extras = [
        {"stops": [cells[2]]},
        {"keys": [f"{cells[3]}:A"], "gates": [f"{cells[4]}:A"]},
        {"locked": [cells[5]]},
        {"lamp": cells[5], "powered": True},
    ]
    table = {"rooms": rooms, "start": cells[0], "goal": cells[1], "powered": luck.random() < 0.9}
    for extra in [*extras, {"movement": "shift"}]:
        table |= extra if luck.random() < 0.35 else {}
    if "stops" not in table and luck.random() < 0.5:
        table["frost"] = [cells[2]]
    return level_from_table(table)


@pytest.mark.parametrize("moves_to_try", [0, 600])
def test_every_step_is_true_on_random_boards_and_at_their_dead_ends(monkeypatch, moves_to_try):
    monkeypatch.setattr(stranded, "_MOST_MOVES_TRIED", moves_to_try)
    luck = Random(moves_to_try)
    said = Counter(say for _ in range(150) for say in check(Game(random_maze(luck))))
    assert min(said[say] for say in ("route", "light", "stranded")) >= 10


def test_scaffold_is_told_in_five_steps():
    told = run("explain", "scaffold", "--json").json
    assert told["steps"] == Game(load_level("scaffold")).explain()
    assert (told["status"], told["moves"]) == ("optimal", run("solve", "scaffold", "--json").json["moves"])
    assert [[*step.values()][:-1] for step in told["steps"]] == [
        ["route", ["2,2", "1,2", "1,1", "1,0"]],
        ["bring", "0,0", "1,0"],
        ["light", "0,0"],
        ["borrow", "1,2"],
        ["move", "0,2:E"],
    ]
    assert "bring    0,0 to 1,0 This room ends up here." in run("explain", "scaffold").out


@pytest.mark.parametrize("moves_to_try", [0, 10_000])
def test_a_dead_end_names_its_stranded_rooms_with_or_without_a_search(monkeypatch, moves_to_try):
    monkeypatch.setattr(stranded, "_MOST_MOVES_TRIED", moves_to_try)
    outcome = run("explain", "ebbing-glow", "1,1:E", "2,1:S", "0,2:E", "--json")
    assert (outcome.status, outcome.json["status"], outcome.json["moves"]) == (1, "unsolvable", None)
    assert [(step["say"], step["cells"]) for step in outcome.json["steps"]] == [
        ("stranded", ["0,0", "0,1", "0,2"])
    ]


def test_a_won_position_has_no_steps_and_a_refused_move_is_named():
    assert run("explain", "classic", "1,0:S", "0,1:E", "--json").json == {
        "status": "optimal",
        "moves": [],
        "steps": [],
    }
    assert "move 1" in run("explain", "scaffold", "0,0:E").err


@pytest.mark.parametrize("level", SMALL_MAZES[::3], ids=lambda level: level.name)
def test_the_route_stays_until_it_is_reached_by_a_player_who_follows_it(level):
    game = Game(level)
    route, before = game.explain()[0], milestones(game._history.puzzle, game._history.now.state)
    while milestones(game._history.puzzle, game._history.now.state) == before:
        steps = game.explain()
        assert steps[0] == route
        game.play(steps[-1]["move"])


def test_a_plan_without_a_proof_says_so():
    history = History(load_level("classic"))
    steps = explanation(history, Solution.bounded(["0,0:E", "0,0:E", "1,0:S", "0,1:E"], 1))
    assert steps[-1]["text"].endswith("not proved shortest.")


@pytest.mark.parametrize(
    ("level", "say"), [("copper-cross", "fill"), ("first-blow", "form"), ("supercell", "release")]
)
def test_the_other_kinds_have_one_step_and_the_move(level, say):
    steps = run("explain", level, "--json").json["steps"]
    assert ([step["say"] for step in steps], bool(steps[0]["cells"])) == ([say, "move"], True)
    assert steps == Game(load_level(level)).explain()


def test_a_room_that_one_ready_move_brings_is_left_out():
    assert [step["say"] for step in Game(load_level("classic")).explain()] == ["route", "move"]
