"""Outputs that come, go and change. Mostly a real window, heard through a private PulseAudio server."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from array import array
from pathlib import Path

import psutil
import pytest

from tests.support.desktop import eventually
from tests.support.folders import ROOT


class SoundServer:
    def __init__(self, folder):
        self.folder, self._process = folder, None
        self.address = {"PULSE_SERVER": f"unix:{folder}/socket", "XDG_CONFIG_HOME": str(folder)}
        private = {
            "HOME": str(folder),
            "XDG_RUNTIME_DIR": str(folder),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        self._options = {"env": {"PATH": os.environ["PATH"], **self.address, **private}}

    def start(self, *outputs):
        door = f"module-native-protocol-unix auth-anonymous=1 socket={self.folder}/socket"
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--load", door]
        self._process = subprocess.Popen(command, stderr=subprocess.DEVNULL, **self._options)
        eventually(lambda: self.pactl("info", check=False))
        self.modules = {name: self.plug_in(name) for name in outputs}

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def plug_in(self, name):
        # With no rewinds it buffers little, as a sound card does.
        return self.pactl("load-module", "module-null-sink", f"sink_name={name}", "norewinds=1")

    def pactl(self, *words, check=True):
        done = subprocess.run(
            ["pactl", *words], capture_output=True, check=check, timeout=60, **self._options
        )
        return done.stdout.decode().strip()

    def streams(self):
        return json.loads(self.pactl("--format=json", "list", "sink-inputs"))

    def is_sounding(self, output):
        command = ["parec", "--device", f"{output}.monitor", "--format=s16le", "--latency-msec=50"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, **self._options) as recorder:
            samples = array("h", recorder.stdout.read(20_000))
            recorder.terminate()
        return max(samples) > 100


@pytest.fixture
def server():
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        pytest.skip("needs PulseAudio; on Debian: apt-get install pulseaudio pulseaudio-utils")
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        made = SoundServer(Path(folder))
        yield made
        made.stop()


@pytest.fixture
def play(server, launch):
    # With no server, OpenAL must not turn to the developer's own sound card.
    quiet = {"ALSOFT_LOGLEVEL": "0", "ALSOFT_DRIVERS": "pulse"}
    return lambda: launch("play", "classic", "--size", "480x480", environment=server.address | quiet)


def test_sound_has_the_games_name_follows_the_default_and_outlives_its_output(server, play):
    server.start("speakers", "headset")
    game = play()
    eventually(lambda: server.is_sounding("speakers"))
    [stream] = server.streams()
    assert stream["properties"]["application.name"] == "Maze Blocks"
    server.pactl("set-default-sink", "headset")
    eventually(lambda: server.is_sounding("headset") and not server.is_sounding("speakers"))
    server.pactl("unload-module", server.modules["headset"])
    eventually(lambda: server.is_sounding("speakers"))
    assert [one["index"] for one in server.streams()] == [stream["index"]], "it was never interrupted"

    game.press("h")
    for worker in eventually(psutil.Process(game.process.pid).children):
        assert not [name for name in worker.environ() if name.startswith("PULSE_PROP")]
        assert worker.environ().get("XDG_CONFIG_DIRS") == os.environ.get("XDG_CONFIG_DIRS")


def test_sound_comes_after_a_silent_start_and_comes_back_with_a_lost_server(server, play):
    server.start()
    game = play()
    game.press("space")
    game.look()
    server.plug_in("headset")
    eventually(lambda: server.is_sounding("headset"), seconds=60)
    game.press("space")  # an effect too is loaded on the output that goes
    server.stop()
    server.start("speakers")
    eventually(lambda: server.is_sounding("speakers"), seconds=60)
    assert [one["properties"]["application.name"] for one in server.streams()] == ["Maze Blocks"]


def test_the_players_own_openal_settings_win_and_a_lost_output_is_still_replaced(server, play):
    (server.folder / "alsoft.conf").write_text("[pulse]\nallow-moves = false\n")
    server.start("speakers", "headset")
    play()
    eventually(lambda: server.is_sounding("speakers"))
    [stream] = server.streams()
    with pytest.raises(subprocess.CalledProcessError):
        server.pactl("move-sink-input", str(stream["index"]), "headset")
    server.pactl("unload-module", server.modules["speakers"])
    eventually(lambda: server.is_sounding("headset"), seconds=60)


# On Windows and macOS no server moves the sound, so the game looks at the default's name.
CHANGING_THE_DEFAULT = """
import sys, time
from mazeblocks.engine import startup
from mazeblocks.engine.audio import AudioPlayer
from mazeblocks.engine.devices import speakers
from tests.support.screens import GameDriver

assert speakers.default_output() == (None if sys.platform == "linux" else b"No Output")
audio, now = AudioPlayer(GameDriver().shell), 0
first = audio._speakers
while now < 20 or audio._tracks["halls"]._audio.time < 0.5:
    audio.tick(now := now + 1)
    time.sleep(0.01)
assert audio._speakers is first
speakers.default_output = lambda: b"Headset"
audio.tick(now + 5)
second = audio._speakers
assert second is not first and second.available
assert audio._tracks["halls"]._audio.playing and audio._tracks["halls"]._audio.time >= 0.5
audio.tick(now + 10)
assert audio._speakers is second
"""


def test_only_a_new_default_is_opened_and_the_music_goes_on_from_where_it_was():
    environment = os.environ | {"ALSOFT_DRIVERS": "null"}
    command = [sys.executable, "-c", CHANGING_THE_DEFAULT]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert "not closed" not in done.stderr
