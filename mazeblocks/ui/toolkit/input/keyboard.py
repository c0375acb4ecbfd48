"""Keeps the focus, turns keys into actions, and hands each to a control or the screen on top."""

import math
from collections.abc import Sequence

from mazeblocks.core.errors import NoClipboard
from mazeblocks.core.grid import Side
from mazeblocks.ui.toolkit.canvas import Control, Field, Scroller
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Key, actions_for
from mazeblocks.ui.toolkit.input.responder import ScreenStack

_PAGES = {"page up": -0.85, "page down": 0.85, "top": -math.inf, "bottom": math.inf}
_STEPS = {"next control": 1, "previous control": -1}


class Keyboard:
    def __init__(self, stack: ScreenStack) -> None:
        self.focused: str | None = None
        self.field: Field | None = None  # of the focused control
        self._stack = stack
        self._swallow_space = False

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
        return next((control for control in self._stack.canvas.controls if control.name == name), None)

    def key(self, key: Key) -> None:
        field = self.field
        if field is None or not self._field_takes(field, key):
            self._offer(key.chord, held=key.repeat)
        # Space on a button may open a field, and must not then replace the text that is selected there.
        self._swallow_space = key.name == "space" and self.field is not field

    def typed(self, character: str) -> None:
        swallowed, self._swallow_space = self._swallow_space and character == " ", False
        if not swallowed and (self.field is not None or not self._offer(f"typed:{character}")):
            (self.field or self._stack.top).typed(character)

    def act(self, action: Action) -> bool:
        """True if anything took it."""
        top, focused = self._stack.top, self.control_named(self.focused)
        if focused is None:
            return top.act(action) or self._default_action(action)
        if self.field is not None and top.is_menu and action.name in SIDES and top.act(action):
            return True
        if action.name == "confirm" and focused.field is not None:
            self.focus(None)
            self._default_action(action)
        elif action.name == "confirm":
            if focused.enabled and not action.held:
                focused.on_click()
        elif action.name == "back" and not top.is_menu:
            self.focus(None)
        else:
            return self._move_focus(action) or top.act(action) or self._default_action(action)
        return True

    def _offer(self, chord: str, *, held: bool = False) -> bool:
        return any(map(self.act, actions_for(self._stack.keymap, chord, held=held)))

    def _field_takes(self, field: Field, key: Key) -> bool:
        try:
            return field.key(key)
        except NoClipboard as error:
            self._stack.notify(str(error))
            return True

    def _default_action(self, action: Action) -> bool:
        """What an action does when the screen has no use of its own for it."""
        stack = self._stack
        if action.name == "back" and stack.top.is_menu and not action.held:
            stack.top.close()
        elif action.name in _PAGES and stack.canvas.scrollers:
            scroller = stack.canvas.scrollers[0]
            scroller.scroll(_PAGES[action.name] * max(1, scroller.window.height))
            stack.redraw()
            if (in_view := first_in_view(stack.canvas.controls, scroller)) and not in_view.field:
                self.give_focus(in_view)
        elif action.name == "confirm" and not action.held:
            if (first := self.control_named(stack.top.first_focus)) and first.enabled:
                first.on_click()
        else:
            return self._move_focus(action)
        return True

    def _move_focus(self, action: Action) -> bool:
        stack = self._stack
        controls, focused = stack.canvas.controls, self.control_named(self.focused)
        step = _STEPS.get(action.name)
        if step is None and not (action.name in SIDES and (stack.top.is_menu or focused is not None)):
            return False
        if focused is None and (first := self.control_named(stack.top.first_focus)):
            stack.focus_on(first)
        elif focused is None or step is not None:
            # A control of several parts, which share its name, is one stop.
            stops = [one for one in controls if one is self.control_named(one.name)]
            stack.focus_on(next_in_order(stops, focused, step or 1))
        else:
            side = SIDES[action.name]
            chosen = self.control_named(stack.top.neighbour_of(focused.name, side))
            stack.focus_on(chosen or next_towards(controls, focused, side))
        return True


def next_in_order(controls: Sequence[Control], focused: Control | None, step: int) -> Control | None:
    """The next enabled control in drawing order, wrapping round."""
    start = controls.index(focused) if focused else (-1 if step > 0 else 0)
    following = (controls[(start + step * count) % len(controls)] for count in range(1, len(controls) + 1))
    return next((control for control in following if control.enabled), None)


def next_towards(controls: Sequence[Control], focused: Control, side: Side) -> Control | None:
    """The nearest enabled control on that side. Those in line, and in the same list, come first."""
    dx, dy = side.offset

    def rank(control: Control) -> tuple[bool, float] | None:
        across, down = (control.rect.centre[axis] - focused.rect.centre[axis] for axis in (0, 1))
        ahead, aside = across * dx + down * dy, abs(across * dy + down * dx)
        if not control.enabled or ahead < 1 or (dx and aside > focused.rect.height):
            return None
        return control.scroller is not focused.scroller, ahead + aside / 8

    ranked = [(order, place) for place, control in enumerate(controls) if (order := rank(control))]
    return controls[min(ranked)[1]] if ranked else None


def first_in_view(controls: Sequence[Control], scroller: Scroller) -> Control | None:
    window = scroller.window
    listed = (control for control in controls if control.scroller is scroller and control.enabled)
    return next((one for one in listed if window.y <= one.rect.y and one.rect.bottom <= window.bottom), None)
