"""The HUD of every level but Classic: four corners, and a line of text when there is news."""

from mazeblocks.core.i18n import _
from mazeblocks.themes.colour import Colour
from mazeblocks.ui.board.controller import BoardController
from mazeblocks.ui.board.guide import NUDGE_COLOUR, draw_pips, signpost
from mazeblocks.ui.hud.contents import HudContents
from mazeblocks.ui.hud.quiet_layout import Corners, area_for, lay_out_corners, make_room_for_verdict
from mazeblocks.ui.hud.verdict import draw_milestone, draw_verdict
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas, Tip
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.ornaments import Haze
from mazeblocks.ui.toolkit.rect import Rect
from mazeblocks.ui.toolkit.skin import Font
from mazeblocks.ui.toolkit.viewpoint import SMALLEST_CELL
from mazeblocks.ui.toolkit.widgets import Style

_CAPTION = skin.CAPITALS._replace(halo=True)
NAME = Font(28, light=True, halo=True)
COUNT = Font(36, light=True, halo=True)
UNIT = Font(16, halo=True)
_NEWS = Font(17, halo=True)
_STAR = 18
_NAMED_WATCH_BUTTONS = 900  # from this width on


class QuietHud:
    """One frame of it. The board goes in `area`."""

    zoomable = False  # unless its cells are cramped

    def __init__(self, canvas: Canvas, controller: BoardController, contents: HudContents) -> None:
        self._canvas, self._controller, self._hud = canvas, controller, contents
        width = canvas.text_width
        self._unit = f"/ {contents.tally.note}" if contents.against_par else contents.tally.note
        tally = width(contents.tally.value, COUNT) + skin.GAP + width(self._unit, UNIT)
        self._corners = lay_out_corners(canvas.window, width(contents.name, NAME), tally)
        controller.corners = (self._corners.name, self._corners.tally)
        self.area = area_for(controller, self._corners, canvas.scale)
        self._verdict_place, self._line = None, self._corners.news
        if contents.verdict is not None:
            self.area, place = make_room_for_verdict(controller, self._corners, self.area)
            if contents.verdict.milestone and not place.beside:  # the milestone takes the buttons' line
                self._line, place = place.buttons, place._replace(buttons=self._line)
            self._verdict_place = place

    def draw(self) -> None:
        hud = self._hud
        if hud.verdict is not None and self._verdict_place is not None:
            draw_verdict(self._canvas, self._verdict_place, hud.verdict, hud)
            self._draw_watch_buttons()
        else:
            self._draw_tally()
        draw_title(self._canvas, self._corners, hud.name, hud.caption, hud.tint)
        self._draw_news()
        self._draw_buttons()

    def _draw_watch_buttons(self) -> None:
        """After a win they take the tally's corner, with their names where there is room."""
        canvas, hud, style = self._canvas, self._hud, ringed_style(self._hud.tint)
        named = canvas.window.width >= _NAMED_WATCH_BUTTONS
        width, corner = 124 if named else skin.TOUCH, self._corners.tally
        place = Rect(corner.right + 4 - width, corner.y + 4, width, skin.TOUCH)
        for name, text, icon, tip in (
            ("watch", _("Watch"), icons.play, Tip(_("Watch, copy or record my solution"), "watch")),
            ("watch shortest", _("Shortest"), icons.empty_star, _("Watch a shortest solution")),
        ):
            if (action := hud.actions[name]) and named:
                widgets.button(canvas, name, place, action, text, icon, style, tip=tip)
            elif action:
                widgets.round_button(canvas, name, place, action, icon, style, tip)
            place = place.moved(-width - skin.GAP, 0)

    def _draw_tally(self) -> None:
        canvas, hud, corner = self._canvas, self._hud, self._corners.tally
        count_width = canvas.text_width(hud.tally.value, COUNT)
        unit_width = min(canvas.text_width(self._unit, UNIT), corner.width - count_width - skin.GAP)
        unit = Rect(corner.right - unit_width, corner.y + 16, unit_width, 20)
        count = Rect.between(corner.x - 1, corner.y, unit.x - skin.GAP, corner.y + 38)
        ink = skin.CREAM if hud.tally.colour == skin.WHITE else hud.tally.colour
        canvas.label(hud.tally.value, count, COUNT, ink, "right")
        if hud.against_par:
            canvas.label("/", unit, UNIT, hud.tint.faded(0.7), "left")
        canvas.label(hud.tally.note, unit, UNIT, hud.tint, "right")
        if hud.stars is not None:
            centre = corner.right - 1.6 * _STAR, corner.bottom - _STAR / 2
            widgets.stars(canvas, centre, hud.stars, _STAR, hud.tint.faded(0.6))

    def _draw_news(self) -> None:
        canvas, hud, line = self._canvas, self._hud, self._line
        if recover := hud.actions["recover"]:
            width = canvas.text_width(hud.recover_text, skin.STRONG) + 62
            words = min(line.width - width - 16, canvas.text_width(hud.news or "", _NEWS) + 1)
            line = Rect.around(line.centre, words + 16 + width, line.height)
            pill = Rect.around((line.right - width / 2, line.centre[1] - 4), width, skin.TOUCH)
            widgets.button(canvas, "recover", pill, recover, hud.recover_text, icons.undo, widgets.PRIMARY)
            line = line._replace(width=words)
        line = line._replace(height=line.height - 8)
        if recover and len(canvas.wrapped(hud.news or "", skin.SMALL, line.width)) > 3:  # beside the button
            line = Rect.between(line.x, line.y - 36, line.right, line.bottom + 8)
        view, milestone = self._controller.host.viewpoint, hud.verdict and hud.verdict.milestone
        if hud.news:
            draw_line(canvas, self._balanced(hud.news, line), hud.news, line.width)
        elif hud.verdict and milestone and self._verdict_place and not self._verdict_place.beside:
            draw_milestone(canvas, line, milestone, hud.verdict.age)
        elif hud.verdict and hud.verdict.lights_lighthouse:
            canvas.paragraph(_("The lighthouse is lit."), line, _NEWS, skin.CREAM)
        elif hud.untouched and view.cell_size * canvas.scale < SMALLEST_CELL and not view.zoomed:
            canvas.paragraph(_("Wheel zooms · right-drag pans"), line, _NEWS, hud.tint)

    def _balanced(self, text: str, line: Rect) -> Rect:
        """Narrowed so that a text which takes two lines leaves no stray word on the second."""
        width = self._canvas.text_width(text, _NEWS)
        narrowed = Rect.around(line.centre, min(line.width, width * 0.6), line.height)
        fits = width > line.width and len(self._canvas.wrapped(text, _NEWS, narrowed.width)) == 2
        return narrowed if fits else line

    def _draw_buttons(self) -> None:
        hud = self._hud
        ringed = ringed_style(hud.tint)
        bare = Style(skin.CLEAR, skin.CLEAR, hud.tint.faded(0.8))
        self._button("undo", icons.undo, hud.undo_tip, ringed)
        self._button("redo", icons.redo, Tip(_("Redo"), "redo"), ringed)
        self._button("reset", icons.reset, Tip(_("Reset"), "reset"), ringed)
        if self._controller.scramble_text is not None:
            self._button("scramble", icons.shuffle, Tip(self._controller.scramble_text, "scramble"), bare)
        self._button("keys", icons.question, Tip(_("Help: rules and keys"), "help"), bare)
        lit = Style(NUDGE_COLOUR, NUDGE_COLOUR, skin.INK)
        self._button(
            "nudge",
            signpost,
            hud.nudge_tip,
            lit if hud.nudged else ringed._replace(ink=NUDGE_COLOUR),
        )
        draw_pips(self._canvas, self._corners.buttons["nudge"], hud.nudged)
        self._button("hint", icons.hint, hud.hint_tip, ringed._replace(ink=skin.YELLOW))
        if hud.hint_costs:
            _draw_price_tag(self._canvas, self._corners.buttons["hint"])
        self._button("settings", icons.settings, _("Settings"), ringed)
        self._button("leave", icons.back, hud.leave.tip, bare._replace(ink=skin.CREAM.faded(0.85)))

    def _button(self, name: str, icon: Icon, tip: Tip | str, style: Style) -> None:
        place, action = self._corners.buttons[name], self._hud.actions[name]
        widgets.round_button(self._canvas, name, place, action, icon, style, tip)


