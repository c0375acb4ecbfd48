"""Draws a win: stars that land one by one, a word for it, and the Next and Replay buttons."""

import math
from functools import partial

from mazeblocks.core.i18n import _
from mazeblocks.themes.colour import Colour, rgb
from mazeblocks.ui.context import Milestone
from mazeblocks.ui.hud.contents import HudContents, Verdict
from mazeblocks.ui.hud.quiet_layout import VerdictPlace
from mazeblocks.ui.toolkit import icons, skin, widgets
from mazeblocks.ui.toolkit.canvas import Canvas
from mazeblocks.ui.toolkit.ornaments import FacetedStar, Haze, Laurel, Sunburst
from mazeblocks.ui.toolkit.rect import Point, Rect, clamp
from mazeblocks.ui.toolkit.skin import Font

_AMBER = rgb(0xFFAC26)
_WORD = Font(48, light=True, halo=True)
_DETAIL = skin.CAPITALS._replace(size=13, halo=True)
_MILESTONE, _SPRIG_WIDTH = Font(19, halo=True), 34
_NEXT, _REPLAY = Font(22, bold=True), Font(16, halo=True)
# Across and down from the middle star, size, and tilt
_STARS = ((-84, 24, 72, -12), (0, 0, 98, 0), (84, 24, 72, 12))
_LESSER_WIDTH = 100  # of Replay and Share, side by side
# Seconds
VERDICT_SECONDS = 1.4
_FADE, _FLASH, _STAR_FALLS = 0.25, 0.4, 0.2
_FLARE = 0.9  # as the lighthouse catches fire
_FIRST_STAR_LANDS, _BETWEEN_STARS = 0.35, 0.28
_FALL_STEPS = 5  # each size of a falling star is painted anew


def landing_of(star: int) -> float:
    """The age of the verdict at which a star lands, counting stars from 0."""
    return _FIRST_STAR_LANDS + star * _BETWEEN_STARS


def draw_verdict(canvas: Canvas, place: VerdictPlace, verdict: Verdict, hud: HudContents) -> None:
    shown = clamp(verdict.age / _FADE, 0, 1)
    if place.over_board:
        canvas.panel(canvas.window, skin.SHADE.faded(0.6 * shown), skin.CLEAR, radius=0)
    if verdict.lights_lighthouse and verdict.age < _FLARE:
        flare = _AMBER.mixed(skin.CREAM, 0.4).faded(0.5 * (1 - verdict.age / _FLARE) ** 2)
        canvas.panel(canvas.window, flare, skin.CLEAR, radius=0)
    if place.beside:
        column = place.summary.joined_with(place.buttons)
        shade = Rect.around(column.centre, column.width * 2, column.height * 2.2)
    else:
        shade = Rect.around(place.summary.centre, 460, place.summary.height * 1.5)
        under_buttons = Rect.around(place.buttons.centre, 520, place.buttons.height * 2)
        canvas.stretched(Haze(1.3), under_buttons, skin.SHADE.faded(0.7 * shown))
    canvas.stretched(Haze(1.8), shade, skin.SHADE.faded(0.66 * shown))
    _draw_summary(canvas, place, verdict, hud, shown)
    if verdict.milestone and place.beside:
        above = place.summary._replace(y=place.summary.y - 56, height=48)
        draw_milestone(canvas, above, verdict.milestone, verdict.age)
    _draw_buttons(canvas, place, hud, shown)


def draw_milestone(canvas: Canvas, room: Rect, milestone: Milestone, age: float) -> None:
    """The name of what is complete, between two sprigs of laurel, once the stars have landed."""
    ink = skin.YELLOW.faded(clamp((age - landing_of(2)) / _FADE, 0, 1))
    name = _("The main road") if milestone.ends_campaign else milestone.world
    font = canvas.fitted(name, _MILESTONE, room.width - 2 * _SPRIG_WIDTH)
    width = clamp(canvas.text_width(name, font), 90, room.width - 2 * _SPRIG_WIDTH)
    (x, y), line = room.centre, Rect.around(room.centre, width, 22)
    canvas.label(name, line.moved(0, -10), font, ink)
    canvas.label(_("Complete"), line.moved(0, 12), skin.CAPITALS._replace(halo=True), ink)
    for side in (-1, 1):
        canvas.picture(partial(Laurel, side), (x + side * (width / 2 + 16), y), 54, ink)


