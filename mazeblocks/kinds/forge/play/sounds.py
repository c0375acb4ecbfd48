"""The forge sounds of metal and fire."""

from pathlib import Path

from mazeblocks.themes.sounds import UP_THE_CHORD, UP_THE_SCALE, Effect, Rustle, Soundbank, Tone, run, timbre

# A free bar's overtones, which are no harmonics, die soon enough to leave the note clear.
_INGOT = timbre((1, 1, 1), (2.76, 0.4, 0.35), (5.4, 0.16, 0.18), (8.93, 0.05, 0.1))._replace(attack=0.002)
_ANVIL = timbre((1, 1, 1), (2, 0.5, 0.7), (2.76, 0.5, 0.25), (4.07, 0.3, 0.2), (5.4, 0.2, 0.12))._replace(
    attack=0.0015, chorus=5
)
_BELL = timbre((0.5, 0.3, 1), (1, 1, 0.9), (2, 0.45, 0.6), (3, 0.2, 0.4), (4.2, 0.08, 0.15))._replace(
    chorus=6
)
_IRON = timbre((1, 1, 1), (2.1, 0.5, 0.5), (3.3, 0.35, 0.3), (6.2, 0.12, 0.2))._replace(scoop=1.5)

SOUNDS = Soundbank(
    Path(__file__).with_name("audio"),
    {
        "select": Effect((Tone(0, "A5", _INGOT, 0.2),), decibels=-4, echo=0.12),
        "move": Effect(
            (
                Rustle(0, (1400, 2200), 0.15, 0.1, swell=0.5),
                Tone(0.05, "D3", _IRON, 0.18, 0.5),
                Tone(0.05, "D5", _INGOT, 0.75),
            ),
            climb=UP_THE_SCALE,
        ),
        "undo": Effect((Rustle(0, (2200, 1200), 0.16, 0.1), *run("A4 E4", _INGOT, 0.08, 0.35)), decibels=-2),
        "refuse": Effect(run("E3 D3", _IRON, 0.09, 0.25), decibels=-1, echo=0.1),
        "hint": Effect(
            (*run("A5 E6", _BELL, 0.12, 0.8), Rustle(0, (2500, 3000), 0.5, 0.06, grains=25)),
            decibels=-2,
            echo=0.3,
        ),
        "scramble": Effect(
            (*run("B4 E4 D5 F#4 E5 A4", _INGOT, 0.055, 0.25), Rustle(0, (1200, 2000), 0.4, 0.15, grains=60)),
            decibels=-1,
        ),
        "formed": Effect(
            (
                Rustle(0, (250, 900), 0.6, 0.35, swell=0.35),
                Rustle(0.1, (2200, 2800), 0.7, 0.08, grains=30),
                *run("A4 D5 A5", _BELL, 0.07, 0.9, begins=0.05),
            ),
            echo=0.25,
        ),
        "strike": Effect(
            (
                Tone(0, "D6", _ANVIL, 1.1),
                Tone(0, "A5", _ANVIL, 0.6, 0.4),
                Tone(0, "D3", _IRON, 0.2, 0.9),
                Rustle(0, (2500, 1500), 0.06, 0.4, swell=0.05),
                Rustle(0.04, (3200, 2400), 0.5, 0.1, swell=0.1, grains=45),
            ),
            decibels=2,
            echo=0.25,
        ),
        "win": Effect(
            (*run("D4 A4 D5 F#5 A5", _BELL, 0.11, 1.9), Rustle(0, (200, 700), 1.2, 0.16)),
            decibels=2,
            echo=0.35,
        ),
        "lose": Effect(
            (Rustle(0, (3200, 1200), 1.1, 0.14, swell=0.1), *run("F#4 D4 B3", _BELL, 0.22, 1.1)), echo=0.3
        ),
        "star": Effect(
            (Tone(0, "D6", _BELL, 1.2), Tone(0, "D5", _INGOT, 0.4, 0.4)), echo=0.35, climb=UP_THE_CHORD
        ),
    },
)
