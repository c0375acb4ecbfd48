"""The viewer's HUD: the quiet HUD's corners, with a track to scrub along."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from mazeblocks.core.i18n import _, ngettext
from mazeblocks.play import texts
from mazeblocks.ui.board.walkthrough import Walkthrough
from mazeblocks.ui.hud.quiet import COUNT, NAME, UNIT, draw_line, draw_title, ringed_style
from mazeblocks.ui.hud.quiet_layout import lay_out_corners
from mazeblocks.ui.names import name_of
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Handler

# Each takes the place of a button of the quiet HUD. Only one of the last two is ever there.
_PLACES = {"leave": "leave", "step back": "undo", "play": "redo", "step on": "reset"}
_PLACES |= {"record": "settings", "copy": "hint", "switch": "nudge", "open level": "nudge"}
_TRACK_BETWEEN_BUTTONS = 640  # from this width on
_CAPTION_HEIGHT, _THIN_TRACK, _WIDEST = 40, 24, 760
_PLACE, _LEAST_TALLY = skin.SMALL._replace(halo=True), 150
_END = 10  # of the track, which the knob's middle does not reach
_NOTCHES = {"hint": skin.YELLOW, "timeout": skin.RED} | dict.fromkeys(
    ("undo", "reset", "scramble"), skin.CREAM
)


class TransportButton(NamedTuple):
    on_click: Handler | None
    icon: Icon
    tip: Tip | str


def position_at(track: Rect, point: Point, steps: int) -> int:
    return round(steps * clamp((point[0] - track.x - _END) / (track.width - 2 * _END), 0, 1))


class Transport:
    """One frame of it. The board goes in `area`, and a press in `track` scrubs."""

    def __init__(
        self, canvas: Canvas, walkthrough: Walkthrough, buttons: Mapping[str, TransportButton]
    ) -> None:
        self._canvas, self._walkthrough, self._buttons = canvas, walkthrough, buttons
        self._tint, self._name = walkthrough.theme.palette.label, name_of(walkthrough.history.level)
        own, moves, window = walkthrough.controller.tally(), walkthrough.history.now.moves, canvas.window
        self._count, self._unit = (
            (own.value, own.note) if own else (str(moves), ngettext("move", "moves", moves))
        )
        tally = canvas.text_width(self._count, COUNT) + GAP + canvas.text_width(self._unit, UNIT)
        corners = lay_out_corners(window, canvas.text_width(self._name, NAME), max(_LEAST_TALLY, tally))
        left, right = corners.buttons["reset"], corners.buttons["nudge"]
        row = left.joined_with(corners.buttons["undo"]).joined_with(corners.buttons["settings"])
        if not buttons:
            self.track = Rect(row.x, window.bottom - _THIN_TRACK - 4, row.width, _THIN_TRACK)
            shift = row.x + _END - corners.caption.x
            corners = replace(
                corners, caption=corners.caption.moved(shift, 0), name=corners.name.moved(shift, 0)
            )
        elif window.width >= _TRACK_BETWEEN_BUTTONS:
            self.track = Rect.between(left.right + 16, left.y, right.x - 16, left.bottom)
        else:
            self.track = row.moved(0, -TOUCH)
        self._corners = corners
        width, foot = min(_WIDEST, row.width), self.track.centre[1] - 12
        self._line = Rect(window.centre[0] - width / 2, foot - _CAPTION_HEIGHT, width, _CAPTION_HEIGHT)
        self.area = Rect.between(GAP, corners.stage.y, window.right - GAP, self._line.y)
        walkthrough.controller.corners = (corners.name, corners.tally)

    def draw(self, heading: str, caption: str) -> None:
        canvas = self._canvas
        draw_title(canvas, self._corners, self._name, heading, self._tint)
        self._draw_tally()
        if caption:
            draw_line(canvas, self._line, caption, self._line.width)
        self._draw_track()
        bare = widgets.BARE._replace(ink=skin.CREAM.faded(0.85))
        for name, (on_click, icon, tip) in self._buttons.items():
            style = {"play": widgets.PRIMARY, "leave": bare}.get(name, ringed_style(self._tint))
            widgets.round_button(
                canvas, name, self._corners.buttons[_PLACES[name]], on_click, icon, style, tip
            )

    def _draw_tally(self) -> None:
        """The count as the player saw it, and under that the step and its time."""
        canvas, walkthrough, corner = self._canvas, self._walkthrough, self._corners.tally
        width = min(corner.width * 0.7, canvas.text_width(self._unit, UNIT))
        unit = Rect(corner.right - width, corner.y + 16, width, 20)
        canvas.label(self._unit, unit, UNIT, self._tint, "right")
        count = Rect.between(corner.x - 1, corner.y, unit.x - GAP, corner.y + 38)
        canvas.label(self._count, count, COUNT, skin.CREAM, "right")
        if not (steps := walkthrough.steps):
            return
        place = _("step {number} of {total}").format(number=walkthrough.position, total=len(steps))
        if steps[-1].seconds:
            place = f"{texts.clock(last.seconds if (last := walkthrough.last_step) else 0)} · {place}"
        line = Rect(corner.x, corner.bottom - 20, corner.width, 18)
        canvas.label(place, line, _PLACE, self._tint, "right")

    def _draw_track(self) -> None:
        canvas, steps = self._canvas, self._walkthrough.steps
        rail = Rect.around(self.track.centre, self.track.width - 2 * _END, 4)
        pitch, y = rail.width / max(1, len(steps)), rail.centre[1]
        done = rail._replace(width=pitch * self._walkthrough.position)
        canvas.panel(rail.inset(-1), skin.SHADE.faded(0.55), self._tint.faded(0.45))
        canvas.panel(done, self._tint, skin.CLEAR)
        # One notch to every few points, however long the attempt is
        notches = {
            round(at * pitch / 4) * 4: _NOTCHES[step.action]
            for at, step in enumerate(steps, 1)
            if step.action in _NOTCHES
        }
        for across, colour in notches.items():
            canvas.panel(Rect.around((rail.x + across, y), 2, 12), colour, skin.CLEAR, radius=1)
        canvas.panel(Rect.around((done.right, y), 16, 16), skin.CREAM, skin.SHADE.faded(0.6))