def _draw_summary(
    canvas: Canvas, place: VerdictPlace, verdict: Verdict, hud: HudContents, shown: float
) -> None:
    room = place.summary
    scale = min(1, room.width / 276) if place.beside else 0.64
    detail = Rect(room.x, room.bottom - (34 if place.beside else 20), room.width, 18)
    word = Rect(room.x, detail.y - 62 * scale, room.width, 56 * scale)
    if verdict.milestone and verdict.milestone.ends_campaign:
        risen = clamp((verdict.age - landing_of(0)) / (2 * _FLASH), 0, 1)
        canvas.picture(
            Sunburst, (room.centre[0], word.y - 66 * scale), 330 * scale, _AMBER.faded(0.5 * risen)
        )
    if verdict.stars is not None:
        _draw_stars(canvas, (room.centre[0], word.y - 74 * scale), scale, verdict, hud.tint.faded(shown))
    font = canvas.fitted(verdict.word, _WORD._replace(size=round(_WORD.size * scale)), word.width * 0.9)
    canvas.label(verdict.word, word, font, skin.CREAM.faded(shown))
    words = verdict.detail
    canvas.label(words, detail, _DETAIL, hud.tint.faded(shown))


def _draw_stars(canvas: Canvas, middle: Point, scale: float, verdict: Verdict, unearned: Colour) -> None:
    stars = []
    for number, (across, down, size, tilt) in enumerate(_STARS):
        centre, size = (middle[0] + across * scale, middle[1] + down * scale), round(size * scale)
        since = verdict.age - landing_of(number) if number < (verdict.stars or 0) else -math.inf
        if since < 0:
            canvas.picture(partial(FacetedStar, tilt, True), centre, size, unearned)
        else:
            flash = 1 - clamp(since / _FLASH, 0, 1)
            reach = size * (2.1 + 0.7 * flash)
            canvas.stretched(Haze(4), Rect.around(centre, reach, reach), _AMBER.faded(0.3 + 0.55 * flash**2))
        if since > -_STAR_FALLS:
            height = math.ceil(clamp(-since / _STAR_FALLS, 0, 1) * _FALL_STEPS) / _FALL_STEPS
            stars.append((centre, size * (1 + 0.8 * height), tilt - 40 * height, 1 - 0.75 * height**3))
    for centre, side, turned, opacity in stars:  # over every glow
        canvas.picture(partial(FacetedStar, turned, False), centre, side, skin.WHITE.faded(opacity))


def _draw_buttons(canvas: Canvas, place: VerdictPlace, hud: HudContents, shown: float) -> None:
    room, onward, share = place.buttons, hud.actions["next"], hud.actions["share"]
    (x, y), lesser_width = room.centre, 2 * _LESSER_WIDTH if share else 116
    if place.beside:
        pill = Rect.around((x, room.y + 38), min(232, room.width * 0.82), 60)
        lesser = Rect.around((x, pill.bottom + 34 if onward else pill.centre[1]), lesser_width, skin.TOUCH)
    else:
        pill = Rect.around((x + lesser_width / 2 + 4, y), 164 if share else 200, 52)
        lesser = Rect.around((pill.x - lesser_width / 2 - 10 if onward else x, y), lesser_width, skin.TOUCH)
    replay = lesser._replace(width=_LESSER_WIDTH) if share else lesser
    if onward:
        gold = widgets.Style(skin.YELLOW.faded(shown), skin.CLEAR, skin.INK.faded(shown), radius=pill.height)
        ink = widgets.plate(canvas, "next", pill, onward, gold)
        width = canvas.text_width(_("Next"), _NEXT)
        words = Rect.around((pill.centre[0] - 17, pill.centre[1]), width, pill.height)
        canvas.label(_("Next"), words, _NEXT, ink)
        canvas.icon(icons.arrow, (words.right + 23, pill.centre[1]), 24, ink)
    if again := hud.actions["reset"]:
        style = widgets.Style(skin.CLEAR, skin.CLEAR, hud.tint.mixed(skin.CREAM, 0.4).faded(shown))
        widgets.button(canvas, "replay", replay, again, _("Replay"), icons.reset, style, font=_REPLAY)
    if share:
        beside = replay._replace(x=replay.right + 4)
        widgets.button(
            canvas, "share", beside, share, _("Share"), icons.copy, tip=_("Copy a line with your result")
        )
