import pytest

from mazeblocks import Game, IllegalMove
from mazeblocks.core.errors import MalformedMove
from mazeblocks.core.level import rules_of
from mazeblocks.play.solving import warnings_of
from tests.support.clouds import cloud, played, rows_of

BOX = "0,0:N 1,0:N 2,0:N 0,2:S 1,2:S 2,2:S 0,0:W 0,1:W 0,2:W 2,0:E 2,1:E 2,2:E"


@pytest.mark.parametrize(
    ("before", "walls", "move", "after"),
    [
        pytest.param("R . ./. . ./. . .", {}, "E", ". . R/. . ./. . .", id="a drop keeps falling"),
        pytest.param("R R ./. . ./. . .", {}, "E", "R . R/. . ./. . .", id="a blocked drop is left behind"),
        pytest.param(". . G/. . ./. . .", {}, "E", ". G ./. . ./. . .", id="gas rises one cell"),
        pytest.param("G^ . ./. . R^/. . .", {}, "E", ". . G^/. R^ ./. . .", id="reversed blocks"),
        pytest.param(". R ./R . ./. . .", {}, "SE", ". . ./. . R/. . R", id="left goes before right"),
        pytest.param("R . ./. . ./. . .", {"gate": "0,0:S"}, "SE", ". . ./. . ./. . R", id="a gate is open"),
        pytest.param(
            "R . ./. . ./. . .", {"brittle": "1,1:N 1,1:W"}, "SE", "R . ./. . ./. . .", id="a walled corner"
        ),
        pytest.param(
            "R . ./. . ./. . .", {"sponge": "1,1:N"}, "SE", ". . ./. . ./. . R", id="one far wall is passed"
        ),
        pytest.param(
            "R . ./. . ./. . .", {"straight": "0,0:E"}, "E", "R . ./. . ./. . .", id="straight wall"
        ),
        pytest.param(
            "R . ./. . ./. . .", {"diagonal": "0,0:E"}, "E", ". . R/. . ./. . .", id="diagonal wall"
        ),
        pytest.param(
            "R . ./. . ./. . .", {"trampoline": "1,0:E"}, "E", ". R^ ./. . ./. . .", id="a trampoline"
        ),
        pytest.param(
            "R . ./. . ./. . .",
            {"trampoline": "0,0:E", "sponge": "0,0:S"},
            "SE",
            ". . ./. . ./. . .",
            id="a sponge comes before a trampoline",
        ),
        pytest.param("O . ./D . ./. . .", {}, "E", ". . O/D . ./. . .", id="O and D straight"),
        pytest.param("O . ./D . ./. . .", {}, "SE", "O . ./. . ./. . D", id="O and D tilted"),
        pytest.param("T . ./. . ./. . .", {}, "E", ". T ./. . ./. . .", id="thick"),
        pytest.param(". R ./K . ./. . .", {}, "E", ". . R/. K ./. . .", id="sticky stops beside rain"),
        pytest.param("R P ./. P ./. . .", {}, "E", "R . P/. P ./. . .", id="pressed"),
        pytest.param(". . ./L D ./. . .", {}, "E", ". . ./. D ./. . L", id="a slider tries left first"),
        pytest.param(". . ./L D ./. D .", {}, "E", ". . L/. D ./. D .", id="and then right"),
        pytest.param(". . ./. D L^/. . .", {}, "E", ". . ./. D ./. L^ .", id="a rising slider's left"),
        pytest.param(
            ". . ./L . ./. . .",
            {"straight": "0,1:E"},
            "E",
            ". . ./L . ./. . .",
            id="no slide at its own wall",
        ),
    ],
)
def test_one_turn_in_a_closed_box(before, walls, move, after):
    assert rows_of(played(cloud(before, solid=BOX, tilts=True, **walls), move)) == after


def test_a_brittle_wall_holds_once_and_a_gate_lets_one_block_through():
    game = played(cloud("R . .", brittle="0,0:E", gate="1,0:E", solid="0,0:N 0,0:W 2,0:E"), "E")
    assert (rows_of(game), "0,0:E" in game.walls, game.walls["1,0:E"]) == ("R . .", False, "gate")
    for move in "NEW":
        game.play(move)
    assert (rows_of(game), game.walls["1,0:E"]) == (". . R", "solid")


def test_each_kind_adds_to_its_own_counter_and_ice_stays():
    game = played(cloud("R G H I"), "N")
    assert (rows_of(game), game.counters) == (". . . I", {"water": 1, "co2": 1, "heat": 1})


def test_a_block_returns_a_turn_later_and_only_to_an_empty_cell():
    game = played(cloud("R R", solid="0,0:N 1,0:N 0,0:S 1,0:S", returns=True), "E")
    assert (rows_of(game), game.queue, game.counters["water"]) == ("R .", [["1,0", "R"]], 1)
    game.play("N")
    assert (rows_of(game), game.queue, game.counters["water"]) == ("R R", [], 0)
    game = played(cloud(". R/. R", solid="1,0:E 1,1:S", returns=True), "E S")
    assert (rows_of(game), game.queue, game.counters["water"]) == (". ./. R", [["1,1", "R"]], 1)


def test_nothing_is_judged_before_the_first_move():
    game = Game(cloud("R .", {"water": 0}, solid="0,0:N"))
    assert (game.status, game.legal_moves()) == ("playing", ["N", "E", "W"])
    game.play("n")
    assert game.status == "won"


@pytest.mark.parametrize(
    ("rows", "water", "status"),
    [("R X", 1, "lost"), ("R .", 1, "won"), ("R R", 1, "lost"), ("R R", [1, 3], "won")],
)
def test_an_escape_beats_a_win_and_a_win_beats_the_turn_limit(rows, water, status):
    game = played(cloud(rows, {"water": water}, turns=1), "N")
    assert (game.status, game.legal_moves(), game.hint()) == (status, [], None)
    with pytest.raises(IllegalMove, match=f"level is {status}"):
        game.play("E")
    assert game.undo()
    assert game.status == "playing"


@pytest.mark.parametrize(
    ("move", "error", "words"),
    [
        ("S", IllegalMove, "points down already"),
        ("NE", IllegalMove, "cannot be tilted"),
        ("0,0:E", MalformedMove, "N, E, S, W"),
        ("", MalformedMove, "not a move"),
        (None, MalformedMove, "not a move"),
    ],
)
def test_a_refused_move_says_why(move, error, words):
    with pytest.raises(error, match=words):
        Game(cloud("R .")).play(move)


def test_there_is_no_scramble():
    with pytest.raises(IllegalMove, match="cannot be scrambled"):
        Game(cloud("R .")).scramble(1)


def test_pieces_that_need_diagonals_are_warned_of_without_them():
    assert warnings_of(cloud("D^ R", diagonal="0,0:N")) == [
        "A slant drop (D) never moves while diagonals are off.",
        "A diagonal wall is never a wall while diagonals are off.",
    ]
    assert len(warnings_of(cloud("O R", straight="0,0:N"))) == 2
    assert warnings_of(cloud("D O", straight="0,0:N", tilts=True)) == warnings_of(cloud("L R")) == []


def test_the_board_in_text():
    rules = rules_of(cloud("R^ .", {"water": [1, 2]}, solid="0,0:N 0,0:W", gate="1,0:E", turns=3))
    assert rules.draw(rules.first_state).splitlines() == [
        "·───·   ·",
        "│ R^  . o",
        "·   ·   ·",
        "o gate",
        "S down  water 0 of 1–2  turns left 3",
    ]
