"""The cloud sounds of water and air."""

from pathlib import Path

from mazeblocks.themes.sounds import UP_THE_CHORD, UP_THE_SCALE, Effect, Rustle, Soundbank, Tone, run, timbre

# A bubble's note rises as it nears the surface.
_DROP = timbre((1, 1, 1), (2, 0.06, 0.4))._replace(scoop=-7)
_GULP = timbre((1, 1, 1), (2, 0.35, 0.6), (3, 0.12, 0.4))._replace(attack=0.01, scoop=5)
_BOWL = timbre((1, 1, 1), (2, 0.1, 0.6), (3, 0.05, 0.3))._replace(attack=0.015, scoop=-1, chorus=7)
_BREATH = timbre((1, 1, 1), (2, 0.18, 1), (3, 0.06, 1))._replace(attack=0.12, held=True, chorus=8)

SOUNDS = Soundbank(
    Path(__file__).with_name("audio"),
    {
        "select": Effect((Tone(0, "A4", _DROP, 0.25),), decibels=-4, echo=0.15),
        "move": Effect(
            (Rustle(0, (450, 1100), 0.42, 0.12, swell=0.4), Tone(0.04, "D5", _BOWL, 0.8)),
            decibels=-1,
            echo=0.3,
            climb=UP_THE_SCALE,
        ),
        "undo": Effect((Rustle(0, (1100, 450), 0.32, 0.12), *run("A4 E4", _BOWL, 0.09, 0.4)), decibels=-2),
        "refuse": Effect(run("E3 D3", _GULP, 0.11, 0.3), decibels=-1, echo=0.1),
        "hint": Effect(
            (*run("A5 E6", _BREATH, 0.14, 0.5), Rustle(0, (1500, 2600), 0.6, 0.15)), decibels=-3, echo=0.4
        ),
        "scramble": Effect(
            (Rustle(0, (400, 1400), 0.6, 0.18), *run("E4 B4 F#4 D5 A4 E5", _DROP, 0.06, 0.25)), decibels=-1
        ),
        "drip": Effect(
            (Tone(0, "D5", _DROP, 0.3), Tone(0.06, "A5", _DROP, 0.16, 0.25, 0.3)),
            decibels=-4,
            echo=0.3,
            climb=UP_THE_SCALE,
        ),
        "win": Effect(
            (
                *run("D5 F#5 E5 A5 F#5 B5 A5 D6", _DROP, 0.08, 0.6, 0.8),
                *run("D4 A4 F#5", _BREATH, 0.1, 1.6, 0.3),
                Rustle(0, (2000, 3000), 1.8, 0.07, grains=90),
            ),
            decibels=2,
            echo=0.4,
        ),
        "lose": Effect((Rustle(0, (500, 150), 1.3, 0.4, grains=20), *run("F#4 D4 B3", _BOWL, 0.22, 1.0))),
        "star": Effect(
            (Tone(0, "D5", _DROP, 0.4, 0.7), Tone(0.03, "D6", _BOWL, 1.2)), echo=0.4, climb=UP_THE_CHORD
        ),
    },
)
