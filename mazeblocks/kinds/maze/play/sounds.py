"""The maze sounds of stone, glass and light."""

from pathlib import Path

from mazeblocks.themes.sounds import UP_THE_CHORD, UP_THE_SCALE, Effect, Rustle, Soundbank, Tone, run, timbre

_STONE = timbre((1, 1, 1), (2, 0.45, 0.6), (2.9, 0.25, 0.3), (5.1, 0.1, 0.15))._replace(scoop=1)
_GLASS = timbre((1, 1, 1), (2, 0.12, 0.5), (3, 0.1, 0.35), (5.4, 0.03, 0.12))._replace(chorus=4)
_LIGHT = timbre((1, 1, 1), (2, 0.3, 1), (3, 0.08, 1))._replace(attack=0.2, held=True, chorus=9)

SOUNDS = Soundbank(
    Path(__file__).with_name("audio"),
    {
        "select": Effect(
            (Tone(0, "A4", _STONE, 0.14), Tone(0.01, "A5", _GLASS, 0.3, 0.3)), decibels=-4, echo=0.15
        ),
        "move": Effect(
            (
                Rustle(0, (500, 900), 0.2, 0.22, grains=160),
                Tone(0.02, "D3", _STONE, 0.22, 0.6),
                Tone(0.07, "D5", _GLASS, 0.9),
            ),
            echo=0.3,
            climb=UP_THE_SCALE,
        ),
        "undo": Effect(
            (Rustle(0, (900, 450), 0.2, 0.2, grains=160), *run("A4 E4", _GLASS, 0.08, 0.4)), decibels=-2
        ),
        "refuse": Effect(
            (*run("E3 D3", _STONE, 0.1, 0.25), Rustle(0, (600, 400), 0.08, 0.2, swell=0.1)),
            decibels=-1,
            echo=0.1,
        ),
        "hint": Effect(
            (*run("A5 B5 E6", _GLASS, 0.09, 0.8), Tone(0, "E5", _LIGHT, 0.8, 0.25)), decibels=-2, echo=0.4
        ),
        "scramble": Effect(
            (Rustle(0, (400, 800), 0.5, 0.3, grains=70), *run("A3 E4 B3 F#4 D4 A4", _STONE, 0.065, 0.22)),
            decibels=-1,
        ),
        "roll": Effect(
            (
                Rustle(0, (300, 700), 0.9, 0.2, grains=120),
                *run("D4 E4 F#4 A4 B4 D5", _GLASS, 0.1, 0.5, 0.5),
                Tone(0, "A3", _LIGHT, 1.0, 0.25),
            ),
            decibels=-3,
            echo=0.3,
        ),
        "stop": Effect((Tone(0, "A3", _STONE, 0.15, 0.5), *run("A4 E5", _GLASS, 0.03, 0.8)), decibels=-2),
        "key": Effect(run("B5 F#6 D6 A6", _GLASS, 0.05, 0.6), decibels=-2, echo=0.35),
        "gate": Effect(
            (
                Rustle(0, (800, 250), 0.42, 0.4, swell=0.6, grains=45),
                Tone(0.34, "D3", _STONE, 0.6),
                Tone(0.34, "D2", _STONE, 0.7, 0.6),
            ),
            echo=0.3,
        ),
        "lamp": Effect(
            (*run("D4 A4", _LIGHT, 0.05, 0.7), Rustle(0, (350, 900), 0.35, 0.08, swell=0.4)),
            decibels=-4,
            echo=0.25,
        ),
        "freeze": Effect(
            (
                Rustle(0, (2200, 4800), 0.45, 0.3, swell=0.15, grains=60),
                *run("B6 F#6 E6 B5", _GLASS, 0.045, 0.5),
            ),
            decibels=-3,
            echo=0.35,
        ),
        "win": Effect(
            (*run("D4 A4 D5 E5 F#5 A5 D6", _GLASS, 0.075, 1.6), *run("D3 A3 F#4", _LIGHT, 0.04, 1.7, 0.3)),
            decibels=2,
            echo=0.4,
        ),
        "lose": Effect((*run("F#4 D4 B3", _GLASS, 0.2, 1.0), Tone(0.4, "B2", _STONE, 0.6, 0.6)), echo=0.3),
        "star": Effect(
            (
                Tone(0, "D5", _GLASS, 0.9, 0.6),
                Tone(0.02, "D6", _GLASS, 1.3),
                Tone(0.06, "A6", _GLASS, 0.5, 0.15),
            ),
            echo=0.4,
            climb=UP_THE_CHORD,
        ),
    },
)
