"""Packs: worlds that travel as one file. Starting the game needs only what is here and in members.py."""

from pathlib import PurePath

SUFFIX = ".mazepack"
WORLD_FILE = "world.toml"
MAX_LEVELS = 1000
MAX_UNPACKED = 32 * 2**20


def is_pack_name(path: PurePath) -> bool:
    return path.suffix.lower() in (SUFFIX, ".zip")
