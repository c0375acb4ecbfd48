"""Shows the game in a language, for a translator to look at.

Usage: python -m tests.docs.languages FOLDER CODE... [--screens NAME... | --all] [--window NAME]

For each language it lists the texts that do not fit, and draws sheets of screens in that folder.
"""

import os
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from mazeblocks.store.languages import LANGUAGES, load_language
from tests.docs.pictures import SIZE, Camera, sheet
from tests.support.tour import WINDOWS, Tour, faults_on

USUAL = ["classic-start", "lesson-kindling", "the-keeper-plan", "map", "settings", "calendar"]
ON_A_SHEET = 6


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("codes", nargs="+", choices=LANGUAGES)
    parser.add_argument("--screens", nargs="*", default=USUAL, help="as tests/support/tour.py names them")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--window", choices=WINDOWS)
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    size, interface_size = WINDOWS.get(asked.window, (SIZE, 100))
    camera = Camera(size)
    for code in asked.codes:
        load_language(code)
        pictures = []
        with TemporaryDirectory() as os.environ["MAZEBLOCKS_HOME"]:
            for part in Tour(size, interface_size).parts().values():
                for name, game in part():
                    for fault in faults_on(game):
                        print(f"{code}, {name}: {fault}")
                    if asked.all or name in asked.screens:
                        pictures.append(camera.shoot(game))
        for first in range(0, len(pictures), ON_A_SHEET):
            file = asked.folder / f"{code}-{first // ON_A_SHEET + 1}.png"
            sheet(pictures[first : first + ON_A_SHEET], 2, min(960, size[0])).save(file)
            print(file)


if __name__ == "__main__":
    main()
