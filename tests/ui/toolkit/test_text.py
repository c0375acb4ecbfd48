"""Long text, rare glyphs, and text that runs from right to left."""

import subprocess
import sys
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import ImageFont

from mazeblocks import load_level
from mazeblocks.ui.toolkit import overlays, skin
from mazeblocks.ui.toolkit.canvas import Attention, Canvas, Control
from mazeblocks.ui.toolkit.input.keys import Key
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.text import direction, lettering, wrapping
from mazeblocks.ui.toolkit.text.field import TextField
from mazeblocks.ui.toolkit.text.lettering import Lettering, caret_x, fitting, place_near, text_width
from tests.support.folders import FIXTURES

FONT = skin.Font(20)
BOX = Rect(10, 10, 260, 70)


def canvas():
    return Canvas((800, 600), 1, Attention())


def edit(text):
    field = TextField(text, multiline=True)
    field.enter()
    field.draw(canvas(), "notes", BOX)
    for name in ("up", "backspace", "home", "down"):
        field.key(Key(name))
        field.draw(canvas(), "notes", BOX)


@pytest.mark.parametrize("word", ["word{} ", "{}", "{}\n"])
@pytest.mark.parametrize(
    "show",
    [
        lambda text: overlays.draw_tip(canvas(), Control("level", BOX, print), text),
        lambda text: overlays.draw_notice(canvas(), text),
        lambda text: canvas().paragraph(text, BOX, skin.BODY),
        lambda text: canvas().text_width(text, skin.BODY),
        edit,
    ],
)
def test_only_a_little_of_a_long_text_is_measured(monkeypatch, show, word):
    measured, getlength = [], ImageFont.FreeTypeFont.getlength

    def counting(face, text, **how):
        measured.append(len(text))
        assert sum(measured) < 15_000
        return getlength(face, text, **how)

    monkeypatch.setattr(ImageFont.FreeTypeFont, "getlength", counting)
    for remembering in (text_width, lettering._fitting, lettering._length, wrapping._line_starts):
        remembering.cache_clear()
    show("".join(map(word.format, range(40_000))))
    assert measured


def test_the_system_is_asked_about_rare_glyphs_at_most_once(monkeypatch):
    asked, run = [], subprocess.run
    monkeypatch.setattr(subprocess, "run", lambda *given, **how: asked.append(given) or run(*given, **how))
    Lettering("".join(chr(0x20000 + 7 * step) for step in range(20)), FONT).paint()
    assert len(asked) <= 1


@settings(max_examples=40)
@given(st.text("iW é", max_size=60), st.floats(0, 300))
def test_as_many_characters_fit_as_can(text, width):
    count = fitting(text, FONT, width)
    assert text_width(text[:count], FONT) <= width
    assert count == len(text) or text_width(text[: count + 1], FONT) > width


@pytest.mark.parametrize(
    "text", ["", "a\n\nb\n", "x" * 2000, "ab " * 700, "word  " * 340 + "\n" + " " * 1000]
)
def test_lines_are_the_same_from_either_end_and_lose_nothing(text):
    wrapped = wrapping.WrappedText(text, FONT, 300)
    down, up = [wrapped.line_at(0)], [wrapped.line_at(len(text))]
    while line := wrapped.after(down[-1]):
        down.append(line)
    while line := wrapped.before(up[-1]):
        up.append(line)
    assert down == up[::-1]
    assert "".join(text[start:end] for start, end in down).replace(" ", "") == "".join(text.split())
    assert all(text_width(text[start:end], FONT) <= 300 for start, end in down)


@pytest.mark.parametrize(
    ("text", "break_after", "lines"),
    [
        ("", " ", [""]),
        ("one two three", " ", ["one ", "two ", "three"]),
        ("/a/long/path", " ", ["/a/lon", "g/path"]),
        ("/a/long/path", " /", ["/a/", "long/", "path"]),
    ],
)
def test_a_line_breaks_where_it_may_or_else_where_it_must(text, break_after, lines):
    assert list(wrapping.wrap(text, lambda rest: 6, break_after)) == lines


