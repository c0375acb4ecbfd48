"""Which worlds and levels are open or complete, and where Next leads. Nothing here reads a file."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mazeblocks.core.level import family_of
from mazeblocks.store.library import Entry, World
from mazeblocks.store.player import PlayerData, Score

REGIONS = "maze", "lamplight", "forge", "cloud"  # each is a family of levels; any other joins the first
MOST_STARS = 3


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
        """Its levels without the challenges."""
        return [level for level in self.levels if not level.entry.challenge]

    @property
    def complete(self) -> bool:
        return all(level.won for level in self.main_levels)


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

    @classmethod
    def of(cls, campaign: Sequence[World], player: PlayerData) -> "CampaignProgress":
        on_record = player.puzzles_on_record()
        entries = (entry for world in campaign for entry in world.entries)
        played = {entry.puzzle: entry.level for entry in entries if entry.level and entry.puzzle in on_record}
        scores: dict[str | None, Score] = {
            puzzle: score for puzzle, level in played.items() if (score := player.score(level))
        }
        in_progress = {
            puzzle for puzzle in played.keys() - scores.keys() if player.has_game_in_progress(played[puzzle])
        }
        return cls(campaign, scores, in_progress, bool(player.settings.open_everything))

    def with_score(self, puzzle: str, score: Score | None) -> "CampaignProgress":
        others = {other: kept for other, kept in self.scores.items() if other != puzzle}
        return replace(self, scores=others | {puzzle: score} if score else others)

    @cached_property
    def worlds(self) -> list[WorldProgress]:
        """In the campaign's order, in which the regions take turns."""
        latest: dict[str, WorldProgress] = {}
        worlds_progress = []
        for world in self.campaign:
            if level := next((entry.level for entry in world.entries if entry.level), None):
                region = family if (family := family_of(level)) in REGIONS else REGIONS[0]
                latest[region] = self._standing(world, region, latest.get(region))
                worlds_progress.append(latest[region])
        return worlds_progress

    @property
    def regions(self) -> dict[str, list[WorldProgress]]:
        by_region = {region: [one for one in self.worlds if one.region == region] for region in REGIONS}
        return {region: worlds for region, worlds in by_region.items() if worlds}

    @property
    def complete(self) -> bool:
        required = [world for world in self.worlds if not world.is_prologue] or self.worlds
        return all(world.complete for world in required)

    def world_of(self, file: Path | None) -> WorldProgress | None:
        return next((one for one in self.worlds if any(at.entry.path == file for at in one.levels)), None)

    def next_after(self, file: Path | None, *, unwon: bool = False) -> LevelProgress | None:
        """The next open level. Only a challenge leads to a challenge.

        Beyond the file's own world it is one that is still to be won: a later one, or else the first.
        """
        levels = [level for world in self.worlds for level in world.levels]
        place = next((place for place, level in enumerate(levels) if level.entry.path == file), len(levels))
        from_challenge = place < len(levels) and levels[place].entry.challenge
        later = [level for level in levels[place + 1 :] if from_challenge or not level.entry.challenge]
        earlier = [level for level in levels[:place] if not (level.won or level.entry.challenge)]
        replayable = () if unwon or (world := self.world_of(file)) is None else world.levels
        return next((one for one in later + earlier if one.open and (not one.won or one in replayable)), None)

    def _standing(self, world: World, region: str, before: WorldProgress | None) -> WorldProgress:
        entries = [entry for entry in world.entries if entry.level]  # a broken file must not block progress
        stars = sum(score.stars for entry in entries if (score := self.scores.get(entry.puzzle)))
        wins_needed = stars_needed = 0
        if not self.open_everything:
            wins_needed = 0 if before is None else _wins_lacking(before)
            stars_needed = max(0, _half(MOST_STARS * sum(not one.challenge for one in entries)) - stars)
        levels = []
        for entry in entries:
            score, in_progress = self.scores.get(entry.puzzle), entry.puzzle in self.in_progress
            reached = not wins_needed and not (entry.challenge and stars_needed)
            levels.append(
                LevelProgress(entry, score, in_progress, reached or in_progress or score is not None)
            )
        previous = before.world if before else None
        return WorldProgress(world, region, tuple(levels), wins_needed, previous, stars_needed)


def _wins_lacking(before: WorldProgress) -> int:
    if before.is_prologue:
        return 0
    return max(0, max(1, _half(len(before.main_levels))) - sum(level.won for level in before.levels))


def _half(count: int) -> int:
    return (count + 1) // 2


def default_open_everything(player: PlayerData) -> None:
    """Release 0.1 had no locks, so its players keep every level open. Call this before saving any game."""
    if player.settings.open_everything is None:
        player.change_settings(open_everything=bool(player.puzzles_on_record()))
