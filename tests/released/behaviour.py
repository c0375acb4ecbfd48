"""What a program can see of the game through its public faces alone, so that any release can be asked.

To record a release, run this in its checkout: python -m tests.released.behaviour FOLDER
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from mazeblocks import Game, load_level, share_code, solve
from mazeblocks.testing.scene import Scene

# For each level, what is done to its scene, one step after another
SCENE_STEPS = {
    "classic": [
        *(["press", "h"], ["press", "h"], ["click_button", "undo"], ["click_button", "redo"]),
        *(["press", "h"], ["press", "h"], ["click_button", "reset"], ["drag", "0,0", "1,0"]),
        *(["click_button", "settings"], ["click_button", "close"], ["click_button", "keys"]),
        *(["press", "escape"], ["click_button", "leave"], ["click_button", "endless"]),
    ],
    "next-door": [["click_button", "hint"], ["press", "h"], ["press", "z"], ["press", "y"]],
    "first-slide": [["press", "space"], ["press", "right"], ["press", "ctrl+z"], ["click_button", "hint"]],
    "gold-bar": [["drag", "0,0", "1,0"], ["click_button", "reset"]],
    "first-blow": [["press", "h"], ["press", "h"], ["press", "h"], ["press", "h"]],
    "rain-gauge": [["press", "right"], ["press", "space"], ["press", "right"], ["press", "enter"]],
    "carbon-budget": [["press", "left"], ["press", "space"]],
}


def scene_readings(scene, steps):
    def reading():
        hud = scene.hud()
        return {key: hud[key] for key in ("buttons", "cards", "par", "status", "stars", "board")} | {
            "keys": sorted(hud)
        }

    readings = [reading()]
    for method, *arguments in steps:
        getattr(scene, method)(*arguments)
        readings.append(reading())
    return readings


def report_after(level, moves):
    game = Game(level)
    for move in moves:
        game.play(move)
    return game.report()


def _level_record(level_id, fingerprint):
    level = load_level(level_id)
    moves = solve(level).moves
    return {
        "id": level_id,
        "hash": fingerprint(level),
        "code": share_code(level),
        "moves": moves,
        "report": report_after(level, moves),
    }


def _scene_record(level_id):
    with tempfile.TemporaryDirectory() as folder:
        scene = Scene(load_level(level_id), (1280, 720), Path(folder))
        try:
            return scene_readings(scene, SCENE_STEPS[level_id])
        finally:
            scene.close()


def record(folder):
    from mazeblocks.core.level import fingerprint  # private, but it names the files of saves and scores

    listed = subprocess.run([sys.executable, "-m", "mazeblocks", "levels", "--json"], capture_output=True)
    levels = [json.dumps(_level_record(entry["id"], fingerprint)) for entry in json.loads(listed.stdout)]
    (folder / "levels.json").write_text("[\n" + ",\n".join(levels) + "\n]\n")
    scenes = [f'"{level_id}": {json.dumps(_scene_record(level_id))}' for level_id in SCENE_STEPS]
    (folder / "scenes.json").write_text("{\n" + ",\n".join(scenes) + "\n}\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
