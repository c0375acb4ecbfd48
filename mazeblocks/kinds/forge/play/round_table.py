"""A round as the player handles it: a shifting grid, and stacks to strike."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from mazeblocks.core.grid import Cell
from mazeblocks.core.history import Step
from mazeblocks.gui import skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.input.actions import Action
from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import NOWHERE, Rect
from mazeblocks.gui.viewpoint import Spot, cell_at
from mazeblocks.gui.widgets import Card
from mazeblocks.kinds.forge.play import aim, gauge, plates, texts
from mazeblocks.kinds.forge.play.aim import Formed
from mazeblocks.kinds.forge.play.guide import round_rules
from mazeblocks.kinds.forge.play.look import GLOW_STEPS, LANDING, PITCH
from mazeblocks.kinds.forge.play.picture import ForgePicture, Patch
from mazeblocks.kinds.forge.play.places import RoundPlaces, lay_out_round
from mazeblocks.kinds.forge.play.show import RoundShow, Swing, share_of
from mazeblocks.kinds.forge.play.smithy import Smithy
from mazeblocks.kinds.forge.play.waymarks import blow_along, draw_wanted
from mazeblocks.kinds.forge.rules.round import Blow, Round, RoundState, read_blow, spell_blow
from mazeblocks.kinds.shifting.play import texts as shifting_texts
from mazeblocks.kinds.shifting.play.table import ShiftTable
from mazeblocks.kinds.shifting.rules.layout import Layout
from mazeblocks.tabletop.guide import RuleCard
from mazeblocks.tabletop.motion import Timer
from mazeblocks.tabletop.table import Change, Gesture, Host
from mazeblocks.tabletop.waymark import Waymark

_CHILL_STEPS = 4
_SECOND_TAP = 2.5  # seconds after a tap on a plate, in which a tap on the struck place means the same blow


@dataclass
class _HeldStack:
    slot: int
    spot: Spot
    carried: bool = False  # it has left its plate, so letting go there is no click
    waiting: bool = False  # it is formed in several places, and the next tap says which


class RoundTable(ShiftTable):
    subtitle = texts.ROUND_SUBTITLE
    scramble_text = texts.ROUND_SCRAMBLE
    keys = (*shifting_texts.KEYS, *texts.ROUND_KEYS)
    undo_barred = texts.BLOW_STANDS
    pitch = PITCH

    def __init__(self, host: Host) -> None:
        self._round = cast(Round, host.history.puzzle)
        super().__init__(host, self._round.chassis, Cell(0, 0))
        self.places = RoundPlaces((NOWHERE,) * self._round.slots, NOWHERE, NOWHERE, NOWHERE, NOWHERE)
        self._show = RoundShow(host.history.status, lambda: host.sound("strike"))
        self._hand: _HeldStack | None = None
        self._over: Spot | None = None
        self._just_struck: Patch = ()
        self._second_tap = Timer(_SECOND_TAP)
        self._hinted: tuple[Cell, int] | None = None
        self._blow: Blow | None = None
        self._before, self._shown_glow = self._state, self._glow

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

    @property
    def revealing(self) -> bool:
        return self.frozen and self._show.falling

    @property
    def celebrating(self) -> bool:
        return self.host.history.status == "won" and self._show.triumph < 1

    @property
    def reach(self) -> float:
        return min(1.0, self._state.marks / self._round.marks)

    def arrange(self, area: Rect) -> Rect:
        self.places = lay_out_round(
            area, self.corners, self.size, self._round.slots, self._round.largest_stack
        )
        return self.places.grid

    def footprint(self, area: Rect, board: Rect) -> Rect:
        return board

    def picture(self, hint: str | None) -> ForgePicture:
        self._hinted = read_blow(hint) if hint else None
        show, offsets = self._show, self.offsets()
        struck = show.swing.blow.cells if show.swing else ()
        refill = share_of(show.age, 0.3 * LANDING, 1.9 * LANDING)
        unsettled = {*offsets, *(struck if show.falling else ())}
        formed = tuple(place.cells for place in self._formed if unsettled.isdisjoint(place.cells))
        aimed = self._aimed()
        return ForgePicture(
            self.layout.pieces,
            self.fittings(None if self._hinted else hint),
            selected=self.selected,
            cursor=None if self.frozen else self.shown_cursor,
            hovered=None if self._hand or aimed else self.hovered,
            offsets=tuple(offsets.items()),
            triumph=show.triumph,
            anvil=self.places.anvil_square,
            heat=self._glow,
            chill=math.ceil(show.chill * _CHILL_STEPS) / _CHILL_STEPS,
            formed=formed,
            flare=show.flare,
            aimed=aimed,
            hinted=self._cells(*self._hinted) if self._hinted else (),
            struck=struck if refill < 1 else (),
            refill=refill,
        )

    def draw(self, canvas: Canvas) -> None:
        history, hand, viewpoint = self.host.history, self._hand, self.host.viewpoint
        if not self.frozen and (heat := self.heat) is not None:
            left = math.ceil(heat * self._round.cooling - 1e-9)
            gauge.draw_heat(canvas, self.places.heat, heat, left, paused=history.paused)
        elif not self.frozen and self._round.cooling:
            gauge.draw_relaxed(canvas, self.places.heat)
        rings = {self._hinted[1]: skin.YELLOW} if self._hinted else {}
        if (slot := hand.slot if hand else self._slot_at(self._over)) is not None:
            rings[slot] = skin.WHITE
        formed = {place.slot for place in self._formed}
        smithy = Smithy(self.places, self._show, self._state, self._round.marks, self._glow, formed, rings)
        smithy.draw(canvas, viewpoint)
        if hand is not None and hand.carried:
            stack = self._state.stacks[hand.slot]
            plates.draw_in_hand(canvas, stack, viewpoint.project(hand.spot), 0.45 * viewpoint.cell_size)

    def cards(self) -> list[Card]:
        note = "" if self.frozen else texts.next_chain(self._state.chain)
        return [Card(texts.SCORE, str(self._state.score), skin.YELLOW, note)]

    def rules(self) -> list[RuleCard]:
        return round_rules(self._round, self._state)

    def star_rules(self) -> dict[int, str]:
        return texts.TIMED_STARS if self._round.cooling else texts.UNTIMED_STARS

    def waymarks(self, way: Sequence[str]) -> Iterable[Waymark]:
        return blow_along(self._round, self._state, way)

    def draw_waymark(self, canvas: Canvas, waymark: Waymark) -> None:
        draw_wanted(canvas, self.host.viewpoint, waymark)

    def message(self) -> str:
        if self.host.history.out_of_time:
            return texts.ROUND_LOST_RELAXED if self.host.history.relaxed else texts.ROUND_LOST
        if self.frozen:
            return texts.won(self._state.score)
        if self.selected is not None or self._hand is not None:
            return texts.ROUND_HELD if self._hand else self.selection_message
        if self._formed:
            return texts.ready(min(place.slot for place in self._formed) + 1)
        if self._blow is not None:
            return texts.struck(self._blow.points, self._blow.chain)
        return texts.ROUND_SCRAMBLED if self.last_action == "scramble" else texts.ROUND_START

    def tally(self) -> Card:
        unearned = self._show.swing.blow.points if self._show.swing and self._show.falling else 0
        return Card(texts.SCORE, str(self._state.score - unearned), note=texts.POINTS)

    def news(self) -> str | None:
        if self.host.history.out_of_time:
            return self.message()
        if self._hand is not None and self._hand.waiting:
            return texts.WHICH_PLACE
        return texts.HOW_TO_STRIKE if self._formed and (self.teaching or not self._state.marks) else None

    def advice(self, move: str) -> str:
        return texts.hammer_hint(blow[1] + 1) if (blow := read_blow(move)) else super().advice(move)

    def gesture(self, move: str) -> Gesture:
        blow = read_blow(move)
        return super().gesture(move) if blow is None else Gesture(self._cells(*blow)[:1])

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        before, self._before, self._hand, self._hinted = self._before, self._state, None, None
        self._second_tap.finish()
        onward = change in ("move", "redo")
        self._blow = next((event for event in step.events if isinstance(event, Blow) and onward), None)
        if self._blow is not None:
            metals = tuple(before.layout.pieces[cell] for cell in self._blow.cells)
            self._show.strike(Swing(self._blow, metals, self._shown_glow))
        elif not onward:
            self._show.end_blow()
        self._show.reach(self.host.history.status)
        if not set(self._formed) <= set(aim.formed_on(before.stacks, self.chassis, before.layout.pieces)):
            self._show.announce()
        if not self.host.animated or change == "open":
            self._show.finish()

    def skip(self) -> None:
        """A blow in the middle of a round plays on, as it is in nobody's way."""
        super().skip()
        if self.frozen:
            self._show.finish()

    def cancel(self) -> None:
        self._hand = None
        super().cancel()

    def tick(self, seconds: float) -> bool:
        self._shown_glow = self._glow
        self._second_tap.tick(seconds)
        # In a narrow window the hammer would wait over the grid.
        ready = bool(self._formed) and not self.places.upright
        return super().tick(seconds) | self._show.tick(
            seconds if self.host.animated else math.inf, ready=ready
        )

    def act(self, action: Action) -> bool:
        if action.name == "strike":
            under_cursor = self._first(cell=self.shown_cursor)
            self.cancel()
            self._strike(under_cursor or self._first(), texts.NONE_FORMED)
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
            self._strike(self._target(spot), texts.NONE_FORMED)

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
            self._strike(self._first(hand.slot), texts.NOT_FORMED)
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
        self._strike(target, texts.NOT_FORMED)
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
    def _glow(self) -> float:
        if self._show.swing is not None and self._show.falling:
            return self._show.swing.heat
        return 1.0 if self.heat is None else math.ceil(self.heat * GLOW_STEPS) / GLOW_STEPS

    @property
    def _formed(self) -> tuple[Formed, ...]:
        return () if self.frozen else aim.formed_on(self._state.stacks, self.chassis, self.layout.pieces)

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
            self.host.say(texts.NOT_THERE)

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
