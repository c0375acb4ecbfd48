"""The player's worlds, found a few at a time, with each level read only when it is wanted."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mazeblocks.core.level import Level
from mazeblocks.screens.library import texts
from mazeblocks.store.files import name_from
from mazeblocks.store.library import Entry, Library, own_listings
from mazeblocks.store.packs.strays import strays_in
from mazeblocks.store.player import PlayerData, Score
from mazeblocks.store.world_files import WorldFile

LONGEST_TEXT = 300  # characters of an author, an about or notes; no more could be shown


@dataclass(frozen=True)
class ShelvedLevel:
    entry: Entry
    score: Score | None
    in_hand: bool


@dataclass
class Shelf:
    name: str
    described: WorldFile
    folder: Path | None  # None for the recent games
    fault: str | None
    ids: list[str]
    sources: list[Path | Entry]  # a file that is yet to be read, or what is known without reading
    read: dict[int, ShelvedLevel] = field(default_factory=dict)

    def level_at(self, index: int, library: Library, player: PlayerData) -> ShelvedLevel:
        if index not in self.read:
            source = self.sources[index]
            entry = (
                source
                if isinstance(source, Entry)
                else library.entry(self.ids[index], source, self.described)
            )
            level = entry.level
            score = player.score(level) if level else None
            self.read[index] = ShelvedLevel(entry, score, bool(level and player.has_game_in_hand(level)))
        return self.read[index]


def recent_shelf(levels: list[Level]) -> Shelf:
    entries = [Entry(f"recent-{number}", Path(), level, None, False) for number, level in enumerate(levels)]
    return Shelf(
        texts.RECENT, WorldFile(about=texts.RECENT_ABOUT), None, None, [one.id for one in entries], [*entries]
    )


def own_shelves() -> Iterator[Shelf]:
    """One for each folder, though it may be empty."""
    for listing, ids in own_listings():
        strays = [
            Entry(name_from(path.name), path, None, why, False)
            for path, why in strays_in(listing.folder).items()
        ]
        names = [*(ids[file] for file in listing.files), *(stray.id for stray in strays)]
        fault = str(listing.error)[:LONGEST_TEXT] if listing.error else None
        yield Shelf(listing.name, listing.described, listing.folder, fault, names, [*listing.files, *strays])
