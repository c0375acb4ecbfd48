"""Spreads a piece's chords and melody over its instruments."""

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
