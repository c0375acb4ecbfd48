"""A forge level as a file holds it: a mould if it has that key, and otherwise a round."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import PlainValidator, ValidationError, ValidationInfo, model_validator

from mazeblocks.core.errors import LevelError
from mazeblocks.core.fields import read_cells, read_grid, read_number, shown, write_grid
from mazeblocks.core.grid import Cell
from mazeblocks.core.i18n import _
from mazeblocks.core.level import Level, Removable, Tweak, View, first_fault, must_be_finished
from mazeblocks.core.remap import symmetries
from mazeblocks.kinds._shifting.rules.fittings import (
    check_fittings,
    exchanges,
    fittings_table,
    new_locks,
    new_pivots_and_pairs,
    read_links,
    removable_fittings,
    turned_fittings,
)
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout, Links
from mazeblocks.kinds.forge.rules.metals import (
    ANY,
    METALS,
    NAMES,
    Metals,
    letters_of,
    name_of,
    read_metal,
    read_wanted,
)
from mazeblocks.kinds.forge.rules.mould import Mould
from mazeblocks.kinds.forge.rules.round import Round
from mazeblocks.kinds.forge.rules.stacks import (
    HEIGHTS,
    WIDTHS,
    Span,
    Stack,
    free_metal,
    read_stacks,
    sites_by_size,
)

SLOTS = range(1, 5)
ROUND_KEYS = ("marks", "cooling", "slots", "stacks", "stack_height", "stack_width", "seed")


def _read_within(value: object, allowed: range) -> int:
    try:
        if (number := read_number(value)) in allowed:
            return number
    except LevelError:
        pass
    raise LevelError(
        _("found {value}; expected a whole number from {least} to {most}").format(
            value=shown(value), least=allowed[0], most=allowed[-1]
        )
    )


def _span_within(allowed: range) -> Callable[[object], Span]:
    def read(value: object) -> Span:
        if not isinstance(value, list | tuple) or len(value) != 2:
            example = [allowed[0], allowed[1]]
            raise LevelError(
                _("found {value}; expected [least, most], such as {example}").format(
                    value=shown(value), example=example
                )
            )
        least, most = (_read_within(end, allowed) for end in value)
        if least > most:
            raise LevelError(
                _("found {value}; expected the least first, as in {example}").format(
                    value=shown(value), example=[most, least]
                )
            )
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
                _("found this key beside a mould, which has no stacks, marks or heat; remove one of the two"),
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
            raise LevelError(
                _("found a {found} mould; expected {wanted}, the size of the metals").format(
                    found=found, wanted=wanted
                ),
                key="mould",
            )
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

    def _views(self) -> Iterator[View]:
        """A round has none: its stacks stand upright, and its seed deals to cells by their place."""
        fixed_parts = self._fixed_parts()
        for remap in symmetries(fixed_parts.size)[1:]:
            grids = {"metals": remap.grid(self.metals, ANY), "mould": remap.grid(self.mould, ANY)}
            yield remap, grids | turned_fittings(fixed_parts, self.fused, remap)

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
            raise LevelError(_("found a par, but a round has a score instead; remove this key"), key="par")
        if not any(move.period > 1 for move in fixed_parts.moves(self.fused)):
            raise LevelError(
                _("found no legal move, since every row and column is held; unlock a piece"),
                key="locked" if self.locked else "pivots",
            )
        free = free_metal(fixed_parts, self.metals)
        for stack in dict.fromkeys(self.stacks):
            if not any(stack.places(fixed_parts)):
                raise LevelError(
                    _(
                        'found "{stack}", for which the {width}x{height} board has no place clear of locks; '
                        "use smaller stacks or a larger board"
                    ).format(stack=stack, width=self.metals.width, height=self.metals.height),
                    key="stacks",
                )
            for metal in stack.needs - free:
                raise LevelError(
                    _('found "{stack}", which needs {count} {metal}; the grid has {free} unlocked').format(
                        stack=stack, count=stack.needs[metal], metal=name_of(metal), free=free[metal]
                    ),
                    key="stacks",
                )
        if not sites_by_size(fixed_parts, self.stack_height, self.stack_width):
            too_wide = sites_by_size(fixed_parts, self.stack_height, (1, 1))
            raise LevelError(
                _(
                    "found stacks at least {high} high and {wide} wide, "
                    "for which the {width}x{height} board has no place clear of locks; "
                    "use smaller stacks or a larger board"
                ).format(
                    high=self.stack_height[0],
                    wide=self.stack_width[0],
                    width=self.metals.width,
                    height=self.metals.height,
                ),
                key="stack_width" if too_wide else "stack_height",
            )
        return self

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


def other_metals(metals: Metals, mould: Metals) -> Iterator[Tweak]:
    """Metals that the level lacks are all alike to its rules, so one of them stands for the rest."""
    used = sorted({*metals.items, *mould.items} - {ANY})
    spare = [metal for metal in METALS if metal not in used][:1]
    for cell in metals.cells():
        for metal in (*used, *spare):
            if metal != metals[cell]:
                yield Tweak(
                    _("Make {cell} {metal}").format(cell=cell, metal=_(NAMES[metal])),
                    (cell,),
                    {"metals": metals.replace({cell: metal})},
                )
    for cell in mould.cells():
        for metal in (*used, ANY):
            if metal != mould[cell]:
                yield Tweak(
                    _("Ask for {metal} at {cell}").format(cell=cell, metal=_(NAMES[metal])),
                    (cell,),
                    {"mould": mould.replace({cell: metal})},
                )
