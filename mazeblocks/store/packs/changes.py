"""What has changed from one version of a pack to another."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from operator import eq
from typing import NamedTuple

from mazeblocks.core.level import Level, fingerprint, rules_of
from mazeblocks.store.packs.level_list import pair_up
from mazeblocks.store.packs.pack import Pack
from mazeblocks.store.world_files import LISTS, stem_of

_ALIKE = 0.7  # the share of cells that two boards must have in common to pass for one level


class _File(NamedTuple):
    name: str
    title: str
    board: list[str]

    @classmethod
    def of(cls, name: str, level: Level) -> "_File":
        puzzle = rules_of(level)
        return cls(name, level.name, [piece for row in puzzle.board(puzzle.first_state) for piece in row])

    def odds_of(self, other: "_File") -> float:
        """Of being one level, or 0. The board counts most, since "Level 2" may have been "Level 1"."""
        size = len(self.board)
        alike = sum(map(eq, self.board, other.board)) / size if size == len(other.board) else 0
        return (
            alike * (alike >= _ALIKE) + 0.1 * (self.title == other.title) + 0.05 * (self.name == other.name)
        )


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
    clues: list[Callable[[tuple[str, str]], Hashable]] = [lambda file: file, lambda file: file[1]]
    puzzles = [(file, fingerprint(level)) for file, level in new.levels.items()]
    paired = pair_up({file: (file, fingerprint(level)) for file, level in old.levels.items()}, puzzles, clues)
    earlier, taken = {puzzles[place][0]: file for place, file in paired.items()}, set(paired.values())
    left = [_File.of(*item) for item in old.levels.items() if item[0] not in taken]
    edited = [_File.of(*item) for item in new.levels.items() if left and item[0] not in earlier]
    guesses = [
        (odds, one.name, other.name) for one in edited for other in left if (odds := one.odds_of(other))
    ]
    for _odds, file, old_file in sorted(guesses, key=lambda guess: -guess[0]):
        if file not in earlier and old_file not in taken:
            earlier[file] = old_file
            taken.add(old_file)
    return {file: earlier[file] for file in new.levels if file in earlier}


def _details(pack: Pack, files: list[str]) -> object:
    world, stems = pack.world, [stem_of(pack.source / file) for file in files]
    roles = [[stem in getattr(world, key) for stem in stems] for key in LISTS if key != "levels"]
    return pack.name, world.author, world.about, world.theme, roles
