"""Turns scores into stereo samples: added sines, bands of noise and a reverberating room.

Loudness is in LUFS, with the K-weighting of ITU-R BS.1770 and no gate.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from mazeblocks.themes.sounds import Effect, Rustle, Tone

Samples = NDArray[np.float64]  # a row for each instant, with a column for each ear

RATE = 32_000
EFFECT_LOUDNESS, MUSIC_LOUDNESS = -18.0, -25.0  # LUFS

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_HIGHEST = 8000  # hertz; an effect may be played an octave up
_SIXTY_DECIBELS = np.log(1000)
_SCOOP_TIME = 0.012


def hertz_of(note: str) -> float:
    return 440 * 2 ** (int(note[-1]) - 4 + (_SEMITONES[note[0]] + note.count("#")) / 12)


def render_effect(effect: Effect) -> Samples:
    echo_lasts = 1.1
    length = round((max(part.begins + part.lasts for part in effect.parts) + echo_lasts) * RATE)
    sound = _with_reverb(_mixed(effect.parts, length), effect.echo, echo_lasts)
    sound *= 10 ** ((EFFECT_LOUDNESS + effect.decibels - loudest_moment(sound, RATE)) / 20)
    sound = sound[: np.flatnonzero(np.abs(sound).max(axis=1) > 5e-4)[-1]]
    sound *= _rise(np.arange(len(sound))[::-1] / RATE, 0.08)[:, None]
    # The codec smears an attack backwards, and the file must still begin at rest.
    return np.concatenate([np.zeros((RATE // 125, 2)), sound])


def render_loop(parts: Iterable[Tone | Rustle], seconds: float, echo: float) -> Samples:
    """Notes and echoes that pass the end come round to the start, so no instant is special."""
    sound = _with_reverb(_mixed(parts, round(seconds * RATE)), echo, lasts=4.5)
    sound *= 10 ** ((MUSIC_LOUDNESS - overall_loudness(sound, RATE)) / 20)
    return sound


def _mixed(parts: Iterable[Tone | Rustle], length: int) -> Samples:
    mix, random = np.zeros((length, 2)), np.random.default_rng(1)
    for part in parts:
        sound = _tone(part) if isinstance(part, Tone) else _rustle(part, random)
        mix[(round(part.begins * RATE) + np.arange(len(sound))) % length] += part.level * sound
    return mix


def _tone(tone: Tone) -> Samples:
    timbre, time = tone.timbre, np.arange(round(tone.lasts * RATE)) / RATE
    hertz = hertz_of(tone.note)
    phase = 2 * np.pi * hertz / RATE * np.cumsum(2 ** (timbre.scoop * np.exp(-time / _SCOOP_TIME) / 12))
    # The detuned copies are the weaker, so the ears' sum on a single loudspeaker never cancels.
    apart = 2 ** (np.array([-1, 1]) * timbre.chorus / 2400)
    sound = np.zeros((len(time), 2))
    for ratio, level, lasting in timbre.overtones:
        if hertz * ratio < _HIGHEST:
            wave = np.sin(ratio * phase)[:, None]
            if timbre.chorus:
                wave = 0.72 * wave + 0.28 * np.sin(ratio * np.outer(phase, apart**2))
            decay = 1 if timbre.held else np.exp(-_SIXTY_DECIBELS * time / (tone.lasts * lasting))[:, None]
            sound += level * decay * wave
    release = tone.lasts * (0.45 if timbre.held else 0.1)
    angle = (tone.pan + 1) * np.pi / 4
    sound *= np.outer(_rise(time, timbre.attack) * _rise(time[::-1], release), [np.cos(angle), np.sin(angle)])
    return sound


def _rustle(rustle: Rustle, random: np.random.Generator) -> Samples:
    length = round(rustle.lasts * RATE)
    along = np.linspace(0, 1, length)
    hiss = random.normal(size=(length, 1)) + 0.5 * random.normal(size=(length, 2))
    spectrum, hertz = np.fft.rfft(hiss, axis=0), np.fft.rfftfreq(length, 1 / RATE) + 1
    sound = np.zeros((length, 2))
    for place, centre in enumerate(np.geomspace(*rustle.hertz, 4)):
        band = np.fft.irfft(spectrum * np.exp(-2 * np.log2(hertz / centre) ** 2)[:, None], length, axis=0)
        sound += 0.5 * band / band.std() * np.maximum(0, 1 - np.abs(3 * along - place))[:, None]
    shape = _rise(along, rustle.swell) * _rise(1 - along, 1 - rustle.swell)
    if rustle.grains:
        knocks = (random.random(length) < rustle.grains / RATE) * random.uniform(0.4, 1, length)
        shape *= 0.2 + np.minimum(1.5, np.convolve(knocks, np.hanning(RATE // 100), "same"))
    sound *= shape[:, None]
    return sound


def _with_reverb(dry: Samples, echo: float, lasts: float) -> Samples:
    """A circular convolution with dying noise, whose treble dies first."""
    time = np.arange(round(lasts * RATE)) / RATE
    noise = np.fft.rfft(np.random.default_rng(2).normal(size=(len(time), 2)), axis=0)
    hertz = np.fft.rfftfreq(len(time), 1 / RATE) + 1
    response = np.zeros((len(time), 2))
    for centre, lasting in ((350, 1.0), (1100, 0.8), (3400, 0.45)):
        band = np.fft.irfft(noise * np.exp(-(np.log2(hertz / centre) ** 2))[:, None], len(time), axis=0)
        response += band * (np.exp(-_SIXTY_DECIBELS * time / (lasts * lasting)) * _rise(time, 0.04))[:, None]
    room = np.fft.rfft(response, len(dry), axis=0)
    wet = np.fft.irfft(np.fft.rfft(dry, axis=0) * room, len(dry), axis=0)
    wet *= echo * dry.std() / wet.std()
    return dry + wet


def _rise(time: Samples, takes: float) -> Samples:
    return np.sin(np.pi / 2 * np.clip(time / takes, 0, 1)) ** 2


# The standard's two filters, a shelf and a high-pass, as numerators and denominators at 48 kHz
_FILTERS = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285), (1, -1.69065929318241, 0.73248077421585)),
    ((1, -2, 1), (1, -1.99004745483398, 0.99007225036621)),
)
_MOMENT = 0.2  # seconds, about as long as the ear adds up a short sound


def overall_loudness(sound: NDArray[np.float64], rate: int) -> float:
    return _lufs(_power(sound, rate).mean())


def loudest_moment(sound: NDArray[np.float64], rate: int) -> float:
    window = round(_MOMENT * rate)
    energy = np.cumsum(np.pad(_power(sound, rate), window))
    return _lufs((energy[window:] - energy[:-window]).max() / window)


def _power(sound: NDArray[np.float64], rate: int) -> NDArray[np.float64]:
    turn = np.exp(2j * np.pi * np.fft.rfftfreq(len(sound), 1 / rate) / 48_000)
    spectrum = np.fft.rfft(sound, axis=0)
    for above, below in _FILTERS:
        spectrum *= np.abs(np.polyval(above, turn) / np.polyval(below, turn))[:, None]
    return np.asarray((np.fft.irfft(spectrum, len(sound), axis=0) ** 2).sum(axis=1))


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)
