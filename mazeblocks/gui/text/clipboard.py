"""The system's clipboard."""

from mazeblocks.gui import texts
from mazeblocks.gui.errors import NoClipboard


def read_clipboard() -> str:
    import pyperclip

    try:
        return str(pyperclip.paste() or "")
    except UnicodeDecodeError:
        return ""  # it holds a picture, or something else that is no text
    except (pyperclip.PyperclipException, OSError):
        raise NoClipboard(texts.NO_CLIPBOARD) from None


def write_clipboard(text: str) -> None:
    import pyperclip

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        raise NoClipboard(texts.NO_CLIPBOARD) from None
