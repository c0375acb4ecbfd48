"""Several share codes on the clipboard become files in a folder of their own."""

from pathlib import Path

from mazeblocks.core.errors import LevelError
from mazeblocks.core.i18n import _
from mazeblocks.store.folders import own_levels_folder
from mazeblocks.store.keeping import keep_levels
from mazeblocks.store.packs.archive import MAX_LEVELS
from mazeblocks.store.share import read_share_code
from mazeblocks.ui.screens.library import texts
from mazeblocks.ui.shell import Shell


def keep_pasted(shell: Shell, codes: list[str]) -> Path:
    """Gives the folder. A notice tells what was kept, and what is wrong with any that was not."""
    folder, levels = own_levels_folder() / _("Pasted"), []
    troubles = [texts.too_many_codes(MAX_LEVELS)] if len(codes) > MAX_LEVELS else []
    for number, code in enumerate(codes[:MAX_LEVELS], 1):
        try:
            levels.append(read_share_code(code))
        except LevelError as fault:
            troubles.append(texts.bad_code(number, fault.problem))
    try:
        new = keep_levels(levels, folder) if levels else []
        shell.notify(texts.kept(len(new), len(levels) - len(new), troubles))
    except LevelError as refusal:
        shell.notify(str(refusal))
    return folder
