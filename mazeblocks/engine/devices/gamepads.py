"""Reads every gamepad that is plugged in, whenever that happens."""

from typing import Any

from panda3d.core import ButtonEvent, InputDevice, InputDeviceManager

from mazeblocks.core.i18n import _
from mazeblocks.ui.keymap import REPEATING_BUTTONS
from mazeblocks.ui.shell import Shell
from mazeblocks.ui.toolkit.input.keys import SIDES
from mazeblocks.ui.toolkit.input.pad import PadReader, PadState

_AXIS = InputDevice.Axis
_BUTTONS = {
    **{f"dpad_{side}": f"D-pad {side}" for side in SIDES},
    **{f"face_{letter}": letter.upper() for letter in "abxy"},
    "lshoulder": "LB",
    "rshoulder": "RB",
    "ltrigger": "LT",
    "rtrigger": "RT",
    "lstick": "L3",
    "rstick": "R3",
    "start": "Start",
    "back": "Back",
}
_TRIGGERS = {"LT": _AXIS.left_trigger, "RT": _AXIS.right_trigger}  # not every pad has them as buttons too
_PULLED, _LET_GO = 0.6, 0.3


def plugged_in() -> list[Any]:
    manager = InputDeviceManager.get_global_ptr()
    manager.update()
    return list(manager.get_devices(InputDevice.DeviceClass.gamepad))


class _Gamepad:
    def __init__(self, device: Any) -> None:
        self.device = device
        self._pulled: set[str] = set()
        self.reader = PadReader(self.state(), REPEATING_BUTTONS)

    def state(self) -> PadState:
        device = self.device
        device.poll()
        down = {button.handle.name for button in device.buttons if button.pressed}
        if device.has_button_event():  # a tap may be over before the next look
            batch = device.get_button_events()
            down |= {event.button.name for event in batch.events if event.type == ButtonEvent.T_down}
        self._pulled = {
            name
            for name, axis in _TRIGGERS.items()
            if self._along(axis) > (_LET_GO if name in self._pulled else _PULLED)
        }
        return PadState(
            frozenset({_BUTTONS[name] for name in down if name in _BUTTONS} | self._pulled),
            (self._along(_AXIS.left_x), self._along(_AXIS.left_y)),
            (self._along(_AXIS.right_x), self._along(_AXIS.right_y)),
        )

    def _along(self, axis: Any) -> float:
        return float(self.device.find_axis(axis).value)


class Gamepads:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._pads = [_Gamepad(device) for device in plugged_in()]

    def pump(self, seconds: float) -> bool:
        """True if the player did anything."""
        touched = self._follow_plugs()
        for pad in self._pads:
            if not self._shell.active:  # a pad has no focus of its own, and may be playing another game
                pad.reader = PadReader(pad.state(), REPEATING_BUTTONS)
                continue
            for press in pad.reader.read(pad.state(), seconds):
                self._shell.pad(press)
                touched = True
        return touched

    def _follow_plugs(self) -> bool:
        devices = plugged_in()
        kept = [pad for pad in self._pads if pad.device in devices]
        new = [_Gamepad(device) for device in devices if all(pad.device != device for pad in kept)]
        if not new and len(kept) == len(self._pads):
            return False
        self._pads = kept + new
        self._shell.prompt_for_pad(bool(new))
        self._shell.notify(
            _("Gamepad connected. A selects, B goes back, Start goes to the buttons, Back lists the rest.")
            if new
            else _("Gamepad disconnected.")
        )
        return True
