"""The plain effects, for menus and for whatever a kind lacks, and where every recording is found."""

from pathlib import Path

from mazeblocks.core.kind import kind_named
from mazeblocks.themes.sounds import UP_THE_CHORD, UP_THE_SCALE, Effect, Sound, Soundbank, Tone, run, timbre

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
