import re
import textwrap
import zlib

import pytest
from hypothesis import given

from mazeblocks import LevelError, load_level, share_code
from mazeblocks.store.share import _code_for, read_share_code
from tests.support.strategies import mazes


@pytest.fixture
def code():
    return share_code(load_level("classic"))


@given(mazes(longest_side=6, labelled=True))
def test_a_code_carries_the_whole_level(level):
    assert read_share_code(share_code(level)) == level


def test_a_code_is_short_and_has_nothing_that_chat_would_alter(code):
    assert re.fullmatch("mb1-[a-z2-7]{1,60}", code)


@pytest.mark.parametrize(
    "pasted",
    [str.upper, " {}\n".format, "`{}`".format, '"{}".'.format, lambda code: textwrap.fill(code, 20)],
)
def test_a_code_survives_being_pasted(code, pasted):
    assert load_level(pasted(code)) == load_level("classic")


def test_every_typo_and_every_cut_is_noticed(code):
    for at in range(len("mb1-"), len(code)):
        typos = [code[:at] + letter + code[at + 1 :] for letter in "abq7é" if letter != code[at]]
        for damaged in (code[:at], code[:at] + code[at + 1 :], *typos):
            with pytest.raises(LevelError, match="damaged"):
                load_level(damaged)


def test_a_newer_code_and_other_text_are_told_apart(code):
    with pytest.raises(LevelError, match="newer version"):
        read_share_code(code.replace("mb1", "mb2"))
    with pytest.raises(LevelError, match="not a share code"):
        read_share_code("hello")


@pytest.mark.parametrize(
    ("line", "repeats", "limit"), [(b"\n", 5_000_000, "256 KiB"), (b"N\n", 33, "32 cells a side")]
)
def test_a_code_obeys_a_files_limits(line, repeats, limit):
    code = _code_for(zlib.compress(b'rooms = """' + line * repeats + b'"""', wbits=-15))
    with pytest.raises(LevelError, match=limit):
        load_level(code)
