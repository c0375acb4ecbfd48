"""Loudness in LUFS, with the K-weighting of ITU-R BS.1770 and no gate."""

import numpy as np
from numpy.typing import NDArray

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
