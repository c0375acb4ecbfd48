"""Makes the HUD's words fit the device in the player's hands."""

from dataclasses import replace

from mazeblocks.gui.input.prompts import Prompts
from mazeblocks.screens.hud.contents import HudContents
from mazeblocks.tabletop.table import Table


def in_own_keys(contents: HudContents, table: Table, prompts: Prompts) -> HudContents:
    """A table's opening words are about the pointer, so a gamepad is told how to steer and select instead."""
    at_rest = prompts.pad and contents.untouched and table.keys and not (table.busy or table.news())
    opening = table.message() if at_rest else None

    def respelled(text: str) -> str:
        return prompts.legend(table.keys[:2]) if text == opening else prompts.sentence(text)

    return replace(
        contents, message=respelled(contents.message), news=contents.news and respelled(contents.news)
    )
