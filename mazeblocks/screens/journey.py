"""The way through the game: which level opens, what comes next, and the screens in between."""

from functools import cached_property
from pathlib import Path

from mazeblocks.core.history import History
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.gui import icons
from mazeblocks.screens import texts
from mazeblocks.screens.endless import EndlessDialog
from mazeblocks.screens.hud import HudButton
from mazeblocks.screens.level_list import LevelList
from mazeblocks.screens.play import PlayScreen, Surroundings
from mazeblocks.screens.share_codes import copy_level, pasted_level
from mazeblocks.screens.shell import Shell
from mazeblocks.session.advisor import Searcher
from mazeblocks.store.library import (
    Entry,
    World,
    load_level,
    own_worlds,
    shipped_worlds,
    shipped_worlds_naming,
)

FIRST_LEVEL = "classic"
_ENDLESS = "endless"


class Journey:
    def __init__(self, shell: Shell, searcher: Searcher) -> None:
        self._shell = shell
        self._searcher = searcher
        self.screen: PlayScreen

    def resume(self) -> None:
        """The game as it was left, or the first level."""
        last = self._shell.player.last_game()
        self.show(*(last or (History(load_level(FIRST_LEVEL)), None)))

    def start(self, level: Level) -> None:
        """The level from its start. A game in hand stays one undo away."""
        history = self._shell.player.game_in_hand(level) or History(level)
        history.reset()
        self.show(history)

    def enter(self, level: Level, source: str | None = None) -> None:
        """The level as it was left, unless it was left won or lost."""
        history = self._shell.player.game_in_hand(level) or History(level)
        if history.status != "playing":
            history.reset()
        self.show(history, source)

    def show(self, history: History, source: str | None = None) -> None:
        endless = source == _ENDLESS
        caption, tutorial = texts.ENDLESS if endless else "", False
        theme = None
        if place := _place_of(history.level, shipped_worlds_naming(history.level.name)):
            world, entry = place
            caption = f"{world.name} {world.entries.index(entry) + 1}" if len(world.entries) > 1 else ""
            tutorial, theme = entry.tutorial, world.theme
        surroundings = Surroundings(
            self._shell.player,
            self._searcher,
            leave=HudButton(icons.levels, texts.LEVELS_TIP, self.list_levels),
            next_level=self._next_endless if endless else self._next_level,
            caption=caption,
            source=source,
            tutorial=tutorial,
            theme=theme,
            shortcuts={"paste": self._paste, "copy": lambda: copy_level(self._shell, history.level)},
        )
        self.screen = PlayScreen(self._shell, history, surroundings)
        self._shell.show(self.screen)
        self.screen.table.changed("open", history.now)
        self.screen.save()

    def list_levels(self) -> None:
        worlds = self._worlds()
        worlds += self._recent_world(worlds)
        levels = LevelList(self._shell, worlds, self.screen.history.level, self.enter, self._open_endless)
        self._shell.open(levels)
        levels.reveal_present()

    @cached_property
    def _shipped(self) -> list[World]:
        return shipped_worlds()

    def _worlds(self) -> list[World]:
        return self._shipped + own_worlds()  # read afresh, so that a level just saved in the editor is there

    def _recent_world(self, worlds: list[World]) -> list[World]:
        """Games that no world lists, which could not be found again otherwise."""
        listed = {fingerprint(entry.level) for world in worlds for entry in world.entries if entry.level}
        levels = self._shell.player.recent_levels(leaving_out=listed)
        entries = tuple(
            Entry(f"recent-{number}", Path(), level, None, False) for number, level in enumerate(levels)
        )
        return [World(texts.RECENT, texts.RECENT_ABOUT, entries, own=True, error=None)] if entries else []

    def _paste(self) -> None:
        if level := pasted_level(self._shell):
            self.enter(level)

    def _next_level(self) -> None:
        worlds = self._worlds()
        entries = [entry for world in worlds for entry in world.entries if entry.level is not None]
        place = _place_of(self.screen.history.level, worlds)
        if place is None:  # a file or a share code: on to the first level that is not won yet
            onward = [entry for entry in entries if entry.level and not self._shell.player.score(entry.level)]
        else:
            onward = entries[entries.index(place[1]) + 1 :]
        if onward and onward[0].level:
            self.enter(onward[0].level)
        else:
            self.list_levels()
            self._shell.notify(texts.CAMPAIGN_END)

    def _open_endless(self) -> EndlessDialog:
        dialog = EndlessDialog(self._shell, self._searcher, lambda level: self.enter(level, _ENDLESS))
        self._shell.open(dialog)
        return dialog

    def _next_endless(self) -> None:
        self._open_endless().generate()


def _place_of(level: Level, worlds: list[World]) -> tuple[World, Entry] | None:
    """Where the level is listed. Among copies of one puzzle, that with the same name comes first."""
    puzzle = fingerprint(level)
    places = [
        (entry.level != level, world, entry)
        for world in worlds
        for entry in world.entries
        if entry.level is not None and fingerprint(entry.level) == puzzle
    ]
    return min(places, key=lambda place: place[0])[1:] if places else None
