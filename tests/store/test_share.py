import re
import textwrap
import zlib

import pytest
from hypothesis import given, settings

from mazeblocks import Attempt, LevelError, load_attempt, load_level, share_code
from mazeblocks.core.level import revised
from mazeblocks.store.code_text import LEVEL, _code_for, code_of, file_in
from mazeblocks.store.share import attempt_code, is_share_code, read_share_code, share_code_in, share_codes_in
from tests.support.strategies import mazes


@pytest.fixture
def code():
    return share_code(load_level("classic"))


@settings(max_examples=40)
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
    code = _code_for(zlib.compress(b'rooms = """' + line * repeats + b'"""', wbits=-15), LEVEL)
    with pytest.raises(LevelError, match=limit):
        load_level(code)


MESSAGES = [
    *(
        f"{{}}{after}".format
        for after in ("!", ",", "?", " have fun", "\n\nthanks", "。", "🙂", " - Sent by phone")
    ),
    *(f"{mark}{{}}{mark}".format for mark in ("**", "_", "~~", "||", "\u200e", "\n```\n")),
    "Codes begin with mb1- and mine is {}, in 2 moves".format,
    "試して{}ください".format,
    "<p>Try <b>{}</b>&nbsp;now</p>".format,
    "[{0:.20}…](https://example.org/?level={0}&x=2)".format,
    ("Long words. " * 500 + "{}").format,
    *(lambda code, dash=dash: code.replace("-", dash) for dash in (*"‐‑–—−－", "\\-", "&#45;", "%2D", " - ")),
    *(
        lambda code, gap=gap: (
            "See " + gap.join(textwrap.wrap(code, 26, break_on_hyphens=False)) + " and so on"
        )
        for gap in (
            "\r\n> > ",
            "\n JD> ",
            "=\n",
            "=20\n",
            "-\n",
            "<wbr>",
            "<br />\n&gt; ",
            "\u200d",
            "\ufe0f",
        )
    ),
    "\u200b".join,
    lambda code: textwrap.indent(textwrap.fill(code, 2), "> "),
]


@pytest.mark.parametrize("message", MESSAGES)
def test_a_code_is_found_in_a_message_unless_it_is_cut(code, message):
    assert load_level(message(code)) == load_level("classic")
    assert share_codes_in(message(code)) == [code]
    with pytest.raises(LevelError, match="damaged"):
        load_level(message(code[:-3]))


def test_a_file_named_after_a_code_is_no_code(code):
    assert not is_share_code(f"{code}.toml")
    assert is_share_code(f"{code} is the same as mine.toml")


def test_the_next_word_does_not_complete_a_cut_code(code):
    with pytest.raises(LevelError, match="damaged"):
        load_level(f"{code[:-1]} {code[-1]}uite good")


def test_every_code_of_a_message_is_found_once_and_in_order(code):
    other = share_code(revised(load_level("classic"), name="Other"))
    cut = "mb1-abcdefghijklmnop"
    message = f"1. {cut}\n2. {textwrap.fill(other, 30)},{code}\n> {other}"
    assert share_codes_in(message) == [cut, other, code]
    assert share_code_in(message) == other
    assert share_codes_in("My thumb1-up for the 512 mb2-go stick") == []


CHATS = [
    "[12:{:02}] Sam: {}",
    "12:{:02} <sam> {}",
    "Sam — Today at 2:{:02} PM\n{}",
    "sam\n2:{:02}\n{}\n",
    "[31/12/2026, 23:{:02}:47] Christopherson Featherstonehaugh: {}",
    "(22:{:02}:33) sam_27 | {}",
    "{1}\n22:{0:02} delivered",
]
ATTEMPT = Attempt.untimed(load_level("staircase"), ["0,0:E", "undo", "hint 0,1:E", "0,1:E", "0,0:S"])


def chatted(chat, code, width):
    parts = [code[at : at + width] for at in range(0, len(code), width)]
    lines = (chat.format(minute, part) for minute, part in enumerate(["have a look", *parts], 20))
    return "\n".join([*lines, "[13:00] Kim: congratulations, that is unbelievable"])


@pytest.mark.parametrize("chat", CHATS)
@pytest.mark.parametrize("width", [5, 13, 25, 40, 55])
def test_both_kinds_of_code_survive_a_chat_that_splits_them(code, chat, width):
    width = max(width, 13) if "Feather" in chat or "Today" in chat else width
    assert share_codes_in(chatted(chat, code, width)) == [code]
    assert load_attempt(chatted(chat, attempt_code(ATTEMPT), width)) == ATTEMPT


@pytest.mark.parametrize("chat", CHATS)
def test_a_lost_part_is_noticed(chat):
    code = attempt_code(ATTEMPT)
    with pytest.raises(LevelError, match="damaged"):
        load_attempt(chatted(chat, code[:25] + code[50:], 25))


@pytest.mark.parametrize("message", MESSAGES)
def test_an_attempts_code_is_found_in_the_same_messages(message):
    assert load_attempt(message(attempt_code(ATTEMPT))) == ATTEMPT


def test_an_attempts_code_stands_for_its_level_but_not_the_reverse(code):
    assert share_code(load_level(attempt_code(ATTEMPT))) == share_code(ATTEMPT.level)
    with pytest.raises(LevelError, match="a level’s share code"):
        load_attempt(code)


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        (b"0 0,0:E\n0 9,9:E\n", 'step 2, "9,9:E", does not replay'),
        (b"0 undo\n", "nothing to undo"),
        (b"0 hint 9,9:E\n", "does not replay"),
        (b"0 scramble nonsense\n", "does not replay"),
        (b"0 timeout\n", "no clock"),
        (b"soon \xff\n", "step 1, .* is no step"),
        (b"0 reset\n" * 5001, "5,001 steps; the limit is 5,000"),
    ],
    ids=range(7),
)
def test_a_bad_attempt_is_refused_with_its_cause(code, log, cause):
    with pytest.raises(LevelError, match=cause):
        load_attempt(code_of(file_in(code), log))