def ringed_style(tint: Colour) -> Style:
    return Style(skin.SHADE.faded(0.5), tint.mixed(skin.SHADE, 0.5).faded(0.85), skin.CREAM)


def draw_title(canvas: Canvas, corners: Corners, name: str, caption: str, tint: Colour) -> None:
    place = corners.name.moved(0, 0 if caption else -9)
    canvas.label(caption, corners.caption, _CAPTION, tint, "left")
    canvas.label(name, place, NAME, skin.CREAM, "left")


def draw_line(canvas: Canvas, place: Rect, text: str, widest: float) -> None:
    """News, on a haze that keeps it legible over any scenery."""
    wide = min(widest, canvas.text_width(text, _NEWS)) + 160
    canvas.stretched(Haze(1), Rect.around(place.centre, wide, place.height + 24), skin.SHADE.faded(0.7))
    canvas.paragraph(text, place, _NEWS, skin.CREAM)


def _draw_price_tag(canvas: Canvas, button: Rect) -> None:
    """Minus a star, on the Hint button."""
    tag = Rect(button.right - 23, button.y - 4, 29, 16)
    canvas.panel(tag, skin.SOLID_PANEL, skin.YELLOW.faded(0.45), radius=tag.height)
    canvas.icon(icons.minus, (tag.x + 8.5, tag.centre[1]), 11, skin.CREAM)
    canvas.icon(icons.star, (tag.x + 19.5, tag.centre[1] - 0.5), 12, skin.YELLOW)
