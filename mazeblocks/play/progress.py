"""Which worlds and levels are open or complete, and where Next leads. Nothing here reads a file."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path

from mazeblocks.core.level import family_of
from mazeblocks.store.library import Entry, World
from mazeblocks.store.player import PlayerData, Score

REGIONS = "maze", "lamplight", "forge", "cloud"  # each is a family of levels; any other joins the first
ROAD = "lamplight"  # the region of the main road, which begins with Classic. The others are side islands.
FIRST_LEVEL, LAST_LEVEL = "classic", "the-great-light"  # of the road
MOST_STARS = 3
# What was open or complete in release 0.2.0 stays so, although these came after it.
_NEWER_WORLDS = "Lantern Quay", "Frozen Pass", "The Lighthouse"
_NEWER_LEVELS = (  # in the older worlds
    *("two-stones", "leg-up", "milestone", "long-way-home", "mill-pond", "backwash"),
    *("comet", "moonrise", "pole-star", "ice-moon", "dark-side", "occultation", "aphelion"),
)


@dataclass(frozen=True)
class LevelProgress:
    entry: Entry
    score: Score | None
    in_progress: bool  # it has a saved game
    open: bool

    @property
    def won(self) -> bool:
        return self.score is not None

    @property
    def stars(self) -> int:
        return self.score.stars if self.score else 0


@dataclass(frozen=True, eq=False)
class WorldProgress:
    world: World
    region: str
    levels: tuple[LevelProgress, ...]
    wins_needed: int  # in the previous world
    previous: World | None
    stars_needed: int  # for its challenges

    @property
    def open(self) -> bool:
        return self.wins_needed == 0

    @property
    def is_prologue(self) -> bool:
        """A region's first world with a single level, such as Classic. Nothing waits for it to be won."""
        return self.previous is None and len(self.levels) == 1

    @property
    def main_levels(self) -> list[LevelProgress]:
        """Its levels without the side branches."""
        return [level for level in self.levels if not level.entry.optional]

    @property
    def is_newer(self) -> bool:
        """Than release 0.2.0."""
        return self.world.name in _NEWER_WORLDS

    @property
    def complete(self) -> bool:
        return all(level.won for level in self.main_levels) or _complete_in_0_2([self])


def stars_of(worlds: Iterable[WorldProgress]) -> tuple[int, int]:
    """The stars earned, and the most that can be."""
    levels = [level for world in worlds for level in world.levels]
    return sum(level.stars for level in levels), MOST_STARS * len(levels)


