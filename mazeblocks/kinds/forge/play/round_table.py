"""A round as the player handles it: a shifting grid, and stacks to drag onto it."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.gui import skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.input.actions import Action
from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import NOWHERE, Rect, clamp
from mazeblocks.gui.viewpoint import Spot, cell_at
from mazeblocks.gui.widgets import Card
from mazeblocks.kinds.forge.play import aim, panels, texts
from mazeblocks.kinds.forge.play.look import BLOW, DROP
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.play.places import RoundPlaces, lay_out_round
from mazeblocks.kinds.forge.rules.metals import Metals
from mazeblocks.kinds.forge.rules.round import Blow, Round, RoundState, read_blow, spell_blow
from mazeblocks.kinds.forge.rules.stacks import Stack
from mazeblocks.kinds.shifting.play import texts as shifting_texts
from mazeblocks.kinds.shifting.play.table import ShiftTable
from mazeblocks.kinds.shifting.rules.chassis import Chassis
from mazeblocks.kinds.shifting.rules.layout import Layout
from mazeblocks.tabletop.motion import Offset, Timer
from mazeblocks.tabletop.table import Change, Gesture, Host

_GLOW_STEPS = 12  # the hearth dims in steps, since each one draws the board anew
_DROP_LASTS = 0.45  # of a blow's animation


@dataclass
class _HeldStack:
    """A stack that the player has picked up, by a drag or by a tap."""

    slot: int
    spot: Spot
    dragged: bool = True


@lru_cache(maxsize=16)
def _formed(stack: Stack, chassis: Chassis, metals: Metals) -> list[Cell]:
    return stack.shown_at(chassis, metals)


class RoundTable(ShiftTable):
    subtitle = texts.ROUND_SUBTITLE
    scramble_text = texts.ROUND_SCRAMBLE
    keys = (*shifting_texts.KEYS, *texts.ROUND_KEYS)
    undo_barred = texts.BLOW_STANDS

    def __init__(self, host: Host) -> None:
        self._round = cast(Round, host.history.puzzle)
        super().__init__(host, self._round.chassis, Cell(0, 0))
        self.places = RoundPlaces([NOWHERE] * self._round.slots, NOWHERE, NOWHERE, NOWHERE)
        self._largest = self._round.largest_stack
        self._hand: _HeldStack | None = None
        self._hovered_slot: int | None = None
        self._hinted_slot: int | None = None
        self._blow: Blow | None = None
        self._flash = Timer(BLOW)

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

    @property
    def heat(self) -> float | None:
        """The share of the heat that is left. None when there is none to lose."""
        history = self.host.history
        if history.status == "won" or not (history.timed or history.out_of_time):
            return None
        left = history.now.attempt.time_left
        return 1.0 if left is None else min(1.0, left / self._round.cooling)

    def arrange(self, area: Rect) -> Rect:
        self.places = lay_out_round(area, self.size, self._round.slots, self._largest)
        return self.places.grid

    def picture(self, hint: str | None) -> ForgePicture:
        blow = read_blow(hint) if hint else None
        self._hinted_slot = blow[1] if blow else None
        slot = self._hand.slot if self._hand else self._hovered_slot
        corner = self._aimed_corner()
        struck = self._blow.cells if self._blow and self._flash.running else ()
        fall = clamp(1 - self._flash.progress / _DROP_LASTS, 0, 1)
        return ForgePicture(
            self.layout.pieces,
            self.fittings(None if blow else hint),
            selected=self.selected,
            cursor=self.shown_cursor,
            hovered=None if self._hand else self.hovered,
            offsets=tuple(
                (dict.fromkeys(struck, Offset(lift=DROP * fall * (2 - fall))) | self.offsets()).items()
            ),
            heat=1.0 if self.heat is None else math.ceil(self.heat * _GLOW_STEPS) / _GLOW_STEPS,
            hinted=self._cells(*blow) if blow else (),
            aimed=self._cells(corner, slot) if corner is not None and slot is not None else (),
            formed=self._marked_cells(slot),
            struck=struck,
            blow=self._flash.progress,
        )

    def draw(self, canvas: Canvas) -> None:
        state, places, hand = self._state, self.places, self._hand
        for slot, card in enumerate(places.stacks):
            self._draw_order(canvas, slot, card)
        panels.draw_heat(canvas, places.heat, self.heat, self._heat_caption())
        panels.draw_anvil(canvas, places.anvil, state.marks, self._round.marks, 1 - self._flash.progress)
        if self._blow is not None and self._flash.running:
            x, y = self.host.viewpoint.project(self._blow.cells[0])
            panels.draw_gain(canvas, (x, y), self._blow.points, self._flash.progress)
        if hand is not None and hand.dragged:
            small = 0.45 * self.host.viewpoint.cell_size
            panels.draw_in_hand(
                canvas, state.stacks[hand.slot], self.host.viewpoint.project(hand.spot), small
            )

    def cards(self) -> list[Card]:
        note = "" if self.frozen else texts.next_chain(self._state.chain)
        return [Card(texts.SCORE, str(self._state.score), skin.YELLOW, note)]

    def message(self) -> str:
        if self.host.history.out_of_time:
            return texts.ROUND_LOST_RELAXED if self.host.history.relaxed else texts.ROUND_LOST
        if self.frozen:
            return texts.won(self._state.score)
        if self.selected is not None or self._hand is not None:
            return texts.ROUND_HELD if self._hand else self.selection_message
        if formed := self._formed_slots():
            return texts.ready(formed[0] + 1)
        if self._blow is not None:
            return texts.struck(self._blow.points, self._blow.chain)
        return texts.ROUND_SCRAMBLED if self.last_action == "scramble" else texts.ROUND_START

    def advice(self, move: str) -> str:
        return texts.hammer_hint(blow[1] + 1) if (blow := read_blow(move)) else super().advice(move)

    def gesture(self, move: str) -> Gesture:
        if (blow := read_blow(move)) is None:
            return super().gesture(move)
        corner, slot = blow
        card = self.host.viewpoint.spot_at(self.places.stacks[slot].centre)
        return Gesture((card, aim.middle_of(self._state.stacks[slot], corner)), dragged=True)

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        self._hand = self._hovered_slot = None
        blows = (event for event in step.events if isinstance(event, Blow))
        self._blow = next(blows, None) if change in ("move", "redo") else None
        self._flash.finish()
        if self._blow is not None:
            self.host.sound("strike")
            if self.host.animated:
                self._flash.start()

    def cancel(self) -> None:
        self._hand = None
        super().cancel()

    def tick(self, seconds: float) -> bool:
        return super().tick(seconds) | self._flash.tick(seconds)

    def act(self, action: Action) -> bool:
        slots = {f"choose {slot + 1}": slot for slot in range(self._round.slots)}
        if (slot := slots.get(action.name)) is None:
            return super().act(action)
        if not action.held:
            pointed = self.pointed
            self.cursor, self.cursor_shown = pointed or self.selected or self.cursor, pointed is None
            self._hammer(
                aim.corner_at_cursor(self._state.stacks[slot], self.cursor, self._places(slot)), slot
            )
        return True

    def hover(self, spot: Spot | None) -> None:
        self._hovered_slot = None if spot is None else self._slot_at(spot)
        super().hover(spot if self._hovered_slot is None else None)
        if self._hand is not None and spot is not None:
            self._hand.spot = spot

    def press(self, spot: Spot, button: Button) -> None:
        slot, held = self._slot_at(spot), self._hand
        if button == "left" and slot is not None and (held is None or held.slot != slot):
            self.cancel()
            self._hand = _HeldStack(slot, spot)
            self.host.sound("select")
        elif held is None:
            super().press(spot, button)
        else:
            self._hand = _HeldStack(held.slot, spot) if button == "left" and slot is None else None

    def drag(self, spot: Spot) -> None:
        super().drag(spot)
        if self._hand is not None:
            self._hand.spot = spot

    def release(self, spot: Spot) -> None:
        if (hand := self._hand) is None:
            super().release(spot)
            return
        hand.spot, hand.dragged = spot, False
        if self._slot_at(spot) != hand.slot:  # a tap on its card keeps it in hand, for a tap on the grid
            corner, self._hand, self._hovered_slot = self._aimed_corner(), None, None
            if corner is not None:
                self._hammer(corner, hand.slot)

    def _draw_order(self, canvas: Canvas, slot: int, card: Rect) -> None:
        if self.host.history.status == "won":
            panels.draw_filled_order(canvas, card)
            return
        ring = skin.YELLOW if slot == self._hinted_slot else None
        ring = skin.WHITE if slot in (self._hand and self._hand.slot, self._hovered_slot) else ring
        stack, formed = self._state.stacks[slot], slot in self._formed_slots()
        panels.draw_order(canvas, card, slot, stack, formed=formed, ring=ring, faint=self.frozen)

    def _heat_caption(self) -> str:
        if (heat := self.heat) is not None:
            left = math.ceil(heat * self._round.cooling - 1e-9)
            return texts.paused(left) if self.host.history.paused and left else texts.seconds(left)
        if self.frozen:
            return texts.FORGED
        return texts.RELAXED if self._round.cooling else texts.NO_HEAT

    def _formed_slots(self) -> list[int]:
        return [] if self.frozen else [slot for slot in range(self._round.slots) if self._places(slot)]

    def _marked_cells(self, chosen: int | None) -> tuple[Cell, ...]:
        """Where the chosen stack is formed. With none, the place pointed at, or all of them in a tutorial."""
        slots = self._formed_slots() if chosen is None else [chosen]
        places = [self._cells(corner, slot) for slot in slots for corner in self._places(slot)]
        if chosen is None and not self.teaching:
            places = [cells for cells in places if (self.shown_cursor or self.hovered) in cells]
        return tuple(cell for cells in places for cell in cells)

    def _hammer(self, corner: Cell, slot: int) -> None:
        if not self.host.play(spell_blow(corner, slot)) and not self.frozen:
            self.host.say(texts.NOT_THERE)

    def _slot_at(self, spot: Spot) -> int | None:
        point = self.host.viewpoint.project(spot)
        slots = (slot for slot, card in enumerate(self.places.stacks) if card.holds(point))
        return None if self.frozen else next(slots, None)

    def _places(self, slot: int) -> list[Cell]:
        return _formed(self._state.stacks[slot], self.chassis, self.layout.pieces)

    def _cells(self, corner: Cell, slot: int) -> tuple[Cell, ...]:
        return tuple(cell for cell in self._state.stacks[slot].laid_at(corner) if cell in self.layout.pieces)

    def _aimed_corner(self) -> Cell | None:
        hand = self._hand
        if (
            hand is None
            or cell_at(hand.spot) not in self.layout.pieces
            or self._slot_at(hand.spot) is not None
        ):
            return None
        return aim.corner_under(self._state.stacks[hand.slot], hand.spot, self._places(hand.slot))
