"""Bakes a maze's materials and pieces: `bake.py board`."""

from collections.abc import Callable
from functools import partial

from content.board import materials, pieces
from mazeblocks.kinds.maze.view.sprites import sprite_file
from mazeblocks.themes.materials import material_file


def jobs() -> dict[str, Callable[[], None]]:
    return {
        **{f"materials/{make.__name__}": partial(_bake_material, make) for make in materials.MATERIALS},
        "materials/ice": lambda: materials.paint_ice().save(material_file("ice"), quality=90, optimize=True),
        **{f"pieces/{name}": partial(_bake_piece, name, piece) for name, piece in pieces.pieces()},
    }


def _bake_material(make: Callable[[], materials.Surface]) -> None:
    materials.paint(make()).save(material_file(make.__name__), quality=82, optimize=True)


def _bake_piece(name: str, piece: pieces.Piece) -> None:
    pieces.paint(piece).save(sprite_file(name), optimize=True)
