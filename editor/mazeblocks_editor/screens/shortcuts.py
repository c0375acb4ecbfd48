"""What the keys do, by chord."""

from functools import partial

from mazeblocks.ui.keys import ARROWS
from mazeblocks.ui.widgets import Action
from mazeblocks_editor import texts
from mazeblocks_editor.bench import Bench
from mazeblocks_editor.filing import Filing
from mazeblocks_editor.remap import Remap


def repeating(bench: Bench) -> dict[str, Action]:
    """Those that go on while the key is held."""
    return dict.fromkeys(("ctrl+z", "z"), bench.undo) | dict.fromkeys(
        ("ctrl+y", "ctrl+shift+z", "y"), bench.redo
    )


def for_files(files: Filing) -> dict[str, Action]:
    return {
        "ctrl+n": files.new,
        "ctrl+o": files.browse,
        "ctrl+s": files.save,
        "ctrl+shift+s": files.save_as,
        "ctrl+c": files.copy_code,
        "ctrl+v": files.paste_code,
        "ctrl+q": files.quit,
    }


def for_edits(bench: Bench) -> dict[str, Action]:
    chords: dict[str, Action] = {
        "ctrl+r": partial(bench.remap, partial(Remap.rotated, clockwise=True)),
        "ctrl+shift+r": partial(bench.remap, partial(Remap.rotated, clockwise=False)),
        "m": partial(bench.remap, partial(Remap.mirrored, left_right=True)),
        "shift+m": partial(bench.remap, partial(Remap.mirrored, left_right=False)),
        "r": bench.hand.turn,
        "q": bench.hand.pick_up,
    }
    for arrow, side in ARROWS.items():
        chords[f"ctrl+{arrow}"] = partial(bench.grow, side, 1)
        chords[f"ctrl+shift+{arrow}"] = partial(bench.grow, side, -1)
    return chords


def listed(bench: Bench) -> tuple[tuple[str, str], ...]:
    """For F1."""
    tools = [(tool.key.upper(), tool.title) for tool in bench.hand.tools if tool.key]
    return (*texts.KEYS_BEFORE_TOOLS, *tools, *texts.KEYS_AFTER_TOOLS)
