"""Keeps the focus, and hands each key to a field, a control or the screen on top."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from mazeblocks.ui import focus
from mazeblocks.ui.errors import NoClipboard
from mazeblocks.ui.keys import ARROWS, CONFIRM, Key
from mazeblocks.ui.sheet import Control, Field

if TYPE_CHECKING:
    from mazeblocks.ui.shell import Shell

_PAGES = {"page_up": -0.85, "page_down": 0.85, "home": -math.inf, "end": math.inf}


class Keyboard:
    def __init__(self, shell: Shell) -> None:
        self.focused: str | None = None
        self.field: Field | None = None  # of the focused control
        self._shell = shell
        self._key_is_spent = False

    def focus(self, name: str | None) -> None:
        field, self.field, self.focused = self.field, None, name
        if field is not None:
            field.leave()

    def give_focus(self, control: Control) -> None:
        if control.name != self.focused:
            self.focus(control.name)
            self.field = control.field
            if control.field is not None:
                control.field.enter()

    def control_named(self, name: str | None) -> Control | None:
        return next((control for control in self._shell.sheet.controls if control.name == name), None)

    def key(self, key: Key) -> None:
        field = self.field
        self._route(key)
        # Space on a button may open a field, and must not then replace the text that is selected there.
        self._key_is_spent = key.name == "space" and self.field is not field

    def typed(self, character: str) -> None:
        if not (self._key_is_spent and character == " "):
            (self.field or self._shell.top).typed(character)
        self._key_is_spent = False

    def _route(self, key: Key) -> None:
        top, focused = self._shell.top, self.control_named(self.focused)
        if self.field is not None and self._field_takes(self.field, key):
            return
        if self.field is not None and top.is_menu and key.chord in ARROWS and top.key(key):
            return
        if focused is not None and focused.field is not None and key.name == "enter":
            self.focus(None)
            self._unused_key(key)
        elif focused is not None and key.chord in CONFIRM:
            if focused.enabled and not key.repeat:
                focused.action()
        elif focused is not None and key.chord == "escape" and not top.is_menu:
            self.focus(None)
        elif not (focused is not None and self._move_focus(key)) and not top.key(key):
            self._unused_key(key)

    def _field_takes(self, field: Field, key: Key) -> bool:
        try:
            return field.key(key)
        except NoClipboard as lack:
            self._shell.notify(str(lack))
            return True

    def _unused_key(self, key: Key) -> None:
        shell = self._shell
        if key.chord == "escape" and shell.top.is_menu and not key.repeat:
            shell.top.close()
        elif key.chord in _PAGES and shell.sheet.scrollers:
            scroller = shell.sheet.scrollers[0]
            scroller.scroll(_PAGES[key.chord] * max(1, scroller.window.height))
            shell.redraw()
            if (in_view := focus.first_in_view(shell.sheet.controls, scroller)) and not in_view.field:
                self.give_focus(in_view)
        elif key.chord in CONFIRM and not key.repeat:
            if (first := self.control_named(shell.top.first_focus)) and first.enabled:
                first.action()
        else:
            self._move_focus(key)

    def _move_focus(self, key: Key) -> bool:
        shell = self._shell
        controls, focused = shell.sheet.controls, self.control_named(self.focused)
        step = {"tab": 1, "shift+tab": -1}.get(key.chord)
        if step is None and not (key.chord in ARROWS and (shell.top.is_menu or focused is not None)):
            return False
        if focused is None and (first := self.control_named(shell.top.first_focus)):
            shell.focus_on(first)
        elif focused is None or step is not None:
            shell.focus_on(focus.next_in_order(controls, focused, step or 1))
        else:
            shell.focus_on(focus.next_towards(controls, focused, ARROWS[key.chord]))
        return True
