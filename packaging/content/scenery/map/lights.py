"""A model's lights come in named groups, so that each group can be baked alone."""

from collections.abc import Callable
from dataclasses import replace

from panda3d.core import Mat4

from content.scenery.pen import Coat, Diorama, SolidPen, Triangles
from content.scenery.props import HOLLOW

WINDOW = Coat(0xFFD094, glow=1)
WARMTH = 0xF09848

Wiring = Callable[[str], SolidPen]  # gives a pen at the origin, for the group of that name


class _Unlit(Triangles):
    def __init__(self, solids: Triangles) -> None:
        self._solids = solids

    def add(self, triangles: bytes, coat: Coat, transform: Mat4 | None = None) -> None:
        self._solids.add(triangles, HOLLOW if coat.glow >= 0.8 else coat, transform)


def switched_off(pen: SolidPen) -> SolidPen:
    """Its windows and flames come out dark, and its halos and lamps are thrown away."""
    dark = Diorama()
    dark.solids = _Unlit(pen.diorama.solids)
    return replace(pen, diorama=dark)


def is_on(pen: SolidPen) -> bool:
    return not isinstance(pen.diorama.solids, _Unlit)
