"""Makes the README's animation and gallery, and the manual's pictures, from real play with no display.

Usage: python -m tests.docs.pictures [NAME...]
"""

import os
import subprocess
import sys
from itertools import cycle
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from PIL import Image

from mazeblocks import Game, load_level, load_pack, solve
from mazeblocks.core.level import revised
from mazeblocks.engine import startup
from mazeblocks.engine.renderer import Renderer
from mazeblocks.play.progress import main_road
from mazeblocks.play.results import results_job
from mazeblocks.store.disk import home
from mazeblocks.store.files import level_text
from mazeblocks.store.languages import load_language
from mazeblocks_editor.files.pack_folder import PackFolder
from mazeblocks_editor.files.sent import export
from tests.support import revising
from tests.support.campaign import WORLDS, having_won
from tests.support.editing import Designing
from tests.support.folders import ROOT
from tests.support.screens import GameDriver

SIZE = (1280, 720)
FOLDER = ROOT / "docs" / "images"
PACK_LEVELS = "kindling", "two-shores", "deadbolt", "snuffed-out", "the-keeper", "two-wards", "portcullis"


class Camera:
    """One renderer, which is pointed at each shell in turn."""

    def __init__(self, size=SIZE):
        self._renderer = Renderer(startup.start("pictures", size, on_screen=False), GameDriver().shell)

    def shoot(self, driver):
        self._renderer._shell = driver.shell
        driver.shell.redraw()
        return self._renderer.image()


def playing(level, moves_left=None):
    """A level, played along its shortest solution until that many moves are left."""
    driver = GameDriver(level, SIZE)
    moves = solve(driver.history.level).moves
    for move in moves[: 0 if moves_left is None else len(moves) - moves_left]:
        driver.screen.play(move)
    driver.wait(8)
    return driver


