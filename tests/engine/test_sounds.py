"""What OpenAL would send to a sound card."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from mazeblocks.themes.sounds import music_file
from tests.support.listening import strongest_pitch

RATE = 32_000
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="OpenAL Soft's file output is tried on Linux")


def place_in(piece, heard):
    """The second of the piece at which this was heard, and how alike the two are, up to 1."""
    music, heard = soundfile.read(music_file(piece), 20 * RATE)[0][:, 0], heard[-RATE // 5 :, 0]
    match = np.fft.irfft(np.fft.rfft(music) * np.fft.rfft(heard, len(music)).conj())[: -len(heard)]
    energy = np.cumsum(music**2)
    likeness = match / np.sqrt((energy[len(heard) :] - energy[: -len(heard)]) * (heard**2).sum())
    return likeness.argmax() / RATE, likeness.max()


def test_effects_climb_and_the_music_plays_pauses_goes_on_and_changes(tmp_path):
    recording, settings = tmp_path / "sound.wav", tmp_path / "alsoft.conf"
    settings.write_text(
        f"[general]\ndrivers = wave\nsample-type = int16\nfrequency = {RATE}\nchannels = stereo\n"
        f"[wave]\nfile = {recording}\n"
    )
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.engine.recital", recording],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"ALSOFT_CONF": str(settings)},
        timeout=120,
    )
    data = recording.read_bytes().partition(b"data")[2][4:]
    sound = np.frombuffer(data[: len(data) // 4 * 4], "<i2").reshape(-1, 2) / 32768
    heard = {name: sound[begins:ends] for name, (begins, ends) in json.loads(printed).items()}

    pitches = [strongest_pitch(heard[f"move at {reach}"], RATE, above=350) for reach in (0, 1)]
    assert pitches == pytest.approx([-5, 12], abs=0.1)
    assert np.abs(heard["away"][-RATE // 5 :]).max() < 1e-3
    left_at, likeness = place_in("halls", heard["halls"])
    assert likeness > 0.98
    back_at, likeness = place_in("halls", heard["back"])
    assert (likeness > 0.98, back_at > left_at + 0.3) == (True, True)
    assert place_in("forge", heard["forge"])[1] > 0.98
