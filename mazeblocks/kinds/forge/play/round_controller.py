"""A round as the player sees it: the grid, the heat, the plates and the anvil."""

import math
from collections.abc import Iterable, Sequence

from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds.forge.play import aim, texts
from mazeblocks.kinds.forge.play.guide import round_rules
from mazeblocks.kinds.forge.play.look import GLOW_STEPS, LANDING, PITCH
from mazeblocks.kinds.forge.play.nudges import blow_along, draw_wanted
from mazeblocks.kinds.forge.play.picture import ForgePicture
from mazeblocks.kinds.forge.play.places import lay_out_round
from mazeblocks.kinds.forge.play.smithy import gauge, plates
from mazeblocks.kinds.forge.play.smithy.drawing import Smithy
from mazeblocks.kinds.forge.play.smithy.show import RoundShow, Swing, share_of
from mazeblocks.kinds.forge.play.striking import StrikingController
from mazeblocks.kinds.forge.rules.round import Blow, read_blow
from mazeblocks.ui.board.controller import Change, Gesture, Host
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.nudge import Nudge
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.widgets import Card

_CHILL_STEPS = 4


class RoundController(StrikingController):
    subtitle = _("Form a stack on the grid, then hammer it while it is hot")
    scramble_text = _("New Round")
    undo_barred = _("A blow cannot be undone in a timed round.")
    pitch = PITCH

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._show = RoundShow(host.history.status, lambda: host.sound("strike"))
        self._blow: Blow | None = None
        self._before, self._shown_glow = self._state, self._glow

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
        return [Card("SCORE", _("SCORE"), str(self._state.score), skin.YELLOW, note)]

    def rules(self) -> list[RuleCard]:
        return round_rules(self._round, self._state)

    def star_rules(self) -> dict[int, str]:
        return texts.TIMED_STARS if self._round.cooling else texts.UNTIMED_STARS

    def nudges(self, way: Sequence[str]) -> Iterable[Nudge]:
        return blow_along(self._round, self._state, way)

    def draw_nudge(self, canvas: Canvas, nudge: Nudge) -> None:
        draw_wanted(canvas, self.host.viewpoint, nudge)

    def key_rows(self) -> list[KeyRow]:
        prompts = self.host.prompts
        return [
            *super().key_rows(),
            KeyRow([_("Click a formed stack")], _("Strike it; its plate and the anvil do the same")),
            KeyRow(prompts.number_keycaps(), _("Hammer that stack at the cursor or pointer")),
        ]

    def message(self) -> str:
        if self.host.history.out_of_time:
            return (
                _("The metal has gone cold. Try again: Relaxed is on, so there is no hurry.")
                if self.host.history.relaxed
                else _("The metal has gone cold. Try again, or turn on Relaxed in Settings.")
            )
        if self.frozen:
            return texts.won(self._state.score)
        if self.selected is not None or self._hand is not None:
            return _("Now put the card on the pieces that match it") if self._hand else self.selection_message
        if self._formed:
            return texts.ready(min(place.slot for place in self._formed) + 1)
        if self._blow is not None:
            return texts.struck(self._blow.points, self._blow.chain)
        return (
            _("A new round — other stacks and refills are on their way.")
            if self.last_action == "scramble"
            else _("Slide the metals until they match a stack card")
        )

    def tally(self) -> Card:
        unearned = self._show.swing.blow.points if self._show.swing and self._show.falling else 0
        return Card("SCORE", _("SCORE"), str(self._state.score - unearned), note=_("points"))

    def news(self) -> str | None:
        if self.host.history.out_of_time:
            return self.message()
        if self._hand is not None and self._hand.waiting:
            return _("It is formed in several places. Tap the one to strike.")
        return (
            _("Formed! Click it, or the anvil, to strike.")
            if self._formed and (self.teaching or not self._state.marks)
            else None
        )

    def advice(self, move: str) -> str:
        return texts.hammer_hint(blow[1] + 1) if (blow := read_blow(move)) else super().advice(move)

    def gesture(self, move: str) -> Gesture:
        blow = read_blow(move)
        return super().gesture(move) if blow is None else Gesture(self._cells(*blow)[:1])

    def changed(self, change: Change, step: Step) -> None:
        super().changed(change, step)
        before, self._before = self._before, self._state
        onward = change in ("move", "redo")
        self._blow = next((event for event in step.events if isinstance(event, Blow) and onward), None)
        if self._blow is not None:
            metals = tuple(before.layout.pieces[cell] for cell in self._blow.cells)
            self._show.strike(Swing(self._blow, metals, self._shown_glow))
        elif not onward:
            self._show.end_blow()
        self._show.reach(self.host.history.status)
        if not set(self._formed) <= set(aim.formed_on(before.stacks, self.fixed_parts, before.layout.pieces)):
            self._show.announce()
        if not self.host.animated or change == "open":
            self._show.finish()

    def skip(self) -> None:
        """A blow in the middle of a round plays on, as it is in nobody's way."""
        super().skip()
        if self.frozen:
            self._show.finish()

    def tick(self, seconds: float) -> bool:
        self._shown_glow = self._glow
        # In a narrow window the hammer would wait over the grid.
        ready = bool(self._formed) and not self.places.upright
        return super().tick(seconds) | self._show.tick(
            seconds if self.host.animated else math.inf, ready=ready
        )

    @property
    def _glow(self) -> float:
        if self._show.swing is not None and self._show.falling:
            return self._show.swing.heat
        return 1.0 if self.heat is None else math.ceil(self.heat * GLOW_STEPS) / GLOW_STEPS
