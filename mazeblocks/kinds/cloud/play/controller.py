"""Turning the cloud, and watching what falls."""

import math
from dataclasses import replace
from typing import cast

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _, ngettext
from mazeblocks.core.plan import PlanStep
from mazeblocks.kinds.cloud.play import look, overlay, texts
from mazeblocks.kinds.cloud.play.drawing import Piece
from mazeblocks.kinds.cloud.play.forecast import NO_FORECAST, Forecast, Hang, forecast_of, left_hanging
from mazeblocks.kinds.cloud.play.guide import Legend, cloud_rules, entry_for
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Ring, weather_of
from mazeblocks.kinds.cloud.play.placement import (
    EIGHTH,
    Placement,
    Rotation,
    RotationDrag,
    angle_for,
    edge_near,
    shortest,
)
from mazeblocks.kinds.cloud.play.playback import Playback
from mazeblocks.kinds.cloud.play.screen_layout import ScreenLayout, board_on
from mazeblocks.kinds.cloud.rules.events import CloudEvent
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import Block, Counter
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.ui.board.controller import BoardController, Change, Host
from mazeblocks.ui.board.guide import Gesture, RuleCard, draw_rings
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.toolkit import skin
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.input.keys import SIDES, Action, Button
from mazeblocks.ui.toolkit.input.pointer import DoubleClickGuard
from mazeblocks.ui.toolkit.input.prompts import KeyRow
from mazeblocks.ui.toolkit.rect import NOWHERE, Rect
from mazeblocks.ui.toolkit.viewpoint import Spot, cell_at
from mazeblocks.ui.toolkit.widgets import Card

_DRAG_BEGINS = 6  # points
_ON_A_WALL = 0.17  # cells from its edge
_CLOCKWISE = {Side.E: 1, Side.W: -1}


