"""The sections of My Levels, one for each folder. Another thread finds them and reads the levels in view."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.thread import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.play.updating import EarlierBoards
from mazeblocks.store.disk import own_levels_folder
from mazeblocks.store.files import name_from
from mazeblocks.store.library import Entry, Library, own_listings
from mazeblocks.store.player import PlayerData, Score
from mazeblocks.store.world_files import WorldFile, folders_from, strays_in

LONGEST_TEXT = 300  # characters of an author, an about or notes; no more could be shown
_FOLDERS_AT_ONCE, _LEVELS_AT_ONCE = 40, 12
_SECONDS_BETWEEN_LOOKS = 1.0


@dataclass(frozen=True)
class LoadedLevel:
    entry: Entry
    score: Score | None
    in_progress: bool


@dataclass
class Section:
    name: str
    described: WorldFile
    folder: Path | None  # None for the recent games
    fault: str | None
    ids: list[str]
    sources: list[Path | Entry]  # a file that is yet to be read, or what is known without reading
    read: dict[int, LoadedLevel] = field(default_factory=dict)

    def entry_at(self, index: int, library: Library) -> Entry:
        source = self.sources[index]
        return source if isinstance(source, Entry) else library.entry(self.ids[index], source, self.described)


class SectionLoader:
    """A folder of thousands, or a file of great length, takes longer to read than a frame may."""

    def __init__(self, library: Library, player: PlayerData) -> None:
        self._library, self._player = library, player
        self._earlier = EarlierBoards(player)
        self._thread = ThreadPoolExecutor(1, "levels")
        self._state: object = None
        self._thread.submit(self._note_state)  # first, so that no later change is missed
        self._looking: Future[list[Section] | None] | None = None
        self._since_look = 0.0
        self._unfound: Iterator[Section] | None = _own_sections()
        self._finding: Future[list[Section]] | None = None
        self._reading: Future[list[tuple[Section, int, Entry]]] | None = None

    @property
    def found_all(self) -> bool:
        return self._unfound is None

    def find(self, *, wait: bool = False) -> list[Section]:
        """The next sections that are not empty, if any are ready."""
        if self._unfound is None:
            return []
        self._finding = self._finding or self._thread.submit(list, islice(self._unfound, _FOLDERS_AT_ONCE))
        if not (wait or self._finding.done()):
            return []
        found, self._finding = self._finding.result(), None
        if len(found) < _FOLDERS_AT_ONCE:
            self._unfound = None
        return _not_empty(found)

    def read(self, wanted: list[tuple[Section, int]]) -> bool:
        """Starts reading the first of those levels. True if some that were asked for earlier have arrived."""
        if self._reading is None and wanted:
            self._reading = self._thread.submit(self._entries, wanted[:_LEVELS_AT_ONCE])
        if self._reading is None or not self._reading.done():
            return False
        arrived, self._reading = self._reading.result(), None
        for section, index, entry in arrived:
            if entry.level and section.folder:
                self._earlier.carry_wins_to(entry.level, entry.path)
            score = self._player.score(entry.level) if entry.level else None
            in_progress = entry.level is not None and self._player.has_game_in_progress(entry.level)
            section.read[index] = LoadedLevel(entry, score, in_progress)
        return True

    def changed(self, seconds: float) -> list[Section] | None:
        """All the sections afresh, when any file has come, gone or been written to."""
        self._since_look += seconds
        if self._looking is None and self._since_look >= _SECONDS_BETWEEN_LOOKS:
            self._looking = self._thread.submit(self._look)
        if self._looking is None or not self._looking.done():
            return None
        sections, self._looking, self._since_look = self._looking.result(), None, 0.0
        return sections

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _look(self) -> list[Section] | None:
        return _not_empty(_own_sections()) if self._note_state() else None

    def _note_state(self) -> bool:
        """True if it has changed."""
        before, self._state = self._state, list(_file_states())
        return self._state != before

    def _entries(self, wanted: list[tuple[Section, int]]) -> list[tuple[Section, int, Entry]]:
        return [(section, index, section.entry_at(index, self._library)) for section, index in wanted]


def recent_section(levels: list[Level]) -> Section:
    entries = [Entry(f"recent-{number}", Path(), level, None, False) for number, level in enumerate(levels)]
    return Section(
        _("Recent"),
        WorldFile(about=_("Endless puzzles, share codes and files that you have played.")),
        None,
        None,
        [one.id for one in entries],
        [*entries],
    )


def _not_empty(sections: Iterable[Section]) -> list[Section]:
    return [section for section in sections if section.ids or section.fault]


def _file_states() -> Iterator[tuple[str, int, int]]:
    for folder in folders_from(own_levels_folder()):
        with suppress(OSError), os.scandir(folder) as scan:
            for child in scan:
                with suppress(OSError):
                    if not child.name.startswith(".") and child.is_file():
                        yield child.path, child.stat().st_mtime_ns, child.stat().st_size


def _own_sections() -> Iterator[Section]:
    """One for each folder, though it may be empty."""
    for listing, ids in own_listings():
        strays = [
            Entry(name_from(path.name), path, None, why, False)
            for path, why in strays_in(listing.folder).items()
        ]
        names = [*(ids[file] for file in listing.files), *(stray.id for stray in strays)]
        fault = str(listing.error)[:LONGEST_TEXT] if listing.error else None
        yield Section(
            listing.name, listing.described, listing.folder, fault, names, [*listing.files, *strays]
        )
