"""Copies and pastes a region of the board, through the system's clipboard where there is one."""

from functools import partial

from mazeblocks.core.errors import NoClipboard
from mazeblocks.core.i18n import _
from mazeblocks.store.share import share_code_in
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.text.clipboard import read_clipboard, write_clipboard
from mazeblocks.ui.toolkit.widgets import Handler
from mazeblocks_editor.keymap import key_name
from mazeblocks_editor.model.draft_editor import DraftEditor
from mazeblocks_editor.model.region_text import region_in, region_text


def clipboard_actions(shell: Shell, draft_editor: DraftEditor, paste_code: Handler) -> dict[str, Handler]:
    """A region and a share code take each other's place on the clipboard, so the latest copy wins."""
    selection, spare = draft_editor.brush.selection, draft_editor.spare_clipboard

    def tell(text: str) -> None:
        draft = draft_editor.draft
        keys = {action: key_name(shell.prompts, action) for action in ("select", "copy", "paste")}
        shell.notify(text.format(**keys), skin.BRIEF_NOTICE, holds=lambda: draft_editor.draft == draft)

    def copy(*, cut: bool) -> None:
        if (copied := selection.copied) is None:
            return
        if cut:
            selection.clear()
        try:
            write_clipboard(region_text(copied))
        except NoClipboard:
            spare.text = region_text(copied)
            tell(_("Copied, for this editor only. Select where it should go, and press {paste}."))
        else:
            spare.text = ""
            tell(_("Copied. Select where it should go, in any level or editor, and press {paste}."))

    def paste() -> None:
        try:
            text = read_clipboard()
        except NoClipboard:
            text = spare.text
        shell.dismiss_notice()
        with draft_editor.showing_refusals():
            copied = region_in(text)
            if copied is not None and selection.region is not None:
                selection.paste(copied)
            elif copied is not None:
                tell(_("Select where the copied region should go ({select}), and press {paste}."))
            elif selection.region is not None and not share_code_in(text):
                tell(
                    _("The clipboard holds no region or share code. Select a region and press {copy} first.")
                )
            else:
                paste_code()

    copying = {"copy": partial(copy, cut=False), "cut": partial(copy, cut=True)}
    return {"paste": paste, **(copying if selection.region is not None else {})}