def sheet(pictures, columns, width):
    size, gap = (width, width * pictures[0].height // pictures[0].width), 6
    rows = -(-len(pictures) // columns)
    whole = Image.new("RGB", (columns * (size[0] + gap) - gap, rows * (size[1] + gap) - gap))
    for place, picture in enumerate(pictures):
        corner = place % columns * (size[0] + gap), place // columns * (size[1] + gap)
        whole.paste(picture.resize(size, Image.LANCZOS), corner)
    return whole


def play(camera):
    """A lamplight maze, as `mazeblocks record` films it. That starts an engine of its own."""
    command = "record", "two-shores", "--size", "960x540", "-o", FOLDER / "play.webp"
    subprocess.run([sys.executable, "-m", "mazeblocks", *command], check=True)


def gallery(camera):
    scenes = [("homeward", 3), ("two-wards", None), ("two-drifts", 1), ("the-great-light", None)]
    scenes += [("masterwork", None), ("downpour", 3)]
    return sheet([camera.shoot(playing(*scene)) for scene in scenes], 2, 800)


def classic(camera):
    return camera.shoot(playing("classic", 0))


def lamplight(camera):
    return camera.shoot(playing("aphelion"))


def nudges(camera):
    driver, stuck, pictures = playing("scaffold"), playing("ebbing-glow"), []
    driver.press("g")
    for _ in range(3):
        driver.press("g")
        driver.wait(1.8)
        pictures.append(camera.shoot(driver))
    for move in "1,1:E", "2,1:S", "0,2:E":
        stuck.screen.play(move)
    stuck.wait(3)
    return sheet([*pictures, camera.shoot(stuck)], 2, 800)


def forge_shift_maze(camera):
    driver = playing("twin-rooms")
    cell = next(iter(driver.picture.fittings.links)).cell
    driver.drag(cell, (cell.x + 0.4, cell.y), release=False)
    return camera.shoot(driver)


def forge_mould(camera):
    return camera.shoot(playing("riveted-plate"))


def forge_round(camera):
    driver = playing("masterwork")
    while "hammer" not in (driver.press("h") or driver.screen.hud.message):
        driver.press("h")
    driver.press("z", "y")
    driver.wait(1)
    return camera.shoot(driver)


def cloud_play(camera):
    driver = playing("downpour", 1)
    camera.shoot(driver)
    driver.screen.play(solve(driver.history.level).moves[-1])
    driver.wait(1)
    return camera.shoot(driver)


def cloud_aim(camera):
    driver = playing("supercell")
    driver.press("right")
    driver.wait(1)
    return camera.shoot(driver)


def languages(camera):
    pictures = []
    for code, level in zip(
        ("de", "ru", "pt_BR", "zh_CN", "ja", "ko"), cycle(("the-keeper", "two-wards", "kindling"))
    ):
        load_language(code)
        (driver := playing(level)).press("g")
        driver.wait(1.8)
        pictures.append(camera.shoot(driver))
    load_language("en")
    return sheet(pictures, 2, 800)


def viewer(camera):
    driver = playing("deadbolt", 5)
    driver.press("z", "z", "y", "h", "h")
    driver.wait(4)
    driver.press("h", "h", "v", "end", "left", "left", "left")
    driver.wait(2)
    return camera.shoot(driver)


def on_the_road(wins):
    road = main_road(WORLDS)
    player = having_won(road[:wins])
    player.change_settings(played_before_the_road=False)
    driver = GameDriver(road[wins].path, SIZE, player=player)
    driver.click("leave")
    return driver


def overview(camera):
    return camera.shoot(on_the_road(44))


def region(camera):
    driver = on_the_road(23)
    driver.click("jump:Lamplight")
    return camera.shoot(driver)


def editor_paint(camera):
    designing = Designing("the-keeper", SIZE)
    designing.wait(2)
    return camera.shoot(designing)


def editor_suggest(camera):
    designing = Designing("snuffed-out", SIZE)
    designing.wait(2)
    designing.click("suggest")
    designing.wait(2)
    return camera.shoot(designing)


def sent_pack():
    """Shipped levels as a pack of one's own, exported. The editor is at its panel."""
    pack = PackFolder.create("Night Walks", "A designer")
    pack.relabel("theme", "keep")
    for name in PACK_LEVELS:
        pack.add(level_text(revised(load_level(name), author=None)).encode())
    pack.toggle_role(pack.listing.files[0], "tutorial")
    pack.toggle_role(pack.listing.files[-1], "challenges")
    export(pack.folder, file := home() / "sent.mazepack", 1)
    designing = Designing(pack.listing.files[2], SIZE)
    designing.click("pack")
    return designing, file


def editor_pack(camera):
    designing = sent_pack()[0]
    camera.shoot(designing)  # only the cards in view are inspected
    designing.wait(4)
    return camera.shoot(designing)


def editor_results(camera):
    """Each simulated player wanders for a few moves before they reset and win, or give up."""
    designing, file = sent_pack()
    designing.click("results")
    for number in range(1, 4):
        with patch.dict(os.environ, MAZEBLOCKS_HOME=str(home() / f"player-{number}")):
            for level in load_pack(file)[: 3 + number]:
                game, dice, steps = Game(level), Random(number), []
                while len(steps) < 1 + 2 * number and game.status == "playing" and game.legal_moves():
                    steps.append(dice.choice(game.legal_moves()))
                    game.play(steps[-1])
                if game.status == "playing" and number > 1:
                    steps += ["reset", *["hint"] * (number - 2), *solve(level).moves]
                revising.play(level, *steps)
            results = results_job(file, report=lambda _: None, cancelled=lambda: False)
        (sent := home() / f"Player {number}.mazeresults").write_bytes(results.as_bytes())
        designing.screen.add([sent])
    designing.shell.dismiss_notice()
    designing.click("level:3")
    return camera.shoot(designing)


def cloud_editor(camera):
    designing = Designing("supercell", SIZE)
    designing.wait(2)
    return camera.shoot(designing)


PICTURES = {
    make.__name__.replace("_", "-"): make
    for make in (
        *(play, gallery, classic, lamplight, nudges, viewer, overview, region, editor_paint, editor_suggest),
        *(forge_shift_maze, forge_mould, forge_round, cloud_play, cloud_aim, cloud_editor),
        *(editor_pack, editor_results, languages),
    )
}


def main(names):
    camera = Camera()
    for name in names or PICTURES:
        with TemporaryDirectory() as data, patch.dict(os.environ, MAZEBLOCKS_HOME=data):
            made = PICTURES[name](camera)
        if made:
            made.save(FOLDER / f"{name}.jpg", quality=88, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
