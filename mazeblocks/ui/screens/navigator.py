"""Decides which level opens and what comes next, and opens the screens in between.

Those screens are imported when they are first wanted, so that the first frame does not wait for them.
"""

import gc
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from mazeblocks.core.attempt import Attempt
from mazeblocks.core.history import History
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, fingerprint
from mazeblocks.play.jobs import JobRunner
from mazeblocks.play.progress import FIRST_LEVEL, CampaignProgress, LevelProgress, note_earlier_play
from mazeblocks.store.library import Library, load_level_and_file, shipped_file_of
from mazeblocks.store.places import (
    Place,
    file_at,
    is_own_place,
    own_places,
    place_of,
    places_after,
    readable,
    what_became_of,
)
from mazeblocks.store.player import Score
from mazeblocks.store.share import is_attempt_code, share_codes_in
from mazeblocks.ui.context import LeaveButton, PlayContext, Series
from mazeblocks.ui.screens.daily.series import Daily
from mazeblocks.ui.screens.endless import Endless
from mazeblocks.ui.screens.map.base import MapActions, MapScreen, Page
from mazeblocks.ui.screens.milestones import is_last_puzzle, milestone_at, news_between
from mazeblocks.ui.screens.other_programs import EditorLauncher
from mazeblocks.ui.screens.play import PlayScreen
from mazeblocks.ui.screens.share_codes import attempt_in, copy_level, level_in, pasted_text
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import icons
from mazeblocks.ui.toolkit.canvas import Tip

if TYPE_CHECKING:
    from mazeblocks.ui.screens.library.importing import Importer
    from mazeblocks.ui.screens.library.my_levels import MyLevels
    from mazeblocks.ui.screens.map.overview import MapOverview

# A saved game's source is its place's address, one that a series owns, or this. Release 0.1 saved no place.
_LOOSE = "loose"


