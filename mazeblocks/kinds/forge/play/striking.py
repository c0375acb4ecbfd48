"""How a round's stacks are picked up, aimed and struck."""

from dataclasses import dataclass
from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds._shifting.play.controller import ShiftController
from mazeblocks.kinds._shifting.rules.layout import Layout
from mazeblocks.kinds.forge.play import aim
from mazeblocks.kinds.forge.play.aim import Formed
from mazeblocks.kinds.forge.play.picture import Patch
from mazeblocks.kinds.forge.play.places import RoundPlaces
from mazeblocks.kinds.forge.rules.round import Round, RoundState, spell_blow
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit.input.keys import Action, Button
from mazeblocks.ui.toolkit.rect import NOWHERE
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at

_SECOND_TAP = 2.5  # seconds after a tap on a plate, in which a tap on the struck place means the same blow


@dataclass
class _HeldStack:
    slot: int
    spot: Spot
    carried: bool = False  # it has left its plate, so letting go there is no click
    waiting: bool = False  # it is formed in several places, and the next tap says which


class StrikingController(ShiftController):
    def __init__(self, host: Host) -> None:
        self._round = cast(Round, host.history.puzzle)
        super().__init__(host, self._round.fixed_parts, Cell(0, 0))
        self.places = RoundPlaces((NOWHERE,) * self._round.slots, NOWHERE, NOWHERE, NOWHERE, NOWHERE)
        self._hand: _HeldStack | None = None
        self._over: Spot | None = None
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
    def frozen(self) -> bool:
        return self.host.history.status != "playing"

    @property
    def busy(self) -> bool:
        return super().busy or self._hand is not None

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._hand = self._hinted = None
        self._second_tap.finish()

    def tick(self, seconds: float) -> bool:
        self._second_tap.tick(seconds)
        return super().tick(seconds)

    def cancel(self) -> None:
        self._hand = None
        super().cancel()

    def act(self, action: Action) -> bool:
        if action.name == "strike":
            under_cursor = self._first(cell=self.shown_cursor)
            self.cancel()
            self._strike(under_cursor or self._first(), _("Nothing to strike yet: form a stack first."))
            return True
        slots = {f"choose {slot + 1}": slot for slot in range(self._round.slots)}
        if (slot := slots.get(action.name)) is None:
            return super().act(action)
        if not action.held:
            pointed = self.pointed
            self.cursor, self.cursor_shown = pointed or self.selected or self.cursor, pointed is None
            self._hammer(
                aim.corner_at_cursor(self._state.stacks[slot], self.cursor, self._corners_of(slot)), slot
            )
        return True

    def hover(self, spot: Spot | None) -> None:
        self._over = spot
        super().hover(None if self._beside_grid(spot) else spot)

    def press(self, spot: Spot, button: Button) -> None:
        if (hand := self._hand) is not None and (
            button != "left" or self._slot_at(spot) in (None, hand.slot)
        ):
            if button == "left" and hand.waiting:
                self.drag(spot)
            else:
                self._hand = None
        elif button != "left" or not self._beside_grid(spot):
            super().press(spot, button)
        elif (slot := self._slot_at(spot)) is not None:
            self.cancel()
            self._hand = _HeldStack(slot, spot)
            self.host.sound("select")
        else:
            self.cancel()
            self._strike(self._target(spot), _("Nothing to strike yet: form a stack first."))

    def drag(self, spot: Spot) -> None:
        super().drag(spot)
        if (hand := self._hand) is not None:
            hand.spot = spot
            hand.carried |= self._slot_at(spot) != hand.slot

    def release(self, spot: Spot) -> None:
        if (hand := self._hand) is None:
            super().release(spot)
            return
        self.drag(spot)
        corner, self._hand = self._corner_for(hand), None
        if not hand.carried:
            self._tap_plate(hand)
        elif self._on_anvil(spot):
            self._strike(self._first(hand.slot), _("The grid does not show that stack yet."))
        elif corner is not None:
            self._hammer(corner, hand.slot)

    def _tap_plate(self, hand: _HeldStack) -> None:
        target = self._first(hand.slot)
        if (
            target
            and len(self._corners_of(hand.slot)) > 1
            and not hand.waiting
            and target[:2] != self._hinted
        ):
            self._hand, hand.waiting = hand, True
            return
        self._strike(target, _("The grid does not show that stack yet."))
        if target is not None:
            self._just_struck = target.cells
            self._second_tap.start()

    def _tap(self, spot: Spot) -> None:
        repeated = self._second_tap.running and aim.spans(self._just_struck, cell_at(spot))
        self._second_tap.finish()
        if repeated:
            return
        if (target := self._target(spot)) is None:
            super()._tap(spot)
        else:
            self._hammer(target.corner, target.slot)

    @property
    def _formed(self) -> tuple[Formed, ...]:
        return () if self.frozen else aim.formed_on(self._state.stacks, self.fixed_parts, self.layout.pieces)

    def _first(self, slot: int | None = None, cell: Cell | None = None) -> Formed | None:
        """Of the places of that stack, or that take in that cell: the hinted one, or else the best."""
        places = (
            place for place in self._formed if slot in (None, place.slot) and cell in (None, *place.cells)
        )
        return min(places, key=lambda place: place[:2] != self._hinted, default=None)

    def _target(self, spot: Spot) -> Formed | None:
        """What a click there would strike. On the grid, a flip or the second tap of a shift comes first."""
        if self._beside_grid(spot):
            return self._first(self._slot_at(spot))
        return None if self.selected or self._offered(spot) else self._first(cell=cell_at(spot))

    def _aimed(self) -> Patch:
        if (hand := self._hand) is not None and hand.carried:
            corner = self._corner_for(hand)
            return () if corner is None else self._cells(corner, hand.slot)
        if hand is not None and hand.waiting:
            corner = self._corner_for(_HeldStack(hand.slot, self._over or hand.spot))
            return self._cells(corner, hand.slot) if corner and corner in self._corners_of(hand.slot) else ()
        spot = hand.spot if hand else self.shown_cursor or self._over
        target = None if spot is None or self.offsets() else self._target(spot)
        return target.cells if target else ()

    def _strike(self, target: Formed | None, otherwise: str) -> None:
        if target is not None:
            self._hammer(target.corner, target.slot)
        else:
            self.host.say(otherwise)
            self.host.sound("refuse")

    def _hammer(self, corner: Cell, slot: int) -> None:
        if not self.host.play(spell_blow(corner, slot)) and not self.frozen:
            self.host.say(_("The grid does not show that stack there."))

    def _slot_at(self, spot: Spot | None) -> int | None:
        if spot is None or self.frozen:
            return None
        point = self.host.viewpoint.project(spot)
        return next((slot for slot, plate in enumerate(self.places.stacks) if plate.holds(point)), None)

    def _on_anvil(self, spot: Spot) -> bool:
        return not self.frozen and self.places.anvil.holds(self.host.viewpoint.project(spot))

    def _beside_grid(self, spot: Spot | None) -> bool:
        return spot is not None and (self._slot_at(spot) is not None or self._on_anvil(spot))

    def _corners_of(self, slot: int) -> list[Cell]:
        return [place.corner for place in self._formed if place.slot == slot]

    def _cells(self, corner: Cell, slot: int) -> Patch:
        return tuple(cell for cell in self._state.stacks[slot].laid_at(corner) if cell in self.layout.pieces)

    def _corner_for(self, hand: _HeldStack) -> Cell | None:
        if cell_at(hand.spot) not in self.layout.pieces or self._beside_grid(hand.spot):
            return None
        return aim.corner_under(self._state.stacks[hand.slot], hand.spot, self._corners_of(hand.slot))
