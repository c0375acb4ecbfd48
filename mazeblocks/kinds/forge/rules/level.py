"""A forge level as a file holds it: a mould if it has that key, and otherwise a round."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import PlainValidator, ValidationError, ValidationInfo, model_validator

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cells, read_grid, read_number, shown, write_grid
from mazeblocks.core.grid import Cell
from mazeblocks.core.level import Level, first_fault, must_be_finished
from mazeblocks.core.measuring.tweaks import Removable, Tweak
from mazeblocks.kinds._shifting.rules.fixed_parts import FixedParts
from mazeblocks.kinds._shifting.rules.keys import check_fittings, fittings_table, read_links
from mazeblocks.kinds._shifting.rules.layout import Layout, Links
from mazeblocks.kinds._shifting.rules.tweaks import (
    exchanges,
    new_locks,
    new_pivots_and_pairs,
    removable_fittings,
)
from mazeblocks.kinds.forge.rules.metals import NAMES, Metals, letters_of, read_metal, read_wanted
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.forge.rules.round import Round
from mazeblocks.kinds.forge.rules.stacks import HEIGHTS, WIDTHS, Stack, read_stacks
from mazeblocks.kinds.forge.rules.supply import Span, free_metal, sites_by_size
from mazeblocks.kinds.forge.rules.tweaks import other_metals

SLOTS = range(1, 5)
ROUND_KEYS = ("marks", "cooling", "slots", "stacks", "stack_height", "stack_width", "seed")


def _read_within(value: object, allowed: range) -> int:
    try:
        if (number := read_number(value)) in allowed:
            return number
    except LevelError:
        pass
    raise LevelError(f"found {shown(value)}; expected a whole number from {allowed[0]} to {allowed[-1]}")


def _span_within(allowed: range) -> Callable[[object], Span]:
    def read(value: object) -> Span:
        if not isinstance(value, list | tuple) or len(value) != 2:
            example = [allowed[0], allowed[1]]
            raise LevelError(f"found {shown(value)}; expected [least, most], such as {example}")
        least, most = (_read_within(end, allowed) for end in value)
        if least > most:
            raise LevelError(f"found {shown(value)}; expected the least first, as in {[most, least]}")
        return least, most

    return read


class ForgeLevel(Level):
    kind: str = "forge"
    metals: Annotated[Metals, PlainValidator(lambda value: read_grid(value, read_metal))]
    locked: Annotated[frozenset[Cell], PlainValidator(read_cells)] = frozenset()
    pivots: Annotated[frozenset[Cell], PlainValidator(read_cells)] = frozenset()
    fused: Annotated[Links, PlainValidator(read_links)] = frozenset()

    @classmethod
    def _from_table(cls, table: Mapping[str, object], context: object = None) -> Any:
        model = MouldLevel if "mould" in table else RoundLevel
        if model is MouldLevel and (stray := next((key for key in ROUND_KEYS if key in table), None)):
            raise LevelError(
                "found this key beside a mould, which has no stacks, marks or heat; remove one of the two",
                key=stray,
            )
        try:
            return model.model_validate(table, context=context)
        except ValidationError as invalid:
            raise first_fault(invalid, [*MouldLevel.model_fields, *ROUND_KEYS]) from None

    @model_validator(mode="after")
    def _check_fittings(self) -> Self:
        check_fittings(self.metals, self._fixed_parts(), self.fused)
        return self

    def _fixed_parts(self) -> FixedParts:
        return FixedParts((self.metals.width, self.metals.height), self.locked, self.pivots)

    def _puzzle_table(self) -> dict[str, object]:
        return {
            "metals": write_grid(letters_of(self.metals)),
            **fittings_table(self._fixed_parts(), self.fused),
        }


class MouldLevel(ForgeLevel):
    mould: Annotated[Metals, PlainValidator(lambda value: read_grid(value, read_wanted))]

    @model_validator(mode="after")
    def _check_size(self) -> Self:
        found, wanted = (f"{grid.width}x{grid.height}" for grid in (self.mould, self.metals))
        if found != wanted:
            raise LevelError(f"found a {found} mould; expected {wanted}, the size of the metals", key="mould")
        return self

    def _rules(self) -> Mould:
        return Mould(Layout(self.metals, self.fused), self._fixed_parts(), self.mould)

    def _removables(self) -> Iterator[Removable]:
        return removable_fittings(self._fixed_parts(), self.fused)

    def _tweaks(self) -> Iterator[Tweak]:
        yield from new_locks(self.metals, self._fixed_parts())
        yield from exchanges(self.metals, "metals")
        yield from new_pivots_and_pairs(self.metals, self._fixed_parts(), self.fused)
        yield from other_metals(self.metals, self.mould)

    def _puzzle_table(self) -> dict[str, object]:
        return super()._puzzle_table() | {"mould": write_grid(letters_of(self.mould))}


class RoundLevel(ForgeLevel):
    marks: Annotated[int, PlainValidator(lambda value: read_number(value, least=1))] = 5
    cooling: Annotated[int, PlainValidator(lambda value: read_number(value))] = 45
    slots: Annotated[int, PlainValidator(lambda value: _read_within(value, SLOTS))] = 3
    stacks: Annotated[tuple[Stack, ...], PlainValidator(read_stacks)] = ()
    stack_height: Annotated[Span, PlainValidator(_span_within(HEIGHTS))] = (2, 3)
    stack_width: Annotated[Span, PlainValidator(_span_within(WIDTHS))] = (1, 2)
    seed: Annotated[int, PlainValidator(lambda value: read_number(value))] = 0

    @model_validator(mode="after")
    def _check_playable(self, info: ValidationInfo) -> Self:
        if not must_be_finished(info):
            return self
        fixed_parts = self._fixed_parts()
        if self.par is not None:
            raise LevelError("found a par, but a round has a score instead; remove this key", key="par")
        if not any(move.period > 1 for move in fixed_parts.moves(self.fused)):
            raise LevelError(
                "found no legal move, since every row and column is held; unlock a piece",
                key="locked" if self.locked else "pivots",
            )
        free = free_metal(fixed_parts, self.metals)
        for stack in dict.fromkeys(self.stacks):
            if not any(True for _ in stack.places(fixed_parts)):
                raise LevelError(f'found "{stack}", {self._no_place()}', key="stacks")
            for metal in stack.needs - free:
                raise LevelError(
                    f'found "{stack}", which needs {stack.needs[metal]} {NAMES[metal]}; '
                    f"the grid has {free[metal]} unlocked",
                    key="stacks",
                )
        if not sites_by_size(fixed_parts, self.stack_height, self.stack_width):
            too_wide = sites_by_size(fixed_parts, self.stack_height, (1, 1))
            raise LevelError(
                f"found stacks at least {self.stack_height[0]} high and {self.stack_width[0]} wide, "
                + self._no_place(),
                key="stack_width" if too_wide else "stack_height",
            )
        return self

    def _no_place(self) -> str:
        board = f"{self.metals.width}x{self.metals.height} board"
        return f"for which the {board} has no place clear of locks; use smaller stacks or a larger board"

    def _rules(self) -> Round:
        return Round(
            Layout(self.metals, self.fused),
            self._fixed_parts(),
            self.marks,
            self.cooling,
            self.slots,
            self.stacks,
            self.stack_height,
            self.stack_width,
            self.seed,
        )

    def _puzzle_table(self) -> dict[str, object]:
        lists = {
            "stacks": list(map(str, self.stacks)),
            "stack_height": list(self.stack_height),
            "stack_width": list(self.stack_width),
        }
        changed = (key for key in ROUND_KEYS if getattr(self, key) != RoundLevel.model_fields[key].default)
        return super()._puzzle_table() | {key: lists.get(key, getattr(self, key)) for key in changed}
