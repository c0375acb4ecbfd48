"""The regions' music, and how a piece's chords and melody are spread over its instruments.

Each piece is in a mode of D major, so every effect fits over every bar. Each has four phrases of four bars: a
tune, its answer, a higher variation, and the return.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from mazeblocks.themes.sounds import Rustle, Timbre, Tone, timbre

_BASS = timbre((1, 1, 1), (2, 0.35, 1), (3, 0.1, 1))._replace(attack=0.5, held=True)


class Instrument(NamedTuple):
    timbre: Timbre
    level: float
    rings: float = 0  # seconds; a held note lasts until the next one


class MusicPiece(NamedTuple):
    """A bar is its chord from the bass up, then a `|`, then its melody as `beat:note`, counting from 1."""

    beats: int  # in a bar
    tempo: float  # beats in a minute
    bars: tuple[str, ...]
    lead: Instrument
    pad: Instrument
    ripple: Instrument
    figures: tuple[str, ...]  # the ripple's `beat:place in the chord`, which the bars take in turn
    air: Rustle | None = None  # every other bar
    echo: float = 0.7

    @property
    def seconds(self) -> float:
        return len(self.bars) * self.beats * 60 / self.tempo


def arranged(piece: MusicPiece) -> Iterator[Tone | Rustle]:
    touch = Random(1)  # no two notes are played quite alike
    beat = 60 / piece.tempo
    bar = piece.beats * beat
    for number, line in enumerate(piece.bars):
        begins = number * bar
        chord, melody = (half.split() for half in line.split("|"))
        yield from _held_chord(piece.pad, chord, begins, bar)
        for at, place in _timed(piece.figures[number % len(piece.figures)].split()):
            voice, level, rings = piece.ripple
            level *= touch.uniform(0.7, 1)
            when = begins + at * beat + touch.uniform(0.01, 0.04)
            yield Tone(when, chord[int(place)], voice, rings, level, 0.3 * int(place) - 0.7)
        notes = _timed(melody)
        for following, (at, note) in enumerate(notes, 1):
            voice, level, rings = piece.lead
            until = notes[following][0] if following < len(notes) else piece.beats
            lasts = rings or (until - at) * beat + 0.5
            yield Tone(begins + at * beat, note, voice, lasts, level * touch.uniform(0.8, 1), 0.15)
        if piece.air is not None and number % 2 == 0:
            yield piece.air._replace(begins=begins, lasts=1.7 * bar)


def _held_chord(pad: Instrument, chord: list[str], begins: float, bar: float) -> Iterator[Tone]:
    """Each chord sinks as the next swells. Bass notes barely meet, for low neighbours would growl."""
    yield Tone(begins - 0.2, chord[0], _BASS, bar + 0.7, 1.2 * pad.level)
    for place, note in enumerate(chord[1:]):
        yield Tone(begins - 0.1 * bar, note, pad.timbre, 1.3 * bar, pad.level, 0.5 if place % 2 else -0.5)


def _timed(words: list[str]) -> list[tuple[float, str]]:
    return [(float(beat) - 1, what) for beat, what in (word.split(":") for word in words)]


_FELT_PIANO = timbre((1, 1, 1), (2, 0.3, 0.7), (3.003, 0.1, 0.45), (4.008, 0.04, 0.3))._replace(
    attack=0.012, chorus=3
)
_HARP = timbre((1, 1, 1), (2, 0.35, 0.5), (3, 0.14, 0.3), (4, 0.05, 0.2))._replace(attack=0.008)
_CELESTA = timbre((1, 1, 1), (2, 0.08, 0.5), (4, 0.07, 0.2))._replace(attack=0.007, chorus=4)
_HANDPAN = timbre((1, 1, 1), (2, 0.55, 0.7), (3, 0.25, 0.45), (5.4, 0.03, 0.08))._replace(
    attack=0.007, chorus=4
)
_RAINDROP = timbre((2, 1, 1), (4, 0.08, 0.3))._replace(attack=0.008, scoop=-1)
_HORN = timbre((1, 1, 1), (2, 0.5, 1), (3, 0.25, 1), (4, 0.1, 1), (5, 0.04, 1))._replace(
    attack=0.35, held=True, chorus=4
)
_FLUTE = timbre((1, 1, 1), (2, 0.14, 1), (3, 0.06, 1))._replace(attack=0.25, held=True, chorus=7)
_STRINGS = timbre((1, 1, 1), (2, 0.35, 1), (3, 0.16, 1), (4, 0.07, 1), (5, 0.03, 1))._replace(
    attack=1.6, held=True, chorus=7
)
_HUM = timbre((1, 1, 1), (2, 0.12, 1), (3, 0.1, 1))._replace(attack=1.6, held=True, chorus=6)

_HALLS = MusicPiece(  # D major, over a bass that walks down
    beats=4,
    tempo=50,
    bars=(
        "D3  A3  E4  F#4 | 1:F#5 3:A5 4:E5",
        "C#3 A3  B3  E4  | 1:E5",
        "B2  F#3 A3  D4  | 1:D5 3:F#5 4:C#5",
        "G2  D3  B3  F#4 | 1:B4",
        "F#2 D3  A3  E4  | 2:A4 3:D5 4:E5",
        "E2  G3  B3  D4  | 1:G5 2.5:F#5 3:E5",
        "G2  D3  B3  F#4 | 1:D5 4:B4",
        "A2  E3  A3  D4  | 1:E5",
        "B2  F#3 A3  D4  | 1:F#5 3:B5 4:A5",
        "F#2 F#3 A3  E4  | 1:A5 3:C#5",
        "G2  D3  B3  F#4 | 1:D5 3:G5 4:F#5",
        "F#2 D3  A3  D4  | 1:F#5",
        "E2  G3  B3  F#4 | 2:E5 3:D5 4:B4",
        "G2  D3  B3  E4  | 1:D5",
        "A2  E3  A3  D4  | 1:B4 3:A4",
        "A2  E3  C#4 E4  |",
    ),
    lead=Instrument(_FELT_PIANO, 0.7, rings=6),
    pad=Instrument(_STRINGS, 0.085),
    ripple=Instrument(_HARP, 0.3, rings=4),
    figures=("1.5:1 2:2", "1.5:1 2:2 2.5:3 4:2", "1.5:1 2:3", "2:1 2.5:2 3:3 4:2"),
)

_LAMPLIGHT = MusicPiece(  # B minor: a slow waltz, as from a musical box
    beats=3,
    tempo=45,
    bars=(
        "B2  F#3 B3  D4  | 1:F#5 3:B5",
        "A2  F#3 B3  D4  | 1:C#6 2:D6 3:B5",
        "G2  G3  B3  D4  | 1:F#5",
        "F#2 F#3 A3  D4  |",
        "E2  G3  B3  F#4 | 1:E5 3:G5",
        "D3  F#3 B3  F#4 | 1:F#5 2.5:E5 3:D5",
        "G2  G3  B3  E4  | 1:B4",
        "F#2 F#3 A3  E4  | 1:C#5",
        "B2  F#3 B3  D4  | 1:F#5 3:B5",
        "A2  F#3 A3  D4  | 1:D6 2:E6 3:C#6",
        "G2  G3  B3  F#4 | 1:B5",
        "E2  G3  B3  E4  | 3:G5",
        "G2  G3  B3  D4  | 1:F#5 3:D5",
        "A2  E3  A3  C#4 | 1:E5 3:C#5",
        "F#2 F#3 B3  E4  | 1:B4",
        "F#2 F#3 A3  C#4 |",
    ),
    lead=Instrument(_CELESTA, 0.55, rings=5),
    pad=Instrument(_HUM, 0.1),
    ripple=Instrument(_FELT_PIANO, 0.28, rings=4),
    figures=("2:2 3:3", "2:1", "2:2 3:3", "1:1 2:2 3:3"),
    echo=0.85,
)

_FORGE = MusicPiece(  # E Dorian: a work song for a low horn, over steel and bellows
    beats=4,
    tempo=60,
    bars=(
        "E2  E3  B3  G4  | 1:E4 3:B4",
        "E2  E3  B3  D4  | 1:A4 2:G4 3:F#4",
        "A2  E3  A3  C#4 | 1:E4",
        "E2  E3  G3  B3  |",
        "G2  D3  G3  B3  | 1:D4 3:G4",
        "F#2 D3  A3  D4  | 1:F#4 3:A4",
        "A2  E3  A3  C#4 | 1:E4",
        "B2  F#3 A3  D4  |",
        "E2  E3  B3  G4  | 1:B4 3:E5",
        "G2  G3  B3  D4  | 1:D5 4:B4",
        "D3  F#3 A3  D4  | 1:A4 3:D5",
        "A2  E3  A3  E4  | 1:C#5",
        "G2  D3  B3  F#4 | 1:B4 3:G4",
        "F#2 F#3 A3  C#4 | 1:A4 3:E4",
        "B2  F#3 A3  D4  | 1:F#4",
        "B2  F#3 B3  E4  |",
    ),
    lead=Instrument(_HORN, 0.24),
    pad=Instrument(_HUM, 0.085),
    ripple=Instrument(_HANDPAN, 0.42, rings=3),
    figures=("1:1 2.5:2 4:2", "1:1 2.5:3", "1:1 2.5:2 4:3", "1:1 2.5:2 3:3 4:2"),
    air=Rustle(0, (160, 420), 0, 0.012, swell=0.5),
    echo=0.6,
)

_CLOUD = MusicPiece(  # G Lydian: a flute above two chords that float, and drops of rain
    beats=6,
    tempo=80,
    bars=(
        "G2  D4  F#4 B4  | 1:D5 4:F#5",
        "G2  C#4 E4  A4  | 1:E5",
        "G2  D4  F#4 B4  | 1:D5 3:F#5 4:B5",
        "G2  C#4 E4  A4  | 1:A5",
        "F#2 C#4 E4  A4  |",
        "B2  D4  F#4 A4  | 1:F#5 4:D5",
        "E3  B3  F#4 G4  | 1:B4 4:E5",
        "A2  C#4 F#4 A4  | 1:C#5",
        "G2  D4  F#4 B4  |",
        "G2  C#4 E4  A4  | 1:E5 3:A5 4:C#6",
        "F#2 D4  F#4 A4  | 1:D6 4:A5",
        "B2  D4  F#4 B4  | 1:F#5",
        "E3  B3  D4  G4  | 1:G5 4:E5",
        "F#2 C#4 E4  A4  | 1:C#5 4:E5",
        "G2  B3  D4  A4  | 1:D5",
        "A2  B3  E4  A4  |",
    ),
    lead=Instrument(_FLUTE, 0.2),
    pad=Instrument(_STRINGS, 0.07),
    ripple=Instrument(_RAINDROP, 0.28, rings=2.2),
    figures=("2:1 5.5:3", "2:3 3:2 5:1", "2.5:2 6:1", "2:1 3:3 4.5:2", "1:3 2:2 3.5:1 5:2"),
    air=Rustle(0, (600, 1500), 0, 0.008, swell=0.5),
    echo=0.9,
)

PIECES = {"halls": _HALLS, "lamplight": _LAMPLIGHT, "forge": _FORGE, "cloud": _CLOUD}
