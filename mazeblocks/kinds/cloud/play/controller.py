"""Turning the cloud, and watching what falls."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Step
from mazeblocks.core.i18n import _
from mazeblocks.kinds.cloud.play import look, readings, texts
from mazeblocks.kinds.cloud.play.dial import Dial
from mazeblocks.kinds.cloud.play.forecast import NO_FORECAST, Forecast, forecast_of, left_hanging
from mazeblocks.kinds.cloud.play.grip import DialGrip
from mazeblocks.kinds.cloud.play.guide import cloud_rules
from mazeblocks.kinds.cloud.play.legend import Legend, entry_for
from mazeblocks.kinds.cloud.play.nudges import departures_along
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Ring
from mazeblocks.kinds.cloud.play.pieces.art import Piece
from mazeblocks.kinds.cloud.play.placement import EIGHTH, Placement, angle_for, edge_near, shortest
from mazeblocks.kinds.cloud.play.playback import Playback
from mazeblocks.kinds.cloud.play.sky import flights, overlay
from mazeblocks.kinds.cloud.play.sky.vista import Vista, board_on
from mazeblocks.kinds.cloud.play.sky.weather import weather_of
from mazeblocks.kinds.cloud.rules.events import Happening
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import Block, Counter
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.ui.board.controller import BoardController, Change, Gesture, Host
from mazeblocks.ui.board.guide import RuleCard
from mazeblocks.ui.board.motion import Timer
from mazeblocks.ui.board.nudge import Nudge, draw_rings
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
    subtitle = _("Turn the cloud — let just enough rain fall")
    scramble_text = None
    pitch = 90

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.footer = _("Drag the board round · or aim with the arrows, then {key}").format(
            key=host.prompts.key("confirm")
        )
        self._cloud = cloud = cast(Cloud, host.history.puzzle)
        self._state = cast(CloudState, host.history.now.state)
        self._dial = Dial(cloud.directions, self._state.down)
        self._playback = Playback(cloud, self._state)
        self._legend = Legend(cloud, host.say)
        self._vista = Vista.fitting(NOWHERE, (), (), 0)
        self._grip: DialGrip | None = None
        self._double_click = DoubleClickGuard()
        self._pointer: Spot | None = None
        self._hanging: tuple[Cell, ...] = ()
        self._verdict = Timer(look.VERDICT)  # the weather's answer to a win or a loss

    @property
    def placement(self) -> Placement:
        return Placement(self._cloud.size, self._dial.angle)

    @property
    def size(self) -> tuple[int, int]:
        return self.placement.table_size

    @property
    def revealing(self) -> bool:
        """The last move is still being shown, so its outcome is not to be told yet."""
        return self._playback.running

    @property
    def celebrating(self) -> bool:
        return self._state.status == "won" and self._verdict.running

    @property
    def reach(self) -> float:
        return readings.reach(self._cloud, self._playback.counters)

    @property
    def busy(self) -> bool:
        return self._grip is not None or self._aiming or self.revealing

    @property
    def _crowned(self) -> bool:
        """The stars are out, and the legend and the gases' gauges make way for them."""
        return self._state.status == "won" and not self.celebrating

    @property
    def _aiming(self) -> bool:
        return self._dial.aim != self._state.down

    def spot_of(self, cell: Cell) -> Spot:
        return self.placement.spot(cell)

    def arrange(self, area: Rect) -> Rect:
        gases: list[Counter] = [quota.counter for quota in self._cloud.target if quota.counter != "water"]
        beside = ([], 0) if self._crowned else (gases, len(self._legend))
        self._vista = Vista.fitting(area, self.corners, *beside)
        return self._vista.table

    def footprint(self, area: Rect, board: Rect) -> Rect:
        table = self.arrange(area)
        taken = table if self._crowned and self._state.down.tilted else board_on(table)
        return taken._replace(height=area.bottom - taken.y)  # with the fields

    def draw(self, canvas: Canvas) -> None:
        forecast, vista, playback = self._forecast(), self._vista, self._playback
        board = overlay.BoardOnScreen(self.host.viewpoint, self.placement)
        overlay.draw_order(canvas, board, forecast.courses)
        lost = self._state.status == "lost" and not self.revealing
        overlay.draw_gauges(
            canvas, vista, self._cloud.target, playback.levels(), forecast.counters, lost=lost
        )
        overlay.draw_queue(canvas, vista, [block for _, block in playback.queue])
        flights.draw_flights(canvas, vista, board, self._cloud.target, playback.flights())
        if self.celebrating and not self.revealing:
            flights.draw_sparkles(canvas, vista, self._verdict.progress)
        if not self._crowned:
            self._legend.draw(canvas, vista.chips, self._piece_at(self._pointer))

    def picture(self, hint: str | None) -> CloudPicture:
        hovered = self._marker_at(self._pointer) if self._state.status == "playing" else None
        ring = Ring(self._cloud.directions, self._dial.aim, self._aiming, hovered)
        courses, told = self._forecast().courses, 0.0 if self.revealing else self._verdict.progress
        return CloudPicture(
            self.placement,
            self._playback.blocks(),
            self._playback.walls(),
            ring._replace(hinted=Direction[hint]) if hint else ring,
            waiting=tuple(self._playback.queue),
            courses=courses,
            hanging=() if self.busy or courses else self._hanging,
            won=self._state.status == "won" and not self.revealing,
            over=self._state.status != "playing" and not self.revealing,
            vista=self._vista,
            weather=weather_of(self._cloud.target, self._playback.levels(), self._state, told),
        )

    def tally(self) -> Card | None:
        turns_left = self._state.turns_left
        return (
            None
            if turns_left is None
            else readings.turns_card(turns_left)._replace(note=texts.turns_left(turns_left))
        )

    def news(self) -> str | None:
        if self.busy:
            first_by_keys = self._aiming and self._grip is None and self.host.history.now.moves == 0
            return (
                _("{key} lets it fall").format(key=self.host.prompts.key("confirm"))
                if first_by_keys
                else None
            )
        return readings.news(self._cloud, self._state, hanging=bool(self._hanging))

    def cards(self) -> list[Card]:
        cards = [readings.counter_card(quota, self._playback.counters) for quota in self._cloud.target]
        turns_left = self._state.turns_left
        return cards if turns_left is None else [*cards, readings.turns_card(turns_left)]

    def rules(self) -> list[RuleCard]:
        return cloud_rules(self.host, self._cloud)

    def nudges(self, way: Sequence[str]) -> Iterable[Nudge]:
        return departures_along(self._cloud, self.host.history.now.state, way)

    def draw_nudge(self, canvas: Canvas, nudge: Nudge) -> None:
        board = overlay.BoardOnScreen(self.host.viewpoint, self.placement)
        draw_rings(canvas, board.viewpoint, map(board.point, nudge.cells), board.placement.scale)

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
            return readings.verdict(self._cloud, self._state)
        if self._aiming:
            if self._grip is not None:
                return _("Let go to turn the lit arrow down")
            return _("{confirm} turns the cloud this way · {back} turns it back").format(
                confirm=self.host.prompts.either("confirm"), back=self.host.prompts.key("back")
            )
        if self.host.history.now.moves == 0:
            return texts.aim(self._cloud.target)
        return readings.outlook(self._cloud, self._state, hanging=bool(self._hanging))

    def advice(self, move: str) -> str:
        return texts.advice(
            round(shortest(angle_for(Direction[move]) - angle_for(self._state.down)) / EIGHTH)
        )

    def gesture(self, move: str) -> Gesture:
        placement = replace(self.placement, angle=angle_for(self._state.down))
        start = placement.bearing_of(Direction[move])
        bearings = (start + shortest(180 - start) * step / 12 for step in range(13))
        return Gesture(tuple(map(placement.within_rim, bearings)), dragged=True)

    def changed(self, change: Change, step: Step) -> None:
        before, self._state = self._state, self.host.history.now.state
        animated = self.host.animated and change != "open"
        self.skip()
        self._grip, self._pointer, self._hanging = None, None, ()
        self._dial.point(self._state.down, animated=animated)
        if change not in ("move", "redo") or step.cause != "move":
            return
        happenings = cast(tuple[Happening, ...], step.events)
        if self._state.status == "playing":
            self._hanging = left_hanging(self._cloud.blocks(self._state), happenings)
        if animated and before != self._state:
            self._playback = Playback(self._cloud, before, happenings, self._state.down)
            if self._state.status != "playing":
                self._verdict.start()

    def skip(self) -> None:
        if self.revealing:
            self._dial.finish()
        self._playback = Playback(self._cloud, self._state)
        self._verdict.finish()

    def cancel(self) -> None:
        self._grip = None
        self.skip()
        self._dial.point(self._state.down, animated=self.host.animated)

    def tick(self, seconds: float) -> bool:
        self._double_click.tick(seconds)
        if self._dial.tick(seconds):
            return True
        if self.revealing:
            counted = sum(self._playback.counters)
            self._playback.advance(seconds)
            if sum(self._playback.counters) > counted:
                self.host.sound("drip")
            return True
        return self._verdict.tick(seconds)

    def act(self, action: Action) -> bool:
        side = SIDES.get(action.name)
        if side in _CLOCKWISE or side is Side.N:
            if self._take_hold():
                self._aim_by_key(side)
        elif side is None and action.name != "confirm":
            return False
        elif not action.held:
            if not self._aiming:
                self._explain(
                    _("Aim with Left, Right or Up first, then press {key}").format(
                        key=self.host.prompts.key("confirm")
                    )
                )
            elif side is None:
                self.host.play(self._dial.aim.name)
        return True

    def hover(self, spot: Spot | None) -> None:
        self._pointer = spot

    def press(self, spot: Spot, button: Button) -> None:
        if button == "left":
            point = self.host.viewpoint.project(spot)
            self._grip = DialGrip(spot, repeated=self._double_click.strays(point, button, self._state))

    def drag(self, spot: Spot) -> None:
        if (grip := self._grip) is None:
            return
        if not grip.dragged:
            if math.dist(grip.last, spot) * self.host.viewpoint.cell_size < _DRAG_BEGINS:
                return
            if not self._take_hold():
                self._grip = None
                return
            grip.dragged, self._pointer = True, None
        aim = self._dial.aim
        self._dial.twist(grip.move_to(spot, self.placement))
        if self._dial.aim != aim:
            self.host.sound("select")

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if not grip.dragged:
            if not grip.repeated:
                self._click(spot)
        elif self._aiming:
            self.host.play(self._dial.aim.name)
        else:
            self.cancel()
            self._explain(_("No turn made. Drag further round the edge, or click an arrow."))

    def _aim_by_key(self, side: Side) -> None:
        self._grip = None
        if side in _CLOCKWISE:
            self._dial.notch(_CLOCKWISE[side], animated=self.host.animated)
        elif self._dial.aim != (opposite := self._state.down.turned(4)):
            self._dial.point(opposite, animated=self.host.animated)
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
        elif self._take_hold():
            # The move brings another arrow under the pointer.
            self._double_click.clicked(self.host.viewpoint.project(spot), "left", self._state)
            self.host.play(chosen.name)

    def _explain(self, why_no_move: str) -> None:
        """It never takes the place of a turn's outcome."""
        if self._state.status == "playing" and not self.revealing:
            self.host.say(why_no_move)

    def _take_hold(self) -> bool:
        """Makes the board ready for another move. False if the game is over."""
        if self._state.status != "playing":
            self.host.sound("refuse")
            return False
        self.skip()
        self.host.say(None)
        return True

    def _forecast(self) -> Forecast:
        """Of the turn that the board is held for, or whose arrow is pointed at."""
        down = self._dial.aim if self._aiming else self._marker_at(self._pointer)
        if down is None or down == self._state.down or self._state.status != "playing" or self.revealing:
            return NO_FORECAST
        return forecast_of(self._cloud, self._state, down)

    def _marker_at(self, spot: Spot | None) -> Direction | None:
        placement = self.placement
        reach = max(placement.marker_size * 0.6, skin.TOUCH / 2 / self.host.viewpoint.cell_size)
        for way in self._cloud.directions:
            if spot is not None and math.dist(spot, placement.on_ring(placement.bearing_of(way))) <= reach:
                return way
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