class CloudController(BoardController):
    pitch = 90

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._cloud = cloud = cast(Cloud, host.history.puzzle)
        self._state = cast(CloudState, host.history.now.state)
        self._rotation = Rotation(cloud.directions, self._state.down)
        self._playback = Playback(cloud, self._state)
        self._legend = Legend(cloud, host.say)
        self._screen_layout = ScreenLayout.fitting(NOWHERE, (), (), 0)
        self._drag: RotationDrag | None = None
        self._double_click = DoubleClickGuard()
        self._pointer: Spot | None = None
        self._just_blocked = False  # the last turn left a block hanging over one that moved on
        self._outcome = Timer(look.OUTCOME)  # the weather changes after a win or a loss

    @property
    def subtitle(self) -> str:
        return _("Turn the cloud — let just enough rain fall")

    @property
    def footer(self) -> str:
        prompts = self.host.prompts
        return _("Drag the board round · or aim with the {keys}, then {key}").format(
            keys=prompts.steering_keys(), key=prompts.key("confirm")
        )

    @property
    def placement(self) -> Placement:
        return Placement(self._cloud.size, self._rotation.angle)

    @property
    def size(self) -> tuple[int, int]:
        return self.placement.square_size

    @property
    def revealing(self) -> bool:
        return self._playback.running

    @property
    def celebrating(self) -> bool:
        return self._state.status == "won" and self._outcome.running

    @property
    def progress(self) -> float:
        """The fraction of what must leave that has left."""
        target, counters = self._cloud.target, self._playback.counters
        needed = sum(quota.least for quota in target)
        return sum(min(quota.count_in(counters), quota.least) for quota in target) / max(1, needed)

    @property
    def busy(self) -> bool:
        return self._drag is not None or self._aiming or self.revealing

    @property
    def _stars_shown(self) -> bool:
        """The stars are out, and the legend and the gases' gauges make way for them."""
        return self._state.status == "won" and not self.celebrating

    @property
    def _aiming(self) -> bool:
        return self._rotation.aim != self._state.down

    @property
    def _one_waited(self) -> bool:
        return self._just_blocked

    def spot_of(self, cell: Cell) -> Spot:
        return self.placement.spot(cell)

    def arrange(self, area: Rect) -> Rect:
        gases: list[Counter] = [quota.counter for quota in self._cloud.target if quota.counter != "water"]
        beside = ([], 0) if self._stars_shown else (gases, len(self._legend))
        self._screen_layout = ScreenLayout.fitting(area, self.corners, *beside)
        return self._screen_layout.square

    def footprint(self, area: Rect, board: Rect) -> Rect:
        square = self.arrange(area)
        taken = square if self._stars_shown and self._state.down.tilted else board_on(square)
        return taken._replace(height=area.bottom - taken.y)  # with the fields

    def draw(self, canvas: Canvas) -> None:
        forecast, layout, playback = self._forecast(), self._screen_layout, self._playback
        board = overlay.BoardOnScreen(self.host.viewpoint, self.placement)
        overlay.draw_order(canvas, board, forecast.courses)
        overlay.draw_hangs(canvas, board, self._hangs_on_show())
        lost = self._state.status == "lost" and not self.revealing
        overlay.draw_gauges(
            canvas, layout, self._cloud.target, playback.levels(), forecast.counters, lost=lost
        )
        overlay.draw_queue(canvas, layout, [block for _cell, block in playback.queue])
        overlay.draw_flights(canvas, layout, board, self._cloud.target, playback.flights())
        if self.celebrating and not self.revealing:
            overlay.draw_sparkles(canvas, layout, self._outcome.progress)
        if not self._stars_shown:
            self._legend.draw(canvas, layout.chips, self._piece_at(self._pointer))

    def picture(self, hint: str | None) -> CloudPicture:
        hovered = self._marker_at(self._pointer) if self._state.status == "playing" else None
        ring = Ring(self._cloud.directions, self._rotation.aim, self._aiming, hovered)
        courses = self._forecast().courses
        outcome = 0.0 if self.revealing else self._outcome.progress
        return CloudPicture(
            self.placement,
            self._playback.blocks(),
            self._playback.walls(),
            ring._replace(hinted=Direction[hint]) if hint else ring,
            waiting=tuple(self._playback.queue),
            courses=courses,
            hanging=tuple(hang.cell for hang in self._hangs_on_show()),
            won=self._state.status == "won" and not self.revealing,
            over=self._state.status != "playing" and not self.revealing,
            screen_layout=self._screen_layout,
            weather=weather_of(self._cloud.target, self._playback.levels(), self._state, outcome),
        )

    def tally(self) -> Card | None:
        turns_left = self._state.turns_left
        if turns_left is None:
            return None
        return texts.turns_card(turns_left, ngettext("turn left", "turns left", turns_left))

    def lesson(self) -> str | None:
        return texts.lesson_for(self.host.history.level)

    def news(self) -> str | None:
        first_aim_by_keys = self._aiming and self._drag is None and self.host.history.now.moves == 0
        if first_aim_by_keys:
            return _("{key} lets it fall").format(key=self.host.prompts.key("confirm"))
        if self.busy:
            return None
        return texts.news(self._cloud, self._state, hanging=self._one_waited)

    def cards(self) -> list[Card]:
        cards = [texts.counter_card(quota, self._playback.counters) for quota in self._cloud.target]
        if (turns_left := self._state.turns_left) is not None:
            # Translators: after the number of turns that remain.
            cards.append(texts.turns_card(turns_left, ngettext("left", "left", turns_left)))
        return cards

    def rules(self) -> list[RuleCard]:
        return cloud_rules(self.host, self._cloud)

    def draw_step(self, canvas: Canvas, step: PlanStep, moment: float) -> None:
        board = overlay.BoardOnScreen(self.host.viewpoint, self.placement)
        draw_rings(canvas, board.viewpoint, map(board.point, step.cells), board.placement.scale)

    def key_rows(self) -> list[KeyRow]:
        prompts = self.host.prompts
        return [
            KeyRow(prompts.keycaps("left", "right"), _("Preview a turn")),
            KeyRow(prompts.keycaps("up"), _("Preview a half turn")),
            KeyRow(prompts.keycaps("confirm"), _("Make the previewed turn")),
            KeyRow([_("Click an arrow")], _("Turn that side down")),
        ]

    def message(self) -> str:
        if self.revealing:
            return _("Everything falls in turn, from the top…")
        if self._state.status != "playing":
            return texts.verdict(self._cloud, self._state)
        if self._aiming:
            if self._drag is not None:
                return _("Let go to turn the lit arrow down")
            return _("{confirm} turns the cloud this way · {back} turns it back").format(
                confirm=self.host.prompts.either("confirm"), back=self.host.prompts.key("back")
            )
        if self.host.history.now.moves == 0:
            return texts.first_message(self._cloud.target)
        return texts.between_turns(self._cloud, self._state, hanging=self._one_waited)

    def hint_text(self, move: str) -> str:
        degrees = shortest(angle_for(Direction[move]) - angle_for(self._state.down))
        return texts.turn_in_words(round(degrees / EIGHTH))

    def gesture(self, move: str) -> Gesture:
        placement = replace(self.placement, angle=angle_for(self._state.down))
        start = placement.bearing_of(Direction[move])
        bearings = (start + shortest(180 - start) * step / 12 for step in range(13))
        return Gesture(tuple(map(placement.within_rim, bearings)), dragged=True)

    def changed(self, change: Change, step: Step) -> None:
        before, self._state = self._state, self.host.history.now.state
        animated = self.host.animated and change != "open"
        self.skip()
        self._drag, self._pointer, self._just_blocked = None, None, False
        self._rotation.turn_to(self._state.down, animated=animated)
        if change not in ("move", "redo") or step.cause != "move":
            return
        events = cast(tuple[CloudEvent, ...], step.events)
        self._just_blocked = any(hang.cause == "block" for hang in self._hangs())
        if animated and before != self._state:
            self._playback = Playback(self._cloud, before, events, self._state.down)
            if self._state.status != "playing":
                self._outcome.start()

    def skip(self) -> None:
        if self.revealing:
            self._rotation.finish()
        self._playback = Playback(self._cloud, self._state)
        self._outcome.finish()

    def cancel(self) -> None:
        self._drag = None
        self.skip()
        self._rotation.turn_to(self._state.down, animated=self.host.animated)

    def tick(self, seconds: float) -> bool:
        self._double_click.tick(seconds)
        if self._rotation.tick(seconds):
            return True
        if self.revealing:
            counted = sum(self._playback.counters)
            self._playback.advance(seconds)
            if sum(self._playback.counters) > counted:
                self.host.sound("drip")
            return True
        return self._outcome.tick(seconds)

    def act(self, action: Action) -> bool:
        side = SIDES.get(action.name)
        if side in _CLOCKWISE or side is Side.N:
            if self._begin_move():
                self._aim_by_key(side)
        elif side is None and action.name != "confirm":
            return False
        elif not action.held:
            if not self._aiming:
                self._explain(self._how_to_aim())
            elif side is None:
                self.host.play(self._rotation.aim.name)
        return True

    def hover(self, spot: Spot | None) -> None:
        self._pointer = spot

    def press(self, spot: Spot, button: Button) -> None:
        if button == "left":
            point = self.host.viewpoint.project(spot)
            self._drag = RotationDrag(spot, repeated=self._double_click.strays(point, button, self._state))

    def drag(self, spot: Spot) -> None:
        if (drag := self._drag) is None:
            return
        if not drag.dragged:
            if math.dist(drag.last, spot) * self.host.viewpoint.cell_size < _DRAG_BEGINS:
                return
            if not self._begin_move():
                self._drag = None
                return
            drag.dragged, self._pointer = True, None
        aim = self._rotation.aim
        self._rotation.drag_by(drag.move_to(spot, self.placement))
        if self._rotation.aim != aim:
            self.host.sound("select")

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        drag, self._drag = self._drag, None
        if drag is None:
            return
        if not drag.dragged:
            if not drag.repeated:
                self._click(spot)
        elif self._aiming:
            self.host.play(self._rotation.aim.name)
        else:
            self.cancel()
            self._explain(_("No turn made. Drag further round the edge, or click an arrow."))

    def _how_to_aim(self) -> str:
        prompts = self.host.prompts
        left, right, up = (prompts.spelled(prompts.keymap[side][0]) for side in ("left", "right", "up"))
        return _("Aim with {left}, {right} or {up} first, then press {key}").format(
            left=left, right=right, up=up, key=prompts.key("confirm")
        )

    def _aim_by_key(self, side: Side) -> None:
        self._drag = None
        if side in _CLOCKWISE:
            self._rotation.step(_CLOCKWISE[side], animated=self.host.animated)
        elif self._rotation.aim != (opposite := self._state.down.turned(4)):
            self._rotation.turn_to(opposite, animated=self.host.animated)
        else:
            return
        self.host.sound("select")

    def _click(self, spot: Spot) -> None:
        chosen = self._marker_at(spot)
        if chosen is None:
            piece = self._piece_at(spot) if self._state.status == "playing" else None
            self.host.say(None if piece is None else entry_for(piece).sentence)
        elif chosen == self._state.down:
            self.cancel()
            self._explain(_("That arrow points down already. Click another one."))
        elif self._begin_move():
            # The move brings another arrow under the pointer.
            self._double_click.clicked(self.host.viewpoint.project(spot), "left", self._state)
            self.host.play(chosen.name)

    def _explain(self, why_no_move: str) -> None:
        """Says why no move was made, unless that would hide the outcome of a turn."""
        if self._state.status == "playing" and not self.revealing:
            self.host.say(why_no_move)

    def _begin_move(self) -> bool:
        """Makes the board ready for another move. False if the game is over."""
        if self._state.status != "playing":
            self.host.sound("refuse")
            return False
        self.skip()
        self.host.say(None)
        return True

    def _hangs_on_show(self) -> tuple[Hang, ...]:
        return () if self.busy or self._forecast().courses else self._hangs()

    def _hangs(self) -> tuple[Hang, ...]:
        """After a loss too, since they may be its cause."""
        events = cast(tuple[CloudEvent, ...], self.host.history.now.events)
        return () if self._state.status == "won" else left_hanging(self._cloud.blocks(self._state), events)

    def _forecast(self) -> Forecast:
        """Of the turn that is being aimed, or whose arrow is under the pointer."""
        down = self._rotation.aim if self._aiming else self._marker_at(self._pointer)
        if down is None or down == self._state.down or self._state.status != "playing" or self.revealing:
            return NO_FORECAST
        return forecast_of(self._cloud, self._state, down)

    def _marker_at(self, spot: Spot | None) -> Direction | None:
        placement = self.placement
        reach = max(placement.marker_size * 0.6, skin.TOUCH / 2 / self.host.viewpoint.cell_size)
        for direction in self._cloud.directions:
            if (
                spot is not None
                and math.dist(spot, placement.on_ring(placement.bearing_of(direction))) <= reach
            ):
                return direction
        return None

    def _piece_at(self, spot: Spot | None) -> Piece | None:
        if spot is None:
            return None
        place, blocks = self.placement.place(spot), self._cloud.blocks(self._state)
        edge, distance = edge_near(place, self._cloud.size)
        if distance < _ON_A_WALL and (wall := self._cloud.walls(self._state).get(edge)):
            return wall
        if cell_at(place) in blocks and (block := blocks[cell_at(place)]):
            return Block(block.letter)
        return None
