"""Control and direction characters, wherever they may be typed."""

import unicodedata
from functools import cache

import pytest

from mazeblocks import Game, IllegalMove, LevelError, load_level
from mazeblocks.core.level import revised
from mazeblocks.store.disk import portable
from mazeblocks.store.files import parse_level
from mazeblocks.store.library import shipped_worlds
from tests.support.screens import GameDriver

ODD = "\0\t\n\x1b\x1c\x1d\x1e\x1f\x7f\x85\x9b\u061c\u200f\u2028\u202e\u2067\ud800"
LEVELS = {
    "swap": 'rooms = "NS EW NS"',
    "shift": 'movement = "shift"\nrooms = "NS EW NS"',
    "lamplight": 'rooms = "NS EW NS EW"\nkeys = ["1,0:A"]\ngates = ["2,0:A"]',
    "mould": 'kind = "forge"\nmetals = "I C B"\nmould = "C I B"',
    "round": 'kind = "forge"\nmetals = ["C C I", "B C I"]\nstacks = ["C./IC"]',
    "cloud": None,
}


@cache
def level_of(kind):
    if LEVELS[kind]:
        return parse_level(LEVELS[kind])
    levels = (entry.level for world in shipped_worlds() for entry in world.entries)
    return next(level for level in levels if level.kind == kind)


@pytest.mark.parametrize("kind", LEVELS)
def test_a_move_with_one_is_played_as_it_reads_or_is_refused(kind):
    level = level_of(kind)
    move = Game(level).legal_moves()[0]
    (clean := Game(level)).play(move)
    for odd in (move[:at] + character + move[at:] for at in range(len(move) + 1) for character in ODD):
        game = Game(level)
        try:
            game.play(odd)
        except IllegalMove as refusal:
            told = str(refusal)
        else:
            told = ""
        assert told.isprintable()
        assert game.board == (Game(level) if told else clean).board


@pytest.mark.parametrize("line", ['start = "\\u001c0,0"', 'par = "2\\u001f"', 'locked = [["1", "\\u001d0"]]'])
def test_a_number_with_a_control_character_is_refused_by_its_key(line):
    with pytest.raises(LevelError, match=rf"{line.split()[0]}: found .*\\x1"):
        parse_level(f"{LEVELS['swap']}\n{line}")


def test_none_reaches_a_window_title_or_a_file_name():
    name = f"a{ODD[:-1]}b\u200cc"
    for text in GameDriver(revised(load_level("classic"), name=name)).shell.title, portable(name, "level"):
        assert [c for c in text if unicodedata.category(c) in ("Cc", "Cf", "Zl")] == ["\u200c"]
        assert text.endswith("b\u200cc")


@pytest.mark.parametrize("kind", LEVELS)
def test_a_level_turns_into_a_dict_and_back(kind):
    level = level_of(kind)
    assert dict(level)["name"] == level.name
    assert dict(level).keys() == level.model_dump(warnings=False).keys()
    assert type(level)(**dict(level)) == level
