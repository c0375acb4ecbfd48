import codecs
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mazeblocks import Level, LevelError, load_level, save_level
from mazeblocks.core.level import revised
from mazeblocks.store.disk import shipped_levels_folder
from mazeblocks.store.files import level_text, parse_level, read_level
from mazeblocks.store.toml_text import parse_table, table_text
from tests.support.strategies import mazes

CLEAN = 'name = "Café"\npar = 1\nrooms = """\nES  EW  .\nNW  NS  NESW\n"""\nstart = "0,1"\nlocked = ["2,0"]\n'
ROOMS = '"""\nES  EW  .\nNW  NS  NESW\n"""'
TINY = 'rooms = "E W"\n'

SPELLINGS = {
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 little-endian": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "CR": CLEAN.replace("\n", "\r"),
    "CR CR LF": CLEAN.replace("\n", "\r\r\n"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "indents, tabs, commas": CLEAN.replace(ROOMS, '"""\n\n\tES,EW, .,\n  \n  NW\tNS\tNESW\n  """'),
    "row strings": CLEAN.replace(ROOMS, '["ES EW .", "NW NS NESW"]'),
    "arrays": CLEAN.replace(ROOMS, '[["ES", "EW", "."], ["NW", "NS", "NESW"]]'),
    "case and order": 'kind = "MAZE"\nmovement = "Swap"\n' + CLEAN.replace("NESW", "wsEn"),
    "glyphs": CLEAN.replace(ROOMS, '"""\n┌─.\n┘ │ ┼\n"""'),
    "cells": CLEAN.replace('"0,1"', "[0, 1]").replace('"2,0"', '" 2, 0"') + 'goal = ["2", "1"]',
    "quoted numbers": 'format = "1"\n' + CLEAN.replace("par = 1", 'par = "1"'),
    "comments": "# " + "[a.b." * 40 + "\n" + CLEAN,
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_other_spellings_read_as_the_clean_file(spelling):
    assert level_text(parse_level(SPELLINGS[spelling])) == "format = 1\n" + CLEAN


FAULTS = {
    "unquoted cell": (TINY + "start = 1,0\n", ["line 2", "start = 1,0", "in quotes"]),
    "unclosed grid": ('rooms = """\nE W\n', ["line 2", "never closed"]),
    "repeated key": (TINY + TINY + "par = 1", ["line 2", "each key once"]),
    "curly quotes": ("name = “A”\n", ["line 1", "straight quotes"]),
    "Latin-1": (b"\n" + CLEAN.encode("latin-1"), ["0xE9", "line 2", "UTF-8"]),
    "UTF-16 with no mark": (CLEAN.encode("utf-16-le"), ["byte-order mark", "UTF-8"]),
    "UTF-32": (CLEAN.encode("utf-32"), ["UTF-32", "UTF-8"]),
    "empty": ("", ["rooms", "required"]),
    "ragged": ('rooms = ["E W", "N"]', ["row 2", "found 1", "expected 2"]),
    "empty cell": ('rooms = ["E,,W"]', ["row 1", "two commas"]),
    "two rows in one": ('rooms = ["E W\\nN S"]', ["row 1", "several lines"]),
    "unknown room": ('rooms = ["E W", "N Q"]', ["row 2, column 2", '"Q"', "NESW"]),
    "repeated letter": ('rooms = "E WNW"', ["row 1, column 2", "repeats W"]),
    "off the board": (TINY + 'locked = ["2,0"]', ["locked", '"2,0"', '"1,0"']),
    "repeated cell": (TINY + 'locked = ["1,0", [1, 0]]', ["locked", "twice"]),
    "start on goal": (TINY + 'start = "1,0"', ["different cells"]),
    "misspelt key": ('roms = "E W"', ["roms", 'did you mean "rooms"']),
    "capital key": (TINY + "PAR = 1", ["PAR", 'did you mean "par"']),
    "negative par": (TINY + "par = -1", ["par", "-1", "from 0"]),
    "true for a number": (TINY + "par = true", ["par", "true", "whole number"]),
    "newer format": ('format = 2\nkind = "orbit"\nrings = 3', ["format", "newer"]),
    "unknown kind": ('kind = "mase"', ["kind", '"mase"', '"maze"']),
    "one cell": ('rooms = "N"', ["at least 2"]),
    "too wide": (f'rooms = "{"N " * 33}"', ["33 columns", "32"]),
    "long name": (TINY + f'name = "{"n" * 201}"', ["name", "200"]),
    "too large": (TINY + "#" * 256 * 1024, ["256 KiB"]),
    "deep arrays": ("rooms = " + "[" * 100_000, ["nesting", "16"]),
    "deep keys": ("a." * 100_000 + "a = 1", ["nesting", "16"]),
    "deep quoted keys": ("[" + '"a" . ' * 40_000 + "a]", ["nesting", "16"]),
    "endless number": ("par = " + "9" * 10_000, ["digits"]),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gets_one_line_that_names_it(fault):
    data, phrases = FAULTS[fault]
    with pytest.raises(LevelError) as caught:
        parse_level(data, "bad.toml")
    message = str(caught.value)
    assert message.startswith("bad.toml: ")
    assert "\n" not in message
    assert [phrase for phrase in phrases if phrase not in message] == []


def test_a_fault_carries_its_place():
    with pytest.raises(LevelError) as caught:
        parse_level('rooms = """\n\nE W S\nN S Q\n"""', "bad.toml")
    fault = caught.value
    assert (fault.file, fault.key, fault.row, fault.column) == ("bad.toml", "rooms", 2, 3)


def test_levels_at_the_limits_are_read():
    text = f'name = "{"n" * 200}"\nrooms = """\n' + (". " * 32 + "\n") * 32 + '"""\n'
    assert len(parse_level(text.ljust(256 * 1024, "#")).rooms.items) == 1024


def test_a_nameless_level_takes_its_files_stem(tmp_path):
    (tmp_path / "My level.TOML").write_text(TINY)
    assert read_level(tmp_path / "My level.TOML").name == "My level"
    assert parse_level(TINY, "caf\udce9.toml").name == "caf?"


@pytest.mark.parametrize("name", ["missing.toml", "", "nul\0.toml", "n" * 5000])
def test_an_unusable_path_is_a_level_error(tmp_path, name):
    with pytest.raises(LevelError):
        read_level(tmp_path / name)
    with pytest.raises(LevelError, match="cannot be written"):
        save_level(parse_level(TINY), tmp_path / name / "..." / "level.toml")


_VALUES = st.recursive(
    st.booleans() | st.integers(-2, 40) | st.floats() | st.dates() | st.text('NESW.,01 \n┼"', max_size=8),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=6,
)
_KEYS = st.sampled_from([*dict(parse_level(TINY)), "walls"])
_ODD_TABLES = st.dictionaries(_KEYS, _VALUES, max_size=2).map(lambda odd: table_text({"rooms": "E W", **odd}))
_EDITS = st.builds(
    lambda at, cut, text: CLEAN[:at] + text + CLEAN[at + cut :],
    st.integers(0, len(CLEAN)),
    st.integers(0, 5),
    st.text(max_size=3),
)


@settings(max_examples=120)
@given(st.binary() | st.text(st.characters()) | _ODD_TABLES | _EDITS)
def test_any_text_or_bytes_give_a_level_or_a_level_error(data):
    with suppress(LevelError):
        assert isinstance(parse_level(data), Level)


@settings(max_examples=40)
@given(level=mazes(labelled=True))
def test_a_level_survives_saving_and_loading(tmp_path_factory, level):
    path = tmp_path_factory.getbasetemp() / "survivor.toml"
    save_level(level, path)
    assert load_level(path) == level


def test_the_classic_file_is_in_standard_form():
    assert (
        level_text(load_level("classic")).encode() == (shipped_levels_folder() / "classic.toml").read_bytes()
    )


def test_inner_tables_and_long_lists_are_written_as_toml():
    table = {"walls": {"solid": [f"{x},0:N" for x in range(32)]}, "turns": 2, "target": {"heat": [1, 2]}}
    assert parse_table(table_text(table)) == table


def test_saving_an_unchanged_level_leaves_its_bytes_alone(tmp_path):
    path, typed = tmp_path / "typed.toml", "# mine\r\nrooms='e   w'".encode("utf-16")
    path.write_bytes(typed)
    save_level(read_level(path), path)
    assert path.read_bytes() == typed
    save_level(revised(read_level(path), par=0), path)
    assert path.read_text() == "# mine\nrooms='e   w'\npar = 0\n"


def test_a_level_that_could_not_be_read_back_is_not_saved(tmp_path):
    with pytest.raises(LevelError, match="256 KiB"):
        save_level(revised(parse_level(TINY), notes="n" * 300_000), tmp_path / "big.toml")
    with pytest.raises(LevelError, match="Unicode"):
        revised(parse_level(TINY), notes="\ud800")
    assert list(tmp_path.iterdir()) == []
