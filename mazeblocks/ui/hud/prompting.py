"""Makes the HUD's words fit the device in the player's hands."""

from dataclasses import replace

from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.hud.contents import HudContents
from mazeblocks.ui.toolkit.input.prompts import Prompts


def in_own_keys(contents: HudContents, controller: BoardController, prompts: Prompts) -> HudContents:
    """A table's opening words are about the pointer, so a gamepad is told how to steer and select instead."""
    rows = controller.key_rows()[:2] if prompts.pad and contents.untouched else []
    if not rows or controller.busy or controller.news():
        return contents
    opening, legend = (
        controller.message(),
        " · ".join(f"{' '.join(caps)}: {meaning}" for caps, meaning in rows),
    )
    return replace(
        contents,
        message=legend if contents.message == opening else contents.message,
        news=legend if contents.news == opening else contents.news,
    )
