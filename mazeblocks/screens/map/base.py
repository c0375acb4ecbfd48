"""What the map's screens share: the journey that they lead back into, and the keys for share codes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from mazeblocks.core.level import Level
from mazeblocks.gui.input.actions import Action, Keymap
from mazeblocks.gui.widgets import Handler
from mazeblocks.screens.keymap import GAME_KEYS
from mazeblocks.screens.screen import Screen
from mazeblocks.screens.shell import Shell
from mazeblocks.session.progress import WorldStanding
from mazeblocks.themes.choosing import theme_for
from mazeblocks.themes.theme import Theme


@dataclass(frozen=True)
class Signposts:
    present: Path | None  # the file of the level that is being played
    begin: Callable[[Level, Path | None], object]
    daily: Handler
    endless: Handler
    library: Handler
    editor: Handler
    copy: Handler
    paste: Handler


class SignpostedScreen(Screen):
    def __init__(self, shell: Shell, signposts: Signposts) -> None:
        super().__init__(shell)
        self.signposts = signposts

    @property
    def keymap(self) -> Keymap:
        return GAME_KEYS

    def act(self, action: Action) -> bool:
        handler = {"paste": self.signposts.paste, "copy": self.signposts.copy}.get(action.name)
        if handler and not action.held:
            handler()
        return handler is not None


def theme_of(world: WorldStanding) -> Theme:
    return next(theme_for(at.entry.level, world.world.theme) for at in world.levels if at.entry.level)
