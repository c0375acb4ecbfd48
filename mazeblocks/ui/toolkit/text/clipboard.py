"""The system's clipboard."""

import os
import sys

from mazeblocks.core.errors import NoClipboard
from mazeblocks.core.i18n import _


def read_clipboard() -> str:
    import pyperclip

    _ask_for_utf_8()
    try:
        return str(pyperclip.paste() or "")
    except UnicodeDecodeError:
        return ""  # it holds a picture, or something else that is not text
    except (pyperclip.PyperclipException, OSError):
        raise _no_clipboard() from None


def write_clipboard(text: str) -> None:
    import pyperclip

    _ask_for_utf_8()
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        raise _no_clipboard() from None


def _no_clipboard() -> NoClipboard:
    return NoClipboard(_("The clipboard cannot be reached. On Linux, install xclip, xsel or wl-clipboard."))


def _ask_for_utf_8() -> None:
    """pbcopy and pbpaste take their encoding from the locale, and Finder starts a program with none."""
    if sys.platform == "darwin":
        for name in ("LANG", "LC_CTYPE", "LC_ALL"):
            if not os.environ.get(name, "").upper().endswith("UTF-8"):
                os.environ[name] = "en_US.UTF-8"
