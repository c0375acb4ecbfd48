"""Turning the cloud, and watching what falls."""

import math
from dataclasses import replace
from typing import cast

from mazeblocks.core.grid import Cell, Side
from mazeblocks.core.history import Step
from mazeblocks.gui import skin
from mazeblocks.gui.canvas import Canvas
from mazeblocks.gui.input.actions import SIDES, Action
from mazeblocks.gui.input.double_click import DoubleClickGuard
from mazeblocks.gui.input.keys import Button
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.viewpoint import Spot, cell_at
from mazeblocks.gui.widgets import Card
from mazeblocks.kinds.cloud.play import look, readings, texts
from mazeblocks.kinds.cloud.play.art import Piece
from mazeblocks.kinds.cloud.play.aside import Aside, entries_of, entry_for
from mazeblocks.kinds.cloud.play.blocked import draw_blocked
from mazeblocks.kinds.cloud.play.dial import Dial
from mazeblocks.kinds.cloud.play.grip import DialGrip
from mazeblocks.kinds.cloud.play.picture import CloudPicture, Ring
from mazeblocks.kinds.cloud.play.placement import EIGHTH, Placement, angle_for, edge_near, shortest
from mazeblocks.kinds.cloud.play.playback import Playback
from mazeblocks.kinds.cloud.rules.events import Blocked, Happening
from mazeblocks.kinds.cloud.rules.geometry import Direction
from mazeblocks.kinds.cloud.rules.pieces import Block
from mazeblocks.kinds.cloud.rules.puzzle import Cloud, CloudState
from mazeblocks.tabletop import timings
from mazeblocks.tabletop.motion import Timer
from mazeblocks.tabletop.table import Change, Gesture, Host, Table

_DRAG_BEGINS = 6  # points
_ON_A_WALL = 0.17  # cells from its edge
_CLOCKWISE = {Side.E: 1, Side.W: -1}


