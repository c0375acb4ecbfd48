"""A round as the player sees it: the grid, the heat, the plates and the anvil."""

import math

from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds.forge.play import anvil, plates
from mazeblocks.kinds.forge.play.animation import BLOW, LANDING, RoundAnimation, Swing, share_of
from mazeblocks.kinds.forge.play.guide import draw_wanted, round_rules
from mazeblocks.kinds.forge.play.picture import FROST, GLOW_STEPS, PITCH, ForgePicture
from mazeblocks.kinds.forge.play.screen_layout import lay_out_round
from mazeblocks.kinds.forge.play.striking import StrikingController, formed_on
from mazeblocks.kinds.forge.rules.round import Blow, read_blow
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.board.controller import Change, Host
from mazeblocks.ui.board.guide import Gesture, RuleCard
from mazeblocks.ui.keymap import STACK_ACTIONS
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.widgets import Card

_CHILL_STEPS = 4


class RoundController(StrikingController):
    pitch = PITCH

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._animation = RoundAnimation(host.history.status, lambda: host.sound("strike"))
        self._blow: Blow | None = None
        self._before, self._shown_glow = self._state, self._glow

    @property
    def subtitle(self) -> str:
        return _("Form a stack on the grid, then hammer it while it is hot")

    @property
    def scramble_text(self) -> str:
        return _("New Round")

    @property
    def cannot_undo_text(self) -> str:
        return _("A blow cannot be undone in a timed round.")

    @property
    def heat(self) -> float | None:
        """The fraction of the heat that is left. None when there is none to lose."""
        history = self.host.history
        if history.status == "won" or not (history.timed or history.out_of_time):
            return None
        left = history.now.run.time_left
        return 1.0 if left is None else min(1.0, left / self._round.cooling)

    @property
    def revealing(self) -> bool:
        return self.game_over and self._animation.falling

    @property
    def celebrating(self) -> bool:
        return self.host.history.status == "won" and self._animation.triumph < 1

    @property
    def progress(self) -> float:
        return min(1.0, self._state.marks / self._round.marks)

    def arrange(self, area: Rect) -> Rect:
        self.screen_layout = lay_out_round(
            area, self.corners, self.size, self._round.slots, self._round.largest_stack
        )
        return self.screen_layout.grid

    def footprint(self, area: Rect, board: Rect) -> Rect:
        return board

    def picture(self, hint: str | None) -> ForgePicture:
        self._hinted = read_blow(hint) if hint else None
        animation, offsets = self._animation, self.offsets()
        struck = animation.swing.blow.cells if animation.swing else ()
        refill = share_of(animation.age, 0.3 * LANDING, 1.9 * LANDING)
        unsettled = {*offsets, *(struck if animation.falling else ())}
        formed = tuple(place.cells for place in self._formed if unsettled.isdisjoint(place.cells))
        aimed = self._aimed()
        return ForgePicture(
            self.layout.pieces,
            self.fittings(None if self._hinted else hint),
            selected=self.selected,
            cursor=None if self.game_over else self.shown_cursor,
            hovered=None if self._held or aimed else self.hovered,
            offsets=tuple(offsets.items()),
            triumph=animation.triumph,
            anvil=self.screen_layout.anvil_square,
            heat=self._glow,
            chill=math.ceil(animation.chill * _CHILL_STEPS) / _CHILL_STEPS,
            formed=formed,
            flare=animation.flare,
            aimed=aimed,
            hinted=self._cells(*self._hinted) if self._hinted else (),
            struck=struck if refill < 1 else (),
            refill=refill,
        )

    def draw(self, canvas: Canvas) -> None:
        tint = skin.WHITE.mixed(FROST.mixed(skin.SHADE, 0.35), self._animation.chill)
        if not self.game_over:
            self._draw_heat(canvas)
        self._draw_plates(canvas, tint)
        self._draw_anvil(canvas, tint)
        if (held := self._held) is not None and held.carried:
            stack, viewpoint = self._state.stacks[held.slot], self.host.viewpoint
            plates.draw_in_hand(canvas, stack, viewpoint.project(held.spot), 0.45 * viewpoint.cell_size)

    def _draw_heat(self, canvas: Canvas) -> None:
        if (heat := self.heat) is not None:
            seconds = math.ceil(heat * self._round.cooling - 1e-9)
            anvil.draw_heat(canvas, self.screen_layout.heat, heat, seconds, paused=self.host.history.paused)
        elif self._round.cooling:
            anvil.draw_relaxed(canvas, self.screen_layout.heat)

    def _draw_plates(self, canvas: Canvas, tint: Colour) -> None:
        """A win hoists them out of the way of its stars."""
        rects, animation, state = self.screen_layout.stacks, self._animation, self._state
        hoisted = share_of(animation.triumph, 0.1, 0.6) ** 2
        if hoisted == 1:
            return
        hoist = hoisted * (rects[-1].bottom + 40)
        rings = {self._hinted[1]: skin.YELLOW} if self._hinted else {}
        if (chosen := self._held.slot if self._held else self._slot_at(self._over)) is not None:
            rings[chosen] = skin.WHITE
        formed_slots = {place.slot for place in self._formed}
        for slot, plate in enumerate(rects):
            struck = animation.swing is not None and animation.swing.blow.slot == slot
            arrival = share_of(animation.age, LANDING / 2, BLOW / 2) if struck else 1.0
            formed = slot in formed_slots and arrival == 1
            dip = 6 * animation.flare if formed else 0
            plates.draw_stack_plate(
                canvas,
                plate.moved(0, dip - hoist),
                "" if animation.chill else plates.plate_caption(slot, plate, formed=formed),
                None if struck and state.marks >= self._round.marks else state.stacks[slot],
                formed=formed,
                ring=rings.get(slot),
                tint=tint,
                arrival=arrival,
            )
        plates.draw_chains(canvas, rects, self.screen_layout.ceiling, hoist, tint)

    def _draw_anvil(self, canvas: Canvas, tint: Colour) -> None:
        layout, animation, viewpoint = self.screen_layout, self._animation, self.host.viewpoint
        earned = self._state.marks - 1 if animation.falling else self._state.marks
        if animation.triumph < 1 or not layout.upright:  # or a win's words lie over them
            anvil.draw_marks(canvas, layout, earned, self._round.marks, animation)
        if animation.triumph < 0.15:
            anvil.draw_bar(canvas, layout, earned / self._round.marks, self._glow)
        opacity = min(1.0, 3 * animation.poise) if layout.upright else 1
        anvil.draw_hammer(canvas, layout, animation, tint.faded(opacity))
        if animation.swing is not None:
            anvil.draw_blow(canvas, layout, viewpoint, animation.swing, animation.age)
        if animation.triumph:
            anvil.draw_sword(canvas, layout, viewpoint, animation.triumph)

    def cards(self) -> list[Card]:
        chain = 0 if self.game_over else self._state.chain
        note = _("next ×{factor}").format(factor=chain + 1) if chain else ""
        return [Card("SCORE", _("SCORE"), str(self._state.score), skin.YELLOW, note)]

    def rules(self) -> list[RuleCard]:
        return round_rules(self._round, self._state)

    def star_rules(self) -> dict[int, str]:
        if self._round.cooling:
            return {3: _("Against the heat, with no hint"), 2: _("Relaxed, with no hint"), 1: _("Any win")}
        return {2: _("With no hint. The third needs a round with heat"), 1: _("Any win")}

    def draw_step(self, canvas: Canvas, step: PlanStep, moment: float) -> None:
        draw_wanted(canvas, self.host.viewpoint, step)

    def key_rows(self) -> list[KeyRow]:
        prompts = self.host.prompts
        return [
            *super().key_rows(),
            KeyRow([_("Click a formed stack")], _("Strike it; its plate and the anvil do the same")),
            KeyRow(prompts.range_keycaps(*STACK_ACTIONS), _("Hammer that stack at the cursor or pointer")),
        ]

    def message(self) -> str:
        if self.host.history.out_of_time:
            if self.host.history.relaxed:
                return _("The metal has gone cold. Try again: Relaxed is on, so there is no hurry.")
            return _("The metal has gone cold. Try again, or turn on Relaxed in Settings.")
        if self.game_over:
            won = _("Forged! The anvil has all its marks, and you scored {score}.")
            return won.format(score=self._state.score)
        if self._held is not None:
            return _("Now put the card on the pieces that match it")
        if self.selected is not None:
            return self.selection_message
        if self._formed:
            ready = _("Stack {number} is formed — drag its card onto the matching pieces")
            return ready.format(number=min(place.slot for place in self._formed) + 1)
        if (blow := self._blow) is not None:
            if blow.chain > 1:
                chained = _("Chain ×{factor}! That blow scores {points}.")
                return chained.format(factor=blow.chain, points=blow.points)
            return _("Struck for {points} — form the next stack").format(points=blow.points)
        if self.last_cause == "scramble":
            return _("A new round — other stacks and refills are on their way.")
        return _("Slide the metals until they match a stack card")

    def tally(self) -> Card:
        unearned = (
            self._animation.swing.blow.points if self._animation.swing and self._animation.falling else 0
        )
        score = self._state.score - unearned
        return Card("SCORE", _("SCORE"), str(score), note=ngettext("point", "points", score))

    def news(self) -> str | None:
        if self.host.history.out_of_time:
            return self.message()
        if self._held is not None and self._held.waiting:
            return _("It is formed in several places. Tap the one to strike.")
        if self._formed and (self.shows_tutorial or not self._state.marks):
            return _("Formed! Click it, or the anvil, to strike.")
        return None

    def hint_text(self, move: str) -> str:
        if (blow := read_blow(move)) is None:
            return super().hint_text(move)
        return _("hammer stack {number} on the marked pieces").format(number=blow[1] + 1)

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
            self._animation.strike(Swing(self._blow, metals, self._shown_glow))
        elif not onward:
            self._animation.end_blow()
        self._animation.set_status(self.host.history.status)
        if not set(self._formed) <= set(formed_on(before.stacks, self.fixed_parts, before.layout.pieces)):
            self._animation.start_flare()
        if not self.host.animated or change == "open":
            self._animation.finish()

    def skip(self) -> None:
        """A blow in the middle of a round plays on, as it is in nobody's way."""
        if self.game_over:
            self._animation.finish()

    def tick(self, seconds: float) -> bool:
        self._shown_glow = self._glow
        # In a narrow window the hammer would wait over the grid.
        ready = bool(self._formed) and not self.screen_layout.upright
        return super().tick(seconds) | self._animation.tick(
            seconds if self.host.animated else math.inf, ready=ready
        )

    @property
    def _glow(self) -> float:
        """How bright the hearth is. After a blow it waits for the hammer to land."""
        if self._animation.swing is not None and self._animation.falling:
            return self._animation.swing.heat
        return 1.0 if self.heat is None else math.ceil(self.heat * GLOW_STEPS) / GLOW_STEPS
