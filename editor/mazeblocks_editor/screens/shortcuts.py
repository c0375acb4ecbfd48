"""What the editor's actions do, by name."""

from contextlib import suppress
from functools import partial

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.store.share import share_code_in
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import SIDES
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard, write_clipboard
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.model.remap import Remap
from mazeblocks_editor.model.workbench import Workbench
from mazeblocks_editor.screens.filing import Filing
from mazeblocks_editor.screens.pack.desk import PackDesk

_BRIEFLY = 5.0  # seconds
_KEYS_BEFORE_TOOLS = (
    ("Ctrl+S, Ctrl+Shift+S", "Save, Save As"),
    ("Ctrl+N, Ctrl+O", "New, Open"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("F5", "Playtest"),
    ("X", "Scramble to par"),
    ("H", "Step through the solution, then Left and Right"),
    ("Up, Down, Shift+H", "There: another way; endings, or the intended one"),
    ("J", "Suggest an edit"),
    ("Ctrl+K", "Keep the playtest's solution"),
    ("Ctrl+P", "The pack"),
)
_KEYS_AFTER_TOOLS = (
    ("Arrows, W A S D", "Move the cursor"),
    ("Space, Enter", "Use the tool at the cursor"),
    ("Shift+arrows", "Drag the tool; or use it on that edge"),
    ("[ and ]", "Previous and next in the palette"),
    ("R", "Rotate the brush"),
    ("Right click, Q", "Pick up what is there"),
    ("Shift+C, Shift+B", "Draw, box"),
    ("Shift+F, Shift+V", "Fill, select"),
    ("Ctrl+A, Delete", "Select everything; clear the selection"),
    ("Ctrl+arrow", "Add a row or column on that side"),
    ("Ctrl+Shift+arrow", "Remove one from that side"),
    ("Ctrl+R, Ctrl+Shift+R", "Rotate the level right, left"),
    ("M, Shift+M", "Mirror it left to right, top to bottom"),
    ("+, −, wheel", "Zoom; a right or middle drag pans"),
    ("F2", "Name, and by Tab the other settings"),
    ("Tab, Esc", "Go through the buttons; back to the board"),
    ("Ctrl+C, Ctrl+X, Ctrl+V", "A selection, or else a share code"),
    ("Ctrl+Q", "Quit"),
    ("F11, Alt+Enter", "Full screen"),
    ("F1, ?", "This list"),
)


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
        "paste": desk.paste_code,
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
        handlers["clear"] = workbench.hand.selection.clear
    for name, side in SIDES.items():
        handlers[f"grow {name}"] = partial(workbench.grow, side, 1)
        handlers[f"shrink {name}"] = partial(workbench.grow, side, -1)
    return handlers


def for_clipboard(shell: Shell, workbench: Workbench, desk: PackDesk) -> dict[str, Handler]:
    """A copied region takes the place of a share code on the clipboard, so the latest copy wins."""
    selection = workbench.hand.selection

    def copy(*, cut: bool) -> None:
        selection.copy()
        if cut:
            selection.clear()
        with suppress(NoClipboard):
            write_clipboard(_("A region of a Maze Blocks level"))
        draft = workbench.draft
        shell.notify(
            _("Copied. Select where it should go, in this level or another, and press Ctrl+V."),
            _BRIEFLY,
            holds=lambda: workbench.draft == draft,
        )

    def paste() -> None:
        region_is_latest = selection.has_copy and not _code_on_clipboard()
        if selection.region is not None and (region_is_latest or not selection.has_copy):
            shell.dismiss_notice()
            workbench.paste_region()
        elif region_is_latest:
            shell.notify(_("Select where the copied region should go (Shift+V), and press Ctrl+V."), _BRIEFLY)
        else:
            desk.paste_code()

    copying = {"copy": partial(copy, cut=False), "cut": partial(copy, cut=True)}
    return {"paste": paste, **(copying if selection.region is not None else {})}


def _code_on_clipboard() -> bool:
    try:
        return bool(share_code_in(read_clipboard()))
    except (NoClipboard, LevelError):
        return False


def listed(workbench: Workbench) -> list[KeyRow]:
    """For F1."""
    tools = [(tool.key.title(), tool.title) for tool in workbench.hand.tools if tool.key]
    return [
        KeyRow(keys.split(", "), meaning)
        for keys, meaning in (*_KEYS_BEFORE_TOOLS, *tools, *_KEYS_AFTER_TOOLS)
    ]
