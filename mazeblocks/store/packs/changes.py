"""What has changed from one version of a pack to another."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache
from itertools import starmap
from operator import eq
from typing import NamedTuple

from mazeblocks.core.level import Level, fingerprint, rules_of
from mazeblocks.store.packs.level_list import pair_up
from mazeblocks.store.packs.pack import Pack
from mazeblocks.store.world_files import LISTS, stem_of

_ALIKE = 0.7  # the share of cells that two boards must have in common to pass for one level


class _File(NamedTuple):
    name: str
    level: Level


class Revision(NamedTuple):
    old: Level
    new: Level


@dataclass(frozen=True)
class Changes:
    added: list[Level]
    removed: list[Level]
    changed: list[Revision]  # the puzzle itself, so that its scores no longer apply
    relabelled: list[Revision]  # only a name, a lesson or the like
    reordered: bool
    details: bool  # the pack's own labels, or which levels are tutorials or optional

    def __bool__(self) -> bool:
        return any(vars(self).values())


def changes_between(old: Pack, new: Pack) -> Changes:
    earlier = _earlier_files(old, new)
    revisions = [Revision(old.levels[earlier[file]], new.levels[file]) for file in earlier]
    kept = set(earlier.values())
    return Changes(
        added=[level for file, level in new.levels.items() if file not in earlier],
        removed=[level for file, level in old.levels.items() if file not in kept],
        changed=[one for one in revisions if fingerprint(one.old) != fingerprint(one.new)],
        relabelled=[
            one for one in revisions if one.old != one.new and fingerprint(one.old) == fingerprint(one.new)
        ],
        reordered=list(earlier.values()) != [file for file in old.levels if file in kept],
        details=_details(old, list(earlier.values())) != _details(new, list(earlier)),
    )


def _earlier_files(old: Pack, new: Pack) -> dict[str, str]:
    """For each of the new pack's files, in order, the old one that it comes from. Levels have no ids."""
    clues: list[Callable[[_File], Hashable]] = [
        lambda file: (file.name, fingerprint(file.level)),
        lambda file: fingerprint(file.level),
        lambda file: (file.name, file.level.name),
        lambda file: file.level.name,
        lambda file: file.name,
    ]
    files = list(starmap(_File, new.levels.items()))
    paired = pair_up({name: _File(name, level) for name, level in old.levels.items()}, files, clues)
    earlier, taken = {files[place].name: name for place, name in paired.items()}, set(paired.values())
    left = {name: level for name, level in old.levels.items() if name not in taken}
    board = cache(_board)
    for file, level in new.levels.items():  # renamed and edited at once
        if file not in earlier and left:
            likeness = {other: _likeness(board(level), board(left[other])) for other in left}
            if likeness[match := max(likeness, key=likeness.__getitem__)] >= _ALIKE:
                earlier[file] = match
                del left[match]
    return {file: earlier[file] for file in new.levels if file in earlier}


def _board(level: Level) -> list[str]:
    puzzle = rules_of(level)
    return [piece for row in puzzle.board(puzzle.first_state) for piece in row]


def _likeness(first: list[str], second: list[str]) -> float:
    return sum(map(eq, first, second)) / len(first) if len(first) == len(second) else 0


def _details(pack: Pack, files: list[str]) -> object:
    world, stems = pack.world, [stem_of(pack.source / file) for file in files]
    roles = [[stem in getattr(world, key) for stem in stems] for key in LISTS if key != "levels"]
    return pack.name, world.author, world.about, world.theme, roles


def is_same_pack(first: Pack, second: Pack) -> bool:
    """By their ids, or by their names if either has none."""
    if first.world.id and second.world.id:
        return first.world.id == second.world.id
    return first.name.casefold() == second.name.casefold()
