"""What the map's screens and My Levels share."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level
from mazeblocks.play import texts
from mazeblocks.play.progress import WorldProgress
from mazeblocks.store.player import Score
from mazeblocks.themes.theme import Theme, theme_for
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.input.keys import Action
from mazeblocks.ui.toolkit.widgets import Handler

Page = Literal["region", "my levels"]


@dataclass(frozen=True)
class MapActions:
    """What the map's buttons do. The navigator supplies them."""

    present: Path | None  # the file of the level that is being played
    newly_won: set[str]  # the puzzles whose light the overview has yet to show, if they are won by now
    begin: Callable[[Level, Path | None], object]
    daily: Handler
    endless: Handler
    library: Handler
    editor: Handler
    copy: Handler
    paste: Handler
    back_to_game: Handler  # after the map has closed


class MapScreen(Screen):
    """Takes the keys that copy and paste a share code."""

    keymap = GAME_KEYS
    page: Page | None = None  # where Back leads from a level that is chosen here, if not to the overview

    def __init__(self, shell: Shell, map_actions: MapActions) -> None:
        super().__init__(shell)
        self.map_actions = map_actions

    def act(self, action: Action) -> bool:
        handler = {"paste": self.map_actions.paste, "copy": self.map_actions.copy}.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None


def is_open(world: WorldProgress) -> bool:
    """Some of it, at least: the road may lead into a world before the rest opens."""
    return any(level.open for level in world.levels)


def theme_of(world: WorldProgress) -> Theme:
    return next(theme_for(at.entry.level, world.world.theme) for at in world.levels if at.entry.level)


def facts_of(level: Level, score: Score | None, *, in_progress: bool) -> str:
    """Such as `par 3 · best 5`."""
    facts = []
    if level.par is not None:
        facts.append(texts.par(level.par, level.par))
    if score:
        facts.append(texts.best(score.best_moves, score.best_points))
    elif in_progress:
        facts.append(_("in play"))
    return " · ".join(facts)
