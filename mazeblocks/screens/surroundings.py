"""What a game is part of: the campaign, or an editor's playtest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from mazeblocks.screens.hud.contents import HudButton, Milestone
from mazeblocks.session.jobs import Searcher
from mazeblocks.store.folders import shipped_levels_folder
from mazeblocks.store.places import Place, places_after
from mazeblocks.store.player import PlayerData


@dataclass(frozen=True)
class Surroundings:
    player: PlayerData  # where the game and its score are kept
    searcher: Searcher
    leave: HudButton  # the way out, which Escape takes too
    next_level: Callable[[], object] | None = None
    caption: str = ""  # beside the level's name
    source: str | None = None  # saved with the game
    tutorial: bool = False
    theme: str | None = None  # the one that the level's world picks
    milestone: Milestone | None = None
    lesson: str | None = None  # in place of the level's own
    # Told of each win or loss as it happens, with its stars. Gives a line to show beside the outcome.
    on_end: Callable[[int | None], str | None] | None = None
    share: Callable[[], object] | None = None  # offered after a win
    try_again: Callable[[], object] | None = None  # deals anew: once time is up, and for Scramble
    shortcuts: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # by action


def milestone_at(place: Place | None) -> Milestone | None:
    """What a win there completes: its world, at the last level and at the last that is not a challenge."""
    # A folder without a world.toml has no order, and so no end.
    if place is None or place.index == 0 or not place.world.has_world_file:
        return None
    world = place.world
    rest = [file.stem for file in world.files[place.index + 1 :]]
    optional = world.described.challenges
    if rest and (place.file.stem in optional or not set(rest) <= set(optional)):
        return None
    return Milestone(world.name, _is_shipped(place) and not _is_shipped(next(places_after(place), None)))


def _is_shipped(place: Place | None) -> bool:
    return place is not None and place.file.is_relative_to(shipped_levels_folder())