class Navigator:
    """A `file` is where a level was read from, which gives it its place."""

    def __init__(self, shell: Shell, runner: JobRunner) -> None:
        self._shell = shell
        self._runner = runner
        self._library = Library()
        self._editor = EditorLauncher(shell)
        self._score_at_opening: Score | None = None
        self._announced_score: Score | None = None  # the player has heard what this one opened
        self._came_from: Page | None = None
        self._newly_won: set[str] = set()
        note_earlier_play(shell.player)
        self.daily = Daily(shell, self._enter_series, self.open_map)
        self.endless = Endless(shell, runner, self._enter_series, self.open_map)
        self.screen: PlayScreen
        self.place: Place | None = None
        shell.language_changed = self._reword

    def resume(self) -> None:
        """The game as it was left, or the first level."""
        if (last := self._shell.player.last_game()) is None:
            level, file = load_level_and_file(FIRST_LEVEL)
            self._open(History(level), place_of(file) if file else None, at_launch=True)
        else:
            self._open_saved(*last)

    def start(self, level: Level, file: Path | None = None) -> None:
        """The level from its start. A game in hand stays one undo away."""
        history = self._shell.player.saved_game(level) or History(level)
        history.reset()
        self.show(history, file)

    def enter(self, level: Level, file: Path | None = None) -> None:
        """The level as it was left, unless it was left won or lost."""
        self.show(self._unfinished_game(level), file)

    def show(self, history: History, file: Path | None = None) -> None:
        self._open(history, (file and place_of(file)) or _shipped_place(history.level), _LOOSE)

    def watch(self, attempt: Attempt) -> None:
        """Over whatever is open."""
        from mazeblocks.ui.screens.viewer import watch_sent

        watch_sent(self._shell, attempt, self.enter)

    def prepare_map(self) -> None:
        """While the first level is played."""

        def steps() -> Iterator[None]:
            yield from self._library.read_ahead()
            self._library.shipped  # noqa: B018 - reading it fills the cache
            yield
            import mazeblocks.ui.screens.map.overview  # noqa: F401

            gc.freeze()  # all that is loaded by now stays, and a full collection of it takes several frames

        self._shell.idle_tasks = steps()

    def progress(self) -> CampaignProgress:
        return CampaignProgress.of(self._library.shipped, self._shell.player)

    def open_map(self) -> "MapOverview":
        """Over the game, in place of anything else that is."""
        from mazeblocks.ui.screens.map.overview import MapOverview

        while self._shell.top is not self.screen:
            self._shell.close(self._shell.top)
        self._shell.open(overview := MapOverview(self._shell, self._map_actions(), self.progress()))
        return overview

    def open_library(self) -> "MyLevels":
        from mazeblocks.ui.screens.library.my_levels import MyLevels

        player = self._shell.player
        shipped = {entry.puzzle for world in self._library.shipped for entry in world.entries if entry.puzzle}
        # Only the games that no world lists, which could not be found again otherwise
        recent = player.recent_levels(leaving_out=shipped)
        if any(player.source_of(level) is None for level in recent):  # only its puzzle tells whose it is
            own = {entry.puzzle for world in self._library.own() for entry in world.entries}
            recent = [level for level in recent if player.source_of(level) or fingerprint(level) not in own]
        self._shell.open(
            levels := MyLevels(
                self._shell,
                self._map_actions(),
                self._library,
                recent,
                self._reopen,
                self.importer,
            )
        )
        return levels

    @cached_property
    def importer(self) -> "Importer":
        from mazeblocks.ui.screens.library.importing import Importer

        return Importer(self._shell, self._runner, self._show_in_library)

    def _show_in_library(self, path: Path) -> None:
        level, place = self.screen.history.level, self.place
        installed = place_of(path / place.file.name) if place and not place.is_listed else None
        if installed and _holds(installed, level):  # a pack that was being tried goes on as the player's own
            self._open(self.screen.history, installed)
        self.open_map()
        self.open_library().refresh(path)

    def _map_actions(self) -> MapActions:
        return MapActions(
            present=self.place.file if self.place else None,
            newly_won=self._newly_won,
            begin=self.enter,
            daily=self.daily.open,
            endless=self.endless.open,
            library=self.open_library,
            editor=self._editor.open,
            copy=partial(copy_level, self._shell, self.screen.history.level),
            paste=self._paste,
            back_to_game=self._back_to_game,
        )

    def _reopen(self, level: Level) -> None:
        self._open_saved(self._unfinished_game(level), self._shell.player.source_of(level))

    def _open_saved(self, history: History, source: str | None) -> None:
        """The level's file may have changed since the game was saved."""
        played, file = history.level, file_at(source or "")
        if file and (found := what_became_of(played, file)):
            place, level = found
            if fingerprint(level) == fingerprint(played):
                same = history if level == played else History.replayed(level, history.record())
                self._open(same, place, at_launch=True)
                return
            self._open(self._unfinished_game(level), place)
            text = _(
                "“{name}” has changed since you last played it, so this is the board that is in its place."
            )
            self._shell.notify(text.format(name=played.name))
        elif source == _LOOSE or self._series_of(source):
            self._open(history, None, source)
        else:  # its place was never saved, or is gone
            self._open(history, _shipped_place(played), at_launch=True)
            if file and self.place is None:
                text = _(
                    "“{name}” has been taken out of its world, or cannot be read. This is your old board."
                )
                self._shell.notify(text.format(name=played.name))

    def _back_to_game(self) -> None:
        """An import may have changed the level that lay under the map."""
        place, history = self.place, self.screen.history
        if place and not place.is_shipped and not _holds(place, history.level):
            self._open_saved(history, place.address)

    def _enter_series(self, level: Level, source: str) -> None:
        self._came_from = None
        self._open(self._unfinished_game(level), None, source)

    def _series_of(self, source: str | None) -> Series | None:
        every: tuple[Series, ...] = (self.daily, self.endless)
        return next((series for series in every if source and series.owns(source)), None)

    def _unfinished_game(self, level: Level) -> History:
        history = self._shell.player.saved_game(level) or History(level)
        if history.status != "playing":
            history.reset()
        return history

    def _open(
        self, history: History, place: Place | None, source: str | None = None, *, at_launch: bool = False
    ) -> None:
        """`source` is for a game without a place. `at_launch` has the first level teach, until it is won."""
        player, top = self._shell.player, self._shell.screens[-1:]
        if top and isinstance(top[0], MapScreen):
            self._came_from = top[0].page
        if place and not place.is_shipped:
            from mazeblocks.play.updating import EarlierBoards

            EarlierBoards(player).carry_wins_to(history.level, place.file)
        self._score_at_opening = self._announced_score = player.score(history.level)
        if self._score_at_opening is None:
            self._newly_won.add(fingerprint(history.level))
        at_launch &= place is not None and place.is_shipped and place.file.stem == FIRST_LEVEL
        self.place = place
        self.screen = PlayScreen(
            self._shell, history, self._context_for(history, source, at_launch=at_launch)
        )
        self._shell.show(self.screen)
        self.screen.controller.changed("open", history.now)
        self.screen.session.save()

    def _reword(self) -> None:
        """The language has changed."""
        self._library.forget_faults()
        if self._shell.screens:
            old = self.screen.context
            new = self._context_for(self.screen.history, old.source)
            milestone = old.milestone
            if milestone and self.place:
                milestone = milestone._replace(world=self.place.world_title)
            words = replace(old, caption=new.caption, lesson=new.lesson, leave=new.leave, milestone=milestone)
            self.screen.reword(words)

    def _context_for(self, history: History, source: str | None, *, at_launch: bool = False) -> PlayContext:
        player, place, series = self._shell.player, self.place, self._series_of(source)
        caption, tutorial, theme = "", False, None
        if place is not None:
            caption = _caption(place)
            source, tutorial, theme = place.address, place.tutorial, place.world.described.theme
        context = PlayContext(
            player,
            self._runner,
            leave=LeaveButton(icons.levels, Tip(_("Map"), "back"), self._leave),
            next_level=self._next_level,
            caption=caption,
            source=source,
            tutorial=tutorial or at_launch,
            guide_arrows=at_launch,
            theme=theme,
            milestone=milestone_at(place, player),
            is_last_puzzle=is_last_puzzle(place),
            shortcuts={"paste": self._paste, "copy": lambda: copy_level(self._shell, history.level)},
        )
        if series is not None:
            usual, context = context, series.context_for(history, context)
            if self._came_from == "my levels":
                context = replace(context, leave=usual.leave)
        return context

    def _paste(self) -> None:
        """One code is played or watched, and of several the levels are kept."""
        if (text := pasted_text(self._shell)) is None:
            return
        codes = share_codes_in(text)
        sent = list(filter(is_attempt_code, codes)) if len(codes) <= 2 else []  # a reply may quote the level
        if len(sent) == 1:
            if attempt := attempt_in(self._shell, sent[0]):
                self.watch(attempt)
        elif len(codes) > 1:
            self.importer.keep_codes(codes)
        elif level := level_in(self._shell, text):
            self.enter(level)

    def _next_level(self) -> None:
        place = self.place
        if place is None and self.screen.context.source is None:
            place = self._guess_place(self.screen.history.level)
        if place is None or place.is_shipped:
            self._next_in_campaign(place)
        elif not self._open_first(places_after(place), within=place):
            self.open_map()
            if is_own_place(place.address):
                self.open_library()
            self._shell.notify(_("That was the last level of {world}.").format(world=place.world.name))

    def _next_in_campaign(self, place: Place | None) -> None:
        """After a loose file or a share code comes the first level that is not won yet."""
        from mazeblocks.ui.screens.map.completion import CompletionScreen

        now, file = self.progress(), place.file if place else None
        before = now.with_score(fingerprint(self.screen.history.level), self._score_at_opening)
        world, was, onward = now.world_of(file), before.world_of(file), now.next_after(file)
        announced = self._mark_as_announced(now)
        if now.complete and not announced.complete:
            self._open_ending(now)
        elif onward is None:
            if not self._open_first(own_places()):
                self.open_map()
                self._shell.notify(
                    _("That was the last level that is open. Pick any to better your stars, or play Endless.")
                )
        elif world and was and world.complete and not was.complete and len(world.main_levels) > 1:
            onward = now.next_after(file, unwon=True) or onward
            self._shell.open(CompletionScreen(self._shell, now, world, onward, self._go_to, self.open_map))
        else:
            left = self.screen
            self._go_to(onward)
            self._let_night_fall(left)
        self._announce(announced, now)

    def _let_night_fall(self, left: PlayScreen) -> None:
        """From a won Classic into the game's own look. A script gets the next level at once."""
        is_classic = left.theme.presentation.walled_rooms
        if is_classic and left.status == "won" and left is not self.screen and self._shell.desktop.has_player:
            from mazeblocks.ui.screens.nightfall import Nightfall

            self._shell.open(Nightfall(self._shell, left, self.screen.theme))

    def _leave(self) -> None:
        if self._shell.player.score(self.screen.history.level) == self._announced_score:
            self._go_back()
            return
        announced = self._mark_as_announced(now := self.progress())
        if now.complete and not announced.complete:
            self._open_ending(now)
        else:
            self._go_back()
        self._announce(announced, now)

    def _go_back(self) -> None:
        """To the page that the level was chosen on, which follows the player through Next."""
        overview, place = self.open_map(), self.place
        if self._came_from is None:
            return
        if place and (world := overview.progress.world_of(place.file)):
            overview.open_region(world.region)
        elif self._came_from == "my levels" or (place and place.is_listed):
            self.open_library()

    def _mark_as_announced(self, now: CampaignProgress) -> CampaignProgress:
        """The campaign as the player last heard of it. The caller tells the rest."""
        level = self.screen.history.level
        announced, self._announced_score = self._announced_score, self._shell.player.score(level)
        return now.with_score(fingerprint(level), announced)

    def _announce(self, announced: CampaignProgress, now: CampaignProgress) -> None:
        if news := news_between(announced, now):
            self._shell.notify(news, seconds=5)

    def _open_ending(self, now: CampaignProgress) -> None:
        from mazeblocks.ui.screens.map.ending import EndingScreen

        self._newly_won.clear()  # the ending shows their light
        self.open_map()
        self._shell.open(EndingScreen(self._shell, now))

    def _go_to(self, progress: LevelProgress) -> None:
        if progress.entry.level:
            self.enter(progress.entry.level, progress.entry.path)

    def _open_first(self, places: Iterator[Place], within: Place | None = None) -> bool:
        """Passes over what is won, except in the world of `within`, which may be played again in order."""
        for place, level in readable(places):
            if (within and place.world.folder == within.world.folder) or not self._shell.player.score(level):
                self._open(self._unfinished_game(level), place)
                return True
        return False

    def _guess_place(self, level: Level) -> Place | None:
        """For a game whose place is lost. Among copies of its puzzle, that with the same name comes first."""
        puzzle, worlds = fingerprint(level), self._library.shipped + self._library.own()
        copies = [entry for world in worlds for entry in world.entries if entry.puzzle == puzzle]
        return place_of(min(copies, key=lambda entry: entry.level != level).path) if copies else None


def _shipped_place(level: Level) -> Place | None:
    """A shipped level is itself even when it comes as a share code, or in an old save."""
    file = shipped_file_of(level)
    return None if file is None else place_of(file)


def _caption(place: Place) -> str:
    """The map numbers only the road, so a side branch has a word in place of its number."""
    world, stem = place.world, place.file.stem
    if place.is_shipped and stem in world.described.challenges:
        return _("{world} · Challenge").format(world=place.world_title)
    if stem in world.described.extras:
        return _("{world} · Side path").format(world=place.world_title)
    return f"{place.world_title} {place.index + 1}" if len(world.files) > 1 else ""


def _holds(place: Place, level: Level) -> bool:
    return list(readable([place])) == [(place, level)]
