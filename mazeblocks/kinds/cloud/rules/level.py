"""A cloud as a level file holds it, and the single edits to suggest for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Annotated, TypeVar

from pydantic import PlainValidator, ValidationInfo

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import (
    read_cell,
    read_grid,
    read_number,
    read_switch,
    require_on_board,
    shown,
    unknown_key,
    write_grid,
)
from mazeblocks.core.grid import Cell, Grid, Side
from mazeblocks.core.i18n import N_, _
from mazeblocks.core.level import Level, Removable, Tweak, View, must_be_finished
from mazeblocks.core.remap import Remap
from mazeblocks.kinds.cloud.rules.fall import Contents
from mazeblocks.kinds.cloud.rules.geometry import Edge, lattice_of
from mazeblocks.kinds.cloud.rules.pieces import (
    CODES,
    COUNTERS,
    RAIN,
    Block,
    Hold,
    Quota,
    Target,
    Wall,
    read_block,
    spell_block,
)
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState

Blocks = Grid[Block | None]
Walls = tuple[tuple[Edge, Wall], ...]  # row by row, each edge under its standard name


_PUT_WALL = {
    Wall.SOLID: N_("Put a solid wall at {edge}"),
    Wall.STRAIGHT: N_("Put a straight wall at {edge}"),
    Wall.DIAGONAL: N_("Put a diagonal wall at {edge}"),
    Wall.BRITTLE: N_("Put a brittle wall at {edge}"),
    Wall.GATE: N_("Put a gate wall at {edge}"),
    Wall.TRAMPOLINE: N_("Put a trampoline wall at {edge}"),
    Wall.SPONGE: N_("Put a sponge wall at {edge}"),
}


def removable_pieces(blocks: Blocks, walls: Walls) -> Iterator[Removable]:
    for cell in blocks.cells():
        if blocks[cell] is not None:
            yield Removable("block", str(cell), (cell,), {"blocks": blocks.replace({cell: None})})
    for edge, _wall in walls:
        others = tuple(wall for wall in walls if wall[0] != edge)
        yield Removable("wall", str(edge), _beside(edge, blocks), {"walls": others})


def other_pieces(blocks: Blocks, walls: Walls) -> Iterator[Tweak]:
    """Every block in every cell and every wall on every edge. Those that the level has already come first."""
    placed = dict(walls)
    known_blocks, known_walls = {Block(RAIN), *blocks.items}, {Wall.SOLID, *placed.values()}
    for known in True, False:
        for wall in (wall for wall in Wall if (wall in known_walls) == known):
            for edge in lattice_of(blocks.width, blocks.height).edges:
                if placed.get(edge) is not wall:
                    changes = {"walls": tuple({**placed, edge: wall}.items())}
                    yield Tweak(_(_PUT_WALL[wall]).format(edge=edge), _beside(edge, blocks), changes)
        for block in (block for block in CODES if (block in known_blocks) == known):
            for cell in blocks.cells():
                if blocks[cell] != block:
                    yield Tweak(
                        _("Put block {block} at {cell}").format(block=block, cell=cell),
                        (cell,),
                        {"blocks": blocks.replace({cell: block})},
                    )


def _beside(edge: Edge, blocks: Blocks) -> tuple[Cell, ...]:
    return tuple(cell for cell in (edge.cell, edge.cell.step(edge.side)) if cell in blocks)


T = TypeVar("T")


def walls_table(walls: Mapping[Edge, Wall]) -> dict[str, list[str]]:
    """The walls as `[walls]` lists them."""
    edges = sorted(walls, key=lambda edge: edge.reading_order)
    table = {wall.key: [str(edge) for edge in edges if walls[edge] is wall] for wall in Wall}
    return {key: listed for key, listed in table.items() if listed}


def target_table(target: Target) -> dict[str, int | list[int]]:
    return {counter: least if least == most else [least, most] for counter, least, most in target}


def _read_table(value: object, name: str, keys: Sequence[str], read: Callable[[object], T]) -> dict[str, T]:
    """Reads each value of an inner table. A fault names its key in full, as in `walls.solid`."""
    if not isinstance(value, Mapping):
        raise LevelError(
            _("found {value}; expected a table, [{name}], with any of {keys}").format(
                value=shown(value), name=name, keys=", ".join(keys)
            )
        )
    table = {}
    for key, item in value.items():
        try:
            # In TOML, a key that is typed below a table's heading lands inside that table.
            if key in CloudLevel.model_fields and (key not in keys or isinstance(item, bool)):
                raise LevelError(
                    _("this key of the level stands under [{name}]; move it above the tables").format(
                        name=name
                    )
                )
            if key not in keys:
                raise unknown_key(str(key), keys)
            table[key] = read(item)
        except LevelError as fault:
            fault.key = f"{name}.{shown(str(key))[1:-1]}"
            raise
    return table


def _read_edge(value: object) -> Edge:
    """The edge under the name that it was given."""
    cell, _colon, side = value.rpartition(":") if isinstance(value, str) else ("", "", "")
    try:
        return Edge(read_cell(cell), Side[side.strip().upper()])
    except (LevelError, KeyError):
        raise LevelError(
            _('found {value}; expected an edge such as "1,0:S" (a cell, and its side N, E, S or W)').format(
                value=shown(value)
            )
        ) from None


def _read_edges(value: object) -> list[Edge]:
    if not isinstance(value, list | tuple):
        raise LevelError(
            _('found {value}; expected a list of edges such as ["0,0:N", "1,0:E"]').format(value=shown(value))
        )
    return list(map(_read_edge, value))


def _read_walls(value: object, info: ValidationInfo) -> Walls:
    if isinstance(value, tuple):  # a level's own, being passed to a revised copy
        value = walls_table(dict(value))
    table = _read_table(value, "walls", [wall.key for wall in Wall], _read_edges)
    placed: dict[Edge, tuple[Edge, str]] = {}
    for key, edges in table.items():
        for named in edges:
            if "blocks" in info.data:  # else their own fault is the one that is told
                require_on_board(named.cell, info.data["blocks"], f"walls.{key}")
            if (edge := Edge.at(*named)) in placed:
                first, first_key = placed[edge]
                raise LevelError(
                    _(
                        'found "{named}", but that edge has a wall already ("{first}" in {first_key}); '
                        "expected one wall to an edge"
                    ).format(named=named, first=first, first_key=first_key),
                    key=f"walls.{key}",
                )
            placed[edge] = named, key
    edges = sorted(placed, key=lambda edge: edge.reading_order)
    return tuple((edge, Wall[placed[edge][1].upper()]) for edge in edges)


def _read_range(value: object) -> tuple[int, int]:
    if not isinstance(value, list | tuple):
        return read_number(value), read_number(value)
    if len(value) != 2:
        raise LevelError(
            _("found {value}; expected a number, or a range such as [2, 4]").format(value=shown(value))
        )
    least, most = map(read_number, value)
    if least > most:
        raise LevelError(
            _("found [{least}, {most}], which runs backwards; expected [{most}, {least}]").format(
                least=least, most=most
            )
        )
    return least, most


def _read_target(value: object, info: ValidationInfo) -> Target:
    if isinstance(value, tuple):
        value = target_table(value)
    table = _read_table(value, "target", COUNTERS, _read_range)
    if not table and must_be_finished(info):
        raise LevelError(_("found no target; expected an amount of water, CO2 or heat to let out"))
    return tuple(Quota(counter, *table[counter]) for counter in COUNTERS if counter in table)


def _read_turns(value: object) -> int | None:
    return None if value is None else read_number(value, least=1)


class CloudLevel(Level):
    kind: str = "cloud"
    turns: Annotated[int | None, PlainValidator(_read_turns)] = None
    diagonal: Annotated[bool, PlainValidator(read_switch)] = False
    returns: Annotated[bool, PlainValidator(read_switch)] = False
    blocks: Annotated[Blocks, PlainValidator(lambda value: read_grid(value, read_block))]
    walls: Annotated[Walls, PlainValidator(_read_walls)] = ()
    target: Annotated[Target, PlainValidator(_read_target)]

    def _rules(self) -> Cloud:
        size, walls = (self.blocks.width, self.blocks.height), dict(self.walls)
        contents = Contents(
            bytes(CODES[block] if block else 0 for block in self.blocks.items),
            bytes(walls.get(edge, 0) for edge in lattice_of(*size).edges),
        )
        first = CloudState(contents, turns_left=self.turns)
        return Cloud(first, size, self.target, self.diagonal, self.returns)

    def _removables(self) -> Iterator[Removable]:
        return removable_pieces(self.blocks, self.walls)

    def _tweaks(self) -> Iterator[Tweak]:
        return other_pieces(self.blocks, self.walls)

    def _views(self) -> Iterator[View]:
        """South starts down and cannot be the first move, so at most left and right can change places.

        Cells are visited from the left, which shows as soon as one column can affect the next.
        """
        natures = (block.nature for block in self.blocks.items if block)
        if self.diagonal or any(nature.slides or nature.hold is Hold.BESIDE_RAIN for nature in natures):
            return
        remap = Remap.mirrored((self.blocks.width, self.blocks.height), left_right=True)
        walls = ((Edge.at(remap.cell(cell), remap.side(side)), wall) for (cell, side), wall in self.walls)
        in_order = tuple(sorted(walls, key=lambda wall: wall[0].reading_order))
        yield remap, {"blocks": remap.grid(self.blocks, None), "walls": in_order}

    def _turn_limit(self) -> int | None:
        return self.turns

    def _puzzle_table(self) -> dict[str, object]:
        table = {
            "turns": self.turns,
            "diagonal": self.diagonal,
            "returns": self.returns,
            "blocks": write_grid([list(map(spell_block, row)) for row in self.blocks.rows()]),
            "walls": walls_table(dict(self.walls)),
            "target": target_table(self.target),
        }
        return {key: value for key, value in table.items() if value}


def level_of(cloud: Cloud, **labels: object) -> CloudLevel:
    """The level that has these rules."""
    first = cloud.first_state
    table = {
        "turns": first.turns_left,
        "diagonal": cloud.diagonal,
        "returns": cloud.returns,
        "blocks": cloud.blocks(first),
        "walls": walls_table(cloud.walls(first)),
        "target": cloud.target,
    }
    return CloudLevel._from_table(table | labels)
