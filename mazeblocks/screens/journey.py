"""The way through the game: which level opens, what comes next, and the screens in between."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.history import History
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.gui import icons
from mazeblocks.screens import texts
from mazeblocks.screens.daily.series import Daily
from mazeblocks.screens.endless.series import Endless
from mazeblocks.screens.hud.contents import HudButton
from mazeblocks.screens.level_list import LevelList
from mazeblocks.screens.play import PlayScreen
from mazeblocks.screens.series import Series
from mazeblocks.screens.share_codes import copy_level, pasted_level
from mazeblocks.screens.shell import Shell
from mazeblocks.screens.surroundings import Surroundings, milestone_at
from mazeblocks.session.jobs import Searcher
from mazeblocks.store.files import read_level
from mazeblocks.store.library import Entry, Library, World, load_level_and_file, shipped_file_of
from mazeblocks.store.places import Place, place_at, place_of, places_after

FIRST_LEVEL = "classic"
# A saved game's source is its place's address, one that a series owns, or this. Release 0.1 saved no place.
_LOOSE = "loose"


class Journey:
    """A `file` is where a level was read from, which gives it its place."""

    def __init__(self, shell: Shell, searcher: Searcher) -> None:
        self._shell = shell
        self._searcher = searcher
        self._library = Library()
        self.daily = Daily(shell, self._enter_series)
        self.endless = Endless(shell, searcher, self._enter_series)
        self.screen: PlayScreen
        self.place: Place | None = None

    def resume(self) -> None:
        """The game as it was left, or the first level."""
        if (last := self._shell.player.last_game()) is None:
            level, file = load_level_and_file(FIRST_LEVEL)
            self.show(History(level), file)
            return
        history, source = last
        place = place_at(source or "")
        if place is None and source != _LOOSE and self._series_of(source) is None:
            place, source = _shipped_place(history.level), None  # it was never saved, or the file has moved
        self._open(history, place, source)

    def start(self, level: Level, file: Path | None = None) -> None:
        """The level from its start. A game in hand stays one undo away."""
        history = self._shell.player.game_in_hand(level) or History(level)
        history.reset()
        self.show(history, file)

    def enter(self, level: Level, file: Path | None = None) -> None:
        """The level as it was left, unless it was left won or lost."""
        self.show(self._game_to_go_on(level), file)

    def show(self, history: History, file: Path | None = None) -> None:
        self._open(history, (file and place_of(file)) or _shipped_place(history.level), _LOOSE)

    def _enter_series(self, level: Level, source: str) -> None:
        self._open(self._game_to_go_on(level), None, source)

    def _series_of(self, source: str | None) -> Series | None:
        every: tuple[Series, ...] = (self.daily, self.endless)
        return next((series for series in every if source and series.owns(source)), None)

    def _game_to_go_on(self, level: Level) -> History:
        history = self._shell.player.game_in_hand(level) or History(level)
        if history.status != "playing":
            history.reset()
        return history

    def _open(self, history: History, place: Place | None, source: str | None = None) -> None:
        """`source` is for a game without a place."""
        self.place, series = place, self._series_of(source)
        caption, tutorial, theme = "", False, None
        if place is not None:
            caption = f"{place.world.name} {place.index + 1}" if len(place.world.files) > 1 else ""
            source, tutorial, theme = place.address, place.tutorial, place.world.described.theme
        surroundings = Surroundings(
            self._shell.player,
            self._searcher,
            leave=HudButton(icons.levels, texts.LEVELS_TIP, self.list_levels),
            next_level=self._next_level,
            caption=caption,
            source=source,
            tutorial=tutorial,
            theme=theme,
            milestone=milestone_at(place),
            shortcuts={"paste": self._paste, "copy": lambda: copy_level(self._shell, history.level)},
        )
        if series is not None:
            surroundings = series.surround(history, surroundings)
        self.screen = PlayScreen(self._shell, history, surroundings)
        self._shell.show(self.screen)
        self.screen.table.changed("open", history.now)
        self.screen.save()

    def list_levels(self) -> None:
        worlds = self._worlds()
        worlds += self._recent_world(worlds)
        level, file = self.screen.history.level, self.place.file if self.place else None
        levels = LevelList(self._shell, worlds, level, file, self.enter, self.endless.open, self.daily.open)
        self._shell.open(levels)
        levels.reveal_present()

    def _worlds(self) -> list[World]:
        return self._library.shipped + self._library.own()  # a level just saved in the editor must be there

    def _recent_world(self, worlds: list[World]) -> list[World]:
        """Games that no world lists, which could not be found again otherwise."""
        listed = {entry.puzzle for world in worlds for entry in world.entries if entry.puzzle}
        levels = self._shell.player.recent_levels(leaving_out=listed)
        entries = tuple(
            Entry(f"recent-{number}", Path(), level, None, False) for number, level in enumerate(levels)
        )
        return [World(texts.RECENT, texts.RECENT_ABOUT, entries, own=True, error=None)] if entries else []

    def _paste(self) -> None:
        if level := pasted_level(self._shell):
            self.enter(level)

    def _next_level(self) -> None:
        place = self.place
        if place is None and self.screen.surroundings.source is None:
            place = self._likeliest_place(self.screen.history.level)
        for onward, level in _readable(places_after(place)):
            # After a loose file or a share code comes the first level that is not won yet.
            if place is not None or not self._shell.player.score(level):
                self._open(self._game_to_go_on(level), onward)
                return
        self.list_levels()
        self._shell.notify(texts.CAMPAIGN_END)

    def _likeliest_place(self, level: Level) -> Place | None:
        """For a game whose place is lost. Among copies of its puzzle, that with the same name comes first."""
        puzzle = fingerprint(level)
        copies = [entry for world in self._worlds() for entry in world.entries if entry.puzzle == puzzle]
        return place_of(min(copies, key=lambda entry: entry.level != level).path) if copies else None


def _shipped_place(level: Level) -> Place | None:
    """A shipped level is itself even when it comes as a share code, or in an old save."""
    file = shipped_file_of(level)
    return None if file is None else place_of(file)


def _readable(places: Iterator[Place]) -> Iterator[tuple[Place, Level]]:
    for place in places:
        with suppress(LevelError):  # the level list tells of it
            yield place, read_level(place.file)
