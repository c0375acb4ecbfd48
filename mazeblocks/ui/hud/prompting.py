"""Makes the HUD's words fit the device in the player's hands."""

from dataclasses import replace

from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.hud.contents import HudContents
from mazeblocks.ui.toolkit.input.prompts import Prompts


def in_own_keys(contents: HudContents, controller: BoardController, prompts: Prompts) -> HudContents:
    """A table's opening words are about the pointer, so a gamepad is told how to steer and select instead."""
    at_rest = (
        prompts.pad and contents.untouched and controller.keys and not (controller.busy or controller.news())
    )
    opening = controller.message() if at_rest else None

    def respelled(text: str) -> str:
        return prompts.legend(controller.keys[:2]) if text == opening else prompts.sentence(text)

    return replace(
        contents, message=respelled(contents.message), news=contents.news and respelled(contents.news)
    )
