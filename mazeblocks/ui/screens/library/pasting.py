"""Several share codes on the clipboard become files in a folder of their own."""

from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.store.folders import own_levels_folder
from mazeblocks.store.keeping import keep_levels
from mazeblocks.store.packs.archive import MAX_LEVELS
from mazeblocks.store.share import read_share_code
from mazeblocks.ui.screens.library.importing import kept_notice
from mazeblocks.ui.shell import Shell


def keep_pasted(shell: Shell, codes: list[str]) -> Path:
    """Saves share codes as files, and returns their folder. A notice says what was kept and what was not."""
    folder, levels = own_levels_folder() / "Pasted", []
    problems = []
    if len(codes) > MAX_LEVELS:
        problems.append(_("only the first {most} codes were read").format(most=f"{MAX_LEVELS:,}"))
    for number, code in enumerate(codes[:MAX_LEVELS], 1):
        try:
            levels.append(read_share_code(code))
        except LevelError as fault:
            text = _("code {number} cannot be opened: {problem}")
            problems.append(text.format(number=number, problem=fault.problem))
    try:
        new = keep_levels(levels, folder) if levels else []
        shell.notify(kept_notice(len(new), len(levels) - len(new), problems))
    except LevelError as refusal:
        shell.notify(str(refusal))
    return folder
