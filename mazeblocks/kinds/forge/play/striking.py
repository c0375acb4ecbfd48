"""How a round's stacks are picked up, aimed and struck."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple, cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds._shifting.play.controller import ShiftController
from mazeblocks.kinds._shifting.rules.moves import FixedParts, Layout
from mazeblocks.kinds.forge.play.picture import Patch
from mazeblocks.kinds.forge.play.screen_layout import ScreenLayout
from mazeblocks.kinds.forge.rules.metals import Metals
from mazeblocks.kinds.forge.rules.round import Round, RoundState, spell_blow
from mazeblocks.kinds.forge.rules.stacks import Stack
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.rect import NOWHERE
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at


class Formed(NamedTuple):
    """A place where the grid shows a stack."""

    corner: Cell
    slot: int
    cells: tuple[Cell, ...]


@lru_cache(maxsize=4)
def formed_on(stacks: tuple[Stack, ...], fixed_parts: FixedParts, metals: Metals) -> tuple[Formed, ...]:
    """Those that score most come first."""
    by_worth = sorted(enumerate(stacks), key=lambda order: -len(order[1].pieces) * order[1].pattern.width)
    return tuple(
        Formed(corner, slot, tuple(stack.laid_at(corner)))
        for slot, stack in by_worth
        for corner in stack.shown_at(fixed_parts, metals)
    )


def _middle_of(stack: Stack, corner: Cell) -> Spot:
    return corner.x + (stack.pattern.width - 1) / 2, corner.y + (stack.pattern.height - 1) / 2


def _corner_under(stack: Stack, spot: Spot, formed: Sequence[Cell]) -> Cell:
    """The stack hangs from the pointer by its middle, but any part of a `formed` place will do."""
    x, y = cell_at(spot)
    width, height = stack.pattern.width, stack.pattern.height
    near = [corner for corner in formed if 0 <= x - corner.x < width and 0 <= y - corner.y < height]
    if near:
        return min(near, key=lambda corner: math.dist(spot, _middle_of(stack, corner)))
    return cell_at((spot[0] - (width - 1) / 2, spot[1] - (height - 1) / 2))


def _corner_at_cursor(stack: Stack, cursor: Cell, formed: Sequence[Cell]) -> Cell:
    """The cursor is on the stack's top-left corner, or else on any piece of a `formed` place."""
    covering = (corner for corner in formed if cursor in stack.laid_at(corner))
    return cursor if cursor in formed else next(covering, cursor)


def _spans(cells: Sequence[Cell], cell: Cell) -> bool:
    """Whether it is one of a stack's cells, or a gap among them."""
    return any(one.x == cell.x for one in cells) and any(one.y == cell.y for one in cells)


_SECOND_TAP = 2.5  # seconds after a tap on a plate, in which a tap on the struck place means the same blow


@dataclass
class _HeldStack:
    slot: int
    spot: Spot
    carried: bool = False  # it has left its plate, so letting go there is no click
    waiting: bool = False  # it is formed in several places, and the next tap says which


