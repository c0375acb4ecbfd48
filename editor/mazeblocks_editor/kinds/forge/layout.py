"""A round or a mould as the editor holds it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_text
from mazeblocks.core.grid import Cell
from mazeblocks.core.level import unfinished
from mazeblocks.core.remap import Remap, Size
from mazeblocks.kinds.forge.rules.level import MouldLevel, RoundLevel
from mazeblocks.kinds.forge.rules.metals import ANY, IRON, Metals, lines_of
from mazeblocks.kinds.forge.rules.stacks import Span, Stack, read_stack
from mazeblocks_editor.kinds.fittings import Fitted
from mazeblocks_editor.model.regions import CellMap, carried


class Orders(NamedTuple):
    """The keys that only a round has."""

    marks: int
    cooling: int
    slots: int
    stacks: str  # as typed, with spaces between them
    stack_height: Span
    stack_width: Span
    seed: int

    @classmethod
    def of(cls, level: RoundLevel, stacks: Iterable[str] = ()) -> "Orders":
        typed = ""
        for stack in stacks:
            if typed and not typed[-1].isspace():
                typed += " "
            typed += stack
        return cls(
            level.marks, level.cooling, level.slots, typed, level.stack_height, level.stack_width, level.seed
        )

    def to_table(self) -> dict[str, Any]:
        """Each stack keeps the spaces that were typed after it, which the loader passes over."""
        spans = {"stack_height": list(self.stack_height), "stack_width": list(self.stack_width)}
        return self._asdict() | spans | {"stacks": re.findall(r"\S+\s*", self.stacks)}

    def readable_stacks(self) -> list[Stack]:
        stacks = []
        for word in self.stacks.split():
            with suppress(LevelError):
                stacks.append(read_stack(word))
        return stacks


USUAL_ORDERS = Orders.of(RoundLevel.model_construct())  # type: ignore[call-arg]


@dataclass(frozen=True)
class ForgeLayout(Fitted):
    metals: Metals
    mould: Metals | None = None
    orders: Orders = USUAL_ORDERS  # a mould keeps them, in case it becomes a round again
    spare_mould: Metals | None = field(default=None, compare=False)  # and a round its floor

    @property
    def size(self) -> Size:
        return self.metals.width, self.metals.height

    @classmethod
    def from_table(cls, table: Mapping[str, Any]) -> Self:
        level: MouldLevel | RoundLevel
        if "mould" in table:
            level = unfinished(MouldLevel, table)
            layout = cls(level.metals, level.mould)
        else:
            # Stacks stay as they were typed, since half of one is no stack yet.
            level = unfinished(RoundLevel, {**table, "stacks": ()})
            layout = cls(level.metals, orders=Orders.of(level, map(read_text, table.get("stacks", ()))))
        return replace(layout, locked=level.locked, pivots=level.pivots, fused=level.fused)

    def to_table(self) -> dict[str, Any]:
        own = self.orders.to_table() if self.mould is None else {"mould": lines_of(self.mould)}
        return {"metals": lines_of(self.metals), **self.fittings_table(), **own}

    def with_orders(self, key: str, value: Any) -> Self:
        return replace(self, orders=self.orders._replace(**{key: value}))

    def with_stacks(self, typed: str) -> Self:
        return self.with_orders("stacks", typed.replace(",", " ").lstrip())

    def with_mould(self, wanted: bool) -> Self:
        """A new mould asks for the grid as it stands, which is then ready to be scrambled."""
        if wanted == (self.mould is not None):
            return self
        if wanted:
            return replace(self, mould=self.spare_mould or self.metals, spare_mould=None)
        # A floor that is only a copy of the grid should follow whatever is painted next.
        return replace(self, mould=None, spare_mould=None if self.mould == self.metals else self.mould)

    def emptied(self, cells: Sequence[Cell]) -> Self:
        mould = self.mould and self.mould.replace(dict.fromkeys(cells, ANY))
        return replace(
            self.freed(*cells), metals=self.metals.replace(dict.fromkeys(cells, IRON)), mould=mould
        )

    def with_region(self, source: "ForgeLayout", cell_map: CellMap) -> Self:
        """From one mould to another, the floor comes too."""
        mould = carried(self.mould, source.mould, cell_map) if self.mould and source.mould else self.mould
        metals = carried(self.metals, source.metals, cell_map)
        return replace(self.with_fittings_of(source, cell_map), metals=metals, mould=mould)

    def remapped(self, remap: Remap) -> Self:
        """Stacks never rotate, so they stay as they are."""
        mould, spare = (floor and remap.grid(floor, ANY) for floor in (self.mould, self.spare_mould))
        return replace(
            self.with_fittings_remapped(remap),
            metals=remap.grid(self.metals, IRON),
            mould=mould,
            spare_mould=spare,
        )
