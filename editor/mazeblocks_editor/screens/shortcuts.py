"""What the editor's actions do, by name."""

from functools import partial

from mazeblocks.gui.input.actions import SIDES
from mazeblocks.gui.widgets import Handler
from mazeblocks_editor import texts
from mazeblocks_editor.model.remap import Remap
from mazeblocks_editor.model.workbench import Workbench
from mazeblocks_editor.screens.filing import Filing
from mazeblocks_editor.screens.pack.desk import PackDesk


def repeating(workbench: Workbench) -> dict[str, Handler]:
    """Those that go on while the key is held."""
    return {"undo": workbench.undo, "redo": workbench.redo}


def for_files(files: Filing, desk: PackDesk) -> dict[str, Handler]:
    return {
        "pack": desk.show_panel,
        "new": desk.new,
        "open": desk.browse,
        "save": files.save,
        "save as": files.save_as,
        "copy": files.copy_code,
        "paste": files.paste_code,
        "quit": files.quit,
    }


def for_edits(workbench: Workbench) -> dict[str, Handler]:
    handlers: dict[str, Handler] = {
        "rotate right": partial(workbench.remap, partial(Remap.rotated, clockwise=True)),
        "rotate left": partial(workbench.remap, partial(Remap.rotated, clockwise=False)),
        "mirror across": partial(workbench.remap, partial(Remap.mirrored, left_right=True)),
        "mirror down": partial(workbench.remap, partial(Remap.mirrored, left_right=False)),
        "turn brush": workbench.hand.turn,
        "pick up": workbench.hand.pick_up,
        "select all": workbench.hand.select_all,
    }
    if workbench.hand.selection.region is not None:
        handlers |= {
            "copy": workbench.copy_region,
            "cut": partial(workbench.copy_region, cut=True),
            "paste": workbench.paste_region,
            "clear": workbench.hand.selection.clear,
        }
    for name, side in SIDES.items():
        handlers[f"grow {name}"] = partial(workbench.grow, side, 1)
        handlers[f"shrink {name}"] = partial(workbench.grow, side, -1)
    return handlers


def listed(workbench: Workbench) -> tuple[tuple[str, str], ...]:
    """For F1."""
    tools = [(tool.key.title(), tool.title) for tool in workbench.hand.tools if tool.key]
    return (*texts.KEYS_BEFORE_TOOLS, *tools, *texts.KEYS_AFTER_TOOLS)
