"""What a game is part of: the campaign, a series such as the dailies, or the editor's playtest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from mazeblocks.core.history import History
from mazeblocks.core.level import Level
from mazeblocks.play.jobs import JobRunner
from mazeblocks.store.player import PlayerData
from mazeblocks.ui.hud.contents import HudButton, Milestone
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.viewpoint import Viewpoint


@dataclass(frozen=True)
class PlayContext:
    player: PlayerData  # where the game and its score are kept
    runner: JobRunner
    leave: HudButton  # the way out, which Escape takes too
    next_level: Callable[[], object] | None = None
    caption: str = ""  # beside the level's name
    source: str | None = None  # saved with the game
    tutorial: bool = False
    draw_aim: Callable[[Canvas, Viewpoint, float], None] | None = None  # under the pointer, by its clock
    theme: str | None = None  # the one that the level's world picks
    milestone: Milestone | None = None
    lesson: str | None = None  # in place of the level's own
    # Told of each win or loss as it happens, with its stars. Gives a line to show beside the outcome.
    on_end: Callable[[int | None], str | None] | None = None
    share: Callable[[], object] | None = None  # offered after a win
    try_again: Callable[[], object] | None = None  # deals anew: once time is up, and for Scramble
    shortcuts: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # by action


# Opens a level as it was left, and saves it with that source, by which its series knows it again.
Begin = Callable[[Level, str], object]


class Series(Protocol):
    def open(self) -> None:
        """Shows its own screen, over the present one."""

    def owns(self, source: str) -> bool: ...

    def context_for(self, history: History, usual: PlayContext) -> PlayContext:
        """For a game whose source it owns, new or resumed: its caption, its Next, and so on."""
