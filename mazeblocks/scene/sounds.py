"""The game's sounds: a few soft bell notes each, computed when they are first needed."""

import io
import math
import wave
from array import array
from typing import Any, NamedTuple

from ursina import Audio

from mazeblocks.screens.shell import Shell
from mazeblocks.themes.sounds import Sound

_RATE = 22_050
_LOUDNESS = 0.32  # Ursina plays at half volume
_ATTACK = 0.004
_FOLDER = "/mazeblocks-sounds"


class _Note(NamedTuple):
    begins: float
    hertz: float
    lasts: float
    loudness: float = 1.0


def _run(pitches: list[float], every: float, lasts: float, loudness: float = 1.0) -> list[_Note]:
    return [_Note(place * every, hertz, lasts, loudness) for place, hertz in enumerate(pitches)]


SCORES: dict[Sound, list[_Note]] = {
    "select": _run([784], 0, 0.07, 0.6),
    "move": _run([392, 523], 0.055, 0.12),
    "undo": _run([466, 349], 0.05, 0.1, 0.8),
    "refuse": _run([165, 147], 0.08, 0.11, 1.3),
    "hint": _run([988, 1319], 0.07, 0.22, 0.5),
    "scramble": _run([330, 494, 392, 587, 440], 0.045, 0.09, 0.7),
    "win": _run([523, 659, 784, 1047], 0.09, 0.5, 0.8),
    "strike": [_Note(0, 1175, 0.3, 0.7), _Note(0, 1710, 0.2, 0.5), _Note(0, 196, 0.08)],
    "drip": _run([880, 1397], 0.03, 0.06, 0.5),
    "star": _run([1047], 0, 0.4, 0.8),
    "roll": _run([262, 330, 392], 0.06, 0.2, 0.6),
    "stop": _run([659], 0, 0.25, 0.7),
    "key": _run([1319, 1568], 0.06, 0.25, 0.5),
    "gate": _run([196, 131], 0.1, 0.25),
    "formed": _run([523, 784], 0.06, 0.3, 0.7),
    "lose": _run([392, 311, 233], 0.13, 0.35),
}


def wav_of(sound: Sound) -> bytes:
    notes = SCORES[sound]
    levels = [0.0] * (round(max(note.begins + note.lasts for note in notes) * _RATE) + 1)
    for note in notes:
        first = int(note.begins * _RATE)
        for sample in range(int(note.lasts * _RATE)):
            time = sample / _RATE
            envelope = min(1, time / _ATTACK) * (1 - time / note.lasts) ** 3
            phase = math.tau * note.hertz * time
            levels[first + sample] += note.loudness * envelope * (math.sin(phase) + 0.2 * math.sin(2 * phase))
    with wave.open(file := io.BytesIO(), "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(array("h", (round(level * _LOUDNESS * 32767) for level in levels)).tobytes())
    return file.getvalue()


class Speaker:
    """Silent where there is no sound device."""

    def __init__(self, manager: Any, shell: Shell) -> None:
        from panda3d.core import VirtualFileMountRamdisk, VirtualFileSystem

        self._manager, self._shell = manager, shell
        self._loaded: dict[Sound, Any] = {}
        self._files = VirtualFileSystem.get_global_ptr()
        self._files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)

    def tick(self, now: float) -> None:
        """Must be called at least once a second, however idle the window is."""
        self._manager.update()

    def play(self, sound: Sound, kind: str | None, reach: float) -> None:
        if not self._manager.is_valid() or sound not in SCORES:
            return
        if sound not in self._loaded:
            path = f"{_FOLDER}/{sound}.wav"
            self._files.write_file(path, wav_of(sound), False)
            clip = self._manager.get_sound(path)
            self._loaded[sound] = Audio(clip, autoplay=False, add_to_scene_entities=False)
        self._manager.update()
        self._loaded[sound].play()
