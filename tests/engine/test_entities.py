"""Someone who knows Ursina finds the scene's parts by name, where Ursina keeps them."""

import json
import subprocess
import sys

from tests.support.folders import ROOT

LOOK = """
import json
from mazeblocks.engine import engine
from mazeblocks.engine.renderer import Renderer
from tests.support.screens import GameDriver
from ursina import camera, scene

def every(root):
    entities = (node.get_python_tag("Entity") for node in root.find_all_matches("**"))
    return [type(entity).__name__ for entity in entities]

app = engine.start("test", (640, 480), on_screen=False)
sitting = GameDriver("classic", (640, 480))
renderer = Renderer(app, sitting.shell)
renderer.png()
pictures = []
seen = {"scene": every(scene), "ui": every(camera.ui), "pitch": camera.rotation_x}

def redrawn():
    viewpoint = sitting.shell.canvas.board.viewpoint
    stage.board.cache.touch(viewpoint.area)
    pictures.append(renderer.png())

stage = renderer.stage
redrawn()
redrawn()
stage.fog.tint((1, 0, 0, 1))
redrawn()
stage.key_light.rotation_y += 90
stage.key_light.shine_on(stage.board)
redrawn()
print(json.dumps(seen | {"pictures": [pictures.index(picture) for picture in pictures]}))
"""


def test_the_scene_is_made_of_named_entities_that_ursinas_camera_lights_and_fog_act_on(opengl):
    done = subprocess.run([sys.executable, "-c", LOOK], cwd=ROOT, capture_output=True, text=True)
    assert done.stderr == ""
    seen = json.loads(done.stdout)
    assert {"Board", "Backdrop", "Orb", "Goal", "KeyLight", "AccentLight", "Fog"} <= set(seen["scene"])
    assert (seen["scene"].count("Room"), "Hud" in seen["ui"], round(seen["pitch"])) == (9, True, 63)
    assert seen["pictures"] == [0, 0, 2, 3]
