"""Plays the recorded effects, and streams the music."""

import atexit
import math
import time
from pathlib import Path

from panda3d.core import AudioManager, loadPrcFileData
from ursina import Audio

from mazeblocks.engine.devices.speakers import Speakers
from mazeblocks.store.settings import FULL_VOLUME
from mazeblocks.themes.sounds import PLAIN, Sound, bank_with, music_file
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.rect import clamp

_CROSS_FADE, _PAUSE_FADE = 3.0, 0.6  # seconds
_LONGEST_TICK = 0.1  # a stall must not make a jump of a fade
_VOICES = 6  # of one effect; starting a voice again would cut off its echo
_LOOK, _RAREST_LOOK = 2.0, 30.0  # seconds between looks at the output
_SEARCH_SHARE = 0.01  # of the time; a slow search for a missing output is made less often

# The loops join as they are. The decoder would blend in what it guesses to follow the end, with a thump.
loadPrcFileData("", "vorbis-seek-lap false")


class AudioPlayer:
    """Plays on the default output, whichever that is by now. Silent while there is none."""

    def __init__(self, shell: Shell) -> None:
        self._speakers, self._shell = Speakers(), shell
        self._voices: dict[Path, list[Audio]] = {}  # the oldest first
        self._begun: set[Path] = set()  # since the last tick
        self._tracks: dict[str, _Track] = {}
        self._positions: dict[str, float] = {}  # where each piece was when an output was closed
        self._last_tick: float | None = None
        self._until_look = _LOOK
        atexit.register(lambda: self._speakers.close())  # or OpenAL complains

    def tick(self, now: float) -> None:
        """Must be called at least once a second, however idle the window is."""
        passed = 0 if self._last_tick is None else now - self._last_tick
        self._last_tick, seconds = now, min(_LONGEST_TICK, passed)
        self._begun.clear()
        self._until_look -= passed
        if self._until_look <= 0 and self._shell.active:
            self._follow_output()
        if not self._speakers.available:
            return
        wanted = self._shell.music
        if wanted is not None and wanted not in self._tracks:
            self._tracks[wanted] = _Track(self._speakers, music_file(wanted), self._positions.get(wanted, 0))
        change = seconds / (_PAUSE_FADE if wanted is None else _CROSS_FADE)
        volume = _volume(self._shell.player.settings.music_volume)
        for name, track in self._tracks.items():
            track.fade(change if name == wanted else -change, volume)
        self._speakers.update()

    def play(self, sound: Sound, kind: str | None, progress: float) -> None:
        if not self._speakers.available or (bank := bank_with(sound, kind)) is None:
            return
        if (file := bank.file_of(sound)) in self._begun:  # two at one instant would only be twice as loud
            return
        self._begun.add(file)
        voices = self._voices.setdefault(file, [])
        if voices and (len(voices) == _VOICES or not voices[0].playing):
            voice = voices.pop(0)
        else:
            voice = _loaded(self._speakers, file, AudioManager.SM_sample)
        voices.append(voice)
        voice.pitch = bank.effects[sound].rate_at(progress)
        voice.volume = _volume(self._shell.player.settings.effects_volume)
        voice.play()

    def _follow_output(self) -> None:
        began = time.perf_counter()
        if self._speakers.are_stale(PLAIN.file_of("select")):
            # What was loaded belongs to the old output.
            self._positions |= {name: track.close() for name, track in self._tracks.items()}
            for voices in self._voices.values():
                for voice in voices:
                    voice.stop()
            self._tracks, self._voices = {}, {}
            self._speakers.close()
            self._speakers = Speakers()
        search = 0 if self._speakers.available else time.perf_counter() - began
        self._until_look = clamp(search / _SEARCH_SHARE, _LOOK, _RAREST_LOOK)


class _Track:
    """A piece of music, which stops once it has faded out and later goes on from there.

    Ursina's own fades need its update loop, and its `resume` looks the clip up again by name.
    """

    def __init__(self, speakers: Speakers, file: Path, position: float) -> None:
        self._audio = _loaded(speakers, file, AudioManager.SM_stream)
        self._audio.loop = True
        self._loudness = 0.0
        self._position = position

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

    def close(self) -> float:
        """Gives the second that it had come to."""
        position = self._audio.time if self._loudness else self._position
        self._audio.stop()
        return position


def _loaded(speakers: Speakers, file: Path, mode: int) -> Audio:
    return Audio(speakers.load(file, mode), autoplay=False, add_to_scene_entities=False, name=file.stem)


def _volume(setting: int) -> float:
    """Squared, for steps that sound even. At the full setting a file plays as loud as it was recorded."""
    return float((setting / FULL_VOLUME) ** 2 / Audio.volume_multiplier)
