"""What a win would complete, and what it has opened."""

from functools import reduce
from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _, ngettext, paragraph_of
from mazeblocks.play.progress import LAST_LEVEL, CampaignProgress
from mazeblocks.store.files import read_level
from mazeblocks.store.places import Place
from mazeblocks.store.player import PlayerData
from mazeblocks.store.world_files import stem_of
from mazeblocks.ui.context import Milestone


def is_last_puzzle(place: Place | None) -> bool:
    return place is not None and place.is_shipped and place.file.stem == LAST_LEVEL


def milestone_at(place: Place | None, player: PlayerData) -> Milestone | None:
    """For the one level of a world that is still to be won, side branches aside, and for the last puzzle.

    Reading stops at the first other level that is not won, so that a level opens as quickly in any world.
    """
    # A folder without a world.toml is a heap of levels, which has no end.
    if place is None or not place.world.has_world_file:
        return None
    optional = *place.world.described.challenges, *place.world.described.extras
    road = [file for file in place.world.files if stem_of(file) not in optional]
    if len(road) < 2 or place.file not in road or not _is_unwon(place.file, player):
        return None
    if is_last_puzzle(place):
        return Milestone(place.world_title, ends_campaign=True)
    others = (file for file in reversed(road) if file != place.file)
    return None if any(_is_unwon(file, player) for file in others) else Milestone(place.world_title, False)


def news_between(before: CampaignProgress, after: CampaignProgress) -> str | None:
    pairs = list(zip(before.worlds, after.worlds, strict=True))
    opened = [now.world.title for was, now in pairs if now.open and not was.open]
    news = []
    if opened:
        worlds = reduce(lambda some, one: _("{some} and {one}").format(some=some, one=one), opened)
        text = ngettext("{worlds} is now open on the map.", "{worlds} are now open on the map.", len(opened))
        news.append(text.format(worlds=worlds))
    for was, now in pairs:
        if (
            now.open
            and was.stars_needed
            and not now.stars_needed
            and any(at.entry.challenge for at in now.levels)
        ):
            news.append(_("Your stars have opened the challenges of {world}.").format(world=now.world.title))
    return paragraph_of(news) or None


def _is_unwon(file: Path, player: PlayerData) -> bool:
    try:
        return player.score(read_level(file)) is None
    except LevelError:
        return False  # a broken file holds nobody up
