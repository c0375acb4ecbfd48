import io
import wave
from array import array

import pytest
from ursina import Audio

from mazeblocks.scene.sounds import SCORES, wav_of


@pytest.mark.parametrize("sound", SCORES)
def test_every_sound_is_short_quiet_and_free_of_clicks(sound):
    with wave.open(io.BytesIO(wav_of(sound))) as reader:
        samples = array("h", reader.readframes(reader.getnframes()))
        assert len(samples) / reader.getframerate() < 1
    assert 0.02 < Audio.volume_multiplier * max(map(abs, samples)) / 32768 < 0.4
    assert max(abs(samples[0]), abs(samples[-1])) < 30
