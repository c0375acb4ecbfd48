"""Measures sound."""

import numpy as np

D_MAJOR = {0, 2, 4, 5, 7, 9, 11}  # semitones above D
D5 = 587.33


def spectrum(sound, rate):
    """Frequencies, and the power at each."""
    length = max(len(sound), 2 * rate)
    power = np.abs(np.fft.rfft(sound, length, axis=0)) ** 2
    return np.fft.rfftfreq(length, 1 / rate)[1:], power.sum(axis=1)[1:]


def strongest_pitch(sound, rate, above=0):
    """In semitones from D5."""
    hertz, power = spectrum(sound, rate)
    return 12 * np.log2(hertz[(power * (hertz > above)).argmax()] / D5)


def share_in_key(sound, rate, cents):
    hertz, power = spectrum(sound, rate)
    semitones = 12 * np.log2(hertz / D5)
    nearest = semitones.round()
    in_key = np.isin(nearest % 12, list(D_MAJOR)) & (np.abs(semitones - nearest) <= cents / 100)
    return power[in_key].sum() / power.sum()


def sharpest_click(sound, rate, above=10_000):
    """The peak of what lies above every note, where only a break in the wave can put anything."""
    ramp = np.minimum(1, np.minimum(np.arange(len(sound)), np.arange(len(sound))[::-1]) / 500)
    bins = np.fft.rfft(sound * np.sin(ramp * np.pi / 2)[:, None] ** 2, axis=0)
    bins *= np.clip((np.fft.rfftfreq(len(sound), 1 / rate) - above) / 1000, 0, 1)[:, None]
    return np.abs(np.fft.irfft(bins, axis=0)).max()