@dataclass(frozen=True)
class CampaignProgress:
    campaign: Sequence[World]
    scores: Mapping[str | None, Score]  # by puzzle
    in_progress: Container[str | None] = ()
    open_everything: bool = False
    played_before_the_road: bool = False

    @classmethod
    def of(cls, campaign: Sequence[World], player: PlayerData) -> "CampaignProgress":
        on_record = player.puzzles_on_record()
        entries = (entry for world in campaign for entry in world.entries)
        played = {entry.puzzle: entry.level for entry in entries if entry.level and entry.puzzle in on_record}
        scores: dict[str | None, Score] = {
            puzzle: score for puzzle in played if puzzle and (score := player.puzzle_score(puzzle))
        }
        in_progress = {
            puzzle for puzzle in played.keys() - scores.keys() if player.has_game_in_progress(played[puzzle])
        }
        settings = player.settings
        earlier = settings.played_before_the_road is not False
        return cls(campaign, scores, in_progress, bool(settings.open_everything), earlier)

    def with_score(self, puzzle: str, score: Score | None) -> "CampaignProgress":
        others = {other: kept for other, kept in self.scores.items() if other != puzzle}
        return replace(self, scores=others | {puzzle: score} if score else others)

    @cached_property
    def worlds(self) -> list[WorldProgress]:
        """In the campaign's order, in which the regions take turns."""
        worlds: list[WorldProgress] = []
        for world in self.campaign:
            if region := region_of(world):
                worlds.append(self._standing(world, region, [one for one in worlds if one.region == region]))
        return worlds

    @cached_property
    def regions(self) -> dict[str, list[WorldProgress]]:
        by_region = {region: [one for one in self.worlds if one.region == region] for region in REGIONS}
        return {region: worlds for region, worlds in by_region.items() if worlds}

    @cached_property
    def road(self) -> list[LevelProgress]:
        """The main road, in playing order."""
        return [level for world in self.regions.get(ROAD, ()) for level in world.main_levels]

    @property
    def complete(self) -> bool:
        """The road's last puzzle is won, and so the lighthouse burns."""
        return any(level.won for level in self.road[-1:])

    @property
    def has_credits(self) -> bool:
        """Release 0.2.0 gave them for completing all of its worlds."""
        return self.complete or _complete_in_0_2(self.worlds)

    def added_to(self, world: WorldProgress) -> list[LevelProgress]:
        """Its levels that came after this player's earlier release."""
        levels = world.levels if self.played_before_the_road else ()
        return [level for level in levels if world.is_newer or level.entry.id in _NEWER_LEVELS]

    def has_laurels(self, region: str) -> bool:
        worlds = self.regions[region]
        return all(world.complete or world.is_prologue for world in worlds) or _complete_in_0_2(worlds)

    def world_of(self, file: Path | None) -> WorldProgress | None:
        return next((one for one in self.worlds if any(at.entry.path == file for at in one.levels)), None)

    def next_after(self, file: Path | None, *, unwon: bool = False) -> LevelProgress | None:
        """The next open level of the file's region, and after those the road's, then the other islands'.

        Beyond the file's own world it is one that is still to be won. A side branch leads to its like.
        """
        world, regions = self.world_of(file), self.regions
        order = dict.fromkeys([world.region if world else ROAD, ROAD, *REGIONS])
        own, *others = ([at for one in regions.get(name, ()) for at in one.levels] for name in order)
        place = next((place for place, level in enumerate(own) if level.entry.path == file), -1)
        later = own[place + 1 :]
        rest_of_world = [one for one in later if one in world.levels] if world else []
        branches = []
        if world and (here := own[place].entry).optional:
            branches = [one for one in rest_of_world if one.entry.challenge == here.challenge]
        onward = chain(later, own[: max(0, place)], *others)
        for level in chain(branches, (one for one in onward if not one.entry.optional)):
            if level.open and (not level.won or (not unwon and level in rest_of_world)):
                return level
        return None

    @cached_property
    def _before_on_road(self) -> dict[Path, Entry]:
        return {entry.path: before for before, entry in pairwise(main_road(self.campaign))}

    def _standing(self, world: World, region: str, earlier: list[WorldProgress]) -> WorldProgress:
        entries = [entry for entry in world.entries if entry.level]  # a broken file must not block progress
        stars = sum(score.stars for entry in entries if (score := self.scores.get(entry.puzzle)))
        wins_needed = stars_needed = 0
        if not self.open_everything:
            stars_needed = max(0, _half(MOST_STARS * sum(not one.optional for one in entries)) - stars)
            if earlier and not (self.played_before_the_road and _opened_in_0_2(world, earlier)):
                wins_needed = _wins_lacking(earlier[-1])
        levels = []
        for entry in entries:
            score, in_progress = self.scores.get(entry.puzzle), entry.puzzle in self.in_progress
            reached = not wins_needed and not (entry.challenge and stars_needed)
            if (before := self._before_on_road.get(entry.path)) and not self.open_everything:
                reached = before.puzzle in self.scores or (reached and entry.id != LAST_LEVEL)
            levels.append(
                LevelProgress(entry, score, in_progress, reached or in_progress or score is not None)
            )
        previous = earlier[-1].world if earlier else None
        return WorldProgress(world, region, tuple(levels), wins_needed, previous, stars_needed)


def region_of(world: World) -> str | None:
    """None if it has no level that can be read."""
    first = next((entry for entry in world.entries if entry.level), None)
    if first is None or first.level is None:
        return None
    family = ROAD if first.id == FIRST_LEVEL else family_of(first.level)
    return family if family in REGIONS else REGIONS[0]


def main_road(campaign: Iterable[World]) -> list[Entry]:
    """The levels that lead to the ending, in playing order."""
    entries = (entry for world in campaign if region_of(world) == ROAD for entry in world.entries)
    return [entry for entry in entries if entry.level and not entry.optional]


def _complete_in_0_2(worlds: Iterable[WorldProgress]) -> bool:
    """That release asked for every level but Classic and the challenges."""
    levels = (
        level for world in worlds if not (world.is_newer or world.is_prologue) for level in world.levels
    )
    needed = [one for one in levels if not (one.entry.challenge or one.entry.id in _NEWER_LEVELS)]
    return bool(needed) and all(level.won for level in needed)


def _opened_in_0_2(world: World, earlier: list[WorldProgress]) -> bool:
    older = [one for one in earlier if not one.is_newer]
    return world.name not in _NEWER_WORLDS and bool(older) and not _wins_lacking(older[-1])


def _wins_lacking(before: WorldProgress) -> int:
    if before.is_prologue:
        return 0
    return max(0, max(1, _half(len(before.main_levels))) - sum(level.won for level in before.levels))


def _half(count: int) -> int:
    return (count + 1) // 2


def note_earlier_play(player: PlayerData) -> None:
    """Earlier players keep what was open: in 0.1, everything. Call it before saving any game."""
    unset = [
        key for key in ("open_everything", "played_before_the_road") if getattr(player.settings, key) is None
    ]
    if unset:
        player.change_settings(**dict.fromkeys(unset, bool(player.puzzles_on_record())))
