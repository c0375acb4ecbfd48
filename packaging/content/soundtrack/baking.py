"""Writes the recordings that the game plays."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import soundfile

from content.soundtrack.pieces import PIECES, arranged
from content.soundtrack.synthesis import RATE, Samples, render_effect, render_loop
from mazeblocks.core.kind import every_kind
from mazeblocks.themes.sounds import PLAIN, Soundbank, music_file

_UNHEARD_KINK = 4e-4  # in the third difference of the samples
_CUTS = range(0, 2000, 37)  # samples before the first bar


def every_bank() -> dict[str, Soundbank]:
    return {"plain": PLAIN} | {kind.name: kind.load(kind.sounds) for kind in every_kind() if kind.sounds}


def jobs() -> dict[str, Callable[[], None]]:
    effects = {f"effects/{name}": partial(bake_effects, bank) for name, bank in every_bank().items()}
    return {**effects, **{f"music/{name}": partial(bake_music, name) for name in PIECES}}


def bake_effects(bank: Soundbank) -> None:
    for sound, effect in bank.effects.items():
        _write(bank.file_of(sound), render_effect(effect))


def bake_music(name: str) -> None:
    """The codec errs differently at the two ends, so the loop is cut where the errors happen to agree."""
    piece, file = PIECES[name], music_file(name)
    loop = render_loop(arranged(piece), piece.seconds, piece.echo)
    for cut in _CUTS:
        _write(file, np.roll(loop, cut, axis=0))
        decoded = soundfile.read(file)[0]
        if np.abs(np.diff(decoded[[-3, -2, -1, 0, 1, 2]], 3, axis=0)).max() < _UNHEARD_KINK:
            return
    raise ValueError(f"{name} has a seam wherever it is cut; let its last bar be quieter")


def _write(path: Path, sound: Samples) -> None:
    path.parent.mkdir(exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=0.4) as file:
        for start in range(0, len(sound), RATE):  # a long write overflows the encoder's stack
            file.write(sound[start : start + RATE])
