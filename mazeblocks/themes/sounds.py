"""How a sound is written down. `bake.py music` bakes these scores to the files that the game plays."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from mazeblocks.core.kind import kind_named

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


MENU_MUSIC = "halls"  # until a board has been shown

_WOOD = timbre((1, 1, 1), (4, 0.16, 0.3), (9.2, 0.02, 0.1))
_CHIME = timbre((1, 1, 1), (2, 0.25, 0.6), (3, 0.07, 0.35), (4, 0.04, 0.2))

PLAIN = Soundbank(
    Path(__file__).with_name("audio"),
    {
        "select": Effect((Tone(0, "A4", _WOOD, 0.25),), decibels=-4, echo=0.1),
        "move": Effect((Tone(0, "D5", _WOOD, 0.6), Tone(0, "D4", _WOOD, 0.2, 0.4)), climb=UP_THE_SCALE),
        "undo": Effect(run("A4 E4", _WOOD, 0.07, 0.35), decibels=-2),
        "refuse": Effect(run("E3 D3", _WOOD, 0.09, 0.25), decibels=-1, echo=0.08),
        "hint": Effect(run("A5 E6", _CHIME, 0.11, 0.8), decibels=-2, echo=0.35),
        "scramble": Effect(run("E4 B4 F#4 D5 A4", _WOOD, 0.055, 0.3), decibels=-1),
        "win": Effect(run("D4 A4 D5 F#5 A5", _CHIME, 0.09, 1.6), decibels=2, echo=0.35),
        "lose": Effect(run("F#4 D4 B3", _WOOD, 0.2, 1.0), echo=0.3),
        "star": Effect(
            (Tone(0, "D5", _CHIME, 1.0, 0.7), Tone(0.02, "D6", _CHIME, 1.2)), echo=0.35, climb=UP_THE_CHORD
        ),
    },
)


def bank_with(sound: Sound, kind: str | None) -> Soundbank | None:
    """The kind's own if it has that effect, and else the plain one. None if neither has."""
    banks = [PLAIN]
    if kind is not None and (described := kind_named(kind)).sounds is not None:
        banks.insert(0, described.load(described.sounds))
    return next((bank for bank in banks if sound in bank.effects and bank.file_of(sound).is_file()), None)


def music_file(name: str) -> Path:
    return Path(__file__).with_name("music") / f"{name}.ogg"
