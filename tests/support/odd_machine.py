"""Entry points for a real window on a machine with something odd. The first argument says what."""

import os
import sys

from mazeblocks import cli
from mazeblocks.engine.devices import sdl
from mazeblocks.engine.drawing import shading
from mazeblocks.testing.scene_server import SceneServer
from tests.support.gamepads import SimulatedPad


def refuse_a_shader():
    sources_of = shading.sources_of

    def spoiled(vertex, fragment):
        first, second = sources_of(vertex, fragment)
        return first, second + "\nnonsense here;" * (fragment.name == os.environ["REFUSED_SHADER"])

    shading.sources_of = spoiled


def add_a_gamepad():
    plugged = []
    SceneServer.plug_in = lambda _: plugged.append(SimulatedPad())
    SceneServer.push = lambda _, name, down=True: plugged[-1].push(name, down)
    SceneServer.resting = lambda probe: probe._shell.resting
    SceneServer.go_away = lambda probe: probe._shell.desktop.pace.tick(1000)


def lose_sdl():
    sdl.library_file = lambda: __file__  # which is no library


def main():
    {"shader": refuse_a_shader, "gamepad": add_a_gamepad, "no SDL": lose_sdl}[sys.argv.pop(1)]()
    cli.main()
