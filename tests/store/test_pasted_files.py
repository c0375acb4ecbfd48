"""Level files that have been through chat, mail or a word processor."""

import textwrap

import pytest

from mazeblocks import LevelError, load_level, save_level, share_code
from mazeblocks.core.level import revised
from mazeblocks.store.files import parse_level

CLEAN = '''\
# Mine
name = "It's > ``` \U0001f9d1\u200d\U0001f680"
kind = "maze"
par = 2
solution = ["0,0:E"]
rooms = """
└─┌

┴┼┐
"""
locked = ["1,1"]
'''


def quoted(text, mark="> "):
    return textwrap.indent(text, mark, lambda _: True)


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{CLEAN}```",
        f"Here's mine:\n```toml\n{CLEAN}```\nIt's hard!",
        f"Try this ```{CLEAN.strip()}``` now",
        f"~~~ toml\n{CLEAN}~~~\n",
        f"`{CLEAN.strip()}`",
        f"{CLEAN}```",
        CLEAN.replace('"""\n└', '"""\n```text\n└').replace("┐\n", "┐\n```\n"),
        CLEAN.replace("└", "> └").replace("┴", "> ┴"),
        quoted(CLEAN),
        quoted(CLEAN, ">>"),
        f"{quoted(CLEAN)}Nice one!\n",
        f"{quoted(CLEAN, '> > ')}> Cheers\n",
        f"Thanks!\n\nOn Monday, you wrote:\n{quoted(CLEAN, '> > ')}\n-- \nSent by phone",
        quoted(f"Hello,\n\n{CLEAN}\nGood luck!\n"),
        quoted(f"Look:\n```\n{CLEAN}```\n").replace("\n", "\r\n"),
        *(CLEAN.replace("\n", f"{mark}\n{mark}") for mark in "\u200b\u200e\u2060\ufeff\u00ad\u202c"),
        CLEAN.replace("1,1", "1,\u200b1").replace("maze", "ma\u00adze").replace(":E", ":\u200dE"),
        CLEAN.replace(" = ", "\u3000=\u2009"),
        CLEAN.replace("\n", "\u2028").replace("\u2028", "\n", 1),
        f"{CLEAN}\x1a",
    ],
)
def test_it_loads_like_the_clean_file_and_can_be_saved_over(text, tmp_path):
    path = tmp_path / "pasted.toml"
    path.write_bytes(text.encode())
    assert load_level(path) == parse_level(CLEAN)
    save_level(changed := revised(load_level(path), par=3), path)
    assert load_level(path) == changed
    assert "# Mine" in path.read_text("utf-8")


def test_a_sentence_that_begins_like_a_key_does_not_hide_a_share_code():
    level = parse_level(CLEAN)
    assert parse_level(f"par = 2, try it\n{share_code(level)}").rooms == level.rooms


def test_a_key_outside_the_fences_is_not_lost():
    fenced = "```\n" + CLEAN.replace("locked", "```\nlocked")
    assert parse_level(fenced) == parse_level(CLEAN)


def test_a_mistake_in_a_quoted_file_is_told_by_its_own_line():
    with pytest.raises(LevelError, match=r'line 5, .*found "par 2"'):
        parse_level("Hello\n" + quoted(CLEAN.replace("par =", "par")))


def test_notes_keep_their_fences_and_quotes():
    notes = "> a = 1\n```\n\u200b"
    assert parse_level(f'```\n{CLEAN}notes = """{notes}"""\n```').notes == notes


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("message", ["{}\n", "Try\n> {}!", "{{\\rtf1\\ansi {}}}", "# {}"])
def test_a_file_may_hold_a_share_code(message, encoding):
    level = load_level("classic")
    assert parse_level(message.format(share_code(level)).encode(encoding), "code.txt") == level


def test_a_code_does_not_stand_in_for_a_broken_level_or_for_other_codes():
    code = share_code(load_level("classic"))
    for text, problem in [
        (f"# after {code}\n{CLEAN}oops", "bad TOML"),
        (code[:-2], "share code.*damaged"),
        (f"{code} {share_code(parse_level(CLEAN))}", "2 share codes"),
    ]:
        with pytest.raises(LevelError, match=problem):
            parse_level(text)


@pytest.mark.parametrize(
    ("data", "sort"),
    [
        (b'{\\rtf1\\ansi\nrooms = "NS EW EW"\\\n}', "rich text"),
        (b"%PDF-1.7\n\xe2\xe3", "PDF"),
        (b"PK\x03\x04\0\0[Content_Types].xml", "word processor"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "word processor"),
        (b"PK\x03\x04\0\0first.toml", "zip"),
        (b"\x89PNG\r\n\x1a\n\0", "picture"),
        (b"\xff\xd8\xff\xe0\0", "picture"),
        (b'\xef\xbb\xbf\n<!DOCTYPE html>\n<pre>\nrooms = "NS EW"\n</pre>', "web page"),
        (b'<?xml version="1.0"?>', "XML"),
        (b'{\n  "rooms": "NS EW"}', "JSON"),
        (b"\x1f\x8b\x08\0", "compressed"),
    ],
)
def test_another_sort_of_file_is_named(data, sort):
    with pytest.raises(LevelError, match=f"found .*{sort}.*; "):
        parse_level(data)
