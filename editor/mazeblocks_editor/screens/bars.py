"""Where the editor's parts go, and the bars above and below its board."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from mazeblocks.gui import icons as game_icons
from mazeblocks.gui import skin, widgets
from mazeblocks.gui.canvas import LINE_SPACING, Canvas
from mazeblocks.gui.icons import Icon
from mazeblocks.gui.rect import Rect
from mazeblocks.gui.skin import GAP, TOUCH
from mazeblocks.gui.widgets import Card, Handler, Style
from mazeblocks.screens.texts import COPY_CODE, KEYS_TIP, PASTE_CODE
from mazeblocks_editor import icons, texts
from mazeblocks_editor.model.readout import Remark
from mazeblocks_editor.screens.panels import PANEL_WIDTH

Actions = Mapping[str, Handler | None]  # by the button's name; None disables it

LEAST_SIZE = (960, 560)
_BUTTON_FONT = skin.Font(14, bold=True)
_MESSAGE_FONT, _REMARK_FONT = skin.Font(16, halo=True), skin.SMALL._replace(halo=True)
_CARD_HEIGHT = 50
_MESSAGE_HEIGHT = 56
_WIDEST_MESSAGE = 720

# Name, width, text, icon, tip, and the gap that follows
_TOOLBAR: tuple[tuple[str, float, str, Icon | None, str, float], ...] = (
    ("new", 84, texts.NEW, icons.page, texts.NEW_TIP, 4),
    ("open", 88, texts.OPEN, icons.folder, texts.OPEN_TIP, 4),
    ("save", 86, texts.SAVE, icons.disk, texts.SAVE_TIP, 4),
    ("save as", 78, texts.SAVE_AS, None, texts.SAVE_AS_TIP, 14),
    ("undo", TOUCH, "", game_icons.undo, texts.UNDO_TIP, 4),
    ("redo", TOUCH, "", game_icons.redo, texts.REDO_TIP, 14),
    ("copy", TOUCH, "", game_icons.copy, texts.COPY_TIP, 4),
    ("paste", TOUCH, "", game_icons.paste, texts.PASTE_TIP, 14),
)
_ROOMY = 1120  # a toolbar this wide spells out these too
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


def draw_toolbar(canvas: Canvas, rect: Rect, actions: Actions, file: str, *, modified: bool) -> None:
    x = rect.x
    for name, width, text, icon, tip, gap in _TOOLBAR:
        if name in _ROOMY_TEXTS and rect.width >= _ROOMY:
            width, text = 128, _ROOMY_TEXTS[name]
        _button(canvas, actions, name, Rect(x, rect.y, width, TOUCH), text, icon, tip)
        x += width + gap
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


def draw_cards(canvas: Canvas, rect: Rect, cards: Sequence[Card]) -> None:
    row = _centred(rect, len(cards) * 190)
    for place, card in zip(row.columns(len(cards), GAP), cards, strict=True):
        widgets.card(canvas, place, card)


def draw_message(canvas: Canvas, rect: Rect, message: str, remark: Remark | None) -> None:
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
    scramble, solution = _centred(rect, 380).columns(2, GAP)
    style = widgets.CHOSEN if urge_scramble else widgets.QUIET
    _button(canvas, actions, "scramble", scramble, texts.SCRAMBLE, icons.dice, texts.SCRAMBLE_TIP, style)
    _button(canvas, actions, "solution", solution, texts.SOLUTION, game_icons.hint, texts.SOLUTION_TIP)


def draw_steps(canvas: Canvas, rect: Rect, actions: Actions, position: str) -> None:
    row = _centred(rect, 380)
    back = row._replace(width=72)
    end = Rect(row.right - TOUCH, row.y, TOUCH, TOUCH)
    onward = back._replace(x=end.x - 2 * GAP - back.width)
    _button(canvas, actions, "step back", back, "", game_icons.back, texts.STEP_BACK_TIP)
    canvas.label(position, Rect.between(back.right, row.y, onward.x, row.bottom), skin.STRONG)
    _button(canvas, actions, "step on", onward, "", game_icons.onward, texts.STEP_ON_TIP, widgets.CHOSEN)
    _button(canvas, actions, "end solution", end, "", game_icons.close, texts.END_SOLUTION_TIP)