class StrikingController(ShiftController):
    """The input of a round. `RoundController` adds what is shown."""

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._round = cast(Round, host.history.puzzle)
        self.screen_layout = ScreenLayout((NOWHERE,) * self._round.slots, NOWHERE, NOWHERE, NOWHERE, NOWHERE)
        self._held: _HeldStack | None = None
        self._over: Spot | None = None  # the pointer, on or off the grid
        self._just_struck: Patch = ()
        self._second_tap = Timer(_SECOND_TAP)
        self._hinted: tuple[Cell, int] | None = None

    @property
    def _state(self) -> RoundState:
        return cast(RoundState, self.host.history.now.state)

    @property
    def layout(self) -> Layout:
        return self._state.layout

    @property
    def game_over(self) -> bool:
        return self.host.history.status != "playing"

    @property
    def busy(self) -> bool:
        return super().busy or self._held is not None

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._held = self._hinted = None
        self._second_tap.finish()

    def tick(self, seconds: float) -> bool:
        self._second_tap.tick(seconds)
        return super().tick(seconds)

    def cancel(self) -> None:
        self._held = None
        super().cancel()

    def act(self, action: Action) -> bool:
        if action.name == "strike":
            under_cursor = self._best_formed(cell=self.shown_cursor)
            self.cancel()
            self._strike(under_cursor or self._best_formed())
            return True
        slots = {f"choose {slot + 1}": slot for slot in range(self._round.slots)}
        if (slot := slots.get(action.name)) is None:
            return super().act(action)
        if not action.held:
            pointed = self.pointed
            self.cursor, self.cursor_shown = pointed or self.selected or self.cursor, pointed is None
            self._hammer(
                _corner_at_cursor(self._state.stacks[slot], self.cursor, self._corners_of(slot)), slot
            )
        return True

    def hover(self, spot: Spot | None) -> None:
        self._over = spot
        super().hover(None if self._beside_grid(spot) else spot)

    def press(self, spot: Spot, button: Button) -> None:
        if (held := self._held) is not None and (
            button != "left" or self._slot_at(spot) in (None, held.slot)
        ):
            if button == "left" and held.waiting:
                self.drag(spot)
            else:
                self._held = None
        elif button != "left" or not self._beside_grid(spot):
            super().press(spot, button)
        elif (slot := self._slot_at(spot)) is not None:
            self.cancel()
            self._held = _HeldStack(slot, spot)
            self.host.sound("select")
        else:
            self.cancel()
            self._strike(self._target(spot))

    def drag(self, spot: Spot) -> None:
        super().drag(spot)
        if (held := self._held) is not None:
            held.spot = spot
            held.carried |= self._slot_at(spot) != held.slot

    def release(self, spot: Spot) -> None:
        if (held := self._held) is None:
            super().release(spot)
            return
        self.drag(spot)
        corner, self._held = self._corner_for(held), None
        if not held.carried:
            self._tap_plate(held)
        elif self._on_anvil(spot):
            self._strike(self._best_formed(held.slot), stack_chosen=True)
        elif corner is not None:
            self._hammer(corner, held.slot)

    def _tap_plate(self, held: _HeldStack) -> None:
        target = self._best_formed(held.slot)
        if (
            target
            and len(self._corners_of(held.slot)) > 1
            and not held.waiting
            and target[:2] != self._hinted
        ):
            self._held, held.waiting = held, True
            return
        self._strike(target, stack_chosen=True)
        if target is not None:
            self._just_struck = target.cells
            self._second_tap.start()

    def _tap(self, spot: Spot) -> None:
        repeated = self._second_tap.running and _spans(self._just_struck, cell_at(spot))
        self._second_tap.finish()
        if repeated:
            return
        if (target := self._target(spot)) is None:
            super()._tap(spot)
        else:
            self._hammer(target.corner, target.slot)

    @property
    def _formed(self) -> tuple[Formed, ...]:
        return () if self.game_over else formed_on(self._state.stacks, self.fixed_parts, self.layout.pieces)

    def _best_formed(self, slot: int | None = None, cell: Cell | None = None) -> Formed | None:
        """Among the places of that stack, or over that cell: the hinted one, or else the most valuable."""
        places = (
            place for place in self._formed if slot in (None, place.slot) and cell in (None, *place.cells)
        )
        return min(places, key=lambda place: place[:2] != self._hinted, default=None)

    def _target(self, spot: Spot) -> Formed | None:
        """What a click there would strike. On the grid, a flip or the second tap of a shift comes first."""
        if self._beside_grid(spot):
            return self._best_formed(self._slot_at(spot))
        return None if self.selected or self._offered(spot) else self._best_formed(cell=cell_at(spot))

    def _aimed(self) -> Patch:
        """The cells that a click would strike, or where the held stack would land."""
        if (held := self._held) is not None and held.carried:
            corner = self._corner_for(held)
            return () if corner is None else self._cells(corner, held.slot)
        if held is not None and held.waiting:
            corner = self._corner_for(_HeldStack(held.slot, self._over or held.spot))
            return self._cells(corner, held.slot) if corner and corner in self._corners_of(held.slot) else ()
        spot = held.spot if held else self.shown_cursor or self._over
        target = None if spot is None or self.offsets() else self._target(spot)
        return target.cells if target else ()

    def _strike(self, target: Formed | None, *, stack_chosen: bool = False) -> None:
        if target is not None:
            self._hammer(target.corner, target.slot)
            return
        if stack_chosen:
            self.host.say(_("The grid does not show that stack yet."))
        else:
            self.host.say(_("Nothing to strike yet: form a stack first."))
        self.host.sound("refuse")

    def _hammer(self, corner: Cell, slot: int) -> None:
        if not self.host.play(spell_blow(corner, slot)) and not self.game_over:
            self.host.say(_("The grid does not show that stack there."))

    def _slot_at(self, spot: Spot | None) -> int | None:
        if spot is None or self.game_over:
            return None
        point = self.host.viewpoint.project(spot)
        return next(
            (slot for slot, plate in enumerate(self.screen_layout.stacks) if plate.holds(point)), None
        )

    def _on_anvil(self, spot: Spot) -> bool:
        return not self.game_over and self.screen_layout.anvil.holds(self.host.viewpoint.project(spot))

    def _beside_grid(self, spot: Spot | None) -> bool:
        return spot is not None and (self._slot_at(spot) is not None or self._on_anvil(spot))

    def _corners_of(self, slot: int) -> list[Cell]:
        return [place.corner for place in self._formed if place.slot == slot]

    def _cells(self, corner: Cell, slot: int) -> Patch:
        return tuple(cell for cell in self._state.stacks[slot].laid_at(corner) if cell in self.layout.pieces)

    def _corner_for(self, held: _HeldStack) -> Cell | None:
        if cell_at(held.spot) not in self.layout.pieces or self._beside_grid(held.spot):
            return None
        return _corner_under(self._state.stacks[held.slot], held.spot, self._corners_of(held.slot))
