"""Random boards and small changes to them, for searches that climb towards a good level."""

from collections.abc import Sequence

from mazeblocks.core.dice import Dice
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.geometry import Lattice
from mazeblocks.kinds.cloud.rules.pieces import CODES, Block, Wall

_RIM_WALLS, _INNER_WALLS = 78, 22  # in a hundred edges


def sketch(lattice: Lattice, blocks: Sequence[Block], special_walls: Sequence[Wall], dice: Dice) -> Contents:
    """Those blocks and walls anywhere, and solid walls on most of the rim and on some inner edges."""
    cells = dice.shuffled([CODES[block] for block in blocks] + [0] * (len(lattice.cells) - len(blocks)))
    walls = [
        Wall.SOLID * (dice.below(100) < (_RIM_WALLS if lattice.on_rim(edge) else _INNER_WALLS))
        for edge in lattice.edges
    ]
    for number, wall in zip(dice.shuffled(range(len(walls))), special_walls, strict=False):
        walls[number] = wall
    return Contents(bytes(cells), bytes(walls))


def varied(contents: Contents, dice: Dice) -> Contents:
    """With one block or wall moved, or solid walls put up or taken down. A large board gets more of those."""
    blocks, walls = bytearray(contents.blocks), bytearray(contents.walls)
    change = dice.below(4)
    if change < 2:
        codes = walls if change else blocks
        source = dice.pick([number for number, code in enumerate(codes) if code] or [0])
        target = dice.below(len(codes))
        codes[source], codes[target] = codes[target], codes[source]
    else:
        for _ in range(1 + len(walls) // 150):
            number = dice.below(len(walls))
            if walls[number] in (0, Wall.SOLID):
                walls[number] ^= Wall.SOLID
    return Contents(bytes(blocks), bytes(walls))
