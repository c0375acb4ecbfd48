"""A kind of puzzle is one folder of `mazeblocks.kinds`, whose `KIND` says all that may be asked of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pkgutil import iter_modules, resolve_name
from typing import Any, NamedTuple, cast

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_word
from mazeblocks.core.i18n import _
from mazeblocks.core.level import FORMAT, Level, read_format


class Difficulty(NamedTuple):
    size: int  # of a side of the board
    par: int  # or the skill level, for puzzles that have a score


@dataclass(frozen=True)
class EndlessMode:
    """What a kind offers to endless play, and the steps by which that gets harder and easier."""

    name: str  # saved with games, so it never changes
    title_text: str  # in English, marked with N_
    about_text: str
    generator: str  # a part of the kind: (width, height, Request) -> Level
    first: Difficulty
    highest_par: Mapping[int, int]  # by size: what the generator reaches within a few seconds
    grows_at: tuple[int, ...]  # the pars at which the board gains a row and a column
    themes: tuple[str, ...]  # from the easiest on
    sample: Mapping[str, object]  # a level's table, for its picture
    scored: bool = False  # its puzzles have a skill level, which decides their size, and add up points

    @property
    def title(self) -> str:
        return _(self.title_text)

    @property
    def about(self) -> str:
        return _(self.about_text)

    @property
    def sizes(self) -> range:
        return range(min(self.highest_par), max(self.highest_par) + 1)

    def allowed(self, size: int, par: int) -> Difficulty:
        """The nearest difficulty that the mode offers."""
        size = max(self.sizes[0], min(self.sizes[-1], size))
        return Difficulty(size, max(1, min(self.highest_par[size], par)))

    def stepped(self, now: Difficulty, step: int) -> Difficulty:
        """Par goes up or down by 1. A board grows if it is cramped, and shrinks only where it would grow."""
        par = now.par + step
        fitting = self._size_for(par)
        if step > 0:
            return self.allowed(now.size + 1 if now.size < fitting else now.size, par)
        return self.allowed(fitting if now.size == self._size_for(now.par) else now.size, par)

    def theme_at(self, par: int) -> str:
        return self.themes[(par - 1) // 2 % len(self.themes)]

    def _size_for(self, par: int) -> int:
        return self.sizes[0] + sum(par >= threshold for threshold in self.grows_at)


_PACKAGE = "mazeblocks.kinds"


@dataclass(frozen=True)
class Kind:
    """Each part is a `module:name` within the kind's folder, and is imported only when it is first used.

    So solving a level loads no engine, and playing a maze loads no cloud.
    """

    package: str  # the descriptor's `__name__`
    level: str  # a `Level` class, which leads to the rules
    controller: str  # (Host) -> BoardController
    thumbnail: str  # (Level, Palette, pixels) -> Image
    view: str  # (Picture, detailed) -> EntitySpecs
    generators: Mapping[str, str] = field(default_factory=dict)  # by movement, the default first
    lamplight_generators: Mapping[str, str] = field(default_factory=dict)  # take `powered`, `lamp`, `frost`
    plan: str | None = None  # (Puzzle, state, solution) -> the `PlanStep`s that nudges tell
    why_stuck: str | None = None  # (Puzzle, state) -> a `PlanStep` that shows a dead end, or None
    endless: str | None = None  # its `EndlessMode`s
    backdrop: str | None = None  # (Picture, BackdropLayout) -> Layers, for scenery that changes in play
    sounds: str | None = None  # a `Soundbank`; the plain effects stand in for any that it lacks
    theme: str = "first-steps"  # for a level whose world picks none
    rank: int = 100  # kinds are listed in this order

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def load(self, part: str) -> Any:
        return resolve_name(f"{self.package}.{part}")


def every_kind() -> list[Kind]:
    folders = iter_modules(import_module(_PACKAGE).__path__)
    kinds = [kind for folder in folders if (kind := _described_in(folder.name))]
    return sorted(kinds, key=lambda kind: (kind.rank, kind.name))


def kind_named(name: object) -> Kind:
    """Raises LevelError. Only a name that is unknown makes it look at the other kinds."""
    word = name.strip().lower() if isinstance(name, str) else ""
    if word.isascii() and word.isalpha() and (kind := _described_in(word)):
        return kind
    kinds = {kind.name: kind for kind in every_kind()}
    return kinds[read_word(name, list(kinds))]


@cache
def _described_in(folder: str) -> Kind | None:
    package = f"{_PACKAGE}.{folder}"
    try:
        return cast(Kind | None, getattr(import_module(package), "KIND", None))
    except ModuleNotFoundError as missing:
        if missing.name != package:
            raise
        return None


def level_from_table(table: Mapping[str, object]) -> Level:
    """Validates the keys of a level file. Raises LevelError."""
    key = "format"
    try:
        # The format comes first: a newer file may well have keys and kinds that this version lacks.
        read_format(table.get(key, FORMAT))
        key = "kind"
        kind = kind_named(table.get(key, "maze"))
    except LevelError as fault:
        fault.key = key
        raise
    model: type[Level] = kind.load(kind.level)
    return model._from_table({**table, "kind": kind.name})
