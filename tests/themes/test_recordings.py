"""The committed recordings, as the engine decodes them."""

import re
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from panda3d.core import Datagram, Filename, MovieAudio

import mazeblocks
import mazeblocks.engine.audio
from content.soundtrack.baking import every_bank
from content.soundtrack.pieces import PIECES, arranged
from content.soundtrack.synthesis import RATE, hertz_of, loudest_moment, overall_loudness, render_effect
from mazeblocks.themes.sounds import PLAIN, Tone, bank_with, music_file
from mazeblocks.themes.theme import theme_named, theme_names
from tests.support.listening import D5, D_MAJOR, share_in_key, sharpest_click, strongest_pitch

PACKAGE = Path(mazeblocks.__file__).parent
BANKS = every_bank()
EFFECTS = [
    pytest.param(bank, cue, id=f"{name}-{cue}") for name, bank in BANKS.items() for cue in bank.effects
]


def opened(file):
    cursor = MovieAudio.get(Filename.from_os_specific(str(file))).open()
    # The desktop builds have no FFmpeg to fall back on.
    assert (cursor.get_type().name, cursor.audio_rate()) == ("VorbisAudioCursor", RATE)
    return cursor


def read(cursor, seconds):
    cursor.read_samples(round(seconds * RATE), samples := Datagram())
    return np.frombuffer(bytes(samples), "<i2").reshape(-1, 2) / 32768


@cache
def decoded(file):
    return read(cursor := opened(file), cursor.length())


def degrees_of(parts, raised=0):
    notes = (part.note for part in parts if isinstance(part, Tone))
    return {(round(12 * np.log2(hertz_of(note) / D5)) + raised) % 12 for note in notes}


def test_the_loudness_meter_reads_the_standards_test_tone():
    tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 997 * np.arange(RATE) / RATE)
    stereo = np.column_stack([tone, tone])
    assert [overall_loudness(stereo, RATE), loudest_moment(stereo, RATE)] == pytest.approx(
        [-23, -23], abs=0.1
    )


@pytest.mark.parametrize(("bank", "cue"), EFFECTS)
def test_an_effect_is_short_even_in_loudness_and_free_of_clipping_and_clicks(bank, cue):
    sound = decoded(bank.file_of(cue))
    assert len(sound) < 2.5 * RATE
    assert np.abs(sound).max() < 0.6
    assert -22.5 < loudest_moment(sound, RATE) < -15.5
    assert np.abs(sound[[0, -1]]).max() < 1e-4
    assert sharpest_click(np.pad(sound, ((500, 500), (0, 0))), RATE) < 0.004
    assert np.abs(sound[: RATE // 10]).max() > 0.01, "it must answer at once"


@pytest.mark.parametrize(("bank", "cue"), EFFECTS)
def test_an_effect_is_in_key_at_every_reach(bank, cue):
    effect = bank.effects[cue]
    assert all(degrees_of(effect.parts, raised) <= D_MAJOR for raised in effect.climb)
    pitch = strongest_pitch(decoded(bank.file_of(cue)), RATE)
    assert round(pitch) % 12 in D_MAJOR
    if pitch > -12:  # a low knock is over too soon to have so exact a pitch
        assert pitch == pytest.approx(round(pitch), abs=0.2)


@pytest.mark.parametrize(("bank", "cue"), EFFECTS)
def test_an_effect_was_baked_from_its_present_score(bank, cue):
    baked, fresh = decoded(bank.file_of(cue)), render_effect(bank.effects[cue])
    both = min(len(baked), len(fresh))
    assert (baked[:both] - fresh[:both]).std() < 0.15 * fresh.std(), "run: bake.py music"


def test_no_recording_is_left_over():
    wanted = {bank.file_of(cue) for bank in BANKS.values() for cue in bank.effects}
    assert set(PACKAGE.rglob("*.ogg")) == wanted | set(map(music_file, PIECES))


@pytest.mark.parametrize("bank", BANKS.values(), ids=BANKS)
def test_moves_and_stars_rise_with_the_reach(bank):
    for cue, steps in (("move", 8), ("star", 3)):
        rates = [bank.effects[cue].rate_at(step / (steps - 1)) for step in range(-1, steps + 1)]
        assert rates[1:-1] == sorted(set(rates))


def test_a_kind_falls_back_on_the_plain_effects(monkeypatch, tmp_path):
    assert (bank_with("move", "forge"), bank_with("move", None)) == (BANKS["forge"], PLAIN)
    assert bank_with("strike", "cloud") is None
    monkeypatch.delitem(BANKS["forge"].effects, "move")
    assert bank_with("move", "forge") is PLAIN
    monkeypatch.setattr("mazeblocks.kinds.cloud.play.sounds.SOUNDS", BANKS["cloud"]._replace(folder=tmp_path))
    assert bank_with("move", "cloud") is PLAIN


@pytest.mark.parametrize("kind", sorted(BANKS.keys() - {"plain"}))
def test_every_cue_that_a_kind_names_can_be_heard(kind):
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / "kinds" / kind).rglob("*.py"))
    cues = set(re.findall(r'\bsound\("(\w+)"', source))
    cues |= set(re.findall(r'\([\w.]+, "(\w+)"\)', "".join(re.findall(r"_CUES = .*", source))))
    assert cues
    assert [cue for cue in cues if bank_with(cue, kind) is None] == []


def test_every_theme_names_a_piece():
    assert {theme_named(name).music for name in theme_names()} <= PIECES.keys()


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_is_long_quiet_steady_and_in_key(name):
    music = read(cursor := opened(music_file(name)), cursor.length())
    assert len(music) / RATE == pytest.approx(PIECES[name].seconds)
    assert len(music) >= 60 * RATE
    assert np.abs(music).max() < 0.35  # so the loudest effect on top of it does not clip
    stretches = np.split(music, 16)
    loudness = np.array([overall_loudness(stretch, RATE) for stretch in stretches])
    assert 10 * np.log10(np.mean(10 ** (loudness / 10))) == pytest.approx(-25, abs=0.3)
    assert np.ptp(loudness) < 9
    assert degrees_of(arranged(PIECES[name])) <= D_MAJOR
    assert min(share_in_key(stretch, RATE, cents=20) for stretch in stretches) > 0.9
    assert max(sharpest_click(stretch, RATE) for stretch in stretches) < 3e-4


@pytest.mark.parametrize("name", PIECES)
def test_a_piece_loops_without_a_seam(name):
    cursor = opened(music_file(name))
    start = read(cursor, 0.1)
    cursor.seek(cursor.length() - 0.125)
    end = read(cursor, 0.125)
    cursor.seek(0)
    again = read(cursor, 0.1)
    assert np.array_equal(again, start)
    assert end.std() > 0.005, "the music must run on through the seam"
    assert sharpest_click(np.concatenate([end, again]), RATE, above=7000) < 1e-4
    assert sharpest_click(np.concatenate([end[:-5], again]), RATE, above=7000) > 1e-4, "a slip would show"
