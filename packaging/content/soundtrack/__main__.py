"""Bakes recordings: python -m soundtrack [effects/BANK | music/PIECE]..."""

from argparse import ArgumentParser
from functools import partial

from content.soundtrack.baking import bake_effects, bake_music, every_bank
from content.soundtrack.pieces import PIECES


def main() -> None:
    jobs = {f"effects/{name}": partial(bake_effects, bank) for name, bank in every_bank().items()}
    jobs |= {f"music/{name}": partial(bake_music, name) for name in PIECES}
    parser = ArgumentParser(prog="python -m soundtrack", description="Bakes the game's recordings.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(jobs)}; all if none is named")
    parts = parser.parse_args().parts or list(jobs)
    if unknown := [part for part in parts if part not in jobs]:
        parser.error(f"there is no {unknown[0]}; the parts are {', '.join(jobs)}")
    for part in parts:
        jobs[part]()
        print(f"Baked {part}")


if __name__ == "__main__":
    main()
