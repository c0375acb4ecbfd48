"""What a game is part of: the campaign, or an editor's playtest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.viewpoint import Viewpoint
from mazeblocks.screens.hud.contents import HudButton, Milestone
from mazeblocks.session.jobs import Searcher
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
    draw_aim: Callable[[Canvas, Viewpoint, float], None] | None = None  # under the pointer, by its clock
    theme: str | None = None  # the one that the level's world picks
    milestone: Milestone | None = None
    lesson: str | None = None  # in place of the level's own
    # Told of each win or loss as it happens, with its stars. Gives a line to show beside the outcome.
    on_end: Callable[[int | None], str | None] | None = None
    share: Callable[[], object] | None = None  # offered after a win
    try_again: Callable[[], object] | None = None  # deals anew: once time is up, and for Scramble
    shortcuts: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # by action
