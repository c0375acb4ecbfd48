"""Copies and pastes a region of the board."""

from contextlib import suppress
from functools import partial

from mazeblocks.core.errors import LevelError, NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.store.share import share_code_in
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard, write_clipboard
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.keymap import key_name
from mazeblocks_editor.model.draft_editor import DraftEditor

_NOTICE_SECONDS = 5.0


def clipboard_actions(shell: Shell, draft_editor: DraftEditor, paste_code: Handler) -> dict[str, Handler]:
    """A copied region takes the place of a share code on the clipboard, so the latest copy wins."""
    selection = draft_editor.brush.selection

    def copy(*, cut: bool) -> None:
        selection.copy()
        if cut:
            selection.clear()
        with suppress(NoClipboard):
            write_clipboard(_("A region of a Maze Blocks level"))
        draft = draft_editor.draft
        text = _("Copied. Select where it should go, in this level or another, and press {key}.")
        shell.notify(
            text.format(key=key_name(shell.prompts, "paste")),
            _NOTICE_SECONDS,
            holds=lambda: draft_editor.draft == draft,
        )

    def paste() -> None:
        region_is_latest = selection.has_copy and not _code_on_clipboard()
        if selection.region is not None and (region_is_latest or not selection.has_copy):
            shell.dismiss_notice()
            if selection.can_paste:
                draft_editor.paste_region()
            else:
                text = _(
                    "No region of this kind of puzzle has been copied. "
                    "To paste a share code, press {key} first."
                )
                shell.notify(text.format(key=key_name(shell.prompts, "back")), _NOTICE_SECONDS)
        elif region_is_latest:
            text = _("Select where the copied region should go ({select}), and press {paste}.")
            keys = {action: key_name(shell.prompts, action) for action in ("select", "paste")}
            shell.notify(text.format(**keys), _NOTICE_SECONDS)
        else:
            paste_code()

    copying = {"copy": partial(copy, cut=False), "cut": partial(copy, cut=True)}
    return {"paste": paste, **(copying if selection.region is not None else {})}


def _code_on_clipboard() -> bool:
    try:
        return bool(share_code_in(read_clipboard()))
    except (NoClipboard, LevelError):
        return False
