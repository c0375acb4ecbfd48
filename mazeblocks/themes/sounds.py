"""How a sound is written down. `python -m soundtrack` bakes these scores to the files that the game plays."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

Sound = str  # a cue's name: a plain one, or one of the kind's own

# Everything is in D major. These are semitones from D, by which a score of Ds and As stays in the key.
UP_THE_SCALE = (-5, -3, 0, 2, 4, 7, 9, 12)
UP_THE_CHORD = (0, 4, 7)


class Overtone(NamedTuple):
    ratio: float  # to the note's frequency
    level: float
    lasting: float = 1  # as a share of the note's length


class Timbre(NamedTuple):
    overtones: tuple[Overtone, ...]
    attack: float = 0.004  # seconds
    held: bool = False  # it swells and sinks like a breath, where a struck note only dies away
    scoop: float = 0  # it slides in from this many semitones away
    chorus: float = 0  # cents between its left and right copies


class Tone(NamedTuple):
    begins: float  # seconds
    note: str  # such as "F#4"
    timbre: Timbre
    lasts: float
    level: float = 1
    pan: float = 0  # from -1, the left, to 1


class Rustle(NamedTuple):
    """A band of noise, which moves from one frequency to another."""

    begins: float
    hertz: tuple[float, float]
    lasts: float
    level: float = 1
    swell: float = 0.3  # the share of its length that it takes to rise
    grains: float = 0  # in a second, as of gravel or embers; 0 is smooth


class Effect(NamedTuple):
    parts: tuple[Tone | Rustle, ...]
    decibels: float = 0  # above the loudness that all effects share
    echo: float = 0.2
    climb: tuple[int, ...] = (0,)  # the semitones that it is raised by, from no reach to full reach

    def rate_at(self, reach: float) -> float:
        """How much faster to play the recording."""
        step = round(min(1, max(0, reach)) * (len(self.climb) - 1))
        return 2 ** (self.climb[step] / 12)


class Soundbank(NamedTuple):
    folder: Path
    effects: Mapping[Sound, Effect]

    def file_of(self, sound: Sound) -> Path:
        return self.folder / f"{sound}.ogg"


def timbre(*overtones: tuple[float, float, float]) -> Timbre:
    return Timbre(tuple(Overtone(*overtone) for overtone in overtones))


def run(
    notes: str, voice: Timbre, every: float, lasts: float, level: float = 1, begins: float = 0
) -> tuple[Tone, ...]:
    """The notes one after another, from left to right."""
    names = notes.split()
    middle = (len(names) - 1) / 2
    return tuple(
        Tone(begins + place * every, note, voice, lasts, level, 0.7 * (place - middle) / len(names))
        for place, note in enumerate(names)
    )
