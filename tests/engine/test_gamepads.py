"""SDL, and the layouts that it knows."""

import ctypes
import subprocess
import sys

import pytest

from tests.support.gamepads import FLIGHT_STICK, Hands, SimulatedPad
from tests.support.screens import GameDriver

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="the ids and numbers are those of Linux")

# Each one's id, and the numbers that Linux's driver gives its buttons, RT, and the right stick's y.
XBOX_BY_BLUETOOTH = (
    "050000005e040000fd02000003090000",
    {"A": 0, "B": 1, "X": 3, "Y": 4, "LB": 6, "RB": 7, "Start": 11, "L3": 13, "R3": 14, "Back": 15},
    (4, 3),
)
DUALSENSE = (  # the square is where an Xbox pad has X, and the triangle where it has Y
    "030000004c050000e60c000011810000",
    {"A": 0, "B": 1, "Y": 2, "X": 3, "LB": 4, "RB": 5, "Back": 8, "Start": 9, "L3": 11, "R3": 12},
    (5, 4),
)


class Guid(ctypes.Structure):
    _fields_ = (("data", ctypes.c_uint8 * 16),)


def pad_of_model(guid):
    """A simulated pad has an id of its own, so it borrows the mapping that SDL has for the real one."""
    shape = {"sort": 0, "buttons": 17, "hats": 1}
    pad = SimulatedPad(**shape)
    pad.sdl.SDL_JoystickGetGUID.restype = Guid
    pad.sdl.SDL_GameControllerMappingForGUID.restype = ctypes.c_char_p
    mapping = pad.sdl.SDL_GameControllerMappingForGUID(Guid.from_buffer_copy(bytes.fromhex(guid)))
    own = bytes(pad.sdl.SDL_JoystickGetGUID(pad.joystick)).hex().encode()
    assert pad.sdl.SDL_GameControllerAddMapping(own + mapping[len(own) :]) >= 0
    pad.unplug()
    pad = SimulatedPad(**shape)  # now SDL knows it as it arrives
    for axis in range(6):
        pad.set("Axis", axis, 0)
    return pad


@on_linux
@pytest.mark.parametrize(
    ("guid", "buttons", "axes"), [XBOX_BY_BLUETOOTH, DUALSENSE], ids=["Xbox", "DualSense"]
)
def test_a_common_pad_is_found_and_each_button_is_the_right_one(monkeypatch, guid, buttons, axes):
    game, pressed = GameDriver(), []
    hands = Hands(game, monkeypatch, lambda: pad_of_model(guid))
    assert game.shell.notice.startswith("Gamepad connected.")
    game.shell.pad = lambda press: pressed.append(press.button)
    hands.tap(*buttons.values())
    for change in (("Hat", 0, 1), ("Axis", axes[0], 32767), ("Axis", axes[1], 32767)):
        hands.pad.set(*change)
        hands.wait()
    assert pressed == [*buttons, "D-pad up", "RT", "R-stick down"]


def test_a_flight_stick_is_no_gamepad(monkeypatch):
    game = GameDriver()
    hands = Hands(game, monkeypatch, lambda: SimulatedPad(FLIGHT_STICK))
    hands.tap("face_b")
    assert (game.shell.notice, game.shell.top) == (None, game.screen)


STARTING = """
import os, signal
from mazeblocks.engine.devices import sdl
before = dict(os.environ)
assert sdl.start().SDL_WasInit(0x20) == 0, "it needs no video"
assert dict(os.environ) == before
os.kill(os.getpid(), signal.SIGTERM)
"""


@on_linux
def test_sdl_leaves_the_signals_and_the_environment_alone():
    done = subprocess.run([sys.executable, "-c", STARTING], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (-15, b"")
