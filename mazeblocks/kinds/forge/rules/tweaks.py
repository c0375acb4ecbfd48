"""The single edits of a mould's metals and floor."""

from collections.abc import Iterator

from mazeblocks.core.measuring.tweaks import Tweak
from mazeblocks.kinds.forge.rules.metals import ANY, METALS, NAMES, Metals


def other_metals(metals: Metals, mould: Metals) -> Iterator[Tweak]:
    """Metals that the level lacks are all alike to its rules, so one of them stands for the rest."""
    used = sorted({*metals.items, *mould.items} - {ANY})
    spare = [metal for metal in METALS if metal not in used][:1]
    for cell in metals.cells():
        for metal in (*used, *spare):
            if metal != metals[cell]:
                yield Tweak(f"Make {cell} {NAMES[metal]}", (cell,), {"metals": metals.replace({cell: metal})})
    for cell in mould.cells():
        for metal in (*used, ANY):
            if metal != mould[cell]:
                yield Tweak(
                    f"Ask for {NAMES[metal]} at {cell}", (cell,), {"mould": mould.replace({cell: metal})}
                )
