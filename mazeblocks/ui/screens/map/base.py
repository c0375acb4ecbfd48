"""What the map's screens share: the journey that they lead back into, and the keys for share codes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mazeblocks.core.level import Level
from mazeblocks.play.progress import WorldStanding
from mazeblocks.themes.theme import Theme, theme_for
from mazeblocks.ui.keymap import GAME_KEYS
from mazeblocks.ui.shell import Screen, Shell
from mazeblocks.ui.toolkit.input.keys import Action, Keymap
from mazeblocks.ui.toolkit.widgets import Handler


@dataclass(frozen=True)
class MapActions:
    present: Path | None  # the file of the level that is being played
    begin: Callable[[Level, Path | None], object]
    daily: Handler
    endless: Handler
    library: Handler
    editor: Handler
    copy: Handler
    paste: Handler


class MapScreen(Screen):
    def __init__(self, shell: Shell, map_actions: MapActions) -> None:
        super().__init__(shell)
        self.map_actions = map_actions

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    def act(self, action: Action) -> bool:
        handler = {"paste": self.map_actions.paste, "copy": self.map_actions.copy}.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None


def theme_of(world: WorldStanding) -> Theme:
    return next(theme_for(at.entry.level, world.world.theme) for at in world.levels if at.entry.level)
