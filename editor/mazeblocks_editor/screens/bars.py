"""Where the editor's parts go, and the bars above and below its board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from mazeblocks.ui.texts import COPY_CODE, KEYS_TIP, PASTE_CODE
from mazeblocks.ui.toolkit import icons as game_icons
from mazeblocks.ui.toolkit import skin, widgets
from mazeblocks.ui.toolkit.canvas import LINE_SPACING, Canvas
from mazeblocks.ui.toolkit.icons import Icon
from mazeblocks.ui.toolkit.rect import Point, Rect
from mazeblocks.ui.toolkit.skin import GAP, TOUCH
from mazeblocks.ui.toolkit.widgets import Card, Handler, Style
from mazeblocks_editor import icons, texts
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.screens.panels import PANEL_WIDTH

Actions = Mapping[str, Handler | None]  # by the button's name; None disables it
Buttons = Sequence[tuple[str, float, str, Icon | None, str, float]]  # name, width, text, icon, tip, gap after

LEAST_SIZE = (960, 560)
_BUTTON_FONT = skin.Font(14, bold=True)
_MESSAGE_FONT, _REMARK_FONT = skin.Font(16, halo=True), skin.SMALL._replace(halo=True)
_URGED = widgets.CHOSEN._replace(fill=widgets.QUIET.fill)  # dark, as it stands on scenery
_CARD_HEIGHT = 50
_MESSAGE_HEIGHT = 56
_WIDEST_MESSAGE = 720

_TOOLBAR: Buttons = (
    ("pack", 86, texts.PACK, game_icons.levels, texts.PACK_TIP, 14),
    ("new", 84, texts.NEW, icons.page, texts.NEW_TIP, 4),
    ("open", 88, texts.OPEN, icons.folder, texts.OPEN_TIP, 4),
    ("save", 86, texts.SAVE, icons.disk, texts.SAVE_TIP, 4),
    ("save as", 78, texts.SAVE_AS, None, texts.SAVE_AS_TIP, 14),
    ("undo", TOUCH, "", game_icons.undo, texts.UNDO_TIP, 4),
    ("redo", TOUCH, "", game_icons.redo, texts.REDO_TIP, 14),
    ("copy", TOUCH, "", game_icons.copy, texts.COPY_TIP, 4),
    ("paste", TOUCH, "", game_icons.paste, texts.PASTE_TIP, 14),
)
_TESTS = (
    ("scramble", texts.SCRAMBLE, icons.dice, texts.SCRAMBLE_TIP),
    ("solution", texts.SOLUTION, game_icons.hint, texts.SOLUTION_TIP),
    ("suggest", texts.SUGGEST, icons.spark, texts.SUGGEST_TIP),
    ("keep solution", texts.KEEP, game_icons.tick, texts.KEEP_TIP),
    ("forget solution", texts.FORGET, game_icons.close, texts.FORGET_TIP),
)
_ROOMY = 1220  # a toolbar this wide spells out these too
_TIGHT = 1020  # and one narrower than this does without icons beside its words
_ROOMY_TEXTS = {"copy": COPY_CODE, "paste": PASTE_CODE}


@dataclass(frozen=True)
class Places:
    toolbar: Rect
    toolbox: Rect
    settings: Rect
    cards: Rect
    board: Rect
    message: Rect
    buttons: Rect

    @classmethod
    def within(cls, window: Rect) -> Self:
        page = window.inset(GAP)
        toolbar = page._replace(height=TOUCH)
        toolbox = Rect.between(page.x, toolbar.bottom + GAP, page.x + PANEL_WIDTH, page.bottom)
        settings = toolbox._replace(x=page.right - PANEL_WIDTH)
        middle = Rect.between(toolbox.right + GAP, toolbox.y, settings.x - GAP, page.bottom)
        cards = middle._replace(height=_CARD_HEIGHT)
        buttons = Rect(middle.x, middle.bottom - TOUCH, middle.width, TOUCH)
        message = Rect(middle.x, buttons.y - GAP - _MESSAGE_HEIGHT, middle.width, _MESSAGE_HEIGHT)
        board = Rect.between(middle.x, cards.bottom + GAP, middle.right, message.y - GAP)
        return cls(toolbar, toolbox, settings, cards, board, _centred(message, _WIDEST_MESSAGE), buttons)


def _centred(rect: Rect, width: float) -> Rect:
    return Rect.around(rect.centre, min(rect.width, width), rect.height)


def _button(
    canvas: Canvas,
    actions: Actions,
    name: str,
    rect: Rect,
    text: str,
    icon: Icon | None,
    tip: str,
    style: Style = widgets.QUIET,
) -> None:
    action = actions[name]
    widgets.button(
        canvas,
        name,
        rect,
        action or (lambda: None),
        text,
        icon,
        style,
        enabled=bool(action),
        tip=tip,
        font=_BUTTON_FONT,
    )


def draw_buttons(
    canvas: Canvas, corner: Point, actions: Actions, buttons: Buttons, style: Style = widgets.QUIET
) -> float:
    """In a row. Gives the x at which it ends."""
    x, y = corner
    for name, width, text, icon, tip, gap in buttons:
        _button(canvas, actions, name, Rect(x, y, width, TOUCH), text, icon, tip, style)
        x += width + gap
    return x


def draw_toolbar(canvas: Canvas, rect: Rect, actions: Actions, file: str, *, modified: bool) -> None:
    def sized(name: str, width: float, text: str, icon: Icon | None) -> tuple[str, float, str, Icon | None]:
        if name in _ROOMY_TEXTS and rect.width >= _ROOMY:
            return name, 128, _ROOMY_TEXTS[name], icon
        return (
            (name, width - 26, text, None)
            if text and icon and rect.width < _TIGHT
            else (name, width, text, icon)
        )

    x = draw_buttons(canvas, rect[:2], actions, [(*sized(*one[:4]), *one[4:]) for one in _TOOLBAR])
    keys = Rect(rect.right - TOUCH, rect.y, TOUCH, TOUCH)
    playtest = Rect.between(rect.right - PANEL_WIDTH, rect.y, keys.x - 4, rect.bottom)
    words = Rect.between(x, rect.y, playtest.x - 14, rect.bottom)
    canvas.label(file, words.moved(0, -9 * modified), skin.BODY._replace(halo=True), skin.SOFT, "right")
    if modified:
        canvas.label(texts.UNSAVED_CHANGES, words.moved(0, 10), skin.SMALL, skin.YELLOW, "right")
    _button(
        canvas, actions, "playtest", playtest, texts.PLAYTEST, icons.play, texts.PLAYTEST_TIP, widgets.PRIMARY
    )
    _button(canvas, actions, "keys", keys, "", game_icons.question, KEYS_TIP)


def draw_readout(
    canvas: Canvas, places: Places, cards: Sequence[Card], message: str, remark: Remark | None
) -> None:
    _draw_cards(canvas, places.cards, cards)
    _draw_message(canvas, places.message, message, remark)


def _draw_cards(canvas: Canvas, rect: Rect, cards: Sequence[Card]) -> None:
    """A card with a long note gets more of the row."""
    shares = [1 + len(card.note) / 20 for card in cards]
    row = _centred(rect, sum(shares) * 170)
    for number, card in enumerate(cards):
        left, width = (row.width * share / sum(shares) for share in (sum(shares[:number]), shares[number]))
        widgets.card(canvas, Rect(row.x + left, row.y, width, row.height), card)


def _draw_message(canvas: Canvas, rect: Rect, message: str, remark: Remark | None) -> None:
    inside = rect.inset(10, 3)
    if remark is None:
        canvas.paragraph(message, inside, _MESSAGE_FONT, skin.CREAM)
    elif canvas.text_width(remark.text, skin.SMALL) > inside.width:  # it needs the room
        canvas.paragraph(remark.text, inside, _REMARK_FONT, remark.colour)
    else:
        line = Rect(inside.x, rect.centre[1] - 21, inside.width, 21)
        canvas.paragraph(message, line, _MESSAGE_FONT, skin.CREAM)
        canvas.label(remark.text, line.moved(0, 22), _REMARK_FONT, remark.colour)


def draw_notice(canvas: Canvas, message: Rect, text: str) -> Rect:
    """Over the message, since at the top of the window it would hide the toolbar."""
    lines = min(5, len(canvas.wrapped(text, skin.BODY, message.width - 24)))
    top = min(message.y, message.bottom - lines * skin.BODY.size * LINE_SPACING - 14)
    rect = Rect.between(message.x, top, message.right, message.bottom)
    canvas.panel(rect, skin.SOLID_PANEL, skin.YELLOW.faded(0.55), radius=TOUCH / 2)
    canvas.paragraph(text, rect.inset(12, 4), skin.BODY)
    return rect


def draw_tests(canvas: Canvas, rect: Rect, actions: Actions, *, urge_scramble: bool) -> None:
    tests = [test for test in _TESTS if test[0] in actions]
    places = _centred(rect, 170 * len(tests)).columns(len(tests), GAP)
    for (name, text, icon, tip), place in zip(tests, places, strict=True):
        urged = name == "keep solution" or (name == "scramble" and urge_scramble)
        style = _URGED if urged else widgets.QUIET
        _button(canvas, actions, name, place, text, icon if place.width > 150 else None, tip, style)


def draw_steps(canvas: Canvas, rect: Rect, actions: Actions, captions: Mapping[str, str]) -> None:
    row = _centred(rect, 580)
    spare = row.width - 3 * TOUCH - 5 * 4
    widths = (TOUCH, 0.33 * spare, TOUCH, 0.41 * spare, 0.26 * spare, TOUCH)
    back, position, onward, way, tour, end = (
        Rect(row.x + sum(widths[:number]) + 4 * number, row.y, width, TOUCH)
        for number, width in enumerate(widths)
    )
    _button(canvas, actions, "step back", back, "", game_icons.back, texts.STEP_BACK_TIP)
    canvas.label(captions["position"], position, _BUTTON_FONT._replace(halo=True))
    _button(canvas, actions, "step on", onward, "", game_icons.onward, texts.STEP_ON_TIP, _URGED)
    if actions["other way"]:
        _button(canvas, actions, "other way", way, captions["other way"], None, texts.OTHER_WAY_TIP)
    else:
        canvas.label(captions["other way"], way, _BUTTON_FONT._replace(halo=True), skin.SOFT)
    _button(canvas, actions, "other tour", tour, captions["other tour"], None, texts.OTHER_TOUR_TIP)
    _button(canvas, actions, "end solution", end, "", game_icons.close, texts.END_SOLUTION_TIP)
