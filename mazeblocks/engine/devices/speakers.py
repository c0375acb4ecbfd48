"""Opens the system's default sound output, and tells when it has to be opened again."""

import ctypes
import os
from pathlib import Path
from typing import Any

from panda3d.core import AudioManager, AudioSound, Filename

from mazeblocks.engine import startup
from mazeblocks.engine.devices.native import beside_the_engine, environment
from mazeblocks.ui.shell import TITLE

_ALL_OUTPUTS = 0x1013  # ALC_ALL_DEVICES_SPECIFIER
_IN_THE_MIXER = {
    "PULSE_PROP_OVERRIDE_application.name": TITLE,
    "PULSE_PROP_OVERRIDE_application.icon_name": "mazeblocks",
}


class Speakers:
    def __init__(self) -> None:
        # OpenAL reads our alsoft.conf in the last of these folders first, so the player's own files win.
        folders = f"{os.environ.get('XDG_CONFIG_DIRS') or '/etc/xdg'}:{Path(__file__).parent}"
        with startup.silenced(), environment({"XDG_CONFIG_DIRS": folders, **_IN_THE_MIXER}):
            self._manager = AudioManager.create_AudioManager()
            self._output = default_output()
        self.available = bool(self._manager.is_valid())

    def load(self, file: Path, mode: int) -> Any:
        return self._manager.get_sound(Filename.from_os_specific(str(file)), False, mode)

    def update(self) -> None:
        self._manager.update()

    def are_stale(self, any_effect: Path) -> bool:
        """Whether there is no output, or it has gone away, or another has become the default."""
        if not self.available or default_output() != self._output:
            return True
        # The engine never tells of a lost output, but on one every sound ends as soon as it starts.
        probe = self.load(any_effect, AudioManager.SM_sample)
        probe.set_volume(0)
        probe.set_play_rate(0.001)  # so that it outlasts any stall
        probe.play()
        self.update()
        ended = bool(probe.status() != AudioSound.PLAYING)
        probe.stop()
        return ended

    def close(self) -> None:
        with startup.silenced():
            self._manager.shutdown()


def default_output() -> bytes | None:
    """Its name. None on Linux, where the engine hides OpenAL, and the sound server does the following."""
    try:
        get_string = ctypes.CDLL(str(beside_the_engine("libp3openal_audio"))).alcGetString
    except (OSError, AttributeError):
        return None
    get_string.restype, get_string.argtypes = ctypes.c_char_p, [ctypes.c_void_p, ctypes.c_int]
    first: bytes | None = get_string(None, _ALL_OUTPUTS)  # asked for the default, it may give an old answer
    return first
