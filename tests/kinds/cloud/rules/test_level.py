import pytest
from hypothesis import given, settings

from mazeblocks import Game, LevelError, load_level
from mazeblocks.core.level import fingerprint, revised
from mazeblocks.store.files import level_text, parse_level
from mazeblocks.store.share import share_code
from tests.support.clouds import cloud, random_cloud, seeds
from tests.support.folders import FIXTURES

FORMAT_1 = FIXTURES / "format-1" / "cloud"
BOARD = 'kind = "cloud"\nblocks = ["R R", ". ."]\n'
TARGET = "[target]\nwater = 2\n"


@pytest.mark.parametrize(
    ("text", "key", "words"),
    [
        (f'{BOARD}{TARGET}[walls]\nsolid = ["1,0:S"]\ngate = ["1,1:N"]', "walls.gate", '"1,0:S" in solid'),
        (f'{BOARD}{TARGET}[walls]\nsolid = ["0,0:N", "0,0:n"]', "walls.solid", "one wall to an edge"),
        (f'{BOARD}{TARGET}[walls]\nsolid = ["2,0:W"]', "walls.solid", "off the 2x2 board"),
        (f'{BOARD}{TARGET}[walls]\nsolid = ["0,0:NE"]', "walls.solid", "expected an edge"),
        (f"{BOARD}{TARGET}[walls]\nsolid = [[0, 0]]", "walls.solid", "expected an edge"),
        (f'{BOARD}{TARGET}[walls]\nsolid = "0,0:N"', "walls.solid", "expected a list"),
        (f"{BOARD}{TARGET}[walls]\nspunge = []", "walls.spunge", 'did you mean "sponge"'),
        (f"{BOARD}{TARGET}[walls]\ndiagonal = true", "walls.diagonal", "move it above"),
        (f'{BOARD}walls = ["0,0:N"]\n{TARGET}', "walls", "expected a table"),
        (f"{BOARD}{TARGET}turns = 2", "target.turns", "move it above"),
        (BOARD, "target", "required"),
        (f"{BOARD}[target]", "target", "an amount of water, CO2 or heat"),
        (f"{BOARD}target = 2", "target", "expected a table"),
        (f"{BOARD}[target]\nwater = [3, 1]", "target.water", "runs backwards"),
        (f"{BOARD}[target]\nwater = [1, 2, 3]", "target.water", "a range such as"),
        (f"{BOARD}[target]\nheat = -1", "target.heat", "from 0"),
        (f"{BOARD}[target]\nCO2 = 1", "target.CO2", 'did you mean "co2"'),
        (f"{BOARD}turns = 0\n{TARGET}", "turns", "from 1"),
        (f"{BOARD}returns = 1\n{TARGET}", "returns", "true or false"),
        (f"{BOARD}diagonals = true\n{TARGET}", "diagonals", 'did you mean "diagonal"'),
    ],
)
def test_a_bad_level_names_its_key_and_what_would_do(text, key, words):
    with pytest.raises(LevelError) as refusal:
        parse_level(text, "bad.toml")
    assert (refusal.value.file, refusal.value.key) == ("bad.toml", key)
    assert words in str(refusal.value)


@pytest.mark.parametrize("word", ["Q", "R^^", ".^", "RR", "ı"])
def test_an_unknown_block_is_located(word):
    with pytest.raises(LevelError, match="expected a block") as refusal:
        cloud(f"R R/. {word}", solid="0,0:N")
    assert (refusal.value.key, refusal.value.row, refusal.value.column) == ("blocks", 2, 2)


def test_other_spellings_are_the_same_level():
    loose = 'kind = "Cloud"\nturns = "2"\nblocks = [["r^", "g"], ". , ."]\n'
    loose += 'walls = {gate = [], solid = [" 1, 1 : n", "1,0:w"]}\ntarget = {heat = 0, water = ["2", 2]}'
    assert parse_level(loose) == cloud("R^ G/. .", {"water": 2, "heat": 0}, solid="0,0:E 1,0:S", turns=2)


@settings(max_examples=30)
@given(seeds)
def test_a_level_survives_its_file_its_share_code_and_a_revision(seed):
    level = random_cloud(seed)
    assert parse_level(level_text(level)) == load_level(share_code(level)) == revised(level) == level


def test_format_1_still_opens():
    level = load_level(FORMAT_1 / "every-key.toml")
    assert load_level((FORMAT_1 / "share-code.txt").read_text()) == level
    assert fingerprint(level) == "17884a16bed0c7edd150bf68"
    assert (level.turns, level.diagonal, level.returns, len(level.walls)) == (9, True, True, 21)
    assert level.target == (("water", 4, 5), ("co2", 1, 1), ("heat", 0, 0))
    assert Game(level).board[3] == ["R", ".", "H", "R^", "G^"]
