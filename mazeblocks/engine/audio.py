"""Plays the recorded effects, and streams the music."""

import math
from pathlib import Path
from typing import Any

from panda3d.core import AudioManager, Filename, loadPrcFileData
from ursina import Audio

from mazeblocks.store.settings import FULL_VOLUME
from mazeblocks.themes.sounds import Sound, bank_with, music_file
from mazeblocks.ui.shell import Shell

_CROSS_FADE, _PAUSE_FADE = 3.0, 0.6  # seconds
_LONGEST_TICK = 0.1  # a stall must not make a jump of a fade
_VOICES = 6  # of one effect; starting a voice again would cut off its echo

# The loops join as they are. The decoder would blend in what it guesses to follow the end, with a thump.
loadPrcFileData("", "vorbis-seek-lap false")


class AudioPlayer:
    """Silent where there is no sound device."""

    def __init__(self, manager: Any, shell: Shell) -> None:
        self._manager, self._shell = manager, shell
        self._voices: dict[Path, list[Audio]] = {}  # the oldest first
        self._begun: set[Path] = set()  # since the last tick
        self._tracks: dict[str, _Track] = {}
        self._last_tick: float | None = None

    def tick(self, now: float) -> None:
        """Must be called at least once a second, however idle the window is."""
        seconds = 0 if self._last_tick is None else min(_LONGEST_TICK, now - self._last_tick)
        self._last_tick = now
        self._begun.clear()
        if not self._manager.is_valid():
            return
        wanted = self._shell.music
        if wanted is not None and wanted not in self._tracks:
            self._tracks[wanted] = _Track(self._manager, music_file(wanted))
        change = seconds / (_PAUSE_FADE if wanted is None else _CROSS_FADE)
        volume = _volume(self._shell.player.settings.music_volume)
        for name, track in self._tracks.items():
            track.fade(change if name == wanted else -change, volume)
        self._manager.update()

    def play(self, sound: Sound, kind: str | None, progress: float) -> None:
        if not self._manager.is_valid() or (bank := bank_with(sound, kind)) is None:
            return
        if (file := bank.file_of(sound)) in self._begun:  # two at one instant would only be twice as loud
            return
        self._begun.add(file)
        voices = self._voices.setdefault(file, [])
        if voices and (len(voices) == _VOICES or not voices[0].playing):
            voice = voices.pop(0)
        else:
            voice = _loaded(self._manager, file, AudioManager.SM_sample)
        voices.append(voice)
        voice.pitch = bank.effects[sound].rate_at(progress)
        voice.volume = _volume(self._shell.player.settings.effects_volume)
        voice.play()


class _Track:
    """A piece of music, which stops once it has faded out and later goes on from there.

    Ursina's own fades need its update loop, and its `resume` looks the clip up again by name.
    """

    def __init__(self, manager: Any, file: Path) -> None:
        self._audio = _loaded(manager, file, AudioManager.SM_stream)
        self._audio.loop = True
        self._loudness = 0.0
        self._position = 0.0

    def fade(self, change: float, volume: float) -> None:
        before, self._loudness = self._loudness, min(1, max(0, self._loudness + change))
        if not before and not self._loudness:
            return
        self._audio.volume = volume * math.sin(self._loudness * math.pi / 2)  # a cross-fade keeps its power
        if not before:
            self._audio.play(self._position)
        elif not self._loudness:
            self._position = self._audio.time
            self._audio.stop(destroy=False)


def _loaded(manager: Any, file: Path, mode: int) -> Audio:
    clip = manager.get_sound(Filename.from_os_specific(str(file)), False, mode)
    return Audio(clip, autoplay=False, add_to_scene_entities=False, name=file.stem)


def _volume(setting: int) -> float:
    """Squared, for steps that sound even. At the full setting a file plays as loud as it was recorded."""
    return float((setting / FULL_VOLUME) ** 2 / Audio.volume_multiplier)
