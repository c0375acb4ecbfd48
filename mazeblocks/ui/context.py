"""What a game is part of: the campaign, a series such as the dailies, or the editor's playtest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

from mazeblocks.core.history import History
from mazeblocks.core.level import Level
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.toolkit.canvas import Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.widgets import Handler


class LeaveButton(NamedTuple):
    icon: Icon
    tip: Tip
    on_click: Handler


class Milestone(NamedTuple):
    """Winning this level completes that world."""

    world: str
    ends_campaign: bool


@dataclass(frozen=True)
class PlayContext:
    player: PlayerData  # where the game and its score are kept
    runner: JobRunner
    leave: LeaveButton  # Escape presses it too
    next_level: Handler | None = None
    caption: str = ""  # beside the level's name
    source: str | None = None  # where the level came from; it is saved with the game
    tutorial: bool = False
    guide_arrows: bool = False  # show a newcomer the route through Classic
    theme: str | None = None  # the one that the level's world picks
    milestone: Milestone | None = None
    is_last_puzzle: bool = False  # of the road: each win of it lights the lighthouse
    lesson: str | None = None  # in place of the level's own
    # Told of each win or loss as it happens, with its stars. Gives a line to show beside the outcome.
    on_end: Callable[[int | None], str | None] | None = None
    share: Handler | None = None  # offered after a win
    try_again: Handler | None = None  # gives a new puzzle: once time is up, and for Scramble
    shortcuts: Mapping[str, Handler] = field(default_factory=dict)  # by action


# Opens a level as it was left, and saves it with that source, so that its series can recognise it.
OpenLevel = Callable[[Level, str], object]


class Series(Protocol):
    """Games that follow one another outside any world: the dailies, and endless play."""

    def open(self) -> None:
        """Shows its own screen, over the present one."""

    def owns(self, source: str) -> bool: ...

    def context_for(self, history: History, usual: PlayContext) -> PlayContext:
        """For a game whose source it owns, new or resumed: its caption, its Next, and so on."""