class CloudTable(Table):
    subtitle = texts.SUBTITLE
    footer = texts.FOOTER
    scramble_text = None

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._cloud = cloud = cast(Cloud, host.history.puzzle)
        legend = [(entry.name, entry.meaning) for entry in entries_of(cloud)]
        self.keys = (*texts.KEYS, *legend, *[texts.RETURNS] * cloud.returns)
        self._state = cast(CloudState, host.history.now.state)
        self._dial = Dial(cloud.directions, self._state.down)
        self._playback = Playback(cloud, self._state)
        self._aside = Aside(cloud, host.say)
        self._grip: DialGrip | None = None
        self._double_click = DoubleClickGuard()
        self._pointer: Spot | None = None
        self._stops: list[Blocked] = []
        self._stops_linger = Timer(look.BLOCKED)
        self._celebration = Timer(timings.CELEBRATION)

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
    def busy(self) -> bool:
        return self._grip is not None or self._aiming or self.revealing

    @property
    def _aiming(self) -> bool:
        return self._dial.aim != self._state.down

    def spot_of(self, cell: Cell) -> Spot:
        return self.placement.spot(cell)

    def arrange(self, area: Rect) -> Rect:
        return self._aside.arrange(area)

    def draw(self, canvas: Canvas) -> None:
        self._aside.draw(canvas, [block for _, block in self._playback.queue], self._piece_at(self._pointer))
        draw_blocked(canvas, self.host.viewpoint, self.placement, self._shown_stops())

    def picture(self, hint: str | None) -> CloudPicture:
        hovered = self._marker_at(self._pointer) if self._state.status == "playing" else None
        ring = Ring(self._cloud.directions, self._dial.aim, self._aiming, hovered)
        return CloudPicture(
            self.placement,
            self._playback.blocks(),
            self._playback.walls(),
            ring._replace(hinted=Direction[hint]) if hint else ring,
            waiting=tuple(self._playback.queue),
            won=self._state.status == "won" and not self.revealing,
            celebration=self._celebration.progress,
        )

    def cards(self) -> list[Card]:
        cards = [readings.counter_card(quota, self._playback.counters) for quota in self._cloud.target]
        turns_left = self._state.turns_left
        return cards if turns_left is None else [*cards, readings.turns_card(turns_left)]

    def message(self) -> str:
        if self.revealing:
            return texts.FALLING
        if self._state.status != "playing":
            return readings.verdict(self._cloud, self._state)
        if self._aiming:
            return texts.PREVIEWING if self._grip is None else texts.DRAGGING
        if self.host.history.now.moves == 0:
            return texts.aim(self._cloud.target)
        return readings.outlook(self._cloud, self._state, hanging=bool(self._hanging()))

    def advice(self, move: str) -> str:
        return texts.advice(
            round(shortest(angle_for(Direction[move]) - angle_for(self._state.down)) / EIGHTH)
        )

    def gesture(self, move: str) -> Gesture:
        placement = replace(self.placement, angle=angle_for(self._state.down))
        start = placement.bearing_of(Direction[move])
        bearings = (start + shortest(180 - start) * step / 12 for step in range(13))
        return Gesture(tuple(map(placement.on_ring, bearings)), dragged=True)

    def changed(self, change: Change, step: Step) -> None:
        before, self._state = self._state, self.host.history.now.state
        animated = self.host.animated and change != "open"
        if self.revealing:
            self._dial.finish()
        self._grip = None
        self._settle()
        self._dial.point(self._state.down, animated=animated)
        if change not in ("move", "redo") or step.cause != "move":
            return
        happenings = cast(tuple[Happening, ...], step.events)
        self._stops = [event for event in happenings if isinstance(event, Blocked)]
        self._stops_linger.start()
        if animated and before != self._state:
            self._playback = Playback(self._cloud, before, happenings, self._state.down)
            if self._state.status == "won":
                self._celebration.start()

    def cancel(self) -> None:
        self._grip = None
        self._settle()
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
        return self._celebration.tick(seconds) | self._stops_linger.tick(seconds)

    def act(self, action: Action) -> bool:
        side = SIDES.get(action.name)
        if side in _CLOCKWISE:
            if self._take_hold():
                self._grip = None
                self._dial.notch(_CLOCKWISE[side], animated=self.host.animated)
                self.host.sound("select")
        elif side is None and action.name != "confirm":
            return False
        elif not action.held:
            if not self._aiming:
                self._explain(texts.AIM_FIRST)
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
            self._explain(texts.DRAG_FURTHER)

    def _click(self, spot: Spot) -> None:
        chosen = self._marker_at(spot)
        if chosen is None:
            piece = self._piece_at(spot) if self._state.status == "playing" else None
            self.host.say(None if piece is None else entry_for(piece).sentence)
        elif chosen == self._state.down:
            self.cancel()
            self._explain(texts.DOWN_ALREADY)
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
        if self.revealing:
            self._dial.finish()
        self._settle()
        self.host.say(None)
        return True

    def _settle(self) -> None:
        self._playback, self._stops = Playback(self._cloud, self._state), []
        self._celebration.finish()

    def _shown_stops(self) -> list[Blocked]:
        if self.revealing or self._dial.turning:
            return self._playback.blocked
        # A block that hangs over a gap is the surprise, so its label stays until the board is turned again.
        return self._stops if self._stops_linger.running else self._hanging()

    def _hanging(self) -> list[Blocked]:
        if not self._stops or self._state.status == "won":
            return []
        blocks = self._cloud.blocks(self._state)
        return [stop for stop in self._stops if blocks[stop.cell] and blocks[stop.by] is None]

    def _marker_at(self, spot: Spot | None) -> Direction | None:
        placement = self.placement
        reach = max(
            placement.marker_size * placement.scale * 0.6, skin.TOUCH / 2 / self.host.viewpoint.cell_size
        )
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
