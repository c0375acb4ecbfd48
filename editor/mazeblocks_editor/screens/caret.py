"""Keeps a field's caret across a shortcut, or the next letters would be taken for shortcuts too."""

from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.text.field import TextField


class Caret:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._lifted: tuple[str, TextField, int, int] | None = None

    def lift(self) -> None:
        """Leaves the field, so that a number typed there counts."""
        name = self._shell.focused
        for control in self._shell.canvas.controls:
            if control.name == name and isinstance(field := control.field, TextField):
                self._lifted = control.name, field, field.buffer.anchor, field.buffer.caret
        self._shell.focused = None

    def put_back(self) -> TextField | None:
        """Unless something else has taken the keyboard meanwhile."""
        lifted, self._lifted = self._lifted, None
        if lifted is None or self._shell.focused is not None:
            return None
        name, field, anchor, caret = lifted
        self._shell.focus_by_name(name)
        field.buffer.move_to(anchor)
        field.buffer.move_to(caret, selecting=True)
        return field