def test_a_paragraphs_spaces_may_hang_over_the_edge():
    width = canvas().text_width("one two", FONT)
    assert canvas().wrapped("one two  one two ", FONT, width) == ["one two", "one two"]
    assert canvas().wrapped("W W", FONT, 1) == ["W", "W"]


@pytest.fixture(params=list(ImageFont.Layout) if sys.platform == "linux" else [ImageFont.Layout.BASIC])
def any_layout(request, monkeypatch):
    """Pillow has its basic layout only, on Windows and macOS."""
    usual = lettering._face
    if usual(lettering.file_of(FONT), 20).layout_engine < request.param:
        pytest.skip("this system has no FriBiDi")
    monkeypatch.setattr(
        lettering, "_face", cache(lambda *a: usual(*a).font_variant(layout_engine=request.param))
    )
    yield
    text_width.cache_clear()


@pytest.mark.parametrize(("short", "long"), [("ו", "ששששש"), ("ا", "سسسسس")])
def test_the_first_word_is_painted_on_the_right(any_layout, short, long):
    inked = "".join(map(str, Lettering(f"{short}   {long}", FONT).paint().getprojection()[0]))
    left, *_, right = filter(None, inked.strip("0").split("0" * 10))
    assert len(left) > 3 * len(right)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("אב גד", "דג בא"),
        ("Maze — אב גד!", "Maze — דג בא!"),
        ("אב 12.5% go on גד…", "…דג go on 12.5% בא"),
        ("אב go (on)", "go (on) בא"),
        ("اب 1-2", "2-1 با"),
        ("\u202egnp.lmot", "\u202egnp.lmot"),
        ("go \u202eon אב", "go \u202eon בא"),
        ("levels: 12 אב", "levels: 12 בא"),
    ],
)
def test_mixed_text_is_put_in_order(text, shown):
    assert "".join(text[place] for place in direction.visual_order(direction.embedding_levels(text))) == shown


def test_arabic_letters_join_where_pillow_cannot_shape():
    assert direction.shaped("(سلام) بيت") == "\ufe96\ufef4\ufe91 (\ufee1\ufefc\ufeb3)"


@settings(max_examples=40)
@given(st.text("لاآب\u064e\u0640\u200c\u200d\u202e\u2067אa1( \U0001e900", min_size=1, max_size=12))
@example("\u200dلا")
def test_any_mix_of_scripts_and_marks_has_a_level_for_each_character_and_can_be_shaped(text):
    assert len(direction.embedding_levels(text)) == len(text)
    assert direction.shaped(text).count("א") == text.count("א")


def test_english_text_loads_no_right_to_left_library(monkeypatch):
    for library in ("bidi", "bidi.mirror", "arabic_reshaper"):
        monkeypatch.setitem(sys.modules, library, None)
    assert Lettering("Café — open", FONT).paint().getbbox()


def test_a_direction_mark_takes_no_room(any_layout):
    assert Lettering("\u202eab\u2067c", FONT).paint() == Lettering("abc", FONT).paint()


def test_the_caret_and_the_pointer_follow_right_to_left_text(any_layout):
    text = "שלום עולם"
    edges = [caret_x(text, FONT, place) for place in range(len(text) + 1)]
    assert edges == sorted(set(edges), reverse=True)
    assert [place_near(text, FONT, x) for x in edges] == list(range(len(text) + 1))


def test_a_letter_that_shaping_splits_in_two_is_still_known_to_be_missing():
    thai = load_level(FIXTURES / "faults" / "thai.toml").name
    roboto = lettering.file_of(FONT)
    assert [one for one in f"{thai}ຳোொේé" if lettering._has_glyph(roboto, one) and one != " "] == ["é"]
